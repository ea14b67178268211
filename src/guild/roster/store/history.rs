//! Who changed what and when, kept within bounds.

use serde::{Deserialize, Serialize};

use super::{Edit, Member, MemberId, Roster, RosterId, decoding, from_json, to_json};
use crate::bot::database::{Store, signed, sql};
use crate::util::clock::DAY;

/// Of a guild's officers, and as many again of its other members.
pub const HISTORY_CHANGES: i64 = 500;
pub const HISTORY_DAYS: i64 = 90;
/// Counted in the same way. The latest change is kept whatever its size.
const HISTORY_BYTES: i64 = 16 << 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Action {
    Create,
    Rename,
    MakeDefault,
    Delete,
    Add,
    Remove,
    Move,
    Set,
    Link,
    Import,
    Holdings {
        game: String,
    },
    Undo {
        change: i64,
    },
    /// The undoing of an undo, which counts as an ordinary change again.
    Redo {
        change: i64,
    },
}

#[derive(Clone, Debug)]
pub struct Change {
    pub number: i64,
    pub made_at: i64,
    /// `None` once the author has asked to be forgotten.
    pub user: Option<u64>,
    pub action: Action,
    /// The roster chiefly concerned.
    pub roster: RosterId,
    pub rosters: Vec<(Roster, Roster)>,
    /// How many members it added, changed or removed.
    pub members: usize,
    pub undone: bool,
}

/// A member before and after. At least one side is there.
#[derive(Clone, Debug)]
pub struct MemberEdit {
    pub old: Option<Member>,
    pub new: Option<Member>,
}

impl MemberEdit {
    /// The member as last seen.
    pub fn member(&self) -> &Member {
        self.new
            .as_ref()
            .or(self.old.as_ref())
            .expect("an edit has a member")
    }

    pub(super) fn decode((old, new): Sides) -> sqlx::Result<Self> {
        let side = |json: Option<String>| json.as_deref().map(from_json).transpose();
        Ok(Self {
            old: side(old)?,
            new: side(new)?,
        })
    }
}

/// A [`MemberEdit`] as it is stored.
pub(super) type Sides = (Option<String>, Option<String>);

pub(super) fn size((old, new): &Sides) -> usize {
    old.iter().chain(new).map(String::len).sum()
}

impl Store {
    /// Newest first.
    pub async fn roster_changes(&self, guild: u64) -> sqlx::Result<Vec<Change>> {
        changes(self.read(), guild).await
    }

    pub async fn member_edits(&self, guild: u64, number: i64) -> sqlx::Result<Vec<MemberEdit>> {
        member_edits(self.read(), guild, number).await
    }

    /// The last change that touched a member.
    pub async fn last_edit(
        &self,
        guild: u64,
        member: MemberId,
    ) -> sqlx::Result<Option<(Change, MemberEdit)>> {
        let query = sql::query_as(
            "SELECT number, old_member, new_member FROM roster_edits WHERE guild_id = $1 AND member_id = $2
             ORDER BY number DESC LIMIT 1",
        );
        let query = query.bind(signed(guild)).bind(member);
        let row: Option<(i64, Option<String>, Option<String>)> =
            query.fetch_optional(self.read()).await?;
        let Some((number, old, new)) = row else {
            return Ok(None);
        };
        let mut changes = self.roster_changes(guild).await?.into_iter();
        let change = changes.find(|change| change.number == number);
        Ok(change.zip(Some(MemberEdit::decode((old, new))?)))
    }

    /// Drops every guild's old changes, claims and previews, and the deleted rosters that nothing can now bring back.
    pub async fn prune_rosters(&self, now: i64) -> sqlx::Result<()> {
        let mut transaction = self.write().await?;
        super::previews::prune(&mut transaction, now).await?;
        let claims = sql::query("DELETE FROM roster_claims WHERE made_at < $1");
        claims
            .bind(now - HISTORY_DAYS * DAY)
            .execute(&mut *transaction)
            .await?;
        let old = sql::query("DELETE FROM roster_changes WHERE made_at < $1");
        old.bind(now - HISTORY_DAYS * DAY)
            .execute(&mut *transaction)
            .await?;
        sql::query(
            "DELETE FROM rosters WHERE deleted AND NOT EXISTS (
                 SELECT 1 FROM roster_changes WHERE guild_id = rosters.guild_id AND number <= rosters.revision)",
        )
        .execute(&mut *transaction)
        .await?;
        transaction.commit().await
    }
}

pub(super) async fn changes(database: impl sql::Executor, guild: u64) -> sqlx::Result<Vec<Change>> {
    type Row = (i64, i64, Option<i64>, String, i64, String, u32, bool);
    let query = sql::query_as(
        "SELECT number, made_at, user_id, action, roster_id, rosters, members, undone
         FROM roster_changes WHERE guild_id = $1 ORDER BY number DESC",
    );
    let change = |(number, made_at, user, action, roster, rosters, members, undone): Row| {
        Ok(Change {
            number,
            made_at,
            user: user.map(i64::cast_unsigned),
            action: from_json(&action)?,
            roster,
            rosters: from_json(&rosters)?,
            members: members as usize,
            undone,
        })
    };
    query
        .bind(signed(guild))
        .fetch_all(database)
        .await?
        .into_iter()
        .map(change)
        .collect()
}

pub(super) async fn member_edits(
    database: impl sql::Executor,
    guild: u64,
    number: i64,
) -> sqlx::Result<Vec<MemberEdit>> {
    let query = sql::query_as(
        "SELECT old_member, new_member FROM roster_edits WHERE guild_id = $1 AND number = $2 ORDER BY member_id",
    );
    let rows: Vec<Sides> = query
        .bind(signed(guild))
        .bind(number)
        .fetch_all(database)
        .await?;
    let bytes = rows.iter().map(size).sum();
    decoding(bytes, move || {
        rows.into_iter().map(MemberEdit::decode).collect()
    })
    .await
}

impl Edit {
    pub(super) async fn record(
        &mut self,
        change: &Change,
        edits: &[MemberEdit],
    ) -> sqlx::Result<()> {
        let guild = signed(self.guild);
        let encode = |side: &Option<Member>| side.as_ref().map(to_json).transpose();
        let sides = edits
            .iter()
            .map(|edit| Ok((encode(&edit.old)?, encode(&edit.new)?)));
        let sides: Vec<Sides> = sides.collect::<sqlx::Result<_>>()?;
        sql::query(
            "INSERT INTO roster_changes
                 (guild_id, number, made_at, user_id, action, roster_id, rosters, members, bytes, undone, by_officer)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, FALSE, $10)",
        )
        .bind(guild)
        .bind(change.number)
        .bind(change.made_at)
        .bind(change.user.map(signed))
        .bind(to_json(&change.action)?)
        .bind(change.roster)
        .bind(to_json(&change.rosters)?)
        .bind(change.members as i64)
        .bind(sides.iter().map(size).sum::<usize>() as i64)
        .bind(self.by_officer)
        .queue(&mut self.transaction).await?;
        for (edit, (old, new)) in edits.iter().zip(sides) {
            sql::query(
                "INSERT INTO roster_edits (guild_id, number, member_id, user_id, old_member, new_member)
                 VALUES ($1, $2, $3, $4, $5, $6)",
            )
            .bind(guild)
            .bind(change.number)
            .bind(edit.member().id)
            .bind(edit.old.as_ref().and_then(|old| old.user).map(signed))
            .bind(old)
            .bind(new)
            .queue(&mut self.transaction).await?;
        }
        sql::query(
            "DELETE FROM roster_changes WHERE guild_id = $1 AND by_officer = $2 AND number <= (
                 SELECT MAX(number) FROM (
                     SELECT number, ROW_NUMBER() OVER (ORDER BY number DESC) AS place,
                         SUM(bytes) OVER (ORDER BY number DESC) AS total
                     FROM roster_changes WHERE guild_id = $1 AND by_officer = $2
                 ) AS sizes
                 WHERE place > $3 OR (total > $4 AND place > 1))",
        )
        .bind(guild)
        .bind(self.by_officer)
        .bind(HISTORY_CHANGES)
        .bind(HISTORY_BYTES)
        .queue(&mut self.transaction)
        .await
    }
}
