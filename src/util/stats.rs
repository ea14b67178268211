//! Means, rank correlation and intervals.

use itertools::Itertools;

/// The normal deviate of a 95% interval.
pub const Z_95: f64 = 1.96;

/// None of no numbers.
pub fn mean(numbers: impl IntoIterator<Item = f64>) -> Option<f64> {
    let add = |(sum, count): (f64, u32), number: f64| (sum + number, count + 1);
    let (sum, count) = numbers.into_iter().fold((0.0, 0), add);
    (count > 0).then(|| sum / f64::from(count))
}

/// Rank correlation, with ties given their mean rank. None if either side never varies.
pub fn spearman(a: &[f64], b: &[f64]) -> Option<f64> {
    let (a, b) = (centred_ranks(a), centred_ranks(b));
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    let spread = (dot(&a, &a) * dot(&b, &b)).sqrt();
    (spread > 0.0).then(|| dot(&a, &b) / spread)
}

fn centred_ranks(numbers: &[f64]) -> Vec<f64> {
    let order = (0..numbers.len())
        .sorted_by(|&a, &b| numbers[a].total_cmp(&numbers[b]))
        .collect_vec();
    let (mut ranks, mut below) = (vec![0.0; numbers.len()], 0);
    for tied in order.chunk_by(|&a, &b| numbers[a] == numbers[b]) {
        let above = numbers.len() - below - tied.len();
        for &at in tied {
            ranks[at] = below as f64 - above as f64;
        }
        below += tied.len();
    }
    ranks
}

/// Wilson's 95% interval for a share of wins. With no trials it is everything.
pub fn wilson(wins: f64, trials: f64) -> (f64, f64) {
    if trials <= 0.0 {
        return (0.0, 1.0);
    }
    let (share, square) = (wins / trials, Z_95 * Z_95);
    let centre = share + square / (2.0 * trials);
    let reach = Z_95 * (share * (1.0 - share) / trials + square / (4.0 * trials * trials)).sqrt();
    let scale = 1.0 + square / trials;
    ((centre - reach) / scale, (centre + reach) / scale)
}
