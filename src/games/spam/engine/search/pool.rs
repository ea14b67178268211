//! The cards open to a search, laid out for the fast evaluator.

use std::sync::Mutex;

use super::leaders::{Hand, VACANT};
use crate::games::spam::engine::DECK_SIZE;
use crate::games::spam::engine::deck::{Deck, Pick};
use crate::games::spam::engine::fast::{Block, LANES, Partial, Scorer, Tables};
use crate::games::spam::engine::loadout::Loadout;
use crate::games::spam::engine::model::Model;
use crate::games::spam::engine::shop::Plan;

/// Kits that one card can have: no talent, or one of three. Two cards' loadouts fill the lanes.
const LOADOUTS: usize = LANES.isqrt();

pub struct Pool<'m> {
    tables: Tables<'m>,
    /// By rising number.
    entries: Vec<Entry>,
    /// None lets each deck take its best.
    plan: Option<Plan>,
}

struct Entry {
    loadouts: Vec<Loadout>,
    /// Each loadout in all lanes.
    alone: Vec<Block>,
    /// The loadouts in turn, and the loadouts in runs: together, every pairing with another card's.
    in_turn: Block,
    in_runs: Block,
}

/// Sixteen cards that take turns in a deck's last seat.
pub struct Row {
    block: Block,
    places: Vec<u16>,
}

/// A hand with the talents that suit it best.
#[derive(Clone, Copy, Debug)]
pub struct Fitted {
    pub strength: f32,
    pub hand: Hand,
    loadouts: [u8; DECK_SIZE],
}

impl<'m> Pool<'m> {
    /// Each card comes as the loadouts it may have. The first is the one that a sweep scores.
    pub fn new(model: &'m Model<'m>, mut cards: Vec<Vec<Loadout>>, plan: Option<Plan>) -> Self {
        cards.sort_by_key(|loadouts| loadouts[0].number);
        let mut tables = Tables::new(model);
        let entry = |mut loadouts: Vec<Loadout>| {
            loadouts.truncate(LOADOUTS);
            let loadout = |index: usize| loadouts.get(index).unwrap_or(&loadouts[0]);
            let alone = loadouts
                .iter()
                .map(|loadout| tables.block(|_| loadout))
                .collect();
            Entry {
                alone,
                in_turn: tables.block(|lane| loadout(lane % LOADOUTS)),
                in_runs: tables.block(|lane| loadout(lane / LOADOUTS)),
                loadouts,
            }
        };
        let entries = cards.into_iter().map(entry).collect();
        Self {
            tables,
            entries,
            plan,
        }
    }

    pub fn places(&self) -> std::ops::Range<u16> {
        0..self.entries.len() as u16
    }

    pub fn number(&self, place: u16) -> u16 {
        self.entries[usize::from(place)].loadouts[0].number
    }

    pub fn has_talents(&self) -> bool {
        self.entries.iter().any(|entry| entry.loadouts.len() > 1)
    }

    /// Rows are filled from the end, which is where most decks take their last card from.
    pub fn rows(&mut self, places: &[u16]) -> Vec<Row> {
        let row = |places: &[u16]| {
            let block = self.tables.block(|lane| {
                &self.entries[usize::from(places[lane.min(places.len() - 1)])].loadouts[0]
            });
            Row {
                block,
                places: places.to_vec(),
            }
        };
        places.rchunks(LANES).map(row).collect()
    }

    pub fn scorer(&self) -> Scorer<'_> {
        self.tables.scorer()
    }

    /// Shares the jobs among as many threads as rayon has. Each keeps one scorer and one result.
    /// They are not rayon's own, which would be held for the whole search while others' work waits.
    pub fn share<'p, J: Send, R: Send>(
        &'p self,
        jobs: impl Iterator<Item = J> + Send,
        start: impl Fn() -> R + Sync,
        work: impl Fn(&mut Scorer<'p>, &mut R, J) + Sync,
    ) -> Vec<R> {
        let jobs = Mutex::new(jobs);
        let next = || jobs.lock().ok()?.next();
        let worker = || {
            let (mut scorer, mut result) = (self.scorer(), start());
            while let Some(job) = next() {
                work(&mut scorer, &mut result, job);
            }
            result
        };
        std::thread::scope(|scope| {
            let threads: Vec<_> = (1..rayon::current_num_threads())
                .map(|_| scope.spawn(worker))
                .collect();
            let own = worker();
            let theirs = threads.into_iter().map(|thread| {
                thread
                    .join()
                    .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            });
            theirs.chain([own]).collect()
        })
    }

    /// The partial deck of `hand`, with one more card.
    pub fn seat<'p>(
        &'p self,
        scorer: &mut Scorer<'p>,
        partial: &Partial<'p>,
        hand: &Hand,
        place: u16,
    ) -> Partial<'p> {
        scorer.with(
            partial,
            &self.entries[usize::from(place)].alone[0],
            seat_of(hand, place),
        )
    }

    /// Scores the hand with each card of the rows from `first` on. No card may be in both.
    pub fn finish<'p>(
        &self,
        scorer: &mut Scorer<'p>,
        partial: &Partial<'p>,
        hand: &Hand,
        rows: &'p [Row],
        first: u16,
        mut visit: impl FnMut(u16, f32),
    ) {
        for row in rows {
            let mut lane = row.places.partition_point(|&place| place < first);
            while let Some(&place) = row.places.get(lane) {
                // Cards cast by number, so a row is played again from each card of the hand that falls inside it.
                let seat = seat_of(hand, place);
                let strengths = scorer.finish(partial, &row.block, seat).under(self.plan);
                while let Some(&place) = row.places.get(lane).filter(|&&place| place < hand[seat]) {
                    visit(place, strengths[lane]);
                    lane += 1;
                }
            }
        }
    }

    /// Tries every combination of the hand's talents. Of equals, the one with the fewest and earliest wins.
    pub fn fit<'p>(&'p self, scorer: &mut Scorer<'p>, hand: Hand) -> Fitted {
        let size = seat_of(&hand, VACANT);
        let entry = |seat: usize| &self.entries[usize::from(hand[seat])];
        // The two cards with most loadouts go across the lanes; the others take their loadouts one by one.
        let mut seats: [usize; DECK_SIZE] = std::array::from_fn(|seat| seat);
        let seats = &mut seats[..size];
        seats.sort_by_key(|&seat| std::cmp::Reverse(entry(seat).loadouts.len()));
        let (across, one_by_one) = seats.split_at(size.min(2));
        let among = |index: usize| {
            seats[index + 1..]
                .iter()
                .filter(|&&other| other < seats[index])
                .count()
        };

        let mut best = Fitted {
            strength: f32::MIN,
            hand,
            loadouts: [0; DECK_SIZE],
        };
        let combinations: usize = one_by_one
            .iter()
            .map(|&seat| entry(seat).loadouts.len())
            .product();
        for mut combination in 0..combinations {
            let (mut partial, mut loadouts) = (Partial::EMPTY, [0; DECK_SIZE]);
            for index in (1..size).rev() {
                let (seat, entry) = (seats[index], entry(seats[index]));
                let mut block = &entry.in_runs;
                if index >= across.len() {
                    loadouts[seat] = (combination % entry.loadouts.len()) as u8;
                    combination /= entry.loadouts.len();
                    block = &entry.alone[usize::from(loadouts[seat])];
                }
                partial = scorer.with(&partial, block, among(index));
            }
            let strengths = scorer
                .finish(&partial, &entry(seats[0]).in_turn, among(0))
                .under(self.plan);
            for (lane, strength) in strengths.into_iter().enumerate() {
                if strength > best.strength {
                    across
                        .iter()
                        .zip([lane % LOADOUTS, lane / LOADOUTS])
                        .for_each(|(&seat, loadout)| loadouts[seat] = loadout as u8);
                    best = Fitted {
                        strength,
                        hand,
                        loadouts,
                    };
                }
            }
        }
        best
    }

    /// Fits each hand once, on all threads, and returns them strongest first.
    pub fn fit_all(&self, mut hands: Vec<Hand>) -> Vec<Fitted> {
        const JOB: usize = 256;
        hands.sort_unstable();
        hands.dedup();
        let parts = self.share(hands.chunks(JOB), Vec::new, |scorer, fitted, hands| {
            fitted.extend(hands.iter().map(|&hand| self.fit(scorer, hand)))
        });
        let mut fitted = parts.concat();
        fitted.sort_unstable_by(Fitted::rank);
        fitted
    }

    /// The cards and talents of a full hand.
    pub fn deck(&self, fitted: &Fitted) -> Deck {
        Deck(std::array::from_fn(|seat| {
            let loadout = &self.entries[usize::from(fitted.hand[seat])].loadouts
                [usize::from(fitted.loadouts[seat])];
            Pick {
                number: loadout.number,
                talent: loadout.talent,
            }
        }))
    }
}

impl Fitted {
    pub fn rank(&self, other: &Self) -> std::cmp::Ordering {
        other
            .strength
            .total_cmp(&self.strength)
            .then(self.hand.cmp(&other.hand))
    }
}

fn seat_of(hand: &Hand, place: u16) -> usize {
    hand.iter().filter(|&&seated| seated < place).count()
}
