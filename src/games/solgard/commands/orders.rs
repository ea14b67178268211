//! A Guild Clash plan, laid out for the whole guild.

use std::collections::HashMap;

use itertools::Itertools;
use serde::Serialize;

use super::options::{ClashView, SolgardClash, SolgardOrders, SolgardTargets};
use crate::bot::prelude::*;
use crate::bot::request::Options;
use crate::games::solgard::engine::{Basis, Clash, ClashReport, Goal};
use crate::games::solgard::format;
use crate::games::solgard::store::SavedClash;
use crate::guild::roster::store::Member;

/// Even, as an attack takes two rows.
const PAGE: usize = 24;
const BACKUPS_NAMED: usize = 3;
const UPHILL: &str = "!";

#[derive(Serialize)]
struct Plan<'a> {
    #[serde(flatten)]
    clash: ClashReport<'a>,
    saved: bool,
}

pub async fn show(call: &Call, options: SolgardOrders) -> Result<Reply, Error> {
    let members = call.store().directory(call.guild()?).await?;
    let stored = call.store().solgard_clash(call.guild()?).await?;
    let current = named(call, stored, &members)?;
    if current.id != options.clash {
        call.remark(t!(
            call,
            "solgard-clash-newer",
            time = markup::moment(current.made_at)
        ));
    }
    Ok(saved(call, &current, options.view.unwrap_or_default()))
}

/// The stored plan, with the names of the members who are still there.
pub fn named(
    call: &Call,
    stored: Option<SavedClash>,
    members: &[Member],
) -> Result<SavedClash, Error> {
    let mut saved = stored.ok_or_else(|| refusal!(call, "solgard-clash-none"))?;
    let names: HashMap<i64, &String> = members
        .iter()
        .map(|member| (member.id, &member.name))
        .collect();
    saved
        .clash
        .name_members(|id| names.get(&id).copied().cloned());
    Ok(saved)
}

pub fn saved(call: &Call, saved: &SavedClash, view: ClashView) -> Reply {
    let request = |view| SolgardOrders {
        clash: saved.id.clone(),
        view: Some(view),
    };
    let targets = Button::new(
        t!(call, "solgard-button-targets"),
        &SolgardTargets { member: None },
    );
    let reply = summary(call, &saved.clash)
        .text(t!(call, "solgard-clash-saved"))
        .button(targets.primary());
    with_orders(call, reply, &saved.clash, view, request).data(call, || Plan {
        clash: saved.clash.report(|_| true),
        saved: true,
    })
}

/// `status` is the key of the line that says why it is not saved.
pub fn preview(call: &Call, clash: &Clash, options: &SolgardClash, status: &str) -> Reply {
    let request = |view| SolgardClash {
        view: Some(view),
        save: Some(false),
        ..options.clone()
    };
    let reply = summary(call, clash).text(t!(call, status));
    with_orders(
        call,
        reply,
        clash,
        options.view.unwrap_or_default(),
        request,
    )
    .data(call, || Plan {
        clash: clash.report(|_| true),
        saved: false,
    })
}

fn summary(call: &Call, clash: &Clash) -> Reply {
    let (uphill, unattacked, count) = (
        clash.uphill(),
        clash.unattacked().count(),
        clash.defences.len(),
    );
    let title = match clash.fights.is_empty() {
        true => t!(
            call,
            "solgard-clash-title",
            matched = clash.attacks().count() - uphill,
            count = count
        ),
        false => t!(
            call,
            "solgard-clash-progress",
            beaten = clash.beaten(),
            count = count
        ),
    };
    Reply::new(title)
        .lines(clash.smallest_lead().map(|lead| {
            t!(
                call,
                "solgard-clash-lead",
                lead = call.lang.percent(lead, 1)
            )
        }))
        .lines((uphill > 0).then(|| t!(call, "solgard-clash-uphill", count = uphill)))
        .lines((unattacked > 0).then(|| t!(call, "solgard-clash-unattacked", count = unattacked)))
}

fn with_orders<O: Options>(
    call: &Call,
    mut reply: Reply,
    clash: &Clash,
    view: ClashView,
    request: impl Fn(ClashView) -> O,
) -> Reply {
    let lang = call.lang;
    let has_backups = clash.backups().next().is_some();
    let view = Some(view)
        .filter(|&view| has_backups || view != ClashView::Backups)
        .unwrap_or_default();
    if view == ClashView::Backups {
        reply = reply.heading(t!(call, "solgard-button-backups"));
    }
    if clash.beaten() < clash.defences.len() {
        reply = reply.table(table(call, clash, view).paged_by(PAGE, &request(view)));
    }
    if has_backups && view != ClashView::Backups {
        let backups = clash.backups().take(BACKUPS_NAMED).map(|(team, defence)| {
            format!(
                "{} ← {}",
                format::defence(lang, &clash.defences[defence]),
                format::attack_team(&clash.teams[team])
            )
        });
        reply = reply
            .heading(t!(call, "solgard-clash-backups"))
            .lines(backups);
    }
    let used =
        || (clash.attacks().chain(clash.backups())).map(|(team, _)| clash.teams[team].strength);
    let method = match clash.goal {
        Goal::Safest => "solgard-clash-method-safest",
        Goal::Closest => "solgard-clash-method-closest",
    };
    let views = [
        (ClashView::Enemy, "solgard-button-by-enemy"),
        (ClashView::Member, "solgard-button-by-member"),
        (ClashView::Backups, "solgard-button-backups"),
    ];
    let others = views
        .into_iter()
        .filter(|&(other, _)| other != view && (has_backups || other != ClashView::Backups));
    let without_team = clash.members_without_team;
    reply
        .note(t!(call, method))
        .notes((!clash.exhaustive).then(|| t!(call, "solgard-clash-cut-short")))
        .notes(format::legend(call, used()))
        .notes(
            (used().any(|team| team.basis == Basis::Estimated))
                .then(|| t!(call, "solgard-clash-estimated")),
        )
        .notes((without_team > 0).then(|| t!(call, "solgard-without-team", count = without_team)))
        .buttons(others.map(|(other, label)| Button::new(t!(call, label), &request(other))))
}

fn table(call: &Call, clash: &Clash, view: ClashView) -> Table {
    let lang = call.lang;
    let pairs = match view {
        ClashView::Enemy => clash.attacks().collect_vec(),
        ClashView::Member => clash.attacks().sorted().collect(),
        ClashView::Backups => clash.backups().collect(),
    };
    let defence_row = |defence: usize, gap: String, arrow: &str| {
        let defence = &clash.defences[defence];
        [
            lang.integer(defence.power),
            gap,
            format!("{arrow}{}", format::defence(lang, defence)),
        ]
    };
    let team_row = |team: usize, gap: String, arrow: &str| {
        let team = &clash.teams[team];
        [
            format::team_power(lang, team.strength),
            gap,
            format!("{arrow}{}", format::attack_team(team)),
        ]
    };
    let rows = pairs.into_iter().flat_map(|(team, defence)| {
        let gap = clash.gap(team, defence);
        let gap = format!(
            "{}{}",
            if gap < 0 { UPHILL } else { "" },
            format::signed(lang, gap)
        );
        match view {
            ClashView::Member => [
                team_row(team, String::new(), ""),
                defence_row(defence, gap, "→ "),
            ],
            _ => [
                defence_row(defence, String::new(), ""),
                team_row(team, gap, "← "),
            ],
        }
    });
    let open = clash
        .unattacked()
        .map(|defence| defence_row(defence, "–".to_owned(), ""));
    Table::new([
        Column::right(t!(call, "solgard-column-power")),
        Column::right(t!(call, "solgard-column-gap")),
        Column::left(""),
    ])
    .rows(rows.chain(open))
}
