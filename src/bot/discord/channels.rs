//! Posts and edits messages with the bot's token, within Discord's rate limits.
//!
//! Nothing is retried here. The caller keeps its messages in the database, and is told when to come back.

use std::collections::HashMap;
use std::num::NonZeroU32;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use governor::clock::Clock;
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use poise::serenity_prelude::{MessageId, constants};
use reqwest::header::{AUTHORIZATION, HeaderMap};
use reqwest::{Client, StatusCode, Url};
use serde::Deserialize;

use super::client::{Reason, api_address};
use super::message::Message;

pub const TIMEOUT: Duration = Duration::from_secs(5);
/// Discord allows 50. The rest is for the burst, and for requests that bunch up on their way.
const PER_SECOND: f64 = 45.0;
/// Makes up for a timer that wakes late.
const BURST: NonZeroU32 = NonZeroU32::new(3).unwrap();
/// After a refused token, or a 429 that does not say how long to wait.
const LONG_PAUSE: Duration = Duration::from_secs(60);

/// Unknown channel, unknown guild, missing access, not a text channel, missing permission, forum, locked thread.
const CLOSED_CODES: [u32; 7] = [10003, 10004, 50001, 50008, 50013, 40058, 160005];
/// Unknown message, archived thread.
const GONE_CODES: [u32; 2] = [10008, 50083];
/// The write limits of a channel and of a guild, and too many edits of old messages.
const BUSY_CODES: [u32; 3] = [20028, 20029, 30046];
/// AutoMod and the link filter.
const BLOCKED_CODES: [u32; 2] = [200_000, 240_000];

pub struct Outgoing {
    pub channel: u64,
    /// The message to edit, or `None` to post.
    pub edits: Option<u64>,
    /// May use the last request that a channel's limit allows.
    pub urgent: bool,
    pub message: Message,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unsent {
    /// Nothing may be sent to the channel for this long.
    Limited(Duration),
    /// Only urgent messages may be sent to the channel for this long.
    Reserved(Duration),
    /// Discord may or may not have taken it.
    Unanswered,
    /// The channel is deleted, or the bot may not post in it.
    ChannelClosed,
    /// The message can no longer be edited.
    MessageGone,
    /// Discord will never take this text.
    Rejected,
}

/// Where messages go. Tests put a faulty Discord here.
pub trait Channels: Send + Sync + 'static {
    /// Returns the message's id.
    fn send(&self, outgoing: &Outgoing) -> impl Future<Output = Result<u64, Unsent>> + Send;
}

pub struct DiscordChannels {
    client: Client,
    api: String,
    authorization: String,
    global: DefaultDirectRateLimiter,
    /// The limiter serves whoever wakes first, so without a queue a post could wait for seconds.
    queue: tokio::sync::Mutex<()>,
    limits: Mutex<Limits>,
}

/// What Discord's answers have said. Its limits for a channel are not published.
#[derive(Default)]
struct Limits {
    all_paused_until: Option<Instant>,
    channels: HashMap<u64, Bucket>,
}

#[derive(Clone, Copy)]
struct Bucket {
    remaining: u32,
    resets: Instant,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Body {
    id: Option<MessageId>,
    global: bool,
    #[serde(flatten)]
    reason: Reason,
}

impl DiscordChannels {
    /// `share`, up to 1, is this process's part of the limit that Discord sets for the whole bot.
    pub fn new(token: &str, api_url: Option<&Url>, share: f64) -> anyhow::Result<Self> {
        let interval = Duration::try_from_secs_f64(1.0 / (PER_SECOND * share.min(1.0)));
        let quota = interval.ok().and_then(Quota::with_period);
        let quota = quota.ok_or_else(|| anyhow::anyhow!("the share must be above 0"))?;
        Ok(Self {
            client: Client::builder()
                .user_agent(constants::USER_AGENT)
                .timeout(TIMEOUT)
                .redirect(reqwest::redirect::Policy::none())
                .build()?,
            api: api_address(api_url),
            authorization: format!("Bot {token}"),
            global: RateLimiter::direct(quota.allow_burst(BURST)),
            queue: tokio::sync::Mutex::default(),
            limits: Mutex::default(),
        })
    }

    fn limits(&self) -> MutexGuard<'_, Limits> {
        self.limits.lock().unwrap_or_else(PoisonError::into_inner)
    }

    async fn wait_for_turn(&self, outgoing: &Outgoing) -> Result<(), Unsent> {
        let _first = self.queue.lock().await;
        loop {
            // Asked again after each wait, as a 429 may have come meanwhile.
            self.limits().check(outgoing)?;
            let wait = match self.global.check() {
                Ok(()) => return Ok(()),
                Err(denied) => denied.wait_time_from(self.global.clock().now()),
            };
            tokio::time::sleep(wait).await;
        }
    }

    fn explain(&self, channel: u64, status: StatusCode, asked: Duration, body: &Body) -> Unsent {
        match (status, body.reason.code) {
            (StatusCode::TOO_MANY_REQUESTS | StatusCode::UNAUTHORIZED, _) => {
                tracing::warn!(%status, global = body.global, ?asked, "posts must wait");
                let mut limits = self.limits();
                limits.note(channel, 0, asked);
                if body.global || status == StatusCode::UNAUTHORIZED {
                    let until = Some(Instant::now() + asked);
                    limits.all_paused_until = limits.all_paused_until.max(until);
                }
                Unsent::Limited(asked)
            }
            (_, code) if BUSY_CODES.contains(&code) => Unsent::Reserved(asked),
            (_, code) if GONE_CODES.contains(&code) => Unsent::MessageGone,
            (_, code) if CLOSED_CODES.contains(&code) => Unsent::ChannelClosed,
            (StatusCode::FORBIDDEN, code) if code != 0 && !BLOCKED_CODES.contains(&code) => {
                Unsent::ChannelClosed
            }
            // Without a code the answer is a proxy's, or a block on this address, and says nothing of the channel.
            (_, code) if code == 0 || status.is_server_error() => {
                tracing::warn!(%status, "Discord did not take a post");
                Unsent::Unanswered
            }
            (_, code) => {
                let faults = body.reason.faults();
                tracing::error!(%status, code, faults, "Discord rejected a post");
                Unsent::Rejected
            }
        }
    }
}

impl Channels for DiscordChannels {
    async fn send(&self, outgoing: &Outgoing) -> Result<u64, Unsent> {
        self.wait_for_turn(outgoing).await?;
        let messages = format!("{}/channels/{}/messages", self.api, outgoing.channel);
        let request = match outgoing.edits {
            Some(id) => self.client.patch(format!("{messages}/{id}")),
            None => self.client.post(messages),
        };
        let request = request.header(AUTHORIZATION, &self.authorization);
        let sent = request.json(&outgoing.message).send().await;
        let response = sent.map_err(|error| {
            tracing::warn!("no answer to a post: {}", error.without_url());
            Unsent::Unanswered
        })?;
        let (status, headers) = (response.status(), response.headers());
        let retry_after = header(headers, "retry-after");
        if let Some(remaining) = header(headers, "x-ratelimit-remaining")
            && let Some(resets) = header(headers, "x-ratelimit-reset-after").and_then(seconds)
        {
            self.limits().note(outgoing.channel, remaining, resets);
        }
        let body: Body = response.json().await.unwrap_or_default();
        if status.is_success() {
            return body.id.map(MessageId::get).ok_or(Unsent::Unanswered);
        }
        let asked = body.reason.retry_after.or(retry_after).and_then(seconds);
        Err(self.explain(outgoing.channel, status, asked.unwrap_or(LONG_PAUSE), &body))
    }
}

impl Limits {
    fn check(&self, outgoing: &Outgoing) -> Result<(), Unsent> {
        let now = Instant::now();
        if let Some(until) = self.all_paused_until.filter(|&until| until > now) {
            return Err(Unsent::Limited(until - now));
        }
        let bucket = self.channels.get(&outgoing.channel);
        match bucket.filter(|bucket| bucket.resets > now) {
            Some(bucket) if bucket.remaining == 0 => Err(Unsent::Limited(bucket.resets - now)),
            Some(bucket) if bucket.remaining == 1 && !outgoing.urgent => {
                Err(Unsent::Reserved(bucket.resets - now))
            }
            _ => Ok(()),
        }
    }

    /// Posts and edits may be counted apart, so the stricter of the two holds.
    fn note(&mut self, channel: u64, remaining: u32, resets_after: Duration) {
        let now = Instant::now();
        self.channels.retain(|_, bucket| bucket.resets > now);
        let resets = now + resets_after;
        let new = Bucket { remaining, resets };
        let bucket = self.channels.entry(channel).or_insert(new);
        bucket.remaining = bucket.remaining.min(remaining);
        bucket.resets = bucket.resets.max(resets);
    }
}

fn header<T: std::str::FromStr>(headers: &HeaderMap, name: &str) -> Option<T> {
    headers.get(name)?.to_str().ok()?.parse().ok()
}

fn seconds(value: f64) -> Option<Duration> {
    const DAY: Duration = Duration::from_secs(24 * 60 * 60);
    Some(Duration::try_from_secs_f64(value).ok()?.min(DAY))
}
