//! The best troops that a player can train. It is not the furnace's level.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::util::names;

/// Fire crystal levels begin at this tier.
const CRYSTAL_TIER: u8 = 10;
/// Leaves room for the game to grow, and still refuses a furnace level.
const MAX_TIER: u8 = 12;
const MAX_CRYSTAL: u8 = 12;

/// Ordered by fire crystal level, then by tier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct TroopLevel {
    pub crystal: u8,
    pub tier: u8,
}

impl TroopLevel {
    /// Reads `T9`, `FC5`, `T11 FC8` or `11-8`. A lone number could be either, so it is not read.
    pub fn parse(typed: &str) -> Option<Self> {
        let words = names::words(typed);
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        let number = |word: &str| word.parse::<u8>().ok();
        let (tier, crystal) = match words[..] {
            ["t" | "tier", tier] | [tier, "t"] => (number(tier)?, 0),
            ["fc", crystal] => (CRYSTAL_TIER, number(crystal)?),
            ["t" | "tier", tier, "fc", crystal]
            | ["fc", crystal, "t" | "tier", tier]
            | ["t", tier, crystal]
            | [tier, "fc", crystal]
            | [tier, crystal] => (number(tier)?, number(crystal)?),
            _ => return None,
        };
        let lowest_tier = if crystal > 0 { CRYSTAL_TIER } else { 1 };
        ((lowest_tier..=MAX_TIER).contains(&tier) && crystal <= MAX_CRYSTAL)
            .then_some(Self { crystal, tier })
    }

    /// Whether these troops may join a rally that asks for `least`.
    pub fn meets(self, least: Self) -> bool {
        self.tier >= least.tier && self.crystal >= least.crystal
    }
}

impl fmt::Display for TroopLevel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.tier, self.crystal) {
            (tier, 0) => write!(f, "T{tier}"),
            (CRYSTAL_TIER, crystal) => write!(f, "FC{crystal}"),
            (tier, crystal) => write!(f, "T{tier} FC{crystal}"),
        }
    }
}

impl From<TroopLevel> for String {
    fn from(level: TroopLevel) -> Self {
        level.to_string()
    }
}

impl TryFrom<String> for TroopLevel {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::parse(&text).ok_or("not a troop level")
    }
}
