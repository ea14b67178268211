//! `/spam collection`: the cards that a member owns, and the talents they have unlocked.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::best::SpamBest;
use super::lists;
use super::lists::complete_list;
use super::words::{Words, letter};
use crate::bot::prelude::*;
use crate::games::spam::engine::DECK_SIZE;
use crate::games::spam::engine::card::Card;
use crate::games::spam::pack::SpamPack;
use crate::guild::roster::commands::access;
use crate::guild::roster::commands::complete::members;
use crate::guild::roster::store::Member;

const GAME: &str = "spam";
const PAGE: usize = 20;
const EVERY_CARD: [&str; 5] = ["all", "tout", "tous", "toutes", "전체"];

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Collection {
    /// Unlocked talent slots, by card number. A card that a patch retires stays, in case it returns.
    #[serde(default)]
    pub cards: BTreeMap<u16, BTreeSet<u8>>,
}

impl Collection {
    pub fn of(member: &Member) -> Result<Self, Error> {
        Ok(member.holding(GAME)?.unwrap_or_default())
    }

    pub fn everything(pack: &SpamPack, all_talents: bool) -> Self {
        Self {
            cards: pack
                .library
                .cards
                .iter()
                .map(|card| (card.number, slots(card, all_talents)))
                .collect(),
        }
    }

    pub fn typed(
        call: &Call,
        pack: &SpamPack,
        typed: &str,
        all_talents: bool,
    ) -> Result<Self, Error> {
        if EVERY_CARD.contains(&typed.to_lowercase().as_str()) {
            return Ok(Self::everything(pack, all_talents));
        }
        let is_range = |item: &&str| {
            let ends = item.split_once(['-', '–', '~']);
            ends.is_some_and(|(first, last)| {
                [first, last]
                    .iter()
                    .all(|end| end.trim().parse::<u16>().is_ok())
            })
        };
        if let Some(range) = typed
            .split([',', ';', '\n'])
            .chain(typed.split_whitespace())
            .find(is_range)
        {
            return Err(refusal!(
                call,
                "spam-range-or-cards",
                typed = quote(range.trim())
            ));
        }
        let mut collection = Self::default();
        for listed in lists::cards(call, pack, typed)? {
            collection
                .cards
                .entry(listed.card.number)
                .or_default()
                .extend(
                    listed
                        .slots
                        .into_iter()
                        .chain(slots(listed.card, all_talents)),
                );
        }
        Ok(collection)
    }

    /// The list that gives this collection back.
    fn code(&self, pack: &SpamPack) -> String {
        let known = self
            .cards
            .iter()
            .filter_map(|(&number, slots)| Some((pack.library.card(number)?, slots)));
        known
            .map(|(card, slots)| {
                slots
                    .iter()
                    .filter(|&&slot| card.talent(slot).is_some())
                    .fold(card.number.to_string(), |code, slot| {
                        format!("{code}.{slot}")
                    })
            })
            .join(" ")
    }
}

fn slots(card: &Card, unlocked: bool) -> BTreeSet<u8> {
    card.talents
        .iter()
        .map(|talent| talent.slot)
        .filter(|_| unlocked)
        .collect()
}

command! { spam_collection(guild_only) => keep, SpamCollection {
    #[max_length = 4000] add: Option<String> => complete_list,
    #[max_length = 4000] remove: Option<String> => complete_list,
    #[max_length = 4000] cards: Option<String> => complete_list,
    talents: Option<bool>,
    member: Option<String> => members,
    edit: Option<bool>,
}}

impl SpamCollection {
    pub fn of(member: Option<String>) -> Self {
        Self {
            add: None,
            remove: None,
            cards: None,
            talents: None,
            member,
            edit: None,
        }
    }
}

async fn keep(call: &Call, options: SpamCollection) -> Result<Reply, Error> {
    let pack = call.pack::<SpamPack>()?;
    let all_talents = options.talents == Some(true);
    let read = |typed: &Option<String>, all_talents| {
        typed
            .as_deref()
            .map(|typed| Collection::typed(call, &pack, typed, all_talents))
            .transpose()
    };
    let (whole, added, removed) = (
        read(&options.cards, all_talents)?,
        read(&options.add, all_talents)?,
        read(&options.remove, false)?,
    );
    let named = options.member.as_deref();

    if whole.is_none() && added.is_none() && removed.is_none() {
        if options.talents.is_some() {
            return Err(refusal!(call, "spam-collection-talents-alone"));
        }
        let member = access::subject(call, named).await?;
        let collection = member
            .as_ref()
            .map(Collection::of)
            .transpose()?
            .unwrap_or_default();
        if options.edit == Some(true) {
            let saved = Some(collection.code(&pack)).filter(|code| !code.is_empty());
            let field = Field::new("cards", t!(call, "spam-collection-field"))
                .example("Pyro, Ephial.2, 96.1.3, 113")
                .value(saved)
                .long();
            return Ok(Reply::form(Form::new(
                t!(call, "spam-collection-form"),
                &SpamCollection::of(options.member),
                [field],
            )));
        }
        return Ok(show(
            call,
            &pack,
            member.as_ref(),
            &collection,
            named.is_some(),
        ));
    }

    let change = |held: &mut Collection| {
        let before = held.clone();
        if let Some(whole) = whole {
            *held = whole;
        }
        for (number, slots) in added.into_iter().flat_map(|added| added.cards) {
            held.cards.entry(number).or_default().extend(slots);
        }
        for (number, slots) in removed.into_iter().flat_map(|removed| removed.cards) {
            if slots.is_empty() {
                held.cards.remove(&number);
            } else if let Some(unlocked) = held.cards.get_mut(&number) {
                unlocked.retain(|slot| !slots.contains(slot));
            }
        }
        Ok((before, held.clone()))
    };
    let (member, (before, after)) = access::update_holding(call, named, GAME, change).await?;
    let only_in = |one: &Collection, other: &Collection| {
        one.cards
            .keys()
            .filter(|number| !other.cards.contains_key(number))
            .count()
    };
    call.remark(t!(
        call,
        "spam-collection-saved",
        added = only_in(&after, &before),
        removed = only_in(&before, &after)
    ));
    Ok(show(call, &pack, Some(&member), &after, named.is_some()))
}

fn show(
    call: &Call,
    pack: &SpamPack,
    member: Option<&Member>,
    collection: &Collection,
    named: bool,
) -> Reply {
    let words = Words::new(call, pack);
    let rated = collection
        .cards
        .iter()
        .filter_map(|(&number, slots)| Some((pack.library.ranking.rating(number)?, slots)));
    let rated = rated
        .sorted_by(|a, b| b.0.score.total_cmp(&a.0.score))
        .collect_vec();
    let reference = member.map(access::reference);
    // Without a name, each presser of a button gets their own collection.
    let whose = reference.clone().filter(|_| named);
    let mut reply = Reply::new(t!(
        call,
        "spam-collection-title",
        name = member.map_or(&call.caller.name, |member| &member.name)
    ));
    if !rated.is_empty() {
        let rows = rated.iter().map(|(rating, slots)| {
            [
                letter(rating.tier),
                rating.number.to_string(),
                slots.iter().join("."),
                words.name_of(rating.number),
            ]
        });
        let columns = [
            Column::left(""),
            Column::right("#"),
            Column::left(words.term("column", "talents")),
            Column::left(words.term("column", "card")),
        ];
        let talents: usize = rated.iter().map(|(_, slots)| slots.len()).sum();
        reply = reply
            .text(t!(
                call,
                "spam-collection-count",
                cards = rated.len(),
                all = pack.library.cards.len(),
                talents = talents
            ))
            .table(
                Table::new(columns)
                    .rows(rows)
                    .paged_by(PAGE, &SpamCollection::of(reference)),
            );
    }
    let retired = collection.cards.len() - rated.len();
    let best = (rated.len() >= DECK_SIZE).then(|| {
        Button::new(
            t!(call, "spam-collection-best"),
            &SpamBest::from_collection(whose.clone()),
        )
        .primary()
    });
    reply
        .lines((rated.len() < DECK_SIZE).then(|| t!(call, "spam-collection-start", size = DECK_SIZE)))
        .notes((retired > 0).then(|| t!(call, "spam-collection-retired", count = retired)))
        .note(t!(call, "spam-collection-help"))
        .buttons(best)
        .button(Button::new(t!(call, "spam-collection-edit"), &SpamCollection { edit: Some(true), ..SpamCollection::of(whose) }))
        .footer(words.footer())
        .data(call, || json!({ "cards": collection.cards.iter().map(|(number, slots)| json!({ "number": number, "talents": slots })).collect_vec() }))
}
