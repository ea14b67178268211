//! One creature: what a player read off its screens, and all that follows from it.

use serde::{Deserialize, Serialize};

use super::{Colour, CreatureStats, HUNDRED, HeroStats, Rules, cut};
use crate::util::names::fold;

/// Only what was typed is kept, so a change to the factors reaches saved creatures too.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Creature {
    pub name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub colour: Option<Colour>,
    /// The power that the game shows for the creature by itself.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub displayed: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub contribution: Option<HeroStats>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stats: Option<CreatureStats>,
    /// Empty if unknown; else one total for both, or the attack and then the spell.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub abilities: Vec<Ability>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Ability {
    Total(u64),
    /// Power, Luck, Bonus and Evolve.
    Terms([AbilityTerm; 4]),
}

/// A value, and its factor in hundredths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AbilityTerm(pub u64, pub u64);

impl Ability {
    pub fn new(values: [u64; 4], factors: [u64; 4]) -> Self {
        Self::Terms(std::array::from_fn(|index| {
            AbilityTerm(values[index], factors[index])
        }))
    }

    fn hundredths(&self) -> u64 {
        match self {
            Self::Total(total) => total * HUNDRED,
            Self::Terms(terms) => terms
                .iter()
                .map(|AbilityTerm(value, factor)| value * factor)
                .sum(),
        }
    }

    /// The studio shows no ability with a fraction: we drop it from each ability by itself.
    pub fn power(&self) -> u64 {
        cut(self.hundredths())
    }
}

/// Each figure is `None` when it does not follow from what was typed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Breakdown {
    pub stats_power: Option<u64>,
    pub abilities_power: Option<u64>,
    pub lineup_power: Option<u64>,
    pub contribution_power: Option<u64>,
    pub displayed_power: Option<u64>,
    /// The sum of the typed parts, where the typed displayed power is something else. The game's figure is trusted.
    pub conflicting_sum: Option<u64>,
    /// The lineup power rests on dropping an ability's fraction.
    pub ability_cut: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CreatureError {
    BelowContribution { displayed: u64, contribution: u64 },
    BelowParts { displayed: u64, parts: u64 },
}

impl Creature {
    pub fn breakdown(&self, rules: &Rules) -> Result<Breakdown, CreatureError> {
        let stats_power = self.stats.map(|stats| rules.creature.power(&stats));
        let abilities_power = self
            .abilities
            .iter()
            .map(Ability::power)
            .reduce(|attack, spell| attack + spell);
        let contribution_power = self.contribution.map(|stats| rules.hero.power(&stats));
        let lineup_power = stats_power
            .zip(abilities_power)
            .map(|(stats, abilities)| stats + abilities);
        let sum = lineup_power
            .zip(contribution_power)
            .map(|(lineup, contribution)| lineup + contribution);
        let has_fraction = self
            .abilities
            .iter()
            .any(|ability| !ability.hundredths().is_multiple_of(HUNDRED));
        let typed = Breakdown {
            stats_power,
            abilities_power,
            lineup_power,
            contribution_power,
            displayed_power: self.displayed.or(sum),
            conflicting_sum: None,
            ability_cut: has_fraction && lineup_power.is_some(),
        };
        let Some(displayed) = self.displayed else {
            return Ok(typed);
        };

        let remainder = |parts: u64| {
            displayed
                .checked_sub(parts)
                .ok_or(CreatureError::BelowParts { displayed, parts })
        };
        let Some(contribution) = contribution_power else {
            let rest = remainder(stats_power.unwrap_or(0) + abilities_power.unwrap_or(0))?;
            return Ok(Breakdown {
                contribution_power: lineup_power.map(|_| rest),
                ..typed
            });
        };
        let lineup = remainder(contribution).map_err(|_| CreatureError::BelowContribution {
            displayed,
            contribution,
        })?;
        let rest = remainder(contribution + stats_power.or(abilities_power).unwrap_or(0))?;
        Ok(Breakdown {
            stats_power: stats_power.or(abilities_power.map(|_| rest)),
            abilities_power: stats_power.map(|_| rest).or(abilities_power),
            lineup_power: Some(lineup),
            conflicting_sum: sum.filter(|&sum| sum != displayed),
            ability_cut: false,
            ..typed
        })
    }

    /// This creature with the newer one's numbers in place of its own.
    ///
    /// The displayed power and the abilities follow from each other, so a new one of them retires both old ones.
    /// If neither is new, the abilities stay as they were and the displayed power moves with the stats.
    #[must_use]
    pub fn updated(self, rules: &Rules, newer: Self) -> Self {
        let stats = self
            .stats
            .zip(newer.stats)
            .map(|(old, new)| [old, new].map(|stats| rules.creature.power(&stats)));
        let contribution = self
            .contribution
            .zip(newer.contribution)
            .map(|(old, new)| [old, new].map(|stats| rules.hero.power(&stats)));
        let moved = |displayed: u64| {
            stats
                .into_iter()
                .chain(contribution)
                .fold(displayed, |power, [old, new]| {
                    (power + new).saturating_sub(old)
                })
        };
        let (displayed, abilities) = if newer.displayed.is_some() || !newer.abilities.is_empty() {
            (newer.displayed, newer.abilities)
        } else {
            (self.displayed.map(moved), self.abilities)
        };
        Self {
            name: self.name,
            colour: newer.colour.or(self.colour),
            displayed,
            contribution: newer.contribution.or(self.contribution),
            stats: newer.stats.or(self.stats),
            abilities,
        }
    }
}

pub fn same_name(one: &str, other: &str) -> bool {
    // A name made of emoji folds to nothing.
    one == other
        || Some(fold(one)).is_some_and(|folded| !folded.is_empty() && folded == fold(other))
}
