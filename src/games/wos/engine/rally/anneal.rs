//! The search for rosters of any size.
//!
//! Each round empties one seat in every rally. Seats of different rallies do not affect each other's
//! worth, so refilling them is a plain assignment problem. Noise on the gains, fading to nothing,
//! lets the search leave a plan that no single round improves.

use fastrand::Rng;
use pathfinding::prelude::{Matrix, kuhn_munkres};

use super::open_seats::{OpenSeats, Seating};
use super::phase::NOISE;

/// Fixed, so that the same roster always gets the same plan.
const SEED: u64 = 1;
const ROUNDS_PER_SEAT: usize = 30;
/// The noise of the first round, in score: about a fifth of a good joiner's strength.
const FIRST_NOISE: f64 = 0.04;
/// The share of the rounds, at the end, that run without noise.
const CALM_SHARE: f64 = 0.1;
/// The assignment takes whole numbers.
const SCALE: f64 = 1e12;
/// Added at random so that equal players take turns, which frees those who are needed elsewhere.
const TIE_BREAK: i64 = 1 << 8;

pub fn search(seats: &OpenSeats) -> Seating {
    let mut rng = Rng::with_seed(SEED);
    let mut seating = vec![Vec::new(); seats.rallies.len()];
    let mut best = (seats.total(&seating), seating.clone());
    let rounds = ROUNDS_PER_SEAT * seats.rallies.iter().map(|rally| rally.open).sum::<usize>();
    for round in 0..rounds {
        let heat = 1.0 - round as f64 / rounds as f64 / (1.0 - CALM_SHARE);
        for (seated, rally) in seating.iter_mut().zip(&seats.rallies) {
            let seat = rng.usize(..rally.open.max(1));
            if seat < seated.len() {
                seated.swap_remove(seat);
            }
        }
        refill(seats, &mut seating, FIRST_NOISE * heat.max(0.0), &mut rng);
        let total = seats.total(&seating);
        if total > best.0 + NOISE {
            best = (total, seating.clone());
        }
    }
    best.1
}

/// Gives each rally with an open seat one more joiner, the best way.
fn refill(seats: &OpenSeats, seating: &mut Seating, noise: f64, rng: &mut Rng) {
    let (mut closed, mut spare) = (seats.closed.clone(), seats.spare.clone());
    let mut used = vec![false; seats.offers.len()];
    for (rally, seated) in seating.iter().enumerate() {
        for &offer in seated {
            closed[seats.player(offer)] |= 1 << rally;
            spare[seats.player(offer)] -= 1;
            used[offer] = true;
        }
    }
    // The first columns leave a seat empty. Each player with an offer gets one more.
    let (mut columns, mut column_of) = (seating.len(), vec![None; spare.len()]);
    let mut entries = Vec::new();
    for (rally, seated) in seating.iter().enumerate() {
        let is_free = |offer: usize| {
            let player = seats.player(offer);
            !used[offer] && spare[player] > 0 && closed[player] >> rally & 1 == 0
        };
        for (gain, offer) in best_offers(seats, rally, seated, is_free, noise, rng) {
            let column = *column_of[seats.player(offer)].get_or_insert_with(|| {
                columns += 1;
                columns - 1
            });
            entries.push(((rally, column), gain, offer));
        }
    }
    let mut weights = Matrix::new(seating.len(), columns, 0);
    let mut choices = Matrix::new(seating.len(), columns, None);
    for (cell, gain, offer) in entries {
        let weight = (gain * SCALE) as i64 + rng.i64(0..TIE_BREAK);
        if weight > weights[cell] {
            (weights[cell], choices[cell]) = (weight, Some(offer));
        }
    }
    for (rally, column) in kuhn_munkres(&weights).1.into_iter().enumerate() {
        seating[rally].extend(choices[(rally, column)]);
    }
}

/// The offers that a rally might take next, with their noisy gains.
///
/// The other rallies take one player each, so this one needs only as many as there are rallies. A hero is seldom worth
/// more in company than alone, so a kind is not tried if alone it falls short of those players, or of its holders'
/// other offers.
fn best_offers(
    seats: &OpenSeats,
    rally: usize,
    seated: &[usize],
    is_free: impl Fn(usize) -> bool,
    noise: f64,
    rng: &mut Rng,
) -> Vec<(f64, usize)> {
    let mut found = Vec::new();
    if seated.len() == seats.rallies[rally].open {
        return found;
    }
    let before = seats.score(rally, seated);
    let mut with = [seated, &[0]].concat();
    // The gain of each player's first offer, largest first.
    let mut firsts = Vec::<f64>::new();
    let mut best_by_player = vec![0.0; seats.spare.len()];
    for &(kind, alone) in &seats.rallies[rally].ranking {
        if firsts
            .get(seats.rallies.len() - 1)
            .is_some_and(|&enough| alone + noise < enough)
        {
            break;
        }
        let mut free = (seats.kinds[kind].offers.clone()).filter(|&offer| is_free(offer));
        let Some(any) = free.find(|&offer| best_by_player[seats.player(offer)] < alone + noise)
        else {
            continue;
        };
        with[seated.len()] = any;
        let gain = seats.score(rally, &with) - before;
        if gain <= NOISE {
            continue;
        }
        let gain = gain + noise * rng.f64();
        for offer in std::iter::once(any).chain(free) {
            let best = &mut best_by_player[seats.player(offer)];
            if *best == 0.0 {
                firsts.insert(firsts.partition_point(|&other| other >= gain), gain);
            }
            if gain >= *best {
                *best = gain;
                found.push((gain, offer));
            }
        }
    }
    found
}
