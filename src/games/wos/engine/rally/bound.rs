//! A ceiling that no plan can beat, to measure the search against.
//!
//! Lagrangian relaxation: the rules that tie rallies together become prices, and each rally then buys
//! its best four alone. Any prices give a true ceiling. Raising those of overbooked players lowers it.

use itertools::Itertools;

use super::Muster;
use super::board::{Board, NOISE};
use super::player::Duties;
use crate::games::wos::engine::{SEATS, Tally};

/// Steps without a lower ceiling after which the step shrinks.
const PATIENCE: usize = 20;
const SHRINK: f64 = 0.6;

/// The highest product of multipliers that any plan could have.
///
/// `reached`, the product of some plan, only sets the step size. More `steps` give a lower ceiling.
pub fn upper_bound(muster: &Muster, reached: f64, steps: usize) -> f64 {
    let board = Board::new(
        muster,
        &Duties::of_captains(muster),
        &vec![Vec::new(); muster.rallies.len()],
    );
    // A rule is a player's marches, a hero's single place, or a player's single seat in a rally.
    let (senders, offers) = (board.senders.len(), board.offers.len());
    let mut limits = board
        .senders
        .iter()
        .map(|sender| sender.spare as f64)
        .collect_vec();
    limits.resize(senders + offers + senders * board.tables.len(), 1.0);
    // With one march, the first rule implies the others.
    let binding = if muster.marches == 1 { 1 } else { 3 };
    let rules = |rally: usize, offer: usize| {
        let sender = board.offers[offer].sender;
        [
            sender,
            senders + offer,
            senders + offers + rally * senders + sender,
        ]
        .into_iter()
        .take(binding)
    };

    let mut prices = vec![0.0; limits.len()];
    let (mut lowest, mut pace, mut stalled) = (f64::INFINITY, 1.0, 0);
    for _ in 0..steps {
        let mut ceiling: f64 = prices
            .iter()
            .zip(&limits)
            .map(|(price, limit)| price * limit)
            .sum();
        let mut excess = limits.iter().map(|limit| -limit).collect_vec();
        for rally in 0..board.tables.len() {
            let (profit, bought) = buy(&board, rally, |offer| {
                rules(rally, offer).map(|rule| prices[rule]).sum()
            });
            ceiling += profit;
            bought
                .into_iter()
                .flat_map(|offer| rules(rally, offer))
                .for_each(|rule| excess[rule] += 1.0);
        }
        stalled = if ceiling < lowest { 0 } else { stalled + 1 };
        lowest = lowest.min(ceiling);
        if stalled == PATIENCE {
            (pace, stalled) = (pace * SHRINK, 0);
        }
        let movable = excess
            .iter()
            .zip(&prices)
            .filter(|&(&excess, &price)| excess > 0.0 || price > 0.0);
        let norm: f64 = movable.map(|(excess, _)| excess * excess).sum();
        if norm == 0.0 || lowest < reached.ln() + NOISE {
            break;
        }
        let step = pace * (ceiling - reached.ln()) / norm;
        prices
            .iter_mut()
            .zip(excess)
            .for_each(|(price, excess)| *price = (*price + step * excess).max(0.0));
    }
    lowest.exp()
}

#[derive(Clone, Copy)]
struct Lot {
    offer: usize,
    kind: usize,
    price: f64,
    /// Worth less price, beside what is already bought.
    profit: f64,
}

/// One rally's best purchase at these prices: its profit and its offers.
fn buy(board: &Board, rally: usize, price: impl Fn(usize) -> f64) -> (f64, Vec<usize>) {
    let open = (0..board.offers.len())
        .filter(|&offer| board.senders[board.offers[offer].sender].rallies >> rally & 1 == 0);
    let lots = open
        .map(|offer| Lot {
            offer,
            kind: board.offers[offer].kind,
            price: price(offer),
            profit: 0.0,
        })
        .sorted_by(|a, b| a.kind.cmp(&b.kind).then(a.price.total_cmp(&b.price)))
        .collect_vec();
    let cheapest = lots
        .chunk_by(|a, b| a.kind == b.kind)
        .flat_map(|kind| kind.iter().take(SEATS));
    let mut buyer = Buyer {
        board,
        rally,
        bought: Vec::new(),
        best: (0.0, Vec::new()),
    };
    buyer.extend(
        &board.tables[rally].tally,
        &cheapest.copied().collect_vec(),
        0.0,
    );
    buyer.best
}

struct Buyer<'s, 'a> {
    board: &'s Board<'a>,
    rally: usize,
    bought: Vec<usize>,
    best: (f64, Vec<usize>),
}

impl<'a> Buyer<'_, 'a> {
    fn extend(&mut self, tally: &Tally<'a>, lots: &[Lot], profit: f64) {
        if profit > self.best.0 {
            self.best = (profit, self.bought.clone());
        }
        let room = SEATS - self.bought.len();
        if room == 0 {
            return;
        }
        let bonuses = &self.board.tables[self.rally].bonuses;
        let lots = lots
            .iter()
            .map(|&lot| Lot {
                profit: tally.multiplier(&bonuses[lot.kind]).ln() - lot.price,
                ..lot
            })
            .filter(|lot| lot.profit > 0.0)
            .sorted_by(|a, b| b.profit.total_cmp(&a.profit))
            .collect_vec();
        for (index, lot) in lots.iter().enumerate() {
            if profit
                + lots[index..]
                    .iter()
                    .take(room)
                    .map(|lot| lot.profit)
                    .sum::<f64>()
                <= self.best.0
            {
                break;
            }
            // A cheaper lot of this kind was passed over, and would have done at least as well.
            if lots[..index].iter().any(|cheaper| cheaper.kind == lot.kind) {
                continue;
            }
            let mut with = tally.clone();
            with.add(&bonuses[lot.kind]);
            self.bought.push(lot.offer);
            self.extend(&with, &lots[index + 1..], profit + lot.profit);
            self.bought.pop();
        }
    }
}
