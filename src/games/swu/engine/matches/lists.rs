//! One archetype's lists added up, the recent and the winning ones counting most.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::super::{Archetype, CardId, Entry, Pool, Record};
use super::composition::{Composition, Holding, PLAYSET, SHAPES};
use super::{Rating, rounded};

/// Fewer lists than this show what a few players liked, not what the archetype is.
pub const MIN_LISTS: u32 = 5;
/// A list counts half after this many days.
const HALF_LIFE_DAYS: f64 = 7.0;

/// The weight of the lists that hold a card: for each n-th copy in the main deck, for each n-th copy counting
/// the sideboard too, and for any in the sideboard.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Copies(pub Vec<f64>, pub Vec<f64>, pub f64);

/// Every figure is a sum, so new events can join without the old lists.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lists {
    pub archetype: Archetype,
    /// The count is of lists.
    pub record: Record,
    /// Lists on each base of the family.
    pub(super) bases: BTreeMap<CardId, u32>,
    /// The day from which the ages of the lists are counted.
    last: Date,
    /// The lists, each weighed by its age.
    recent: f64,
    /// The lists, each weighed by its age and its results. The sums below are of this weight.
    pub(super) weight: f64,
    shape: [f64; SHAPES],
    pub(super) cards: BTreeMap<CardId, Copies>,
    /// Matches by the opponent's leader and base, for the archetypes that sort after this one.
    pub(super) against: BTreeMap<CardId, BTreeMap<CardId, Record>>,
    /// Of its mean list.
    pub(super) rating: Rating,
}

fn decay(from: Date, to: Date) -> f64 {
    0.5_f64.powf(f64::from((to - from).get_days()) / HALF_LIFE_DAYS)
}

impl Lists {
    pub(super) fn new(archetype: Archetype, day: Date) -> Self {
        Self {
            archetype,
            record: Record::default(),
            bases: BTreeMap::new(),
            last: day,
            recent: 0.0,
            weight: 0.0,
            shape: [0.0; SHAPES],
            cards: BTreeMap::new(),
            against: BTreeMap::new(),
            rating: Rating::default(),
        }
    }

    pub(super) fn add(&mut self, entry: &Entry, shape: [f64; SHAPES], day: Date) {
        if day > self.last {
            let kept = decay(self.last, day);
            self.change_sums(|sum| sum * kept);
            self.last = day;
        }
        let (deck, recency) = (&entry.deck, decay(day, self.last));
        let record = Record {
            count: 1,
            wins: entry.wins,
            losses: entry.losses,
        };
        let weight = recency * record.shrunk(0.5, 2.0);
        self.record += &record;
        self.recent += recency;
        self.weight += weight;
        for &base in &deck.bases {
            *self.bases.entry(base).or_default() += 1;
        }
        for (sum, amount) in self.shape.iter_mut().zip(shape) {
            *sum += weight * amount;
        }
        let count = |sums: &mut Vec<f64>, copies: u32| {
            sums.resize(sums.len().max(copies as usize), 0.0);
            for sum in &mut sums[..copies as usize] {
                *sum += weight;
            }
        };
        let side_only = deck.side.keys().filter(|id| !deck.main.contains_key(id));
        for &card in deck.main.keys().chain(side_only) {
            let Copies(main, total, side) = self.cards.entry(card).or_default();
            count(main, deck.main.get(&card).copied().unwrap_or(0));
            count(total, deck.copies(card));
            *side += weight * f64::from(deck.side.contains_key(&card));
        }
    }

    fn change_sums(&mut self, change: impl Fn(f64) -> f64) {
        let cards = self.cards.values_mut();
        let cards = cards.flat_map(|Copies(main, total, side)| {
            main.iter_mut().chain(total.iter_mut()).chain([side])
        });
        let own = [&mut self.recent, &mut self.weight];
        for sum in cards.chain(&mut self.shape).chain(own) {
            *sum = change(*sum);
        }
    }

    pub(super) fn round(&mut self) {
        self.change_sums(rounded);
    }

    pub(super) fn mean(&self) -> Composition {
        let playsets = |sums: &[f64]| {
            sums.iter().take(PLAYSET as usize).sum::<f64>() / f64::from(PLAYSET) / self.weight
        };
        let cards = self.cards.iter().map(|(&card, Copies(main, total, side))| {
            let holding = Holding {
                main: playsets(main),
                total: playsets(total),
                side: side / self.weight,
            };
            (card, holding)
        });
        Composition {
            archetype: self.archetype,
            cards: cards.collect(),
            shape: self.shape.map(|sum| sum / self.weight),
        }
    }

    /// How much it is played around a day, against other archetypes.
    pub(super) fn presence(&self, day: Date) -> f64 {
        self.recent * decay(self.last, day)
    }

    /// The share of the lists with at least so many copies in the main deck.
    pub fn share(&self, card: CardId, copies: u32) -> f64 {
        let sums = self.cards.get(&card);
        let sum = sums.and_then(|sums| sums.0.get(copies.checked_sub(1)? as usize));
        sum.map_or(0.0, |sum| sum / self.weight)
    }

    pub fn is_legal(&self, pool: Pool) -> bool {
        pool.allows(self.archetype.leader) && self.bases.keys().any(|&base| pool.allows(base))
    }

    pub(super) fn is_sound(&self) -> bool {
        self.weight > 0.0 && self.recent > 0.0
    }
}
