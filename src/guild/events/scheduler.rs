//! Sends the posts that are due, each once, and moves events on as they start.
//!
//! All that it knows is in the database, so any number of processes may run it. A post is claimed before it is sent,
//! and every attempt carries the same nonce, by which Discord knows a repeat.

use std::collections::HashSet;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use futures::FutureExt;
use sha2::{Digest, Sha256};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, sleep_until};

use super::commands::posts;
use super::store::{Claimed, Due, Outcome};
use crate::bot::app::App;
use crate::bot::discord::Connection;
use crate::bot::discord::channels::{Channels, DiscordChannels, Outgoing, TIMEOUT, Unsent};
use crate::bot::discord::message::{MAX_MENTIONS, Message};
use crate::bot::error::Error;
use crate::util::clock;

/// Other processes write to the database too, so it is asked rather than waited on.
const POLL: Duration = Duration::from_millis(250);
const PRUNE_EVERY: Duration = Duration::from_secs(60 * 60);
/// Covers the wait for a turn and the request.
const CLAIM_MS: i64 = TIMEOUT.as_millis() as i64 + 1_000;
/// Enough to use the whole limit when Discord takes half a second to answer.
const MAX_IN_FLIGHT: f64 = 24.0;
/// How many due posts are read at a time. Only one is sent to a channel at once.
const BATCH: i64 = 100;
const FIRST_RETRY_MS: i64 = 500;
/// Well within the few minutes for which Discord remembers a nonce.
const MAX_RETRY_MS: i64 = 30_000;
const FAILURE_PAUSE: Duration = Duration::from_secs(1);
/// Moving an event on makes two posts. Doing it faster than they can be sent would only slow commands down.
const GUILD_PAUSE: Duration = Duration::from_millis(45);

pub struct Scheduler<C> {
    app: Arc<App>,
    channels: C,
    now_ms: Box<dyn Fn() -> i64 + Send + Sync>,
}

/// Runs the schedule, within this process's share of Discord's limit, until the returned tasks are stopped.
pub fn start(app: &Arc<App>, connection: &Connection) -> anyhow::Result<JoinSet<()>> {
    let share = connection.share();
    let channels = DiscordChannels::new(&connection.token, connection.api_url.as_ref(), share)?;
    let scheduler = Arc::new(Scheduler::new(app.clone(), channels, clock::now_ms));
    let max_in_flight = (MAX_IN_FLIGHT * share).ceil() as usize;
    let mut tasks = JoinSet::new();
    tasks.spawn(scheduler.clone().send_for_ever(max_in_flight));
    tasks.spawn(async move { scheduler.advance_for_ever().await });
    Ok(tasks)
}

impl<C: Channels> Scheduler<C> {
    pub fn new(
        app: Arc<App>,
        channels: C,
        now_ms: impl Fn() -> i64 + Send + Sync + 'static,
    ) -> Self {
        Self {
            app,
            channels,
            now_ms: Box::new(now_ms),
        }
    }

    pub async fn due(&self) -> Result<Vec<Due>, Error> {
        Ok(self.app.store.due_posts(self.now(), BATCH).await?)
    }

    /// Moves every event that has started on to its next occurrence.
    pub async fn advance(&self) -> Result<(), Error> {
        let store = &self.app.store;
        for guild in store.guilds_with_started_events(self.now() / 1000).await? {
            store.edit_events(guild, self.now()).await?.commit().await?;
            sleep(GUILD_PAUSE).await;
        }
        Ok(())
    }

    /// Claims a post, sends it and records the outcome. If this is cut short, the claim lapses and another tries.
    pub async fn deliver(&self, due: &Due) -> Result<(), Error> {
        let (store, now) = (&self.app.store, self.now());
        let Some(post) = store.claim_post(due, now, now + CLAIM_MS).await? else {
            return Ok(());
        };
        let retry = || {
            let pause = FIRST_RETRY_MS << (post.attempts - 1).clamp(0, 16);
            let retry_ms = self.now() + pause.min(MAX_RETRY_MS);
            Outcome::Unknown { retry_ms }
        };
        let postpone = |wait: Duration, all: bool| Outcome::Postponed {
            until_ms: self.now() + wait.as_millis() as i64 + 1,
            all,
        };
        let outcome = match self.send(&post).await {
            Ok(outcome) => outcome,
            Err(Unsent::Limited(wait)) => postpone(wait, true),
            Err(Unsent::Reserved(wait)) => postpone(wait, false),
            Err(Unsent::Unanswered) => retry(),
            Err(Unsent::Rejected) => dropped(&post),
            Err(Unsent::MessageGone) if edited_message(&post).is_some() => Outcome::MessageGone,
            Err(Unsent::ChannelClosed | Unsent::MessageGone) => {
                tracing::info!(guild = due.guild, "a channel is closed; its events pause");
                return Ok(store.pause_channel(due.guild, due.channel).await?);
            }
        };
        Ok(store.record_post(&post, outcome, self.now()).await?)
    }

    async fn send(&self, post: &Claimed) -> Result<Outcome, Unsent> {
        let edits = edited_message(post);
        if edits.is_none() && post.expires_ms <= self.now() {
            return Ok(dropped(post));
        }
        if post.guild_left {
            return Err(Unsent::ChannelClosed);
        }
        let (call, request, reply) = match posts::draw(&self.app, post).await {
            Ok(drawn) => drawn,
            Err(Error::User(_)) => return Ok(dropped(post)),
            Err(Error::Internal(error)) => {
                tracing::error!("cannot draw a post: {error:#}");
                return Err(Unsent::Unanswered);
            }
        };
        let ping = reply.ping.clone().unwrap_or_default();
        let part = post.part as usize;
        let message = Message::post(&call, &request, reply, part).await;
        let digest = digest(&serde_json::to_string(&message).unwrap_or_default());
        // An earlier attempt may have changed the message without our learning of it.
        if edits.is_some() && post.attempts == 1 && post.digest.as_ref() == Some(&digest) {
            return Ok(dropped(post));
        }
        let outgoing = Outgoing {
            channel: post.due.channel,
            edits,
            urgent: post.kind.is_urgent(),
            message: match edits {
                Some(_) => message,
                None => message.pinging(&ping, part, nonce(post)),
            },
        };
        let id = self.channels.send(&outgoing).await?;
        // Discord answers a repeated nonce with the first attempt's message, whose text may be older.
        let is_current = edits.is_some() || (post.attempts == 1 && part == 0);
        let next_part = if edits.is_none() && (part + 1) * MAX_MENTIONS < ping.users.len() {
            Some(post.part + 1)
        } else {
            (!is_current && !post.kind.is_urgent()).then_some(0)
        };
        Ok(Outcome::Settled {
            message: Some(id),
            digest: is_current.then_some(digest),
            next_part,
        })
    }

    /// One slow channel holds up no other: posts are started as places come free.
    async fn send_for_ever(self: Arc<Self>, max_in_flight: usize) {
        let (mut sending, mut busy) = (JoinSet::<u64>::new(), HashSet::new());
        loop {
            for due in guarded(self.due()).await.unwrap_or_default() {
                if busy.len() < max_in_flight && busy.insert(due.channel) {
                    let scheduler = self.clone();
                    sending.spawn(async move {
                        guarded(scheduler.deliver(&due)).await;
                        due.channel
                    });
                }
            }
            let next_look = Instant::now() + POLL;
            loop {
                tokio::select! {
                    () = sleep_until(next_look) => break,
                    Some(Ok(channel)) = sending.join_next() => {
                        busy.remove(&channel);
                        if busy.len() <= max_in_flight / 2 {
                            break;
                        }
                    }
                }
            }
        }
    }

    async fn advance_for_ever(&self) {
        let mut next_prune = Instant::now();
        loop {
            guarded(self.advance()).await;
            if next_prune <= Instant::now() {
                next_prune = Instant::now() + PRUNE_EVERY;
                guarded(async { Ok(self.app.store.prune_events(self.now() / 1000).await?) }).await;
            }
            // Events start on whole seconds.
            sleep(Duration::from_millis(
                1000 - self.now().rem_euclid(1000) as u64,
            ))
            .await;
        }
    }

    fn now(&self) -> i64 {
        (self.now_ms)()
    }
}

/// Neither an error nor a panic ends the schedule, or makes it spin.
async fn guarded<T>(work: impl Future<Output = Result<T, Error>>) -> Option<T> {
    match AssertUnwindSafe(work).catch_unwind().await {
        Ok(Ok(done)) => return Some(done),
        Ok(Err(error)) => tracing::error!("the schedule met an error: {error}"),
        Err(_) => tracing::error!("the schedule met a panic"),
    }
    sleep(FAILURE_PAUSE).await;
    None
}

fn edited_message(post: &Claimed) -> Option<u64> {
    post.message.filter(|_| post.part == 0)
}

fn dropped(post: &Claimed) -> Outcome {
    Outcome::Settled {
        message: None,
        digest: post.digest.clone().filter(|_| post.attempts == 1),
        next_part: None,
    }
}

/// Discord keeps nonces by author, so this one tells the message from every other of the bot's.
fn nonce(post: &Claimed) -> String {
    let Due {
        channel,
        event,
        occurrence,
        slot,
        ..
    } = &post.due;
    let (generation, part) = (post.generation, post.part);
    digest(&format!(
        "{channel} {event} {occurrence} {slot} {generation} {part}"
    ))
}

/// 24 characters, as a nonce has at most 25.
fn digest(text: &str) -> String {
    BASE64_URL_SAFE_NO_PAD.encode(&Sha256::digest(text)[..18])
}
