//! A plan on screen: in full, as lines for game chat, and as a picture.

use itertools::Itertools;
use poise::ChoiceParameter;
use serde::{Deserialize, Serialize};

use super::data::{PlanData, Worth};
use super::formations::captain_line;
use super::mine::MyOrders;
use super::orders::{Orders, PhaseSource};
use super::plan::Replan;
use super::publish::PublishShown;
use super::snapshot::{Snapshot, Subject};
use crate::bot::chart::Chart;
use crate::bot::prelude::*;
use crate::games::wos::commands::marches;
use crate::games::wos::engine::SEATS;
use crate::games::wos::engine::rally::{March, Presence, Risk, Upgrade};
use crate::games::wos::format;
use crate::games::wos::format::rally::some_of;

/// More might not fit a message.
const PHASES_A_PAGE: usize = 3;
/// The names given before a list turns into a count.
const NAMED_RISKS: usize = 2;
pub const NAMED_MEMBERS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PlanView {
    Plan,
    Chat,
    Picture,
}
choices!(PlanView { Plan = "plan", Chat = "chat", Picture = "picture" });

command! { rally_view(guild_only, hide_in_help) => show, ViewPlan {
    roster: Option<String>,
    event: Option<String>,
    view: Option<PlanView>,
    #[min = 0] #[max = 9] from: Option<u8>,
}}

impl ViewPlan {
    fn of(subject: &Subject, view: PlanView, from: usize) -> Self {
        let (roster, event) = subject.references();
        let from = u8::try_from(from).ok().filter(|&from| from > 0);
        Self {
            roster,
            event,
            view: Some(view),
            from,
        }
    }
}

pub async fn show(call: &Call, options: ViewPlan) -> Result<Reply, Error> {
    let subject = Subject::find(call, options.roster.as_deref(), options.event.as_deref()).await?;
    let snapshot = Snapshot::of_plan(call, &subject).await?;
    let from = options.from.unwrap_or(0).into();
    let draw = move || match options.view.unwrap_or(PlanView::Plan) {
        PlanView::Plan => summary(&snapshot, from, None),
        PlanView::Chat => chat(&Orders::new(&snapshot, &snapshot.stored.plan), from),
        PlanView::Picture => picture(&Orders::new(&snapshot, &snapshot.stored.plan)),
    };
    call.compute(draw).await
}

/// The answer to a button that was shown with an earlier version of the plan.
pub async fn changed_since(call: &Call, snapshot: Snapshot) -> Result<Reply, Error> {
    let moment = markup::moment(snapshot.stored.changed_at);
    call.remark(t!(call, "rally-changed-since", moment = moment));
    call.compute(move || summary(&snapshot, 0, None)).await
}

/// The buttons that lead to a plan's views, but for the one on show.
pub fn buttons(snapshot: &Snapshot, shown: Option<PlanView>) -> Vec<Button> {
    let button = |view: PlanView| {
        let label = t!(snapshot.lang, format!("rally-view-{}", view.name()));
        Button::new(label, &ViewPlan::of(&snapshot.subject, view, 0))
    };
    let views = [PlanView::Plan, PlanView::Chat, PlanView::Picture].into_iter();
    views
        .filter(|&view| Some(view) != shown)
        .map(button)
        .collect()
}

pub fn replan_button(snapshot: &Snapshot) -> Option<Button> {
    let replan = Replan::of(&snapshot.subject, snapshot.stored.version);
    snapshot
        .is_officer
        .then(|| Button::new(t!(snapshot.lang, "rally-button-replan"), &replan))
}

/// What every view has: the warnings, the buttons and the JSON.
fn frame(orders: &Orders, shown: PlanView, proven: Option<bool>) -> Reply {
    let (snapshot, lang, vacated) = (orders.snapshot, orders.snapshot.lang, orders.vacated());
    let unpublished = snapshot
        .subject
        .event
        .as_ref()
        .filter(|_| snapshot.is_officer && !orders.plan.published);
    let publish = unpublished.map(|event| PublishShown {
        event: event.reference(),
        version: snapshot.stored.version,
    });
    let mut reply = Reply::new(t!(lang, "rally-plan-title", name = snapshot.subject.name()))
        .lines(orders.is_stale().then(|| t!(lang, "rally-stale")))
        .lines((vacated > 0).then(|| t!(lang, "rally-vacated", count = vacated)))
        .lines(off_line(orders))
        .buttons(
            publish
                .map(|publish| Button::new(t!(lang, "rally-button-publish"), &publish).primary()),
        )
        .button(Button::new(t!(lang, "rally-button-mine"), &MyOrders::own(None)).primary())
        .buttons(buttons(snapshot, Some(shown)))
        .footer(format::data_dates(lang, &snapshot.pack));
    if snapshot.local {
        let mut result = PlanData::new(orders);
        result.proven = proven;
        reply.data = format::json(&result);
    }
    reply
}

pub fn off_line(orders: &Orders) -> Option<String> {
    let (lang, off) = (orders.snapshot.lang, orders.off());
    let names = some_of(
        lang,
        off.iter().map(|rally| rally.name.clone()),
        NAMED_MEMBERS,
    );
    (!off.is_empty()).then(|| t!(lang, "rally-off", names = names))
}

/// The teams of the page that holds the marching rally `from`, and the buttons to the other pages.
fn page(orders: &Orders, view: PlanView, phases: usize, from: usize) -> (Vec<usize>, Vec<Button>) {
    let (snapshot, marching) = (orders.snapshot, orders.marching());
    let longest = orders
        .sources
        .iter()
        .map(|source| source.phases.len())
        .max();
    let size = (phases / longest.unwrap_or(1)).max(1);
    let shown = from.min(marching.len().saturating_sub(1)) / size * size;
    let turn = |from: usize| {
        let label = match marching.len().min(from + size) {
            last if last == from + 1 => orders.rally(marching[from]).name.clone(),
            last => t!(
                snapshot.lang,
                "rally-button-page",
                first = from + 1,
                last = last
            ),
        };
        Button::new(label, &ViewPlan::of(&snapshot.subject, view, from))
    };
    let others = (0..marching.len())
        .step_by(size)
        .filter(|&from| from != shown);
    (
        marching.iter().copied().skip(shown).take(size).collect(),
        others.map(turn).collect(),
    )
}

/// The plan in full. `proven` is known only when it has just been made.
pub fn summary(snapshot: &Snapshot, from: usize, proven: Option<bool>) -> Reply {
    let (lang, plan) = (snapshot.lang, &snapshot.stored.plan);
    let orders = Orders::new(snapshot, plan);
    let (shown, turns) = page(&orders, PlanView::Plan, PHASES_A_PAGE, from);
    let risks = orders.planner.risks(&orders.teams);
    let mut reply = frame(&orders, PlanView::Plan, proven);
    for index in shown {
        reply = team(&orders, index, reply)
            .notes(risks[index].iter().map(|risk| risk_line(&orders, risk)));
    }
    let gain = Worth::gain(&Worth::of_plan(&orders, plan.method.profile()));
    let upgrade = orders.planner.best_upgrade(&orders.teams);
    let moment = markup::moment(plan.made_at);
    let count = orders.marching().len();
    reply
        .lines(upgrade.map(|upgrade| upgrade_line(&orders, upgrade)))
        .lines(left_out(&orders))
        .notes((!turns.is_empty()).then(|| t!(lang, "rally-more-pages", count = count)))
        .note(t!(lang, "rally-plan-how"))
        .notes(gain.map(|gain| t!(lang, "rally-gain", gain = lang.signed(gain * 100.0, 1))))
        .notes(estimate_note(&orders))
        .note(t!(
            lang,
            "rally-plan-inputs",
            marches = plan.marches,
            model = plan.method.name(),
            moment = moment
        ))
        .buttons(turns)
        .buttons(replan_button(snapshot))
}

/// Who could not be used, and why.
fn left_out(orders: &Orders) -> Vec<String> {
    let (snapshot, planner, lang) = (orders.snapshot, &orders.planner, orders.snapshot.lang);
    let names = |players: &[usize]| {
        some_of(
            lang,
            players
                .iter()
                .map(|&player| marches::short(&orders.members[player].name)),
            NAMED_MEMBERS,
        )
    };
    let everyone = 0..orders.members.len();
    let absent = everyone
        .clone()
        .filter(|&player| orders.is_absent(&orders.members[player]))
        .collect_vec();
    let is_coming = |player: usize| planner.players[player].presence == Presence::Coming;
    let (mut silent, mut unseated) = (Vec::new(), Vec::new());
    for index in orders.marching() {
        let (rally, team) = (&planner.rallies[index], &orders.teams[index]);
        let seated = rally
            .captain
            .into_iter()
            .chain(team.joiners.iter().map(|march| march.player));
        silent.extend(seated.filter(|&player| snapshot.answers.is_some() && !is_coming(player)));
        unseated.extend(
            rally
                .pinned
                .iter()
                .filter(|&&player| !team.seats(player) && !absent.contains(&player)),
        );
    }
    let has_least = planner
        .rallies
        .iter()
        .any(|rally| rally.least_troops.is_some());
    let leads = |player: usize| {
        planner
            .rallies
            .iter()
            .any(|rally| rally.captain == Some(player))
    };
    let unknown = everyone.filter(|&player| has_least && is_coming(player) && !leads(player));
    let unknown = unknown
        .filter(|&player| planner.players[player].troops.is_none())
        .collect_vec();
    let lines = [
        (!absent.is_empty()).then(|| t!(lang, "rally-absent-list", names = names(&absent))),
        (!unseated.is_empty()).then(|| t!(lang, "rally-pin-unmet", names = names(&unseated))),
        (!silent.is_empty()).then(|| t!(lang, "rally-not-in", names = names(&silent))),
        (!unknown.is_empty()).then(|| t!(lang, "rally-no-troop-level", names = names(&unknown))),
        (snapshot.unlinked > 0).then(|| t!(lang, "rally-unlinked", count = snapshot.unlinked)),
    ];
    lines.into_iter().flatten().collect()
}

/// The captain of a phase, who may be a stand-in.
pub fn captain(orders: &Orders, phase: &PhaseSource) -> String {
    let lang = orders.snapshot.lang;
    match phase.captain {
        Some(captain) => t!(
            lang,
            "rally-captain",
            name = marches::short(&orders.members[captain].name)
        ),
        None => captain_line(lang, phase.rally),
    }
}

pub fn team(orders: &Orders, index: usize, mut reply: Reply) -> Reply {
    let (lang, rally, team) = (
        orders.snapshot.lang,
        &orders.planner.rallies[index],
        &orders.teams[index],
    );
    let line = |&march: &March| marches::line(lang, orders.members, march);
    let phases = itertools::izip!(&orders.sources[index].phases, rally.phases(), team.phases());
    for (place, (source, phase, joiners)) in phases.enumerate() {
        let worth = Worth::new(
            &orders.snapshot.pack,
            phase,
            joiners,
            orders.plan.method.profile(),
        );
        let name = match place {
            0 => source.rally.name.clone(),
            _ => t!(lang, "rally-then", rally = &source.rally.name),
        };
        let details = [
            Some(format::rally::formation(lang, &phase.formation)),
            (place == 0 || source.captain.is_some()).then(|| captain(orders, source)),
            source
                .rally
                .setup
                .least_troops
                .map(|level| t!(lang, "rally-least-troops", level = level.to_string())),
        ];
        let (empty, missing) = (SEATS - joiners.len(), phase.missing(joiners));
        reply = reply
            .heading(format!("{name} {}", format::times(lang, worth.planned)))
            .lines(joiners.iter().map(|march| format!("• {}", line(march))))
            .lines((empty > 0).then(|| t!(lang, "rally-empty-seats", count = empty)))
            .lines(
                (!missing.is_empty())
                    .then(|| t!(lang, "rally-missing", heroes = format::names(lang, missing))),
            )
            .note(details.into_iter().flatten().join(" · "));
    }
    let reserves = lang.list(team.reserves.iter().map(line));
    reply.lines((!reserves.is_empty()).then(|| t!(lang, "rally-reserves", reserves = reserves)))
}

fn risk_line(orders: &Orders, risk: &Risk) -> String {
    let lang = orders.snapshot.lang;
    let by = risk
        .by
        .iter()
        .map(|&march| marches::line(lang, orders.members, march));
    t!(
        lang,
        "rally-risk",
        held = marches::held(lang, risk.joiner.held),
        by = some_of(lang, by, NAMED_RISKS)
    )
}

fn upgrade_line(orders: &Orders, upgrade: Upgrade) -> String {
    let lang = orders.snapshot.lang;
    let (rally, gain) = (
        &orders.rally(upgrade.rally).name,
        lang.percent(upgrade.gain, 1),
    );
    match upgrade.holder {
        Some(march) => t!(
            lang,
            "rally-upgrade-skill",
            member = marches::member_name(orders.members, march),
            held = marches::held(lang, march.held),
            rally = rally,
            gain = gain
        ),
        None => t!(
            lang,
            "rally-upgrade-hero",
            hero = format::name(lang, upgrade.hero),
            rally = rally,
            gain = gain
        ),
    }
}

pub fn estimate_note(orders: &Orders) -> Option<String> {
    let mut named = orders
        .teams
        .iter()
        .flat_map(|team| team.phases().flatten().chain(&team.reserves));
    named
        .any(|march| march.held.estimated)
        .then(|| t!(orders.snapshot.lang, "wos-estimate-note"))
}

/// One line for each phase of a team.
pub fn chat_lines(orders: &Orders, index: usize, mut reply: Reply) -> Reply {
    let (rally, team) = (&orders.planner.rallies[index], &orders.teams[index]);
    for (source, phase, joiners) in
        itertools::izip!(&orders.sources[index].phases, rally.phases(), team.phases())
    {
        let joiners = marches::chat(orders.snapshot.lang, orders.members, joiners);
        reply = reply.paste(&format!(
            "{} {}: {joiners}",
            source.rally.name, phase.formation.ratio
        ));
    }
    reply
}

fn chat(orders: &Orders, from: usize) -> Reply {
    const LINES_A_PAGE: usize = 10;
    let lang = orders.snapshot.lang;
    let (shown, turns) = page(orders, PlanView::Chat, LINES_A_PAGE, from);
    let reply = frame(orders, PlanView::Chat, None);
    shown
        .into_iter()
        .fold(reply, |reply, index| chat_lines(orders, index, reply))
        .paste(&t!(lang, "rally-chat-others"))
        .note(t!(lang, "rally-chat-note"))
        .buttons(turns)
}

fn picture(orders: &Orders) -> Reply {
    let lang = orders.snapshot.lang;
    let row = |role: String, march: March| {
        vec![
            role,
            marches::member_name(orders.members, march),
            marches::held(lang, march.held),
        ]
    };
    let mut rows = Vec::new();
    for index in orders.marching() {
        let (rally, team) = (&orders.planner.rallies[index], &orders.teams[index]);
        for (source, phase, joiners) in
            itertools::izip!(&orders.sources[index].phases, rally.phases(), team.phases())
        {
            let mark = if source.rally.id == orders.rally(index).id {
                "★"
            } else {
                "→"
            };
            let captain = source
                .captain
                .map(|captain| marches::short(&orders.members[captain].name));
            let ratio = phase.formation.ratio.to_string();
            rows.push(vec![
                format!("{mark} {}", source.rally.name),
                captain.unwrap_or_default(),
                ratio,
            ]);
            rows.extend(
                (1_u8..)
                    .zip(joiners)
                    .map(|(seat, &march)| row(seat.to_string(), march)),
            );
        }
        rows.extend(
            team.reserves
                .iter()
                .map(|&march| row(t!(lang, "rally-picture-reserve"), march)),
        );
    }
    let reply = frame(orders, PlanView::Picture, None);
    if rows.is_empty() {
        return reply;
    }
    let header = [
        "rally-column-rally",
        "rally-column-member",
        "rally-column-send",
    ]
    .map(|key| t!(lang, key));
    reply.notes(estimate_note(orders)).chart(Chart::Table {
        title: t!(lang, "rally-picture-title"),
        header: header.into(),
        rows,
    })
}
