//! Reversing a change, while keeping what others have done since.

use std::collections::{BTreeMap, BTreeSet};

use super::{Action, Change, Edit, Member, MemberEdit, Roster, history};
use crate::bot::database::{signed, sql};
use crate::bot::sheets::same_name;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum UndoError {
    NothingToUndo,
    Unknown,
    AlreadyUndone,
    /// A later change touched the same thing, of this member or roster.
    Overtaken {
        name: String,
    },
}

impl Edit {
    /// Reverses a change in memory, by default the last one that stands, and returns it.
    pub async fn undo(&mut self, number: Option<i64>) -> sqlx::Result<Result<Change, UndoError>> {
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
            error => return Ok(error),
        };
        let edits =
            history::member_edits(&mut *self.transaction, self.guild, change.number).await?;
        // A member may since have moved to any roster.
        let live: Vec<_> = self.live_rosters().map(|roster| roster.id).collect();
        for roster in live {
            self.load(roster).await?;
        }
        let reversed =
            (edits.iter().try_for_each(|edit| self.reverse_member(edit))).and_then(|()| {
                change
                    .rosters
                    .iter()
                    .try_for_each(|(old, new)| self.reverse_roster(old, new))
            });
        if let Err(name) = reversed {
            return Ok(Err(UndoError::Overtaken { name }));
        }
        sql::query("UPDATE roster_changes SET undone = TRUE WHERE guild_id = $1 AND number = $2")
            .bind(signed(self.guild))
            .bind(change.number)
            .execute(&mut *self.transaction)
            .await?;
        Ok(Ok(change))
    }

    fn reverse_member(&mut self, edit: &MemberEdit) -> Result<(), String> {
        let Member { id, name, .. } = edit.member();
        let restored = match (&edit.old, &edit.new, self.members.remove(id)) {
            (Some(old), Some(new), Some(now)) => reverse_fields(old, new, now).map(Some),
            (old, new, now) => reverse(old, new, now),
        };
        self.members
            .extend(restored.ok_or(name)?.map(|member| (*id, member)));
        Ok(())
    }

    fn reverse_roster(&mut self, old: &Roster, new: &Roster) -> Result<(), String> {
        let occupied = |id| self.members_of(id).next().is_some();
        if old.deleted && occupied(old.id) {
            return Err(new.name.clone());
        }
        // Deleting the only roster lets the next command make an empty one of the same name.
        let untouched =
            |roster: &&Roster| roster.revision == 0 && same_name(&roster.name, &old.name);
        let stand_in = self.live_rosters().find(untouched).map(|roster| roster.id);
        if let Some(stand_in) = stand_in.and_then(|id| self.roster_mut(id)) {
            stand_in.deleted = true;
        }
        let restore = |now: &mut Roster| {
            now.name = reverse(&old.name, &new.name, now.name.clone())?;
            now.position = reverse(&old.position, &new.position, now.position)?;
            now.deleted = reverse(&old.deleted, &new.deleted, now.deleted)?;
            Some(())
        };
        self.roster_mut(old.id)
            .and_then(restore)
            .ok_or_else(|| new.name.clone())
    }
}

/// What a value should be once `old` to `new` is taken back. `None` if it has since become a third thing.
fn reverse<T: Clone + PartialEq>(old: &T, new: &T, now: T) -> Option<T> {
    if old == new || *old == now {
        Some(now)
    } else {
        (*new == now).then(|| old.clone())
    }
}

fn reverse_fields(old: &Member, new: &Member, now: Member) -> Option<Member> {
    Some(Member {
        id: now.id,
        roster: reverse(&old.roster, &new.roster, now.roster)?,
        name: reverse(&old.name, &new.name, now.name)?,
        game_id: reverse(&old.game_id, &new.game_id, now.game_id)?,
        user: reverse(&old.user, &new.user, now.user)?,
        heroes: reverse_entries(&old.heroes, &new.heroes, now.heroes)?,
        holdings: reverse_entries(&old.holdings, &new.holdings, now.holdings)?,
    })
}

fn reverse_entries<T: Clone + PartialEq>(
    old: &BTreeMap<String, T>,
    new: &BTreeMap<String, T>,
    mut now: BTreeMap<String, T>,
) -> Option<BTreeMap<String, T>> {
    for key in old.keys().chain(new.keys()).collect::<BTreeSet<_>>() {
        let value = reverse(
            &old.get(key).cloned(),
            &new.get(key).cloned(),
            now.remove(key),
        )?;
        now.extend(value.map(|value| (key.clone(), value)));
    }
    Some(now)
}
