//! A plan on screen: in full, as lines for game chat, and as a picture.

use itertools::Itertools;
use poise::ChoiceParameter;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::formations::{captain_line, captain_of, describe, saved_json};
use super::mine::MyOrders;
use super::orders::Orders;
use super::plan::PlanRallies;
use crate::bot::chart::Chart;
use crate::bot::prelude::*;
use crate::games::wos::commands::marches;
use crate::games::wos::engine::SEATS;
use crate::games::wos::engine::rally::{March, Risk};
use crate::games::wos::format;
use crate::games::wos::pack::Wos;
use crate::guild::roster::commands::access;
use crate::guild::roster::store::Roster;

/// More might not fit a message.
const RALLIES_A_PAGE: usize = 4;
/// The names given before a list turns into a count.
const NAMED_RISKS: usize = 2;
const NAMED_ABSENCES: usize = 5;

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
    view: Option<PlanView>,
    #[min = 0] #[max = 9] from: Option<u8>,
}}

pub async fn show(call: &Call, options: ViewPlan) -> Result<Reply, Error> {
    let no_plan = || refusal!(call, "rally-no-plan");
    let roster = access::existing_roster(call, options.roster.as_deref())
        .await?
        .ok_or_else(no_plan)?;
    let plan = call
        .store()
        .plan(call.guild()?, roster.id)
        .await?
        .ok_or_else(no_plan)?;
    let (pack, members) = (call.pack::<Wos>()?, access::members(call, &roster).await?);
    let orders = Orders::new(&pack, &plan, &members);
    Ok(match options.view.unwrap_or(PlanView::Plan) {
        PlanView::Plan => summary(call, &roster, &orders, options.from.unwrap_or(0).into()),
        PlanView::Chat => chat(
            call.lang,
            &orders,
            frame(call, &roster, &orders, PlanView::Chat),
        ),
        PlanView::Picture => picture(
            call.lang,
            &orders,
            frame(call, &roster, &orders, PlanView::Picture),
        ),
    })
}

/// The buttons that lead to a plan's views, but for the one on show.
pub fn buttons(
    lang: Lang,
    roster: &Roster,
    shown: Option<PlanView>,
) -> impl Iterator<Item = Button> {
    let views = [PlanView::Plan, PlanView::Chat, PlanView::Picture].into_iter();
    views
        .filter(move |&view| Some(view) != shown)
        .map(move |view| {
            let options = ViewPlan {
                roster: Some(access::roster_reference(roster)),
                view: Some(view),
                from: None,
            };
            Button::new(t!(lang, format!("rally-view-{}", view.name())), &options)
        })
}

fn frame(call: &Call, roster: &Roster, orders: &Orders, shown: PlanView) -> Reply {
    Reply::new(t!(call, "rally-plan-title", roster = &roster.name))
        .lines(orders.plan.stale.then(|| t!(call, "rally-stale")))
        .lines((orders.vacated > 0).then(|| t!(call, "rally-vacated", count = orders.vacated)))
        .button(Button::new(t!(call, "rally-button-mine"), &MyOrders { member: None }).primary())
        .buttons(buttons(call.lang, roster, Some(shown)))
        .footer(format::data_dates(call.lang, orders.pack))
        .data(call, || to_json(roster, orders))
}

/// The plan in full, from the rally at index `from`.
pub fn summary(call: &Call, roster: &Roster, orders: &Orders, from: usize) -> Reply {
    let (lang, count) = (call.lang, orders.teams.len());
    let from = from.min(count.saturating_sub(1)) / RALLIES_A_PAGE * RALLIES_A_PAGE;
    let page = from..count.min(from + RALLIES_A_PAGE);
    let risks = orders.muster.risks(&orders.teams);

    let mut reply = frame(call, roster, orders, PlanView::Plan)
        .lines(gain_line(lang, orders))
        .lines(absences(lang, orders));
    for index in page.clone() {
        reply = team(lang, orders, index, reply).lines(
            risks[index]
                .iter()
                .map(|risk| risk_line(lang, orders, risk)),
        );
    }
    let turn = |from: usize| {
        let label = t!(
            lang,
            "rally-button-page",
            first = from + 1,
            last = count.min(from + RALLIES_A_PAGE)
        );
        Button::new(
            label,
            &ViewPlan {
                roster: Some(access::roster_reference(roster)),
                view: None,
                from: from.try_into().ok(),
            },
        )
    };
    let has_gap = orders.teams.iter().any(|team| team.joiners.len() < SEATS);
    let replan =
        call.is_officer() && (orders.plan.stale || has_gap || !orders.plan.absent.is_empty());
    reply
        .lines((page.len() < count).then(|| {
            t!(
                lang,
                "rally-page",
                first = from + 1,
                last = page.end,
                count = count
            )
        }))
        .note(t!(lang, "rally-plan-how"))
        .notes(estimate_note(lang, orders))
        .note(t!(
            lang,
            "rally-plan-inputs",
            marches = orders.plan.marches,
            model = orders.plan.profile.name(),
            moment = markup::moment(orders.plan.made_at),
        ))
        .buttons(
            (0..count)
                .step_by(RALLIES_A_PAGE)
                .filter(|&other| other != from)
                .map(turn),
        )
        .buttons(replan.then(|| {
            Button::new(
                t!(lang, "rally-button-replan"),
                &PlanRallies::again(roster, orders.plan),
            )
        }))
}

/// The multiplier of a rally as planned, and if the same joiners all sent the usual hero.
fn worth(orders: &Orders, index: usize) -> (f64, f64) {
    let (muster, team) = (&orders.muster, &orders.teams[index]);
    let usual = orders
        .pack
        .hero(format::USUAL_JOINER)
        .map_or(1.0, |hero| muster.multiplier_if_all_send(index, team, hero));
    (muster.team_multiplier(index, team), usual)
}

/// The geometric mean over the rallies, where 0.2 is a fifth stronger.
fn gain(orders: &Orders) -> Option<f64> {
    let gains = (0..orders.teams.len())
        .map(|index| worth(orders, index))
        .map(|(planned, usual)| planned / usual);
    (!orders.teams.is_empty())
        .then(|| gains.product::<f64>().powf(1.0 / orders.teams.len() as f64) - 1.0)
}

fn gain_line(lang: Lang, orders: &Orders) -> Option<String> {
    Some(t!(
        lang,
        "rally-gain",
        gain = lang.signed(gain(orders)? * 100.0, 1)
    ))
}

fn absences(lang: Lang, orders: &Orders) -> impl Iterator<Item = String> {
    let absent = orders.absent();
    let names = some_of(
        absent.iter().map(|member| marches::short(&member.name)),
        NAMED_ABSENCES,
    );
    let off = orders.off.iter().map(|rally| &rally.name).join(", ");
    let lines = [
        (!absent.is_empty()).then(|| t!(lang, "rally-absent-list", names = names)),
        (!off.is_empty()).then(|| t!(lang, "rally-off", names = off)),
    ];
    lines.into_iter().flatten()
}

fn some_of(items: impl ExactSizeIterator<Item = String>, most: usize) -> String {
    let more = (items.len() > most).then(|| format!("+{}", items.len() - most));
    items.take(most).chain(more).join(", ")
}

pub fn team(lang: Lang, orders: &Orders, index: usize, reply: Reply) -> Reply {
    let (rally, team) = (orders.marching[index], &orders.teams[index]);
    let (planned, usual) = worth(orders, index);
    let line = |&march: &March| marches::line(lang, orders.members, march);
    let empty = SEATS - team.joiners.len();
    let reserves = team.reserves.iter().map(line).join(", ");
    let overrated = format::names(lang, orders.muster.overrated(index, team));
    let [planned, usual] = [planned, usual].map(|multiplier| format::times(lang, multiplier));
    reply
        .heading(t!(
            lang,
            "rally-team",
            name = &rally.name,
            planned = planned,
            usual = usual
        ))
        .note(format!(
            "{} · {}",
            describe(lang, orders.pack, &rally.setup),
            captain_line(lang, rally)
        ))
        .lines(
            team.joiners
                .iter()
                .map(|march| format!("• {}", line(march))),
        )
        .lines((empty > 0).then(|| t!(lang, "rally-empty-seats", count = empty)))
        .lines((!reserves.is_empty()).then(|| t!(lang, "rally-reserves", reserves = reserves)))
        .notes((!overrated.is_empty()).then(|| t!(lang, "rally-overrated", heroes = overrated)))
}

fn risk_line(lang: Lang, orders: &Orders, risk: &Risk) -> String {
    let by = some_of(
        risk.by
            .iter()
            .map(|&march| marches::line(lang, orders.members, march)),
        NAMED_RISKS,
    );
    t!(
        lang,
        "rally-risk",
        held = marches::held(lang, risk.joiner.held),
        by = by
    )
}

pub fn estimate_note(lang: Lang, orders: &Orders) -> Option<String> {
    let mut named = orders
        .teams
        .iter()
        .flat_map(|team| team.joiners.iter().chain(&team.reserves));
    named
        .any(|march| march.held.estimated)
        .then(|| t!(lang, "wos-estimate-note"))
}

fn chat(lang: Lang, orders: &Orders, mut reply: Reply) -> Reply {
    for (index, team) in orders.teams.iter().enumerate() {
        let (name, ratio) = (
            &orders.marching[index].name,
            orders.muster.rallies[index].formation.ratio,
        );
        reply = reply.paste(&format!(
            "{name} {ratio}: {}",
            marches::chat(lang, orders.members, &team.joiners)
        ));
    }
    reply
        .paste(&t!(lang, "rally-chat-others"))
        .note(t!(lang, "rally-chat-note"))
}

fn picture(lang: Lang, orders: &Orders, reply: Reply) -> Reply {
    let mut rows = Vec::new();
    for (index, (rally, team)) in orders.marching.iter().zip(&orders.teams).enumerate() {
        let formation = &orders.muster.rallies[index].formation;
        let captain = captain_of(rally).map(marches::short).unwrap_or_default();
        rows.push(vec![
            format!("★ {}", rally.name),
            captain,
            formation.ratio.to_string(),
        ]);
        let row = |role: String, &march: &March| {
            vec![
                role,
                marches::member_name(orders.members, march),
                marches::held(lang, march.held),
            ]
        };
        rows.extend(
            (1..)
                .zip(&team.joiners)
                .map(|(seat, march): (u8, _)| row(seat.to_string(), march)),
        );
        rows.extend(
            team.reserves
                .iter()
                .map(|march| row(t!(lang, "rally-picture-reserve"), march)),
        );
    }
    if rows.is_empty() {
        return reply.lines(absences(lang, orders));
    }
    let header = [
        "rally-column-rally",
        "rally-column-member",
        "rally-column-send",
    ]
    .map(|key| t!(lang, key));
    let title = t!(lang, "rally-picture-title");
    reply
        .notes(estimate_note(lang, orders))
        .chart(Chart::Table {
            title,
            header: header.into(),
            rows,
        })
}

pub fn to_json(roster: &Roster, orders: &Orders) -> Value {
    let list = |marches: &[March]| {
        marches
            .iter()
            .map(|&march| marches::json(orders.members, march))
            .collect_vec()
    };
    let risks = orders.muster.risks(&orders.teams);
    let rally = |(index, risk): (usize, &Option<Risk>)| {
        let (planned, usual) = worth(orders, index);
        let mut rally = saved_json(orders.pack, orders.marching[index]);
        rally["multiplier"] = planned.into();
        rally["all_jessie"] = usual.into();
        rally["joiners"] = list(&orders.teams[index].joiners).into();
        rally["reserves"] = list(&orders.teams[index].reserves).into();
        rally["risk"] = json!(risk.as_ref().map(|risk| json!({ "joiner": marches::json(orders.members, risk.joiner), "by": list(&risk.by) })));
        rally
    };
    json!({
        "roster": roster.name,
        "marches": orders.plan.marches,
        "model": orders.plan.profile,
        "stale": orders.plan.stale,
        "product": orders.muster.product(&orders.teams),
        "gain": gain(orders),
        "rallies": risks.iter().enumerate().map(rally).collect_vec(),
        "absent": orders.absent().iter().map(|member| &member.name).collect_vec(),
        "off": orders.off.iter().map(|rally| &rally.name).collect_vec(),
    })
}
