//! The strongest lineup, by branch and bound.
//!
//! Without its rounding, team power is a sum of one value per creature. Rounding adds at most half a point to each
//! buffed stat, so only lineups within that margin of the best so far need scoring.

use std::cmp::Reverse;

use itertools::Itertools;

use super::buffs::{HALF, WHOLE};
use super::{Buffs, Colour, Embla, Fighter, HUNDRED, HeroFactors, HeroStat, HeroStats, Rules};

/// Unrounded values are in millionths of power: factors in hundredths, times rates in hundredths of a percent.
const UNIT: u64 = HUNDRED * WHOLE;

struct Candidate {
    index: usize,
    power: u64,
    contribution: HeroStats,
    unrounded: u64,
}

struct Search<'a> {
    factors: &'a HeroFactors,
    buffs: &'a Buffs,
    picked: Vec<usize>,
    best: Vec<usize>,
    /// The least power that would be an improvement.
    wanted: u64,
}

/// The positions in `fighters` of the strongest lineup, one of each colour at hand, in the order of the colours.
pub fn strongest(rules: &Rules, embla: Embla, buffs: &Buffs, fighters: &[Fighter]) -> Vec<usize> {
    let weight = |stat| rules.hero.factor(stat) * (WHOLE + buffs.rate(stat));
    let unrounded = |stats: &HeroStats| {
        HeroStat::ALL
            .into_iter()
            .map(|stat| stats[stat] * weight(stat))
            .sum::<u64>()
    };
    let candidates = |colour| {
        let of_colour = fighters
            .iter()
            .enumerate()
            .filter(|(_, fighter)| fighter.creature.colour == Some(colour));
        let candidates = of_colour.map(|(index, fighter)| {
            let (power, contribution) = fighter.share(embla);
            Candidate {
                index,
                power,
                contribution,
                unrounded: power * UNIT + unrounded(&contribution),
            }
        });
        candidates
            .sorted_by_key(|candidate| Reverse(candidate.unrounded))
            .collect_vec()
    };
    let slots = Colour::ALL
        .into_iter()
        .map(candidates)
        .filter(|slot| !slot.is_empty())
        .collect_vec();
    let own = if let Embla::Stats(own) = embla {
        own
    } else {
        HeroStats::default()
    };
    let buffed = HeroStat::ALL
        .into_iter()
        .filter(|&stat| buffs.rate(stat) > 0);
    let margin: u64 = buffed.map(|stat| rules.hero.factor(stat) * HALF).sum();
    let ceiling =
        unrounded(&own) + margin + slots.iter().map(|slot| slot[0].unrounded).sum::<u64>();

    let mut search = Search {
        factors: &rules.hero,
        buffs,
        picked: Vec::new(),
        best: Vec::new(),
        wanted: 0,
    };
    search.fill(&slots, own, 0, ceiling);
    search.best
}

impl Search<'_> {
    /// `ceiling` bounds every lineup that starts with the creatures picked so far.
    fn fill(
        &mut self,
        slots: &[Vec<Candidate>],
        total: HeroStats,
        creatures_power: u64,
        ceiling: u64,
    ) {
        let Some((slot, later)) = slots.split_first() else {
            let power = self.factors.power(&self.buffs.apply(&total)) + creatures_power;
            if power >= self.wanted {
                self.wanted = power + 1;
                self.best.clone_from(&self.picked);
            }
            return;
        };
        for candidate in slot {
            let ceiling = ceiling - (slot[0].unrounded - candidate.unrounded);
            if ceiling < self.wanted * UNIT {
                break;
            }
            self.picked.push(candidate.index);
            self.fill(
                later,
                total + candidate.contribution,
                creatures_power + candidate.power,
                ceiling,
            );
            self.picked.pop();
        }
    }
}
