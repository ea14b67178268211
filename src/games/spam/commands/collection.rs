//! `/spam collection`: the cards that a member owns, and the talents they have unlocked.

use std::collections::BTreeSet;

use itertools::Itertools;
use serde::Serialize;

use super::options::{SpamBest, SpamCollection, SpamCollectionForm};
use crate::bot::prelude::*;
use crate::games::spam::engine::DECK_SIZE;
use crate::games::spam::engine::collection::Collection;
use crate::games::spam::format::{Words, letter};
use crate::games::spam::input;
use crate::games::spam::pack::SpamPack;
use crate::guild::roster::commands::access;
use crate::guild::roster::store::Member;
use crate::util::fingerprint::fingerprint;

const GAME: &str = "spam";
const PAGE: usize = 20;

#[derive(Serialize)]
struct Listed<'a> {
    cards: Vec<OwnedCard<'a>>,
    /// The ids of saved cards that this version lacks.
    retired: Vec<&'a String>,
    /// Items of a typed list that could not be read.
    left_out: usize,
}

#[derive(Serialize)]
struct OwnedCard<'a> {
    id: &'a str,
    number: u16,
    name: &'a str,
    talents: &'a BTreeSet<u8>,
}

pub fn of(pack: &SpamPack, member: Option<&Member>) -> Result<Collection, Error> {
    let held = member
        .map(|member| member.holding::<Collection>(GAME))
        .transpose()?;
    let mut collection = held.flatten().unwrap_or_default();
    collection.key_by_id(&pack.library);
    Ok(collection)
}

pub async fn keep(call: &Call, options: SpamCollection) -> Result<Reply, Error> {
    if options.cards.is_some() || options.add.is_some() || options.remove.is_some() {
        return change(call, options, None).await;
    }
    if options.talents.is_some() {
        return Err(refusal!(call, "spam-collection-talents-alone"));
    }
    let pack = call.pack::<SpamPack>()?;
    let member = access::subject(call, options.member.as_deref()).await?;
    let collection = of(&pack, member.as_ref())?;
    if options.edit != Some(true) {
        return Ok(show(
            call,
            &pack,
            member.as_ref(),
            &collection,
            options.member.is_some(),
            Vec::new(),
        ));
    }
    let saved = input::code(&pack.library, &collection.owned(&pack.library));
    let field = Field::new("cards", t!(call, "spam-collection-field"))
        .example("Pyro, Ephial.2, 52.1.3, 59")
        .value(Some(saved).filter(|code| !code.is_empty()))
        .long();
    let request = SpamCollectionForm {
        version: pack.library.version.clone(),
        seen: fingerprint(&collection),
        cards: None,
        member: options.member,
    };
    Ok(Reply::form(Form::new(
        t!(call, "spam-collection-form"),
        &request,
        [field],
    )))
}

pub async fn submit(call: &Call, form: SpamCollectionForm) -> Result<Reply, Error> {
    let cards = form.cards.map(|cards| match input::split_version(&cards) {
        (_, Some(_)) => cards.clone(),
        (_, None) => format!("{cards}@{}", form.version),
    });
    change(
        call,
        SpamCollection {
            cards,
            ..SpamCollection::of(form.member)
        },
        Some(form.seen),
    )
    .await
}

async fn change(
    call: &Call,
    options: SpamCollection,
    seen: Option<String>,
) -> Result<Reply, Error> {
    let pack = call.pack::<SpamPack>()?;
    let (library, with_talents) = (&pack.library, options.talents == Some(true));
    let read = |typed: &Option<String>, with_talents: bool, mistakes: &mut Vec<_>| {
        (typed.as_deref())
            .map(|typed| input::owned(call, &pack, typed, with_talents, mistakes))
            .transpose()
    };
    let mut mistakes = Vec::new();
    let whole = read(&options.cards, with_talents, &mut mistakes)?;
    // The item that could not be read may be a card that is saved, so such a list removes nothing.
    let (replaces, would_replace) = (whole.is_some() && mistakes.is_empty(), whole.is_some());
    let added = read(&options.add, with_talents, &mut mistakes)?;
    let removed = read(&options.remove, false, &mut mistakes)?;

    let change = |held: &mut Collection| {
        held.key_by_id(library);
        if seen.is_some_and(|seen| seen != fingerprint(held)) {
            return Err(refusal!(
                call,
                "spam-collection-changed",
                count = held.cards.len()
            ));
        }
        let before = held.clone();
        if replaces {
            held.cards.retain(|id, _| library.by_id(id).is_none());
        }
        for cards in whole.iter().chain(&added) {
            held.add(library, cards);
        }
        if let Some(cards) = &removed {
            held.remove(library, cards);
        }
        Ok((before, held.clone()))
    };
    let named = options.member.as_deref();
    let (member, (before, after)) = access::update_holding(call, named, GAME, change).await?;
    call.remark(t!(
        call,
        "spam-collection-saved",
        added = after.count_missing_from(&before),
        removed = before.count_missing_from(&after)
    ));
    if would_replace && !replaces {
        call.remark(t!(call, "spam-collection-not-replaced"));
    }
    let left_out = input::left_out(call, &pack, &mistakes);
    Ok(show(
        call,
        &pack,
        Some(&member),
        &after,
        named.is_some(),
        left_out,
    ))
}

fn show(
    call: &Call,
    pack: &SpamPack,
    member: Option<&Member>,
    collection: &Collection,
    named: bool,
    left_out: Vec<String>,
) -> Reply {
    let (words, library) = (Words::new(call, pack), &pack.library);
    let (owned, unread) = (collection.owned(library), left_out.len());
    let reference = member.map(access::reference);
    // Without a name, each presser of a button gets their own collection.
    let whose = reference.clone().filter(|_| named);
    let name = member.map_or(&call.caller.name, |member| &member.name);
    let mut reply = Reply::new(t!(call, "spam-collection-title", name = name)).lines(left_out);
    if !owned.is_empty() {
        let rows = pack.estimates.best_cards().filter_map(|number| {
            let slots = owned.get(&number)?.iter().join(".");
            Some([
                letter(pack.estimates.card(number).results_tier),
                number.to_string(),
                slots,
                words.name_of(number) + words.mark(number),
            ])
        });
        let columns = [
            Column::left(""),
            Column::right("#"),
            Column::left(words.term("column", "talents")),
            Column::left(words.term("column", "card")),
        ];
        let talents: usize = owned.values().map(BTreeSet::len).sum();
        reply = reply
            .text(t!(
                call,
                "spam-collection-count",
                cards = owned.len(),
                all = library.cards.len(),
                talents = talents
            ))
            .table(
                Table::new(columns)
                    .rows(rows)
                    .paged_by(PAGE, &SpamCollection::of(reference)),
            )
            .notes(words.results_notes(owned.keys().copied()));
    }
    let retired = collection
        .cards
        .keys()
        .filter(|id| library.by_id(id).is_none())
        .collect_vec();
    let best = SpamBest {
        collection: Some(true),
        member: whose.clone(),
        ..SpamBest::default()
    };
    let edit = SpamCollection {
        edit: Some(true),
        ..SpamCollection::of(whose)
    };
    reply
        .lines(
            (owned.len() < DECK_SIZE).then(|| t!(call, "spam-collection-start", size = DECK_SIZE)),
        )
        .notes(
            (!retired.is_empty())
                .then(|| t!(call, "spam-collection-retired", count = retired.len())),
        )
        .note(t!(call, "spam-collection-help"))
        .buttons(
            (owned.len() >= DECK_SIZE)
                .then(|| Button::new(t!(call, "spam-collection-best"), &best).primary()),
        )
        .button(Button::new(t!(call, "spam-collection-edit"), &edit))
        .footer(words.footer())
        .data(call, || {
            let cards = library.cards.iter().filter_map(|card| {
                Some(OwnedCard {
                    id: &card.id,
                    number: card.number,
                    name: &card.name,
                    talents: owned.get(&card.number)?,
                })
            });
            Listed {
                cards: cards.collect(),
                retired,
                left_out: unread,
            }
        })
}
