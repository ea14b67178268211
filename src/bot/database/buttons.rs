//! Options too long to travel inside a button's own id.

use super::{Store, signed, sql};
use crate::util::clock::DAY;

/// A button that no reply has shown for this long stops working.
const LIFETIME: i64 = 30 * DAY;

impl Store {
    /// Saves the options, or renews them at most once a day, so that a repeated reply writes nothing.
    pub async fn save_button(
        &self,
        key: &str,
        guild: Option<u64>,
        user: u64,
        options: &str,
        now: i64,
    ) -> sqlx::Result<()> {
        sql::query(
            "INSERT INTO buttons (id, guild_id, user_id, options, used_at) VALUES ($1, $2, $3, $4, $5)
             ON CONFLICT (id) DO UPDATE SET used_at = excluded.used_at WHERE buttons.used_at < $6",
        )
        .bind(key)
        .bind(guild.map(signed))
        .bind(signed(user))
        .bind(options)
        .bind(now)
        .bind(now - DAY)
        .execute(&self.button_writer)
        .await
        .map(drop)
    }

    /// The options behind a button, unless it was made in another guild.
    pub async fn button(&self, key: &str, guild: Option<u64>) -> sqlx::Result<Option<String>> {
        sql::query_scalar(
            "SELECT options FROM buttons WHERE id = $1 AND (guild_id IS NULL OR guild_id = $2)",
        )
        .bind(key)
        .bind(guild.map(signed))
        .fetch_optional(self.read())
        .await
    }

    pub async fn prune_buttons(&self, now: i64) -> sqlx::Result<u64> {
        let pruned = sql::query("DELETE FROM buttons WHERE used_at < $1")
            .bind(now - LIFETIME)
            .execute(&self.writer)
            .await?;
        Ok(pruned.rows_affected())
    }
}
