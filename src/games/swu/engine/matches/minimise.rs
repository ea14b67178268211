//! Finds the least of a smooth convex function by L-BFGS.

use std::collections::VecDeque;

use super::super::algebra::dot;

/// Steps remembered.
const HISTORY: usize = 8;
const MAX_STEPS: usize = 200;
const MAX_HALVINGS: i32 = 30;
/// It stops when a step gains less than this share of the value.
const TOLERANCE: f64 = 2e-6;
/// A step must gain this share of what the slope promised.
const SUFFICIENT_GAIN: f64 = 1e-4;

/// `evaluate` gives the value and the gradient. The search starts from zero.
pub(super) fn minimise(size: usize, evaluate: impl Fn(&[f64]) -> (f64, Vec<f64>)) -> Vec<f64> {
    let mut point = vec![0.0; size];
    let (mut value, mut gradient) = evaluate(&point);
    let mut history = VecDeque::new();
    for _ in 0..MAX_STEPS {
        let uphill = uphill(&gradient, &history);
        let slope = dot(&uphill, &gradient);
        let step = (0..MAX_HALVINGS).find_map(|halvings| {
            let length = 0.5_f64.powi(halvings);
            let next = plus(point.clone(), -length, &uphill);
            let (lower, gradient) = evaluate(&next);
            (lower < value - SUFFICIENT_GAIN * length * slope).then_some((next, lower, gradient))
        });
        let Some((next, lower, next_gradient)) = step else {
            break;
        };
        history.truncate(HISTORY - 1);
        history.push_front((
            plus(next.clone(), -1.0, &point),
            plus(next_gradient.clone(), -1.0, &gradient),
        ));
        let settled = value - lower < TOLERANCE * value.abs();
        (point, value, gradient) = (next, lower, next_gradient);
        if settled {
            break;
        }
    }
    point
}

/// The gradient, corrected for the curvature seen in each step and its change of gradient, the newest first.
fn uphill(gradient: &[f64], history: &VecDeque<(Vec<f64>, Vec<f64>)>) -> Vec<f64> {
    let mut direction = gradient.to_vec();
    let mut shares = Vec::new();
    for (step, change) in history {
        let curvature = dot(step, change);
        let share = dot(step, &direction) / curvature;
        direction = plus(direction, -share, change);
        shares.push((share, curvature));
    }
    let scale = match history.front() {
        Some((step, change)) => dot(step, change) / dot(change, change),
        None => 1.0 / dot(gradient, gradient).sqrt().max(1.0),
    };
    direction.iter_mut().for_each(|part| *part *= scale);
    for ((step, change), (share, curvature)) in history.iter().zip(shares).rev() {
        let correction = share - dot(change, &direction) / curvature;
        direction = plus(direction, correction, step);
    }
    direction
}

fn plus(mut vector: Vec<f64>, times: f64, other: &[f64]) -> Vec<f64> {
    for (own, other) in vector.iter_mut().zip(other) {
        *own += times * other;
    }
    vector
}
