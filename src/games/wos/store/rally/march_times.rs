//! How long members take to march to a target.

use itertools::Itertools;

use crate::bot::database::{Store, signed, sql};
use crate::bot::sheets::same_name;
use crate::guild::roster::store::MemberId;

pub const MAX_TARGETS: usize = 20;

#[derive(Clone, Debug)]
pub struct SavedTime {
    /// Empty for the usual target.
    pub target: String,
    pub member: MemberId,
    pub seconds: i64,
}

impl Store {
    /// Of the members who are on a roster, shortest first.
    pub async fn march_times(&self, guild: u64) -> sqlx::Result<Vec<SavedTime>> {
        times_of(self.read(), guild).await
    }

    /// A time of `None` erases the member's. Returns false, and saves nothing, past [`MAX_TARGETS`].
    pub async fn save_march_times(
        &self,
        guild: u64,
        target: &str,
        times: &[(MemberId, Option<i64>)],
    ) -> sqlx::Result<bool> {
        let mut transaction = self.write_guild(guild).await?;
        let saved = times_of(&mut *transaction, guild).await?;
        let targets = saved
            .iter()
            .map(|time| time.target.as_str())
            .unique()
            .collect_vec();
        let target = match targets.iter().find(|known| same_name(known, target)) {
            Some(&known) => known,
            None if targets.len() >= MAX_TARGETS => return Ok(false),
            None => target,
        };
        sql::query(
            "DELETE FROM march_times WHERE guild_id = $1
             AND member_id NOT IN (SELECT id FROM roster_members WHERE guild_id = $1)",
        )
        .bind(signed(guild))
        .execute(&mut *transaction)
        .await?;
        for &(member, seconds) in times {
            let query = |text| {
                sql::query(text)
                    .bind(signed(guild))
                    .bind(target)
                    .bind(member)
            };
            let query = match seconds {
                Some(seconds) => query(
                    "INSERT INTO march_times (guild_id, target, member_id, seconds) VALUES ($1, $2, $3, $4)
                     ON CONFLICT (guild_id, target, member_id) DO UPDATE SET seconds = $4",
                )
                .bind(seconds),
                None => query("DELETE FROM march_times WHERE guild_id = $1 AND target = $2 AND member_id = $3"),
            };
            query.execute(&mut *transaction).await?;
        }
        transaction.commit().await.map(|()| true)
    }
}

async fn times_of(database: impl sql::Executor, guild: u64) -> sqlx::Result<Vec<SavedTime>> {
    let query = sql::query_as(
        "SELECT target, member_id, seconds FROM march_times
         JOIN roster_members AS members ON members.guild_id = $1 AND members.id = member_id
         WHERE march_times.guild_id = $1 ORDER BY seconds, member_id",
    );
    let rows: Vec<(String, i64, i64)> = query.bind(signed(guild)).fetch_all(database).await?;
    let time = |(target, member, seconds)| SavedTime {
        target,
        member,
        seconds,
    };
    Ok(rows.into_iter().map(time).collect())
}
