//! The figures behind a creature's power and a team's, by name.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde::Serialize;

use super::{
    Ability, Breakdown, Buff, Colour, Creature, CreatureStat, HeroStat, HeroStats, Rules, Setup,
    Stat, Team, from_hundredths,
};

type ByStat<T> = BTreeMap<&'static str, T>;

#[derive(Serialize)]
pub struct CreatureReport<'a> {
    name: &'a str,
    colour: Option<Colour>,
    stats: Option<ByStat<u64>>,
    terms: Option<ByStat<f64>>,
    contribution: Option<ByStat<u64>>,
    stats_power: Option<u64>,
    attack_power: Option<u64>,
    spell_power: Option<u64>,
    abilities_power: Option<u64>,
    lineup_power: Option<u64>,
    contribution_power: Option<u64>,
    displayed_power: Option<u64>,
}

impl<'a> CreatureReport<'a> {
    pub fn new(rules: &Rules, creature: &'a Creature, parts: &Breakdown) -> Self {
        let abilities = creature.abilities.iter().map(Ability::power);
        let (attack_power, spell_power) = abilities.collect_tuple::<(_, _)>().unzip();
        Self {
            name: &creature.name,
            colour: creature.colour,
            stats: (creature.stats).map(|stats| {
                CreatureStat::ALL
                    .map(|stat| (stat.id(), stats[stat]))
                    .into()
            }),
            terms: creature.stats.map(|stats| {
                let term = |stat: CreatureStat| {
                    (
                        stat.id(),
                        from_hundredths(rules.creature.term(&stats, stat)),
                    )
                };
                CreatureStat::with_terms().map(term).collect()
            }),
            contribution: creature.contribution.map(by_stat),
            stats_power: parts.stats_power,
            attack_power,
            spell_power,
            abilities_power: parts.abilities_power,
            lineup_power: parts.lineup_power,
            contribution_power: parts.contribution_power,
            displayed_power: parts.displayed_power,
        }
    }
}

#[derive(Serialize)]
pub struct BuffReport {
    stat: Stat,
    percent: f64,
}

impl BuffReport {
    pub fn list(buffs: &[Buff]) -> Vec<Self> {
        let report = |buff: &Buff| Self {
            stat: buff.stat,
            percent: from_hundredths(buff.rate),
        };
        buffs.iter().map(report).collect()
    }
}

#[derive(Serialize)]
pub struct TeamReport<'a> {
    team_power: Option<u64>,
    hero_power: Option<u64>,
    at_least: u64,
    exact: bool,
    embla_alone: Option<u64>,
    screens_sum: Option<u64>,
    stats: Option<BTreeMap<&'static str, ByStat<u64>>>,
    buffs: Option<Vec<BuffReport>>,
    creatures: Vec<CreatureReport<'a>>,
    /// The cases met that the studio has not published.
    conventions: Vec<&'static str>,
    formula_date: &'a str,
}

impl<'a> TeamReport<'a> {
    pub fn new(rules: &'a Rules, setup: &'a Setup, team: &Team) -> Self {
        let buffs = setup.buffs();
        let conventions = [
            (
                "half_rounded_up",
                team.sheet
                    .is_some_and(|sheet| !buffs.halves(&sheet.total).is_empty()),
            ),
            (
                "buffs_added",
                team.sheet.is_some() && !buffs.stacked().is_empty(),
            ),
            (
                "ability_fraction_dropped",
                setup
                    .lineup
                    .iter()
                    .any(|fighter| fighter.breakdown.ability_cut),
            ),
        ];
        Self {
            team_power: team.exact.then_some(team.power),
            hero_power: team.exact.then_some(team.hero_power),
            at_least: team.power,
            exact: team.exact,
            embla_alone: team.embla_alone,
            screens_sum: team.screens_sum,
            stats: team.sheet.map(|sheet| {
                let steps = [
                    ("own", sheet.own),
                    ("total", sheet.total),
                    ("buffed", sheet.buffed),
                ];
                steps.map(|(step, stats)| (step, by_stat(stats))).into()
            }),
            buffs: team.sheet.map(|_| BuffReport::list(&setup.all_buffs())),
            creatures: (setup.lineup.iter())
                .map(|fighter| CreatureReport::new(rules, &fighter.creature, &fighter.breakdown))
                .collect(),
            conventions: (conventions.into_iter())
                .filter_map(|(name, met)| met.then_some(name))
                .collect(),
            formula_date: &rules.formula_date,
        }
    }
}

fn by_stat(stats: HeroStats) -> ByStat<u64> {
    HeroStat::ALL.map(|stat| (stat.id(), stats[stat])).into()
}
