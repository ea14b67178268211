//! `/swu odds`.

use itertools::Itertools;
use proptest::prelude::*;
use theorycrab::internals::games::swu::engine::odds::Draw;

use super::{BOT, number};
use crate::harness::seeded;

#[test]
fn a_playset_in_fifty_is_in_a_third_of_opening_hands() {
    let odds = BOT.ask("/swu odds copies:3");
    let miss = (44.0 * 43.0 * 42.0) / (50.0 * 49.0 * 48.0);
    assert!((number(&odds.json["chance"]) - (1.0 - miss)).abs() < 1e-12);
    assert!((number(&odds.json["with_mulligan"]) - (1.0 - miss * miss)).abs() < 1e-12);
    assert!(odds.text.contains("32.4%") && odds.text.contains("54.3%"));
    let last = BOT.json("/swu odds copies:3 need:3 turn:30");
    assert_eq!(
        (number(&last["seen"]), number(&last["chance"])),
        (50.0, 1.0)
    );
}

#[test]
fn an_impossible_question_names_the_option_to_change() {
    assert!(BOT.refusal("/swu odds copies:2 need:3").contains("need"));
    assert!(BOT.refusal("/swu odds copies:60").contains("size"));
    assert!(BOT.refusal("/swu odds turn:3").contains("copies:3"));
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn the_odds_agree_with_counting_every_shuffle(size in 8..=13u32, copies in 1..=5u32, need in 1..=3u32, hand in 1..=6u32, turn in 1..=5u32) {
        let odds = Draw { size, copies, need, hand }.by_turn(turn);
        let seen = size.min(hand + 2 * (turn - 1));
        let within = |places: &[u32], drawn| places.iter().filter(|&&place| place < drawn).count() as u32;
        let shuffles = (0..size).combinations(copies as usize).collect_vec();
        let succeeds = |places: &[u32]| f64::from(u8::from(within(places, seen) >= need));
        let mean = |figure: &dyn Fn(&[u32]) -> f64| shuffles.iter().map(|places| figure(places)).sum::<f64>() / shuffles.len() as f64;
        let chance = mean(&succeeds);
        let keeping_from = |least| mean(&|places| if within(places, hand) >= least { succeeds(places) } else { chance });
        let best = (0..=copies + 1).map(keeping_from).fold(0.0, f64::max);
        prop_assert!((odds.chance - chance).abs() < 1e-9);
        prop_assert!((odds.with_mulligan - best).abs() < 1e-9);
        prop_assert!((keeping_from(odds.keep_from) - best).abs() < 1e-9);
    }
}
