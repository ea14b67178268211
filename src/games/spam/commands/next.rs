//! `/spam best view:next`: the card to get next.

use std::sync::Arc;

use itertools::Itertools;
use serde::Serialize;

use super::controls;
use super::options::Sort;
use crate::bot::prelude::*;
use crate::games::spam::engine::advice::next_cards;
use crate::games::spam::engine::report::DeckReport;
use crate::games::spam::engine::scope::Scope;
use crate::games::spam::engine::search::Ranked;
use crate::games::spam::format::Words;
use crate::games::spam::pack::SpamPack;

const NEXT_CARDS: usize = 10;

/// `strength` and `gain` are the model's, whichever the order.
#[derive(Serialize)]
struct Next {
    strength: f64,
    estimate: f64,
    next: Vec<NextCard>,
}

#[derive(Serialize)]
struct NextCard {
    number: u16,
    gain: f64,
    estimate_gain: f64,
    deck: DeckReport,
}

pub async fn card(
    call: &Call,
    pack: &Arc<SpamPack>,
    scope: Scope,
    sort: Option<Sort>,
) -> Result<Reply, Error> {
    let (words, own, by_model) = (
        Words::new(call, pack),
        pack.clone(),
        sort == Some(Sort::Model),
    );
    let (today, found) = match by_model {
        true => {
            call.search(move || scope.search_next(&own.library, &own.model()))
                .await?
        }
        false => {
            call.compute(move || next_cards(&own.model(), &own.estimates, &scope))
                .await?
        }
    };
    let rated = |ranked: &Ranked| pack.estimates.deck(ranked.deck.numbers());
    let gain = |ranked: &Ranked| ranked.strength / today.strength.max(1.0) - 1.0;
    let estimate_gain = |ranked: &Ranked| rated(ranked).estimate - rated(&today).estimate;
    let helps = |ranked: &Ranked| match by_model {
        true => ranked.strength > today.strength,
        false => rated(ranked).beats(&rated(&today)),
    };
    let (helpful, others): (Vec<_>, Vec<_>) =
        found.into_iter().partition(|(_, ranked)| helps(ranked));
    let reply = Reply::new(t!(call, "spam-next-title")).data(call, || {
        let entry = |(number, ranked): &(u16, Ranked)| NextCard {
            number: *number,
            gain: gain(ranked),
            estimate_gain: estimate_gain(ranked),
            deck: pack.report(ranked),
        };
        Next {
            strength: today.strength,
            estimate: rated(&today).estimate,
            next: helpful.iter().chain(&others).map(entry).collect(),
        }
    });
    let figure = |ranked: &Ranked| match by_model {
        true => words.whole(ranked.strength),
        false => t!(
            call,
            "spam-next-estimate",
            estimate = call.lang.percent(rated(ranked).estimate, 1)
        ),
    };
    let Some((number, best)) = helpful.first() else {
        return Ok(reply.text(t!(call, "spam-next-none", today = figure(&today))));
    };

    let shown = &helpful[..helpful.len().min(NEXT_CARDS)];
    let rows = shown
        .iter()
        .map(|(number, ranked)| match (by_model, rated(ranked).proven) {
            (true, _) => [words.gain(gain(ranked)), words.name_of(*number)],
            (false, true) => [
                words.gain(estimate_gain(ranked)),
                t!(call, "spam-next-proven", name = words.name_of(*number)),
            ],
            (false, false) => [words.gain(estimate_gain(ranked)), words.name_of(*number)],
        });
    let (entry, notes) = match by_model {
        true => {
            let partly = words.partly_modelled(shown.iter().map(|(number, _)| *number));
            let notes = partly
                .into_iter()
                .chain([t!(call, "spam-next-note"), t!(call, "spam-model-note")]);
            (words.by_model(1, best), notes.collect_vec())
        }
        false => (
            words.by_results("1.", best),
            words.results_notes(best.deck.numbers()),
        ),
    };
    let columns = [
        Column::right(words.term("column", "gain")),
        Column::left(words.term("column", "card")),
    ];
    let reply = reply
        .text(t!(
            call,
            "spam-next",
            name = words.name_of(*number),
            today = figure(&today),
            strength = figure(best)
        ))
        .text(entry)
        .table(Table::new(columns).rows(rows))
        .notes(notes);
    Ok(controls::with_deck_picker(
        words,
        reply,
        shown.iter().map(|(_, ranked)| ranked.deck),
        &controls::as_listed(sort),
    ))
}
