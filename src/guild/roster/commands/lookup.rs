//! Members and rosters by what was typed. A near miss is never acted on: it may be another person.

use std::cell::OnceCell;
use std::collections::HashMap;

use itertools::Itertools;

use crate::bot::prelude::*;
use crate::bot::sheets::{clean_id, clean_name, name_key, same_name};
use crate::guild::roster::store::{Member, Roster};
use crate::util::names::{Index, fold};

const MAX_SUGGESTIONS: usize = 5;
/// Near names are looked for among this many members, as that takes time.
const MAX_NEAR_SEARCH: usize = 3_000;

/// Names a member exactly, without putting their name in a button.
pub fn reference(member: &Member) -> String {
    format!("#{}", member.id)
}

pub fn roster_reference(roster: &Roster) -> String {
    format!("#{}", roster.id)
}

/// A reference that also carries the version of what its button or form showed.
pub fn versioned(reference: &str, version: i64) -> String {
    format!("{reference}@{version}")
}

/// A version for something that has no number of its own.
pub fn fingerprint(shown: &impl serde::Serialize) -> i64 {
    crate::util::fingerprint::checksum(shown).into()
}

/// The version that a [`versioned`] reference carries.
pub fn version(typed: &str) -> Option<i64> {
    referenced(typed)?;
    typed.split_once('@')?.1.parse().ok()
}

pub fn referenced(typed: &str) -> Option<i64> {
    let rest = typed.strip_prefix('#')?;
    let (id, version) = rest.split_once('@').unwrap_or((rest, "0"));
    version.parse::<i64>().and(id.parse()).ok()
}

type Groups<'a> = HashMap<String, Vec<&'a Member>>;

/// Members by every name that can be typed for them. Each table is made when it is first needed.
pub struct Lookup<'a> {
    members: &'a [Member],
    by_name: OnceCell<Groups<'a>>,
    by_game_id: OnceCell<Groups<'a>>,
    by_folded_name: OnceCell<Groups<'a>>,
}

impl<'a> Lookup<'a> {
    pub fn new(members: &'a [Member]) -> Self {
        Self {
            members,
            by_name: OnceCell::new(),
            by_game_id: OnceCell::new(),
            by_folded_name: OnceCell::new(),
        }
    }

    /// Every member that a reference, a name, a game ID or a Discord mention can mean.
    pub fn matching(&self, typed: &str) -> Vec<&'a Member> {
        let some = |found: Vec<&'a Member>| (!found.is_empty()).then_some(found);
        let those = |test: &dyn Fn(&Member) -> bool| {
            some(self.members.iter().filter(|member| test(member)).collect())
        };
        let id = referenced(typed);
        let mention = (typed.strip_prefix("<@"))
            .and_then(|rest| rest.trim_matches(['!', '>']).parse::<u64>().ok());
        let folded = Some(fold(typed)).filter(|folded| id.is_none() && !folded.is_empty());
        id.and_then(|id| those(&|member| member.id == id))
            .or_else(|| some(self.exactly(typed)))
            .or_else(|| mention.and_then(|user| those(&|member| member.user == Some(user))))
            .or_else(|| {
                let table = self.table(&self.by_folded_name, |member| Some(fold(&member.name)));
                table.get(&folded?).cloned()
            })
            .unwrap_or_default()
    }

    fn exactly(&self, typed: &str) -> Vec<&'a Member> {
        let by_name = self.table(&self.by_name, |member| Some(name_key(&member.name)));
        let by_game_id = self.table(&self.by_game_id, |member| member.game_id.clone());
        let named = by_name.get(&name_key(&clean_name(typed)));
        let numbered = clean_id(typed).and_then(|id| by_game_id.get(&id));
        let found = named.into_iter().chain(numbered).flatten().copied();
        let mut found = found.unique_by(|member| member.id).collect_vec();
        // Two members of a roster who differ only by an apostrophe or a mark may have been saved apart.
        let as_typed = |member: &&Member| member.name == typed && member.game_id.is_none();
        if found.iter().any(as_typed) && found.iter().map(|member| member.roster).all_equal() {
            found.retain(|member| member.name == typed || member.game_id.is_some());
        }
        found
    }

    fn table<'t>(
        &self,
        table: &'t OnceCell<Groups<'a>>,
        key: fn(&Member) -> Option<String>,
    ) -> &'t Groups<'a> {
        table.get_or_init(|| {
            (self.members.iter())
                .filter_map(|member| Some((key(member)?, member)))
                .into_group_map()
        })
    }

    /// The items of a list of members. A separator inside a member's name does not split it, and spaces
    /// separate where every word is a member.
    pub fn split<'t>(&self, typed: &'t str) -> Vec<&'t str> {
        let is_member = |text: &str| referenced(text).is_some() || !self.exactly(text).is_empty();
        let items = names::split_around(typed, is_member).into_iter();
        let words = |item: &'t str| match is_member(item) {
            false if item.split_whitespace().all(is_member) => item.split_whitespace().collect(),
            _ => vec![item],
        };
        items.flat_map(words).unique().collect()
    }

    /// The one member of `found`, or else why `typed` means nobody or several.
    pub fn only(&self, lang: Lang, typed: &str, found: &[&'a Member]) -> Result<&'a Member, Error> {
        match *found {
            [member] => Ok(member),
            [] if referenced(typed).is_some() => Err(refusal!(lang, "roster-member-gone")),
            [] => {
                let near = suggest(self.members, typed, MAX_SUGGESTIONS);
                let names = lang.list(near.iter().map(|member| &member.name).unique());
                let lines = [
                    Some(t!(lang, "roster-unknown-member", typed = quote(typed))),
                    (!names.is_empty()).then(|| t!(lang, "name-suggestions", names = &names)),
                ];
                Err(Error::User(lines.into_iter().flatten().join("\n")))
            }
            _ => {
                let handle = |member: &&Member| match &member.game_id {
                    Some(id) => format!("{} ({id})", reference(member)),
                    None => reference(member),
                };
                Err(refusal!(
                    lang,
                    "roster-ambiguous-member",
                    typed = quote(typed),
                    choices = lang.list(found.iter().take(MAX_SUGGESTIONS).map(handle))
                ))
            }
        }
    }
}

pub fn matching<'a>(members: &'a [Member], typed: &str) -> Vec<&'a Member> {
    Lookup::new(members).matching(typed)
}

/// The one member among `members` that `typed` means.
pub fn pick<'a>(call: &Call, members: &'a [Member], typed: &str) -> Result<&'a Member, Error> {
    let lookup = Lookup::new(members);
    lookup.only(call.lang, typed, &lookup.matching(typed))
}

/// The members in a typed list. One unknown name refuses the whole list.
pub fn pick_all<'a>(
    call: &Call,
    members: &'a [Member],
    typed: &str,
) -> Result<Vec<&'a Member>, Error> {
    pick_preferring(call.lang, members, typed, |_| true)
}

/// As [`pick_all`]. Where a name fits several members, those who are `preferred` come first.
pub fn pick_preferring<'a>(
    lang: Lang,
    members: &'a [Member],
    typed: &str,
    preferred: impl Fn(&Member) -> bool,
) -> Result<Vec<&'a Member>, Error> {
    let lookup = Lookup::new(members);
    let one = |item: &str| {
        let mut found = lookup.matching(item);
        if found.iter().any(|member| preferred(member)) {
            found.retain(|member| preferred(member));
        }
        lookup.only(lang, item, &found)
    };
    let picked: Vec<_> = lookup.split(typed).into_iter().map(one).try_collect()?;
    if picked.is_empty() {
        return Err(refusal!(
            lang,
            "roster-unknown-member",
            typed = quote(typed)
        ));
    }
    Ok(picked.into_iter().unique_by(|member| member.id).collect())
}

/// The likeliest members for what is typed so far. Names made only of symbols are found too.
pub fn suggest<'a>(members: &'a [Member], typed: &str, limit: usize) -> Vec<&'a Member> {
    let literal = members.iter().filter(|member| {
        member.name.starts_with(typed)
            || (member.game_id.as_ref()).is_some_and(|id| id.starts_with(typed))
    });
    let mut found: Vec<_> = literal.take(limit).collect();
    if found.len() < limit && !fold(typed).is_empty() {
        let index = Index::new(
            members
                .iter()
                .take(MAX_NEAR_SEARCH)
                .map(|member| &member.name)
                .enumerate(),
        );
        let near = index.suggest(typed, limit).into_iter();
        found.extend(near.map(|at| &members[at]));
    }
    (found.into_iter().unique_by(|member| member.id))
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
    found.ok_or_else(|| match call.lang.list(live().map(|roster| &roster.name)) {
        _ if referenced(typed).is_some() => refusal!(call, "roster-no-longer-there"),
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
