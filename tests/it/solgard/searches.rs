//! The searches against brute force.

use itertools::Itertools;
use proptest::collection::vec;
use proptest::prelude::*;
use theorycrab::internals::games::solgard::engine::{
    Ability, Buff, Buffs, Change, Colour, Creature, CreatureStat, CreatureStats, Embla, Fighter,
    HeroStat, HeroStats, Rules, Stat, Team, closest, estimate_later_teams, gain, strongest,
};

use super::{fighter, rules};
use crate::harness::seeded;

fn hero_stats(below: u64) -> impl Strategy<Value = HeroStats> {
    proptest::array::uniform6(0..below).prop_map(HeroStats)
}

fn buffs() -> impl Strategy<Value = Buffs> {
    let buff = (0..6_usize, 0..4000_u64).prop_map(|(stat, rate)| Buff {
        stat: Stat::Hero(HeroStat::ALL[stat]),
        rate,
    });
    vec(buff, 0..6).prop_map(|buffs| Buffs::new(&buffs))
}

/// Creatures so close in power that rounding decides between them.
fn creature() -> impl Strategy<Value = Creature> {
    (
        0..4_usize,
        2000..2012_u64,
        proptest::option::weighted(0.9, hero_stats(6)),
    )
        .prop_map(|(colour, displayed, contribution)| Creature {
            colour: Some(Colour::ALL[colour]),
            displayed: Some(displayed),
            contribution,
            ..Creature::default()
        })
}

fn power(rules: &Rules, embla: Embla, buffs: &Buffs, lineup: &[Fighter]) -> u64 {
    Team::score(rules, embla, buffs, lineup).unwrap().power
}

/// The number of uphill attacks, then the sum of the gaps.
fn cost(pairs: impl Iterator<Item = (u64, u64)>) -> (usize, u64) {
    pairs.fold((0, 0), |(uphill, gaps), (team, defence)| {
        (
            uphill + usize::from(team < defence),
            gaps + team.abs_diff(defence),
        )
    })
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_strongest_lineup_equals_brute_force(
        embla in prop_oneof![9 => hero_stats(90).prop_map(Embla::Stats), 1 => Just(Embla::Power(1069))],
        buffs in buffs(),
        creatures in vec(creature(), 0..15),
    ) {
        let rules = rules();
        let fighters = creatures.into_iter().map(|creature| fighter(&rules, creature)).collect_vec();
        let slots = Colour::ALL.map(|colour| {
            fighters.iter().filter(|fighter| fighter.creature.colour == Some(colour)).cloned().map(Some).chain([None]).collect_vec()
        });
        let lineups = slots.into_iter().multi_cartesian_product().map(|slots| slots.into_iter().flatten().collect_vec());
        let most = lineups.map(|lineup| power(&rules, embla, &buffs, &lineup)).max();

        let found = strongest(&rules, embla, &buffs, &fighters).into_iter().map(|index| fighters[index].clone()).collect_vec();
        prop_assert!(found.iter().map(|fighter| fighter.creature.colour).all_unique());
        prop_assert_eq!(Some(power(&rules, embla, &buffs, &found)), most);
    }

    #[test]
    fn the_clash_plan_equals_brute_force(teams in vec(0..40_u64, 0..7), defences in vec(0..40_u64, 0..7)) {
        let pairs = teams.len().min(defences.len());
        let cheapest = teams.iter().copied().combinations(pairs)
            .cartesian_product(defences.iter().copied().permutations(pairs).collect_vec())
            .map(|(teams, defences)| cost(teams.into_iter().zip(defences)))
            .min();

        let plan = closest(&teams, &defences);
        prop_assert_eq!(plan.len(), pairs);
        prop_assert!(plan.iter().map(|attack| attack.team).all_unique() && plan.iter().map(|attack| attack.defence).all_unique());
        prop_assert_eq!(Some(cost(plan.iter().map(|attack| (teams[attack.team], defences[attack.defence])))), cheapest);
    }

    #[test]
    fn at_least_is_never_above_the_true_power(own in hero_stats(90), buffs in buffs(), creatures in vec(creature(), 0..5)) {
        let rules = rules();
        let lineup = creatures.into_iter().map(|creature| fighter(&rules, creature)).collect_vec();
        let team = Team::score(&rules, Embla::Stats(own), &buffs, &lineup).unwrap();
        let bound = power(&rules, Embla::Power(team.embla_alone.unwrap()), &buffs, &lineup);
        prop_assert!(bound <= team.power);
    }

    #[test]
    fn a_gain_is_the_difference_of_two_teams(own in hero_stats(90), buffs in buffs(), hp in 0..30_u64, strength in 0..30_u64) {
        let rules = rules();
        let stats = |strength: u64| CreatureStats([25 + strength, 1, 15, 21, 15, 13, 16, 29, 17]);
        let team = |hp: u64, strength| {
            let abilities = vec![Ability::Total(697)];
            let contribution = Some(HeroStats([28 + hp, 17, 0, 4, 1, 17]));
            let creature = Creature { stats: Some(stats(strength)), contribution, abilities, ..Creature::default() };
            Team::score(&rules, Embla::Stats(own), &buffs, &[fighter(&rules, creature)]).unwrap()
        };
        let points = vec![(Stat::Hero(HeroStat::Hp), hp.cast_signed()), (Stat::Creature(CreatureStat::Strength), strength.cast_signed())];
        let idol = Change { points, ..Change::default() };
        let gain = gain(&rules, &team(0, 0).sheet.unwrap().total, &buffs, Some(&stats(0)), &[], &idol).unwrap();
        prop_assert_eq!(gain.power().cast_unsigned(), team(hp, strength).power - team(0, 0).power);
    }
}

#[test]
fn the_highest_displayed_power_is_not_always_best() {
    let rules = rules();
    let red = |displayed, hp| {
        let contribution = Some(HeroStats([hp, 0, 0, 0, 0, 0]));
        fighter(
            &rules,
            Creature {
                colour: Some(Colour::Red),
                displayed: Some(displayed),
                contribution,
                ..Creature::default()
            },
        )
    };
    let buffs = Buffs::new(&[Buff {
        stat: Stat::Hero(HeroStat::Hp),
        rate: 900,
    }]);
    // 9% of 49 rounds to 4, and of 50 to 5.
    let embla = Embla::Stats(HeroStats([40, 0, 0, 0, 0, 0]));
    assert_eq!(
        strongest(&rules, embla, &buffs, &[red(2005, 9), red(2000, 10)]),
        [1]
    );
}

#[test]
fn winning_comes_before_a_small_gap() {
    let plan = closest(&[39_900, 45_000], &[40_000]);
    assert_eq!((plan[0].team, plan[0].gap), (1, 5000));
}

#[test]
fn later_teams_are_estimated_from_the_third() {
    let clash = rules().clash;
    assert_eq!(
        estimate_later_teams(&clash, &[50_000, 45_000, 40_000]),
        [37_600, 35_600, 33_200, 31_200]
    );
    assert_eq!(
        estimate_later_teams(&clash, &[50_000, 45_000, 40_000, 39_000, 32_000]),
        [32_000, 31_200]
    );
    assert!(estimate_later_teams(&clash, &[50_000, 45_000]).is_empty());
}
