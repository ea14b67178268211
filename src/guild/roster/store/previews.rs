//! Sheets that were read and wait for Confirm. A button cannot carry a file.

use super::{Edit, decoding, to_json};
use crate::bot::database::{Transaction, signed, sql};
use crate::bot::sheets::name_key;
use crate::util::clock::DAY;

const LIFETIME: i64 = DAY;
const MAX_PER_GUILD: i64 = 5;

impl Edit {
    /// `content` is JSON, in a form that the importing game chooses.
    pub async fn save_preview(&mut self, content: String, now: i64) -> sqlx::Result<i64> {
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
        .bind(MAX_PER_GUILD)
        .execute(&mut *self.transaction)
        .await?;
        Ok(id)
    }

    pub async fn preview(&mut self, id: i64, now: i64) -> sqlx::Result<Option<String>> {
        let query = sql::query_scalar(
            "SELECT content FROM roster_previews WHERE guild_id = $1 AND id = $2 AND made_at >= $3",
        );
        let query = query.bind(signed(self.guild)).bind(id).bind(now - LIFETIME);
        query.fetch_optional(&mut *self.transaction).await
    }

    /// Discards the previews in which one of these texts is a value, in any letter case.
    pub(super) async fn discard_previews_naming(&mut self, texts: Vec<String>) -> sqlx::Result<()> {
        let query = sql::query_as("SELECT id, content FROM roster_previews WHERE guild_id = $1");
        let query = query.bind(signed(self.guild));
        let previews: Vec<(i64, String)> = query.fetch_all(&mut *self.transaction).await?;
        let values = texts
            .iter()
            .map(|text| Ok(format!(":{}", to_json(&name_key(text))?)));
        let values: Vec<String> = values.collect::<sqlx::Result<_>>()?;
        let bytes = previews
            .iter()
            .map(|(_, content)| content.len())
            .sum::<usize>();
        let naming = decoding(bytes.saturating_mul(values.len()), move || {
            let names_one = |(id, content): (i64, String)| {
                let content = name_key(&content);
                values
                    .iter()
                    .any(|value| content.contains(value))
                    .then_some(id)
            };
            Ok(previews
                .into_iter()
                .filter_map(names_one)
                .collect::<Vec<_>>())
        });
        for id in naming.await? {
            self.discard_preview(id).await?;
        }
        Ok(())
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
