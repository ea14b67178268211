//! `/roster show` and `/roster who`, which everyone may use.

use std::cmp::Reverse;

use itertools::Itertools;

use super::describe::{ROWS_PER_PAGE, members_json, some_of};
use super::export::RosterExport;
use super::heroes::Catalogue;
use super::lookup::roster_reference;
use super::profile::{level, levels_table, missing_heroes, profile};
use super::{access, complete};
use crate::bot::prelude::*;
use crate::games::wos;
use crate::guild::roster::store::{Member, Roster};

const LIST_LENGTH: usize = 200;

command! { roster_show(guild_only) => show, RosterShow {
    roster: Option<String> => complete::rosters,
    member: Option<String> => complete::members,
}}

command! { roster_who(guild_only) => who, RosterWho {
    hero: String => wos::input::complete::hero,
    roster: Option<String> => complete::rosters,
}}

pub fn show_button(call: &Call, roster: &Roster) -> Button {
    let options = RosterShow {
        roster: Some(roster_reference(roster)),
        member: None,
    };
    Button::new(t!(call, "roster-button-show"), &options)
}

/// A roster and its members. A guild that has none yet gets an empty one, which is not saved.
pub async fn read_roster(call: &Call, name: Option<&str>) -> Result<(String, Vec<Member>), Error> {
    Ok(match access::existing_roster(call, name).await? {
        Some(roster) => (roster.name.clone(), access::members(call, &roster).await?),
        None => (t!(call, "roster-first-name"), Vec::new()),
    })
}

pub async fn roster_name(call: &Call, member: &Member) -> Result<String, Error> {
    let rosters = call.store().rosters(call.guild()?).await?;
    let roster = rosters
        .into_iter()
        .find(|roster| roster.id == member.roster);
    roster
        .map(|roster| roster.name)
        .ok_or_else(|| refusal!(call, "roster-member-gone"))
}

async fn show(call: &Call, options: RosterShow) -> Result<Reply, Error> {
    let catalogue = Catalogue::of(call)?;
    if let Some(typed) = &options.member {
        let member = access::member_in(call, options.roster.as_deref(), typed).await?;
        return Ok(profile(
            call,
            &catalogue,
            &member,
            &roster_name(call, &member).await?,
            None,
        ));
    }
    let (roster, members) = read_roster(call, options.roster.as_deref()).await?;
    let missing = missing_heroes(&catalogue, &members);
    let reply = Reply::new(&roster).data(call, || {
        let users = members.iter().map(|member| member.user.map(|user| user.to_string()));
        json!({ "roster": roster, "members": members_json(&members), "users": users.collect_vec(), "missing_heroes": missing })
    });
    if members.is_empty() {
        return Ok(reply.text(t!(call, "roster-empty")));
    }

    let linked = members
        .iter()
        .filter(|member| member.user.is_some())
        .count();
    let rows = labelled(&members)
        .sorted_by_cached_key(|(_, label)| label.to_lowercase())
        .map(|(member, label)| {
            let link = if member.user.is_some() { "@" } else { "" };
            [member.owned().count().to_string(), link.to_owned(), label]
        });
    let columns = [
        Column::right(t!(call, "roster-column-heroes")),
        Column::left(""),
        Column::left(t!(call, "roster-column-member")),
    ];
    let missing = (!missing.is_empty()).then(|| some_of(call.lang, missing, LIST_LENGTH));
    let export = RosterExport {
        roster: options.roster,
        format: None,
    };
    Ok(reply
        .text(t!(
            call,
            "roster-count",
            count = members.len(),
            linked = linked
        ))
        .table(Table::new(columns).rows(rows).paged(ROWS_PER_PAGE))
        .notes(missing.map(|list| t!(call, "roster-missing-heroes", list = list)))
        .note(t!(call, "roster-show-hint"))
        .button(Button::new(t!(call, "roster-button-export"), &export)))
}

/// Each member with their name, and their game ID where it alone tells them from a namesake.
fn labelled(members: &[Member]) -> impl Iterator<Item = (&Member, String)> {
    let counts = members
        .iter()
        .counts_by(|member| member.name.to_lowercase());
    members.iter().map(move |member| match &member.game_id {
        Some(id) if counts[&member.name.to_lowercase()] > 1 => {
            (member, format!("{} ({id})", member.name))
        }
        _ => (member, member.name.clone()),
    })
}

async fn who(call: &Call, options: RosterWho) -> Result<Reply, Error> {
    let catalogue = Catalogue::of(call)?;
    let (roster, members) = read_roster(call, options.roster.as_deref()).await?;
    let hero = if missing_heroes(&catalogue, &members).contains(&options.hero) {
        call.remark(t!(call, "roster-missing-heroes", list = &options.hero));
        options.hero
    } else {
        catalogue.resolve(call, &options.hero)?
    };
    let holders = labelled(&members)
        .filter_map(|(member, label)| Some((member, label, (*member.heroes.get(&hero)?)?)))
        .sorted_by_key(|(.., levels)| Reverse((levels.skill, levels.stars)))
        .collect_vec();
    let unknown = members
        .iter()
        .filter(|member| !member.heroes.contains_key(&hero))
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
            .map(|(_, label, levels)| [level(levels.skill), level(levels.stars), label.clone()]);
        reply = reply.table(
            levels_table(call, t!(call, "roster-column-member"))
                .rows(rows)
                .paged(ROWS_PER_PAGE),
        );
    }
    let rest = (lacking + unknown > 0).then(|| {
        t!(
            call,
            "roster-who-rest",
            lacking = lacking,
            unknown = unknown
        )
    });
    Ok(reply.notes(rest).notes(members.is_empty().then(|| t!(call, "roster-empty"))).data(call, || {
        let holders = holders.iter().map(|(member, _, levels)| {
            json!({ "name": member.name, "id": member.game_id, "stars": levels.stars, "skill": levels.skill })
        });
        json!({ "hero": hero, "roster": roster, "holders": holders.collect_vec(), "not_owned": lacking, "unknown": unknown })
    }))
}
