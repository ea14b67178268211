//! Requests too long to travel inside a button's own id.

use super::{Store, signed};
use crate::clock::DAY;

/// A button that no reply has shown for this long stops working.
const LIFETIME: i64 = 30 * DAY;

impl Store {
    /// Saves each id with its request, or renews it.
    pub async fn save_buttons(
        &self,
        guild: Option<u64>,
        user: u64,
        buttons: &[(String, String)],
        now: i64,
    ) -> sqlx::Result<()> {
        let mut transaction = match guild {
            Some(guild) => self.write_guild(guild).await?,
            None => self.write().await?,
        };
        for (id, request) in buttons {
            sqlx::query(
                "INSERT INTO buttons (id, guild_id, user_id, request, used_at) VALUES ($1, $2, $3, $4, $5)
                 ON CONFLICT (id) DO UPDATE SET used_at = excluded.used_at WHERE buttons.used_at < excluded.used_at - $6",
            )
            .bind(id)
            .bind(guild.map(signed))
            .bind(signed(user))
            .bind(request)
            .bind(now)
            .bind(DAY)
            .execute(&mut *transaction)
            .await?;
        }
        transaction.commit().await
    }

    /// The request behind a button, unless it was made in another guild.
    pub async fn button(&self, id: &str, guild: Option<u64>) -> sqlx::Result<Option<String>> {
        sqlx::query_scalar(
            "SELECT request FROM buttons WHERE id = $1 AND (guild_id IS NULL OR guild_id = $2)",
        )
        .bind(id)
        .bind(guild.map(signed))
        .fetch_optional(self.read())
        .await
    }

    pub async fn prune_buttons(&self, now: i64) -> sqlx::Result<u64> {
        let pruned = sqlx::query("DELETE FROM buttons WHERE used_at < $1")
            .bind(now - LIFETIME)
            .execute(&self.writer)
            .await?;
        Ok(pruned.rows_affected())
    }
}
