//! Reversing a change, while keeping what others have done since.

use std::collections::BTreeSet;

use super::{Action, Change, Edit, Member, MemberEdit, Roster, history};
use crate::bot::database::{signed, sql};
use crate::bot::holdings::{Holding, Holdings};
use crate::bot::sheets::same_name;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum UndoError {
    NothingToUndo,
    Unknown,
    AlreadyUndone,
    /// A later change touched the same thing of this member.
    MemberChanged {
        name: String,
        change: i64,
    },
    RosterChanged {
        name: String,
    },
}

/// How a change is taken back.
pub struct Reversal {
    /// What was changed again later stays, where otherwise nothing would be undone.
    pub partly: bool,
    /// The holdings whose entries are taken back one by one.
    pub by_entry: Vec<&'static str>,
}

impl Edit {
    /// Marks a change as undone, by default the last one that stands, and loads all that [`Self::reverse`] needs.
    pub async fn begin_undo(
        &mut self,
        number: Option<i64>,
    ) -> sqlx::Result<Result<(Change, Vec<MemberEdit>), UndoError>> {
        let mut changes = history::changes(&mut *self.transaction, self.guild)
            .await?
            .into_iter();
        let stands =
            |change: &Change| !change.undone && !matches!(change.action, Action::Undo { .. });
        let change = match number {
            Some(number) => changes
                .find(|change| change.number == number)
                .ok_or(UndoError::Unknown),
            None => changes.find(stands).ok_or(UndoError::NothingToUndo),
        };
        let change = match change {
            Ok(change) if change.undone => return Ok(Err(UndoError::AlreadyUndone)),
            Ok(change) => change,
            Err(error) => return Ok(Err(error)),
        };
        let edits =
            history::member_edits(&mut *self.transaction, self.guild, change.number).await?;
        // A member may since have moved to any roster.
        let live: Vec<_> = self.live_rosters().map(|roster| roster.id).collect();
        for roster in live {
            self.load(roster).await?;
        }
        sql::query("UPDATE roster_changes SET undone = TRUE WHERE guild_id = $1 AND number = $2")
            .bind(signed(self.guild))
            .bind(change.number)
            .execute(&mut *self.transaction)
            .await?;
        Ok(Ok((change, edits)))
    }

    /// Takes the change back in memory.
    pub fn reverse(
        &mut self,
        change: &Change,
        edits: &[MemberEdit],
        reversal: &Reversal,
    ) -> Result<(), UndoError> {
        for edit in edits {
            let Member { id, name, .. } = edit.member();
            let restored = match (&edit.old, &edit.new, self.members.remove(id)) {
                (Some(old), Some(new), Some(now)) => reversal.member(old, new, now).map(Some),
                (old, new, now) => reversal.value(old, new, now),
            };
            let restored = restored.ok_or_else(|| UndoError::MemberChanged {
                name: name.clone(),
                change: change.number,
            })?;
            self.members.extend(restored.map(|member| (*id, member)));
        }
        (change.rosters.iter()).try_for_each(|(old, new)| {
            let name = new.name.clone();
            (self.reverse_roster(old, new, reversal)).ok_or(UndoError::RosterChanged { name })
        })
    }

    fn reverse_roster(&mut self, old: &Roster, new: &Roster, reversal: &Reversal) -> Option<()> {
        if old.deleted && self.members_of(old.id).next().is_some() {
            return None;
        }
        // Deleting the only roster lets the next command make an empty one of the same name.
        let untouched =
            |roster: &&Roster| roster.revision == 0 && same_name(&roster.name, &old.name);
        let stand_in = self.live_rosters().find(untouched).map(|roster| roster.id);
        if let Some(stand_in) = stand_in.and_then(|id| self.roster_mut(id)) {
            stand_in.deleted = true;
        }
        let now = self.roster_mut(old.id)?;
        now.name = reversal.value(&old.name, &new.name, now.name.clone())?;
        now.position = reversal.value(&old.position, &new.position, now.position)?;
        now.deleted = reversal.value(&old.deleted, &new.deleted, now.deleted)?;
        Some(())
    }
}

impl Reversal {
    /// What a value should be once `old` to `new` is taken back. `None` if it has since become a third thing.
    fn value<T: Clone + PartialEq>(&self, old: &T, new: &T, now: T) -> Option<T> {
        if old == new || *old == now {
            Some(now)
        } else if *new == now {
            Some(old.clone())
        } else {
            self.partly.then_some(now)
        }
    }

    fn member(&self, old: &Member, new: &Member, now: Member) -> Option<Member> {
        Some(Member {
            id: now.id,
            roster: self.value(&old.roster, &new.roster, now.roster)?,
            name: self.value(&old.name, &new.name, now.name)?,
            game_id: self.value(&old.game_id, &new.game_id, now.game_id)?,
            user: self.value(&old.user, &new.user, now.user)?,
            holdings: self.entries(&old.holdings, &new.holdings, now.holdings, &self.by_entry)?,
        })
    }

    fn entries(
        &self,
        old: &Holdings,
        new: &Holdings,
        mut now: Holdings,
        by_entry: &[&str],
    ) -> Option<Holdings> {
        for key in old.keys().chain(new.keys()).collect::<BTreeSet<_>>() {
            let [old, new] = [old, new].map(|side| side.get(key).cloned());
            let held = now.remove(key);
            let object = |side: &Option<Holding>| match side {
                Some(holding) => holding.read::<Holdings>().ok(),
                None => Some(Holdings::new()),
            };
            let held = if old != new
                && held != new
                && by_entry.contains(&key.as_str())
                && let [Some(old), Some(new), Some(held)] = [&old, &new, &held].map(object)
            {
                let entries = self.entries(&old, &new, held, &[])?;
                Holding::of(&entries).ok().filter(|_| !entries.is_empty())
            } else {
                self.value(&old, &new, held)?
            };
            now.extend(held.map(|held| (key.clone(), held)));
        }
        Some(now)
    }
}
