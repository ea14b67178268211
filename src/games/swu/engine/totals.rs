//! Tournament results added up. Every stored figure is a sum, so new events can join without the old lists.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::counts::{add_maps, in_bulk};
use super::pairs::{PairCounter, Pairs};
use super::{CardId, CardTotals, Catalog, Entry, Event, LeaderTotals, Play, Record, Usage};

/// Copies beyond a playset add no weight.
const PLAYSET: u32 = 3;
/// Even matches added to a leader's record, so that a handful of results counts for little.
const LEADER_PRIOR_MATCHES: f64 = 50.0;
const EVEN: f64 = 0.5;
const PARTNERS: usize = 6;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Totals {
    pub events: u32,
    pub decks: u32,
    /// The days of the first and the last event.
    pub dates: Option<(Date, Date)>,
    #[serde(deserialize_with = "in_bulk")]
    pub cards: BTreeMap<CardId, CardTotals>,
    pub bases: BTreeMap<CardId, Record>,
    pub leaders: BTreeMap<CardId, LeaderTotals>,
    pairs: Pairs,
}

impl Totals {
    pub(super) fn of(events: &[&Event], catalog: &Catalog) -> Self {
        let entries = || events.iter().flat_map(|event| &event.entries);
        let days = || events.iter().map(|event| event.date);
        let mut totals = Self {
            events: events.len() as u32,
            dates: days().min().zip(days().max()),
            ..Self::default()
        };
        let mut families = BTreeMap::new();
        for entry in entries() {
            if let (Some(&leader), Some(&base)) =
                (entry.deck.leaders.first(), entry.deck.bases.first())
            {
                let family = *families
                    .entry(base)
                    .or_insert_with(|| catalog.base_family(base));
                totals.count_entry(entry, leader, base, family);
            }
        }
        for (first, second, outcome) in events.iter().flat_map(|event| event.pairings()) {
            if let ([leader, ..], [opponent, ..]) =
                (&first.deck.leaders[..], &second.deck.leaders[..])
            {
                totals.count_match(*leader, *opponent, Record::of(outcome));
            }
        }
        let mut pairs = PairCounter::new(totals.cards.keys().copied());
        entries().for_each(|entry| pairs.add_deck(entry.deck.main.keys()));
        totals.pairs = pairs.finish();
        totals
    }

    fn count_entry(&mut self, entry: &Entry, leader: CardId, base: CardId, family: CardId) {
        let &Entry {
            ref deck,
            wins,
            losses,
        } = entry;
        let record = Record {
            count: 1,
            wins,
            losses,
        };
        let winners = u32::from(wins > losses);
        self.decks += 1;
        *self.bases.entry(base).or_default() += &record;
        let leader = self.leaders.entry(leader).or_default();
        leader.record += &record;
        let archetype = leader.archetypes.entry(family).or_default();
        archetype.record += &record;
        archetype.winners += winners;
        for (&id, &copies) in &deck.main {
            let card = CardTotals {
                decks: 1,
                main_decks: 1,
                main_copies: copies,
                wins,
                losses,
                ..Default::default()
            };
            *self.cards.entry(id).or_default() += &card;
            *leader.cards.entry(id).or_default() += &Play {
                decks: 1,
                copies: copies.min(PLAYSET),
                wins,
                losses,
                winners,
            };
            *archetype.cards.entry(id).or_default() += &Usage { decks: 1, winners };
        }
        for (&id, &copies) in &deck.side {
            let card = self.cards.entry(id).or_default();
            card.decks += u32::from(!deck.main.contains_key(&id));
            card.side_copies += copies;
        }
    }

    fn count_match(&mut self, leader: CardId, opponent: CardId, record: Record) {
        let (low, high, record) = match leader.cmp(&opponent) {
            std::cmp::Ordering::Less => (leader, opponent, record),
            std::cmp::Ordering::Greater => (opponent, leader, record.reversed()),
            std::cmp::Ordering::Equal => return,
        };
        *self
            .leaders
            .entry(low)
            .or_default()
            .against
            .entry(high)
            .or_default() += &record;
    }

    pub(super) fn plus(mut self, parts: &[Self]) -> Self {
        if parts.is_empty() {
            return self;
        }
        let mut pairs = PairCounter::new(
            parts
                .iter()
                .chain([&self])
                .flat_map(|part| &part.pairs.cards)
                .copied(),
        );
        pairs.add(&self.pairs, |_, _| true);
        for part in parts {
            self.events += part.events;
            self.decks += part.decks;
            self.dates = self
                .dates
                .into_iter()
                .chain(part.dates)
                .reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)));
            add_maps(&mut self.cards, &part.cards);
            add_maps(&mut self.bases, &part.bases);
            add_maps(&mut self.leaders, &part.leaders);
            pairs.add(&part.pairs, |_, _| true);
        }
        self.pairs = pairs.finish();
        self
    }

    /// Fills in the figures that are not sums, and lets go of the pairs.
    pub(super) fn finish(mut self) -> Self {
        let cards = self.finished_cards();
        self.pairs = Pairs::default();
        Self { cards, ..self }
    }

    /// The finished figures of the cards, without the leaders'.
    pub(super) fn cards_only(&self) -> Self {
        Self {
            events: self.events,
            decks: self.decks,
            dates: self.dates,
            cards: self.finished_cards(),
            ..Self::default()
        }
    }

    pub(super) fn without_partners(mut self) -> Self {
        self.cards
            .values_mut()
            .for_each(|card| card.partners.clear());
        self
    }

    fn finished_cards(&self) -> BTreeMap<CardId, CardTotals> {
        let mut cards = self.cards.clone();
        for leader in self.leaders.values() {
            let strength = leader.record.shrunk(EVEN, LEADER_PRIOR_MATCHES) / EVEN;
            for (id, play) in &leader.cards {
                if let Some(card) = cards.get_mut(id) {
                    card.weighted += f64::from(play.copies) / f64::from(PLAYSET) * strength;
                }
            }
        }
        for card in cards.values_mut() {
            card.weighted = (card.weighted * 1e3).round() / 1e3;
        }
        for (id, partners) in self.partners() {
            if let Some(card) = cards.get_mut(&id) {
                card.partners = partners;
            }
        }
        cards
    }

    /// Drops what only a current period needs: archetypes' cards, and pairs other than the closest.
    pub(super) fn thin(&mut self) {
        let partners = self.partners();
        let close = |a, b| partners[&a].iter().any(|&(partner, _)| partner == b);
        let mut pairs = PairCounter::new(self.pairs.cards.iter().copied());
        pairs.add(&self.pairs, |a, b| close(a, b) || close(b, a));
        self.pairs = pairs.finish();
        let archetypes = self
            .leaders
            .values_mut()
            .flat_map(|leader| leader.archetypes.values_mut());
        archetypes.for_each(|archetype| archetype.cards.clear());
    }

    fn partners(&self) -> BTreeMap<CardId, Vec<(CardId, u32)>> {
        let ids = &self.pairs.cards;
        let decks: Vec<u32> = ids
            .iter()
            .map(|id| self.cards.get(id).map_or(0, |card| card.main_decks))
            .collect();
        let mut closest: Vec<Vec<(f64, usize, u32)>> = vec![Vec::new(); ids.len()];
        for (low, high, both) in self.pairs.iter() {
            let jaccard = f64::from(both)
                / (f64::from(decks[low]) + f64::from(decks[high]) - f64::from(both));
            for (card, partner) in [(low, high), (high, low)] {
                let best = &mut closest[card];
                if best.get(PARTNERS - 1).is_none_or(|last| last.0 < jaccard) {
                    best.truncate(PARTNERS - 1);
                    best.insert(
                        best.partition_point(|other| other.0 >= jaccard),
                        (jaccard, partner, both),
                    );
                }
            }
        }
        let named = closest
            .iter()
            .map(|best| best.iter().map(|&(_, at, both)| (ids[at], both)).collect());
        ids.iter().copied().zip(named).collect()
    }

    /// How `leader` did against `opponent`. Mirror matches are not counted.
    pub fn matchup(&self, leader: CardId, opponent: CardId) -> Option<Record> {
        let stored = *self
            .leaders
            .get(&leader.min(opponent))?
            .against
            .get(&leader.max(opponent))?;
        Some(if leader < opponent {
            stored
        } else {
            stored.reversed()
        })
    }

    /// The fraction of all decks that `decks` is.
    pub fn share(&self, decks: u32) -> f64 {
        f64::from(decks) / f64::from(self.decks.max(1))
    }

    pub(super) fn is_sound(&self) -> bool {
        self.pairs.is_sound() && (self.decks == 0 || self.dates.is_some())
    }
}
