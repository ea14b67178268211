//! A guild's buffs and Guild Clash plan in Legend of Solgard.

use crate::bot::database::{Store, signed, sql};
use crate::games::solgard::engine::{Buff, Clash};
use crate::guild::events::{self, Post};

pub struct SavedClash {
    pub id: String,
    pub made_at: i64,
    pub clash: Clash,
    /// The event that it was published to.
    pub event: Option<i64>,
    /// What to post there once this change is saved.
    pub post: Option<Post>,
}

impl SavedClash {
    pub fn new(clash: Clash, now: i64) -> Self {
        Self {
            id: format!("{:012x}", fastrand::u64(..1 << 48)),
            made_at: now,
            clash,
            event: None,
            post: None,
        }
    }

    fn decode(
        (id, made_at, clash, event): (String, i64, String, Option<i64>),
    ) -> anyhow::Result<Self> {
        Ok(Self {
            id,
            made_at,
            clash: serde_json::from_str(&clash)?,
            event,
            post: None,
        })
    }
}

const SELECT_CLASH: &str =
    "SELECT id, made_at, clash, event_id FROM solgard_clashes WHERE guild_id = $1";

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

    pub async fn solgard_clash(&self, guild: u64) -> anyhow::Result<Option<SavedClash>> {
        let query = sql::query_as(SELECT_CLASH).bind(signed(guild));
        let row = query.fetch_optional(self.read()).await?;
        row.map(SavedClash::decode).transpose()
    }

    /// Saves what `change` makes of the plan, with no other write in between. If it declines, nothing is saved.
    pub async fn change_solgard_clash<Declined>(
        &self,
        guild: u64,
        change: impl FnOnce(Option<SavedClash>) -> Result<SavedClash, Declined>,
    ) -> anyhow::Result<Result<SavedClash, Declined>> {
        let mut transaction = self.write_guild(guild).await?;
        let query = sql::query_as(SELECT_CLASH).bind(signed(guild));
        let row = query.fetch_optional(&mut *transaction).await?;
        let before = row.map(SavedClash::decode).transpose()?;
        let published = before.as_ref().and_then(|before| before.event);
        let mut saved = match change(before) {
            Ok(saved) => saved,
            Err(declined) => return Ok(Err(declined)),
        };
        let clash = serde_json::to_string(&saved.clash)?;
        sql::query(
            "INSERT INTO solgard_clashes (guild_id, id, made_at, clash, event_id) VALUES ($1, $2, $3, $4, $5)
             ON CONFLICT (guild_id) DO UPDATE SET id = excluded.id, made_at = excluded.made_at, clash = excluded.clash,
                 event_id = excluded.event_id",
        )
        .bind(signed(guild))
        .bind(saved.id.as_str())
        .bind(saved.made_at)
        .bind(clash).bind(saved.event).execute(&mut *transaction).await?;
        if let Some(event) = published {
            events::redraw(&mut transaction, guild, event).await?;
        }
        if let Some((event, post)) = saved.event.zip(saved.post.take()) {
            events::post(&mut transaction, guild, event, post).await?;
        }
        transaction.commit().await?;
        Ok(Ok(saved))
    }
}
