//! Guilds that come and go.

use super::{Store, signed, sql};
use crate::util::clock::DAY;

/// A guild that removed the bot can invite it back within this time and find its data.
const GRACE: i64 = 30 * DAY;

impl Store {
    pub async fn forget_guild(&self, guild: u64) -> sqlx::Result<()> {
        let mut transaction = self.write().await?;
        for statement in [
            "DELETE FROM guilds WHERE id = $1",
            "DELETE FROM buttons WHERE guild_id = $1",
        ] {
            sql::query(statement)
                .bind(signed(guild))
                .execute(&mut *transaction)
                .await?;
        }
        self.commit_settings(transaction).await
    }

    /// Records when the bot was removed from a guild, or with `None` that it is there.
    pub async fn set_left(&self, guild: u64, left_at: Option<i64>) -> sqlx::Result<()> {
        sql::query(
            "UPDATE guilds SET left_at = $2 WHERE id = $1 AND (left_at IS NULL) <> ($2 IS NULL)",
        )
        .bind(signed(guild))
        .bind(left_at)
        .execute(&self.writer)
        .await
        .map(drop)
    }

    /// Every stored guild, and whether it is marked as left.
    pub async fn guilds(&self) -> sqlx::Result<Vec<(u64, bool)>> {
        let rows: Vec<(i64, Option<i64>)> = sql::query_as("SELECT id, left_at FROM guilds")
            .fetch_all(self.read())
            .await?;
        Ok(rows
            .into_iter()
            .map(|(id, left_at)| (id.cast_unsigned(), left_at.is_some()))
            .collect())
    }

    /// Their buttons expire by the same day.
    pub async fn erase_departed_guilds(&self, now: i64) -> sqlx::Result<u64> {
        let mut transaction = self.write().await?;
        let erased = sql::query("DELETE FROM guilds WHERE left_at <= $1")
            .bind(now - GRACE)
            .execute(&mut *transaction)
            .await?;
        if erased.rows_affected() > 0 {
            self.commit_settings(transaction).await?;
        }
        Ok(erased.rows_affected())
    }
}
