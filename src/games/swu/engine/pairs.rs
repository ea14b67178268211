//! How many main decks hold each pair of cards.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::CardId;

/// A sparse triangle. Pairs are the bulk of the pack, so a row is a flat list of numbers:
/// the step to the next card, then the decks that it shares with the row's card, and so on.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Pairs {
    pub(super) cards: Vec<CardId>,
    rows: Vec<Vec<u32>>,
}

impl Pairs {
    /// Two positions in `cards`, the lower first, and the decks with both.
    pub(super) fn iter(&self) -> impl Iterator<Item = (usize, usize, u32)> {
        self.rows.iter().enumerate().flat_map(|(low, row)| {
            row.chunks_exact(2).scan(low, move |high, cell| {
                *high += cell[0] as usize;
                Some((low, *high, cell[1]))
            })
        })
    }

    pub(super) fn is_sound(&self) -> bool {
        self.cards.is_sorted()
            && self
                .iter()
                .all(|(low, high, _)| low < high && high < self.cards.len())
    }
}

/// A dense triangle over a fixed list of cards, for adding up.
pub(super) struct PairCounter {
    cards: Vec<CardId>,
    counts: Vec<u32>,
}

impl PairCounter {
    pub fn new(cards: impl Iterator<Item = CardId>) -> Self {
        let cards = Vec::from_iter(BTreeSet::from_iter(cards));
        Self {
            counts: vec![0; Self::cell(0, cards.len())],
            cards,
        }
    }

    fn cell(low: usize, high: usize) -> usize {
        high * high.saturating_sub(1) / 2 + low
    }

    /// `cards` must be in order, and among those that the counter was made for.
    fn positions<'a>(&self, cards: impl Iterator<Item = &'a CardId>) -> Vec<usize> {
        cards
            .filter_map(|card| self.cards.binary_search(card).ok())
            .collect()
    }

    pub fn add_deck<'a>(&mut self, cards: impl Iterator<Item = &'a CardId>) {
        let positions = self.positions(cards);
        for (at, &high) in positions.iter().enumerate() {
            let row = &mut self.counts[Self::cell(0, high)..];
            for &low in &positions[..at] {
                row[low] += 1;
            }
        }
    }

    pub fn add(&mut self, pairs: &Pairs, keep: impl Fn(CardId, CardId) -> bool) {
        let positions = self.positions(pairs.cards.iter());
        for (low, high, both) in pairs.iter() {
            if keep(pairs.cards[low], pairs.cards[high]) {
                self.counts[Self::cell(positions[low], positions[high])] += both;
            }
        }
    }

    pub fn finish(self) -> Pairs {
        let mut rows = vec![Vec::new(); self.cards.len()];
        let mut last: Vec<usize> = (0..self.cards.len()).collect();
        for high in 0..self.cards.len() {
            for (low, &both) in self.counts[Self::cell(0, high)..][..high]
                .iter()
                .enumerate()
            {
                if both > 0 {
                    rows[low].extend([(high - last[low]) as u32, both]);
                    last[low] = high;
                }
            }
        }
        Pairs {
            cards: self.cards,
            rows,
        }
    }
}
