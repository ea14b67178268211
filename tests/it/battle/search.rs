//! Each search against trying every option.

use itertools::{Itertools, iproduct};
use theorycrab::internals::games::wos::engine::battle::{
    Army, JoinerPool, Matchup, Opponent, Plan, Search, Side, Stock,
};
use theorycrab::internals::games::wos::engine::{Hero, Ratio};

use super::{TROOPS, army, heroes};

/// Hits so hard that a battle takes a few turns, which keeps trying everything quick.
fn fierce(army: Army<'static>) -> Army<'static> {
    Army {
        bonuses: [[300.0, 0.0, 200.0, 0.0]; 3],
        ..army
    }
}

fn ids<'a>(joiners: &[&'a Hero]) -> Vec<&'a str> {
    joiners
        .iter()
        .map(|hero| hero.id.as_str())
        .sorted()
        .collect()
}

fn best<T>(options: impl Iterator<Item = T>, score: impl Fn(&T) -> f64) -> (T, f64) {
    let scored = options.map(|option| (score(&option), option));
    scored
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(score, option)| (option, score))
        .unwrap()
}

fn all_ratios() -> impl Iterator<Item = Ratio> + Clone {
    iproduct!(0..=100, 0..=100)
        .filter_map(|(i, l)| Ratio::new(&[i, l, 100 - i - l].map(f64::from)).ok())
}

#[test]
fn the_joiner_search_finds_the_best_of_all_fours() {
    let own = fierce(army([5000, 2000, 3000], 8, "jeronimo", ""));
    let enemy = fierce(army([7000, 4000, 3000], 8, "logan philly", ""));
    let pool = heroes("jessie seoyoon patrick mia gatot norah zinman");
    let margin = |four: &Vec<_>| {
        -Matchup::new(
            &TROOPS,
            &enemy,
            &Army {
                joiners: four.to_vec(),
                ..own.clone()
            },
        )
        .simulate(512, 9)
        .outcome()
        .margin
    };
    let (expected, _) = best(pool.iter().copied().combinations(4), margin);
    // This budget keeps only part of the pairs and trios.
    let search = Search::new(&TROOPS, &own, Opponent::Army(&enemy, Side::Attacker), 64, 0);
    let found = search.joiners(&JoinerPool::new(pool, false), &[]);
    assert_eq!(ids(&found.best().plan.joiners), ids(&expected));
}

#[test]
fn the_ratio_search_finds_the_best_of_all_whole_percents() {
    let own = fierce(army([50_000, 20_000, 30_000], 6, "jessie", ""));
    let enemy = fierce(army([50_000, 20_000, 20_000], 6, "", ""));
    let margin = |&ratio: &Ratio| {
        let counts = Stock::unlimited(own.total()).plan(ratio, &[]).counts;
        Matchup::new(&TROOPS, &own.with_counts(counts), &enemy)
            .simulate(1, 0)
            .runs[0]
            .margin()
    };
    let (expected, score) = best(all_ratios(), margin);
    let (found, map) = Search::new(
        &TROOPS,
        &own,
        Opponent::Army(&enemy, Side::Defender),
        256,
        0,
    )
    .ratio(&[]);
    assert_eq!(
        (found.best().plan.ratio, found.best().score),
        (expected, score)
    );
    assert!(map.iter().all(|point| point.score <= score) && map.len() >= 66);
}

#[test]
fn the_bear_search_finds_the_best_pairing_within_the_stock() {
    let own = army([1, 1, 1], 6, "jasser", "");
    let stock = Stock {
        march: 10_000,
        owned: [600, 3000, 7000],
    };
    let pool = heroes("jessie seoyoon renee reina hendrik");
    let marches = all_ratios()
        .map(|ratio| stock.plan(ratio, &[]).counts)
        .unique();
    let score = |(counts, four): &([u64; 3], Vec<_>)| {
        Matchup::bear(
            &TROOPS,
            &Army {
                joiners: four.to_vec(),
                ..own.with_counts(*counts)
            },
        )
        .simulate(1, 0)
        .runs[0]
            .margin()
    };
    let ((counts, four), _) = best(
        marches.cartesian_product(pool.iter().copied().combinations(4)),
        score,
    );
    let start = stock.plan(TROOPS.bear.common_ratio, &[]);
    let found = Search::new(&TROOPS, &own, Opponent::Bear, 256, 0).both(
        &start,
        stock,
        &JoinerPool::new(pool, false),
    );
    let plan = &found.best().plan;
    assert_eq!((plan.counts, ids(&plan.joiners)), (counts, ids(&four)));
    assert!(
        counts
            .iter()
            .zip(stock.owned)
            .all(|(&sent, owned)| sent <= owned)
    );
    assert_eq!(counts.iter().sum::<u64>(), stock.march);
}

#[test]
fn equal_options_tie_and_a_clearly_worse_one_does_not() {
    let own = fierce(army([5000, 2000, 3000], 8, "", ""));
    // Mia and Flora have the same first skill, but each rolls her own dice.
    let rivals = ["mia", "flora", "smith"].map(|id| Plan::of(&own).with_joiners(&heroes(id)));
    let search = Search::new(&TROOPS, &own, Opponent::Army(&own, Side::Defender), 1024, 0);
    let found = search.joiners(&JoinerPool::new([], false), &rivals);
    assert_eq!(
        rivals
            .each_ref()
            .map(|plan| found.standing(plan).unwrap().tie),
        [true, true, false]
    );
    assert!(found.standings[1].behind.mean > 0.0);
}

#[test]
fn a_search_gives_the_same_result_on_any_number_of_threads() {
    let own = fierce(army([5000, 2000, 3000], 8, "mia", ""));
    let on = |threads| {
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .unwrap();
        let search =
            || Search::new(&TROOPS, &own, Opponent::Army(&own, Side::Defender), 128, 0).ratio(&[]);
        serde_json::to_string(&pool.install(search)).unwrap()
    };
    assert_eq!(on(1), on(3));
}
