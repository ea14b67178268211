//! Who said what.

use serde::{Deserialize, Serialize};

use super::edit::Edit;
use super::event::Event;
use super::posts;
use crate::bot::database::{Store, signed, sql};

/// Of one occurrence.
pub const MAX_SIGNUPS: i64 = 1_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Answer {
    In,
    Maybe,
    Out,
}

impl Answer {
    pub const ALL: [Self; 3] = [Self::In, Self::Maybe, Self::Out];

    pub fn id(self) -> &'static str {
        match self {
            Self::In => "in",
            Self::Maybe => "maybe",
            Self::Out => "out",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Signup {
    pub user: u64,
    /// On Discord, when they answered.
    pub name: String,
    pub answer: Answer,
}

impl Store {
    /// In the order that they were given.
    pub async fn signups(
        &self,
        guild: u64,
        event: i64,
        occurrence: i64,
    ) -> sqlx::Result<Vec<Signup>> {
        let query = sql::query_as(
            "SELECT user_id, name, answer FROM event_signups
             WHERE guild_id = $1 AND event_id = $2 AND occurrence = $3 ORDER BY answered_ms, user_id",
        );
        let query = query.bind(signed(guild)).bind(event).bind(occurrence);
        let rows: Vec<(i64, String, String)> = query.fetch_all(self.read()).await?;
        let signup = |(user, name, answer): (i64, String, String)| {
            Some(Signup {
                user: user.cast_unsigned(),
                name,
                answer: Answer::ALL.into_iter().find(|own| own.id() == answer)?,
            })
        };
        Ok(rows.into_iter().filter_map(signup).collect())
    }

    /// Erases a user's answers, and takes their name off the messages that still show it.
    pub async fn forget_signups(&self, guild: u64, user: u64) -> sqlx::Result<()> {
        let mut transaction = self.write_guild(guild).await?;
        let erase = sql::query("DELETE FROM event_signups WHERE guild_id = $1 AND user_id = $2");
        let erase = erase.bind(signed(guild)).bind(signed(user));
        erase.execute(&mut *transaction).await?;
        posts::redraw_guild(&mut transaction, guild).await?;
        transaction.commit().await
    }
}

impl Edit {
    /// Records an answer to the coming occurrence, unless it has no room for another.
    pub async fn answer(&mut self, event: &Event, signup: &Signup) -> sqlx::Result<bool> {
        let others: i64 = sql::query_scalar(
            "SELECT COUNT(*) FROM event_signups
             WHERE guild_id = $1 AND event_id = $2 AND occurrence = $3 AND user_id <> $4",
        )
        .bind(signed(self.guild))
        .bind(event.id)
        .bind(event.occurrence)
        .bind(signed(signup.user))
        .fetch_one(&mut *self.transaction)
        .await?;
        if others >= MAX_SIGNUPS {
            return Ok(false);
        }
        sql::query(
            "INSERT INTO event_signups (guild_id, event_id, occurrence, user_id, name, answer, answered_ms)
             VALUES ($1, $2, $3, $4, $5, $6, $7)
             ON CONFLICT (guild_id, event_id, occurrence, user_id) DO UPDATE
             SET name = excluded.name, answer = excluded.answer, answered_ms = excluded.answered_ms
             WHERE event_signups.answer <> excluded.answer",
        )
        .bind(signed(self.guild))
        .bind(event.id)
        .bind(event.occurrence)
        .bind(signed(signup.user))
        .bind(&signup.name)
        .bind(signup.answer.id())
        .bind(self.now_ms)
        .execute(&mut *self.transaction)
        .await?;
        let (guild, now_ms) = (self.guild, self.now_ms);
        posts::redraw_current(&mut self.transaction, guild, Some(event.id), now_ms).await?;
        Ok(true)
    }
}
