use std::collections::HashMap;

use fastrand::Rng;
use itertools::Itertools;
use proptest::prelude::*;
use theorycrab::internals::games::wos::engine::rally::*;
use theorycrab::internals::games::wos::engine::{Profile, SEATS};

use crate::harness::seeded;
use crate::wos::{formation, hero};

/// Skills of every shape: shared slots, two parts, class locks, rolls, own factors, and a useless one.
const HEROES: [&str; 12] = [
    "jessie", "jeronimo", "seoyoon", "patrick", "philly", "zinman", "mia", "norah", "renee",
    "ahmose", "reina", "gina",
];
const LEADERS: [[&str; 3]; 3] = [
    ["jeronimo", "mia", "alonso"],
    ["logan", "philly", "zinman"],
    ["ahmose", "renee", "lynn"],
];
const RATIOS: [[u32; 3]; 3] = [[48, 4, 48], [60, 40, 0], [50, 20, 30]];

fn random_muster(
    seed: u64,
    players: usize,
    most_heroes: usize,
    rallies: usize,
    marches: usize,
) -> Muster<'static> {
    let mut rng = Rng::with_seed(seed);
    let mut player = || {
        let count = rng.usize(1..=most_heroes);
        let ids = rng.choose_multiple(HEROES, count).into_iter();
        Player {
            heroes: ids
                .map(|id| Held::new(hero(id), None, Some(rng.u8(1..=5))))
                .collect(),
        }
    };
    let players = (0..players).map(|_| player()).collect_vec();
    let rally = |index| Rally {
        formation: formation(&LEADERS[rng.usize(..3)], RATIOS[rng.usize(..3)]),
        captain: (index < players.len() && rng.u8(..3) == 0).then_some(index),
    };
    let rallies = (0..rallies).map(rally).collect();
    let profile = if rng.bool() {
        Profile::Classic
    } else {
        Profile::Tested
    };
    Muster {
        players,
        rallies,
        marches,
        model: profile.into(),
    }
}

/// The rules, stated apart from the planner.
fn is_legal(muster: &Muster, teams: &[Vec<March>]) -> bool {
    let mut places = Vec::new();
    let mut heroes = Vec::new();
    for (index, (rally, team)) in muster.rallies.iter().zip(teams).enumerate() {
        if let Some(captain) = rally.captain {
            places.push((captain, index));
            heroes.extend(rally.formation.heroes().map(|hero| (captain, &hero.id)));
        }
        places.extend(team.iter().map(|march| (march.player, index)));
        heroes.extend(team.iter().map(|march| (march.player, &march.held.hero.id)));
    }
    teams
        .iter()
        .flatten()
        .all(|march| muster.players[march.player].heroes.contains(&march.held))
        && places.iter().all_unique()
        && heroes.iter().all_unique()
        && places
            .iter()
            .counts_by(|(player, _)| player)
            .values()
            .all(|&count| count <= muster.marches)
}

/// Tries every rally, and none, for every hero of every player.
fn brute_force(muster: &Muster<'static>) -> f64 {
    type Known = HashMap<(usize, Vec<(&'static str, u8)>), f64>;
    fn best(
        muster: &Muster<'static>,
        rest: &[March<'static>],
        teams: &mut [Vec<March<'static>>],
        known: &mut Known,
    ) -> f64 {
        let Some((&march, rest)) = rest.split_first() else {
            let multiplier = |(rally, team): (usize, &Vec<March<'static>>)| {
                let key = team
                    .iter()
                    .map(|march| (march.held.hero.id.as_str(), march.held.level))
                    .collect();
                *known.entry((rally, key)).or_insert_with(|| {
                    muster.multiplier(rally, team.iter().map(|march| march.held))
                })
            };
            return teams.iter().enumerate().map(multiplier).product();
        };
        let mut most = best(muster, rest, teams, known);
        for rally in 0..teams.len() {
            teams[rally].push(march);
            if teams[rally].len() <= SEATS && is_legal(muster, teams) {
                most = most.max(best(muster, rest, teams, known));
            }
            teams[rally].pop();
        }
        most
    }
    let players = muster.players.iter().enumerate();
    let marches = players
        .flat_map(|(player, one)| one.heroes.iter().map(move |&held| March { player, held }));
    best(
        muster,
        &marches.collect_vec(),
        &mut vec![Vec::new(); muster.rallies.len()],
        &mut Known::new(),
    )
}

fn everyone_named<'a>(plan: &Plan<'a>) -> Vec<Vec<March<'a>>> {
    plan.teams
        .iter()
        .map(|team| [team.joiners.clone(), team.reserves.clone()].concat())
        .collect()
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn small_rosters_get_the_plan_of_brute_force(
        seed: u64,
        (players, heroes, rallies, marches) in prop::sample::select(vec![(7, 3, 1, 1), (6, 2, 2, 1), (9, 1, 2, 1), (4, 3, 2, 2), (4, 2, 3, 1), (3, 3, 3, 3)]),
    ) {
        let muster = random_muster(seed, players, heroes, rallies, marches);
        let plan = muster.plan();
        let (found, best) = (muster.product(&plan.teams), brute_force(&muster));
        prop_assert!(plan.proven && is_legal(&muster, &everyone_named(&plan)));
        prop_assert!((found / best - 1.0).abs() < 1e-8, "{found} against {best}");
        // Aimed too low on purpose: the ceiling must hold whatever it is told was reached.
        prop_assert!(upper_bound(&muster, best / 1.1, 25) >= best * (1.0 - 1e-9));
    }
}

#[test]
fn a_large_plan_is_legal_full_repeatable_and_near_the_ceiling() {
    for marches in [1, 2] {
        let muster = random_muster(7, 40, 4, 5, marches);
        let plan = muster.plan();
        assert!(is_legal(&muster, &everyone_named(&plan)));
        assert!(
            plan.teams
                .iter()
                .all(|team| team.joiners.len() == SEATS && team.reserves.len() == 2)
        );
        assert_eq!(plan.teams, muster.plan().teams);
        let product = muster.product(&plan.teams);
        let gap = upper_bound(&muster, product, 120) / product - 1.0;
        assert!((-1e-9..0.03).contains(&gap), "{gap}");
    }
}

#[test]
fn a_repair_moves_nobody_and_takes_the_best_free_march() {
    let mut muster = random_muster(3, 30, 4, 3, 1);
    let before = muster.plan();
    let absent = before.teams[1].joiners[0].player;
    muster.players[absent].heroes.clear();
    let after = muster.repair(&before.teams);
    assert!(is_legal(&muster, &everyone_named(&after)));
    assert_eq!(
        (&after.teams[0].joiners, &after.teams[2].joiners),
        (&before.teams[0].joiners, &before.teams[2].joiners)
    );
    let staying = &before.teams[1].joiners[1..];
    assert_eq!(&after.teams[1].joiners[..3], staying);

    let mut teams = before
        .teams
        .iter()
        .map(|team| team.joiners.clone())
        .collect_vec();
    let mut best: f64 = 0.0;
    for (player, one) in muster.players.iter().enumerate() {
        for &held in &one.heroes {
            teams[1][0] = March { player, held };
            if is_legal(&muster, &teams) {
                best = best.max(muster.multiplier(1, teams[1].iter().map(|march| march.held)));
            }
        }
    }
    assert!((muster.team_multiplier(1, &after.teams[1]) - best).abs() < 1e-9);
}

#[test]
fn stars_give_the_highest_level_they_allow() {
    let level = |stars, skill| {
        let held = Held::new(hero("jessie"), stars, skill);
        (held.level, held.estimated)
    };
    assert_eq!(
        [level(Some(3), None), level(Some(5), None)],
        [(4, true), (5, true)]
    );
    assert_eq!(
        [level(Some(5), Some(2)), level(None, None)],
        [(2, false), (1, true)]
    );
}
