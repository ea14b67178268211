//! `/spam best`: the best decks of all cards or of a collection.

use std::sync::Arc;

use itertools::Itertools;
use serde::Serialize;

use super::options::{BestView, Sort, SpamBest, SpamCollection};
use super::{collection, controls, next};
use crate::bot::prelude::*;
use crate::games::spam::engine::DECK_SIZE;
use crate::games::spam::engine::advice::advise;
use crate::games::spam::engine::collection::{Owned, every_card};
use crate::games::spam::engine::report::DeckReport;
use crate::games::spam::engine::scope::{Scope, ScopeError};
use crate::games::spam::engine::search::SHORTLIST;
use crate::games::spam::format::Words;
use crate::games::spam::input::{self, Mistake};
use crate::games::spam::pack::SpamPack;
use crate::guild::roster::commands::access;

const DECKS: usize = 5;
/// Of each kind after the first, so that the reply stays short.
const FURTHER_DECKS: usize = 2;

#[derive(Serialize)]
struct Best {
    decks: Vec<DeckReport>,
    cards: usize,
    stored: bool,
    decks_scored: Option<u64>,
    #[serde(flatten)]
    by_results: Option<ByResults>,
}

#[derive(Serialize)]
struct ByResults {
    proven: Vec<DeckReport>,
    one_away: Vec<OneAway>,
    estimated: Vec<DeckReport>,
    losing: Vec<DeckReport>,
}

#[derive(Serialize)]
struct OneAway {
    needs: u16,
    #[serde(flatten)]
    deck: DeckReport,
}

pub async fn find(call: &Call, options: SpamBest) -> Result<Reply, Error> {
    let pack = call.pack::<SpamPack>()?;
    let (words, mut mistakes) = (Words::new(call, &pack), Vec::new());
    let (owned, title) = owned(call, &pack, &options, &mut mistakes).await?;
    let (scope, excluded) =
        scope(call, &pack, &options, owned.as_ref()).map_err(|error| {
            match (error, mistakes.first()) {
                (Error::User(_), Some(mistake)) => mistake.refuse(call, &pack),
                (error, _) => error,
            }
        })?;
    for line in input::left_out(call, &pack, &mistakes) {
        call.remark(line);
    }
    let options = SpamBest {
        pin: (options.pin.as_ref()).map(|_| words.versioned(scope.pinned.iter().join(" "))),
        exclude: (options.exclude.as_ref()).map(|_| words.versioned(excluded.iter().join(" "))),
        cards: (options.cards.as_ref().and(owned.as_ref()))
            .map(|owned| words.versioned(input::code(&pack.library, owned))),
        ..options
    };
    let (is_owned, sort) = (owned.is_some(), options.sort);
    let view = |view: BestView| {
        Button::new(
            words.term("view", view),
            &SpamBest {
                view: Some(view),
                ..options.clone()
            },
        )
    };
    let reply = match options.view.unwrap_or_default() {
        BestView::Next if !is_owned => return Err(refusal!(call, "spam-next-needs-collection")),
        BestView::Next if scope.pinned.len() == DECK_SIZE => {
            return Err(refusal!(call, "spam-next-no-seat"));
        }
        BestView::Next => next::card(call, &pack, scope, sort)
            .await?
            .button(view(BestView::Decks)),
        BestView::Decks => {
            let next = (is_owned && scope.can_grow()).then(|| view(BestView::Next).primary());
            let every_card = SpamBest {
                collection: Some(false),
                cards: None,
                member: None,
                ..options.clone()
            };
            let other_cards = match is_owned {
                true => Some(Button::new(t!(call, "spam-best-all-cards"), &every_card)),
                false => (call.caller.guild).map(|_| {
                    Button::new(t!(call, "spam-best-my-cards"), &SpamCollection::default())
                }),
            };
            let no_talents = (!scope.has_talents()).then(|| t!(call, "spam-best-no-talents"));
            let reply = match sort.unwrap_or_default() {
                Sort::Results => by_results(call, &pack, scope, title, is_owned).await?,
                Sort::Model => by_model(call, &pack, scope, title).await?,
            };
            reply.notes(no_talents).buttons(next).buttons(other_cards)
        }
    };
    Ok(reply
        .button(controls::other_sort(words, sort, |sort| SpamBest {
            sort,
            ..options
        }))
        .footer(words.footer()))
}

/// The collection to search, if any, and the title: one that is typed, asked for, or else saved by the caller.
async fn owned(
    call: &Call,
    pack: &SpamPack,
    options: &SpamBest,
    mistakes: &mut Vec<Mistake>,
) -> Result<(Option<Owned>, String), Error> {
    let asked = options.collection == Some(true) || options.member.is_some();
    let declined = options.collection == Some(false);
    if asked && (declined || options.cards.is_some()) {
        return Err(refusal!(call, "spam-best-one-source"));
    }
    if let Some(typed) = &options.cards {
        let owned = input::owned(call, pack, typed, false, mistakes)?;
        return Ok((Some(owned), t!(call, "spam-best-title-typed")));
    }
    if asked || (!declined && call.caller.guild.is_some()) {
        let member = access::subject(call, options.member.as_deref()).await?;
        let owned = collection::of(pack, member.as_ref())?.owned(&pack.library);
        if asked || !owned.is_empty() {
            let name = member
                .as_ref()
                .map_or(&call.caller.name, |member| &member.name);
            return Ok((Some(owned), t!(call, "spam-best-title-member", name = name)));
        }
    }
    Ok((None, t!(call, "spam-best-title-all")))
}

/// With the cards excluded.
fn scope(
    call: &Call,
    pack: &SpamPack,
    options: &SpamBest,
    owned: Option<&Owned>,
) -> Result<(Scope, Vec<u16>), Error> {
    let words = Words::new(call, pack);
    let pinned = (options.pin.as_deref())
        .map(|typed| input::picks(call, pack, typed))
        .transpose()?;
    let excluded = (options.exclude.as_deref())
        .map(|typed| input::cards(call, pack, typed))
        .transpose()?;
    let excluded = excluded
        .iter()
        .flatten()
        .map(|listed| listed.card.number)
        .unique()
        .collect_vec();
    let open = owned
        .cloned()
        .unwrap_or_else(|| every_card(&pack.library, true));
    let scope = Scope::new(&pack.library, open, pinned.unwrap_or_default(), &excluded).map_err(
        |error| match error {
            ScopeError::TooManyPins(count) => {
                refusal!(call, "spam-too-many-pins", count = count, size = DECK_SIZE)
            }
            ScopeError::TooFewCards(count) => refusal!(
                call,
                "spam-collection-too-small",
                count = count,
                size = DECK_SIZE
            ),
            ScopeError::TooManyExcluded(count) => refusal!(
                call,
                "spam-too-many-excluded",
                count = count,
                size = DECK_SIZE
            ),
            ScopeError::PinnedAndExcluded(card) => {
                refusal!(call, "spam-pinned-and-excluded", name = words.name_of(card))
            }
        },
    )?;
    for &pick in &scope.unowned {
        call.remark(t!(call, "spam-pin-not-owned", name = words.pick_name(pick)));
    }
    Ok((scope, excluded))
}

async fn by_results(
    call: &Call,
    pack: &Arc<SpamPack>,
    scope: Scope,
    title: String,
    is_owned: bool,
) -> Result<Reply, Error> {
    let (words, own, cards) = (Words::new(call, pack), pack.clone(), scope.open.len());
    let advice = call
        .compute(move || advise(&own.model(), &own.estimates, &scope, DECKS))
        .await?;
    let one_away = &advice.one_away[..advice.one_away.len().min(FURTHER_DECKS)];
    let proven = &advice.proven[..advice.proven.len().min(DECKS - one_away.len())];
    let room = (DECKS - proven.len() - one_away.len()).max(FURTHER_DECKS);
    let estimated = &advice.estimated[..advice.estimated.len().min(room)];

    let mut reply = Reply::new(title)
        .lines(
            (proven.iter().zip(1..))
                .map(|(ranked, rank): (_, usize)| words.by_results(&format!("{rank}."), ranked)),
        )
        .lines(proven.is_empty().then(|| t!(call, "spam-best-none-proven")));
    if !one_away.is_empty() {
        let entries = one_away.iter().map(|(card, ranked)| {
            words.by_results(&format!("+ {} ·", words.name_of(*card)), ranked)
        });
        reply = reply.heading(t!(call, "spam-best-one-away")).lines(entries);
    }
    if !estimated.is_empty() {
        let entries = (estimated.iter().zip(proven.len() + 1..))
            .map(|(ranked, rank)| words.by_results(&format!("{rank}."), ranked));
        reply = reply
            .heading(t!(call, "spam-best-estimates"))
            .lines(entries);
    }
    let shown = (proven
        .iter()
        .chain(one_away.iter().map(|(_, ranked)| ranked))
        .chain(estimated))
    .map(|ranked| ranked.deck)
    .collect_vec();
    let losing = advice
        .losing
        .iter()
        .rev()
        .take(FURTHER_DECKS)
        .filter(|_| is_owned)
        .filter_map(|ranked| {
            let record = words.record(pack.estimates.deck(ranked.deck.numbers()).real?);
            Some(t!(
                call,
                "spam-best-losing",
                code = markup::code(&ranked.deck.to_string()),
                record = record
            ))
        });
    let reply = reply
        .notes(losing)
        .notes(words.results_notes(shown.iter().flat_map(|deck| deck.numbers())))
        .note(t!(call, "spam-talents-by-model"))
        .data(call, || Best {
            decks: pack.reports(advice.proven.iter().chain(&advice.estimated).take(DECKS)),
            cards,
            stored: false,
            decks_scored: Some(advice.decks_rated),
            by_results: Some(ByResults {
                proven: pack.reports(&advice.proven),
                one_away: (advice.one_away.iter())
                    .map(|(needs, ranked)| OneAway {
                        needs: *needs,
                        deck: pack.report(ranked),
                    })
                    .collect(),
                estimated: pack.reports(&advice.estimated),
                losing: pack.reports(&advice.losing),
            }),
        });
    Ok(controls::with_deck_picker(
        words,
        reply,
        shown,
        &controls::as_listed(None),
    ))
}

async fn by_model(
    call: &Call,
    pack: &Arc<SpamPack>,
    scope: Scope,
    title: String,
) -> Result<Reply, Error> {
    let (words, lang, cards) = (Words::new(call, pack), call.lang, scope.open.len());
    let (decks, decks_scored, how) = match scope.stored(&pack.library, DECKS) {
        Some(decks) => {
            let all = lang.integer(pack.library.ranking.summary.decks_scored);
            (decks, None, t!(call, "spam-best-stored", decks = all))
        }
        None => {
            let own = pack.clone();
            let found = call
                .search(move || scope.search(&own.model(), DECKS))
                .await?;
            let key = if found.exhaustive {
                "spam-best-exhaustive"
            } else {
                "spam-best-shortlisted"
            };
            let how = t!(
                call,
                key,
                decks = lang.integer(found.decks_scored),
                fitted = lang.integer(SHORTLIST)
            );
            (found.decks, Some(found.decks_scored), how)
        }
    };
    let reply = Reply::new(title)
        .lines((decks.iter().zip(1..)).map(|(ranked, rank)| words.by_model(rank, ranked)))
        .notes(words.partly_modelled(decks.iter().flat_map(|ranked| ranked.deck.numbers())))
        .note(how)
        .note(t!(call, "spam-model-note"))
        .data(call, || Best {
            decks: pack.reports(&decks),
            cards,
            stored: decks_scored.is_none(),
            decks_scored,
            by_results: None,
        });
    let open = controls::as_listed(Some(Sort::Model));
    Ok(controls::with_deck_picker(
        words,
        reply,
        decks.iter().map(|ranked| ranked.deck),
        &open,
    ))
}
