//! `/solgard ranking` and `/solgard teams`

use std::cmp::Reverse;

use itertools::Itertools;

use super::read::Reader;
use super::saved::Saved;
use super::{saved, words};
use crate::bot::chart::{Bar, Chart};
use crate::bot::prelude::*;
use crate::games::solgard::engine::{Basis, Player, Rules, TeamPower};
use crate::guild::roster::commands::complete::{members, rosters};
use crate::guild::roster::store::Member;
use crate::util::numbers;

const CHARTED: usize = 20;

command! { solgard_ranking(guild_only) => ranking, SolgardRanking {
    roster: Option<String> => rosters,
}}

command! { solgard_teams(guild_only) => teams, SolgardTeams {
    powers: Option<String>,
    member: Option<String> => members,
}}

struct Entry<'a> {
    rank: usize,
    member: &'a Member,
    team: TeamPower,
}

async fn ranking(call: &Call, options: SolgardRanking) -> Result<Reply, Error> {
    let (rules, lang) = (call.pack::<Rules>()?, call.lang);
    let members = saved::members(call, options.roster.as_deref()).await?;
    let guild_buffs = saved::guild_buffs(call).await?;
    let mut entries = Vec::new();
    for member in &members {
        let first = saved::player(member)?.teams(&rules, &guild_buffs, 1).pop();
        entries.extend(first.map(|team| Entry {
            rank: 0,
            member,
            team,
        }));
    }
    entries.sort_by_key(|entry| Reverse(entry.team.power));
    for at in 0..entries.len() {
        entries[at].rank =
            1 + entries.partition_point(|other| other.team.power > entries[at].team.power);
    }
    let data = || {
        let row = |entry: &Entry<'_>| json!({ "rank": entry.rank, "member": entry.member.name, "power": entry.team.power, "basis": entry.team.basis });
        json!({ "ranking": entries.iter().map(row).collect_vec() })
    };
    let title = t!(call, "solgard-ranking-title");
    if entries.is_empty() {
        return Ok(Reply::new(title)
            .text(t!(call, "solgard-no-teams"))
            .data(call, data));
    }

    let is_callers = |entry: &Entry<'_>| entry.member.user == Some(call.caller.user);
    let mean = entries.iter().map(|entry| entry.team.power).sum::<u64>() / entries.len() as u64;
    let rows = entries.iter().map(|entry| {
        [
            entry.rank.to_string(),
            words::team_power(lang, entry.team),
            entry.member.name.clone(),
        ]
    });
    let columns = [
        Column::right("#"),
        Column::right(t!(call, "solgard-column-power")),
        Column::left(t!(call, "solgard-column-member")),
    ];
    let bars = entries.iter().take(CHARTED).map(|entry| {
        Bar::new(
            &entry.member.name,
            entry.team.power as f64,
            words::team_power(lang, entry.team),
        )
        .highlight(is_callers(entry))
    });
    let unranked = members.len() - entries.len();
    Ok(Reply::new(&title)
        .text(t!(
            call,
            "solgard-ranking-summary",
            count = entries.len(),
            mean = lang.integer(mean)
        ))
        .table(Table::new(columns).rows(rows).paged(words::PAGE))
        .notes(legend(call, entries.iter().map(|entry| entry.team)))
        .notes((unranked > 0).then(|| t!(call, "solgard-without-team", count = unranked)))
        .chart(Chart::Bars {
            title,
            bars: bars.collect(),
        })
        .footer(words::footer(call, &rules))
        .data(call, data))
}

pub fn legend(call: &Call, mut teams: impl Iterator<Item = TeamPower>) -> Option<String> {
    teams
        .any(|team| team.basis == Basis::AtLeast)
        .then(|| t!(call, "solgard-legend-at-least"))
}

async fn teams(call: &Call, options: SolgardTeams) -> Result<Reply, Error> {
    let rules = call.pack::<Rules>()?;
    let member = options.member.as_deref();
    let saved = match Reader::new(call, &rules, "powers").given(&options.powers, read_powers)? {
        Some(powers) => {
            let change = |player: &mut Player| {
                player.team_powers = powers;
                Ok(())
            };
            Saved::update(call, member, change).await?
        }
        None => Saved::load(call, member).await?,
    };
    let name = saved.name().unwrap_or(&call.caller.name).to_owned();
    let is_typed = !saved.player.team_powers.is_empty();
    let footer = words::footer(call, &rules);
    let teams = call
        .compute(move || {
            saved
                .player
                .teams(&rules, &saved.guild_buffs, rules.clash.attacks)
        })
        .await?;

    let rows = teams.iter().zip(1..).map(|(&team, number): (_, usize)| {
        [
            number.to_string(),
            words::team_power(call.lang, team),
            basis(call, team),
        ]
    });
    let reply = Reply::new(t!(
        call,
        if options.powers.is_some() {
            "solgard-teams-saved"
        } else {
            "solgard-teams-title"
        },
        name = &name
    ));
    let reply = if teams.is_empty() {
        reply.text(t!(call, "solgard-no-teams"))
    } else {
        reply
            .table(
                Table::new([
                    Column::right("#"),
                    Column::right(t!(call, "solgard-column-power")),
                    Column::left(""),
                ])
                .rows(rows),
            )
            .note(t!(
                call,
                if is_typed {
                    "solgard-teams-typed"
                } else {
                    "solgard-teams-derived"
                }
            ))
            .footer(footer)
    };
    Ok(reply.data(call, || json!({ "member": name, "teams": teams })))
}

pub fn basis(call: &Call, team: TeamPower) -> String {
    t!(
        call,
        match team.basis {
            Basis::Computed => "solgard-basis-computed",
            Basis::AtLeast => "solgard-basis-at-least",
            Basis::Typed => "solgard-basis-typed",
            Basis::Estimated => "solgard-basis-estimated",
        }
    )
}

/// Strongest first.
fn read_powers(reader: Reader<'_>, text: &str) -> Result<Vec<u64>, Error> {
    if words::is_none(text) {
        return Ok(Vec::new());
    }
    let mut powers: Vec<u64> = numbers::words(text)
        .map(|power| reader.team_power(power))
        .try_collect()?;
    let limit = reader.rules.clash.attacks;
    if !(1..=limit).contains(&powers.len()) {
        return Err(reader.refuse(t!(reader.call, "solgard-shape-teams", limit = limit)));
    }
    powers.sort_by_key(|&power| Reverse(power));
    Ok(powers)
}
