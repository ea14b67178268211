//! The archetypes of a format's latest period, and the whole model.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::super::{Archetype, CardId, Catalog, Event, Format, Legality, Record, is_thin};
use super::composition::Composition;
use super::{Lists, MIN_LISTS, Report, Weights};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Metagame {
    pub format: Format,
    pub first: Date,
    pub last: Date,
    pub events: u32,
    pub decks: u32,
    /// In order of archetype.
    pub(super) archetypes: Vec<Lists>,
}

impl Metagame {
    fn position(&self, archetype: Archetype) -> Result<usize, usize> {
        self.archetypes
            .binary_search_by_key(&archetype, |lists| lists.archetype)
    }

    pub fn get(&self, archetype: Archetype) -> Option<&Lists> {
        Some(&self.archetypes[self.position(archetype).ok()?])
    }

    /// A leader's archetypes, most played first.
    pub fn of_leader(&self, leader: CardId) -> Vec<&Lists> {
        let all = self.archetypes.iter();
        all.filter(|lists| lists.archetype.leader == leader)
            .sorted_by_key(|lists| Reverse(lists.record.count))
            .collect()
    }

    /// How the first did against the second. Mirror matches are not counted.
    pub fn record(&self, first: Archetype, second: Archetype) -> Record {
        let (low, high) = (first.min(second), first.max(second));
        let stored = self
            .get(low)
            .and_then(|lists| lists.against.get(&high.leader)?.get(&high.base));
        let stored = stored.copied().unwrap_or_default();
        if first < second {
            stored
        } else {
            stored.reversed()
        }
    }

    /// How an archetype did against each other leader, most met first.
    pub fn matchups(&self, archetype: Archetype) -> Vec<(CardId, Record)> {
        let mut records: BTreeMap<CardId, Record> = BTreeMap::new();
        for opponent in self.archetypes.iter().map(|lists| lists.archetype) {
            *records.entry(opponent.leader).or_default() += &self.record(archetype, opponent);
        }
        records
            .into_iter()
            .filter(|&(leader, record)| leader != archetype.leader && record.count > 0)
            .sorted_by_key(|(_, record)| Reverse(record.count))
            .collect()
    }

    fn add(&mut self, event: &Event, catalog: &Catalog, legality: &Legality) {
        (self.first, self.last) = (self.first.min(event.date), self.last.max(event.date));
        self.events += 1;
        for entry in &event.entries {
            let Some(deck) = Composition::of(&entry.deck, catalog, legality) else {
                continue;
            };
            let at = self.position(deck.archetype).unwrap_or_else(|at| {
                self.archetypes
                    .insert(at, Lists::new(deck.archetype, event.date));
                at
            });
            self.archetypes[at].add(entry, &deck, event.date);
            self.decks += 1;
        }
        for (first, second, outcome) in event.pairings() {
            let [first, second] = [first, second].map(|entry| Archetype::of(&entry.deck, catalog));
            let Some((first, second)) = first.zip(second).filter(|(a, b)| a != b) else {
                continue;
            };
            let (low, high, record) = if first < second {
                (first, second, Record::of(outcome))
            } else {
                (second, first, Record::of(outcome).reversed())
            };
            if let Ok(at) = self.position(low) {
                let bases = self.archetypes[at].against.entry(high.leader).or_default();
                *bases.entry(high.base).or_default() += &record;
            }
        }
    }
}

/// The default knows nothing, and calls every match even.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct MatchModel {
    /// The ids of the events that it was made from.
    pub(super) events: BTreeSet<String>,
    /// How the weights did on later events.
    pub report: Option<Report>,
    /// Fitted on Premier alone, as no other format has matches enough.
    pub weights: Weights,
    pub(super) formats: BTreeMap<Format, Metagame>,
}

impl MatchModel {
    /// The format's own results, however few.
    pub fn metagame(&self, format: Format) -> Option<&Metagame> {
        self.formats.get(&format)
    }

    /// The results that speak for a format, best first. Premier stands in while Eternal's are thin.
    pub fn sources(&self, format: Format) -> Vec<&Metagame> {
        let own = self.metagame(format);
        let stand_in = self.metagame(Format::Premier);
        match format {
            Format::Premier => own.into_iter().collect(),
            Format::Eternal if own.is_some_and(|own| !is_thin(own.decks)) => {
                own.into_iter().chain(stand_in).collect()
            }
            Format::Eternal => stand_in.into_iter().chain(own).collect(),
            Format::TwinSuns => Vec::new(),
        }
    }

    /// The lists to build from: the format's own if there are enough, or else the most that any source has.
    pub fn lists(&self, archetype: Archetype, format: Format) -> Option<(&Metagame, &Lists)> {
        let sources = self.sources(format).into_iter();
        sources
            .filter_map(|source| Some((source, source.get(archetype)?)))
            .max_by_key(|(source, lists)| {
                let enough = lists.record.count >= MIN_LISTS;
                (source.format == format && enough, lists.record.count)
            })
    }

    /// Adds events that it does not hold. One of a later period starts its format's sums afresh.
    pub(super) fn add(&mut self, events: &[&Event], catalog: &Catalog, legality: &Legality) {
        let period = |day| legality.period(day).map(|set| set.released);
        for event in events.iter().sorted_by_key(|event| (event.date, &event.id)) {
            self.events.insert(event.id.clone());
            let new = || Metagame {
                format: event.format,
                first: event.date,
                last: event.date,
                events: 0,
                decks: 0,
                archetypes: Vec::new(),
            };
            let metagame = self.formats.entry(event.format).or_insert_with(new);
            if period(event.date) > period(metagame.last) {
                *metagame = new();
            }
            if period(event.date) == period(metagame.last) {
                metagame.add(event, catalog, legality);
            }
        }
    }

    /// Rates each archetype's mean list by the weights, so that no reply has to.
    pub(super) fn finish(&mut self, catalog: &Catalog) {
        let formats = self.formats.values_mut();
        for lists in formats.flat_map(|metagame| &mut metagame.archetypes) {
            lists.round();
            lists.rating = self.weights.rate(&lists.mean(), catalog);
        }
    }

    pub fn validate(&self) -> Result<(), String> {
        let sound = |metagame: &Metagame| {
            let archetypes = &metagame.archetypes;
            archetypes.is_sorted_by_key(|lists| lists.archetype)
                && archetypes.iter().all(Lists::is_sound)
        };
        if self.formats.values().all(sound) {
            Ok(())
        } else {
            Err("an archetype is out of order, or has no lists".to_owned())
        }
    }
}
