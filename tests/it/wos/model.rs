//! The published figures, computed from the pack.

use itertools::Itertools;
use proptest::prelude::*;
use theorycrab::internals::games::wos::engine::*;

use super::{PACK, formation, hero};
use crate::harness::seeded;

const JMA: [&str; 3] = ["jeronimo", "mia", "alonso"];
const PROFILES: [Profile; 2] = [Profile::Classic, Profile::Tested];

#[track_caller]
fn shows(value: f64, figure: f64) {
    assert_eq!((settled(value * 1e3)).round() / 1e3, figure, "{value}");
}

fn bench(formation: &Formation<'static>, model: impl Into<Model>) -> JoinerChoice<'static> {
    JoinerChoice::new(
        &PACK,
        formation,
        model.into(),
        formation.generation(),
        false,
    )
}

fn ids<'a>(four: &Four<'a>) -> Vec<&'a str> {
    four.heroes.iter().map(|hero| hero.id.as_str()).collect()
}

fn worth(bench: &JoinerChoice, id: &str) -> f64 {
    bench
        .ranking()
        .iter()
        .find(|ranked| ranked.hero.id == id)
        .unwrap()
        .multiplier
}

fn rows(formation: &Formation, generation: Option<u8>) -> Vec<u16> {
    SheetMatch::find(&PACK.sheet, formation, generation)
        .rows
        .iter()
        .map(|row| row.row)
        .collect()
}

fn with_widgets(mut formation: Formation, mode: Mode, levels: [u8; 3]) -> Widgets {
    formation.mode = mode;
    formation
        .leaders
        .iter_mut()
        .zip(levels)
        .for_each(|(leader, level)| leader.widget = level);
    Widgets::of(&formation)
}

#[test]
fn jessie_is_worth_less_as_the_leaders_fill_her_slot() {
    let published = [
        (JMA, 1.90, 1.132),
        (["jeronimo", "reina", "greg"], 1.48, 1.169),
        (["logan", "philly", "zinman"], 1.00, 1.250),
    ];
    for (leaders, slot, jessie) in published {
        let formation = formation(&leaders, [50, 20, 30]);
        shows(
            Audit::of(&formation, Model::default())
                .tally
                .slot(Slot::Damage),
            slot,
        );
        shows(
            worth(&bench(&formation, Profile::Classic), "jessie"),
            jessie,
        );
        shows(
            worth(&bench(&formation, Profile::Classic), "jasser"),
            jessie,
        );
    }
}

#[test]
fn procs_refile_extra_hits() {
    let with = |procs| Model {
        procs: Some(procs),
        ..Model::default()
    };
    shows(
        worth(
            &bench(&formation(&JMA, [50, 20, 30]), with(Procs::None)),
            "jessie",
        ),
        1.179,
    );
    let philly = formation(&["logan", "philly", "zinman"], [50, 20, 30]);
    shows(with(Procs::All).tally(&philly).slot(Slot::Damage), 1.25);
}

#[test]
fn widgets_add_on_one_stat_and_multiply_across_stats() {
    let rally = with_widgets(formation(&JMA, [48, 4, 48]), Mode::Rally, [10, 10, 8]);
    shows(rally.factor(Stat::Attack), 1.3);
    shows(rally.factor(Stat::Lethality), 1.125);
    shows(rally.total(), 1.463);
    assert_eq!(rally.doubled().collect_vec(), [Stat::Attack]);

    let wall = formation(&["logan", "philly", "lynn"], [60, 40, 0]);
    let garrison = with_widgets(wall.clone(), Mode::Defender, [10; 3]);
    for stat in [Stat::Defence, Stat::Health, Stat::Lethality] {
        shows(garrison.factor(stat), 1.15);
    }
    shows(garrison.total(), 1.521);
    assert_eq!(with_widgets(wall, Mode::Rally, [10; 3]).total(), 1.0);
    let percent = (0..=10)
        .map(|level| settled(widget_bonus(level) * 100.0))
        .collect_vec();
    assert_eq!(
        percent,
        [0.0, 0.0, 5.0, 5.0, 7.5, 7.5, 10.0, 10.0, 12.5, 12.5, 15.0]
    );
}

#[test]
fn a_garrison_without_marksmen_wastes_lynns_third_skill() {
    let wall = formation(&["logan", "philly", "lynn"], [60, 40, 0]);
    let four = bench(&wall, Profile::Classic).sheet_only_four();
    assert_eq!(ids(&four), ["mia", "reina", "seoyoon", "patrick"]);
    shows(four.total, 2.264);
    let audit = Audit::of(&wall, Model::default());
    let locked = audit
        .class_locked()
        .map(|part| (part.hero.id.as_str(), part.skill, part.verdict));
    assert_eq!(locked.collect_vec(), [("lynn", 3, Some(Fit::Dead))]);
}

#[test]
fn a_class_lock_is_dead_below_5_percent_and_weak_below_20() {
    let fit = |marksmen: f64| {
        Fit::of(
            Class::Marksman.into(),
            Ratio::new(&[100.0 - marksmen, 0.0, marksmen]).unwrap(),
        )
    };
    assert_eq!(
        [4.9, 5.0, 19.9, 20.0].map(fit),
        [Fit::Dead, Fit::Weak, Fit::Weak, Fit::Fine]
    );
}

#[test]
fn the_classic_rally() {
    let formation = formation(&JMA, [48, 4, 48]);
    let bench = bench(&formation, Profile::Classic);
    let top = [
        ("patrick", 1.250),
        ("philly", 1.232),
        ("flint", 1.217),
        ("zinman", 1.210),
    ];
    for (ranked, (id, figure)) in bench.ranking().iter().zip(top) {
        assert_eq!(ranked.hero.id, id);
        shows(ranked.multiplier, figure);
    }
    assert_eq!(
        ids(&bench.sheet_only_four()),
        ["patrick", "philly", "lingxue", "lumak"]
    );
    shows(bench.sheet_only_four().total, 2.184);
    assert_eq!(rows(&formation, None), [11]);
    assert!(rows(&formation, Some(3)).is_empty());
}

#[test]
fn the_tested_rally() {
    let formation = formation(&["gatot", "sonya", "bradley"], [60, 40, 0]);
    let bench = bench(&formation, Profile::Tested);
    for (ranked, (id, figure)) in bench
        .ranking()
        .iter()
        .zip([("renee", 1.690), ("mia", 1.375)])
    {
        assert_eq!(ranked.hero.id, id);
        shows(ranked.multiplier, figure);
    }
    assert_eq!(
        ids(&bench.sheet_only_four()),
        ["renee", "mia", "jessie", "patrick"]
    );
    shows(bench.sheet_only_four().total, 3.630);
    assert_eq!(rows(&formation, None), [33, 30]);
}

fn score(profile: Profile, joiners: &[(&str, u8)]) -> f64 {
    let mut tally = Tally::new(Ratio::default());
    for &(id, level) in joiners {
        tally.add(&Candidate::new(hero(id), level, profile.into(), Ratio::default()).bonuses);
    }
    settled(tally.score())
}

#[test]
fn one_slot_adds_and_two_multiply() {
    let (jessie, seoyoon) = (("jessie", 5), ("seoyoon", 5));
    assert_eq!(score(Profile::Classic, &[jessie; 4]), 2.0);
    assert_eq!(
        score(Profile::Classic, &[jessie, jessie, seoyoon, seoyoon]),
        2.25
    );
    assert_eq!(
        score(Profile::Classic, &[jessie, jessie, jessie, seoyoon]),
        2.1875
    );
}

#[test]
fn a_lower_level_follows_the_skills_own_table() {
    assert_eq!(score(Profile::Classic, &[("jessie", 2)]), 1.10);
    // Reina starts at 10%, not at a fifth of 30%.
    assert_eq!(score(Profile::Classic, &[("reina", 1)]), 1.08);
}

#[test]
fn only_the_best_roll_that_lands_counts() {
    assert_eq!(score(Profile::Tested, &[("mia", 5)]), 1.4375);
    assert_eq!(
        score(Profile::Tested, &[("mia", 5), ("flora", 5)]),
        settled(1.0 + 0.5 * 63.0 / 64.0)
    );
    let mixed = settled(1.0 + 0.875 * 0.5 + 0.125 * 0.875 * 0.2);
    assert_eq!(score(Profile::Tested, &[("mia", 2), ("mia", 5)]), mixed);
    assert_eq!(score(Profile::Tested, &[("mia", 5), ("mia", 2)]), mixed);
}

#[test]
fn counters_read_from_both_sides() {
    let verdict = |own: [f64; 3], enemy: [f64; 3], mode| {
        matchup(
            &PACK.counters,
            Ratio::new(&own).unwrap(),
            Ratio::new(&enemy).unwrap(),
            mode,
        )
        .verdict
    };
    let wall = [60.0, 40.0, 0.0];
    assert_eq!(
        verdict([48.0, 4.0, 48.0], wall, Mode::Rally),
        Verdict::Banned
    );
    assert_eq!(
        verdict([40.0, 20.0, 40.0], wall, Mode::Rally),
        Verdict::Counter
    );
    assert_eq!(
        verdict([50.0, 20.0, 30.0], wall, Mode::Rally),
        Verdict::Silent
    );
    assert_eq!(
        verdict(wall, [10.0, 10.0, 80.0], Mode::Rally),
        Verdict::NoRow
    );
    assert_eq!(
        verdict(wall, [48.0, 4.0, 48.0], Mode::Defender),
        Verdict::Favourable
    );
    assert_eq!(
        verdict(wall, [40.0, 20.0, 40.0], Mode::Defender),
        Verdict::Threat
    );
}

/// The joiner cells of the sheet's first rows that the model's four can fill one to one.
fn agreement(rows: usize, profile: Profile, sheet_only: bool, repeats: bool) -> usize {
    let filled = |row: &SheetRow| {
        let mut formation = formation(&row.leaders.each_ref().map(|cell| cell[0].as_str()), [1; 3]);
        formation.ratio = row.ratios[0];
        let bench = JoinerChoice::new(&PACK, &formation, profile.into(), row.generation, repeats);
        let four = if sheet_only {
            bench.sheet_only_four()
        } else {
            bench.four()
        };
        let fits = |order: Vec<&&Hero>| {
            row.joiners
                .iter()
                .zip(order)
                .filter(|(cell, hero)| cell_admits(cell, hero))
                .count()
        };
        four.heroes
            .iter()
            .permutations(SEATS)
            .map(fits)
            .max()
            .unwrap()
    };
    PACK.sheet[..rows].iter().map(filled).sum()
}

#[test]
fn agreement_with_the_sheet_is_as_documented() {
    let both = |rows, sheet_only, repeats| {
        PROFILES.map(|profile| agreement(rows, profile, sheet_only, repeats))
    };
    let found = [
        both(55, true, false),
        both(55, false, false),
        both(60, true, false),
        both(60, true, true),
    ];
    assert_eq!(found, [[127, 155], [97, 137], [141, 166], [107, 150]]);
}

fn any_leaders() -> impl Strategy<Value = Vec<&'static str>> {
    let of = |class| {
        PACK.heroes
            .iter()
            .filter(|hero| hero.class == class)
            .map(|hero| hero.id.as_str())
            .collect_vec()
    };
    Class::ALL
        .map(|class| prop::sample::select(of(class)))
        .to_vec()
}

fn answer(formation: &Formation<'static>, profile: Profile) -> Vec<(String, f64)> {
    let bench = JoinerChoice::new(&PACK, formation, profile.into(), u8::MAX, false);
    let all = [
        bench.ranking(),
        bench.four().picks,
        bench.sheet_only_four().picks,
    ]
    .concat();
    all.iter()
        .map(|ranked| (ranked.hero.id.clone(), settled(ranked.multiplier)))
        .collect()
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn leader_order_changes_nothing(leaders in any_leaders().prop_shuffle(), ratio in [0..60u32, 0..60u32, 1..60u32]) {
        let reversed = leaders.iter().rev().copied().collect_vec();
        for profile in PROFILES {
            prop_assert_eq!(answer(&formation(&leaders, ratio), profile), answer(&formation(&reversed, ratio), profile));
        }
    }

    #[test]
    fn scaling_a_ratio_changes_nothing(leaders in any_leaders(), ratio in [0..20u32, 0..20u32, 1..20u32], scale in 2..100_000u32) {
        let (small, large) = (formation(&leaders, ratio), formation(&leaders, ratio.map(|n| n * scale)));
        prop_assert_eq!(rows(&small, None), rows(&large, None));
        for profile in PROFILES {
            prop_assert_eq!(answer(&small, profile), answer(&large, profile));
        }
    }

    #[test]
    fn a_multiplier_is_the_score_with_over_the_score_without(leaders in any_leaders(), ratio in [0..60u32, 0..60u32, 1..60u32]) {
        let formation = formation(&leaders, ratio);
        for (hero, profile) in PACK.heroes.iter().cartesian_product(PROFILES) {
            let bonuses = Candidate::new(hero, 4, profile.into(), formation.ratio).bonuses;
            let without = Model::from(profile).tally(&formation);
            let mut with = without.clone();
            with.add(&bonuses);
            prop_assert!((without.multiplier(&bonuses) - with.score() / without.score()).abs() < 1e-12);
        }
    }
}
