//! Many runs of a matchup, and what they come to.

use std::array;
use std::ops::Range;

use rayon::prelude::*;
use serde::Serialize;

use super::dice::Dice;
use super::fight::Fight;
use super::lanes::{LANES, PARTS, Runs, heads};
use super::matchup::{CLASSES, Matchup, Side};
use crate::games::wos::engine::Class;
use crate::util::stats::{Z_95, wilson};

pub const MAX_RUNS: u64 = 1_000_000;
/// The start value of the dice. It is fixed, so that the same question gets the same answer.
pub const SEED: u64 = 0;
/// The survivors' interval leaves out this share of runs at either end.
const TAIL: f64 = 0.05;
/// Batches that one thread fights in a row.
const BATCHES_PER_TASK: u64 = 4;

/// How one run ended.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Run {
    /// The attacker's and the defender's. The bear's are minus the score.
    pub survivors: [f64; 2],
}

impl Run {
    pub fn margin(&self) -> f64 {
        self.survivors[0] - self.survivors[1]
    }
}

/// Runs of one matchup, in order.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sample {
    pub runs: Vec<Run>,
    /// Summed over the runs.
    pub turns: u64,
    /// The work done: the turns of each batch's longest run, summed.
    pub steps: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Estimate {
    pub mean: f64,
    /// Half the width of the 95% interval of the mean.
    pub noise: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Survivors {
    pub mean: f64,
    /// Nine runs in ten end between these.
    pub low: f64,
    pub high: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Outcome {
    /// One, if nothing is left to chance.
    pub runs: usize,
    /// Attacker's survivors less the defender's.
    pub margin: f64,
    pub margin_noise: f64,
    /// Shares of the runs. What is left over are draws.
    pub attacker_wins: f64,
    pub defender_wins: f64,
    pub attacker_survivors: Survivors,
    pub defender_survivors: Survivors,
    pub turns: f64,
}

impl Estimate {
    pub fn of(values: impl ExactSizeIterator<Item = f64> + Clone) -> Self {
        let count = values.len() as f64;
        let mean = values.clone().sum::<f64>() / count;
        let squares: f64 = values.map(|value| (value - mean) * (value - mean)).sum();
        Self {
            mean,
            noise: Z_95 * (squares / (count - 1.0).max(1.0) / count).sqrt(),
        }
    }
}

impl Sample {
    pub fn extend(&mut self, more: Self) {
        self.runs.extend(more.runs);
        self.turns += more.turns;
        self.steps += more.steps;
    }

    /// The share of runs that a side ends with more troops than the other.
    pub fn wins(&self, side: Side) -> f64 {
        let won = |run: &&Run| run.survivors[side as usize] > run.survivors[side.foe() as usize];
        self.runs.iter().filter(won).count() as f64 / self.runs.len() as f64
    }

    /// A side's survivors less the other's, on average.
    pub fn margin(&self, side: Side) -> f64 {
        let lead = |run: &Run| run.survivors[side as usize] - run.survivors[side.foe() as usize];
        self.runs.iter().map(lead).sum::<f64>() / self.runs.len() as f64
    }

    pub fn outcome(&self) -> Outcome {
        let margin = Estimate::of(self.runs.iter().map(Run::margin));
        Outcome {
            runs: self.runs.len(),
            margin: margin.mean,
            margin_noise: margin.noise,
            attacker_wins: self.wins(Side::Attacker),
            defender_wins: self.wins(Side::Defender),
            attacker_survivors: self.survivors(Side::Attacker),
            defender_survivors: self.survivors(Side::Defender),
            turns: self.turns as f64 / self.runs.len() as f64,
        }
    }

    fn survivors(&self, side: Side) -> Survivors {
        let mut counts: Vec<f64> = self
            .runs
            .iter()
            .map(|run| run.survivors[side as usize])
            .collect();
        let (last, tail) = (counts.len() - 1, (counts.len() as f64 * TAIL) as usize);
        let mean = counts.iter().sum::<f64>() / counts.len() as f64;
        let [low, high] =
            [tail, last - tail].map(|rank| *counts.select_nth_unstable_by(rank, f64::total_cmp).1);
        Survivors { mean, low, high }
    }
}

impl Outcome {
    /// Wilson's 95% interval for a share of these runs. A battle without chance has no doubt.
    pub fn interval(&self, share: f64, has_chance: bool) -> [f64; 2] {
        let runs = self.runs as f64;
        let (low, high) = match has_chance {
            true => wilson(share * runs, runs),
            false => (share, share),
        };
        [low.max(0.0), high.min(1.0)]
    }
}

impl Matchup {
    /// Fights at least one run, on all of rayon's threads, with the same result on any number.
    pub fn simulate(&self, runs: u64, seed: u64) -> Sample {
        self.sample(0..runs.max(1), seed)
    }

    /// Fights the runs with these numbers, the first of which starts a batch.
    pub(super) fn sample(&self, runs: Range<u64>, seed: u64) -> Sample {
        const TASK: u64 = BATCHES_PER_TASK * LANES as u64;
        let end = if self.has_chance() { runs.end } else { 1 };
        let tasks = end.saturating_sub(runs.start).div_ceil(TASK);
        let starts = (0..tasks)
            .into_par_iter()
            .map(|task| runs.start + task * TASK);
        let parts: Vec<Sample> = starts
            .map_init(
                || Box::new(Fight::new(self)),
                |fight, start| self.fight(fight, start..end.min(start + TASK), seed),
            )
            .collect();
        let mut sample = Sample {
            runs: Vec::with_capacity((tasks * TASK) as usize),
            ..Sample::default()
        };
        parts.into_iter().for_each(|part| sample.extend(part));
        sample
    }

    /// Mean troops of each side at the start and after each turn, over the first batch of runs.
    pub fn course(&self, seed: u64) -> Vec<[f64; 2]> {
        let mut fight = Fight::new(self);
        fight.start(Dice::new(seed, 0), Runs::MAX);
        let mut course = Vec::new();
        loop {
            course.push(array::from_fn(|side| {
                let stacks = &fight.left[side * CLASSES..][..CLASSES];
                stacks.iter().flat_map(|stack| stack.0).sum::<f64>() / LANES as f64 / PARTS
            }));
            if fight.fighting == 0 {
                return course;
            }
            fight.next_turn();
        }
    }

    fn fight(&self, fight: &mut Fight, runs: Range<u64>, seed: u64) -> Sample {
        let mut sample = Sample {
            runs: Vec::with_capacity((runs.end - runs.start) as usize),
            ..Sample::default()
        };
        for first in runs.clone().step_by(LANES) {
            let count = LANES.min((runs.end - first) as usize);
            fight.start(
                Dice::new(seed, first / LANES as u64),
                Runs::MAX >> (LANES - count),
            );
            while fight.fighting != 0 {
                sample.turns += u64::from(fight.fighting.count_ones());
                sample.steps += 1;
                fight.next_turn();
            }
            sample.runs.extend(self.ends(fight).take(count));
        }
        sample
    }

    fn ends(&self, fight: &Fight) -> impl Iterator<Item = Run> {
        let [attacker, defender] = Side::BOTH.map(|side| {
            let [infantry, lancers, marksmen] =
                Class::ALL.map(|class| &fight.left[side.stack(class)].0);
            let mut survivors = fight.left[side.stack(Class::Infantry)];
            match (self.bear, side) {
                (false, _) => survivors.update(move |lane, _| {
                    // Rounding an empty stack up gives minus zero.
                    (heads(infantry[lane]) + heads(lancers[lane]) + heads(marksmen[lane])).abs()
                }),
                (true, Side::Attacker) => survivors.0.fill(0.0),
                (true, Side::Defender) => {
                    let start = self.stacks[side.stack(Class::Infantry)].count as f64;
                    survivors.update(move |_, left| left / PARTS - start);
                }
            }
            survivors.0
        });
        (0..LANES).map(move |lane| Run {
            survivors: [attacker[lane], defender[lane]],
        })
    }
}
