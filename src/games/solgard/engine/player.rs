//! All that one member has saved.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Buff, Buffs, Colour, Creature, Embla, Fighter, Rules, Team, strongest};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Player {
    pub embla: Embla,
    /// From the Hero Arena and items. The guild's come on top.
    pub buffs: Vec<Buff>,
    pub creatures: Vec<Creature>,
    /// The names of the creatures in the saved team.
    pub lineup: BTreeMap<Colour, String>,
    /// Team powers as the game shows them, typed or imported, strongest first.
    pub team_powers: Vec<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Basis {
    Computed,
    AtLeast,
    Typed,
    Estimated,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TeamPower {
    pub power: u64,
    pub basis: Basis,
}

impl Player {
    /// The creatures that can be fielded.
    pub fn fighters(&self, rules: &Rules) -> Vec<Fighter> {
        self.creatures
            .iter()
            .filter_map(|creature| fighter(rules, creature))
            .collect()
    }

    pub fn is_fielded(&self, creature: &Creature) -> bool {
        creature.colour.and_then(|colour| self.lineup.get(&colour)) == Some(&creature.name)
    }

    /// The creatures of the saved team, in the order of the colours.
    pub fn fielded(&self, rules: &Rules) -> Vec<Fighter> {
        let fielded = self
            .creatures
            .iter()
            .filter(|creature| self.is_fielded(creature));
        let mut lineup: Vec<_> = fielded
            .filter_map(|creature| fighter(rules, creature))
            .collect();
        lineup.sort_by_key(|fighter| fighter.creature.colour);
        lineup
    }

    /// Adds the creature, or replaces the one of that name.
    pub fn keep(&mut self, rules: &Rules, creature: Creature) {
        match self
            .creatures
            .iter_mut()
            .find(|kept| kept.name == creature.name)
        {
            Some(kept) => *kept = creature,
            None => self.creatures.push(creature),
        }
        self.mend_lineup(rules);
    }

    /// Makes these saved creatures the team.
    pub fn field(&mut self, lineup: &[Fighter]) {
        let slot =
            |fighter: &Fighter| Some((fighter.creature.colour?, fighter.creature.name.clone()));
        self.lineup = lineup.iter().filter_map(slot).collect();
    }

    pub fn release(&mut self, rules: &Rules, name: &str) {
        self.creatures.retain(|creature| creature.name != name);
        self.mend_lineup(rules);
    }

    /// Empties the slots whose creature is gone, then gives each empty slot the strongest creature of its colour.
    fn mend_lineup(&mut self, rules: &Rules) {
        let mut fighters = self.fighters(rules);
        fighters.sort_by_key(|fighter| {
            (
                !self.is_fielded(&fighter.creature),
                Reverse(fighter.breakdown.displayed_power),
            )
        });
        self.lineup.clear();
        for Fighter { creature, .. } in fighters {
            if let Some(colour) = creature.colour {
                self.lineup.entry(colour).or_insert(creature.name);
            }
        }
    }

    pub fn buffs_with(&self, guild: &[Buff]) -> Buffs {
        Buffs::new(guild).with(&self.buffs)
    }

    /// Up to `most` teams, strongest first.
    ///
    /// Typed powers are used if there are any, and the saved team replaces the first once it is stronger.
    /// Otherwise the saved team is followed by the strongest lineups of the creatures not used yet.
    pub fn teams(&self, rules: &Rules, guild: &[Buff], most: usize) -> Vec<TeamPower> {
        let buffs = self.buffs_with(guild);
        let score = |lineup: &[Fighter]| {
            let team = Team::score(rules, self.embla, &buffs, lineup)
                .ok()
                .filter(|team| team.power > 0)?;
            Some(TeamPower {
                power: team.power,
                basis: if team.exact {
                    Basis::Computed
                } else {
                    Basis::AtLeast
                },
            })
        };
        let saved = score(&self.fielded(rules));
        let typed = self.team_powers.iter().map(|&power| TeamPower {
            power,
            basis: Basis::Typed,
        });
        let mut teams: Vec<_> = typed.take(most).collect();
        if let Some(first) = teams.first_mut() {
            *first = saved
                .filter(|saved| saved.power > first.power)
                .unwrap_or(*first);
            return teams;
        }

        teams.extend(saved);
        let mut bench = if teams.len() < most {
            self.fighters(rules)
        } else {
            Vec::new()
        };
        bench.retain(|fighter| {
            fighter.creature.colour.is_some() && !self.is_fielded(&fighter.creature)
        });
        for _ in teams.len()..most {
            let picked = strongest(rules, self.embla, &buffs, &bench);
            let lineup: Vec<_> = picked
                .into_iter()
                .map(|index| bench[index].clone())
                .collect();
            if lineup.is_empty() {
                break;
            }
            bench.retain(|fighter| !lineup.contains(fighter));
            teams.extend(score(&lineup));
        }
        teams.sort_by_key(|team| Reverse(team.power));
        teams
    }
}

/// The rank of each power, given strongest first. Equal powers share one.
pub fn ranks(powers: &[u64]) -> Vec<usize> {
    let rank = |power: &u64| 1 + powers.partition_point(|other| other > power);
    powers.iter().map(rank).collect()
}

fn fighter(rules: &Rules, creature: &Creature) -> Option<Fighter> {
    Fighter::new(creature.clone(), creature.breakdown(rules).ok()?)
}
