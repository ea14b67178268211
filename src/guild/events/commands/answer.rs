//! A press of In, Maybe or Out, and picking one's name from the roster afterwards.

use itertools::Itertools;
use serde::Serialize;

use super::view;
use crate::bot::prelude::*;
use crate::bot::sheets::clean_name;
use crate::guild::events::store::{Answer, Event, MAX_SIGNUPS, Signup};
use crate::guild::events::turnout::{Turnout, turnout};
use crate::guild::events::{access, format};
use crate::guild::roster::commands as roster;
use crate::guild::roster::commands::claims::{self, Claimed};
use crate::guild::roster::store::Member;
use crate::util::clock;
use crate::util::names::fold;

/// A message has five rows, and one is for the button.
const MAX_PICKERS: usize = 4;

choices!(Answer { In = "in", Maybe = "maybe", Out = "out" });

command! { event_answer(guild_only, ephemeral, hide_in_help) => answer, EventAnswer {
    name: String,
    answer: Answer,
    #[min = 1] #[max = 2000000000] occurrence: Option<i64>,
}}

command! { event_claim(guild_only, ephemeral, hide_in_help) => claim, EventClaim {
    name: String,
    member: Option<String>,
}}

#[derive(Serialize)]
struct Answered<'a> {
    name: &'a str,
    answer: Option<Answer>,
    member: Option<&'a str>,
}

async fn answer(call: &Call, options: EventAnswer) -> Result<Reply, Error> {
    let (store, guild, user) = (call.store(), call.guild()?, call.caller.user);
    let mut edit = store.edit_events(guild, clock::now_ms()).await?;
    let event = access::pick(call, &edit.events, &options.name)?;
    if event.over {
        return Err(refusal!(call, "event-signup-over", name = event.name));
    }
    if !event.takes_answers(options.occurrence.unwrap_or(event.occurrence)) {
        let (name, time) = (event.name, markup::moment_with_utc(event.starts_at));
        return Err(refusal!(
            call,
            "event-signup-closed",
            name = name,
            time = time
        ));
    }
    let signup = Signup {
        user,
        name: clean_name(&call.caller.name),
        answer: options.answer,
    };
    if !edit.answer(&event, &signup).await? {
        let limit = call.lang.integer(MAX_SIGNUPS);
        return Err(refusal!(call, "event-signup-full", limit = limit));
    }
    edit.commit().await?;
    tell_games(call, &event).await?;

    let turnout = turnout(call, &event).await?;
    let member = turnout.member_of(user).map(|member| member.name.as_str());
    let reply = Reply::new(&event.name)
        .text(t!(call, format!("event-said-{}", options.answer.id())))
        .text(view::start_line(call.lang, event.starts_at))
        .text(format::counts(call.lang, &turnout.signups))
        .data(call, || Answered {
            name: &event.name,
            answer: Some(options.answer),
            member,
        });
    if member.is_some() {
        return Ok(reply);
    }
    let claims = store.claims(guild).await?;
    let claimed = turnout.members.iter().find(|member| {
        (claims.iter()).any(|claim| claim.user == user && claim.member == member.id)
    });
    let prompt = match claimed {
        Some(member) => t!(call, "event-claim-waiting", name = &member.name),
        None => t!(call, "event-claim-prompt"),
    };
    Ok(offer_names(call, reply, prompt, &event, &turnout))
}

async fn tell_games(call: &Call, event: &Event) -> Result<(), Error> {
    for game in call.app.catalog.games {
        if let Some(answered) = game.events.answered {
            answered(call, event.id).await?;
        }
    }
    Ok(())
}

/// Pickers of the members whom nobody is linked to, in the order of the alphabet.
fn offer_names(
    call: &Call,
    reply: Reply,
    prompt: String,
    event: &Event,
    turnout: &Turnout,
) -> Reply {
    let free = turnout.members.iter().filter(|own| own.user.is_none());
    let free = free.sorted_by_cached_key(|member| fold(&member.name));
    let free = free.collect_vec();
    if free.is_empty() {
        let has_roster = turnout.roster.is_some();
        return reply.notes(has_roster.then(|| t!(call, "event-claim-nobody")));
    }
    let options = EventClaim {
        name: event.reference(),
        member: None,
    };
    let namesakes = free.iter().counts_by(|member| member.name.as_str());
    let choice = |member: &&Member| {
        let label = match &member.game_id {
            Some(id) if namesakes[member.name.as_str()] > 1 => format!("{} · {id}", member.name),
            _ => member.name.clone(),
        };
        Suggestion::new(label, roster::access::reference(member))
    };
    let picker = |members: &[&Member]| {
        let end = |at: usize| markup::shorten(&members[at].name, 16);
        let (first, last) = (end(0), end(members.len() - 1));
        let prompt = t!(call, "event-claim-range", first = first, last = last);
        Select::new(prompt, &options, "member", members.iter().map(choice))
    };
    let pickers = free.chunks(MAX_CHOICES).take(MAX_PICKERS).map(picker);
    pickers
        .fold(reply.text("").text(prompt), Reply::select)
        .button(Button::new(t!(call, "event-button-type-name"), &options))
}

async fn claim(call: &Call, options: EventClaim) -> Result<Reply, Error> {
    let event = access::find(call, &options.name).await?;
    let Some(typed) = &options.member else {
        let field = Field::new("member", t!(call, "event-claim-field"));
        let title = t!(call, "event-button-type-name");
        return Ok(Reply::form(Form::new(title, &options, [field])));
    };
    let turnout = turnout(call, &event).await?;
    let member = roster::access::pick(call, &turnout.members, typed)?.id;
    let (text, linked) = match claims::claim(call, member).await? {
        Claimed::Waiting(member) => (t!(call, "event-claim-waiting", name = member.name), None),
        Claimed::Linked(member) => {
            tell_games(call, &event).await?;
            let text = t!(call, "event-claim-linked", name = &member.name);
            (text, Some(member.name))
        }
    };
    Ok(Reply::new(&event.name).text(text).data(call, || Answered {
        name: &event.name,
        answer: turnout.answer_by(call.caller.user),
        member: linked.as_deref(),
    }))
}
