//! Brings the model up to date with the lists that syncs have kept, behind a gate on the latest matches.

use std::cmp::Reverse;
use std::f64::consts::LN_2;

use itertools::Itertools;
use serde::Serialize;

use super::super::ledger::{HOLDOUT_DAYS, HOLDOUT_SHARE};
use super::super::{Catalog, Event, Format, Legality};
use super::fit::fit;
use super::report::{log_loss, winners_chances};
use super::{MatchModel, Report};

/// Fewer later matches than this cannot tell a good fit from a lucky one.
const MIN_GATE_MATCHES: usize = 200;
const PREMIER_PERIODS: usize = 2;

pub struct Refit {
    pub model: MatchModel,
    /// `None` if there are too few new matches to test new weights on, so that the old ones stay.
    pub verdict: Option<Verdict>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Verdict {
    /// Of weights fitted without the latest matches.
    pub new: Report,
    /// That of the built-in weights on the same matches, if they never saw them.
    pub built_in_log_loss: Option<f64>,
    pub accepted: bool,
}

/// The events that a refit uses, oldest first: Premier's last two periods, and the last of any other format.
/// Of two with the same id, the first stays.
pub fn keep_recent(events: Vec<Event>, legality: &Legality) -> Vec<Event> {
    let period = |event: &Event| legality.period(event.date).map(|set| set.released);
    let events = events.into_iter().filter(|event| !event.entries.is_empty());
    let mut events = events.unique_by(|event| event.id.clone()).collect_vec();
    let periods = events.iter().map(|event| (event.format, period(event)));
    let periods = periods.unique().collect_vec();
    events.retain(|event| {
        let later = periods
            .iter()
            .filter(|&&(format, began)| format == event.format && began > period(event));
        later.count()
            < if event.format == Format::Premier {
                PREMIER_PERIODS
            } else {
                1
            }
    });
    events.sort_by(|a, b| (a.date, &a.id).cmp(&(b.date, &b.id)));
    events
}

/// The built-in model comes without its lists. So it is the starting point, and learns only from the events that it
/// lacks, unless `kept` holds all of its own: then the fit starts from nothing. Either way no match counts twice.
pub fn refit(
    built_in: &MatchModel,
    old: &MatchModel,
    kept: &[Event],
    catalog: &Catalog,
    legality: &Legality,
) -> Refit {
    let is_kept = |id: &String| kept.iter().any(|event| event.id == *id);
    let blank = MatchModel::default();
    let afresh = built_in.events.iter().all(is_kept);
    let start = if afresh { &blank } else { built_in };
    let events = kept.iter();
    let events = events
        .filter(|event| !start.events.contains(&event.id))
        .collect_vec();
    if events.is_empty() {
        return Refit {
            model: old.clone(),
            verdict: None,
        };
    }
    let mut premier = events.clone();
    premier.retain(|event| event.format == Format::Premier);
    let verdict = gate(start, &premier, catalog, legality);
    let mut model = start.clone();
    model.add(&events, catalog, legality);
    (model.weights, model.report) = match verdict.as_ref().filter(|verdict| verdict.accepted) {
        Some(verdict) => (
            fit(&start.weights, &premier, catalog, legality),
            Some(verdict.new.clone()),
        ),
        None => (old.weights.clone(), old.report.clone()),
    };
    model.finish(catalog);
    Refit { model, verdict }
}

/// Weights fitted on the earlier events must beat a coin, the leaders' table and the starting weights on the later.
fn gate(
    start: &MatchModel,
    events: &[&Event],
    catalog: &Catalog,
    legality: &Legality,
) -> Option<Verdict> {
    let (earlier, later) = cut(events, legality);
    let matches: usize = later.iter().map(|event| event.matches.len()).sum();
    if earlier.is_empty() || matches < MIN_GATE_MATCHES {
        return None;
    }
    let mut trial = start.clone();
    trial.add(&earlier, catalog, legality);
    trial.weights = fit(&start.weights, &earlier, catalog, legality);
    let new = Report::measure(&trial, &later, catalog, legality)?;
    let built_in_log_loss = start
        .weights
        .date
        .and_then(|_| log_loss(&winners_chances(&start.weights, &later, catalog, legality)));
    let mut rivals = [LN_2, new.table_log_loss]
        .into_iter()
        .chain(built_in_log_loss);
    Some(Verdict {
        accepted: rivals.all(|rival| new.log_loss < rival),
        new,
        built_in_log_loss,
    })
}

/// The later events are the last weekend's, and whole days before it until they hold their share of the period.
fn cut<'a>(events: &[&'a Event], legality: &Legality) -> (Vec<&'a Event>, Vec<&'a Event>) {
    let newest = events.iter().sorted_by_key(|event| Reverse(event.date));
    let newest = newest.collect_vec();
    let Some(last) = newest.first().map(|event| event.date) else {
        return Default::default();
    };
    let in_period = newest
        .iter()
        .filter(|event| legality.period(event.date) == legality.period(last));
    let all: usize = in_period.map(|event| event.entries.len()).sum();
    let (mut held, mut from) = (0, last);
    for event in newest {
        if (last - event.date).get_days() >= HOLDOUT_DAYS
            && held as f64 >= HOLDOUT_SHARE * all as f64
        {
            break;
        }
        (held, from) = (held + event.entries.len(), event.date);
    }
    events.iter().copied().partition(|event| event.date < from)
}
