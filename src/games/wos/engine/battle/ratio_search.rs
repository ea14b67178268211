//! Finding a ratio: a coarse grid over all of them, then whole percents around the best.

use itertools::{Itertools, iproduct};
use serde::Serialize;

use super::search::{FINALISTS, Plan, Search};
use super::split;
use crate::games::wos::engine::{Hero, Ratio};

const WHOLE: i32 = 100;
/// Percentage points between the ratios of the grid. The wider step serves a small budget.
const FINE_STEP: i32 = 5;
const WIDE_STEP: i32 = 10;
/// How often the search moves to the neighbourhood of its best ratios.
const REFINEMENTS: usize = 2;

/// The troops that a player can send.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Stock {
    /// The most that fit in the march.
    pub march: u64,
    /// By class.
    pub owned: [u64; 3],
}

/// A rough score for one ratio of the grid.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct MapPoint {
    pub ratio: Ratio,
    pub score: f64,
}

impl Stock {
    pub fn unlimited(march: u64) -> Self {
        Self {
            march,
            owned: [march; 3],
        }
    }

    /// The march nearest to a ratio. Where a class runs out, the hardest hitters left fill in.
    pub fn plan<'a>(self, ratio: Ratio, joiners: &[&'a Hero]) -> Plan<'a> {
        let wanted = split(self.march, ratio);
        let mut counts: [u64; 3] =
            std::array::from_fn(|class| wanted[class].min(self.owned[class]));
        let mut room = self.march - counts.iter().sum::<u64>();
        for (count, owned) in counts.iter_mut().zip(self.owned).rev() {
            let more = room.min(owned - *count);
            *count += more;
            room -= more;
        }
        let actual = Ratio::new(&counts.map(|count| count as f64))
            .ok()
            .filter(|_| counts != wanted);
        Plan {
            ratio: actual.unwrap_or(ratio),
            counts,
            joiners: joiners.to_vec(),
        }
    }
}

fn ratio(infantry: i32, lancers: i32) -> Option<Ratio> {
    Ratio::new(&[infantry, lancers, WHOLE - infantry - lancers].map(f64::from)).ok()
}

fn grid(step: i32) -> Vec<Ratio> {
    let percents = || (0..=WHOLE).step_by(step as usize);
    iproduct!(percents(), percents())
        .filter_map(|(infantry, lancers)| ratio(infantry, lancers))
        .collect()
}

/// The ratios in whole percents that differ from a centre by less than `reach` in every class,
/// nearest first.
fn around(centres: &[Plan], reach: i32) -> impl Iterator<Item = Ratio> {
    let distance = |&(a, b): &(i32, i32)| a.abs().max(b.abs()).max((a + b).abs());
    let shifts = iproduct!(-reach..reach, -reach..reach).filter(|shift| distance(shift) < reach);
    iproduct!(shifts.sorted_by_key(distance), centres).filter_map(|((a, b), centre)| {
        let [infantry, lancers, _] = centre.ratio.percent().map(|percent| percent.round() as i32);
        ratio(infantry + a, lancers + b)
    })
}

impl<'a> Search<'a> {
    /// The finalists, best first, and the scores of the grid.
    pub(super) fn best_ratios(
        &mut self,
        joiners: &[&'a Hero],
        stock: Stock,
        share: f64,
    ) -> (Vec<Plan<'a>>, Vec<MapPoint>) {
        let stage = share / (1 + REFINEMENTS) as f64;
        let step = if grid(FINE_STEP).len() <= self.batches(stage) {
            FINE_STEP
        } else {
            WIDE_STEP
        };
        let plan = |ratio| stock.plan(ratio, joiners);
        let ranked = self.narrow(grid(step).into_iter().map(plan).collect(), FINALISTS, stage);
        let map = grid(step).into_iter().filter_map(|ratio| {
            let counts = plan(ratio).counts;
            let entry = ranked.iter().find(|entry| entry.plan.counts == counts)?;
            Some(MapPoint {
                ratio,
                score: entry.score,
            })
        });
        let map = map.collect();
        let mut best: Vec<Plan> = ranked
            .into_iter()
            .take(FINALISTS)
            .map(|entry| entry.plan)
            .collect();
        for _ in 0..REFINEMENTS {
            let nearby = around(&best, step).map(plan).unique_by(|plan| plan.counts);
            // One batch each uses half of the stage, which leaves the rest for the contenders.
            let nearby = nearby.take(self.batches(stage) / 2).collect_vec();
            best.extend(nearby);
            best = self.shortlist(best, FINALISTS, stage);
        }
        (best, map)
    }
}
