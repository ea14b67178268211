//! How well a score agrees with results, and whether a new fit may replace the old.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::stored::rounded;
use crate::util::stats::{mean, spearman};

/// A card in fewer of the decks than this is not part of the meta.
const ZERO_META_SHARE: f64 = 0.001;
const PLAYED_DECKS: f64 = 5.0;
/// How much the second and third gates may worsen.
const SLACK: f64 = 0.02;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Gates {
    pub spearman: f64,
    /// Among cards in at least five main decks. Reported, not gated.
    pub spearman_played: f64,
    /// The share of the top tenth by score that is in the top tenth by results.
    pub top_decile: f64,
    /// The share of the top tenth by score that hardly anyone plays. Lower is better.
    pub zero_meta: f64,
}

/// How one card did.
#[derive(Clone, Copy)]
pub(super) struct Outcome {
    pub value: f64,
    pub share: f64,
    pub main_decks: f64,
}

impl Gates {
    /// The cards are in order of id, which settles ties for the top tenth.
    pub(super) fn measure(scores: &[f64], outcomes: &[Outcome]) -> Self {
        let values = outcomes.iter().map(|outcome| outcome.value).collect_vec();
        let played = scores
            .iter()
            .zip(outcomes)
            .filter(|(_, outcome)| outcome.main_decks >= PLAYED_DECKS);
        let (played_scores, played_values): (Vec<f64>, Vec<f64>) = played
            .map(|(score, outcome)| (score, outcome.value))
            .unzip();
        let (top, best) = (top_tenth(scores), top_tenth(&values));
        let share_of_top = |holds: &dyn Fn(usize) -> bool| {
            mean(top.iter().map(|&at| f64::from(holds(at)))).unwrap_or_default()
        };
        Self {
            spearman: agreement(scores, &values),
            spearman_played: agreement(&played_scores, &played_values),
            top_decile: rounded(share_of_top(&|at| best.contains(&at))),
            zero_meta: rounded(share_of_top(&|at| outcomes[at].share < ZERO_META_SHARE)),
        }
    }

    pub fn may_replace(&self, old: &Self) -> bool {
        self.spearman >= old.spearman
            && rounded(old.top_decile - self.top_decile) <= SLACK
            && rounded(self.zero_meta - old.zero_meta) <= SLACK
    }
}

fn top_tenth(numbers: &[f64]) -> Vec<usize> {
    let order = (0..numbers.len()).sorted_by(|&a, &b| numbers[b].total_cmp(&numbers[a]));
    order.take(numbers.len().div_ceil(10)).collect()
}

/// It is 0 if either side is constant.
pub(super) fn agreement(a: &[f64], b: &[f64]) -> f64 {
    rounded(spearman(a, b).unwrap_or_default())
}
