//! The fast evaluator gives the plain one's strengths.

use itertools::Itertools;
use proptest::prelude::*;
use theorycrab::internals::games::spam::engine::card::Card;
use theorycrab::internals::games::spam::engine::fast::{LANES, Partial, Tables};
use theorycrab::internals::games::spam::engine::loadout::Loadout;
use theorycrab::internals::games::spam::engine::model::Model;
use theorycrab::internals::games::spam::engine::plain;
use theorycrab::internals::games::spam::engine::shop::Plan;

use super::{PACK, publisher};
use crate::harness::seeded;

/// Single precision against double.
const TOLERANCE: f64 = 2e-5;

/// Deals a different deck to each lane, with any talents, seats them in any order, and compares every plan.
fn compare(model: &Model, size: usize, random: &mut fastrand::Rng) -> Result<(), TestCaseError> {
    let mut deal = || {
        let cards: Vec<&Card> = random
            .choose_multiple(model.cards, size)
            .into_iter()
            .sorted_by_key(|card| card.number)
            .collect();
        cards
            .iter()
            .map(|card| {
                model
                    .builder()
                    .loadout(card, Some(random.u8(0..=3)).filter(|&slot| slot > 0))
            })
            .collect_vec()
    };
    let decks: Vec<Vec<Loadout>> = (0..LANES).map(|_| deal()).collect();
    let mut tables = Tables::new(model);
    let blocks = (0..size)
        .map(|seat| tables.block(|lane| &decks[lane][seat]))
        .collect_vec();
    let mut order = (0..size).collect_vec();
    random.shuffle(&mut order);
    let seat_of = |step: usize| {
        order[..step]
            .iter()
            .filter(|&&seated| seated < order[step])
            .count()
    };

    let mut scorer = tables.scorer();
    let partial = (0..size - 1).fold(Partial::EMPTY, |partial, step| {
        scorer.with(&partial, &blocks[order[step]], seat_of(step))
    });
    let strengths = scorer.finish(&partial, &blocks[order[size - 1]], seat_of(size - 1));
    for (lane, deck) in decks.iter().enumerate() {
        for plan in Plan::ALL {
            let (fast, plain) = (
                f64::from(strengths.under(Some(plan))[lane]),
                plain::play(model, &deck.iter().collect_vec(), plan).strength,
            );
            let picks = || {
                deck.iter()
                    .map(|loadout| (loadout.number, loadout.talent))
                    .collect_vec()
            };
            prop_assert!(
                (fast - plain).abs() <= TOLERANCE * plain.max(100.0),
                "{fast} is not {plain} for {:?} under {plan:?}",
                picks()
            );
        }
    }
    Ok(())
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn both_agree_on_the_real_cards(seed: u64, size in prop_oneof![4 => Just(4), 1 => 1..4usize]) {
        compare(&PACK.model(), size, &mut fastrand::Rng::with_seed(seed))?;
    }

    #[test]
    fn both_agree_on_cards_that_a_patch_might_bring(seed: u64) {
        let mut random = fastrand::Rng::with_seed(seed);
        let cards = publisher::read("9.0", (1..=8).map(|number| publisher::random_card(number, &mut random)).collect());
        compare(&Model::new(&cards, &PACK.rules), 4, &mut random)?;
    }
}

#[test]
fn the_order_of_a_deck_does_not_change_its_strength() {
    let strength = |code: &str| PACK.model().play(&code.parse().unwrap(), None).strength;
    assert_eq!(strength("DECK:14-18-96-107"), strength("DECK:107-96-14-18"));
}
