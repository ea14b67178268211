//! `/rally absent` and `/rally captain`: they mend the plan, and move nobody who has a seat.

use itertools::Itertools;
use serde::Serialize;

use super::data::PlanData;
use super::mend::{self, Edit};
use super::orders::Orders;
use super::snapshot::{Snapshot, Subject};
use super::{plan, view};
use crate::bot::prelude::*;
use crate::games::wos::commands::marches::{self, NamedMarch};
use crate::games::wos::format::rally::some_of;
use crate::games::wos::store::rally::SavedPlan;
use crate::games::wos::{format, input};
use crate::guild::events;
use crate::guild::roster::commands as roster;
use crate::guild::roster::commands::access;
use crate::guild::roster::store::Member;

/// The rest are behind the plan's button.
const SHOWN_NEWCOMERS: usize = 10;

command! { rally_absent(guild_only) => mark, MarkAbsent {
    member: String => roster::complete::member_list,
    back: Option<bool>,
    roster: Option<String> => roster::complete::rosters,
    event: Option<String> => events::complete,
}}

command! { rally_captain(required_permissions = "MANAGE_GUILD") => replace_captain, ReplaceCaptain {
    rally: String => input::rally::complete,
    member: String => roster::complete::members,
    roster: Option<String> => roster::complete::rosters,
    event: Option<String> => events::complete,
}}

/// The button that marks members absent, or back.
pub fn toggle(lang: Lang, subject: &Subject, members: &[Member], back: bool) -> Button {
    let (roster, event) = subject.references();
    let options = MarkAbsent {
        member: members.iter().map(access::reference).join(","),
        back: Some(back),
        roster,
        event,
    };
    Button::new(
        t!(
            lang,
            if back {
                "rally-button-back"
            } else {
                "rally-button-absent"
            }
        ),
        &options,
    )
}

/// The plan, and the members of its roster that a list names. With no plan named, it is the first member's.
async fn find(
    call: &Call,
    typed: &str,
    roster: Option<String>,
    event: Option<&str>,
) -> Result<(Subject, Vec<Member>), Error> {
    let roster = match roster {
        None if event.is_none() => {
            let first = names::split_list(typed).next().unwrap_or(typed);
            let member = access::member(call, None, first).await;
            member.ok().map(|member| format!("#{}", member.roster))
        }
        named => named,
    };
    let subject = Subject::find(call, roster.as_deref(), event).await?;
    let mut directory = call.store().directory(call.guild()?).await?;
    directory.retain(|member| member.roster == subject.roster.id);
    let members = access::pick_all(call, &directory, typed)?
        .into_iter()
        .cloned()
        .collect();
    Ok((subject, members))
}

async fn mark(call: &Call, options: MarkAbsent) -> Result<Reply, Error> {
    let event = options.event.as_deref();
    let (subject, members) = find(call, &options.member, options.roster, event).await?;
    if members
        .iter()
        .any(|member| member.user != Some(call.caller.user))
    {
        call.require_officer()?;
    }
    let back = options.back.unwrap_or_default();
    let change = |snapshot: &Snapshot, plan: &mut SavedPlan| {
        snapshot.require_plan()?;
        plan.absent
            .retain(|id| members.iter().all(|member| member.id != *id));
        plan.absent
            .extend(members.iter().filter(|_| !back).map(|member| member.id));
        Ok(())
    };
    let (before, snapshot) = mend::mend(call, &subject, Edit::Changed, change).await?;
    let names = some_of(
        call.lang,
        members.iter().map(|member| marches::short(&member.name)),
        view::NAMED_MEMBERS,
    );
    let said_out =
        |member: &Member| back && snapshot.answer_of(member) == Some(events::Answer::Out);
    let title = t!(
        call,
        if back {
            "rally-back-title"
        } else {
            "rally-absent-title"
        },
        name = names
    );
    let reply = Reply::new(title)
        .lines(
            members
                .iter()
                .any(said_out)
                .then(|| t!(call, "rally-still-out")),
        )
        .button(toggle(call.lang, &subject, &members, !back));
    call.compute(move || changes(&before, &snapshot, reply))
        .await
}

async fn replace_captain(call: &Call, options: ReplaceCaptain) -> Result<Reply, Error> {
    let rally = input::rally::saved(call, &options.rally).await?;
    let event = options.event.as_deref();
    let (subject, members) = find(call, &options.member, options.roster, event).await?;
    let [captain] = &members[..] else {
        return Err(refusal!(call, "rally-one-captain"));
    };
    let change = |snapshot: &Snapshot, plan: &mut SavedPlan| {
        snapshot.require_plan()?;
        let team = plan.teams.iter_mut().find(|team| team.rally() == rally.id);
        let team = team.ok_or_else(|| refusal!(call, "rally-not-in-plan", rally = &rally.name))?;
        team.stand_in = Some(captain.id);
        if plan.absent.contains(&captain.id)
            || snapshot.answer_of(captain) == Some(events::Answer::Out)
        {
            return Err(refusal!(call, "rally-captain-absent", name = &captain.name));
        }
        Ok(())
    };
    let snapshot = Snapshot::of_plan(call, &subject).await?;
    let mut tried = snapshot.stored.plan.clone();
    change(&snapshot, &mut tried)?;
    call.compute(move || plan::check_leaders(&Orders::new(&snapshot, &tried)))
        .await??;

    let (before, snapshot) = mend::mend(call, &subject, Edit::Changed, change).await?;
    let reply = Reply::new(t!(
        call,
        "rally-captain-title",
        name = marches::short(&captain.name),
        rally = &rally.name
    ));
    let reply = call
        .compute(move || changes(&before, &snapshot, reply))
        .await?;
    Ok(reply.note(t!(call, "rally-captain-note")))
}

#[derive(Serialize)]
struct Mended<'a> {
    #[serde(flatten)]
    plan: PlanData<'a>,
    stepped_in: Vec<Newcomer<'a>>,
}

#[derive(Serialize)]
struct Newcomer<'a> {
    rally: &'a str,
    #[serde(flatten)]
    march: NamedMarch<'a>,
}

/// Who steps in where.
fn changes(before: &SavedPlan, snapshot: &Snapshot, mut reply: Reply) -> Reply {
    let (lang, orders) = (snapshot.lang, Orders::new(snapshot, &snapshot.stored.plan));
    let (mut newcomers, mut changed) = (Vec::new(), Vec::new());
    for index in orders.marching() {
        let new = orders.sources[index].saved;
        let Some(old) = before.teams.iter().find(|team| team.rally() == new.rally()) else {
            continue;
        };
        let ids = mend::newcomers(old, new).collect_vec();
        let joiners = orders.teams[index].joiners.iter();
        let joiners = joiners.filter(|march| ids.contains(&orders.members[march.player].id));
        newcomers.extend(joiners.map(|&march| (orders.rally(index).name.as_str(), march)));
        changed.extend((!old.seats().eq(new.seats())).then_some(index));
    }
    reply = reply.lines(view::off_line(&orders));
    for &(rally, march) in newcomers.iter().take(SHOWN_NEWCOMERS) {
        let (member, held) = (
            marches::member_name(orders.members, march),
            marches::held(lang, march.held),
        );
        reply = reply.text(t!(
            lang,
            "rally-steps-in",
            member = member,
            held = held,
            rally = rally
        ));
    }
    reply = reply.text(t!(
        lang,
        if changed.is_empty() {
            "rally-no-seat-changes"
        } else {
            "rally-nobody-moves"
        }
    ));
    if let [index] = changed[..] {
        reply = view::team(&orders, index, reply).notes(view::estimate_note(&orders));
    }
    if snapshot.local {
        let stepped_in = newcomers.into_iter().map(|(rally, march)| Newcomer {
            rally,
            march: marches::named(orders.members, march),
        });
        reply.data = format::json(&Mended {
            plan: PlanData::new(&orders),
            stepped_in: stepped_in.collect(),
        });
    }
    reply
        .notes(
            (orders.plan.published && before != orders.plan)
                .then(|| t!(lang, "rally-posts-updated")),
        )
        .buttons(view::buttons(snapshot, None))
        .buttons(view::replan_button(snapshot))
}
