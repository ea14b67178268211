//! The stored tournament totals, period by period, and how new events join them.

use std::collections::BTreeSet;

use itertools::Itertools;
use jiff::ToSpan;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::period::{Holdout, Summary, drop_old_details};
use super::{Catalog, Event, Format, Legality, Totals};

/// The events held out to test forecasts are the last weekend's, and at least this share of the decks.
pub(super) const HOLDOUT_SHARE: f64 = 0.15;
pub(super) const HOLDOUT_DAYS: i32 = 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct PeriodSums {
    format: Format,
    name: String,
    events: BTreeSet<String>,
    settled: Totals,
    /// The last days one by one, so that the cut can move on as events arrive.
    recent: Vec<Totals>,
}

impl PeriodSums {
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

    fn summary(&self) -> Summary {
        let later = self.recent.split_first();
        let later = later.map(|(first, days)| first.clone().plus(days));
        let holdout = later.as_ref().filter(|_| self.settled.decks > 0);
        Summary {
            format: self.format,
            name: self.name.clone(),
            holdout: holdout.map(|later| Holdout {
                earlier: self.settled.cards_only(),
                later: later.cards_only().without_partners(),
            }),
            totals: self.settled.clone().plus(later.as_slice()).finish(),
        }
    }
}

/// All that is kept of the tournaments: their ids and their sums.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Ledger {
    /// Oldest first.
    periods: Vec<PeriodSums>,
    /// Events that were read and had no usable list.
    empty: BTreeSet<String>,
    /// A short hash of the address of each list fetched, as two events may give the same list.
    pub lists: BTreeSet<u32>,
}

impl Ledger {
    pub fn knows(&self, event: &str) -> bool {
        self.empty.contains(event)
            || self
                .periods
                .iter()
                .any(|period| period.events.contains(event))
    }

    /// The first day of the latest Premier period that has results.
    pub fn current_since(&self, legality: &Legality) -> Option<Date> {
        let latest = self
            .periods
            .iter()
            .rfind(|period| period.format == Format::Premier)?;
        legality.set(&latest.name).map(|set| set.released)
    }

    /// Counts each event once, by its id, and returns how many were new.
    /// A period whose every event is given again is added up afresh.
    pub fn add(&mut self, events: &[Event], catalog: &Catalog, legality: &Legality) -> usize {
        self.join_side_products(legality);
        let events = events.iter().unique_by(|event| &event.id).collect_vec();
        let new = events
            .iter()
            .filter(|event| !event.entries.is_empty() && !self.knows(&event.id))
            .count();
        let given: BTreeSet<&String> = events.iter().map(|event| &event.id).collect();
        self.periods
            .retain(|period| !period.events.iter().all(|id| given.contains(id)));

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
            self.sums(format, name).add(&events, catalog);
        }

        self.periods
            .sort_by_key(|period| (period.first_day(), period.format));
        let mut current = BTreeSet::new();
        for period in self
            .periods
            .iter_mut()
            .rev()
            .filter(|period| !current.insert(period.format))
        {
            let days = std::mem::take(&mut period.recent);
            period.settle(&days);
            period.settled.thin();
        }
        new
    }

    fn sums(&mut self, format: Format, name: &str) -> &mut PeriodSums {
        let found = self
            .periods
            .iter()
            .position(|period| period.format == format && period.name == name);
        let at = found.unwrap_or_else(|| {
            let (events, settled, recent) = Default::default();
            self.periods.push(PeriodSums {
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

    /// Joins each period that a side product opened, when it was taken for a main set, to the one that it is part of.
    fn join_side_products(&mut self, legality: &Legality) {
        let is_side = |period: &mut PeriodSums| {
            legality
                .set(&period.name)
                .is_some_and(|set| set.side_product)
        };
        for side in self.periods.extract_if(.., is_side).collect_vec() {
            if let Some(main) = side.first_day().and_then(|day| legality.period(day)) {
                let period = self.sums(side.format, &main.code);
                period.events.extend(side.events);
                period.settle(&[side.settled]);
                period.recent.extend(side.recent);
            }
        }
    }

    pub fn decks(&self) -> u32 {
        let parts = self
            .periods
            .iter()
            .flat_map(|period| period.recent.iter().chain([&period.settled]));
        parts.map(|part| part.decks).sum()
    }

    /// Oldest first.
    pub fn summaries(&self) -> Vec<Summary> {
        let mut summaries = self.periods.iter().map(PeriodSums::summary).collect_vec();
        drop_old_details(&mut summaries);
        summaries
    }

    pub fn validate(&self) -> Result<(), String> {
        let sound = |period: &&PeriodSums| {
            period
                .recent
                .iter()
                .chain([&period.settled])
                .all(Totals::is_sound)
        };
        match self.periods.iter().find(|period| !sound(period)) {
            Some(period) => Err(format!(
                "the totals of the {} period are inconsistent",
                period.name
            )),
            None => Ok(()),
        }
    }
}
