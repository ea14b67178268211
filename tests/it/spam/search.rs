//! The searches, against brute force with the plain evaluator on small pools.

use itertools::Itertools;
use theorycrab::internals::games::spam::engine::loadout::Loadout;
use theorycrab::internals::games::spam::engine::model::Model;
use theorycrab::internals::games::spam::engine::ranking::Ranking;
use theorycrab::internals::games::spam::engine::search::Ranked;
use theorycrab::internals::games::spam::engine::{plain, search};

use super::{PACK, assert_near};

/// Kits of `count` cards spread over the set. The first `talented` have their talents.
fn pool(model: &Model, count: usize, talented: usize) -> Vec<Vec<Loadout>> {
    let cards = fastrand::Rng::with_seed(count as u64).choose_multiple(model.cards, count);
    cards
        .iter()
        .enumerate()
        .map(|(index, card)| {
            if index < talented {
                model.all_loadouts(card)
            } else {
                model.loadouts(card, [])
            }
        })
        .collect()
}

/// Each allowed deck's best strength, strongest first.
fn brute_force(model: &Model, pool: &[Vec<Loadout>], allowed: impl Fn(&[u16]) -> bool) -> Vec<f64> {
    let decks = pool
        .iter()
        .combinations(4)
        .filter(|deck| allowed(&deck.iter().map(|loadouts| loadouts[0].number).collect_vec()));
    let best = |deck: Vec<&Vec<Loadout>>| {
        deck.into_iter()
            .multi_cartesian_product()
            .map(|loadouts| plain::play_best(model, &loadouts).strength)
            .fold(0.0, f64::max)
    };
    decks.map(best).sorted_by(|a, b| b.total_cmp(a)).collect()
}

#[track_caller]
fn assert_leads(found: &[Ranked], expected: &[f64], count: usize) {
    assert_eq!(found.len(), count);
    found
        .iter()
        .zip(expected)
        .for_each(|(found, &expected)| assert_near(found.strength, expected, 0.01));
}

#[test]
fn the_search_finds_the_best_decks_and_talents() {
    let model = PACK.model();
    let pool = pool(&model, 7, 5);
    let found = search::best(&model, pool.clone(), &[], 35);
    assert!(found.exhaustive);
    assert_leads(&found.decks, &brute_force(&model, &pool, |_| true), 35);
}

#[test]
fn pins_are_kept_wherever_they_fall_among_the_lanes() {
    let model = PACK.model();
    let pool = pool(&model, 19, 0);
    let numbers = pool
        .iter()
        .map(|loadouts| loadouts[0].number)
        .sorted()
        .collect_vec();
    for places in [&[9][..], &[0, 18], &[3, 4, 11], &[1, 5, 9, 13]] {
        let pinned = places.iter().map(|&place| numbers[place]).collect_vec();
        let expected = brute_force(&model, &pool, |deck| {
            pinned.iter().all(|number| deck.contains(number))
        });
        let found = search::best(&model, pool.clone(), &pinned, 10);
        assert_eq!(found.decks_scored, expected.len() as u64);
        assert_leads(&found.decks, &expected, expected.len().min(10));
    }
}

#[test]
fn each_new_card_gets_its_best_deck() {
    let model = PACK.model();
    let all = pool(&model, 9, 2);
    let (owned, new) = all.split_at(6);
    let found = search::best_with_one_more(
        &model,
        owned.to_vec(),
        new.iter().map(|loadouts| loadouts[0].clone()).collect(),
        &[],
    );
    assert_eq!(found.len(), 3);
    for (number, ranked) in found {
        let allowed = |deck: &[u16]| {
            new.iter().all(|loadouts| {
                deck.contains(&loadouts[0].number) == (loadouts[0].number == number)
            })
        };
        assert_near(ranked.strength, brute_force(&model, &all, allowed)[0], 0.01);
    }
}

#[test]
fn swaps_are_the_best_decks_one_card_away() {
    let model = PACK.model();
    let pool = pool(&model, 8, 3);
    let held = [0, 2, 4, 6].map(|place| pool[place][0].number);
    let reviewed = search::review(&model, pool.clone(), held, None, 5);
    let sharing = |count| {
        move |deck: &[u16]| deck.iter().filter(|number| held.contains(number)).count() == count
    };
    assert_leads(&reviewed.swaps, &brute_force(&model, &pool, sharing(3)), 5);
    assert_near(
        model.play(&reviewed.deck, None).strength,
        brute_force(&model, &pool, sharing(4))[0],
        0.01,
    );
}

#[test]
fn a_ranking_is_the_same_on_any_number_of_threads() {
    let model = Model::new(&PACK.library.cards[20..26], &PACK.rules);
    let on = |threads| {
        rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .unwrap()
            .install(|| Ranking::of(&model))
    };
    let ranking = on(1);
    assert_eq!(ranking, on(3));
    assert_eq!(
        (ranking.summary.decks_scored, ranking.summary.beam_missed),
        (15, 0)
    );
    assert_near(
        ranking.summary.index(ranking.leaders[0].strength),
        100.0,
        1e-9,
    );
}
