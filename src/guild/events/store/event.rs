//! An event and its occurrences, as they are read.

use crate::bot::database::{Store, signed, sql};
use crate::bot::i18n::Lang;
use crate::util::clock::DAY;

/// Of a guild's coming events. As many finished ones are kept beside them.
pub const MAX_EVENTS: usize = 25;
/// Of one event, kept for its attendance.
pub const MAX_OCCURRENCES: usize = 30;
const KEEP_FINISHED: i64 = 180 * DAY;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Event {
    /// Never reused.
    pub id: i64,
    pub name: String,
    /// `None` for an event made at the terminal, which posts nothing.
    pub channel: Option<u64>,
    /// `None` follows the default roster.
    pub roster: Option<i64>,
    pub role: Option<u64>,
    /// As the game that plans it wrote them.
    pub rallies: Option<String>,
    /// Of its posts, unless the guild has chosen one.
    pub language: Lang,
    pub every_s: Option<i64>,
    /// Before the start, the earliest first.
    pub reminders_s: Vec<i64>,
    /// The number, from 1, of the coming occurrence, or of the last if the event is over.
    pub occurrence: i64,
    pub starts_at: i64,
    pub over: bool,
    /// Its channel refused a post.
    pub paused: bool,
    /// Counts the changes that officers made.
    pub version: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Occurrence {
    pub number: i64,
    pub starts_at: i64,
    pub cancelled: bool,
}

impl Event {
    /// Names the event exactly, without putting its name in a button.
    pub fn reference(&self) -> String {
        format!("#{}", self.id)
    }

    pub fn has_started(&self, now: i64) -> bool {
        !self.over && self.starts_at <= now
    }

    pub fn takes_answers(&self, occurrence: i64) -> bool {
        !self.over && self.occurrence == occurrence
    }

    /// The channel, if the event may post in it.
    pub fn open_channel(&self) -> Option<u64> {
        self.channel.filter(|_| !self.paused)
    }
}

type Row = (
    i64,
    String,
    Option<i64>,
    Option<i64>,
    Option<i64>,
    Option<String>,
    String,
    Option<i64>,
    String,
    i64,
    i64,
    bool,
    bool,
    i64,
);

fn decode(row: Row) -> Event {
    let reminders = row.8.split(',').filter_map(|before| before.parse().ok());
    Event {
        reminders_s: reminders.collect(),
        id: row.0,
        name: row.1,
        channel: row.2.map(i64::cast_unsigned),
        roster: row.3,
        role: row.4.map(i64::cast_unsigned),
        rallies: row.5,
        language: Lang::from_locale(&row.6).unwrap_or_default(),
        every_s: row.7,
        occurrence: row.9,
        starts_at: row.10,
        over: row.11,
        paused: row.12,
        version: row.13,
    }
}

/// The coming events first, each kind in the order that they start.
pub(super) async fn events_of(
    database: impl sql::Executor,
    guild: u64,
) -> sqlx::Result<Vec<Event>> {
    let query = sql::query_as(
        "SELECT id, name, channel_id, roster_id, role_id, rallies, language, every_s, reminders,
             occurrence, starts_at, finished, paused, version
         FROM events WHERE guild_id = $1 ORDER BY finished, starts_at, id",
    );
    let rows: Vec<Row> = query.bind(signed(guild)).fetch_all(database).await?;
    Ok(rows.into_iter().map(decode).collect())
}

impl Store {
    /// The coming events first, each kind in the order that they start.
    pub async fn events(&self, guild: u64) -> sqlx::Result<Vec<Event>> {
        events_of(self.read(), guild).await
    }

    pub async fn event(&self, guild: u64, id: i64) -> sqlx::Result<Option<Event>> {
        let events = self.events(guild).await?;
        Ok(events.into_iter().find(|event| event.id == id))
    }

    /// The oldest first.
    pub async fn occurrences(&self, guild: u64, event: i64) -> sqlx::Result<Vec<Occurrence>> {
        let query = sql::query_as(
            "SELECT occurrence, starts_at, cancelled FROM event_occurrences
             WHERE guild_id = $1 AND event_id = $2 ORDER BY occurrence",
        );
        let query = query.bind(signed(guild)).bind(event);
        let rows: Vec<(i64, i64, bool)> = query.fetch_all(self.read()).await?;
        let occurrence = |(number, starts_at, cancelled)| Occurrence {
            number,
            starts_at,
            cancelled,
        };
        Ok(rows.into_iter().map(occurrence).collect())
    }

    /// The guilds with an event whose coming occurrence has started.
    pub async fn guilds_with_started_events(&self, now: i64) -> sqlx::Result<Vec<u64>> {
        let query = sql::query_scalar(
            "SELECT guild_id FROM events WHERE NOT finished AND starts_at <= $1 ORDER BY starts_at",
        );
        let guilds: Vec<i64> = query.bind(now).fetch_all(self.read()).await?;
        let guilds = guilds.into_iter().map(i64::cast_unsigned);
        Ok(itertools::Itertools::unique(guilds).collect())
    }

    pub async fn prune_events(&self, now: i64) -> sqlx::Result<()> {
        let query = sql::query("DELETE FROM events WHERE finished AND starts_at < $1");
        let query = query.bind(now - KEEP_FINISHED);
        query.execute(&self.writer).await.map(drop)
    }
}
