//! What an upgrade would add.

use std::cmp::Reverse;

use super::buffs::WHOLE;
use super::{
    Buff, Buffs, CreatureStat, CreatureStats, HeroStat, HeroStats, MAX_CHANCE, MAX_STAT, Rules,
    Stat,
};

/// An idol is points on several stats. A point on a hero stat is worth the same from Embla or from a creature.
#[derive(Clone, Debug, Default)]
pub struct Change {
    pub points: Vec<(Stat, i64)>,
    pub buffs: Vec<Buff>,
    /// Points of crit or block for every creature, as from a guild buff.
    pub chances: Vec<(CreatureStat, i64)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChangeError {
    /// A creature stat changes, but the creature's nine stats are unknown.
    StatsNeeded,
    OutOfRange {
        stat: Stat,
        limit: u64,
    },
}

#[derive(Clone, Copy, Debug)]
pub struct Gain {
    pub hero: i64,
    pub creature: i64,
    /// What the rest of the lineup gains from [`Change::chances`].
    pub others: i64,
    /// Embla's stats before buffs, and the buffs, after the change.
    pub total: HeroStats,
    pub buffs: Buffs,
}

impl Gain {
    pub fn power(&self) -> i64 {
        self.hero + self.creature + self.others
    }
}

/// `total` is Embla's stats with the lineup's contributions. Abilities do not move, so their factors are not needed.
pub fn gain(
    rules: &Rules,
    total: &HeroStats,
    buffs: &Buffs,
    creature: Option<&CreatureStats>,
    others: &[CreatureStats],
    change: &Change,
) -> Result<Gain, ChangeError> {
    let moved = |stat: Stat, value: u64, limit: u64| {
        let points = change
            .points
            .iter()
            .filter(|(changed, _)| *changed == stat)
            .map(|(_, points)| points)
            .sum();
        let moved = value
            .checked_add_signed(points)
            .filter(|&moved| moved <= limit.max(value));
        moved.ok_or(ChangeError::OutOfRange { stat, limit })
    };
    let mut new_total = *total;
    for (stat, value) in HeroStat::ALL.into_iter().zip(&mut new_total.0) {
        *value = moved(Stat::Hero(stat), *value, MAX_STAT)?;
    }
    let has_points = (change.points.iter()).any(|(stat, _)| matches!(stat, Stat::Creature(_)));
    if creature.is_none() && (has_points || (others.is_empty() && !change.chances.is_empty())) {
        return Err(ChangeError::StatsNeeded);
    }
    let gained = |old: &CreatureStats, mut new: CreatureStats| {
        for &(stat, points) in &change.chances {
            new[stat] = new[stat].saturating_add_signed(points).min(MAX_CHANCE);
        }
        rules.creature.power(&new).cast_signed() - rules.creature.power(old).cast_signed()
    };
    let mut creature_gain = 0;
    if let Some(old) = creature {
        let mut new = *old;
        for stat in CreatureStat::ALL {
            new[stat] = moved(Stat::Creature(stat), old[stat], rules.creature.limit(stat))?;
        }
        creature_gain = gained(old, new);
    }
    let new_buffs = buffs.with(&change.buffs);
    let hero_power = |total, buffs: &Buffs| rules.hero.power(&buffs.apply(total)).cast_signed();
    Ok(Gain {
        hero: hero_power(&new_total, &new_buffs) - hero_power(total, buffs),
        creature: creature_gain,
        others: others.iter().map(|old| gained(old, *old)).sum(),
        total: new_total,
        buffs: new_buffs,
    })
}

/// What one more point of each stat is worth before rounding, in hundredths of power, best first.
pub fn power_per_point(
    rules: &Rules,
    buffs: &Buffs,
    creature: Option<&CreatureStats>,
) -> Vec<(Stat, u64)> {
    let hero = HeroStat::ALL.map(|stat| {
        (
            Stat::Hero(stat),
            rules.hero.factor(stat) * (WHOLE + buffs.rate(stat)) / WHOLE,
        )
    });
    let mut worth = hero.to_vec();
    if let Some(old) = creature {
        for stat in
            CreatureStat::with_terms().filter(|&stat| old[stat] < rules.creature.limit(stat))
        {
            let mut new = *old;
            new[stat] += 1;
            worth.push((
                Stat::Creature(stat),
                rules.creature.hundredths(&new) - rules.creature.hundredths(old),
            ));
        }
    }
    worth.sort_by_key(|&(_, hundredths)| Reverse(hundredths));
    worth
}
