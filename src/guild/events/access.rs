//! How any command reaches a guild's events, with the errors worded.

use itertools::Itertools;

use super::store::Event;
use crate::bot::prelude::*;
use crate::bot::sheets::{clean_name, same_name};
use crate::util::clock;
use crate::util::names::fold;

/// The guild's events, the coming ones first. None is left on an occurrence that has started, even with no bot running.
pub async fn all(call: &Call) -> Result<Vec<Event>, Error> {
    let (store, guild) = (call.store(), call.guild()?);
    let events = store.events(guild).await?;
    if !events.iter().any(|event| event.has_started(clock::now())) {
        return Ok(events);
    }
    let edit = store.edit_events(guild, clock::now_ms()).await?;
    edit.commit().await?;
    Ok(store.events(guild).await?)
}

/// The event with this name or reference.
pub async fn find(call: &Call, typed: &str) -> Result<Event, Error> {
    pick(call, &all(call).await?, typed)
}

/// As [`find`], refusing an event that is over.
pub async fn upcoming(call: &Call, typed: &str) -> Result<Event, Error> {
    pick_upcoming(call, &all(call).await?, typed)
}

pub fn pick_upcoming(call: &Call, events: &[Event], typed: &str) -> Result<Event, Error> {
    match pick(call, events, typed)? {
        event if event.over => Err(refusal!(call, "event-over", name = event.name)),
        event => Ok(event),
    }
}

/// A near miss is never acted on: `Bear Trap 1` and `Bear Trap 2` are different events.
pub fn pick(call: &Call, events: &[Event], typed: &str) -> Result<Event, Error> {
    let (name, folded) = (clean_name(typed), fold(typed));
    let found = if is_reference(typed) {
        events.iter().find(|event| event.reference() == typed)
    } else {
        let alike = |event: &&Event| !folded.is_empty() && fold(&event.name) == folded;
        let exact = events.iter().find(|event| same_name(&event.name, &name));
        exact.or_else(|| events.iter().filter(alike).exactly_one().ok())
    };
    found.cloned().ok_or_else(|| {
        let coming = events.iter().filter(|event| !event.over);
        let names = call.lang.list(coming.map(|event| &event.name));
        if is_reference(typed) {
            refusal!(call, "event-gone")
        } else if names.is_empty() {
            refusal!(call, "event-unknown-none", typed = quote(typed))
        } else {
            refusal!(call, "event-unknown", typed = quote(typed), names = names)
        }
    })
}

pub fn is_reference(typed: &str) -> bool {
    (typed.strip_prefix('#')).is_some_and(|id| id.parse::<u64>().is_ok())
}

/// Refuses, with the fix, while the event cannot post in its channel.
pub fn require_channel(call: &Call, event: &Event) -> Result<(), Error> {
    if event.paused {
        return Err(refusal!(call, "event-paused", name = &event.name));
    }
    Ok(())
}

/// Autocomplete for an event's name.
pub async fn complete(call: &Call, typed: &str) -> Result<Vec<Suggestion>, Error> {
    let (events, typed) = (call.store().events(call.guild()?).await?, fold(typed));
    let names = events.into_iter().map(|event| event.name);
    let fitting = names.filter(|name| fold(name).contains(&typed));
    Ok(fitting.map(Suggestion::of).collect())
}
