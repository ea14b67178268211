//! `/spam deck`.

use itertools::Itertools;
use serde::Serialize;

use super::controls;
use super::options::{DeckView, Sort, SpamDeck};
use crate::bot::chart::{Bar, Chart};
use crate::bot::prelude::*;
use crate::games::spam::engine::DECK_SIZE;
use crate::games::spam::engine::deck::Deck;
use crate::games::spam::engine::plain::DeckScore;
use crate::games::spam::engine::ranking::Tier;
use crate::games::spam::engine::report::DeckReport;
use crate::games::spam::engine::review::{Elements, Review, Swap, review};
use crate::games::spam::engine::search::Ranked;
use crate::games::spam::format::{Words, letter, variant_name};
use crate::games::spam::input;
use crate::games::spam::pack::SpamPack;

const SWAPS: usize = 5;

#[derive(Serialize)]
struct Rated<'a> {
    #[serde(flatten)]
    deck: DeckReport,
    #[serde(flatten)]
    score: &'a DeckScore,
    #[serde(flatten)]
    elements: &'a Elements,
    /// The model's.
    swaps: Vec<DeckReport>,
    results_swaps: &'a [Swap],
}

pub async fn rate(call: &Call, options: SpamDeck) -> Result<Reply, Error> {
    let pack = call.pack::<SpamPack>()?;
    let picks = input::picks(call, &pack, &options.cards)?;
    let count = picks.len();
    let typed = Deck(
        picks
            .try_into()
            .map_err(|_| refusal!(call, "spam-deck-size", count = count, size = DECK_SIZE))?,
    );
    let (fit_talents, view) = (
        options.talents.unwrap_or(true),
        options.view.unwrap_or_default(),
    );
    let swaps = if view == DeckView::Summary { SWAPS } else { 0 };
    let (own, plan) = (pack.clone(), options.plan);
    let review = call
        .compute(move || {
            review(
                &own.model(),
                &own.estimates,
                typed,
                plan,
                fit_talents,
                swaps,
            )
        })
        .await?;

    let words = Words::new(call, &pack);
    let (score, sort) = (&review.score, options.sort.unwrap_or_default());
    let (title, notes) = match sort {
        Sort::Results => {
            let tier = letter(pack.estimates.deck(typed.numbers()).results_tier);
            let title = t!(
                call,
                "spam-deck-verdict",
                verdict = words.verdict(&typed),
                tier = tier
            );
            (
                title,
                words
                    .results_notes(typed.numbers())
                    .into_iter()
                    .chain([t!(call, "spam-talents-by-model")])
                    .collect(),
            )
        }
        Sort::Model => {
            let tier = letter(Tier::of_deck(words.index(score.strength)));
            (
                t!(
                    call,
                    "spam-deck-title",
                    strength = words.whole(score.strength),
                    tier = tier
                ),
                vec![t!(call, "spam-model-note")],
            )
        }
    };
    let options = SpamDeck {
        cards: words.versioned(typed),
        ..options
    };
    let (reply, other) = match view {
        DeckView::Summary => (
            summary(Reply::new(title), words, &review, &options),
            DeckView::Turns,
        ),
        DeckView::Turns => (turns(Reply::new(title), words, &review), DeckView::Summary),
    };
    let toggle = typed.0.iter().any(|pick| pick.talent.is_none()).then(|| {
        let label = if fit_talents {
            "spam-deck-as-typed"
        } else {
            "spam-deck-best-talents"
        };
        Button::new(
            t!(call, label),
            &SpamDeck {
                talents: Some(!fit_talents),
                ..options.clone()
            },
        )
    });
    let has_marks = view == DeckView::Summary || sort == Sort::Model;
    Ok(reply
        .notes(words.partly_modelled(typed.numbers()))
        .notes(if has_marks {
            notes
        } else {
            words.results_notes([])
        })
        .button(Button::new(
            words.term("view", other),
            &SpamDeck {
                view: Some(other),
                ..options.clone()
            },
        ))
        .buttons(toggle)
        .button(controls::other_sort(words, Some(sort), |sort| SpamDeck {
            sort,
            ..options
        }))
        .footer(words.footer())
        .data(call, || Rated {
            deck: pack.report(&Ranked {
                deck: review.deck,
                plan: score.plan,
                strength: score.strength,
            }),
            score,
            elements: &review.elements,
            swaps: pack.reports(&review.model_swaps),
            results_swaps: &review.results_swaps,
        }))
}

fn summary(reply: Reply, words: Words, review: &Review, options: &SpamDeck) -> Reply {
    let Review {
        deck,
        score,
        elements,
        ..
    } = review;
    let rated = words.pack.estimates.deck(deck.numbers());
    let (lines, cards, swaps) = match options.sort.unwrap_or_default() {
        Sort::Results => {
            let estimate = words.lang().percent(rated.estimate, 0);
            let key = if rated.real.is_some() {
                "spam-deck-played"
            } else {
                "spam-deck-unplayed"
            };
            let swaps = review
                .results_swaps
                .iter()
                .map(|swap| (swap.code, words.verdict(&swap.code)));
            (
                vec![t!(words, key, estimate = estimate)],
                deck.0.map(|pick| words.marked_name(pick)),
                swaps.collect_vec(),
            )
        }
        Sort::Model => {
            let figures = t!(
                words,
                "spam-deck-figures",
                index = words.whole(words.index(score.strength)),
                damage = words.whole(score.damage),
                durability = words.whole(score.durability)
            );
            let swaps = (review.model_swaps.iter()).map(|swap| {
                (
                    swap.deck,
                    words.gain(swap.strength / score.strength.max(1.0) - 1.0),
                )
            });
            (
                [figures]
                    .into_iter()
                    .chain(words.win_rate(rated.real))
                    .collect(),
                deck.0.map(|pick| words.pick_name(pick)),
                swaps.collect(),
            )
        }
    };
    let plan = t!(
        words,
        "spam-deck-plan",
        plan = variant_name(score.plan),
        name = words.term("plan", score.plan),
        element = words.term("element", score.main_element),
        carry = words.name_of(score.carry),
        tank = words.name_of(score.tank)
    );
    let reply = reply
        .lines(lines)
        .text(plan)
        .heading(t!(words, "spam-deck-cards"))
        .lines(cards)
        .paste(&deck.to_string())
        .text(t!(
            words,
            "spam-damage-mix",
            shares = words.by_element(&elements.damage_mix)
        ))
        .text(t!(
            words,
            "spam-mean-resistances",
            shares = words.by_element(&elements.mean_resistance)
        ))
        .heading(t!(words, "spam-deck-swaps"));
    if swaps.is_empty() {
        return reply.text(t!(words, "spam-deck-no-swap"));
    }
    let described = swaps.iter().filter_map(|(swapped, gain)| {
        let (old, new) =
            (deck.0.into_iter().zip(swapped.0)).find(|(old, new)| old.number != new.number)?;
        let trade = format!(
            "{} → {}",
            words.name_of(old.number),
            words.name_of(new.number)
        );
        Some((
            format!("{trade}: {}", markup::bold(gain)),
            Suggestion::new(trade, words.versioned(swapped)),
        ))
    });
    let (lines, choices): (Vec<String>, Vec<Suggestion>) = described.unzip();
    reply.lines(lines).select(Select::new(
        t!(words, "spam-deck-try-swap"),
        options,
        "cards",
        choices,
    ))
}

fn turns(reply: Reply, words: Words, review: &Review) -> Reply {
    let outcome = &review.score;
    let by_turn = || (1u8..).zip(outcome.damage_by_turn);
    let rows = by_turn().scan(0.0, |total, (turn, damage)| {
        *total += damage;
        Some([turn.to_string(), words.whole(damage), words.whole(*total)])
    });
    let bars = by_turn()
        .map(|(turn, damage)| Bar::new(turn.to_string(), damage, words.whole(damage)))
        .collect();
    reply
        .paste(&review.deck.to_string())
        .table(
            Table::new(
                ["turn", "damage", "total"].map(|name| Column::right(words.term("column", name))),
            )
            .rows(rows),
        )
        .text(t!(
            words,
            "spam-deck-sums",
            damage = words.whole(outcome.damage),
            pool = words.whole(outcome.pool),
            heal = words.whole(outcome.heal),
            harm = words.whole(outcome.self_damage)
        ))
        .chart(Chart::Columns {
            title: markup::plain(&t!(words, "spam-view-turns")),
            bars,
        })
}
