//! The formula's factors, all in hundredths of power.

use anyhow::ensure;
use serde::Deserialize;

use super::{
    Colour, CreatureStat, CreatureStats, HUNDRED, HeroStat, HeroStats, MAX_CHANCE, MAX_FACTOR,
    MAX_STAT, cut,
};

const SCHEMA: u32 = 1;
const MAX_ATTACKS: usize = 20;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    schema: u32,
    pub source: String,
    pub formula_date: String,
    pub written: String,
    pub creatures: Vec<KnownCreature>,
    pub hero: HeroFactors,
    pub creature: CreatureFactors,
    pub abilities: Vec<AbilityFactors>,
    pub clash: ClashRules,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KnownCreature {
    pub name: String,
    pub colour: Option<Colour>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AbilityFactors {
    pub creature: String,
    pub attack: [u64; 4],
    pub spell: [u64; 4],
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ClashRules {
    pub attacks: usize,
    pub known_teams: usize,
    /// Percentages of the last known team.
    pub later_teams: Vec<u64>,
    /// Percent. A larger lead is no safer to the planner.
    pub enough_lead: u64,
    /// A side's points for beating defences, and for beating all of one defender's. Both are shared out by power.
    pub defence_points: u64,
    pub defender_points: u64,
}

impl Rules {
    /// Bounds every factor, so that no sum can overflow.
    pub fn validate(&self) -> anyhow::Result<()> {
        ensure!(
            self.schema == SCHEMA,
            "schema {} is not {SCHEMA}",
            self.schema
        );
        let CreatureFactors {
            strength,
            growth,
            merge,
            sync,
            big,
            shape,
            crit,
            block,
            growth_base,
            block_base,
            longest_hold,
        } = self.creature;
        let mut factors = (HeroStat::ALL.into_iter().map(|stat| self.hero.factor(stat)))
            .chain([strength, growth, merge, sync, big, shape, crit, block])
            .chain(
                self.abilities
                    .iter()
                    .flat_map(|known| [known.attack, known.spell])
                    .flatten(),
            );
        ensure!(
            factors.all(|factor| factor <= MAX_FACTOR),
            "a factor is above {MAX_FACTOR}"
        );
        ensure!(
            growth_base.max(block_base).max(longest_hold) <= HUNDRED,
            "a hold constant is above {HUNDRED}"
        );
        for AbilityFactors { creature, .. } in &self.abilities {
            ensure!(
                self.creatures.iter().any(|known| known.name == *creature),
                "{creature} has abilities but is not listed"
            );
        }
        ensure!(
            (1..=MAX_ATTACKS).contains(&self.clash.attacks),
            "attacks must be from 1 to {MAX_ATTACKS}"
        );
        ensure!(
            self.clash
                .later_teams
                .iter()
                .all(|&percent| percent <= HUNDRED),
            "a later team is above 100%"
        );
        let ClashRules {
            enough_lead,
            defence_points,
            defender_points,
            ..
        } = self.clash;
        ensure!(enough_lead <= HUNDRED, "enough_lead is above 100%");
        ensure!(
            defence_points.max(defender_points) <= MAX_FACTOR,
            "a clash's points are above {MAX_FACTOR}"
        );
        Ok(())
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HeroFactors {
    hp: u64,
    spell_power: u64,
    mana: u64,
    barrier: u64,
    sun_burst: u64,
    potency: u64,
}

impl HeroFactors {
    pub fn factor(&self, stat: HeroStat) -> u64 {
        match stat {
            HeroStat::Hp => self.hp,
            HeroStat::SpellPower => self.spell_power,
            HeroStat::Mana => self.mana,
            HeroStat::Barrier => self.barrier,
            HeroStat::SunBurst => self.sun_burst,
            HeroStat::Potency => self.potency,
        }
    }

    pub fn power(&self, stats: &HeroStats) -> u64 {
        cut(HeroStat::ALL
            .into_iter()
            .map(|stat| stats[stat] * self.factor(stat))
            .sum())
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CreatureFactors {
    strength: u64,
    growth: u64,
    merge: u64,
    sync: u64,
    big: u64,
    shape: u64,
    crit: u64,
    block: u64,
    growth_base: u64,
    block_base: u64,
    longest_hold: u64,
}

impl CreatureFactors {
    pub fn limit(&self, stat: CreatureStat) -> u64 {
        match stat {
            CreatureStat::Hold => self.longest_hold,
            CreatureStat::Crit | CreatureStat::Block => MAX_CHANCE,
            _ => MAX_STAT,
        }
    }

    pub fn over_limit(&self, stats: &CreatureStats) -> Option<CreatureStat> {
        CreatureStat::ALL
            .into_iter()
            .find(|&stat| stats[stat] > self.limit(stat))
    }

    /// One stat's part of the stats power, in hundredths.
    pub fn term(&self, stats: &CreatureStats, stat: CreatureStat) -> u64 {
        let (strength, hold) = (stats[CreatureStat::Strength], stats[CreatureStat::Hold]);
        let haste = self.longest_hold.saturating_sub(hold);
        let per_point = match stat {
            CreatureStat::Strength => self.strength,
            CreatureStat::Hold => 0,
            CreatureStat::Growth => self.growth * (self.growth_base + hold),
            CreatureStat::Merge => self.merge,
            CreatureStat::Sync => self.sync * haste,
            CreatureStat::Big => self.big,
            CreatureStat::Shape => self.shape,
            CreatureStat::Crit => self.crit * haste * strength,
            CreatureStat::Block => self.block * (self.block_base + hold) * strength,
        };
        per_point * stats[stat]
    }

    pub fn hundredths(&self, stats: &CreatureStats) -> u64 {
        CreatureStat::with_terms()
            .map(|stat| self.term(stats, stat))
            .sum()
    }

    /// The fraction is dropped once, from the sum of the terms.
    pub fn power(&self, stats: &CreatureStats) -> u64 {
        cut(self.hundredths(stats))
    }
}
