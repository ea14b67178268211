//! One deck, looked at closely: how it plays, and what one swap would do for it.

use itertools::Itertools;
use serde::Serialize;

use super::card::{Card, ELEMENTS, RESISTED};
use super::deck::{Deck, Pick};
use super::estimate::{DeckEstimate, Estimates};
use super::model::Model;
use super::plain::DeckScore;
use super::search::{self, Ranked};
use super::shop::Plan;
use super::{DECK_SIZE, advice, percent};

pub struct Review {
    pub deck: Deck,
    pub score: DeckScore,
    pub elements: Elements,
    /// Only those that the model puts above the deck.
    pub model_swaps: Vec<Ranked>,
    /// Only those that results put above it. They keep the typed talents.
    pub results_swaps: Vec<Swap>,
}

/// From the printed figures, as shares, in the order of the elements.
#[derive(Serialize)]
pub struct Elements {
    pub damage_mix: [f64; ELEMENTS],
    pub mean_resistance: [f64; RESISTED],
}

#[derive(Serialize)]
pub struct Swap {
    pub code: Deck,
    #[serde(flatten)]
    pub estimate: DeckEstimate,
}

/// A typed talent stays. The other cards get their best, or none.
pub fn review(
    model: &Model,
    estimates: &Estimates,
    typed: Deck,
    plan: Option<Plan>,
    fit_talents: bool,
    swaps: usize,
) -> Review {
    let loadouts = |card: &Card| {
        let pick = typed.0.iter().find(|pick| pick.number == card.number);
        match pick.and_then(|pick| pick.talent) {
            None if fit_talents => model.all_loadouts(card),
            slot => vec![model.builder().loadout(card, slot)],
        }
    };
    let open = (model.cards.iter()).filter(|card| swaps > 0 || typed.holds(card.number));
    let reviewed = search::review(
        model,
        open.map(loadouts).collect(),
        typed.numbers(),
        plan,
        swaps,
    );
    let score = model.play(&reviewed.deck, plan);
    let stronger = (reviewed.swaps.into_iter()).filter(|swap| swap.strength > score.strength);
    Review {
        deck: reviewed.deck.ordered_like(&typed),
        elements: elements(model, typed),
        model_swaps: stronger
            .map(|swap| Ranked {
                deck: swap.deck.ordered_like(&typed),
                ..swap
            })
            .collect(),
        results_swaps: results_swaps(estimates, typed).take(swaps).collect(),
        score,
    }
}

fn results_swaps(estimates: &Estimates, typed: Deck) -> impl Iterator<Item = Swap> {
    let own = estimates.deck(typed.numbers());
    let others = estimates
        .best_cards()
        .filter(|&number| !typed.holds(number));
    let swapped = others
        .cartesian_product(0..DECK_SIZE)
        .map(|(number, seat)| {
            let mut deck = typed;
            deck.0[seat].number = number;
            deck.numbers()
        });
    let swaps =
        advice::best_first(estimates, swapped.collect_vec().into_iter()).map(move |numbers| {
            let mut code = Deck::of(numbers).ordered_like(&typed);
            for (pick, Pick { number, talent }) in code.0.iter_mut().zip(typed.0) {
                pick.talent = talent.filter(|_| pick.number == number);
            }
            Swap {
                code,
                estimate: estimates.deck(numbers),
            }
        });
    swaps.filter(move |swap| swap.estimate.beats(&own))
}

fn elements(model: &Model, deck: Deck) -> Elements {
    let cards = deck
        .0
        .iter()
        .filter_map(|pick| model.card(pick.number))
        .collect_vec();
    let damage = cards
        .iter()
        .map(|card| model.field.per_turn_by_element(card))
        .collect_vec();
    let total: f64 = damage.as_flattened().iter().sum();
    Elements {
        damage_mix: std::array::from_fn(|element| {
            damage.iter().map(|card| card[element]).sum::<f64>() / total.max(f64::MIN_POSITIVE)
        }),
        mean_resistance: std::array::from_fn(|element| {
            cards
                .iter()
                .map(|card| percent(card.resistances[element]))
                .sum::<f64>()
                / DECK_SIZE as f64
        }),
    }
}
