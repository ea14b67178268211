use std::collections::HashMap;

use fastrand::Rng;
use itertools::Itertools;
use proptest::prelude::*;
use theorycrab::internals::games::wos::engine::rally::*;
use theorycrab::internals::games::wos::engine::{SEATS, TroopLevel};

use crate::battle::TROOPS;
use crate::harness::seeded;
use crate::wos::{formation, hero};

/// Skills of every shape: shared pools, two parts, class locks, rolls, extra hits, and a useless one.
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

fn random_phase(rng: &mut Rng) -> Phase<'static> {
    let formation = formation(&LEADERS[rng.usize(..3)], RATIOS[rng.usize(..3)]);
    let recommended = (0..SEATS).map(|_| hero(HEROES[rng.usize(..HEROES.len() - 1)]));
    Phase::new(&TROOPS, formation, recommended.collect())
}

fn random_planner(
    seed: u64,
    players: usize,
    most_heroes: usize,
    rallies: usize,
    marches: usize,
) -> Planner<'static> {
    let mut rng = Rng::with_seed(seed);
    let mut player = || {
        let count = rng.usize(1..=most_heroes);
        let ids = rng.choose_multiple(HEROES, count).into_iter();
        Player {
            heroes: ids
                .map(|id| Held::new(hero(id), None, Some(rng.u8(1..=5))))
                .collect(),
            troops: TroopLevel::parse(["", "FC3", "FC5", "FC5"][rng.usize(..4)]),
            ..Player::default()
        }
    };
    let players = (0..players).map(|_| player()).collect_vec();
    let rally = |index| Rally {
        captain: (rng.u8(..3) == 0).then_some(index),
        least_troops: TroopLevel::parse("FC4").filter(|_| rng.u8(..4) == 0),
        ..Rally::new(random_phase(&mut rng))
    };
    Planner {
        rallies: (0..rallies).map(rally).collect(),
        players,
        marches,
    }
}

/// The rules, stated apart from the planner.
fn is_legal(planner: &Planner, teams: &[Vec<March>]) -> bool {
    let placed =
        || (0..teams.len()).flat_map(|rally| teams[rally].iter().map(move |march| (rally, march)));
    let is_allowed = |(rally, march): (usize, &March)| {
        let player = &planner.players[march.player];
        player.heroes.contains(&march.held)
            && planner
                .rallies
                .iter()
                .all(|any| any.captain != Some(march.player))
            && player.troops >= planner.rallies[rally].least_troops
    };
    placed().all(is_allowed)
        && placed()
            .map(|(rally, march)| (rally, march.player))
            .all_unique()
        && placed()
            .map(|(_, march)| (march.player, &march.held.hero.id))
            .all_unique()
        && placed()
            .counts_by(|(_, march)| march.player)
            .values()
            .all(|&count| count <= planner.marches)
}

fn total(planner: &Planner<'static>, teams: &[Team<'static>]) -> f64 {
    let phases = planner
        .rallies
        .iter()
        .zip(teams)
        .flat_map(|(rally, team)| rally.phases().zip(team.phases()));
    phases.map(|(phase, joiners)| phase.score(joiners)).sum()
}

fn all_marches(planner: &Planner<'static>) -> Vec<March<'static>> {
    let players = planner.players.iter().enumerate();
    players
        .flat_map(|(player, one)| one.heroes.iter().map(move |&held| March { player, held }))
        .collect()
}

/// Tries every rally, and none, for every hero of every player.
fn brute_force(planner: &Planner<'static>) -> f64 {
    type Known = HashMap<(usize, Vec<(&'static str, u8)>), f64>;
    fn best(
        planner: &Planner<'static>,
        rest: &[March<'static>],
        teams: &mut [Vec<March<'static>>],
        known: &mut Known,
    ) -> f64 {
        let Some((&march, rest)) = rest.split_first() else {
            let score = |(rally, team): (usize, &Vec<March<'static>>)| {
                let key = team
                    .iter()
                    .map(|march| (march.held.hero.id.as_str(), march.held.level))
                    .collect();
                *known
                    .entry((rally, key))
                    .or_insert_with(|| planner.rallies[rally].first.score(team))
            };
            return teams.iter().enumerate().map(score).sum();
        };
        let mut most = best(planner, rest, teams, known);
        for rally in 0..teams.len() {
            teams[rally].push(march);
            if teams[rally].len() <= SEATS && is_legal(planner, teams) {
                most = most.max(best(planner, rest, teams, known));
            }
            teams[rally].pop();
        }
        most
    }
    best(
        planner,
        &all_marches(planner),
        &mut vec![Vec::new(); planner.rallies.len()],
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
    #![proptest_config(seeded(40))]

    #[test]
    fn small_rosters_get_the_plan_of_brute_force(
        seed: u64,
        (players, heroes, rallies, marches) in prop::sample::select(vec![(7, 3, 1, 1), (6, 2, 2, 1), (9, 1, 2, 1), (4, 3, 2, 2), (4, 2, 3, 1), (3, 3, 3, 3)]),
    ) {
        let planner = random_planner(seed, players, heroes, rallies, marches);
        let plan = planner.fill(&[]);
        let (found, best) = (total(&planner, &plan.teams), brute_force(&planner));
        prop_assert!(plan.proven && is_legal(&planner, &everyone_named(&plan)));
        prop_assert!((found - best).abs() < 1e-7, "{found} against {best}");
    }
}

#[test]
fn a_large_plan_is_legal_full_repeatable_and_gains_nothing_from_an_exchange() {
    for marches in [1, 2] {
        let planner = random_planner(7, 60, 4, 5, marches);
        let plan = planner.fill(&[]);
        assert!(is_legal(&planner, &everyone_named(&plan)));
        assert!(
            plan.teams
                .iter()
                .all(|team| team.joiners.len() == SEATS && team.reserves.len() == RESERVES)
        );
        assert_eq!(plan.teams, planner.fill(&[]).teams);

        let joiners = plan
            .teams
            .iter()
            .map(|team| team.joiners.clone())
            .collect_vec();
        let score = |teams: &[Vec<March<'static>>], rally: usize| {
            planner.rallies[rally].first.score(&teams[rally])
        };
        for [(a, first), (b, second)] in (0..5).cartesian_product(0..SEATS).array_combinations() {
            let mut exchanged = joiners.clone();
            (exchanged[a][first], exchanged[b][second]) = (joiners[b][second], joiners[a][first]);
            let gain = score(&exchanged, a) + score(&exchanged, b)
                - score(&joiners, a)
                - score(&joiners, b);
            assert!(gain < 0.01 || !is_legal(&planner, &exchanged), "{gain}");
        }
    }
}

#[test]
fn whoever_drops_out_a_reserve_of_their_rally_steps_in_and_nobody_else_moves() {
    let mut whole = random_planner(3, 40, 4, 3, 1);
    whole.rallies[1]
        .later
        .push(random_phase(&mut Rng::with_seed(5)));
    let before = whole.fill(&[]);
    for (rally, seat) in (0..3).cartesian_product(0..SEATS) {
        let (mut planner, mut expected) = (whole.clone(), before.teams.clone());
        let gone = expected[rally].joiners.remove(seat).player;
        planner.players[gone].presence = Presence::Away;
        let after = planner.fill(&before.teams);
        assert!(is_legal(&planner, &everyone_named(&after)));

        let newcomer = after.teams[rally].joiners[SEATS - 1].player;
        assert!(
            before.teams[rally]
                .reserves
                .iter()
                .any(|march| march.player == newcomer)
        );
        for (old, new) in expected.iter().zip(&after.teams) {
            for (old, new) in old.phases().zip(new.phases()) {
                assert_eq!(new.len(), SEATS);
                let staying = new.iter().filter(|march| march.player != newcomer);
                assert!(staying.eq(old.iter().filter(|march| march.player != gone)));
            }
        }
    }
}

#[test]
fn the_people_of_a_rally_with_phases_are_chosen_for_all_of_them() {
    let player = |ids: &[&str]| Player {
        heroes: ids
            .iter()
            .map(|id| Held::new(hero(id), None, Some(5)))
            .collect(),
        ..Player::default()
    };
    let phase = |id| {
        Phase::new(
            &TROOPS,
            formation(&LEADERS[1], RATIOS[1]),
            vec![hero(id); SEATS],
        )
    };
    let planner = Planner {
        players: [
            vec![player(&["jessie"]); 6],
            vec![player(&["jessie", "patrick"]); 4],
        ]
        .concat(),
        rallies: vec![Rally {
            later: vec![phase("patrick")],
            ..Rally::new(phase("jessie"))
        }],
        marches: 1,
    };
    let team = &planner.fill(&[]).teams[0];
    for (joiners, id) in team.phases().zip(["jessie", "patrick"]) {
        assert_eq!(
            joiners
                .iter()
                .map(|march| march.player)
                .sorted()
                .collect_vec(),
            [6, 7, 8, 9]
        );
        assert!(joiners.iter().all(|march| march.held.hero.id == id));
    }
}

#[test]
fn the_best_upgrade_gains_what_it_says() {
    let mut planner = random_planner(11, 5, 2, 1, 1);
    planner.rallies[0] = Rally::new(Phase::new(
        &TROOPS,
        formation(&LEADERS[0], RATIOS[2]),
        Vec::new(),
    ));
    let strength = |planner: &Planner<'static>| total(planner, &planner.fill(&[]).teams).exp();
    let raised = |march: March<'static>| {
        let mut better = planner.clone();
        let held = better.players[march.player]
            .heroes
            .iter_mut()
            .find(|held| **held == march.held);
        held.unwrap().level = 5;
        strength(&better) / strength(&planner) - 1.0
    };
    let upgrade = planner.best_upgrade(&planner.fill(&[]).teams).unwrap();
    assert!(raised(upgrade.holder.unwrap()) >= upgrade.gain - 1e-9);
    assert!(
        all_marches(&planner)
            .into_iter()
            .all(|march| raised(march) < upgrade.gain + 0.02)
    );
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
