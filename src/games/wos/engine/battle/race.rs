//! Racing options against each other: all get a few runs, and only the contenders get more.

use std::ops::Range;

use itertools::Itertools;
use rayon::prelude::*;

use super::{Comparison, Estimate, LANES, Opponent, Plan, Run, Sample, Search, Side, Standing};

const BATCH: u64 = LANES as u64;
/// An option is dropped once it trails by this many times the noise, about three standard errors.
const HOPELESS: f64 = 1.5;

pub(super) struct Entry<'a> {
    pub plan: Plan<'a>,
    pub score: f64,
    sample: Sample,
}

impl<'a> Entry<'a> {
    fn new(plan: Plan<'a>) -> Self {
        Self {
            plan,
            score: 0.0,
            sample: Sample::default(),
        }
    }

    /// A plan that leaves nothing to chance has one run, which stands for all.
    fn behind(&self, leader: &Self, side: Side) -> Estimate {
        let (own, leading) = (&self.sample.runs, &leader.sample.runs);
        let gap = |run: usize| {
            score(&leading[run % leading.len()], side) - score(&own[run % own.len()], side)
        };
        Estimate::of((0..own.len().max(leading.len())).map(gap))
    }
}

fn score(run: &Run, side: Side) -> f64 {
    run.survivors[side as usize] - run.survivors[side.foe() as usize]
}

fn enter<'a>(plans: impl IntoIterator<Item = Plan<'a>>) -> Vec<Entry<'a>> {
    plans
        .into_iter()
        .unique_by(Plan::key)
        .map(Entry::new)
        .collect()
}

impl<'a> Search<'a> {
    /// The best `keep` of the plans, best first.
    pub(super) fn shortlist(
        &mut self,
        plans: Vec<Plan<'a>>,
        keep: usize,
        share: f64,
    ) -> Vec<Plan<'a>> {
        let ranked = self.narrow(plans, keep, share);
        ranked
            .into_iter()
            .take(keep)
            .map(|entry| entry.plan)
            .collect()
    }

    /// Doubles the runs until `keep` plans are left or the share of the budget is spent. Returns all
    /// of the plans, those that lasted longest first.
    pub(super) fn narrow(
        &mut self,
        plans: Vec<Plan<'a>>,
        keep: usize,
        share: f64,
    ) -> Vec<Entry<'a>> {
        let mut entries = enter(plans);
        let (mut racing, mut runs) = (entries.len(), 0..BATCH);
        let mut steps_left = (self.steps as f64 * share) as u64;
        while racing > 0 && !runs.is_empty() {
            let field = &mut entries[..racing];
            steps_left = steps_left.saturating_sub(self.round(field, runs.clone(), self.seed));
            runs = runs.end..self.runs.min(2 * runs.end);
            // Half of what is left goes to the next round, and half to all those after it.
            let affordable = steps_left / 2 / (self.batch_cost * runs.start.div_ceil(BATCH));
            racing = drop_hopeless(field, keep, self.side()).min(affordable as usize);
            if racing <= keep {
                break;
            }
        }
        entries
    }

    pub(super) fn decide(
        mut self,
        finalists: Vec<Plan<'a>>,
        rivals: &[Plan<'a>],
        share: f64,
    ) -> Comparison<'a> {
        // Rivals go first, so that of two equal plans the one that the player knows is named.
        let mut entries = enter(rivals.iter().cloned().chain(finalists));
        let affordable = (self.batches(share) / entries.len()).max(1) as u64 * BATCH;
        let runs = 0..self.runs.min(affordable);
        self.round(&mut entries, runs.clone(), !self.seed);
        let mut guest = enter(self.guest.take());
        guest.retain(|guest| entries.iter().all(|entry| entry.plan != guest.plan));
        self.round(&mut guest, runs, !self.seed);
        entries.extend(guest);
        entries[1..].sort_by(|a, b| b.score.total_cmp(&a.score));
        let side = self.side();
        let standings = entries.iter().map(|entry| {
            let behind = entry.behind(&entries[0], side);
            Standing {
                plan: entry.plan.clone(),
                score: entry.score,
                wins: matches!(self.opponent, Opponent::Army(..)).then(|| entry.sample.wins(side)),
                behind,
                tie: behind.mean <= behind.noise,
            }
        });
        Comparison {
            standings: standings.collect(),
            runs: entries
                .iter()
                .map(|entry| entry.sample.runs.len())
                .max()
                .unwrap_or(0),
            battles: self.battles,
        }
    }

    /// Gives every entry the same further runs and sorts them. Returns the work done.
    fn round(&mut self, entries: &mut [Entry<'a>], runs: Range<u64>, seed: u64) -> u64 {
        let side = self.side();
        let fight = |entry: &mut Entry<'a>| {
            let more = self.matchup(&entry.plan).sample(runs.clone(), seed);
            let work = (more.steps, more.runs.len());
            entry.sample.extend(more);
            let runs = &entry.sample.runs;
            entry.score = runs.iter().map(|run| score(run, side)).sum::<f64>() / runs.len() as f64;
            work
        };
        let work: Vec<(u64, usize)> = entries.par_iter_mut().map(fight).collect();
        let steps = work.iter().map(|(steps, _)| steps).sum::<u64>();
        let batches = work
            .iter()
            .map(|(_, runs)| runs.div_ceil(LANES) as u64)
            .sum();
        self.battles += work.iter().map(|&(_, runs)| runs as u64).sum::<u64>();
        self.batch_cost = steps.checked_div(batches).unwrap_or(self.batch_cost).max(1);
        entries.sort_by(|a, b| b.score.total_cmp(&a.score));
        steps
    }
}

/// Moves behind the others those that clearly trail the last place that qualifies, and returns how
/// many are still in the race.
fn drop_hopeless(sorted: &mut [Entry], keep: usize, side: Side) -> usize {
    let mut racing = keep.min(sorted.len());
    for index in keep..sorted.len() {
        let behind = sorted[index].behind(&sorted[keep - 1], side);
        if behind.mean < HOPELESS * behind.noise {
            sorted.swap(racing, index);
            racing += 1;
        }
    }
    sorted[racing..].sort_by(|a, b| b.score.total_cmp(&a.score));
    racing
}
