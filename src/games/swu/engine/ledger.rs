//! The stored tournament totals, period by period, and how new events join them.

use std::collections::BTreeSet;

use itertools::Itertools;
use jiff::ToSpan;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Card, Catalog, Event, Format, Legality, Totals};

/// The events held out to test forecasts are the last weekend's, and at least this share of the decks.
const HOLDOUT_SHARE: f64 = 0.15;
const HOLDOUT_DAYS: i32 = 2;

/// One format from the release of a Premier set to that of the next.
#[derive(Clone, Debug)]
pub struct Period {
    pub format: Format,
    /// The code of the set that opened it.
    pub name: String,
    pub first: Date,
    pub last: Date,
    /// The sets that the format held on the last day.
    pub sets: Vec<String>,
    pub totals: Totals,
    /// Only on a format's latest period, and only once it spans more than a weekend.
    pub holdout: Option<Holdout>,
}

/// A period cut in two by date, each part added up on its own. They hold the figures of cards alone.
#[derive(Clone, Debug)]
pub struct Holdout {
    pub earlier: Totals,
    pub later: Totals,
}

impl Period {
    /// Whether the card was in the period's sets, suspended or not.
    pub fn allows(&self, card: &Card) -> bool {
        self.sets.iter().any(|set| card.printed_in(set))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Book {
    format: Format,
    name: String,
    events: BTreeSet<String>,
    settled: Totals,
    /// The last days one by one, so that the cut can move on as events arrive.
    recent: Vec<Totals>,
}

impl Book {
    fn add(&mut self, events: &[&Event], catalog: &Catalog) {
        self.events
            .extend(events.iter().map(|event| event.id.clone()));
        let last_day = |totals: &Totals| totals.dates.map(|(_, last)| last);
        let by_day = events.iter().copied().into_group_map_by(|event| event.date);
        self.recent
            .extend(by_day.values().map(|events| Totals::of(events, catalog)));
        self.recent.sort_by_key(last_day);
        let days = self.recent.chunk_by(|a, b| a.dates == b.dates);
        let mut days: Vec<Totals> = days.map(|day| Totals::default().plus(day)).collect();

        let all = self.settled.decks + days.iter().map(|day| day.decks).sum::<u32>();
        let weekend = days
            .last()
            .and_then(last_day)
            .map(|last| last.saturating_sub(HOLDOUT_DAYS.days()));
        let mut held = 0;
        let recent = days.iter().rev().take_while(|day| {
            let wanted =
                last_day(day) > weekend || f64::from(held) < HOLDOUT_SHARE * f64::from(all);
            held += day.decks;
            wanted && last_day(day) > last_day(&self.settled)
        });
        self.recent = days.split_off(days.len() - recent.count());
        self.settle(&days);
    }

    fn settle(&mut self, days: &[Totals]) {
        self.settled = std::mem::take(&mut self.settled).plus(days);
    }

    fn first_day(&self) -> Option<Date> {
        self.recent
            .iter()
            .chain([&self.settled])
            .filter_map(|part| part.dates)
            .map(|(first, _)| first)
            .min()
    }

    fn into_period(self, legality: &Legality) -> Option<Period> {
        let mut days = self.recent.into_iter();
        let later = days.next().map(|first| first.plus(days.as_slice()));
        let holdout = later.as_ref().filter(|_| self.settled.decks > 0);
        let holdout = holdout.map(|later| Holdout {
            earlier: self.settled.cards_only(),
            later: later.cards_only(),
        });
        let totals = self.settled.plus(later.as_slice()).finish();
        let (first, last) = totals.dates?;
        let sets = legality
            .sets
            .iter()
            .filter(|set| set.is_in(self.format, last));
        let sets = sets.map(|set| set.code.clone()).collect();
        Some(Period {
            format: self.format,
            name: self.name,
            first,
            last,
            sets,
            totals,
            holdout,
        })
    }
}

/// All that is kept of the tournaments: their ids and their sums.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Ledger {
    /// Oldest first.
    periods: Vec<Book>,
    /// Events that were read and had no usable list.
    empty: BTreeSet<String>,
    /// A short hash of the address of each list fetched, as two events may give the same list.
    pub lists: BTreeSet<u32>,
}

impl Ledger {
    pub fn knows(&self, event: &str) -> bool {
        self.empty.contains(event) || self.periods.iter().any(|book| book.events.contains(event))
    }

    /// The first day of the latest Premier period that has results.
    pub fn current_since(&self, legality: &Legality) -> Option<Date> {
        let latest = self
            .periods
            .iter()
            .rfind(|book| book.format == Format::Premier)?;
        legality.set(&latest.name).map(|set| set.released)
    }

    /// Counts each event once, by its id, and returns how many were new.
    /// A period whose every event is given again is added up afresh.
    pub fn add(&mut self, events: &[Event], catalog: &Catalog, legality: &Legality) -> usize {
        let events = events.iter().unique_by(|event| &event.id).collect_vec();
        let new = events
            .iter()
            .filter(|event| !event.entries.is_empty() && !self.knows(&event.id))
            .count();
        let given: BTreeSet<&String> = events.iter().map(|event| &event.id).collect();
        self.periods
            .retain(|book| !book.events.iter().all(|id| given.contains(id)));

        let (empty, events): (Vec<_>, Vec<_>) = events
            .into_iter()
            .filter(|event| !self.knows(&event.id))
            .partition(|event| event.entries.is_empty());
        self.empty
            .extend(empty.iter().map(|event| event.id.clone()));
        let placed = events
            .into_iter()
            .filter_map(|event| Some(((event.format, &legality.period(event.date)?.code), event)));
        for ((format, name), events) in placed.into_group_map() {
            self.book(format, name).add(&events, catalog);
        }

        self.periods
            .sort_by_key(|book| (book.first_day(), book.format));
        let mut current = BTreeSet::new();
        for book in self
            .periods
            .iter_mut()
            .rev()
            .filter(|book| !current.insert(book.format))
        {
            let days = std::mem::take(&mut book.recent);
            book.settle(&days);
            book.settled.thin();
        }
        new
    }

    fn book(&mut self, format: Format, name: &str) -> &mut Book {
        let found = self
            .periods
            .iter()
            .position(|book| book.format == format && book.name == name);
        let at = found.unwrap_or_else(|| {
            let (events, settled, recent) = Default::default();
            self.periods.push(Book {
                format,
                name: name.to_owned(),
                events,
                settled,
                recent,
            });
            self.periods.len() - 1
        });
        &mut self.periods[at]
    }

    /// Oldest first.
    pub fn into_periods(self, legality: &Legality) -> Vec<Period> {
        self.periods
            .into_iter()
            .filter_map(|book| book.into_period(legality))
            .collect()
    }

    pub fn validate(&self) -> Result<(), String> {
        let sound = |book: &&Book| {
            book.recent
                .iter()
                .chain([&book.settled])
                .all(Totals::is_sound)
        };
        match self.periods.iter().find(|book| !sound(book)) {
            Some(book) => Err(format!(
                "the totals of the {} period are inconsistent",
                book.name
            )),
            None => Ok(()),
        }
    }
}
