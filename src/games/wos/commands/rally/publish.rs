//! `/event publish`, and the messages that it posts: each rally's orders, and a notice when they change.

use itertools::Itertools;

use super::data::PlanData;
use super::mend::{self, Edit};
use super::mine::MyOrders;
use super::orders::Orders;
use super::snapshot::{Snapshot, Subject};
use super::view;
use crate::bot::prelude::*;
use crate::bot::reply::Ping;
use crate::games::wos::commands::marches;
use crate::games::wos::engine::SEATS;
use crate::games::wos::engine::rally::March;
use crate::games::wos::format;
use crate::games::wos::format::rally::some_of;
use crate::games::wos::store::rally::SavedPlan;
use crate::guild::events;
use crate::guild::roster::store::Member;

command! { event_publish(required_permissions = "MANAGE_GUILD") => publish_typed, PublishEvent {
    name: String => events::complete,
}}

command! { rally_publish(required_permissions = "MANAGE_GUILD", hide_in_help) => publish_shown, PublishShown {
    event: String,
    version: i64,
}}

command! { rally_orders(guild_only, hide_in_help) => posted_orders, PostedOrders {
    event: String,
    occurrence: i64,
    rally: i64,
}}

command! { rally_notice(guild_only, hide_in_help) => posted_notice, PostedNotice {
    event: String,
    occurrence: i64,
    rally: i64,
    members: Option<String>,
}}

async fn publish_typed(call: &Call, options: PublishEvent) -> Result<Reply, Error> {
    publish(call, &options.name, None).await
}

async fn publish_shown(call: &Call, options: PublishShown) -> Result<Reply, Error> {
    publish(call, &options.event, Some(options.version)).await
}

async fn publish(call: &Call, typed: &str, shown: Option<i64>) -> Result<Reply, Error> {
    let event = events::upcoming(call, typed).await?;
    events::require_channel(call, &event)?;
    let has_channel = event.channel.is_some();
    let subject = Subject::of_event(call, event).await?;
    let subject = subject.ok_or_else(|| refusal!(call, "rally-no-roster"))?;
    let snapshot = Snapshot::of_plan(call, &subject).await?;
    if shown.is_some_and(|version| version != snapshot.stored.version) {
        return view::changed_since(call, snapshot).await;
    }
    let change = |_: &Snapshot, plan: &mut SavedPlan| {
        plan.published = true;
        Ok(())
    };
    let (before, snapshot) = mend::mend(call, &subject, Edit::All, change).await?;
    call.compute(move || published(&snapshot, before.published, has_channel))
        .await
}

fn published(snapshot: &Snapshot, again: bool, has_channel: bool) -> Reply {
    let (lang, orders) = (snapshot.lang, Orders::new(snapshot, &snapshot.stored.plan));
    let marching = orders.marching();
    let named = marching
        .iter()
        .flat_map(|&index| named(&orders, index))
        .unique_by(|member| member.id);
    let (linked, unlinked): (Vec<_>, Vec<_>) = named.partition(|member| member.user.is_some());
    let outcome = match (has_channel, again) {
        (false, _) => t!(lang, "rally-published-nowhere"),
        (true, true) => t!(lang, "rally-published-again"),
        (true, false) => t!(
            lang,
            "rally-published",
            count = marching.len(),
            pinged = linked.len()
        ),
    };
    let names = some_of(
        lang,
        unlinked.iter().map(|member| marches::short(&member.name)),
        view::NAMED_MEMBERS,
    );
    let mut reply = Reply::new(t!(
        lang,
        "rally-published-title",
        event = snapshot.subject.name()
    ))
    .text(outcome)
    .lines(orders.is_stale().then(|| t!(lang, "rally-stale")))
    .lines(view::off_line(&orders))
    .lines((!unlinked.is_empty()).then(|| t!(lang, "rally-not-pinged", names = names)));
    for index in marching {
        reply = view::chat_lines(&orders, index, reply);
    }
    if snapshot.local {
        reply.data = format::json(&PlanData::new(&orders));
    }
    reply
        .paste(&t!(lang, "rally-chat-others"))
        .note(t!(lang, "rally-chat-note"))
        .buttons(view::buttons(snapshot, Some(view::PlanView::Chat)))
}

/// A team's captains, joiners and reserves.
fn named<'a>(orders: &Orders<'a>, index: usize) -> Vec<&'a Member> {
    let members = orders.members;
    let reserves = orders.teams[index]
        .reserves
        .iter()
        .map(|march| &members[march.player]);
    orders.seated(index).chain(reserves).collect()
}

/// The plan that a post was made from, which may be of an occurrence that has begun.
async fn posted_plan(call: &Call, event: &str, occurrence: i64) -> Result<Snapshot, Error> {
    let mut subject = Subject::find(call, None, Some(event)).await?;
    let stored = call.store().plan(call.guild()?, subject.key()).await?;
    if !stored.plan.published || stored.plan.occurrence != occurrence {
        return Err(refusal!(call, "rally-orders-replaced"));
    }
    subject
        .event
        .iter_mut()
        .for_each(|event| event.occurrence = occurrence);
    Ok(Snapshot::load(call, &subject).await?.narrowed())
}

/// A member's name in the game, and their mention if they are linked.
fn mention(member: &Member) -> String {
    let mention = member.user.map(markup::user_mention);
    mention
        .into_iter()
        .chain([marches::short(&member.name)])
        .join(" ")
}

fn ping<'a>(text: String, members: impl IntoIterator<Item = &'a Member>) -> Ping {
    Ping {
        text,
        users: members
            .into_iter()
            .filter_map(|member| member.user)
            .unique()
            .collect(),
        role: None,
    }
}

fn my_orders(snapshot: &Snapshot) -> Button {
    let (_, event) = snapshot.subject.references();
    Button::new(
        t!(snapshot.lang, "rally-button-mine"),
        &MyOrders::own(event),
    )
    .primary()
}

async fn posted_orders(call: &Call, options: PostedOrders) -> Result<Reply, Error> {
    let snapshot = posted_plan(call, &options.event, options.occurrence).await?;
    let (lang, event) = (call.lang, snapshot.subject.name());
    let orders = Orders::new(&snapshot, &snapshot.stored.plan);
    let Some(index) = orders.index_of(options.rally) else {
        return Ok(Reply::new(event).text(t!(call, "rally-orders-withdrawn")));
    };
    let (rally, team) = (&orders.planner.rallies[index], &orders.teams[index]);
    let title = t!(
        call,
        "rally-orders-title",
        event = event,
        rally = &orders.rally(index).name
    );
    let line = |march: &March| {
        let hero = markup::bold(format::name(lang, march.held.hero));
        format!("{hero} · {}", mention(&orders.members[march.player]))
    };
    let mut reply = Reply::new(&title).lines(rally.off.then(|| t!(call, "rally-orders-off")));
    let phases = itertools::izip!(&orders.sources[index].phases, rally.phases(), team.phases());
    for (place, (source, phase, joiners)) in phases.enumerate() {
        if place > 0 {
            reply = reply.heading(t!(call, "rally-then", rally = &source.rally.name));
        }
        let captain = source
            .captain
            .map(|captain| mention(&orders.members[captain]));
        let empty = SEATS - joiners.len();
        reply = reply
            .lines(captain.map(|name| t!(call, "rally-captain", name = name)))
            .text(format::rally::formation(lang, &phase.formation))
            .lines(joiners.iter().map(|march| format!("• {}", line(march))))
            .lines((empty > 0).then(|| t!(call, "rally-empty-seats", count = empty)));
    }
    let reserves = lang.list(team.reserves.iter().map(line));
    reply = reply
        .lines((!reserves.is_empty()).then(|| t!(call, "rally-reserves", reserves = reserves)));
    let told = if rally.off {
        Vec::new()
    } else {
        named(&orders, index)
    };
    Ok(view::chat_lines(&orders, index, reply)
        .note(t!(call, "rally-plan-how"))
        .note(t!(call, "rally-orders-drop-out"))
        .button(my_orders(&snapshot))
        .ping(ping(title, told)))
}

async fn posted_notice(call: &Call, options: PostedNotice) -> Result<Reply, Error> {
    let snapshot = posted_plan(call, &options.event, options.occurrence).await?;
    let orders = Orders::new(&snapshot, &snapshot.stored.plan);
    let replaced = || refusal!(call, "rally-orders-replaced");
    let index = orders.index_of(options.rally).ok_or_else(replaced)?;
    let (source, rally, team) = (
        &orders.sources[index],
        &orders.planner.rallies[index],
        &orders.teams[index],
    );
    let title = t!(
        call,
        "rally-notice-title",
        event = snapshot.subject.name(),
        rally = &orders.rally(index).name
    );
    let reply = Reply::new(&title).button(my_orders(&snapshot));
    if rally.off {
        return Ok(reply.text(t!(call, "rally-orders-off")));
    }
    let Some(members) = options.members else {
        return Ok(reply.text(t!(call, "rally-notice-on")));
    };
    let ids: Vec<i64> = members
        .split(',')
        .filter_map(|id| id.parse().ok())
        .collect();
    let is_told = |player: usize| ids.contains(&orders.members[player].id);
    let captain = rally
        .captain
        .filter(|&captain| is_told(captain))
        .map(|captain| {
            let formation = format::rally::formation(call.lang, &rally.first.formation);
            t!(
                call,
                "rally-notice-lead",
                member = mention(&orders.members[captain]),
                formation = formation
            )
        });
    let mut lines = Vec::from_iter(captain);
    for (source, phase, joiners) in itertools::izip!(&source.phases, rally.phases(), team.phases())
    {
        lines.extend(
            joiners
                .iter()
                .filter(|march| is_told(march.player))
                .map(|march| {
                    t!(
                        call,
                        "rally-notice-seat",
                        member = mention(&orders.members[march.player]),
                        rally = &source.rally.name,
                        hero = format::name(call.lang, march.held.hero),
                        ratio = phase.formation.ratio.to_string()
                    )
                }),
        );
    }
    if lines.is_empty() {
        return Err(replaced());
    }
    let told = orders
        .seated(index)
        .filter(|member| ids.contains(&member.id));
    Ok(reply.lines(lines).ping(ping(title, told)))
}
