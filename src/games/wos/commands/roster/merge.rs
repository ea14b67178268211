//! Laying a sheet over a roster.

use std::collections::HashSet;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::catalogue::Catalogue;
use crate::bot::prelude::*;
use crate::bot::sheets::members::Person;
use crate::bot::sheets::name_key;
use crate::games::wos::member;
use crate::games::wos::sheet::{Layout, Reading};
use crate::guild::roster::commands::access;
use crate::guild::roster::store::{Edit, MemberEdit, RosterId};

/// A sheet that was read and waits for Confirm.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Preview {
    pub roster: RosterId,
    /// Members missing from the sheet are to be removed.
    pub replace: bool,
    pub reading: Reading,
}

/// Changes the loaded roster in memory, and returns how many of its members the sheet leaves out.
pub fn apply(edit: &mut Edit, preview: &Preview, catalogue: &Catalogue) -> Result<usize, Error> {
    let entries = &preview.reading.members;
    let people = entries.iter().map(|entry| Person {
        name: entry.name.clone(),
        id: entry.id.clone(),
    });
    let ids = access::find_or_add(catalogue.lang, edit, preview.roster, &people.collect_vec())?;
    let listed: HashSet<_> = ids.iter().collect();
    let absent = edit.members_of(preview.roster).count() - listed.len();
    if preview.replace {
        (edit.members).retain(|id, member| member.roster != preview.roster || listed.contains(id));
    }
    // A list of members says nothing of their heroes, and no sheet can name a hero that the pack lacks.
    let replaces_heroes = preview.replace && preview.reading.layout != Layout::List;
    for (entry, id) in entries.iter().zip(&ids) {
        let Some(member) = edit.members.get_mut(id) else {
            continue;
        };
        member.user = entry.user.or(member.user);
        if entry.troop_level.is_some() {
            member::set_troop_level(member, entry.troop_level)?;
        }
        member::change_heroes(member, |heroes| {
            if replaces_heroes {
                heroes.retain(|hero, _| !catalogue.knows(hero));
            }
            for (hero, &holding) in &entry.heroes {
                member::update_hero(heroes, hero, holding);
            }
        })?;
    }
    Ok(absent)
}

/// The names that a new member now shares with another, which is often a mistyped game ID.
pub fn namesakes(edit: &Edit, roster: RosterId, edits: &[MemberEdit]) -> Vec<String> {
    let counts = edit
        .members_of(roster)
        .counts_by(|member| name_key(&member.name));
    let added = edits.iter().filter(|edit| edit.old.is_none());
    added
        .map(|edit| edit.member().name.clone())
        .filter(|name| counts.get(&name_key(name)) > Some(&1))
        .unique()
        .collect()
}
