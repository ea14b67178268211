//! `/roster who`.

use std::cmp::Reverse;

use itertools::Itertools;
use serde::Serialize;

use super::catalogue::Catalogue;
use super::view::{levels_row, levels_table};
use crate::bot::prelude::*;
use crate::games::wos::input::complete::hero as complete_hero;
use crate::games::wos::member::heroes;
use crate::guild::roster::commands::describe::ROWS_PER_PAGE;
use crate::guild::roster::commands::show::{labelled, read_roster};
use crate::guild::roster::commands::{access, complete};

command! { roster_who(guild_only) => who, RosterWho {
    hero: String => complete_hero,
    roster: Option<String> => complete::rosters,
}}

#[derive(Serialize)]
struct Holder<'a> {
    name: &'a str,
    id: Option<&'a str>,
    stars: Option<u8>,
    skill: Option<u8>,
}

#[derive(Serialize)]
struct Holders<'a> {
    hero: &'a str,
    roster: &'a str,
    holders: Vec<Holder<'a>>,
    not_owned: usize,
    unknown: usize,
}

async fn who(call: &Call, options: RosterWho) -> Result<Reply, Error> {
    let catalogue = Catalogue::of(call)?;
    let (roster, members) = read_roster(call, options.roster.as_deref()).await?;
    let (members, saved) = access::over_members(call, members.len(), move || {
        let saved = members.iter().map(heroes).collect_vec();
        (members, saved)
    })
    .await?;
    let typed = &options.hero;
    let hero = if !catalogue.knows(typed) && saved.iter().any(|heroes| heroes.contains_key(typed)) {
        call.remark(t!(call, "roster-missing-heroes", list = typed));
        typed.clone()
    } else {
        catalogue.resolve(call, typed)?
    };
    let holders = (labelled(&members).zip(&saved))
        .filter_map(|((member, label), heroes)| Some((member, label, (*heroes.get(&hero)?)?)))
        .sorted_by_key(|(.., levels)| Reverse((levels.skill, levels.stars)))
        .collect_vec();
    let unknown = saved
        .iter()
        .filter(|heroes| !heroes.contains_key(&hero))
        .count();
    let lacking = members.len() - holders.len() - unknown;

    let mut reply =
        Reply::new(t!(call, "roster-who-title", hero = catalogue.name(&hero))).text(t!(
            call,
            "roster-who-count",
            count = holders.len(),
            total = members.len(),
            roster = &roster
        ));
    if !holders.is_empty() {
        let rows = holders
            .iter()
            .map(|(_, label, levels)| levels_row(*levels, label.clone()));
        let table = levels_table(call.lang, t!(call, "roster-column-member"));
        reply = reply.table(table.rows(rows).paged(ROWS_PER_PAGE));
    }
    let rest = (lacking + unknown > 0).then(|| {
        t!(
            call,
            "roster-who-rest",
            lacking = lacking,
            unknown = unknown
        )
    });
    let holders = holders.iter().map(|(member, _, levels)| Holder {
        name: &member.name,
        id: member.game_id.as_deref(),
        stars: levels.stars,
        skill: levels.skill,
    });
    Ok(reply
        .notes(rest)
        .notes(members.is_empty().then(|| t!(call, "roster-empty")))
        .data(call, || Holders {
            hero: &hero,
            roster: &roster,
            holders: holders.collect(),
            not_owned: lacking,
            unknown,
        }))
}
