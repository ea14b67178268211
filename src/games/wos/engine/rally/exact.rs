//! Branch and bound, which proves a plan the best when the roster is small.
//!
//! A joiner is never worth more for having company. So the players not yet placed can add at most
//! what each would add now, and a branch that cannot beat the best plan with that is dropped.

use super::board::{Board, NOISE, Seating};
use crate::games::wos::engine::Tally;

/// Valuations of one offer in one rally, after which the search gives up.
const BUDGET: usize = 1_500_000;
/// With more offers times open seats than this, the budget never suffices.
const MAX_CHOICES: usize = 1_000;

/// Improves `best` as far as the budget allows, and returns whether no better plan exists.
pub fn prove(board: &Board, best: &mut Seating) -> bool {
    if board.offers.len() * board.open_seats() > MAX_CHOICES {
        return false;
    }
    let mut search = Search {
        board,
        best_value: board.value(best),
        best,
        seating: vec![Vec::new(); board.tables.len()],
        tallies: board
            .tables
            .iter()
            .map(|table| table.tally.clone())
            .collect(),
        budget: BUDGET,
    };
    search.decide(0, 0.0).is_some()
}

struct Search<'s, 'a> {
    board: &'s Board<'a>,
    best: &'s mut Seating,
    best_value: f64,
    seating: Seating,
    tallies: Vec<Tally<'a>>,
    budget: usize,
}

impl Search<'_, '_> {
    /// Tries each rally, and none, for this offer and all later ones. `None` when out of budget.
    fn decide(&mut self, offer: usize, value: f64) -> Option<()> {
        if value > self.best_value + NOISE {
            self.best_value = value;
            self.best.clone_from(&self.seating);
        }
        let Some(next) = self.board.offers.get(offer) else {
            return Some(());
        };
        if self.spare(next.sender) == 0 {
            return self.decide(self.board.senders[next.sender].offers.end, value);
        }
        let rallies = self.seating.len();
        self.budget = self
            .budget
            .checked_sub((self.board.offers.len() - offer) * rallies)?;
        if value + self.ceiling(offer) <= self.best_value + NOISE {
            return Some(());
        }
        for rally in 0..rallies {
            let worth = self.multiplier(offer, rally).ln();
            if worth > NOISE {
                let before = self.tallies[rally].clone();
                self.tallies[rally].add(&self.board.tables[rally].bonuses[next.kind]);
                self.seating[rally].push(offer);
                self.decide(offer + 1, value + worth)?;
                self.seating[rally].pop();
                self.tallies[rally] = before;
            }
        }
        self.decide(offer + 1, value)
    }

    fn marches_in(&self, rally: usize, sender: usize) -> bool {
        self.seating[rally]
            .iter()
            .any(|&offer| self.board.offers[offer].sender == sender)
    }

    fn spare(&self, sender: usize) -> usize {
        let seated = (0..self.seating.len()).filter(|&rally| self.marches_in(rally, sender));
        self.board.senders[sender].spare - seated.count()
    }

    /// 1 if the offer cannot go there.
    fn multiplier(&self, offer: usize, rally: usize) -> f64 {
        let (offer, table) = (&self.board.offers[offer], &self.board.tables[rally]);
        let barred = self.seating[rally].len() == table.open
            || self.board.senders[offer.sender].rallies >> rally & 1 == 1
            || self.marches_in(rally, offer.sender);
        if barred {
            1.0
        } else {
            self.tallies[rally].multiplier(&table.bonuses[offer.kind])
        }
    }

    /// The most that the offers from `first` on can add: the lower of a count by player and one by rally.
    fn ceiling(&self, first: usize) -> f64 {
        let mut by_rally = vec![Vec::new(); self.seating.len()];
        let mut own = Vec::new();
        let mut by_sender = 1.0;
        for sender in self.board.offers[first].sender..self.board.senders.len() {
            let offers = &self.board.senders[sender].offers;
            own.clear();
            for (rally, bests) in by_rally.iter_mut().enumerate() {
                let multipliers = (offers.start.max(first)..offers.end)
                    .map(|offer| self.multiplier(offer, rally));
                let best = multipliers.fold(1.0, f64::max);
                bests.push(best);
                own.push(best);
            }
            by_sender *= product_of_best(&mut own, self.spare(sender).min(offers.len()));
        }
        let open = self
            .board
            .tables
            .iter()
            .zip(&self.seating)
            .map(|(table, seated)| table.open - seated.len());
        let by_rally = by_rally
            .iter_mut()
            .zip(open)
            .map(|(bests, open)| product_of_best(bests, open));
        by_rally.product::<f64>().min(by_sender).ln()
    }
}

fn product_of_best(multipliers: &mut [f64], count: usize) -> f64 {
    multipliers.sort_unstable_by(|a, b| b.total_cmp(a));
    multipliers.iter().take(count).product()
}
