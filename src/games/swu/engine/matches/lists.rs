//! One archetype's lists added up, the recent and the winning ones counting most.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::super::{Archetype, CardId, Entry, Pool, Record};
use super::composition::{Composition, Holding, SHAPES};
use super::{Rating, rounded};

/// Fewer lists than this show what a few players liked, not what the archetype is.
pub const MIN_LISTS: u32 = 5;
/// A list counts half after this many days.
const HALF_LIFE_DAYS: f64 = 5.0;
/// Players copy the winners, so in a build each win over a list's losses multiplies its weight, up to a limit.
const WEIGHT_PER_WIN: f64 = 1.35;
const MAX_LEAD: f64 = 6.0;

/// The weight of the lists that hold a card: for each n-th copy in the main deck, and for each counting the
/// sideboard too. Then the sum of their [`Holding`]s by age alone, as the mean list must not favour winners.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Copies(pub Vec<f64>, pub Vec<f64>, pub [f64; 3]);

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
    /// The lists, each weighed by its age and its results.
    weight: f64,
    /// Summed by age alone.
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

    pub(super) fn add(&mut self, entry: &Entry, composition: &Composition, day: Date) {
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
        let lead = f64::from(entry.wins) - f64::from(entry.losses);
        let weight = recency * WEIGHT_PER_WIN.powf(lead.clamp(-MAX_LEAD, MAX_LEAD));
        self.record += &record;
        self.recent += recency;
        self.weight += weight;
        for &base in &deck.bases {
            *self.bases.entry(base).or_default() += 1;
        }
        for (sum, amount) in self.shape.iter_mut().zip(composition.shape) {
            *sum += recency * amount;
        }
        let count = |sums: &mut Vec<f64>, copies: u32| {
            sums.resize(sums.len().max(copies as usize), 0.0);
            for sum in &mut sums[..copies as usize] {
                *sum += weight;
            }
        };
        for (&card, held) in &composition.cards {
            let Copies(main, total, holdings) = self.cards.entry(card).or_default();
            count(main, deck.main.get(&card).copied().unwrap_or(0));
            count(total, deck.copies(card));
            for (sum, amount) in holdings.iter_mut().zip([held.main, held.total, held.side]) {
                *sum += recency * amount;
            }
        }
    }

    fn change_sums(&mut self, change: impl Fn(f64) -> f64) {
        let cards = self.cards.values_mut();
        let cards = cards.flat_map(|Copies(main, total, holdings)| {
            main.iter_mut()
                .chain(total.iter_mut())
                .chain(holdings.iter_mut())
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
        let cards = self.cards.iter().map(|(&card, copies)| {
            let [main, total, side] = copies.2.map(|sum| sum / self.recent);
            (card, Holding { main, total, side })
        });
        Composition {
            archetype: self.archetype,
            cards: cards.collect(),
            shape: self.shape.map(|sum| sum / self.recent),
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
