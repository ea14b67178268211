//! `/rally bear`: what each member sends first to Bear Trap.

use itertools::Itertools;
use poise::ChoiceParameter;

use super::lookup;
use super::lookup::complete_rally;
use crate::bot::prelude::*;
use crate::games::wos::commands::marches;
use crate::games::wos::engine::rally::{BearPick, bear_picks};
use crate::games::wos::engine::{Formation, Mode, Profile, Ratio};
use crate::games::wos::format;
use crate::games::wos::input;
use crate::games::wos::input::complete;
use crate::games::wos::pack::Wos;
use crate::guild::roster::commands as roster;
use crate::guild::roster::commands::access;
use crate::guild::roster::store::Member;

/// What most alliances send at the bear.
const USUAL_RATIO: [f64; 3] = [10.0, 30.0, 60.0];
const MEMBERS_A_PAGE: usize = 20;

command! { rally_bear(guild_only) => list, BearTrap {
    rally: Option<String> => complete_rally,
    leaders: Option<String> => complete::leaders,
    ratio: Option<String>,
    roster: Option<String> => roster::complete::rosters,
    model: Option<Profile>,
}}

async fn list(call: &Call, options: BearTrap) -> Result<Reply, Error> {
    let (lang, pack) = (call.lang, call.pack::<Wos>()?);
    let mut formation = match &options.rally {
        Some(name) => lookup::formation(call, &pack, &lookup::saved(call, name).await?.setup)?,
        None => Formation {
            leaders: Vec::new(),
            ratio: Ratio::new(&USUAL_RATIO)?,
            mode: Mode::Rally,
        },
    };
    if let Some(leaders) = &options.leaders {
        formation.leaders = input::formation(call, &pack, leaders, None, None, None)?.leaders;
    }
    if let Some(ratio) = &options.ratio {
        formation.ratio = input::ratio(call, ratio)?;
    }
    let roster = access::roster(call, options.roster.as_deref()).await?;
    let members = access::members(call, &roster).await?;
    if members.is_empty() {
        return Err(refusal!(call, "rally-empty-roster", roster = &roster.name));
    }
    let profile = input::profile(call, options.model);
    let picks = bear_picks(&marches::players(&pack, &members), &formation, profile);
    let listed = members
        .iter()
        .zip(&picks)
        .sorted_by_cached_key(|(member, _)| member.name.to_lowercase())
        .collect_vec();

    let no_hero = t!(call, "rally-bear-no-hero");
    let row = |&(member, picks): &(&Member, &Vec<BearPick>)| {
        [
            picks
                .first()
                .map_or_else(|| no_hero.clone(), |pick| marches::held(lang, pick.held)),
            marches::short(&member.name),
        ]
    };
    let table = Table::new([
        Column::left(t!(call, "rally-column-send")),
        Column::left(t!(call, "rally-column-member")),
    ]);
    let firsts = picks.iter().filter_map(|picks| picks.first()).collect_vec();
    let leaders = match format::names(lang, formation.heroes()) {
        none if none.is_empty() => t!(call, "rally-bear-no-leaders"),
        names => names,
    };
    Ok(Reply::new(t!(call, "rally-bear-title", roster = &roster.name))
        .text(t!(call, "rally-bear-intro", with = firsts.len(), without = members.len() - firsts.len()))
        .table(table.rows(listed.iter().map(row)).paged(MEMBERS_A_PAGE))
        .note(t!(call, "rally-bear-why"))
        .notes(firsts.iter().any(|pick| pick.held.estimated).then(|| t!(call, "wos-estimate-note")))
        .note(format!("{leaders} · {} · {}", formation.ratio, profile.name()))
        .footer(format::data_dates(lang, &pack))
        .data(call, || {
            let entry = |&(member, picks): &(&Member, &Vec<BearPick>)| {
                let first = picks.first();
                json!({
                    "member": member.name, "game_id": member.game_id,
                    "hero": first.map(|pick| pick.held.hero), "level": first.map(|pick| pick.held.level),
                    "estimated": first.map(|pick| pick.held.estimated), "multiplier": first.map(|pick| pick.multiplier),
                    "next": picks.iter().skip(1).map(|pick| pick.held.hero).collect_vec(),
                })
            };
            json!({ "ratio": formation.ratio, "model": profile, "members": listed.iter().map(entry).collect_vec() })
        }))
}
