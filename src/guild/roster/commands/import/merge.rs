//! Laying a sheet over a roster.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;

use crate::bot::prelude::*;
use crate::bot::sheets::name_key;
use crate::games::wos::sheet::Entry;
use crate::guild::roster::commands::heroes::Catalogue;
use crate::guild::roster::store::{Edit, Member, MemberEdit, MemberId, Preview, RosterId};

/// Changes the loaded roster in memory, and returns how many of its members the sheet leaves out.
pub fn apply(edit: &mut Edit, preview: &Preview, catalogue: &Catalogue) -> Result<usize, Error> {
    let entries = &preview.reading.members;
    let matches = pair(edit.members_of(preview.roster), entries)
        .map_err(|name| refusal!(catalogue.lang, "roster-ambiguous-row", name = name))?;
    let listed: HashSet<_> = matches.iter().flatten().collect();
    let absent = edit.members_of(preview.roster).count() - listed.len();
    if preview.replace {
        edit.members
            .retain(|id, member| member.roster != preview.roster || listed.contains(id));
    }
    for (entry, id) in entries.iter().zip(&matches) {
        let member = match id.and_then(|id| edit.members.get_mut(&id)) {
            Some(member) => member,
            None => edit.add_member(preview.roster, entry.name.clone()),
        };
        if entry.id.is_some() {
            member.name.clone_from(&entry.name);
            member.game_id.clone_from(&entry.id);
        }
        member.user = entry.user.or(member.user);
        if preview.replace {
            // No sheet can name a hero that the pack lacks, so its silence means nothing.
            member.heroes.retain(|hero, _| !catalogue.knows(hero));
        }
        for (hero, &holding) in &entry.heroes {
            member.update_hero(hero, holding);
        }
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

/// Each entry's saved member. IDs go first, so that two players who swap names keep their own heroes.
/// Fails with a name that fits several members.
fn pair<'a>(
    members: impl Iterator<Item = &'a Member> + Clone,
    entries: &[Entry],
) -> Result<Vec<Option<MemberId>>, &str> {
    let by_id: HashMap<_, _> = members
        .clone()
        .filter_map(|member| Some((member.game_id.as_ref()?, member.id)))
        .collect();
    let with_id = |entry: &Entry| by_id.get(entry.id.as_ref()?).copied();
    let mut claimed: HashSet<_> = entries.iter().filter_map(with_id).collect();
    let by_name = members.into_group_map_by(|member| name_key(&member.name));
    let mut matches = Vec::new();
    for entry in entries {
        let namesakes =
            (by_name.get(&name_key(&entry.name)).into_iter().flatten()).filter(|member| {
                !claimed.contains(&member.id) && (entry.id.is_none() || member.game_id.is_none())
            });
        let found = match with_id(entry) {
            Some(id) => Some(id),
            None => namesakes
                .map(|member| member.id)
                .at_most_one()
                .map_err(|_| entry.name.as_str())?,
        };
        claimed.extend(found);
        matches.push(found);
    }
    Ok(matches)
}
