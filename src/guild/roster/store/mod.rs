//! Rosters and their members.

mod check;
mod claims;
mod edit;
mod forget;
mod history;
mod matcher;
mod member;
mod previews;
mod undo;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use sqlx::AssertSqlSafe;

use crate::bot::database::{Store, signed, sql};
use member::Stored;

pub use check::Conflict;
pub use claims::Claim;
pub use edit::Edit;
pub use history::{Action, Change, HISTORY_CHANGES, HISTORY_DAYS, MemberEdit};
pub use matcher::Matcher;
pub use member::Member;
pub use undo::{Reversal, UndoError};

pub const MAX_ROSTERS: usize = 25;
pub const MAX_MEMBERS: usize = 1_000;
pub const MAX_HOLDINGS_KIB: usize = 64;
/// More JSON than this is decoded on another thread.
const MAX_INLINE_BYTES: usize = 256 << 10;

/// Ids are counted per guild and never reused.
pub type RosterId = i64;
pub type MemberId = i64;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roster {
    pub id: RosterId,
    pub name: String,
    /// The lowest is the default roster.
    pub position: i64,
    pub deleted: bool,
    /// The number of the last change to the roster or its members.
    #[serde(skip)]
    pub revision: i64,
}

type MemberRow = (
    i64,
    i64,
    String,
    Option<String>,
    Option<i64>,
    String,
    String,
);

impl Store {
    /// The guild's rosters, the default first.
    pub async fn rosters(&self, guild: u64) -> sqlx::Result<Vec<Roster>> {
        let mut rosters = self.rosters_with_deleted(guild).await?;
        rosters.retain(|roster| !roster.deleted);
        Ok(rosters)
    }

    pub async fn rosters_with_deleted(&self, guild: u64) -> sqlx::Result<Vec<Roster>> {
        all_rosters(self.read(), guild).await
    }

    /// In the order they were added.
    pub async fn members(&self, guild: u64, roster: RosterId) -> sqlx::Result<Vec<Member>> {
        members_of(self.read(), guild, roster).await
    }

    pub async fn guild_members(&self, guild: u64) -> sqlx::Result<Vec<Member>> {
        let query = sql::query_as(
            "SELECT id, roster_id, name, game_id, user_id, heroes, holdings
             FROM roster_members WHERE guild_id = $1 ORDER BY id",
        );
        decode(query.bind(signed(guild)).fetch_all(self.read()).await?).await
    }

    /// Every member of the guild without holdings, which is enough to find one.
    pub async fn directory(&self, guild: u64) -> sqlx::Result<Vec<Member>> {
        let query = sql::query_as(
            "SELECT id, roster_id, name, game_id, user_id, '{}', '{}'
             FROM roster_members WHERE guild_id = $1 ORDER BY id",
        );
        decode(query.bind(signed(guild)).fetch_all(self.read()).await?).await
    }

    pub async fn member(&self, guild: u64, id: MemberId) -> sqlx::Result<Option<Member>> {
        member_of(self.read(), guild, id).await
    }

    /// The members linked to a user, oldest first.
    pub async fn accounts(&self, guild: u64, user: u64) -> sqlx::Result<Vec<Member>> {
        accounts_of(self.read(), guild, user).await
    }
}

async fn all_rosters(database: impl sql::Executor, guild: u64) -> sqlx::Result<Vec<Roster>> {
    let query = sql::query_as(
        "SELECT id, name, position, deleted, revision FROM rosters WHERE guild_id = $1 ORDER BY position, id",
    );
    let rows = query.bind(signed(guild)).fetch_all(database).await?;
    let roster = |(id, name, position, deleted, revision)| Roster {
        id,
        name,
        position,
        deleted,
        revision,
    };
    Ok(rows.into_iter().map(roster).collect())
}

async fn members_of(
    database: impl sql::Executor,
    guild: u64,
    roster: RosterId,
) -> sqlx::Result<Vec<Member>> {
    members_with(database, guild, "roster_id", roster).await
}

async fn member_of(
    database: impl sql::Executor,
    guild: u64,
    id: MemberId,
) -> sqlx::Result<Option<Member>> {
    Ok(members_with(database, guild, "id", id).await?.pop())
}

async fn accounts_of(
    database: impl sql::Executor,
    guild: u64,
    user: u64,
) -> sqlx::Result<Vec<Member>> {
    members_with(database, guild, "user_id", signed(user)).await
}

async fn members_with(
    database: impl sql::Executor,
    guild: u64,
    column: &'static str,
    value: i64,
) -> sqlx::Result<Vec<Member>> {
    let query = sql::query_as(AssertSqlSafe(format!(
        "SELECT id, roster_id, name, game_id, user_id, heroes, holdings
         FROM roster_members WHERE guild_id = $1 AND {column} = $2 ORDER BY id"
    )));
    let query = query.bind(signed(guild)).bind(value);
    decode(query.fetch_all(database).await?).await
}

async fn decode(rows: Vec<MemberRow>) -> sqlx::Result<Vec<Member>> {
    let member = |(id, roster, name, game_id, user, apart, holdings): MemberRow| {
        Ok(Member::from(Stored {
            id,
            roster,
            name,
            game_id,
            user: user.map(i64::cast_unsigned),
            apart: from_json(&apart)?,
            holdings: from_json(&holdings)?,
        }))
    };
    let bytes = rows.iter().map(|row| row.5.len() + row.6.len()).sum();
    decoding(bytes, move || rows.into_iter().map(member).collect()).await
}

/// Runs a job over this much JSON, off the threads that answer if it is a lot.
async fn decoding<T: Send + 'static>(
    bytes: usize,
    job: impl FnOnce() -> sqlx::Result<T> + Send + 'static,
) -> sqlx::Result<T> {
    if bytes <= MAX_INLINE_BYTES {
        return job();
    }
    let done = tokio::task::spawn_blocking(job).await;
    done.map_err(|error| sqlx::Error::Decode(error.into()))?
}

/// The parser's own message is dropped: it may quote a member's data, and errors are logged.
fn from_json<T: DeserializeOwned>(text: &str) -> sqlx::Result<T> {
    serde_json::from_str(text).map_err(|_| sqlx::Error::Decode("malformed roster data".into()))
}

fn to_json(value: &impl Serialize) -> sqlx::Result<String> {
    serde_json::to_string(value).map_err(|error| sqlx::Error::Encode(error.into()))
}
