//! The search for rosters of any size.
//!
//! Each round empties one seat in every rally. Seats of different rallies do not affect each other's
//! worth, so refilling them is a plain assignment problem. Noise on the worths, fading to nothing,
//! lets the search leave a plan that no single round improves.

use fastrand::Rng;
use pathfinding::prelude::{Matrix, kuhn_munkres};

use super::board::{Board, NOISE, Seating};

/// Fixed, so that the same roster always gets the same plan.
const SEED: u64 = 1;
const ROUNDS_PER_SEAT: usize = 40;
/// The noise of the first round, in log score: about a fifth of a good joiner's worth.
const FIRST_NOISE: f64 = 0.04;
/// The share of the rounds, at the end, that run without noise.
const CALM_SHARE: f64 = 0.1;
/// The assignment takes whole numbers.
const SCALE: f64 = 1e12;
/// Added at random so that equal players take turns, which frees those who are needed elsewhere.
const TIE_BREAK: i64 = 1 << 8;

pub fn search(board: &Board) -> Seating {
    let mut rng = Rng::with_seed(SEED);
    let mut seating = vec![Vec::new(); board.tables.len()];
    let mut best = (0.0, seating.clone());
    let rounds = ROUNDS_PER_SEAT * board.open_seats();
    for round in 0..rounds {
        let heat = 1.0 - round as f64 / rounds as f64 / (1.0 - CALM_SHARE);
        for (seated, table) in seating.iter_mut().zip(&board.tables) {
            let seat = rng.usize(..table.open.max(1));
            if seat < seated.len() {
                seated.swap_remove(seat);
            }
        }
        refill(board, &mut seating, FIRST_NOISE * heat.max(0.0), &mut rng);
        let value = board.value(&seating);
        if value > best.0 + NOISE {
            best = (value, seating.clone());
        }
    }
    best.1
}

/// Gives each rally with an open seat one more joiner, the best way.
fn refill(board: &Board, seating: &mut Seating, noise: f64, rng: &mut Rng) {
    let mut rallies: Vec<u16> = board.senders.iter().map(|sender| sender.rallies).collect();
    let mut spare: Vec<usize> = board.senders.iter().map(|sender| sender.spare).collect();
    let mut used = vec![false; board.offers.len()];
    for (rally, seated) in seating.iter().enumerate() {
        for &offer in seated {
            let sender = board.offers[offer].sender;
            rallies[sender] |= 1 << rally;
            spare[sender] -= 1;
            used[offer] = true;
        }
    }
    let free: Vec<usize> = (0..spare.len())
        .filter(|&sender| spare[sender] > 0)
        .collect();

    // The extra columns leave a seat empty.
    let mut weights = Matrix::new(seating.len(), free.len() + seating.len(), 0);
    let mut choices = Matrix::new(weights.rows, weights.columns, None);
    let mut worths = Vec::new();
    for (rally, table) in board.tables.iter().enumerate() {
        if seating[rally].len() == table.open {
            continue;
        }
        let tally = board.tally(rally, &seating[rally]);
        worths.clear();
        worths.extend(
            table
                .bonuses
                .iter()
                .map(|bonuses| match tally.multiplier(bonuses).ln() {
                    worth if worth > NOISE => ((worth + noise * rng.f64()) * SCALE) as i64,
                    _ => 0,
                }),
        );
        for (column, &sender) in free.iter().enumerate() {
            let offers = board.senders[sender]
                .offers
                .clone()
                .filter(|&offer| !used[offer]);
            let best = offers
                .map(|offer| (worths[board.offers[offer].kind], offer))
                .max();
            if let Some((worth @ 1.., offer)) = best
                && rallies[sender] >> rally & 1 == 0
            {
                weights[(rally, column)] = worth + rng.i64(0..TIE_BREAK);
                choices[(rally, column)] = Some(offer);
            }
        }
    }
    for (rally, column) in kuhn_munkres(&weights).1.into_iter().enumerate() {
        seating[rally].extend(choices[(rally, column)]);
    }
}
