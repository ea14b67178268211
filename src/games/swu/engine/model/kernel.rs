//! The paper model: a Gaussian process, so a card is predicted from the results of cards like it.

use std::collections::BTreeMap;

use super::evidence::Observed;
use super::features::{Feature, Features};

/// Variances: of the common level, of what near neighbours share, and of a well-observed card's luck.
const LEVEL: f64 = 1.0;
const NEIGHBOURLY: f64 = 1.228;
const NOISE: f64 = 0.639;
/// The solver stops when this share of the squared error is left.
const TOLERANCE: f64 = 1e-9;
const MOST_STEPS: usize = 500;
/// Makes predictions positive without changing their order. Above 1 it changes next to nothing.
const FLOOR_SHARPNESS: f64 = 4.0;

/// The cards that were learnt from, indexed by feature.
pub(super) struct Kernel {
    holders: BTreeMap<Feature, Vec<(usize, f64)>>,
    lengths: Vec<f64>,
}

fn squared_length(card: &Features) -> f64 {
    card.iter()
        .map(|(feature, value)| feature.weights().1 * value * value)
        .sum()
}

impl Kernel {
    pub fn new(cards: &[Features]) -> Self {
        let mut holders: BTreeMap<Feature, Vec<_>> = BTreeMap::new();
        for (at, card) in cards.iter().enumerate() {
            for (feature, &value) in card {
                holders
                    .entry(feature.clone())
                    .or_default()
                    .push((at, value));
            }
        }
        Self {
            holders,
            lengths: cards.iter().map(squared_length).collect(),
        }
    }

    /// How like each of the kernel's cards this one is.
    pub fn likeness(&self, card: &Features) -> Vec<f64> {
        let mut products = vec![(0.0, 0.0); self.lengths.len()];
        for (feature, value) in card {
            let (linear, distance) = feature.weights();
            for &(other, theirs) in self.holders.get(feature).into_iter().flatten() {
                products[other].0 += linear * value * theirs;
                products[other].1 += distance * value * theirs;
            }
        }
        let length = squared_length(card);
        let both = products.iter().zip(&self.lengths);
        both.map(|(&(linear, shared), theirs)| {
            LEVEL + linear + NEIGHBOURLY * (2.0 * shared - length - theirs).exp()
        })
        .collect()
    }
}

fn dot(a: &[f64], b: &[f64]) -> f64 {
    // Four running sums, which the compiler turns into vector instructions.
    let ((a, a_rest), (b, b_rest)) = (a.as_chunks::<4>(), b.as_chunks::<4>());
    let mut sums = [0.0; 4];
    for (a, b) in a.iter().zip(b) {
        sums = [
            sums[0] + a[0] * b[0],
            sums[1] + a[1] * b[1],
            sums[2] + a[2] * b[2],
            sums[3] + a[3] * b[3],
        ];
    }
    sums.iter().sum::<f64>() + a_rest.iter().zip(b_rest).map(|(a, b)| a * b).sum::<f64>()
}

/// Each card's pull on its neighbours, by conjugate gradients. A card with no weight has none.
pub(super) fn solve(likeness: &[Vec<f64>], observed: &[Observed]) -> Vec<f64> {
    let apply = |pulls: &[f64]| -> Vec<f64> {
        let rows = likeness.iter().zip(observed).zip(pulls);
        rows.map(|((row, card), pull)| {
            if card.weight > 0.0 {
                dot(row, pulls) + NOISE / card.weight.sqrt() * pull
            } else {
                0.0
            }
        })
        .collect()
    };
    let mut pulls = vec![0.0; observed.len()];
    let mut residual: Vec<f64> = observed.iter().map(|card| card.value).collect();
    let mut direction = residual.clone();
    let mut error = dot(&residual, &residual);
    let enough = error * TOLERANCE;
    for _ in 0..MOST_STEPS {
        if error <= enough {
            break;
        }
        let image = apply(&direction);
        let stride = error / dot(&direction, &image);
        for at in 0..pulls.len() {
            pulls[at] += stride * direction[at];
            residual[at] -= stride * image[at];
        }
        let left = dot(&residual, &residual);
        direction
            .iter_mut()
            .zip(&residual)
            .for_each(|(step, residual)| *step = residual + left / error * *step);
        error = left;
    }
    pulls
}

/// The predicted deck-weighted value. `level` is that of the mean card.
pub(super) fn predict(likeness: &[f64], pulls: &[f64], level: f64) -> f64 {
    (FLOOR_SHARPNESS * (level + dot(likeness, pulls)))
        .exp()
        .ln_1p()
        / FLOOR_SHARPNESS
}
