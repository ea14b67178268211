//! The sender's side of the posts: which are due, claiming one, and recording what became of it.
//!
//! A claim lapses by itself, so a process that dies holds nothing for long. Only its holder may record an outcome.

use super::posts::{EDIT_GAP_MS, Kind};
use crate::bot::database::{Store, signed, sql};
use crate::bot::request::Request;

#[derive(Clone, Debug)]
pub struct Due {
    pub guild: u64,
    pub event: i64,
    pub occurrence: i64,
    pub slot: String,
    pub channel: u64,
}

#[derive(Clone, Debug)]
pub struct Claimed {
    pub due: Due,
    pub kind: Kind,
    pub generation: i64,
    /// The next message to post, when the mentions need several. Otherwise 0.
    pub part: i64,
    /// This one included.
    pub attempts: i64,
    pub expires_ms: i64,
    pub message: Option<u64>,
    pub digest: Option<String>,
    /// The bot has been removed from the guild.
    pub guild_left: bool,
    version: i64,
    until_ms: i64,
}

pub enum Outcome {
    /// Sent, or no longer worth sending.
    Settled {
        message: Option<u64>,
        digest: Option<String>,
        /// With what part to go on at once, if anything is left to send.
        next_part: Option<i64>,
    },
    /// It may have been taken, so it is sent again with the same nonce.
    Unknown {
        retry_ms: i64,
    },
    /// It was not taken. The channel's other posts wait too, the urgent ones only if `all`.
    Postponed {
        until_ms: i64,
        all: bool,
    },
    MessageGone,
}

/// A statement on one post, whose key is `$1` to `$4`.
macro_rules! on_post {
    ($due:expr, $query:expr) => {
        $query
            .bind(signed($due.guild))
            .bind($due.event)
            .bind($due.occurrence)
            .bind(&$due.slot)
    };
}

type ClaimedRow = (
    String,
    i64,
    i64,
    i64,
    i64,
    Option<i64>,
    Option<String>,
    Option<i64>,
    i64,
);

impl Store {
    /// The unclaimed posts that are due, in the order to send them.
    pub async fn due_posts(&self, now_ms: i64, limit: i64) -> sqlx::Result<Vec<Due>> {
        let query = sql::query_as(
            "SELECT guild_id, event_id, occurrence, slot, channel_id FROM event_posts
             WHERE due_ms <= $1 AND claimed_until_ms <= $1 ORDER BY priority, due_ms, position LIMIT $2",
        );
        let query = query.bind(now_ms).bind(limit);
        let rows: Vec<(i64, i64, i64, String, i64)> = query.fetch_all(self.read()).await?;
        let due = |(guild, event, occurrence, slot, channel): (i64, i64, i64, String, i64)| Due {
            guild: guild.cast_unsigned(),
            event,
            occurrence,
            slot,
            channel: channel.cast_unsigned(),
        };
        Ok(rows.into_iter().map(due).collect())
    }

    /// `None` if another process was first, or the post is no longer due.
    pub async fn claim_post(
        &self,
        due: &Due,
        now_ms: i64,
        until_ms: i64,
    ) -> sqlx::Result<Option<Claimed>> {
        let claim = sql::query(
            "UPDATE event_posts SET claimed_until_ms = $6, attempts = attempts + 1
             WHERE guild_id = $1 AND event_id = $2 AND occurrence = $3 AND slot = $4
                 AND due_ms <= $5 AND claimed_until_ms <= $5 AND channel_id = $7",
        );
        let claim = on_post!(due, claim).bind(now_ms).bind(until_ms);
        let claim = claim.bind(signed(due.channel));
        if claim.execute(&self.writer).await?.rows_affected() == 0 {
            return Ok(None);
        }
        let read = sql::query_as(
            "SELECT kind, generation, part, attempts, expires_ms, message_id, digest, left_at, version
             FROM event_posts JOIN guilds ON guilds.id = guild_id
             WHERE guild_id = $1 AND event_id = $2 AND occurrence = $3 AND slot = $4 AND claimed_until_ms = $5",
        );
        let read = on_post!(due, read).bind(until_ms);
        let row: Option<ClaimedRow> = read.fetch_optional(self.read()).await?;
        Ok(row.and_then(|row| {
            Some(Claimed {
                due: due.clone(),
                kind: Kind::named(&row.0)?,
                generation: row.1,
                part: row.2,
                attempts: row.3,
                expires_ms: row.4,
                message: row.5.map(i64::cast_unsigned),
                digest: row.6,
                guild_left: row.7.is_some(),
                version: row.8,
                until_ms,
            })
        }))
    }

    /// The request that draws one of a game's posts.
    pub async fn post_request(
        &self,
        guild: u64,
        event: i64,
        occurrence: i64,
        slot: &str,
    ) -> sqlx::Result<Option<Request>> {
        let query = sql::query_scalar(
            "SELECT request FROM event_posts
             WHERE guild_id = $1 AND event_id = $2 AND occurrence = $3 AND slot = $4 AND request IS NOT NULL",
        );
        let query = query.bind(signed(guild)).bind(event).bind(occurrence);
        let stored: Option<String> = query.bind(slot).fetch_optional(self.read()).await?;
        let read = stored.and_then(|stored| serde_json::from_str(&stored).ok());
        Ok(read.map(|(command, options)| Request {
            command,
            options,
            page: None,
        }))
    }

    /// Ends the claim.
    pub async fn record_post(
        &self,
        post: &Claimed,
        outcome: Outcome,
        now_ms: i64,
    ) -> sqlx::Result<()> {
        let due = &post.due;
        let mut transaction = self.write_guild(due.guild).await?;
        let release = sql::query(
            "UPDATE event_posts SET claimed_until_ms = 0
             WHERE guild_id = $1 AND event_id = $2 AND occurrence = $3 AND slot = $4 AND claimed_until_ms = $5",
        );
        let release = on_post!(due, release).bind(post.until_ms);
        if release.execute(&mut *transaction).await?.rows_affected() == 0 {
            return Ok(());
        }
        match outcome {
            Outcome::Settled {
                message,
                digest,
                next_part,
            } => {
                let settle = sql::query(
                    "UPDATE event_posts SET message_id = COALESCE(message_id, $5), digest = $6, part = $7, attempts = 0,
                         sent_ms = $8, due_ms = CASE WHEN version = $9 THEN $10 ELSE $11 END
                     WHERE guild_id = $1 AND event_id = $2 AND occurrence = $3 AND slot = $4",
                );
                let next_ms = next_part.map(|_| now_ms);
                let edit_ms = (!post.kind.is_urgent()).then_some(now_ms + EDIT_GAP_MS);
                on_post!(due, settle)
                    .bind(message.map(signed))
                    .bind(digest)
                    .bind(next_part.unwrap_or(0))
                    .bind(now_ms)
                    .bind(post.version)
                    .bind(next_ms)
                    .bind(next_ms.or(edit_ms))
                    .execute(&mut *transaction)
                    .await?;
            }
            Outcome::Unknown { retry_ms } => {
                let retry = sql::query(
                    "UPDATE event_posts SET due_ms = $5, digest = NULL
                     WHERE guild_id = $1 AND event_id = $2 AND occurrence = $3 AND slot = $4",
                );
                let retry = on_post!(due, retry).bind(retry_ms);
                retry.execute(&mut *transaction).await?;
            }
            Outcome::Postponed { until_ms, all } => {
                let untried = sql::query(
                    "UPDATE event_posts SET attempts = attempts - 1
                     WHERE guild_id = $1 AND event_id = $2 AND occurrence = $3 AND slot = $4",
                );
                on_post!(due, untried).execute(&mut *transaction).await?;
                let from_priority = if all { 0 } else { post.kind.priority() };
                sql::query(
                    "UPDATE event_posts SET due_ms = $3
                     WHERE guild_id = $1 AND channel_id = $2 AND due_ms < $3 AND priority >= $4",
                )
                .bind(signed(due.guild))
                .bind(signed(due.channel))
                .bind(until_ms)
                .bind(from_priority)
                .execute(&mut *transaction)
                .await?;
            }
            Outcome::MessageGone => {
                let forget = sql::query(
                    "UPDATE event_posts SET generation = generation + 1, message_id = NULL, digest = NULL, attempts = 0
                     WHERE guild_id = $1 AND event_id = $2 AND occurrence = $3 AND slot = $4",
                );
                on_post!(due, forget).execute(&mut *transaction).await?;
            }
        }
        transaction.commit().await
    }
}
