//! `/event list` and `/event show`.

use serde::Serialize;

use super::manage::EventChange;
use super::view::{self, Roll, Summary};
use crate::bot::prelude::*;
use crate::guild::events::store::{Answer, Event, Signup};
use crate::guild::events::turnout::turnout;
use crate::guild::events::{access, format};

command! { event_list(guild_only) => list, EventList {} }

command! { event_show(guild_only) => show, EventShow {
    name: String => access::complete,
}}

#[derive(Serialize)]
struct Listed<'a> {
    events: Vec<Summary<'a>>,
}

#[derive(Serialize)]
struct Shown<'a> {
    #[serde(flatten)]
    event: Summary<'a>,
    signups: Vec<Given<'a>>,
    unanswered: &'a [&'a str],
}

#[derive(Serialize)]
struct Given<'a> {
    user: String,
    member: Option<&'a str>,
    answer: Answer,
}

async fn list(call: &Call, _: EventList) -> Result<Reply, Error> {
    let mut events = access::all(call).await?;
    events.retain(|event| !event.over);
    let line = |event: &Event| {
        let (name, time) = (&event.name, markup::moment_with_utc(event.starts_at));
        match event.every_s.map(|every| format::length(call.lang, every)) {
            _ if event.paused => t!(call, "event-line-paused", name = name, time = time),
            Some(length) => t!(
                call,
                "event-line-repeating",
                name = name,
                time = time,
                length = length
            ),
            None => t!(call, "event-line", name = name, time = time),
        }
    };
    let choices = (events.iter()).map(|event| Suggestion::new(&event.name, event.reference()));
    let show = EventShow {
        name: String::new(),
    };
    let picker = Select::new(t!(call, "event-pick"), &show, "name", choices);
    let reply = Reply::new(t!(call, "event-list-title")).lines(events.iter().map(line));
    let reply = match events[..] {
        [] => reply.text(t!(call, "event-list-empty")),
        _ => reply.select(picker),
    };
    Ok(reply.data(call, || {
        let events = events.iter().map(Summary::of).collect();
        Listed { events }
    }))
}

async fn show(call: &Call, options: EventShow) -> Result<Reply, Error> {
    let event = access::find(call, &options.name).await?;
    let turnout = turnout(call, &event).await?;
    let roll = Roll::of(call, &turnout).await?;
    let reply = if event.over {
        let time = markup::moment_with_utc(event.starts_at);
        Reply::new(&event.name)
            .text(t!(call, "event-over-line", time = time))
            .lines(roll.lines(call.lang))
    } else {
        let resume = EventChange {
            here: Some(true),
            ..EventChange::of(&event)
        };
        let resume = Button::new(t!(call, "event-button-resume"), &resume);
        roll.signup(call, &event, view::settings(call.lang, &event))
            .buttons(event.paused.then_some(resume))
    };
    Ok(reply.data(call, || {
        let given = |signup: &Signup| Given {
            user: signup.user.to_string(),
            member: (turnout.member_of(signup.user)).map(|member| member.name.as_str()),
            answer: signup.answer,
        };
        Shown {
            event: Summary::of(&event),
            signups: turnout.signups.iter().map(given).collect(),
            unanswered: &roll.unanswered,
        }
    }))
}
