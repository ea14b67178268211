//! Percentage buffs on Embla's stats.

use serde::{Deserialize, Serialize};

use super::{HUNDRED, HeroStat, HeroStats, Stat};

/// 100%, in hundredths of a percent.
pub(super) const WHOLE: u64 = HUNDRED * HUNDRED;
pub(super) const HALF: u64 = WHOLE / 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Buff {
    /// A buff on crit or block adds nothing here: a creature's screen already includes it.
    pub stat: Stat,
    /// Hundredths of a percent: 9% is 900.
    pub rate: u64,
}

/// All the buffs in force. The studio does not say how several on one stat combine: we add them, and round once.
#[derive(Clone, Copy, Debug, Default)]
pub struct Buffs {
    rates: HeroStats,
    counts: HeroStats,
}

impl Buffs {
    pub fn new<'a>(buffs: impl IntoIterator<Item = &'a Buff>) -> Self {
        Self::default().with(buffs)
    }

    #[must_use]
    pub fn with<'a>(mut self, buffs: impl IntoIterator<Item = &'a Buff>) -> Self {
        for buff in buffs.into_iter().filter(|buff| buff.rate > 0) {
            if let Stat::Hero(stat) = buff.stat {
                self.rates.0[stat as usize] += buff.rate;
                self.counts.0[stat as usize] += 1;
            }
        }
        self
    }

    pub fn rate(&self, stat: HeroStat) -> u64 {
        self.rates[stat]
    }

    /// The points that the buffs add, each to the nearest whole number.
    pub fn bonus(&self, total: &HeroStats) -> HeroStats {
        HeroStats::from_fn(|stat| (total[stat] * self.rates[stat] + HALF) / WHOLE)
    }

    pub fn apply(&self, total: &HeroStats) -> HeroStats {
        *total + self.bonus(total)
    }

    /// The stats whose bonus is exactly a half. The studio does not say which way that goes: we round up.
    pub fn halves(&self, total: &HeroStats) -> Vec<HeroStat> {
        HeroStat::ALL
            .into_iter()
            .filter(|&stat| total[stat] * self.rates[stat] % WHOLE == HALF)
            .collect()
    }

    pub fn stacked(&self) -> Vec<HeroStat> {
        HeroStat::ALL
            .into_iter()
            .filter(|&stat| self.counts[stat] > 1)
            .collect()
    }
}
