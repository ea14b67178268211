//! `/solgard targets`: a member's own attacks in the saved plan, and their results.

use itertools::Itertools;
use serde::Serialize;

use super::options::{SolgardFight, SolgardOrders, SolgardPost, SolgardTargets};
use super::orders;
use crate::bot::prelude::*;
use crate::games::solgard::engine::{AttacksLeft, Clash, ClashReport, Fight};
use crate::games::solgard::format;
use crate::games::solgard::store::SavedClash;
use crate::guild::events::Post;
use crate::guild::roster::commands::access;
use crate::guild::roster::store::Member;

/// Each takes two of a message's buttons. Later attacks move up as these are made.
const MAX_ATTACKS_SHOWN: usize = 8;
const MAX_OTHERS_SHOWN: usize = 7;

#[derive(Serialize)]
struct Targets<'a> {
    #[serde(flatten)]
    clash: ClashReport<'a>,
    attacks_left: usize,
    /// For officers only.
    members: Option<Vec<AttacksLeft<'a>>>,
}

pub async fn show(call: &Call, options: SolgardTargets) -> Result<Reply, Error> {
    let members = call.store().directory(call.guild()?).await?;
    let named = match options.member.as_deref() {
        Some(typed) => access::subject(call, Some(typed)).await?,
        None => None,
    };
    if let Some(member) = &named {
        check_rights(call, member)?;
    }
    let stored = call.store().solgard_clash(call.guild()?).await?;
    let saved = orders::named(call, stored, &members)?;
    Ok(layout(call, &saved, &members, named.as_ref()))
}

pub async fn report(call: &Call, button: SolgardFight) -> Result<Reply, Error> {
    let members = call.store().directory(call.guild()?).await?;
    let (team, defence) = (button.team as usize, button.defence as usize);
    let owner = |clash: &Clash| {
        let id = clash.teams.get(team)?.member;
        members.iter().find(|member| member.id == id)
    };
    let record = |stored: Option<SavedClash>| -> Result<SavedClash, Error> {
        let mut saved = orders::named(call, stored, &members)?;
        if saved.id != button.clash {
            return Err(refusal!(
                call,
                "solgard-fight-old-plan",
                time = markup::moment(saved.made_at)
            ));
        }
        let clash = &mut saved.clash;
        check_rights(
            call,
            owner(clash).ok_or_else(|| refusal!(call, "solgard-fight-moved"))?,
        )?;
        let recorded = match button.won {
            Some(won) => clash.record(Fight { team, defence, won }),
            None => clash.take_back(team, defence),
        };
        if !recorded {
            return Err(match (button.won, clash.fight_of(team)) {
                (Some(_), Some(fight)) => refusal!(
                    call,
                    "solgard-fight-spent",
                    result = result_line(call, clash, fight)
                ),
                (None, Some(_)) => refusal!(call, "solgard-fight-followed"),
                (_, None) => refusal!(call, "solgard-fight-moved"),
            });
        }
        if button.won == Some(false) && clash.attacker(defence).is_some() {
            let request = SolgardPost {
                clash: button.clash.clone(),
                defence: Some(button.defence),
            };
            saved.post = Some(Post::notice(
                format!("clash-{}-{team}", button.clash),
                &request,
            ));
        }
        Ok(saved)
    };
    let saved = call
        .store()
        .change_solgard_clash(call.guild()?, record)
        .await??;

    let clash = &saved.clash;
    let target = format::defence(call.lang, &clash.defences[defence]);
    call.remark(match (button.won, clash.attacker(defence)) {
        (None, _) => t!(call, "solgard-fight-taken-back", defence = target),
        (Some(true), _) => t!(call, "solgard-fight-won", defence = target),
        (Some(false), None) => t!(call, "solgard-fight-lost-last", defence = target),
        (Some(false), Some(next)) => t!(
            call,
            "solgard-fight-lost",
            defence = target,
            team = format::attack_team(&clash.teams[next])
        ),
    });
    let other = owner(clash).filter(|member| member.user != Some(call.caller.user));
    Ok(layout(call, &saved, &members, other))
}

fn check_rights(call: &Call, member: &Member) -> Result<(), Error> {
    if member.user != Some(call.caller.user) && !call.is_officer() {
        return Err(refusal!(
            call,
            "solgard-targets-not-yours",
            name = &member.name
        ));
    }
    Ok(())
}

/// For the member named, or else for all of the caller's accounts.
fn layout(call: &Call, saved: &SavedClash, members: &[Member], named: Option<&Member>) -> Reply {
    let (clash, lang) = (&saved.clash, call.lang);
    let own = match named {
        Some(member) => vec![member.id],
        None => (members
            .iter()
            .filter(|member| member.user == Some(call.caller.user)))
        .map(|member| member.id)
        .collect(),
    };
    let is_own = |team: usize| own.contains(&clash.teams[team].member);
    let attacks = clash
        .attacks()
        .filter(|&(team, _)| is_own(team))
        .sorted()
        .collect_vec();
    let backups = clash
        .backups()
        .filter(|&(team, _)| is_own(team))
        .take(MAX_OTHERS_SHOWN)
        .collect_vec();
    let fights = clash
        .fights
        .iter()
        .copied()
        .filter(|fight| is_own(fight.team))
        .collect_vec();
    let teams = (0..clash.teams.len()).filter(|&team| is_own(team)).count();
    let attacks_left = teams - fights.len();

    let line = |&(team, defence): &(usize, usize)| {
        t!(
            call,
            if clash.is_damaged(defence) {
                "solgard-target-damaged"
            } else {
                "solgard-target"
            },
            team = format::attack_team(&clash.teams[team]),
            power = format::team_power(lang, clash.teams[team].strength),
            defence = format::defence(lang, &clash.defences[defence]),
            against = lang.integer(clash.defences[defence].power),
            lead = format::lead(lang, clash.lead(team, defence))
        )
    };
    let button = |key: &str, team: usize, defence: usize, won: Option<bool>| {
        let request = SolgardFight {
            clash: saved.id.clone(),
            team: team as u32,
            defence: defence as u32,
            won,
        };
        Button::new(
            t!(
                call,
                key,
                defence = format::defence(lang, &clash.defences[defence])
            ),
            &request,
        )
    };
    let mut reply = Reply::new(t!(call, "solgard-targets-title", count = attacks.len()));
    for attack @ &(team, defence) in attacks.iter().take(MAX_ATTACKS_SHOWN) {
        reply = reply
            .text(line(attack))
            .button(button("solgard-button-won", team, defence, Some(true)).primary())
            .button(button("solgard-button-lost", team, defence, Some(false)));
    }
    reply = reply.text(match (own.is_empty(), teams) {
        (true, _) => t!(call, "solgard-targets-unlinked"),
        (_, 0) => t!(call, "solgard-targets-no-team"),
        _ => t!(call, "solgard-targets-left", count = attacks_left),
    });
    if !backups.is_empty() {
        reply = reply
            .heading(t!(call, "solgard-targets-backups"))
            .lines(backups.iter().map(line));
    }
    if let Some(last) = fights.last() {
        reply = reply
            .heading(t!(call, "solgard-targets-done"))
            .lines(
                (fights.iter().tail(MAX_OTHERS_SHOWN))
                    .map(|&fight| result_line(call, clash, fight)),
            )
            .button(button(
                "solgard-button-take-back",
                last.team,
                last.defence,
                None,
            ));
    }
    let this = SolgardTargets {
        member: named.map(access::reference),
    };
    let guild = call.is_officer().then(|| clash.attacks_left());
    if let Some(guild) = guild.as_ref().filter(|guild| !guild.is_empty()) {
        let rows = guild.iter().map(|row| {
            [
                row.attacks_left.to_string(),
                row.ordered.to_string(),
                row.member.to_owned(),
            ]
        });
        let columns = [
            Column::right(t!(call, "solgard-column-left")),
            Column::right(t!(call, "solgard-column-ordered")),
            Column::left(t!(call, "solgard-column-member")),
        ];
        reply = reply
            .heading(t!(call, "solgard-targets-guild"))
            .table(Table::new(columns).rows(rows).paged_by(format::PAGE, &this));
    }
    let whole = SolgardOrders {
        clash: saved.id.clone(),
        view: None,
    };
    reply
        .note(t!(
            call,
            "solgard-targets-progress",
            beaten = clash.beaten(),
            count = clash.defences.len(),
            time = markup::moment(saved.made_at)
        ))
        .button(Button::new(t!(call, "solgard-button-refresh"), &this))
        .button(Button::new(t!(call, "solgard-button-whole-plan"), &whole))
        .data(call, || Targets {
            clash: clash.report(|team| own.contains(&team.member)),
            attacks_left,
            members: guild,
        })
}

fn result_line(call: &Call, clash: &Clash, fight: Fight) -> String {
    t!(
        call,
        if fight.won {
            "solgard-result-won"
        } else {
            "solgard-result-lost"
        },
        team = format::attack_team(&clash.teams[fight.team]),
        defence = format::defence(call.lang, &clash.defences[fight.defence])
    )
}
