//! Autocomplete for the options of a new or changed event.

use crate::bot::app::game::UsualEvent;
use crate::bot::prelude::*;
use crate::guild::events::input::WEEK;
use crate::guild::events::{format, input};
use crate::util::clock::{self, DAY};
use crate::util::names::fold;

const USUAL_INTERVALS: [i64; 5] = [DAY, 2 * DAY, WEEK, 2 * WEEK, 4 * WEEK];
const USUAL_TIMES: [&str; 3] = ["14:00", "sat 14:00", "in 90m"];
const USUAL_REMINDERS: [&str; 4] = ["30m,5m", "10m,5m,0", "1d,1h,5m", "none"];

fn usual_events(call: &Call) -> Vec<UsualEvent> {
    let games = call.app.catalog.games.iter();
    let lists = games.filter_map(|game| game.events.usual);
    lists.flat_map(|usual| usual(call)).collect()
}

/// How often the game holds an event of this name, such as `Bear Trap 2`.
pub fn usual_interval(call: &Call, name: &str) -> Option<i64> {
    let name = fold(name);
    let mut usual = usual_events(call).into_iter();
    let event = usual.find(|event| name.contains(&fold(&event.name)))?;
    Some(event.every_s)
}

pub async fn name(call: &Call, typed: &str) -> Result<Vec<Suggestion>, Error> {
    let folded = fold(typed);
    let usual = usual_events(call).into_iter().map(|event| event.name);
    let fitting = usual.filter(|name| fold(name).contains(&folded));
    // What was typed stays on offer, as any name will do.
    let names = fitting.chain([typed.trim().to_owned()]);
    Ok(names.map(Suggestion::of).collect())
}

/// Shows how the text so far is read.
pub async fn when(_: &Call, typed: &str) -> Result<Vec<Suggestion>, Error> {
    let read = |text: &str| {
        let start = input::start(text, clock::now()).ok()?;
        Some(Suggestion::new(
            format!("{text} → {}", markup::moment(start)),
            text,
        ))
    };
    Ok(match read(typed.trim()) {
        Some(own) => vec![own],
        None => USUAL_TIMES.into_iter().filter_map(read).collect(),
    })
}

pub async fn every(call: &Call, typed: &str) -> Result<Vec<Suggestion>, Error> {
    let own = input::interval(typed).ok().flatten();
    let usual = (call.typed("name")).and_then(|name| usual_interval(call, name));
    let suggestion = |every: i64| {
        Suggestion::new(
            format::length(call.lang, every),
            format::typed_length(every),
        )
    };
    let intervals = own.into_iter().chain(usual).chain(USUAL_INTERVALS);
    Ok(intervals.map(suggestion).collect())
}

pub async fn remind(call: &Call, typed: &str) -> Result<Vec<Suggestion>, Error> {
    let read = |text: &str| {
        let reminders = input::reminders(text).ok()?;
        Some(Suggestion::new(
            format::reminders(call.lang, &reminders),
            text,
        ))
    };
    let texts = [typed.trim()].into_iter().chain(USUAL_REMINDERS);
    Ok(texts.filter_map(read).collect())
}

pub async fn rallies(call: &Call, typed: &str) -> Result<Vec<Suggestion>, Error> {
    let games = call.app.catalog.games;
    match games.iter().find_map(|game| game.events.complete_rallies) {
        Some(complete) => complete(call, typed).await,
        None => Ok(Vec::new()),
    }
}
