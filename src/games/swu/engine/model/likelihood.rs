//! Fits the paper model's covariance by raising the marginal likelihood of the results.
//!
//! The exact likelihood costs the cube of the number of cards, so each step takes another sample of them.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::super::Format;
use super::super::algebra::{dot, inverse};
use super::calibrate::hash;
use super::covariance::Group;
use super::evidence::{Evidence, Observed};
use super::features::{Features, features};
use super::kernel::{Kernel, LEVEL};
use super::stored::rounded;
use super::{Corpus, Covariance, Values};

const STEPS: u64 = 160;
const SAMPLE_CARDS: usize = 300;
/// The first step of a weight's logarithm. It falls to nothing by the last.
const FIRST_STRIDE: f64 = 0.12;
/// Adam's averages of a slope and of its square.
const MOMENTUM: f64 = 0.8;
const SCALE_MOMENTUM: f64 = 0.98;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Weight {
    Shared,
    Noise,
    Linear(Group),
    Distance(Group),
}

/// Premier's latest period is left out if there are others, so that the gates on it stay fair.
pub fn fit_covariance(corpus: Corpus, values: &Values, progress: impl Fn(u64, u64)) -> Covariance {
    let all = Evidence::of(corpus.periods, Format::Premier);
    let evidence = all.before_latest().unwrap_or(all);
    let playable = corpus.cards.iter().filter(|card| card.kind.is_playable());
    let cards = playable.collect_vec();
    let seen = cards.iter().zip(evidence.observe(&cards, |_| true));
    let mut seen = seen
        .filter(|(_, observed)| observed.weight > 0.0)
        .map(|(card, observed)| (card.id, features(card, values), observed))
        .collect_vec();
    let mut covariance = Covariance::default();
    if seen.is_empty() {
        return covariance;
    }
    let mut averages: BTreeMap<Weight, (f64, f64)> = BTreeMap::new();
    for step in 0..STEPS {
        progress(step, STEPS);
        seen.sort_by_cached_key(|(id, ..)| hash(&hash(&format!("{step} {id}")).to_string()));
        let sample = seen.iter().take(SAMPLE_CARDS);
        let (cards, observed): (Vec<_>, Vec<_>) = sample
            .map(|(_, card, observed)| (card.clone(), *observed))
            .unzip();
        let stride = FIRST_STRIDE * (1.0 - step as f64 / STEPS as f64);
        let unbiased =
            |average: f64, momentum: f64| average / (1.0 - momentum.powi(step as i32 + 1));
        for (weight, slope) in slopes(&covariance, &cards, &observed) {
            let value = covariance.weight(weight);
            let slope = slope * *value;
            let (mean, square) = averages.entry(weight).or_default();
            *mean += (1.0 - MOMENTUM) * (slope - *mean);
            *square += (1.0 - SCALE_MOMENTUM) * (slope * slope - *square);
            let scale = unbiased(*square, SCALE_MOMENTUM).sqrt() + f64::EPSILON;
            *value *= (stride * unbiased(*mean, MOMENTUM) / scale).exp();
        }
    }
    for weight in averages.into_keys() {
        let value = covariance.weight(weight);
        *value = rounded(*value);
    }
    let samples = evidence.current.iter().chain(&evidence.past);
    covariance.periods = samples.map(|sample| sample.period.name.clone()).collect();
    covariance
}

impl Covariance {
    fn weight(&mut self, weight: Weight) -> &mut f64 {
        let group = match weight {
            Weight::Shared => return &mut self.shared,
            Weight::Noise => return &mut self.noise,
            Weight::Linear(group) | Weight::Distance(group) => group,
        };
        let start = self.of(group);
        let own = self.groups.entry(group).or_insert(start);
        if weight == Weight::Linear(group) {
            &mut own.linear
        } else {
            &mut own.distance
        }
    }
}

/// Twice the slope of the log likelihood in each weight: the sum, over all pairs of cards, of how far their
/// results ask for more covariance, times how much of it that weight adds.
fn slopes(
    covariance: &Covariance,
    cards: &[Features],
    observed: &[Observed],
) -> BTreeMap<Weight, f64> {
    let kernel = Kernel::new(cards, covariance);
    let parts = cards.iter().map(|card| kernel.parts(card)).collect_vec();
    let luck = |at: usize| 1.0 / observed[at].weight.sqrt();
    let matrix = parts.iter().enumerate().map(|(at, row)| {
        let mut row = row
            .iter()
            .map(|(linear, near)| LEVEL + linear + near)
            .collect_vec();
        row[at] += covariance.noise * luck(at);
        row
    });
    let mut wanted = inverse(&matrix.collect_vec());
    let values = observed.iter().map(|card| card.value).collect_vec();
    let pulls = wanted.iter().map(|row| dot(row, &values)).collect_vec();
    for (row, pull) in wanted.iter_mut().zip(&pulls) {
        for (cell, other) in row.iter_mut().zip(&pulls) {
            *cell = pull * other - *cell;
        }
    }
    let near = wanted.iter().zip(&parts).map(|(row, parts)| {
        let cells = row.iter().zip(parts);
        cells.map(|(cell, part)| cell * part.1).sum::<f64>()
    });
    let near = near.collect_vec();
    let noise: f64 = (0..cards.len()).map(|at| wanted[at][at] * luck(at)).sum();
    let mut slopes = BTreeMap::from([
        (Weight::Shared, near.iter().sum::<f64>() / covariance.shared),
        (Weight::Noise, noise),
    ]);
    for (feature, holders) in &kernel.holders {
        let (mut linear, mut distance) = (0.0, 0.0);
        for &(card, own) in holders {
            distance -= 2.0 * near[card] * own * own;
            let (wanted, parts) = (&wanted[card][..], &parts[card][..]);
            for &(other, theirs) in holders {
                let both = wanted[other] * own * theirs;
                linear += both;
                distance += 2.0 * both * parts[other].1;
            }
        }
        *slopes.entry(Weight::Linear(feature.group())).or_default() += linear;
        *slopes.entry(Weight::Distance(feature.group())).or_default() += distance;
    }
    slopes
}
