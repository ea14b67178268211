//! Members and rosters by what was typed. A near miss is never acted on: it may be another person.

use std::collections::HashSet;

use itertools::Itertools;

use crate::bot::prelude::*;
use crate::bot::sheets::{clean_id, clean_name, name_key, same_name};
use crate::guild::roster::store::{Member, Roster};
use crate::util::names::{Index, fold};

const SUGGESTIONS: usize = 5;
pub const SEPARATORS: [char; 6] = [',', ';', '/', '\n', '，', '、'];
/// How many separators one name is taken to hold, and one more.
const MOST_PARTS: usize = 6;

/// Names a member exactly, without putting their name in a button.
pub fn reference(member: &Member) -> String {
    format!("#{}", member.id)
}

pub fn roster_reference(roster: &Roster) -> String {
    format!("#{}", roster.id)
}

fn referenced(typed: &str) -> Option<i64> {
    typed.strip_prefix('#')?.parse().ok()
}

/// Every member that a reference, a name, a game ID or a Discord mention can mean.
pub fn matching<'a>(members: &'a [Member], typed: &str) -> Vec<&'a Member> {
    let those = |test: &dyn Fn(&Member) -> bool| {
        let found: Vec<_> = members.iter().filter(|member| test(member)).collect();
        (!found.is_empty()).then_some(found)
    };
    let (id, name, game_id, folded) = (
        referenced(typed),
        clean_name(typed),
        clean_id(typed),
        fold(typed),
    );
    let mention = typed
        .strip_prefix("<@")
        .and_then(|rest| rest.trim_matches(['!', '>']).parse().ok());
    those(&|member| id == Some(member.id))
        .or_else(|| {
            those(&|member| {
                same_name(&member.name, &name) || (game_id.is_some() && member.game_id == game_id)
            })
        })
        .or_else(|| those(&|member| mention.is_some() && member.user == mention))
        .or_else(|| {
            those(&|member| id.is_none() && !folded.is_empty() && fold(&member.name) == folded)
        })
        .unwrap_or_default()
}

/// The one member among `members` that `typed` means.
pub fn pick<'a>(call: &Call, members: &'a [Member], typed: &str) -> Result<&'a Member, Error> {
    match matching(members, typed)[..] {
        [member] => Ok(member),
        [] if referenced(typed).is_some() => Err(refusal!(call, "roster-member-gone")),
        [] => {
            let near = suggest(members, typed, SUGGESTIONS);
            let names = near.iter().map(|member| &member.name).unique().join(", ");
            let mut message = t!(call, "roster-unknown-member", typed = quote(typed));
            if !names.is_empty() {
                message = format!("{message}\n{}", t!(call, "name-suggestions", names = names));
            }
            Err(Error::User(message))
        }
        ref several => {
            let handle = |member: &&Member| match &member.game_id {
                Some(id) => format!("{} ({id})", reference(member)),
                None => reference(member),
            };
            let choices = several.iter().take(SUGGESTIONS).map(handle).join(", ");
            Err(refusal!(
                call,
                "roster-ambiguous-member",
                typed = quote(typed),
                choices = choices
            ))
        }
    }
}

/// The items of a list of members. A separator inside a member's name does not split it, and spaces
/// separate where every word is a member.
pub fn split_list<'t>(members: &[Member], typed: &'t str) -> Vec<&'t str> {
    let names: HashSet<_> = members
        .iter()
        .flat_map(|member| [Some(name_key(&member.name)), member.game_id.clone()])
        .flatten()
        .collect();
    let is_member = |text: &str| names.contains(&name_key(&clean_name(text)));
    let (mut items, mut rest) = (Vec::new(), typed);
    while !rest.trim().is_empty() {
        let gaps = rest
            .match_indices(SEPARATORS)
            .map(|(at, gap)| (at, at + gap.len()));
        let ends = gaps
            .chain([(rest.len(), rest.len())])
            .take(MOST_PARTS)
            .collect_vec();
        let longest = ends.iter().rfind(|(end, _)| is_member(&rest[..*end]));
        let &(end, next) = longest.unwrap_or(&ends[0]);
        let item = rest[..end].trim();
        if !is_member(item)
            && item
                .split_whitespace()
                .all(|word| is_member(word) || referenced(word).is_some())
        {
            items.extend(item.split_whitespace());
        } else {
            items.push(item);
        }
        rest = &rest[next..];
    }
    items.into_iter().unique().collect()
}

/// The likeliest members for what is typed so far. Names made only of symbols are found too.
pub fn suggest<'a>(members: &'a [Member], typed: &str, limit: usize) -> Vec<&'a Member> {
    let literal = members.iter().filter(|member| {
        member.name.starts_with(typed)
            || member
                .game_id
                .as_ref()
                .is_some_and(|id| id.starts_with(typed))
    });
    let mut found: Vec<_> = literal.take(limit).collect();
    if found.len() < limit && !fold(typed).is_empty() {
        let index = Index::new(members.iter().map(|member| &member.name).enumerate());
        found.extend(
            index
                .suggest(typed, limit)
                .into_iter()
                .map(|at| &members[at]),
        );
    }
    found
        .into_iter()
        .unique_by(|member| member.id)
        .take(limit)
        .collect()
}

pub fn pick_roster<'a>(
    call: &Call,
    rosters: &'a [Roster],
    typed: &str,
) -> Result<&'a Roster, Error> {
    let live = || rosters.iter().filter(|roster| !roster.deleted);
    let (name, folded) = (clean_name(typed), fold(typed));
    let found = match referenced(typed) {
        Some(id) => live().find(|roster| roster.id == id),
        None => live()
            .find(|roster| same_name(&roster.name, &name))
            .or_else(|| {
                let alike =
                    live().filter(|roster| !folded.is_empty() && fold(&roster.name) == folded);
                alike.exactly_one().ok()
            }),
    };
    found.ok_or_else(|| match live().map(|roster| &roster.name).join(", ") {
        names if names.is_empty() => {
            refusal!(call, "roster-unknown-roster-none", typed = quote(typed))
        }
        names => refusal!(
            call,
            "roster-unknown-roster",
            typed = quote(typed),
            names = names
        ),
    })
}
