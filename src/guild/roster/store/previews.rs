//! Sheets that were read and wait for Confirm. A button cannot carry a file.

use serde::{Deserialize, Serialize};

use super::{Edit, RosterId, from_json, to_json};
use crate::bot::database::{Transaction, signed, sql};
use crate::games::wos::sheet::Reading;
use crate::util::clock::DAY;

const LIFETIME: i64 = DAY;
const KEPT_PER_GUILD: i64 = 5;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Preview {
    pub roster: RosterId,
    /// Members missing from the sheet are to be removed.
    pub replace: bool,
    pub reading: Reading,
}

impl Edit {
    pub async fn save_preview(&mut self, preview: &Preview, now: i64) -> sqlx::Result<i64> {
        let content = to_json(preview)?;
        let id = self.next_id();
        sql::query(
            "INSERT INTO roster_previews (guild_id, id, made_at, content) VALUES ($1, $2, $3, $4)",
        )
        .bind(signed(self.guild))
        .bind(id)
        .bind(now)
        .bind(content)
        .execute(&mut *self.transaction)
        .await?;
        sql::query(
            "DELETE FROM roster_previews WHERE guild_id = $1 AND id NOT IN (
                 SELECT id FROM roster_previews WHERE guild_id = $1 ORDER BY id DESC LIMIT $2)",
        )
        .bind(signed(self.guild))
        .bind(KEPT_PER_GUILD)
        .execute(&mut *self.transaction)
        .await?;
        Ok(id)
    }

    pub async fn preview(&mut self, id: i64, now: i64) -> sqlx::Result<Option<Preview>> {
        let query = sql::query_scalar(
            "SELECT content FROM roster_previews WHERE guild_id = $1 AND id = $2 AND made_at >= $3",
        );
        let query = query.bind(signed(self.guild)).bind(id).bind(now - LIFETIME);
        let content: Option<String> = query.fetch_optional(&mut *self.transaction).await?;
        content.as_deref().map(from_json).transpose()
    }

    /// Returns whether it was still there.
    pub async fn discard_preview(&mut self, id: i64) -> sqlx::Result<bool> {
        let query = sql::query("DELETE FROM roster_previews WHERE guild_id = $1 AND id = $2");
        query
            .bind(signed(self.guild))
            .bind(id)
            .execute(&mut *self.transaction)
            .await
            .map(|done| done.rows_affected() > 0)
    }
}

pub(super) async fn prune(transaction: &mut Transaction, now: i64) -> sqlx::Result<()> {
    let query = sql::query("DELETE FROM roster_previews WHERE made_at < $1");
    query
        .bind(now - LIFETIME)
        .execute(&mut **transaction)
        .await
        .map(drop)
}
