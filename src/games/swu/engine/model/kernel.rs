//! The paper model: a Gaussian process, so a card is predicted from the results of cards like it.

use std::collections::BTreeMap;

use super::super::algebra::dot;
use super::Covariance;
use super::evidence::Observed;
use super::features::{Feature, Features};

/// The variance of the level that all cards share.
pub(super) const LEVEL: f64 = 1.0;
/// The solver stops when this share of the squared error is left.
const TOLERANCE: f64 = 1e-9;
const MAX_STEPS: usize = 500;
/// Makes predictions positive without changing their order. Above 1 it changes next to nothing.
const FLOOR_SHARPNESS: f64 = 4.0;

/// The cards that were learnt from, indexed by feature.
pub(super) struct Kernel<'a> {
    weights: &'a Covariance,
    pub holders: BTreeMap<Feature, Vec<(usize, f64)>>,
    lengths: Vec<f64>,
}

fn squared_length(card: &Features, weights: &Covariance) -> f64 {
    card.iter()
        .map(|(feature, value)| weights.of(feature.group()).distance * value * value)
        .sum()
}

impl<'a> Kernel<'a> {
    pub fn new(cards: &[Features], weights: &'a Covariance) -> Self {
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
            weights,
            holders,
            lengths: cards
                .iter()
                .map(|card| squared_length(card, weights))
                .collect(),
        }
    }

    /// What this card shares with each of the kernel's: through features in common, and by being near it.
    pub fn parts(&self, card: &Features) -> Vec<(f64, f64)> {
        let mut parts = vec![(0.0, 0.0); self.lengths.len()];
        for (feature, value) in card {
            let weights = self.weights.of(feature.group());
            for &(other, theirs) in self.holders.get(feature).map_or(&[][..], Vec::as_slice) {
                let part = &mut parts[other];
                part.0 += weights.linear * value * theirs;
                part.1 += weights.distance * value * theirs;
            }
        }
        let length = squared_length(card, self.weights);
        for (part, theirs) in parts.iter_mut().zip(&self.lengths) {
            part.1 = self.weights.shared * (2.0 * part.1 - length - theirs).exp();
        }
        parts
    }

    pub fn covariances(&self, card: &Features) -> Vec<f64> {
        let parts = self.parts(card);
        parts
            .iter()
            .map(|(linear, near)| LEVEL + linear + near)
            .collect()
    }
}

/// Each card's pull on its neighbours, by conjugate gradients. A card with no weight has none.
pub(super) fn solve(covariances: &[Vec<f64>], observed: &[Observed], noise: f64) -> Vec<f64> {
    let apply = |pulls: &[f64]| -> Vec<f64> {
        let rows = covariances.iter().zip(observed).zip(pulls);
        rows.map(|((row, card), pull)| {
            if card.weight > 0.0 {
                dot(row, pulls) + noise / card.weight.sqrt() * pull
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
    for _ in 0..MAX_STEPS {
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
pub(super) fn predict(covariances: &[f64], pulls: &[f64], level: f64) -> f64 {
    (FLOOR_SHARPNESS * (level + dot(covariances, pulls)))
        .exp()
        .ln_1p()
        / FLOOR_SHARPNESS
}
