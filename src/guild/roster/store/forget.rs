//! Erasing a user from a guild's rosters, history included.

use std::collections::{BTreeMap, HashSet};

use itertools::Itertools;

use super::{
    Action, Edit, Member, MemberEdit, MemberId, Roster, accounts_of, decoding, history, to_json,
};
use crate::bot::database::{Store, signed, sql};

impl Store {
    /// The guilds whose rosters, history or sign-ups mention a user.
    pub async fn guilds_knowing(&self, user: u64) -> sqlx::Result<Vec<u64>> {
        let query = sql::query_scalar(
            "SELECT guild_id FROM roster_members WHERE user_id = $1
             UNION SELECT guild_id FROM roster_edits WHERE user_id = $1
             UNION SELECT guild_id FROM roster_changes WHERE user_id = $1
             UNION SELECT guild_id FROM roster_claims WHERE user_id = $1
             UNION SELECT guild_id FROM event_signups WHERE user_id = $1",
        );
        let guilds: Vec<i64> = query.bind(signed(user)).fetch_all(self.read()).await?;
        Ok(guilds.into_iter().map(i64::cast_unsigned).collect())
    }

    /// Erases the user's accounts and every trace of them, for good.
    pub async fn forget_member(&self, guild: u64, user: u64) -> sqlx::Result<()> {
        let mut edit = self.edit_rosters(guild).await?;
        let accounts = accounts_of(&mut *edit.transaction, guild, user).await?;
        edit.erase_history(user, &accounts).await?;
        edit.erase_claims(user).await?;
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
        let rows: Vec<(i64, Option<String>, Option<String>)> =
            query.bind(guild).fetch_all(&mut *self.transaction).await?;
        let rows = (rows.into_iter())
            .map(|(number, old, new)| (number, (old, new)))
            .collect_vec();
        let bytes = rows.iter().map(|(_, sides)| history::size(sides)).sum();
        let edits: Vec<(i64, MemberEdit)> = decoding(bytes, move || {
            let decode = |(number, sides)| Ok((number, MemberEdit::decode(sides)?));
            rows.into_iter().map(decode).collect()
        })
        .await?;
        let changes = history::changes(&mut *self.transaction, self.guild).await?;
        let vouching = changes.iter().filter(|change| match change.action {
            Action::Link | Action::Import => true,
            Action::Add => change.user.is_some_and(|author| author != user),
            _ => false,
        });
        let vouching: HashSet<i64> = vouching.map(|change| change.number).collect();

        let theirs = their_entries(user, accounts, &edits, &vouching);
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
        ] {
            sql::query(statement).bind(guild).execute(&mut *self.transaction).await?;
        }
        let mut texts = HashSet::new();
        let past = edits
            .iter()
            .flat_map(|(_, edit)| edit.old.iter().chain(&edit.new));
        for member in past.chain(accounts) {
            if theirs.contains(&member.id) {
                texts.insert(member.name.clone());
                texts.extend(member.game_id.clone());
            }
        }
        self.discard_previews_naming(texts.into_iter().collect())
            .await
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
///
/// Anyone can take any name, so a player counts as theirs only as an officer linked them, in a `vouching` change.
fn their_entries(
    user: u64,
    accounts: &[Member],
    edits: &[(i64, MemberEdit)],
    vouching: &HashSet<i64>,
) -> HashSet<MemberId> {
    let latest: BTreeMap<_, _> = (edits.iter())
        .map(|(_, edit)| (edit.member().id, edit))
        .collect();
    let removed = (latest.values().copied())
        .filter(|edit| edit.new.is_none())
        .map(MemberEdit::member);
    let is_linked = |member: &Member| member.user == Some(user);
    let linked = accounts
        .iter()
        .chain(removed.clone().filter(|member| is_linked(member)));
    let mut theirs: HashSet<MemberId> = linked.map(|member| member.id).collect();
    let vouched = (edits.iter())
        .filter(|(number, edit)| {
            vouching.contains(number) && !edit.old.as_ref().is_some_and(is_linked)
        })
        .filter_map(|(_, edit)| edit.new.as_ref())
        .filter(|member| is_linked(member) && theirs.contains(&member.id))
        .collect_vec();
    let earlier = removed.filter(|member| {
        member.user.is_none() && vouched.iter().any(|own| own.is_same_player(member))
    });
    theirs.extend(earlier.map(|member| member.id));
    theirs
}
