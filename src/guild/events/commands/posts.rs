//! Draws the messages that the bot posts, in the server's language or, behind a button, in a reader's own.

use std::sync::Arc;

use itertools::Itertools;

use super::view::{self, Roll};
use crate::bot::app::{App, Caller};
use crate::bot::prelude::*;
use crate::bot::reply::Ping;
use crate::bot::request::Request;
use crate::guild::events::store::{Claimed, Event, Kind, Occurrence};
use crate::guild::events::turnout::turnout;
use crate::guild::events::{access, format};

command! { event_translate(guild_only, ephemeral, hide_in_help) => translate, EventTranslate {
    name: String,
    #[min = 1] #[max = 2000000000] occurrence: i64,
    slot: Option<String>,
}}

/// A post's reply, with the call and the request that its buttons are made for. A refusal drops the post.
pub async fn draw(app: &Arc<App>, post: &Claimed) -> Result<(Call, Request, Reply), Error> {
    let due = &post.due;
    let event = app.store.event(due.guild, due.event).await?;
    let event = event.ok_or_else(|| refusal!(Lang::EN, "event-gone"))?;
    let caller = Caller {
        guild: Some(due.guild),
        locale: Some(event.language),
        // No user's rate limit applies.
        local: true,
        ..Caller::default()
    };
    let mut call = app.call(caller).await;
    let options = EventTranslate {
        name: event.reference(),
        occurrence: due.occurrence,
        slot: matches!(post.kind, Kind::Message | Kind::Notice).then(|| due.slot.clone()),
    };
    let reply = match post.kind {
        Kind::Reminder | Kind::Start => reminder(&call, &event, due.occurrence, post.kind).await?,
        _ => message(&mut call, &event, &options).await?,
    };
    let button = Button::new(t!(call, "event-button-translate"), &options);
    Ok((call, Request::of(&options), reply.button(button)))
}

/// Here the server's choice of language gives way to the reader's Discord.
async fn translate(call: &Call, options: EventTranslate) -> Result<Reply, Error> {
    let event = access::find(call, &options.name).await?;
    let caller = call.caller.clone();
    let own = call.settings.own_language.or(caller.locale);
    let caller = Caller {
        forced_language: caller.forced_language.or(own),
        // A notice for officers is added once, by the outer call.
        channel: None,
        ..caller
    };
    message(&mut call.app.call(caller).await, &event, &options).await
}

async fn occurrence(call: &Call, event: &Event, number: i64) -> Result<Occurrence, Error> {
    let kept = call.store().occurrences(call.guild()?, event.id).await?;
    let found = kept.into_iter().find(|own| own.number == number);
    found.ok_or_else(|| refusal!(call, "event-post-gone"))
}

/// A game's post, or with no slot the sign-up.
async fn message(call: &mut Call, event: &Event, options: &EventTranslate) -> Result<Reply, Error> {
    let (guild, number) = (call.guild()?, options.occurrence);
    let occurrence = occurrence(call, event, number).await?;
    let time = markup::moment_with_utc(occurrence.starts_at);
    if occurrence.cancelled {
        return Ok(Reply::new(&event.name).text(t!(call, "event-called-off", time = time)));
    }
    if let Some(slot) = &options.slot {
        let request = call.store().post_request(guild, event.id, number, slot);
        let request = request.await?;
        let request = request.ok_or_else(|| refusal!(call, "event-post-gone"))?;
        call.choose_language(&request.command);
        return Ok(call.answer(&request).await?);
    }
    if event.takes_answers(number) {
        let turnout = turnout(call, event).await?;
        let roll = Roll::of(call, &turnout).await?;
        return Ok(roll.signup(call, event, Vec::new()));
    }
    // No names: nobody can answer any more, and one who asks to be forgotten must not stay on old messages.
    let signups = call.store().signups(guild, event.id, number).await?;
    Ok(Reply::new(&event.name)
        .text(t!(call, "event-started", time = time))
        .text(format::counts(call.lang, &signups)))
}

async fn reminder(call: &Call, event: &Event, number: i64, kind: Kind) -> Result<Reply, Error> {
    let starts_at = occurrence(call, event, number).await?.starts_at;
    let (name, countdown) = (&event.name, markup::countdown(starts_at));
    let text = match kind {
        Kind::Start => t!(call, "event-ping-now", name = name),
        _ => t!(call, "event-ping", name = name, countdown = countdown),
    };
    let mut seated = Vec::new();
    for game in call.app.catalog.games {
        if let (None, Some(seats)) = (event.role, game.events.seated) {
            seated.extend(seats(call, event.id, number).await?);
        }
    }
    let ping = Ping {
        text,
        users: seated.into_iter().sorted().collect(),
        role: event.role,
    };
    let signups = call.store().signups(call.guild()?, event.id, number);
    let signups = signups.await?;
    Ok(Reply::new(t!(call, "event-reminder-title", name = name))
        .text(view::start_line(call.lang, starts_at))
        .text(format::counts(call.lang, &signups))
        .ping(ping))
}
