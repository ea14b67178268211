//! Queues messages to post or edit, inside the transaction that makes them necessary.

use super::event::{Event, events_of};
use crate::bot::database::{Transaction, signed, sql};
use crate::bot::request::{Options, Request};
use crate::util::clock;

/// The least time between two edits of one message. A rush of presses then costs few requests.
pub(super) const EDIT_GAP_MS: i64 = 2_000;
/// A reminder set for the very start can only arrive after it.
const START_GRACE_MS: i64 = 60_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Signup,
    Reminder,
    /// The reminder set for the start itself.
    Start,
    /// A game's message that is kept up to date.
    Message,
    /// A game's message that is sent once.
    Notice,
}

impl Kind {
    const ALL: [Self; 5] = [
        Self::Signup,
        Self::Reminder,
        Self::Start,
        Self::Message,
        Self::Notice,
    ];

    pub fn is_urgent(self) -> bool {
        self.priority() == 0
    }

    pub(super) fn priority(self) -> i64 {
        match self {
            Self::Reminder | Self::Start | Self::Notice => 0,
            Self::Message => 1,
            Self::Signup => 2,
        }
    }

    pub(super) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.name() == name)
    }

    fn name(self) -> &'static str {
        match self {
            Self::Signup => "signup",
            Self::Reminder => "reminder",
            Self::Start => "start",
            Self::Message => "message",
            Self::Notice => "notice",
        }
    }
}

/// A message in an event's channel. A game's is drawn, whenever it is sent, by the command whose options it holds.
#[derive(Clone, Debug)]
pub struct Post {
    /// Names the message among its occurrence's.
    slot: String,
    kind: Kind,
    request: Option<Request>,
    anew: bool,
}

impl Post {
    /// Edits the slot's message, or posts it if there is none yet.
    pub fn message(slot: impl Into<String>, options: &impl Options) -> Self {
        Self {
            request: Some(Request::of(options)),
            ..Self::own(slot.into(), Kind::Message)
        }
    }

    /// Always a new message, which goes ahead of others and is never edited.
    pub fn notice(slot: impl Into<String>, options: &impl Options) -> Self {
        Self {
            kind: Kind::Notice,
            ..Self::message(slot, options).anew()
        }
    }

    /// Posts, and pings, even if the slot has a message.
    pub fn anew(self) -> Self {
        Self { anew: true, ..self }
    }

    pub(super) fn signup() -> Self {
        Self::own("signup".to_owned(), Kind::Signup)
    }

    fn own(slot: String, kind: Kind) -> Self {
        Self {
            slot,
            kind,
            request: None,
            anew: false,
        }
    }
}

/// Queues a message for the coming occurrence. An event that is over, paused or without a channel posts nothing.
pub async fn post(
    transaction: &mut Transaction,
    guild: u64,
    event: i64,
    post: Post,
) -> sqlx::Result<()> {
    let events = events_of(&mut **transaction, guild).await?;
    match events.iter().find(|own| own.id == event && !own.over) {
        Some(event) => queue(transaction, guild, event, &post, clock::now_ms()).await,
        None => Ok(()),
    }
}

/// Has the messages of the coming occurrence edited, where what they show has changed.
pub async fn redraw(transaction: &mut Transaction, guild: u64, event: i64) -> sqlx::Result<()> {
    redraw_current(transaction, guild, Some(event), clock::now_ms()).await
}

/// As [`redraw`], for all of a guild's events.
pub async fn redraw_guild(transaction: &mut Transaction, guild: u64) -> sqlx::Result<()> {
    redraw_current(transaction, guild, None, clock::now_ms()).await
}

pub(super) async fn redraw_current(
    transaction: &mut Transaction,
    guild: u64,
    event: Option<i64>,
    now_ms: i64,
) -> sqlx::Result<()> {
    sql::query(
        "UPDATE event_posts SET version = version + 1,
             due_ms = COALESCE(due_ms, CASE WHEN sent_ms + $4 > $3 THEN sent_ms + $4 ELSE $3 END)
         WHERE guild_id = $1 AND event_id = COALESCE($2, event_id) AND kind IN ('signup', 'message')
             AND (message_id IS NOT NULL OR due_ms IS NOT NULL)
             AND EXISTS (
                 SELECT 1 FROM events WHERE events.guild_id = $1 AND events.id = event_posts.event_id
                     AND events.occurrence = event_posts.occurrence AND NOT finished AND NOT paused)",
    )
    .bind(signed(guild))
    .bind(event)
    .bind(now_ms)
    .bind(EDIT_GAP_MS)
    .queue(transaction).await
}

/// A statement on the posts of an event's coming occurrence, whose key is `$1`, `$2` and `$3`.
macro_rules! on_posts {
    ($guild:expr, $event:expr, $query:expr) => {
        $query
            .bind(signed($guild))
            .bind($event.id)
            .bind($event.occurrence)
    };
}

pub(super) async fn queue(
    transaction: &mut Transaction,
    guild: u64,
    event: &Event,
    post: &Post,
    due_ms: i64,
) -> sqlx::Result<()> {
    let Some(channel) = event.open_channel() else {
        return Ok(());
    };
    let request = (post.request.as_ref())
        .map(|request| serde_json::to_string(&(&request.command, &request.options)))
        .transpose()
        .map_err(|error| sqlx::Error::Encode(error.into()))?;
    let grace = if post.kind == Kind::Start {
        START_GRACE_MS
    } else {
        0
    };
    let insert = sql::query(
        "INSERT INTO event_posts
             (guild_id, event_id, occurrence, slot, kind, request, priority, channel_id, due_ms, expires_ms, position)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10,
             (SELECT COUNT(*) FROM event_posts WHERE guild_id = $1 AND event_id = $2 AND occurrence = $3))
         ON CONFLICT (guild_id, event_id, occurrence, slot) DO UPDATE SET request = excluded.request,
             due_ms = excluded.due_ms, version = event_posts.version + 1",
    );
    on_posts!(guild, event, insert)
        .bind(&post.slot)
        .bind(post.kind.name())
        .bind(request)
        .bind(post.kind.priority())
        .bind(signed(channel))
        .bind(due_ms)
        .bind(event.starts_at * 1000 + grace)
        .execute(&mut **transaction)
        .await?;
    if post.anew {
        let forget = sql::query(
            "UPDATE event_posts SET generation = generation + 1, message_id = NULL, digest = NULL, part = 0,
                 attempts = 0, claimed_until_ms = 0, channel_id = $5
             WHERE guild_id = $1 AND event_id = $2 AND occurrence = $3 AND slot = $4",
        );
        let forget = on_posts!(guild, event, forget).bind(&post.slot);
        let forget = forget.bind(signed(channel));
        forget.execute(&mut **transaction).await?;
    }
    Ok(())
}

/// Adds the reminders that fall due from `from` on, and drops those no longer wanted. One that stays is not touched,
/// so an edit neither loses nor repeats it.
pub(super) async fn plan_reminders(
    transaction: &mut Transaction,
    guild: u64,
    event: &Event,
    from: i64,
) -> sqlx::Result<()> {
    let slot = |before: i64| format!("reminder-{}-{before}", event.starts_at);
    let planned = sql::query_scalar(
        "SELECT slot FROM event_posts WHERE guild_id = $1 AND event_id = $2 AND occurrence = $3
             AND kind IN ('reminder', 'start')",
    );
    let planned = on_posts!(guild, event, planned);
    let planned: Vec<String> = planned.fetch_all(&mut **transaction).await?;
    for old in &planned {
        if !event.reminders_s.iter().any(|&before| slot(before) == *old) {
            let delete = sql::query(
                "DELETE FROM event_posts WHERE guild_id = $1 AND event_id = $2 AND occurrence = $3 AND slot = $4",
            );
            let delete = on_posts!(guild, event, delete).bind(old);
            delete.execute(&mut **transaction).await?;
        }
    }
    for &before in &event.reminders_s {
        let due = event.starts_at - before;
        if due >= from && !planned.contains(&slot(before)) {
            let kind = if before == 0 {
                Kind::Start
            } else {
                Kind::Reminder
            };
            let post = Post::own(slot(before), kind);
            queue(transaction, guild, event, &post, due * 1000).await?;
        }
    }
    Ok(())
}

/// Makes the coming occurrence's posts follow a change of time or channel, or the end of a pause.
pub(super) async fn follow(
    transaction: &mut Transaction,
    guild: u64,
    event: &Event,
    was_paused: bool,
    now_ms: i64,
) -> sqlx::Result<()> {
    let Some(channel) = event.open_channel() else {
        return Ok(());
    };
    let moved = sql::query(
        "UPDATE event_posts SET channel_id = $4, generation = generation + 1, message_id = NULL, digest = NULL,
             part = 0, attempts = 0, claimed_until_ms = 0, due_ms = COALESCE(due_ms, $5)
         WHERE guild_id = $1 AND event_id = $2 AND occurrence = $3 AND channel_id <> $4
             AND (kind IN ('signup', 'message') OR due_ms IS NOT NULL)",
    );
    let moved = on_posts!(guild, event, moved).bind(signed(channel));
    moved.bind(now_ms).execute(&mut **transaction).await?;
    let timed = sql::query(
        "UPDATE event_posts SET expires_ms = $4, due_ms = CASE WHEN kind = 'message' THEN COALESCE(due_ms, $5) ELSE due_ms END
         WHERE guild_id = $1 AND event_id = $2 AND occurrence = $3 AND kind NOT IN ('reminder', 'start')",
    );
    let timed = on_posts!(guild, event, timed).bind(event.starts_at * 1000);
    let resumed = was_paused.then_some(now_ms);
    timed.bind(resumed).execute(&mut **transaction).await?;
    redraw_current(transaction, guild, Some(event.id), now_ms).await
}

/// Has the sign-up of an occurrence that has started edited, so that it loses its buttons and names.
pub(super) async fn close_signup(
    transaction: &mut Transaction,
    guild: u64,
    event: &Event,
    now_ms: i64,
) -> sqlx::Result<()> {
    if event.paused {
        return Ok(());
    }
    let close = sql::query(
        "UPDATE event_posts SET version = version + 1, due_ms = $4
         WHERE guild_id = $1 AND event_id = $2 AND occurrence = $3 AND kind = 'signup'",
    );
    let close = on_posts!(guild, event, close).bind(now_ms);
    close.execute(&mut **transaction).await.map(drop)
}

/// Posts nothing more for an occurrence that is called off, and has what was posted say so.
pub(super) async fn withdraw(
    transaction: &mut Transaction,
    guild: u64,
    event: &Event,
    now_ms: i64,
) -> sqlx::Result<()> {
    let withdraw = sql::query(
        "UPDATE event_posts SET expires_ms = 0, version = version + 1, part = 0,
             due_ms = CASE WHEN kind IN ('signup', 'message') THEN $4 END
         WHERE guild_id = $1 AND event_id = $2 AND occurrence = $3",
    );
    let withdraw = on_posts!(guild, event, withdraw).bind(event.open_channel().map(|_| now_ms));
    withdraw.execute(&mut **transaction).await.map(drop)
}
