//! Erasing a user from a guild's rosters, history included.

use std::collections::BTreeMap;

use super::{Edit, Member, MemberEdit, MemberId, Roster, accounts_of, to_json};
use crate::bot::database::{Store, signed, sql};

impl Store {
    /// The guilds whose rosters or history mention a user.
    pub async fn guilds_knowing(&self, user: u64) -> sqlx::Result<Vec<u64>> {
        let query = sql::query_scalar(
            "SELECT guild_id FROM roster_members WHERE user_id = $1
             UNION SELECT guild_id FROM roster_edits WHERE user_id = $1
             UNION SELECT guild_id FROM roster_changes WHERE user_id = $1",
        );
        let guilds: Vec<i64> = query.bind(signed(user)).fetch_all(self.read()).await?;
        Ok(guilds.into_iter().map(i64::cast_unsigned).collect())
    }

    /// Erases the user's accounts and every trace of them, for good.
    pub async fn forget_member(&self, guild: u64, user: u64) -> sqlx::Result<()> {
        let mut edit = self.edit_rosters(guild).await?;
        let accounts = accounts_of(&mut *edit.transaction, guild, user).await?;
        edit.erase_history(user, &accounts).await?;
        // Not a change that the history shows, but a preview must still notice it.
        edit.last_change += 1;
        for roster in edit.rosters.clone() {
            if accounts.iter().any(|account| account.roster == roster.id) {
                edit.save_roster(&Roster {
                    revision: edit.last_change,
                    ..roster
                })
                .await?;
            }
        }
        for account in &accounts {
            edit.delete_member(account.id).await?;
        }
        edit.finish().await
    }
}

impl Edit {
    async fn erase_history(&mut self, user: u64, accounts: &[Member]) -> sqlx::Result<()> {
        let guild = signed(self.guild);
        let query = sql::query_as(
            "SELECT number, old_member, new_member FROM roster_edits WHERE guild_id = $1 ORDER BY number",
        );
        let rows: Vec<(i64, _, _)> = query.bind(guild).fetch_all(&mut *self.transaction).await?;
        let edits = rows
            .into_iter()
            .map(|(number, old, new)| Ok((number, MemberEdit::decode((old, new))?)));
        let edits: Vec<(i64, MemberEdit)> = edits.collect::<sqlx::Result<_>>()?;

        let theirs = their_entries(user, accounts, &edits);
        for (number, edit) in &edits {
            let id = edit.member().id;
            if theirs.contains(&id) {
                let query = sql::query(
                    "DELETE FROM roster_edits WHERE guild_id = $1 AND number = $2 AND member_id = $3",
                );
                query
                    .bind(guild)
                    .bind(number)
                    .bind(id)
                    .execute(&mut *self.transaction)
                    .await?;
            } else if [&edit.old, &edit.new]
                .into_iter()
                .flatten()
                .any(|side| side.user == Some(user))
            {
                self.erase_link(user, *number, edit).await?;
            }
        }
        let authored = sql::query(
            "UPDATE roster_changes SET user_id = NULL WHERE guild_id = $1 AND user_id = $2",
        );
        authored
            .bind(guild)
            .bind(signed(user))
            .execute(&mut *self.transaction)
            .await?;
        if theirs.is_empty() {
            return Ok(());
        }
        for statement in [
            "UPDATE roster_changes SET members = (
                 SELECT COUNT(*) FROM roster_edits WHERE guild_id = $1 AND number = roster_changes.number)
             WHERE guild_id = $1",
            "DELETE FROM roster_changes WHERE guild_id = $1 AND members = 0 AND rosters = '[]'",
            "DELETE FROM roster_previews WHERE guild_id = $1",
        ] {
            sql::query(statement).bind(guild).execute(&mut *self.transaction).await?;
        }
        Ok(())
    }

    /// The entry is no longer the user's, so only their link to it goes.
    async fn erase_link(&mut self, user: u64, number: i64, edit: &MemberEdit) -> sqlx::Result<()> {
        let unlink = |side: &Member| {
            to_json(&Member {
                user: side.user.filter(|&linked| linked != user),
                ..side.clone()
            })
        };
        sql::query(
            "UPDATE roster_edits SET user_id = NULLIF(user_id, $4), old_member = $5, new_member = $6
             WHERE guild_id = $1 AND number = $2 AND member_id = $3",
        )
        .bind(signed(self.guild))
        .bind(number)
        .bind(edit.member().id)
        .bind(signed(user))
        .bind(edit.old.as_ref().map(unlink).transpose()?)
        .bind(edit.new.as_ref().map(unlink).transpose()?)
        .execute(&mut *self.transaction)
        .await
        .map(drop)
    }
}

/// The user's accounts, those removed while linked to them, and removed entries of the same players.
fn their_entries(user: u64, accounts: &[Member], edits: &[(i64, MemberEdit)]) -> Vec<MemberId> {
    let latest: BTreeMap<_, _> = edits
        .iter()
        .map(|(_, edit)| (edit.member().id, edit))
        .collect();
    let removed = latest
        .values()
        .copied()
        .filter(|edit| edit.new.is_none())
        .map(MemberEdit::member);
    let mut theirs: Vec<&Member> = accounts.iter().collect();
    theirs.extend(removed.clone().filter(|member| member.user == Some(user)));
    let earlier = removed.filter(|member| {
        member.user.is_none() && theirs.iter().any(|own| own.is_same_player(member))
    });
    earlier
        .chain(theirs.iter().copied())
        .map(|member| member.id)
        .collect()
}
