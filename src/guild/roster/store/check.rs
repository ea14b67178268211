//! The rules that an edit must keep.

use std::collections::HashMap;

use itertools::Itertools;

use super::{Edit, MAX_MEMBERS, MAX_ROSTERS, Member, MemberId, Roster, RosterId};
use crate::bot::database::{signed, sql};
use crate::bot::sheets::{name_key, same_name};

/// A rule that an edit would break.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Conflict {
    TooManyRosters,
    RosterNameTaken {
        roster: String,
    },
    /// Members would be left on a deleted roster.
    RosterGone {
        roster: String,
    },
    TooManyMembers {
        roster: String,
    },
    /// Namesakes are allowed only when game IDs tell them apart.
    NameTaken {
        roster: String,
        name: String,
    },
    GameIdTaken {
        roster: String,
        name: String,
        game_id: String,
    },
    HoldingsTooLarge {
        name: String,
    },
}

/// Stands between the fields of a list of members. `markup::clean` keeps it out of every name and game ID.
const SEPARATOR: &str = "\u{fdd0}";

/// What the rules look at in a member.
#[derive(Clone, Copy, PartialEq)]
struct Identity<'a> {
    id: MemberId,
    name: &'a str,
    game_id: Option<&'a str>,
}

/// For each roster that is not loaded, the id, game ID and name of every member.
#[derive(Default)]
pub(super) struct Others(HashMap<RosterId, String>);

impl<'a> Identity<'a> {
    fn of(member: &'a Member) -> Self {
        Self {
            id: member.id,
            name: &member.name,
            game_id: member.game_id.as_deref(),
        }
    }
}

impl Others {
    fn on(&self, roster: RosterId) -> impl Iterator<Item = Identity<'_>> {
        let fields = self
            .0
            .get(&roster)
            .into_iter()
            .flat_map(|list| list.split(SEPARATOR));
        fields.tuples().filter_map(|(id, game_id, name)| {
            Some(Identity {
                id: id.parse().ok()?,
                name,
                game_id: Some(game_id).filter(|game_id| !game_id.is_empty()),
            })
        })
    }
}

impl Edit {
    /// An early look, among the loaded members only. The commit checks against all.
    pub fn check(&self) -> Result<(), Conflict> {
        self.check_beside(&Others::default())
    }

    /// Read as one value, since other guilds' writes wait meanwhile and a row for each member takes far longer.
    pub(super) async fn others(&mut self) -> sqlx::Result<Others> {
        let unloaded = (self.rosters.iter().map(|roster| roster.id))
            .filter(|&roster| !self.loaded.contains(&roster) && self.has_new_names(roster))
            .collect_vec();
        let mut others = Others::default();
        for roster in unloaded {
            let query = sql::query_scalar(
                "SELECT string_agg(CAST(id AS TEXT) || $3 || COALESCE(game_id, '') || $3 || name, $3)
                 FROM roster_members WHERE guild_id = $1 AND roster_id = $2",
            );
            let query = query.bind(signed(self.guild)).bind(roster).bind(SEPARATOR);
            let list: Option<String> = query.fetch_one(&mut *self.transaction).await?;
            others.0.insert(roster, list.unwrap_or_default());
        }
        Ok(others)
    }

    pub(super) fn check_beside(&self, others: &Others) -> Result<(), Conflict> {
        if self.live_rosters().count() > MAX_ROSTERS {
            return Err(Conflict::TooManyRosters);
        }
        let renamed = self
            .roster_edits()
            .into_iter()
            .filter(|(old, new)| !new.deleted && (old.deleted || old.name != new.name));
        for (_, roster) in renamed {
            let is_twin =
                |other: &Roster| other.id != roster.id && same_name(&other.name, &roster.name);
            if self.live_rosters().any(is_twin) {
                return Err(Conflict::RosterNameTaken {
                    roster: roster.name,
                });
            }
        }
        (self.rosters.iter()).try_for_each(|roster| self.check_members(roster, others))
    }

    fn is_as_saved(&self, member: &Member) -> bool {
        self.saved_members.get(&member.id).is_some_and(|saved| {
            saved.roster == member.roster && Identity::of(saved) == Identity::of(member)
        })
    }

    fn has_new_names(&self, roster: RosterId) -> bool {
        !self
            .members_of(roster)
            .all(|member| self.is_as_saved(member))
    }

    fn check_members(&self, roster: &Roster, others: &Others) -> Result<(), Conflict> {
        let label = || roster.name.clone();
        if roster.deleted && self.members_of(roster.id).next().is_some() {
            return Err(Conflict::RosterGone { roster: label() });
        }
        if !self.has_new_names(roster.id) {
            return Ok(());
        }
        let loaded = (self.members_of(roster.id))
            .map(|member| (Identity::of(member), self.is_as_saved(member)));
        let unloaded =
            (others.on(roster.id)).filter(|other| !self.saved_members.contains_key(&other.id));
        let mut members = unloaded
            .map(|other| (other, true))
            .chain(loaded)
            .collect_vec();
        members.sort_unstable_by_key(|(member, _)| member.id);
        let mut by_id = HashMap::with_capacity(members.len());
        let mut by_name = HashMap::with_capacity(members.len());
        for (earlier, (member, is_as_saved)) in members.into_iter().enumerate() {
            if earlier == MAX_MEMBERS {
                return Err(Conflict::TooManyMembers { roster: label() });
            }
            if let Some(game_id) = member.game_id
                && let Some(holder) = by_id.insert(game_id, member)
            {
                return Err(Conflict::GameIdTaken {
                    roster: label(),
                    name: holder.name.to_owned(),
                    game_id: game_id.to_owned(),
                });
            }
            // Namesakes that an earlier release let in do not hold up other changes.
            if let Some((namesake, was_saved)) =
                by_name.insert(name_key(member.name), (member, is_as_saved))
                && (namesake.game_id.is_none() || member.game_id.is_none())
                && !(was_saved && is_as_saved)
            {
                return Err(Conflict::NameTaken {
                    roster: label(),
                    name: namesake.name.to_owned(),
                });
            }
        }
        Ok(())
    }
}
