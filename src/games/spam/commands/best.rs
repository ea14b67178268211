//! `/spam best`: the strongest decks of all cards or of a collection, and the card to get next.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::collection::{Collection, SpamCollection};
use super::lists::complete_list;
use super::scope::Scope;
use super::words::Words;
use crate::bot::prelude::*;
use crate::games::spam::engine::DECK_SIZE;
use crate::games::spam::engine::search::{Ranked, SHORTLIST};
use crate::games::spam::pack::SpamPack;
use crate::guild::roster::commands::access;
use crate::guild::roster::commands::complete::members;

const DECKS: usize = 5;
const NEXT_CARDS: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BestView {
    Decks,
    Next,
}
choices!(BestView { Decks = "decks", Next = "next" });

command! { spam_best() => find, SpamBest {
    collection: Option<bool>,
    pin: Option<String> => complete_list,
    #[max_length = 4000] exclude: Option<String> => complete_list,
    #[max_length = 4000] cards: Option<String> => complete_list,
    member: Option<String> => members,
    view: Option<BestView>,
}}

impl SpamBest {
    pub fn from_collection(member: Option<String>) -> Self {
        Self {
            collection: Some(true),
            pin: None,
            exclude: None,
            cards: None,
            member,
            view: None,
        }
    }
}

async fn find(call: &Call, options: SpamBest) -> Result<Reply, Error> {
    let pack = call.pack::<SpamPack>()?;
    let words = Words::new(call, &pack);
    let owned = owned(call, &pack, &options).await?;
    let title = owned.as_ref().map_or_else(
        || t!(call, "spam-best-title-all"),
        |(_, title)| title.clone(),
    );
    let is_owned = owned.is_some();
    let scope = Scope::new(
        call,
        &pack,
        &options,
        owned.map(|(collection, _)| collection),
    )?;
    let reply = match options.view.unwrap_or(BestView::Decks) {
        BestView::Next if !is_owned => return Err(refusal!(call, "spam-next-needs-collection")),
        BestView::Next if scope.pinned.len() == DECK_SIZE => {
            return Err(refusal!(call, "spam-next-no-seat"));
        }
        BestView::Next => next_card(call, &scope).await?.button(Button::new(
            t!(call, "spam-view-decks"),
            &SpamBest {
                view: None,
                ..options
            },
        )),
        BestView::Decks => {
            let can_grow =
                is_owned && scope.pinned.len() < DECK_SIZE && scope.newcomers().next().is_some();
            let next = can_grow.then(|| {
                Button::new(
                    t!(call, "spam-view-next"),
                    &SpamBest {
                        view: Some(BestView::Next),
                        ..options.clone()
                    },
                )
                .primary()
            });
            let other = if is_owned {
                Some(Button::new(
                    t!(call, "spam-best-all-cards"),
                    &SpamBest {
                        collection: Some(false),
                        cards: None,
                        member: None,
                        ..options
                    },
                ))
            } else {
                call.caller
                    .guild
                    .map(|_| Button::new(t!(call, "spam-best-my-cards"), &SpamCollection::of(None)))
            };
            best_decks(call, &scope, title)
                .await?
                .buttons(next)
                .buttons(other)
        }
    };
    Ok(reply
        .note(t!(call, "spam-model-note"))
        .footer(words.footer()))
}

/// The collection to search and its title: one that is typed, asked for, or else saved by the caller.
async fn owned(
    call: &Call,
    pack: &SpamPack,
    options: &SpamBest,
) -> Result<Option<(Collection, String)>, Error> {
    let asked = options.collection == Some(true) || options.member.is_some();
    let sources = [
        options.cards.is_some(),
        asked,
        options.collection == Some(false) && options.member.is_some(),
    ];
    if sources.into_iter().filter(|&given| given).count() > 1 {
        return Err(refusal!(call, "spam-best-one-source"));
    }
    if let Some(typed) = &options.cards {
        return Ok(Some((
            Collection::typed(call, pack, typed, false)?,
            t!(call, "spam-best-title-typed"),
        )));
    }
    if !asked && (options.collection == Some(false) || call.caller.guild.is_none()) {
        return Ok(None);
    }
    let member = access::subject(call, options.member.as_deref()).await?;
    let collection = member
        .as_ref()
        .map(Collection::of)
        .transpose()?
        .unwrap_or_default();
    let title = t!(
        call,
        "spam-best-title-member",
        name = member
            .as_ref()
            .map_or(&call.caller.name, |member| &member.name)
    );
    Ok((asked || !collection.cards.is_empty()).then_some((collection, title)))
}

async fn best_decks(call: &Call, scope: &Scope, title: String) -> Result<Reply, Error> {
    let (words, lang) = (Words::new(call, &scope.pack), call.lang);
    let (decks, scored, how) = match scope.stored(DECKS) {
        Some(decks) => (
            decks,
            None,
            t!(
                call,
                "spam-best-stored",
                decks = lang.integer(scope.pack.library.ranking.summary.decks_scored)
            ),
        ),
        None => {
            let scope = scope.clone();
            let found = call.search(move || scope.search(DECKS)).await?;
            let key = if found.exhaustive {
                "spam-best-exhaustive"
            } else {
                "spam-best-shortlisted"
            };
            (
                found.decks,
                Some(found.decks_scored),
                t!(
                    call,
                    key,
                    decks = lang.integer(found.decks_scored),
                    fitted = lang.integer(SHORTLIST)
                ),
            )
        }
    };
    let no_talents = scope.open.cards.values().all(|slots| slots.is_empty());
    let reply = Reply::new(title)
        .lines(decks.iter().zip(1..).map(|(ranked, rank)| words.ranked(rank, ranked)))
        .notes(words.partly_modelled(decks.iter().flat_map(|ranked| ranked.deck.numbers())))
        .notes(no_talents.then(|| t!(call, "spam-best-no-talents")))
        .note(how)
        .data(call, || {
            let decks = decks.iter().map(|ranked| words.ranked_json(ranked)).collect_vec();
            json!({ "decks": decks, "cards": scope.open.cards.len(), "stored": scored.is_none(), "decks_scored": scored })
        });
    Ok(words.with_picker(reply, decks.iter().map(|ranked| ranked.deck)))
}

async fn next_card(call: &Call, scope: &Scope) -> Result<Reply, Error> {
    let (words, own_scope) = (Words::new(call, &scope.pack), scope.clone());
    let (today, found) = call.search(move || own_scope.search_next()).await?;
    let gain = |ranked: &Ranked| ranked.strength / today.max(1.0) - 1.0;
    let helpful = found
        .iter()
        .filter(|(_, ranked)| ranked.strength > today)
        .take(NEXT_CARDS)
        .collect_vec();
    let reply = Reply::new(t!(call, "spam-next-title")).data(call, || {
        let entry = |(number, ranked): &(u16, Ranked)| json!({ "number": number, "gain": gain(ranked), "deck": words.ranked_json(ranked) });
        json!({ "strength": today, "next": found.iter().map(entry).collect_vec() })
    });
    let Some((number, best)) = helpful.first() else {
        return Ok(reply.text(t!(call, "spam-next-none", today = words.whole(today))));
    };
    let rows = helpful
        .iter()
        .map(|(number, ranked)| [words.gain(gain(ranked)), words.name_of(*number)]);
    let reply = reply
        .text(t!(
            call,
            "spam-next",
            name = words.name_of(*number),
            today = words.whole(today),
            strength = words.whole(best.strength)
        ))
        .text(words.ranked(1, best))
        .table(
            Table::new([
                Column::right(words.term("column", "gain")),
                Column::left(words.term("column", "card")),
            ])
            .rows(rows),
        )
        .notes(words.partly_modelled(helpful.iter().map(|(number, _)| *number)))
        .note(t!(call, "spam-next-note"));
    Ok(words.with_picker(reply, helpful.iter().map(|(_, ranked)| ranked.deck)))
}
