//! Scores every deck that a pool allows, with its best plan and no choice of talents.

use super::leaders::{Hand, Leaders, Scored, VACANT, adding};
use super::pool::{Pool, Row};
use crate::games::spam::engine::DECK_SIZE;
use crate::games::spam::engine::fast::{Partial, Scorer};

/// Which decks to score, and how many to keep. Cards are given by their places in the pool, rising.
pub struct Sweep<'a> {
    /// In every deck.
    pub pinned: &'a [u16],
    /// Fill the other seats.
    pub free: &'a [u16],
    /// If given, exactly one seat is filled from these instead.
    pub guests: Option<&'a [u16]>,
    pub keep: usize,
    /// Decks kept for each card; with guests, for each guest.
    pub keep_per_card: usize,
}

pub struct Swept {
    pub decks: u64,
    overall: Leaders,
    per_card: Vec<Leaders>,
}

impl Swept {
    /// The hands kept, overall and for each card. Some come twice.
    pub fn into_hands(self) -> Vec<Hand> {
        self.overall
            .into_hands()
            .chain(self.per_card.into_iter().flat_map(Leaders::into_hands))
            .collect()
    }
}

/// A partial deck, and the free cards that may still join it.
#[derive(Clone, Copy)]
struct Branch<'p> {
    partial: Partial<'p>,
    hand: Hand,
    next: usize,
}

impl Sweep<'_> {
    pub fn run(&self, pool: &mut Pool) -> Swept {
        let rows = pool.rows(self.guests.unwrap_or(self.free));
        let pool = &*pool;
        let counted = |place: u16| self.guests.is_none_or(|guests| guests.contains(&place));
        let start = || Swept {
            decks: 0,
            overall: Leaders::new(self.keep),
            per_card: pool
                .places()
                .map(|place| {
                    Leaders::new(if counted(place) {
                        self.keep_per_card
                    } else {
                        0
                    })
                })
                .collect(),
        };
        // A job is a first free card, unless the pins leave only the last seat.
        let open_seats = DECK_SIZE.saturating_sub(self.pinned.len());
        let jobs = if open_seats > 1 {
            self.free.len()
        } else {
            open_seats
        };
        let parts = pool.share(0..jobs, start, |scorer, swept, first| {
            let mut branch = Branch {
                partial: Partial::EMPTY,
                hand: [VACANT; DECK_SIZE],
                next: 0,
            };
            for &place in self.pinned {
                branch = branch.with(pool, scorer, place, 0);
            }
            if open_seats > 1 {
                branch = branch.with(pool, scorer, self.free[first], first + 1);
            }
            self.descend(pool, scorer, &rows, &branch, swept);
        });
        parts.into_iter().fold(start(), |mut all, part| {
            all.decks += part.decks;
            all.overall.absorb(part.overall);
            all.per_card
                .iter_mut()
                .zip(part.per_card)
                .for_each(|(all, part)| all.absorb(part));
            all
        })
    }

    fn descend<'p>(
        &self,
        pool: &'p Pool,
        scorer: &mut Scorer<'p>,
        rows: &'p [Row],
        branch: &Branch<'p>,
        swept: &mut Swept,
    ) {
        let seated = &branch.hand[..DECK_SIZE - 1];
        if seated.contains(&VACANT) {
            for (index, &place) in self.free.iter().enumerate().skip(branch.next) {
                let deeper = branch.with(pool, scorer, place, index + 1);
                self.descend(pool, scorer, rows, &deeper, swept);
            }
            return;
        }
        let first = if self.guests.is_some() {
            0
        } else {
            self.free.get(branch.next).copied().unwrap_or(VACANT)
        };
        let bar = seated.iter().fold(swept.overall.bar, |bar, &place| {
            bar.min(swept.per_card[usize::from(place)].bar)
        });
        pool.finish(
            scorer,
            &branch.partial,
            &branch.hand,
            rows,
            first,
            |place, strength| {
                swept.decks += 1;
                if strength >= bar.min(swept.per_card[usize::from(place)].bar) {
                    let scored = Scored {
                        strength,
                        hand: adding(branch.hand, place),
                    };
                    swept.overall.offer(scored);
                    scored
                        .hand
                        .iter()
                        .for_each(|&place| swept.per_card[usize::from(place)].offer(scored));
                }
            },
        );
    }
}

impl<'p> Branch<'p> {
    fn with(&self, pool: &'p Pool, scorer: &mut Scorer<'p>, place: u16, next: usize) -> Self {
        Self {
            partial: pool.seat(scorer, &self.partial, &self.hand, place),
            hand: adding(self.hand, place),
            next,
        }
    }
}
