//! Every change to a guild's events. Each queues its posts in the same transaction.

use itertools::Itertools;

use super::event::{Event, MAX_EVENTS, MAX_OCCURRENCES, events_of};
use super::posts::{self, Post};
use crate::bot::database::{Store, Transaction, signed, sql};
use crate::util::clock::DAY;

/// A repeating event's next sign-up waits until then, or it would be lost in the channel's history.
const SIGNUP_AHEAD: i64 = 7 * DAY;
/// A skipped occurrence stays for this many more, so that its sign-up can say that it was skipped.
const KEEP_SKIPPED: i64 = 10;
const PAUSED_NOTICE: &str = "event-paused-notice";

/// An open transaction on one guild's events. Dropping it changes nothing.
pub struct Edit {
    pub(super) transaction: Transaction,
    pub(super) guild: u64,
    pub(super) now_ms: i64,
    /// As they were when the edit began, with none whose start has passed.
    pub events: Vec<Event>,
}

impl Store {
    /// Locks the guild, and moves each event that has started on to its next occurrence.
    pub async fn edit_events(&self, guild: u64, now_ms: i64) -> sqlx::Result<Edit> {
        let mut transaction = self.write_guild(guild).await?;
        let mut events = events_of(&mut *transaction, guild).await?;
        let mut edit = Edit {
            transaction,
            guild,
            now_ms,
            events: Vec::new(),
        };
        for event in &mut events {
            if event.has_started(edit.now()) {
                posts::close_signup(&mut edit.transaction, guild, event, now_ms).await?;
                edit.move_on(event).await?;
            }
        }
        edit.events = events;
        Ok(edit)
    }

    /// Stops the posts of every event in a channel, until an officer resumes them.
    pub async fn pause_channel(&self, guild: u64, channel: u64) -> sqlx::Result<()> {
        let mut transaction = self.write_guild(guild).await?;
        for statement in [
            "UPDATE events SET paused = TRUE WHERE guild_id = $1 AND channel_id = $2",
            "DELETE FROM event_posts WHERE guild_id = $1 AND channel_id = $2
                 AND kind NOT IN ('signup', 'message') AND message_id IS NULL",
            "UPDATE event_posts SET due_ms = NULL, claimed_until_ms = 0 WHERE guild_id = $1 AND channel_id = $2",
        ] {
            let query = sql::query(statement).bind(signed(guild));
            query
                .bind(signed(channel))
                .execute(&mut *transaction)
                .await?;
        }
        transaction.commit().await?;
        self.report_paused_events(guild).await
    }

    /// Tells the next officer which events are paused, if any are.
    pub async fn report_paused_events(&self, guild: u64) -> sqlx::Result<()> {
        let events = self.events(guild).await?.into_iter();
        let paused = events.filter(|event| event.paused && !event.over);
        let names = paused.map(|event| event.name).collect_vec();
        self.set_notice(guild, PAUSED_NOTICE, &names).await
    }
}

impl Edit {
    pub fn now(&self) -> i64 {
        self.now_ms.div_euclid(1000)
    }

    pub async fn commit(self) -> sqlx::Result<()> {
        self.transaction.commit().await
    }

    /// Adds an event. One that takes the place of a finished event carries on its attendance.
    pub async fn create(
        &mut self,
        event: &mut Event,
        finished: Option<&Event>,
    ) -> sqlx::Result<()> {
        (event.id, event.occurrence, event.version) = match finished {
            Some(old) => (old.id, old.occurrence + 1, old.version + 1),
            None => (self.next_id().await?, 1, 1),
        };
        let others = self.events.iter().rev();
        let others = others.filter(|other| other.over && other.id != event.id);
        let surplus: Vec<i64> = others.skip(MAX_EVENTS).map(|other| other.id).collect();
        for id in surplus {
            self.delete(id).await?;
        }
        self.open(event, self.now_ms, self.now()).await
    }

    /// Saves an officer's changes. The coming occurrence keeps its sign-ups.
    pub async fn change(&mut self, event: &mut Event) -> sqlx::Result<()> {
        let (guild, now) = (self.guild, self.now());
        let was_paused = (self.events.iter()).any(|old| old.id == event.id && old.paused);
        event.version += 1;
        self.save(event).await?;
        posts::follow(&mut self.transaction, guild, event, was_paused, self.now_ms).await?;
        self.queue(event, self.now_ms, now).await
    }

    /// Calls off the coming occurrence. The event goes on only if it repeats.
    pub async fn call_off(&mut self, event: &mut Event) -> sqlx::Result<()> {
        sql::query(
            "UPDATE event_occurrences SET cancelled = TRUE WHERE guild_id = $1 AND event_id = $2 AND occurrence = $3",
        )
        .bind(signed(self.guild))
        .bind(event.id)
        .bind(event.occurrence)
        .execute(&mut *self.transaction)
        .await?;
        posts::withdraw(&mut self.transaction, self.guild, event, self.now_ms).await?;
        event.version += 1;
        self.move_on(event).await
    }

    async fn move_on(&mut self, event: &mut Event) -> sqlx::Result<()> {
        let Some(every) = event.every_s else {
            event.over = true;
            return self.save(event).await;
        };
        let missed = (self.now() - event.starts_at).max(0) / every;
        event.starts_at += (missed + 1) * every;
        event.occurrence += 1;
        let signup_ms = self.now_ms.max((event.starts_at - SIGNUP_AHEAD) * 1000);
        // A reminder that fell due while no bot was running is still owed.
        self.open(event, signup_ms, i64::MIN).await
    }

    async fn open(&mut self, event: &Event, signup_ms: i64, remind_from: i64) -> sqlx::Result<()> {
        self.save(event).await?;
        for (statement, bound) in [
            (
                "DELETE FROM event_posts WHERE guild_id = $1 AND event_id = $2 AND occurrence < $3 AND due_ms IS NULL",
                event.occurrence - 1,
            ),
            (
                "DELETE FROM event_occurrences WHERE guild_id = $1 AND event_id = $2 AND cancelled AND occurrence < $3",
                event.occurrence - KEEP_SKIPPED,
            ),
            (
                "DELETE FROM event_occurrences WHERE guild_id = $1 AND event_id = $2 AND NOT cancelled
                 AND occurrence NOT IN (
                     SELECT occurrence FROM event_occurrences WHERE guild_id = $1 AND event_id = $2 AND NOT cancelled
                     ORDER BY occurrence DESC LIMIT $3)",
                MAX_OCCURRENCES as i64,
            ),
        ] {
            let query = sql::query(statement).bind(signed(self.guild));
            let query = query.bind(event.id).bind(bound);
            query.execute(&mut *self.transaction).await?;
        }
        self.queue(event, signup_ms, remind_from).await
    }

    async fn queue(&mut self, event: &Event, signup_ms: i64, remind_from: i64) -> sqlx::Result<()> {
        let (transaction, guild) = (&mut self.transaction, self.guild);
        posts::queue(transaction, guild, event, &Post::signup(), signup_ms).await?;
        posts::plan_reminders(transaction, guild, event, remind_from).await
    }

    async fn save(&mut self, event: &Event) -> sqlx::Result<()> {
        let reminders = event.reminders_s.iter().join(",");
        sql::query(
            "INSERT INTO events (guild_id, id, name, channel_id, roster_id, role_id, rallies, language, every_s,
                 reminders, occurrence, starts_at, finished, paused, version)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15)
             ON CONFLICT (guild_id, id) DO UPDATE SET name = excluded.name, channel_id = excluded.channel_id,
                 roster_id = excluded.roster_id, role_id = excluded.role_id, rallies = excluded.rallies,
                 language = excluded.language, every_s = excluded.every_s, reminders = excluded.reminders,
                 occurrence = excluded.occurrence, starts_at = excluded.starts_at, finished = excluded.finished,
                 paused = excluded.paused, version = excluded.version",
        )
        .bind(signed(self.guild))
        .bind(event.id)
        .bind(&event.name)
        .bind(event.channel.map(signed))
        .bind(event.roster)
        .bind(event.role.map(signed))
        .bind(&event.rallies)
        .bind(event.language.code())
        .bind(event.every_s)
        .bind(reminders)
        .bind(event.occurrence)
        .bind(event.starts_at)
        .bind(event.over)
        .bind(event.paused)
        .bind(event.version)
        .execute(&mut *self.transaction)
        .await?;
        sql::query(
            "INSERT INTO event_occurrences (guild_id, event_id, occurrence, starts_at, cancelled)
             VALUES ($1, $2, $3, $4, FALSE)
             ON CONFLICT (guild_id, event_id, occurrence) DO UPDATE SET starts_at = excluded.starts_at",
        )
        .bind(signed(self.guild))
        .bind(event.id)
        .bind(event.occurrence)
        .bind(event.starts_at)
        .execute(&mut *self.transaction)
        .await
        .map(drop)
    }

    async fn delete(&mut self, id: i64) -> sqlx::Result<()> {
        let query = sql::query("DELETE FROM events WHERE guild_id = $1 AND id = $2");
        let query = query.bind(signed(self.guild)).bind(id);
        query.execute(&mut *self.transaction).await.map(drop)
    }

    async fn next_id(&mut self) -> sqlx::Result<i64> {
        let count = sql::query(
            "INSERT INTO event_counter (id, last_id) VALUES (1, 1)
             ON CONFLICT (id) DO UPDATE SET last_id = event_counter.last_id + 1",
        );
        count.execute(&mut *self.transaction).await?;
        let last = sql::query_scalar("SELECT last_id FROM event_counter WHERE id = 1");
        last.fetch_one(&mut *self.transaction).await
    }
}
