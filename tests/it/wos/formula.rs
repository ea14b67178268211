//! The formula, and the searches that rest on it.

use std::sync::Arc;

use itertools::Itertools;
use theorycrab::internals::games::wos::engine::advice::{
    Candidates, Duel, Formula, Joiner, Offer, Scope, recommend, usual_opponents,
};
use theorycrab::internals::games::wos::engine::{
    Formation, Hero, Leader, Mode, Ratio, SEATS, settled,
};
use theorycrab::internals::games::wos::pack::cache::{AdviceCache, MAX_CACHED, Question};

use super::FIXED;
use crate::battle::TROOPS;

fn heroes(ids: &str) -> Vec<&'static Hero> {
    let ids = ids.split_whitespace();
    ids.map(|id| FIXED.hero(id).unwrap()).collect()
}

fn led(leaders: &str, ratio: [u32; 3]) -> Formation<'static> {
    let leaders = heroes(leaders).into_iter();
    let leaders = leaders.map(|hero| Leader { hero, widget: 0 }).collect();
    let ratio = Ratio::new(&ratio.map(f64::from)).unwrap();
    Formation::new(leaders, ratio, Mode::Rally).unwrap()
}

fn worth(formation: &Formation<'static>, joiners: &str) -> f64 {
    settled(Formula::new(&TROOPS, formation).multiplier_of(&heroes(joiners)))
}

#[test]
fn bonuses_of_one_kind_add_and_different_kinds_multiply() {
    let alone = led("", [50, 20, 30]);
    assert_eq!(worth(&alone, ""), 1.0);
    assert_eq!(worth(&alone, "jessie jessie jasser jessie"), 2.0);
    assert_eq!(worth(&alone, "jessie jessie seoyoon seoyoon"), 2.25);
    assert_eq!(worth(&alone, "jessie patrick"), 1.5625);
    assert_eq!(worth(&led("jeronimo", [50, 20, 30]), "jessie"), 1.2);
}

#[test]
fn a_skill_that_does_not_stack_gains_little_or_nothing_from_a_copy() {
    let wall = led("gatot sonya bradley", [60, 40, 0]);
    assert!(worth(&wall, "renee") > 1.3);
    assert_eq!(worth(&wall, "renee renee renee"), worth(&wall, "renee"));
    assert_eq!(worth(&led("renee", [60, 40, 0]), "renee"), 1.0);
    assert_eq!(worth(&led("logan", [50, 0, 50]), "renee"), 1.0);
    let [one, two] = ["mia", "mia mia"].map(|mias| worth(&wall, mias) - 1.0);
    assert!(one < two && two < 1.3 * one, "{one} {two}");

    let formula = Formula::new(&TROOPS, &wall);
    let hero = heroes("renee")[0];
    let [low, high] = [2, 5].map(|level| formula.boost(Joiner { hero, level }));
    assert!(formula.multiplier([&low]) < formula.multiplier([&high]));
    assert_eq!(
        formula.multiplier([&low, &high]),
        formula.multiplier([&high])
    );
}

#[test]
fn the_formula_foretells_what_simulation_measures() {
    let wall = led("gatot sonya bradley", [60, 40, 0]);
    let enemies = usual_opponents(&FIXED, &TROOPS, &wall, 8);
    let [good, poor] = ["renee patrick mia hendrik", "renee renee renee patrick"];
    let strength = |four| Duel::new(&TROOPS, &wall, &heroes(four), &enemies[..1], 64, 1).strength();
    let measured = (strength(good) - strength(poor)).exp();
    let foretold = worth(&wall, good) / worth(&wall, poor);
    assert!(
        measured > 1.3 && (foretold / measured - 1.0).abs() < 0.1,
        "{foretold} {measured}"
    );
}

#[test]
fn the_best_four_is_the_best_of_all_with_or_without_repeats() {
    let formation = led("jeronimo sonya alonso", [45, 25, 30]);
    let formula = Formula::new(&TROOPS, &formation);
    let pool = heroes("jessie jasser patrick philly mia norah renee sergey");
    let top = |fours: Vec<Vec<&'static Hero>>| {
        let worths = fours.iter().map(|four| formula.multiplier_of(four));
        settled(worths.fold(0.0, f64::max))
    };
    let found =
        |repeats| settled(Candidates::new(&formula, pool.clone(), repeats).best(&[], 1)[0].1);
    let each = || pool.iter().copied();
    assert_eq!(
        found(true),
        top(each().combinations_with_replacement(SEATS).collect())
    );
    assert_eq!(found(false), top(each().combinations(SEATS).collect()));
}

#[test]
fn the_held_four_is_the_best_that_different_players_can_send() {
    let formation = led("gatot sonya bradley", [60, 40, 0]);
    let advice = recommend(&FIXED, &TROOPS, &formation, Scope::default());
    let formula = Formula::new(&TROOPS, &formation);
    let pool = heroes("jessie jasser patrick mia renee hendrik norah");
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..60 {
        let players = random.usize(1..7);
        let offers = itertools::iproduct!(0..players, &pool).filter_map(|(player, &hero)| {
            let joiner = Joiner {
                hero,
                level: random.u8(2..=5),
            };
            (random.f64() < 0.35).then_some(Offer { player, joiner })
        });
        let offers = offers.collect_vec();
        let rate = |chosen: &[usize]| {
            assert!(
                chosen
                    .iter()
                    .map(|&index| offers[index].player)
                    .all_unique()
            );
            let joiners = chosen
                .iter()
                .map(|&index| offers[index].joiner)
                .collect_vec();
            let multiplier = advice.as_held(&formula, &joiners).multiplier;
            (
                advice.seats_kept(&joiners),
                (multiplier * 1e6).round() as u64,
            )
        };
        let seats = SEATS.min(offers.iter().map(|offer| offer.player).unique().count());
        let apart = |chosen: &Vec<usize>| {
            chosen
                .iter()
                .map(|&index| offers[index].player)
                .all_unique()
        };
        let all = (0..offers.len()).combinations(seats).filter(apart);
        let best = all.map(|chosen| rate(&chosen)).max();
        assert_eq!(Some(rate(&advice.best_held(&formula, &offers, true))), best);
    }
}

#[test]
fn the_cache_is_bounded_and_forgets_what_other_troop_data_gave() {
    let (cache, troops) = (AdviceCache::default(), Arc::new(TROOPS.clone()));
    let question =
        |number: usize| Question::new(&FIXED, &led("mia", [1, 1, number as u32]), Scope::default());
    let answer = question(0).work_out(&FIXED, &troops);
    for number in 0..=MAX_CACHED {
        cache.insert(&troops, question(number), answer.clone());
    }
    assert!(cache.get(&troops, &question(0)).is_none());
    assert!(cache.get(&troops, &question(1)).is_some());
    assert!(cache.get(&Arc::new(TROOPS.clone()), &question(1)).is_none());
}
