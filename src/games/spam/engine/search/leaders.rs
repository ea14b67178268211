//! The strongest few of a stream of decks.

use std::cmp::Ordering;

use crate::games::spam::engine::DECK_SIZE;

/// Places in a pool, rising. A partial deck ends in [`VACANT`].
pub type Hand = [u16; DECK_SIZE];
pub const VACANT: u16 = u16::MAX;

#[derive(Clone, Copy, Debug)]
pub struct Scored {
    pub strength: f32,
    pub hand: Hand,
}

/// Strongest first. Ties go by card, so the result never depends on how threads shared the work.
pub fn rank(a: &Scored, b: &Scored) -> Ordering {
    b.strength.total_cmp(&a.strength).then(a.hand.cmp(&b.hand))
}

/// The hand with one more card in its place.
pub fn adding(mut hand: Hand, place: u16) -> Hand {
    hand[DECK_SIZE - 1] = place;
    hand.sort_unstable();
    hand
}

#[derive(Clone)]
pub struct Leaders {
    keep: usize,
    /// Anything weaker is already out.
    pub bar: f32,
    held: Vec<Scored>,
}

impl Leaders {
    pub fn new(keep: usize) -> Self {
        Self {
            keep,
            bar: if keep == 0 { f32::INFINITY } else { 0.0 },
            held: Vec::new(),
        }
    }

    pub fn offer(&mut self, scored: Scored) {
        if scored.strength >= self.bar {
            self.held.push(scored);
            if self.held.len() > 2 * self.keep {
                self.bar = self.held.select_nth_unstable_by(self.keep, rank).1.strength;
                self.held.truncate(self.keep);
            }
        }
    }

    pub fn absorb(&mut self, other: Self) {
        other.held.into_iter().for_each(|scored| self.offer(scored));
    }

    pub fn into_hands(mut self) -> impl Iterator<Item = Hand> {
        self.held.sort_unstable_by(rank);
        self.held
            .into_iter()
            .take(self.keep)
            .map(|scored| scored.hand)
    }
}
