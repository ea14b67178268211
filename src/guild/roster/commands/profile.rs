//! One member's page.

use std::cmp::Reverse;

use itertools::Itertools;

use super::describe::{game_name, member_json, merged, some_of};
use super::heroes::Catalogue;
use crate::bot::prelude::*;
use crate::guild::roster::store::Member;

const LIST_LENGTH: usize = 400;

/// The member's heroes, under `lead`, such as what has just been saved.
pub fn profile(
    call: &Call,
    catalogue: &Catalogue,
    member: &Member,
    roster: &str,
    lead: Option<String>,
) -> Reply {
    let facts = [
        Some(t!(call, "roster-profile-roster", roster = roster)),
        member
            .game_id
            .as_ref()
            .map(|id| t!(call, "roster-profile-id", id = id)),
        member.user.map(markup::user_mention),
    ];
    let mut reply = Reply::new(&member.name)
        .lines(lead)
        .text(facts.into_iter().flatten().join(" · "));

    let owned = member
        .owned()
        .sorted_by_key(|(_, levels)| Reverse((levels.skill, levels.stars)));
    let rows = owned.map(|(hero, levels)| {
        let flag = if catalogue.knows(hero) { "" } else { " (!)" };
        [
            level(levels.skill),
            level(levels.stars),
            catalogue.name(hero) + flag,
        ]
    });
    reply = match rows.collect_vec() {
        rows if rows.is_empty() => reply.text(t!(call, "roster-profile-no-heroes")),
        rows => reply.table(levels_table(call, t!(call, "roster-column-hero")).rows(rows)),
    };

    let list = |key: &str, items: Vec<String>| {
        (!items.is_empty()).then(|| t!(call, key, list = some_of(call.lang, items, LIST_LENGTH)))
    };
    let lacking = member
        .heroes
        .iter()
        .filter(|(_, holding)| holding.is_none());
    let games = member
        .holdings
        .keys()
        .map(|game| game_name(call.lang, game));
    let missing = missing_heroes(catalogue, [member]);
    reply
        .notes(list("roster-profile-not-owned", lacking.map(|(hero, _)| catalogue.name(hero)).collect()))
        .notes(list("roster-profile-games", games.collect()))
        .notes(list("roster-missing-heroes", missing.clone()))
        .data(call, || {
            let user = member.user.map(|user| user.to_string());
            let facts = json!({ "roster": roster, "user": user, "missing_heroes": missing, "members": [member_json(member)] });
            merged(member_json(member), facts)
        })
}

/// The ids of saved heroes that the pack lacks.
pub fn missing_heroes<'a>(
    catalogue: &Catalogue,
    members: impl IntoIterator<Item = &'a Member>,
) -> Vec<String> {
    let saved = members.into_iter().flat_map(|member| member.heroes.keys());
    saved
        .unique()
        .filter(|hero| !catalogue.knows(hero))
        .cloned()
        .collect()
}

/// Skill, stars and a name.
pub fn levels_table(call: &Call, name: String) -> Table {
    let [skill, stars] =
        ["roster-column-skill", "roster-column-stars"].map(|key| Column::right(t!(call, key)));
    Table::new([skill, stars, Column::left(name)])
}

pub fn level(level: Option<u8>) -> String {
    level.map_or_else(|| "?".to_owned(), |level| level.to_string())
}
