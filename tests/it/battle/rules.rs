//! The engine against worked examples and against the plain reference.

use itertools::Itertools;
use theorycrab::internals::games::wos::engine as wos;
use theorycrab::internals::games::wos::engine::battle::{
    Army, Case, Dice, LANES, Leader, MAX_TURNS, Matchup, Side, TroopPack, Troops,
    with_leader_bonuses,
};
use theorycrab::internals::games::wos::engine::{Class, Formation, Hero, Mode, Ratio};

use super::{MILLION_RALLY, TROOPS, TROOPS_TOML, army, heroes, reference};
use crate::wos::PACK;

fn million_rally() -> [Army<'static>; 2] {
    serde_json::from_str::<Case>(MILLION_RALLY)
        .unwrap()
        .armies(&PACK, &TROOPS)
        .unwrap()
}

#[test]
fn marksmen_with_jasser_lose_to_twice_as_much_infantry() {
    let matchup = Matchup::new(
        &TROOPS,
        &army([0, 0, 1000], 6, "jasser", ""),
        &army([2000, 0, 0], 6, "", ""),
    );
    let first_hit = 2000.0 - matchup.course(0)[1][1];
    assert!((first_hit - 18.346).abs() < 1e-9, "{first_hit}");
    let outcome = matchup.simulate(1000, 0).outcome();
    assert_eq!(
        (outcome.turns, outcome.margin, outcome.defender_wins),
        (61.0, -1271.0, 1.0)
    );
    assert_eq!(outcome.runs, 1, "nothing is left to chance");
}

#[test]
fn the_million_rally_gives_the_published_figures() {
    let [attacker, defender] = million_rally();
    let outcome = Matchup::new(&TROOPS, &attacker, &defender)
        .simulate(4000, 0)
        .outcome();
    assert!((0.94..0.96).contains(&outcome.attacker_wins), "{outcome:?}");
    assert!((28.5..29.5).contains(&outcome.turns), "{outcome:?}");
    assert!(
        (380_000.0..391_000.0).contains(&outcome.margin),
        "{outcome:?}"
    );
    let bear = Matchup::bear(&TROOPS, &attacker)
        .simulate(1000, 0)
        .outcome();
    assert!(
        (bear.margin / 198e6 - 1.0).abs() < 0.015 && bear.turns == 10.0,
        "{bear:?}"
    );
}

/// The troops that the attacker kills in each turn, from an enemy without attack bonuses.
fn kills_by_turn(attacker: &Army, enemy: &Army) -> Vec<f64> {
    let enemy = Army {
        bonuses: enemy
            .bonuses
            .map(|[_, defence, _, health]| [0.0, defence, 0.0, health]),
        ..enemy.clone()
    };
    let course = Matchup::new(&TROOPS, attacker, &enemy).course(0);
    course
        .windows(2)
        .map(|turns| turns[0][1] - turns[1][1])
        .collect()
}

/// The same, in hundredths of the first turn's.
fn rhythm(attacker: &Army, turns: usize) -> Vec<f64> {
    let tough = Army {
        bonuses: [[0.0, 90_000.0, 0.0, 90_000.0]; 3],
        ..attacker.clone()
    };
    let kills = kills_by_turn(&tough, &army([1_000_000, 0, 0], 6, "", ""));
    let shares = kills[..turns]
        .iter()
        .map(|own| (own / kills[0] * 100.0).round());
    shares.collect()
}

#[test]
fn renees_strike_lands_a_turn_later_and_her_copies_do_not_add() {
    let lancers = |leaders, joiners| rhythm(&army([0, 10_000, 0], 6, leaders, joiners), 5);
    assert_eq!(lancers("", "renee"), [100.0, 100.0, 300.0, 100.0, 300.0]);
    assert_eq!(lancers("", "renee renee"), lancers("", "renee"));
    // Her marks raise the normal hit by 150% and 75%, and leave the strike as it was.
    assert_eq!(lancers("renee", "")[2], 525.0);
}

#[test]
fn ahmoses_infantry_pauses_after_four_attacks() {
    let kills = rhythm(&army([10_000, 0, 0], 6, "ahmose", ""), 10);
    assert_eq!(kills, [100.0, 125.0, 125.0, 125.0, 0.0].repeat(2));
}

#[test]
fn a_stunned_stack_deals_nothing_and_loses_its_timed_hits() {
    let hendrik = army([0, 0, 100_000], 6, "hendrik", "");
    let kills = kills_by_turn(&hendrik, &army([0, 1_000_000, 0], 6, "sonya", ""));
    assert!(
        kills[2] > 1.3 * kills[1] && kills[5] == 0.0 && kills[6] < kills[4],
        "{kills:?}"
    );
}

#[test]
fn a_bonus_against_the_targets_class_reaches_the_stacks_behind_it() {
    let third_turn = |enemy| {
        let attacker = Army {
            bonuses: [[0.0, 90_000.0, 0.0, 90_000.0]; 3],
            ..army([0, 0, 10_000], 6, "hendrik", "")
        };
        let kills = kills_by_turn(&attacker, &army(enemy, 6, "", ""));
        kills[2] - kills[1]
    };
    let [infantry, lancers, both] =
        [[50_000, 0, 0], [0, 50_000, 0], [50_000, 50_000, 0]].map(third_turn);
    // Marksmen deal 10% more against infantry.
    assert!(((both - infantry) / lancers - 1.1).abs() < 0.001);
}

/// Every hero leads twice, among random troops, levels and joiners.
#[test]
fn every_run_ends_as_the_plain_reference_says() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut leaders: Vec<&Hero> = PACK.heroes.iter().chain(&PACK.heroes).collect();
    random.shuffle(&mut leaders);
    let mut armies = Vec::new();
    for leaders in leaders.chunks(2) {
        let joiner = random.choice(&PACK.heroes).unwrap();
        let groups = [0, 1, 2, random.usize(..3)].map(|class| Troops {
            class: Class::ALL[class],
            tier: random.u8(6..=12),
            crystal: random.u8(0..=10),
            count: random.u64(1..50_000),
        });
        let absent = random.usize(..7);
        armies.push(Army {
            troops: groups
                .into_iter()
                .filter(|troops| troops.class.index() != absent)
                .collect(),
            bonuses: [[300.0, 100.0, 200.0, 100.0]; 3]
                .map(|class| class.map(|most| random.f64() * most)),
            leaders: leaders
                .iter()
                .map(|&hero| Leader {
                    hero,
                    levels: [(); 3].map(|()| random.u8(1..=5)),
                })
                .collect(),
            joiners: vec![
                leaders[0],
                joiner,
                joiner,
                random.choice(&PACK.heroes).unwrap(),
            ],
            t12: [(); 3].map(|()| random.u8(0..=1) * random.u8(1..=24)),
        });
    }
    for (seed, (attacker, defender)) in (0..).zip(armies.iter().circular_tuple_windows()) {
        let sample = Matchup::new(&TROOPS, attacker, defender).simulate(LANES as u64, seed);
        for (lane, run) in sample
            .runs
            .iter()
            .enumerate()
            .skip(seed as usize % 16)
            .step_by(16)
        {
            let expected = reference::fight([attacker, defender], Dice::new(seed, 0), lane);
            let armies = || serde_json::to_string(&[attacker, defender]).unwrap();
            assert_eq!(run.survivors, expected, "run {lane} of {}", armies());
        }
    }
}

#[test]
fn the_result_depends_on_the_seed_and_not_on_the_threads() {
    let [attacker, defender] = million_rally();
    let matchup = Matchup::new(&TROOPS, &attacker, &defender);
    let on = |threads, seed| {
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .unwrap();
        pool.install(|| matchup.simulate(600, seed))
    };
    let sample = on(1, 7);
    assert_eq!(sample.runs.len(), 600);
    assert_eq!(sample, on(3, 7));
    assert_ne!(sample, on(1, 8));
    assert_eq!(sample.runs[..70], matchup.simulate(70, 7).runs);
}

#[test]
fn dice_come_up_as_often_as_their_chance_and_apart_from_each_other() {
    const BATCHES: u64 = 4000;
    let share = |roll: &dyn Fn(Dice) -> u64| {
        let hits: u32 = (0..BATCHES)
            .map(|batch| roll(Dice::new(0, batch)).count_ones())
            .sum();
        f64::from(hits) / (BATCHES as f64 * LANES as f64)
    };
    for chance in [0.0, 0.04, 0.1, 0.375, 0.5, 0.9, 1.0] {
        let roll = |dice: Dice, die, turn, stack| dice.roll(die, turn, stack, chance, u64::MAX);
        assert!((share(&|dice| roll(dice, 0, 1, 0)) - chance).abs() < 0.004);
        for (die, turn, stack) in [(1, 1, 0), (0, 2, 0), (0, 1, 1)] {
            let both = share(&|dice| roll(dice, 0, 1, 0) & roll(dice, die, turn, stack));
            assert!((both - chance * chance).abs() < 0.004, "{chance} {both}");
        }
    }
}

#[test]
fn a_stalemate_stops_at_the_turn_limit() {
    let wall = Army {
        bonuses: [[0.0, 9000.0, 0.0, 9000.0]; 3],
        ..army([1000, 0, 0], 6, "", "")
    };
    let outcome = Matchup::new(&TROOPS, &wall, &wall).simulate(1, 0).outcome();
    assert_eq!(outcome.turns, f64::from(MAX_TURNS));
    // Each hit rounds up to a thousandth of a troop.
    assert_eq!(outcome.attacker_survivors.mean, 999.0);
    assert_eq!((outcome.attacker_wins, outcome.defender_wins), (0.0, 0.0));
}

#[test]
fn mixed_tiers_average_their_values_and_the_best_unlocks_skills() {
    let mut mixed = army([300, 0, 0], 6, "", "");
    let before = mixed.skills(&TROOPS).len();
    mixed.troops.push(Troops {
        class: Class::Infantry,
        tier: 10,
        crystal: 3,
        count: 100,
    });
    // 472 x 1.1466 rounds to 541, and the attack bonus is 100%.
    assert_eq!(
        mixed.stack(&TROOPS, Class::Infantry).attack,
        (243.0 * 3.0 + 541.0) / 4.0 * 2.0
    );
    assert_eq!((before, mixed.skills(&TROOPS).len()), (1, 3));
    let rescaled = mixed.with_counts([40, 7, 0]);
    let groups: Vec<(u8, u64)> = rescaled
        .troops
        .iter()
        .map(|troops| (troops.tier, troops.count))
        .collect();
    assert_eq!(groups, [(6, 30), (10, 10), (6, 7), (6, 0)]);
}

#[test]
fn leaders_add_to_their_class_and_widgets_fire_on_their_side() {
    let leaders = vec![wos::Leader {
        hero: heroes("jeronimo")[0],
        widget: 10,
    }];
    let led = |mode| Formation::new(leaders.clone(), Ratio::default(), mode).unwrap();
    let garrison = with_leader_bonuses(&TROOPS, [[100.0; 4]; 3], &led(Mode::Defender));
    let rally = with_leader_bonuses(&TROOPS, [[100.0; 4]; 3], &led(Mode::Rally));
    let rounded = |bonuses: [f64; 4]| bonuses.map(|bonus| (bonus * 100.0).round() / 100.0);
    assert_eq!(rounded(garrison[0]), [360.2, 360.2, 162.5, 162.5]);
    assert_eq!(rounded(rally[0]), [429.23, 360.2, 162.5, 162.5]);
    assert_eq!(rounded(rally[1]), [130.0, 100.0, 100.0, 100.0]);
}

#[test]
fn both_sides_follow_the_same_rules() {
    let (a, b) = (
        army([500, 300, 400], 6, "sergey jasser", ""),
        army([900, 0, 350], 6, "patrick", ""),
    );
    let [forward, backward] =
        [(&a, &b), (&b, &a)].map(|(x, y)| Matchup::new(&TROOPS, x, y).simulate(1, 0));
    assert_eq!(forward.runs[0].margin(), -backward.runs[0].margin());
    assert_eq!(forward.wins(Side::Attacker), backward.wins(Side::Defender));
}

#[test]
fn a_slip_in_the_troop_pack_is_named() {
    for (right, wrong, fault) in [
        ("schema = 1", "schema = 2", "schema 1"),
        ("[63, 189], ", "", "same tiers"),
        ("defence = 10", "defence = 0", "start at 1"),
        ("[25, 37.5, 37.5, 37.5]", "[25, 37.5]", "Crystal Shield"),
        ("tier = 10", "tier = 13", "assumed tier"),
        ("\"ambush\"", "\"ambsuh\"", "ambsuh"),
    ] {
        let error = TroopPack::parse(&TROOPS_TOML.replace(right, wrong)).unwrap_err();
        assert!(error.to_string().contains(fault), "{error}");
    }
}
