//! The stats of Embla and of creatures, in the order of the game's screens.

use std::ops::{Add, Index, IndexMut};

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Colour {
    Red,
    Yellow,
    Green,
    Purple,
}

impl Colour {
    pub const ALL: [Self; 4] = [Self::Red, Self::Yellow, Self::Green, Self::Purple];

    pub fn id(self) -> &'static str {
        ["red", "yellow", "green", "purple"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum HeroStat {
    Hp,
    SpellPower,
    Mana,
    Barrier,
    SunBurst,
    Potency,
}

impl HeroStat {
    pub const ALL: [Self; 6] = [
        Self::Hp,
        Self::SpellPower,
        Self::Mana,
        Self::Barrier,
        Self::SunBurst,
        Self::Potency,
    ];

    pub fn id(self) -> &'static str {
        [
            "hp",
            "spell_power",
            "mana",
            "barrier",
            "sun_burst",
            "potency",
        ][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CreatureStat {
    Strength,
    Hold,
    Growth,
    Merge,
    Sync,
    Big,
    Shape,
    Crit,
    Block,
}

impl CreatureStat {
    pub const ALL: [Self; 9] = [
        Self::Strength,
        Self::Hold,
        Self::Growth,
        Self::Merge,
        Self::Sync,
        Self::Big,
        Self::Shape,
        Self::Crit,
        Self::Block,
    ];

    /// Hold only weighs other stats, and has no term of its own.
    pub fn with_terms() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(|&stat| stat != Self::Hold)
    }

    pub fn id(self) -> &'static str {
        [
            "strength", "hold", "growth", "merge", "sync", "big", "shape", "crit", "block",
        ][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Stat {
    Hero(HeroStat),
    Creature(CreatureStat),
}

impl Stat {
    pub fn all() -> impl Iterator<Item = Self> {
        HeroStat::ALL
            .into_iter()
            .map(Self::Hero)
            .chain(CreatureStat::ALL.map(Self::Creature))
    }

    /// Crit and block: percentages, which the guild can buff.
    pub fn is_chance(self) -> bool {
        matches!(
            self,
            Self::Creature(CreatureStat::Crit | CreatureStat::Block)
        )
    }

    pub fn id(self) -> &'static str {
        match self {
            Self::Hero(stat) => stat.id(),
            Self::Creature(stat) => stat.id(),
        }
    }
}

/// Embla's six stats, or what a creature adds to them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct HeroStats(pub [u64; 6]);

impl HeroStats {
    pub fn from_fn(value: impl FnMut(HeroStat) -> u64) -> Self {
        Self(HeroStat::ALL.map(value))
    }
}

impl Add for HeroStats {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::from_fn(|stat| self[stat] + other[stat])
    }
}

impl Index<HeroStat> for HeroStats {
    type Output = u64;

    fn index(&self, stat: HeroStat) -> &u64 {
        &self.0[stat as usize]
    }
}

/// A creature's final stats: gems, idols and the guild's crit and block buffs are in them. Chances are percentages.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct CreatureStats(pub [u64; 9]);

impl Index<CreatureStat> for CreatureStats {
    type Output = u64;

    fn index(&self, stat: CreatureStat) -> &u64 {
        &self.0[stat as usize]
    }
}

impl IndexMut<CreatureStat> for CreatureStats {
    fn index_mut(&mut self, stat: CreatureStat) -> &mut u64 {
        &mut self.0[stat as usize]
    }
}
