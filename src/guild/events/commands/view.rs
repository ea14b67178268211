//! What several of the replies and posts share.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;
use serde::Serialize;

use super::answer::EventAnswer;
use crate::bot::prelude::*;
use crate::guild::events::format;
use crate::guild::events::store::{Answer, Event};
use crate::guild::events::turnout::Turnout;
use crate::guild::roster::commands::claims;

/// The room for the names under In and under No answer, and under the other two. All four fit in one message.
const LONG_LIST: usize = 1_300;
const SHORT_LIST: usize = 400;

#[derive(Serialize)]
pub struct Summary<'a> {
    name: &'a str,
    starts_at: i64,
    every_s: Option<i64>,
    reminders_s: &'a [i64],
    role: Option<String>,
    channel: Option<String>,
    rallies: Option<&'a str>,
    over: bool,
    paused: bool,
}

impl<'a> Summary<'a> {
    pub fn of(event: &'a Event) -> Self {
        Self {
            name: &event.name,
            starts_at: event.starts_at,
            every_s: event.every_s,
            reminders_s: &event.reminders_s,
            role: event.role.map(|id| id.to_string()),
            channel: event.channel.map(|id| id.to_string()),
            rallies: event.rallies.as_deref(),
            over: event.over,
            paused: event.paused,
        }
    }
}

pub fn start_line(lang: Lang, starts_at: i64) -> String {
    let time = markup::moment_with_utc(starts_at);
    t!(lang, "event-starts", time = time)
}

/// What an officer chose, and what keeps it from happening.
pub fn settings(lang: Lang, event: &Event) -> Vec<String> {
    let repeats = |every| t!(lang, "event-repeats", length = format::length(lang, every));
    let pings = match event.role {
        Some(role) => t!(lang, "event-pings-role", role = markup::role_mention(role)),
        None => t!(lang, "event-pings-seats"),
    };
    let lines = [
        (event.paused).then(|| t!(lang, "event-paused", name = &event.name)),
        event.every_s.map(repeats),
        Some(format::reminders(lang, &event.reminders_s)),
        (!event.reminders_s.is_empty()).then_some(pings),
        (event.rallies.as_ref()).map(|list| t!(lang, "event-rallies", list = list)),
    ];
    lines.into_iter().flatten().collect()
}

/// Who said what, and which members have not answered.
pub struct Roll<'a> {
    turnout: &'a Turnout,
    pub unanswered: Vec<&'a str>,
    has_claims: bool,
}

impl<'a> Roll<'a> {
    pub async fn of(call: &Call, turnout: &'a Turnout) -> Result<Self, Error> {
        let claims = call.store().claims(call.guild()?).await?;
        // Someone who answered and waits for their link should not be chased.
        let answered: HashSet<_> = (claims.iter())
            .filter(|claim| turnout.answer_by(claim.user).is_some())
            .map(|claim| claim.member)
            .collect();
        let unanswered = (turnout.members.iter())
            .filter(|member| turnout.answer_of(member).is_none() && !answered.contains(&member.id))
            .map(|member| member.name.as_str());
        Ok(Self {
            turnout,
            unanswered: unanswered.collect(),
            has_claims: !claims.is_empty(),
        })
    }

    pub fn lines(&self, lang: Lang) -> Vec<String> {
        let turnout = self.turnout;
        let named = turnout.signups.iter().map(|signup| {
            let member = turnout.member_of(signup.user);
            let name = member.map_or(&signup.name, |member| &member.name);
            (signup.answer, name.as_str())
        });
        let names: HashMap<Answer, Vec<&str>> = named.into_group_map();
        let line = |key: &str, names: &[&str], room: usize| {
            let list = format::names(lang, names, room);
            (!names.is_empty()).then(|| t!(lang, key, count = names.len(), list = list))
        };
        let given = |answer: Answer| {
            let room = match answer {
                Answer::In => LONG_LIST,
                _ => SHORT_LIST,
            };
            let key = format!("event-list-{}", answer.id());
            line(&key, names.get(&answer)?, room)
        };
        let unanswered = line("event-list-unanswered", &self.unanswered, LONG_LIST);
        let given = Answer::ALL.into_iter().filter_map(given);
        given.chain(unanswered).collect()
    }

    /// The sign-up of the coming occurrence, with `details` under its counts.
    pub fn signup(&self, call: &Call, event: &Event, details: Vec<String>) -> Reply {
        let button = |answer: Answer| {
            let options = EventAnswer {
                name: event.reference(),
                answer,
                occurrence: Some(event.occurrence),
            };
            let button = Button::new(format::answer(call.lang, answer), &options);
            match answer {
                Answer::In => button.primary(),
                _ => button,
            }
        };
        Reply::new(&event.name)
            .text(start_line(call.lang, event.starts_at))
            .text(format::counts(call.lang, &self.turnout.signups))
            .lines(details)
            .text("")
            .lines(self.lines(call.lang))
            .buttons(Answer::ALL.map(button))
            .buttons(self.has_claims.then(|| claims::review_button(call)))
    }
}
