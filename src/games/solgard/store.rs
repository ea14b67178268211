//! A guild's buffs in Legend of Solgard.

use crate::bot::database::{Store, signed, sql};
use crate::games::solgard::engine::Buff;

impl Store {
    pub async fn solgard_buffs(&self, guild: u64) -> anyhow::Result<Vec<Buff>> {
        let query = sql::query_scalar("SELECT buffs FROM solgard_guilds WHERE guild_id = $1");
        let saved: Option<String> = query
            .bind(signed(guild))
            .fetch_optional(self.read())
            .await?;
        Ok(saved
            .as_deref()
            .map(serde_json::from_str)
            .transpose()?
            .unwrap_or_default())
    }

    pub async fn set_solgard_buffs(&self, guild: u64, buffs: &[Buff]) -> anyhow::Result<()> {
        let mut transaction = self.write_guild(guild).await?;
        sql::query(
            "INSERT INTO solgard_guilds (guild_id, buffs) VALUES ($1, $2)
             ON CONFLICT (guild_id) DO UPDATE SET buffs = excluded.buffs",
        )
        .bind(signed(guild))
        .bind(serde_json::to_string(buffs)?)
        .execute(&mut *transaction)
        .await?;
        Ok(transaction.commit().await?)
    }
}
