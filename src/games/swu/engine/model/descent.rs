//! Fits the theoretical score by coordinate descent: tiers and factors first, then each pattern.
//!
//! The score is linear in any one weight, so each step is an exact ridge solution, kept within bounds
//! that leave the breakdown believable.

use std::ops::RangeInclusive;

use super::super::Card;
use super::evidence::{Evidence, Observed};
use super::stored::rounded;
use super::terms::{Term, terms};
use super::theory::{Theory, trend_count};
use super::{Curve, Factor, Pattern, Trend, Values};
use crate::util::stats::mean;

const SWEEPS: usize = 8;
/// Ridge penalties, in units of squared error.
const TIER_PENALTY: f64 = 15.0;
const FACTOR_PENALTY: f64 = 30.0;
const PATTERN_PENALTY: f64 = 3.0;
const TREND_PENALTY: f64 = 3.0;
/// How far a pattern may move from its starting value, as a multiple of it.
const PRICE_RANGE: RangeInclusive<f64> = 0.5..=2.2;
const FACTOR_RANGE: RangeInclusive<f64> = 0.6..=1.5;
/// A factor that starts as a discount stays one.
const MAX_DISCOUNT_FACTOR: f64 = 0.95;
/// Left free, this trend would cancel an event's cost, and the score would no longer be about cost.
const MAX_EFFECT_SIZE: f64 = 0.4;
/// The least value that 1 RE may stand for. A free slope shrinks and lets every ability swell
/// against the stats, until a point of the score is no longer two stat points.
const MIN_SLOPE: f64 = 0.65;

/// One term under one of its triggers.
struct Piece {
    card: usize,
    pattern: Pattern,
    quantity: f64,
    factors: Vec<Factor>,
    worth: f64,
}

struct Descent {
    observed: Vec<Observed>,
    scores: Vec<f64>,
    pieces: Vec<Piece>,
    slope: f64,
}

pub(super) fn fit(
    cards: &[&Card],
    observed: &[Observed],
    evidence: &Evidence,
    values: &Values,
) -> Theory {
    let seen = cards
        .iter()
        .zip(observed)
        .filter(|(_, observed)| observed.weight > 0.0);
    let (cards, observed): (Vec<&Card>, Vec<Observed>) = seen.unzip();
    let mut theory = Theory {
        curve: Curve::of(cards.iter().copied(), evidence),
        ..Theory::default()
    };
    if cards.is_empty() {
        return theory;
    }
    let terms: Vec<Vec<Term>> = cards
        .iter()
        .map(|card| terms(card, &card.rules, values))
        .collect();
    let counts = |trend| {
        cards
            .iter()
            .zip(&terms)
            .map(|(card, terms)| trend_count(trend, card, terms, values))
            .collect()
    };
    let trends: Vec<(Trend, Vec<f64>)> = Trend::ALL
        .iter()
        .map(|&trend| (trend, counts(trend)))
        .collect();
    let mut descent = Descent::new(&cards, &terms, observed, &theory, values);

    for _ in 0..SWEEPS {
        descent.fit_slope();
        descent.fit_trends(&trends, &mut theory);
        for (tier, patterns) in &values.tiers {
            let multiplier = theory.tiers.entry(tier.clone()).or_insert(1.0);
            descent.rescale(
                |piece| patterns.contains_key(&piece.pattern),
                multiplier,
                TIER_PENALTY,
                PRICE_RANGE,
            );
        }
        for (&factor, &start) in &values.factors {
            let ceiling = if start < 1.0 {
                MAX_DISCOUNT_FACTOR.max(start) / start
            } else {
                f64::INFINITY
            };
            let range = *FACTOR_RANGE.start()..=FACTOR_RANGE.end().min(ceiling);
            let multiplier = theory.factors.entry(factor).or_insert(1.0);
            descent.rescale(
                |piece| piece.factors.contains(&factor),
                multiplier,
                FACTOR_PENALTY,
                range,
            );
        }
    }

    let mut shifts = vec![1.0; Pattern::ALL.len()];
    for _ in 0..SWEEPS {
        descent.fit_slope();
        descent.fit_trends(&trends, &mut theory);
        for (&pattern, shift) in Pattern::ALL.iter().zip(&mut shifts) {
            let (tier, start) = values.start(pattern);
            let multiplier = theory.tiers[tier];
            // The penalty is on the RE that the delta adds to a typical card.
            let quantities = descent
                .pieces
                .iter()
                .filter(|piece| piece.pattern == pattern)
                .map(|piece| piece.quantity.abs());
            let typical = mean(quantities).unwrap_or(1.0) * start * multiplier;
            let range = PRICE_RANGE.start() / multiplier..=PRICE_RANGE.end() / multiplier;
            descent.rescale(
                |piece| piece.pattern == pattern,
                shift,
                PATTERN_PENALTY * typical.powi(2),
                range,
            );
            theory
                .deltas
                .insert(pattern, start * multiplier * (*shift - 1.0));
        }
    }

    let multipliers = theory.tiers.values_mut().chain(theory.factors.values_mut());
    for weight in multipliers
        .chain(theory.deltas.values_mut())
        .chain(theory.trends.values_mut())
    {
        *weight = rounded(*weight);
    }
    theory
}

impl Descent {
    fn new(
        cards: &[&Card],
        terms: &[Vec<Term>],
        observed: Vec<Observed>,
        start: &Theory,
        values: &Values,
    ) -> Self {
        let mut scores: Vec<f64> = cards
            .iter()
            .map(|card| start.body(card, values).total)
            .collect();
        let mut pieces = Vec::new();
        for (card, term) in terms
            .iter()
            .enumerate()
            .flat_map(|(card, terms)| terms.iter().map(move |term| (card, term)))
        {
            let keyword = term.triggers.is_empty().then_some(&[][..]);
            for trigger in term.triggers.chunks(1).chain(keyword) {
                let worth = start.worth(
                    &Term {
                        triggers: trigger.to_vec(),
                        ..term.clone()
                    },
                    values,
                );
                let factors = [trigger, &term.factors].concat();
                scores[card] += worth;
                pieces.push(Piece {
                    card,
                    pattern: term.pattern,
                    quantity: term.quantity,
                    factors,
                    worth,
                });
            }
        }
        Self {
            observed,
            scores,
            pieces,
            slope: MIN_SLOPE,
        }
    }

    /// The weighted sum of products of two columns about their means, which takes care of the intercept.
    fn covariance(&self, a: impl Fn(usize) -> f64, b: impl Fn(usize) -> f64) -> f64 {
        let (mut total, mut sum_a, mut sum_b, mut products) = (0.0, 0.0, 0.0, 0.0);
        for (card, &Observed { weight, .. }) in self.observed.iter().enumerate() {
            let (a, b) = (a(card), b(card));
            total += weight;
            sum_a += weight * a;
            sum_b += weight * b;
            products += weight * a * b;
        }
        products - sum_a * sum_b / total
    }

    fn fit_slope(&mut self) {
        let score = |card| self.scores[card];
        let spread = self.covariance(score, score).max(f64::EPSILON);
        self.slope =
            (self.covariance(score, |card| self.observed[card].value) / spread).max(MIN_SLOPE);
    }

    /// The best change to a weight that adds `column` to the scores, and is `offset` from where it began.
    fn step(&self, column: &[f64], offset: f64, penalty: f64) -> f64 {
        let gain = |card| self.slope * column[card];
        let error = |card: usize| self.observed[card].value - self.slope * self.scores[card];
        (self.covariance(gain, error) - penalty * offset) / (self.covariance(gain, gain) + penalty)
    }

    fn shift(&mut self, column: &[f64], change: f64) {
        self.scores
            .iter_mut()
            .zip(column)
            .for_each(|(score, gain)| *score += change * gain);
    }

    fn fit_trends(&mut self, trends: &[(Trend, Vec<f64>)], theory: &mut Theory) {
        for (trend, column) in trends {
            let weight = theory.trends.entry(*trend).or_default();
            let ceiling = if *trend == Trend::EffectSize {
                MAX_EFFECT_SIZE
            } else {
                f64::INFINITY
            };
            let change = self
                .step(column, *weight, TREND_PENALTY)
                .min(ceiling - *weight);
            *weight += change;
            self.shift(column, change);
        }
    }

    fn rescale(
        &mut self,
        applies: impl Fn(&Piece) -> bool,
        multiplier: &mut f64,
        penalty: f64,
        range: RangeInclusive<f64>,
    ) {
        let pieces: Vec<usize> = (0..self.pieces.len())
            .filter(|&at| applies(&self.pieces[at]))
            .collect();
        let mut column = vec![0.0; self.scores.len()];
        for piece in pieces.iter().map(|&at| &self.pieces[at]) {
            column[piece.card] += piece.worth / *multiplier;
        }
        let best = (*multiplier + self.step(&column, *multiplier - 1.0, penalty))
            .clamp(*range.start(), *range.end());
        self.shift(&column, best - *multiplier);
        pieces
            .iter()
            .for_each(|&at| self.pieces[at].worth *= best / *multiplier);
        *multiplier = best;
    }
}
