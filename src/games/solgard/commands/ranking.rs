//! `/solgard ranking` and `/solgard teams`

use std::cmp::Reverse;

use itertools::Itertools;
use serde::Serialize;

use super::options::{SolgardRanking, SolgardTeams};
use super::saved::{self, Saved};
use crate::bot::chart::{Bar, Chart};
use crate::bot::prelude::*;
use crate::games::solgard::engine::{Basis, Player, Rules, TeamPower, ranks};
use crate::games::solgard::format;
use crate::games::solgard::input::{self, Reader};
use crate::guild::roster::commands::access;

const CHARTED: usize = 20;

#[derive(Serialize)]
struct Entry {
    rank: usize,
    member: String,
    #[serde(flatten)]
    team: TeamPower,
    #[serde(skip)]
    user: Option<u64>,
}

#[derive(Serialize)]
struct Ranking<'a> {
    ranking: &'a [Entry],
}

#[derive(Serialize)]
struct Teams<'a> {
    member: &'a str,
    teams: &'a [TeamPower],
}

pub async fn ranking(call: &Call, options: SolgardRanking) -> Result<Reply, Error> {
    let (rules, lang) = (call.pack::<Rules>()?, call.lang);
    let members = saved::members(call, options.roster.as_deref()).await?;
    let (guild_buffs, own_rules, listed) = (
        saved::guild_buffs(call).await?,
        rules.clone(),
        members.len(),
    );
    let rank = move || -> Result<Vec<Entry>, Error> {
        let mut firsts = Vec::new();
        for member in members {
            let first = saved::player(&member)?
                .teams(&own_rules, &guild_buffs, 1)
                .pop();
            firsts.extend(first.map(|team| (member, team)));
        }
        firsts.sort_by_key(|(_, team)| Reverse(team.power));
        let ranks = ranks(&firsts.iter().map(|(_, team)| team.power).collect_vec());
        Ok((firsts.into_iter().zip(ranks))
            .map(|((member, team), rank)| Entry {
                rank,
                member: member.name,
                team,
                user: member.user,
            })
            .collect())
    };
    let entries = access::over_members(call, listed, rank).await??;
    let data = || Ranking { ranking: &entries };
    let title = t!(call, "solgard-ranking-title");
    if entries.is_empty() {
        return Ok(Reply::new(title)
            .text(t!(call, "solgard-no-teams"))
            .data(call, data));
    }

    let is_callers = |entry: &Entry| entry.user == Some(call.caller.user);
    let mean = entries.iter().map(|entry| entry.team.power).sum::<u64>() / entries.len() as u64;
    let rows = entries.iter().map(|entry| {
        [
            entry.rank.to_string(),
            format::team_power(lang, entry.team),
            entry.member.clone(),
        ]
    });
    let columns = [
        Column::right("#"),
        Column::right(t!(call, "solgard-column-power")),
        Column::left(t!(call, "solgard-column-member")),
    ];
    let bars = entries.iter().take(CHARTED).map(|entry| {
        Bar::new(
            &entry.member,
            entry.team.power as f64,
            format::team_power(lang, entry.team),
        )
        .highlight(is_callers(entry))
    });
    let unranked = listed - entries.len();
    Ok(Reply::new(&title)
        .text(t!(
            call,
            "solgard-ranking-summary",
            count = entries.len(),
            mean = lang.integer(mean)
        ))
        .table(Table::new(columns).rows(rows).paged(format::PAGE))
        .notes(format::legend(call, entries.iter().map(|entry| entry.team)))
        .notes((unranked > 0).then(|| t!(call, "solgard-without-team", count = unranked)))
        .chart(Chart::Bars {
            title,
            bars: bars.collect(),
        })
        .footer(format::footer(call, &rules))
        .data(call, data))
}

pub async fn teams(call: &Call, options: SolgardTeams) -> Result<Reply, Error> {
    let rules = call.pack::<Rules>()?;
    let member = options.member.as_deref();
    let saved =
        match Reader::new(call, &rules, "powers").given(&options.powers, input::team_powers)? {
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
    let footer = format::footer(call, &rules);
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
            format::team_power(call.lang, team),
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
    Ok(reply.data(call, || Teams {
        member: &name,
        teams: &teams,
    }))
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
