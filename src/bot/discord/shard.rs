//! One shard's connection to the gateway.
//!
//! serenity's own hides the close code, drops an interaction that it cannot parse without a word, reconnects at a
//! fixed pace, and cannot share the limit on logins with another process.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use backon::{BackoffBuilder, ExponentialBuilder};
use futures::{SinkExt, StreamExt};
use poise::serenity_prelude::{GatewayIntents, GuildId};
use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::{Value, json};
use tokio::sync::mpsc::UnboundedSender;
use tokio::time::{Instant, interval_at, timeout};
use tokio_tungstenite::tungstenite::Message;

use super::guilds::{self, Presence};
use super::interaction::Interaction;
use super::logins::Logins;
use super::{Bot, responder};
use crate::bot::error::{Error, refusal};
use crate::bot::i18n::Lang;

const DISPATCH: u8 = 0;
const HEARTBEAT: u8 = 1;
const IDENTIFY: u8 = 2;
const RESUME: u8 = 6;
const RECONNECT: u8 = 7;
const INVALID_SESSION: u8 = 9;
const HEARTBEAT_ACK: u8 = 11;
const INTERACTION: &str = "INTERACTION_CREATE";
const BAD_TOKEN: u16 = 4004;
/// A wrong shard, too few shards, a wrong API version, and wrong or forbidden intents.
const NEVER_RECONNECT: std::ops::RangeInclusive<u16> = 4010..=4014;
/// A wrong sequence number, and a session that timed out.
const NEVER_RESUME: [u16; 2] = [4007, 4009];

const CONNECT_TIMEOUT: Duration = Duration::from_secs(30);
const FIRST_PAUSE: Duration = Duration::from_millis(100);
/// Keeps a shard that always fails well under Discord's 1,000 logins a day.
const MAX_PAUSE: Duration = Duration::from_secs(300);
/// A connection that lasted this long was a good one, however it ended.
const STEADY: Duration = Duration::from_secs(120);

pub struct Shard {
    bot: Arc<Bot>,
    logins: Arc<Logins>,
    /// Its number, and how many there are.
    place: [u32; 2],
    presence: UnboundedSender<Presence>,
    session: Option<Session>,
    sequence: Option<u64>,
    is_connected: bool,
}

#[derive(Deserialize)]
struct Session {
    session_id: String,
    resume_gateway_url: String,
    guilds: Vec<Guild>,
}

#[derive(Deserialize)]
struct Guild {
    id: GuildId,
    unavailable: Option<bool>,
}

#[derive(Deserialize)]
struct Hello {
    heartbeat_interval: std::num::NonZeroU64,
}

#[derive(Deserialize)]
struct Frame<'a, T> {
    op: u8,
    s: Option<u64>,
    #[serde(borrow)]
    t: Option<&'a str>,
    d: T,
}

impl Shard {
    pub fn new(bot: Arc<Bot>, logins: Arc<Logins>, place: [u32; 2]) -> Self {
        Self {
            presence: guilds::track(bot.app.store.clone(), place),
            bot,
            logins,
            place,
            session: None,
            sequence: None,
            is_connected: false,
        }
    }

    /// Stays connected, until Discord says that connecting again cannot help.
    pub async fn run(mut self, url: String, token: String) -> Error {
        let backoff = ExponentialBuilder::new()
            .with_min_delay(FIRST_PAUSE)
            .with_max_delay(MAX_PAUSE)
            .without_max_times();
        let (mut pauses, shard) = (backoff.build(), self.place[0]);
        loop {
            let started = Instant::now();
            let cause = match self.connect(&url, &token).await {
                Ok(BAD_TOKEN) => return refusal!(Lang::EN, "cli-token-refused"),
                Ok(code) if NEVER_RECONNECT.contains(&code) => {
                    return refusal!(
                        Lang::EN,
                        "cli-gateway-closed",
                        code = code.to_string(),
                        shard = shard
                    );
                }
                Ok(code) => {
                    self.session.take_if(|_| NEVER_RESUME.contains(&code));
                    format!("Discord closed it with code {code}")
                }
                Err(error) => error.to_string(),
            };
            // Resuming costs no login, so only a failure or a lost session lengthens the pause.
            if started.elapsed() > STEADY || (self.is_connected && self.session.is_some()) {
                pauses = backoff.build();
            }
            self.set_connected(false);
            let pause = pauses.next().unwrap_or(MAX_PAUSE);
            tracing::warn!(
                shard,
                pause_ms = pause.as_millis() as u64,
                "no connection to the gateway, and will try again: {cause}"
            );
            tokio::time::sleep(pause).await;
        }
    }

    /// One connection, to its close code.
    async fn connect(&mut self, url: &str, token: &str) -> anyhow::Result<u16> {
        let (address, greeting) = match &self.session {
            Some(session) => (
                session.resume_gateway_url.as_str(),
                json!({ "op": RESUME, "d": { "token": token, "session_id": session.session_id, "seq": self.sequence } }),
            ),
            None => {
                self.logins.wait(&self.bot.app.store, self.place[0]).await;
                self.sequence = None;
                (url, identify(token, self.place))
            }
        };
        let address = format!("{}/?v=10&encoding=json", address.trim_end_matches('/'));
        let open = async {
            let (mut socket, _) =
                tokio_tungstenite::connect_async_with_config(address, None, true).await?;
            let first = socket
                .next()
                .await
                .context("it ended before its greeting")??;
            anyhow::Ok((socket, first))
        };
        let opened = timeout(CONNECT_TIMEOUT, open)
            .await
            .context("it did not answer");
        let opened = opened.and_then(|opened| opened);
        // The address for resuming may be gone for good, while the usual one works.
        if let (Err(_), Some(session)) = (&opened, &mut self.session) {
            session.resume_gateway_url = url.to_owned();
        }
        let (mut socket, first) = opened?;
        if let Message::Close(Some(frame)) = first {
            return Ok(frame.code.into());
        }
        let period =
            Duration::from_millis(payload::<Hello>(first.to_text()?)?.heartbeat_interval.get());
        socket.send(Message::Text(greeting.to_string())).await?;
        let mut beats = interval_at(Instant::now() + period.mul_f64(fastrand::f64()), period);
        beats.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
        let mut is_acknowledged = true;
        loop {
            let operation = tokio::select! {
                frame = socket.next() => match frame.context("it ended")?? {
                    Message::Text(text) => self.receive(&text)?,
                    Message::Close(frame) => return Ok(frame.context("it was closed")?.code.into()),
                    _ => continue,
                },
                _ = beats.tick() => {
                    anyhow::ensure!(is_acknowledged, "a heartbeat went unanswered");
                    is_acknowledged = false;
                    HEARTBEAT
                }
            };
            is_acknowledged |= operation == HEARTBEAT_ACK;
            if operation == HEARTBEAT {
                socket
                    .send(Message::Text(
                        json!({ "op": HEARTBEAT, "d": self.sequence }).to_string(),
                    ))
                    .await?;
            }
        }
    }

    /// Acts on a frame, and gives its operation.
    fn receive(&mut self, text: &str) -> anyhow::Result<u8> {
        // Nearly every frame is an interaction, and is then read only once.
        if let Ok(frame) = serde_json::from_str::<Frame<Interaction>>(text)
            && frame.op == DISPATCH
            && frame.t == Some(INTERACTION)
        {
            self.sequence = frame.s.or(self.sequence);
            let started = self.respond(frame.d);
            self.count(INTERACTION, started);
            return Ok(DISPATCH);
        }
        let header: Frame<Option<IgnoredAny>> = serde_json::from_str(text)
            .ok()
            .context("a frame could not be read")?;
        self.sequence = header.s.or(self.sequence);
        match header.op {
            RECONNECT => anyhow::bail!("Discord asked for a new connection"),
            INVALID_SESSION => {
                self.session.take_if(|_| !payload(text).unwrap_or(false));
                anyhow::bail!("Discord ended the session");
            }
            DISPATCH => {
                let event = header.t.unwrap_or_default();
                let handled = self.dispatch(event, text);
                self.count(event, handled);
            }
            _ => {}
        }
        Ok(header.op)
    }

    fn dispatch(&mut self, event: &str, text: &str) -> anyhow::Result<()> {
        match event {
            INTERACTION => self.respond(payload(text)?)?,
            "READY" => {
                let mut session: Session = payload(text)?;
                let guilds = std::mem::take(&mut session.guilds).into_iter();
                self.presence.send(Presence::Listed(
                    guilds.map(|guild| guild.id.get()).collect(),
                ))?;
                self.session = Some(session);
                self.set_connected(true);
            }
            "RESUMED" => self.set_connected(true),
            "GUILD_CREATE" => self
                .presence
                .send(Presence::Joined(payload::<Guild>(text)?.id.get()))?,
            "GUILD_DELETE" => {
                let guild: Guild = payload(text)?;
                // An unavailable guild is an outage, not a removal.
                if guild.unavailable != Some(true) {
                    self.presence.send(Presence::Left(guild.id.get()))?;
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn respond(&self, interaction: Interaction) -> anyhow::Result<()> {
        let (bot, caller) = (
            self.bot.clone(),
            interaction.caller().context("it names no user")?,
        );
        tokio::spawn(async move { responder::respond(&bot, interaction, caller).await });
        Ok(())
    }

    fn count(&self, event: &str, handled: anyhow::Result<()>) {
        if let Err(error) = handled {
            self.bot.app.metrics.unreadable.inc();
            tracing::error!(event, "an event was dropped: {error}");
        }
    }

    fn set_connected(&mut self, is_connected: bool) {
        let change = i64::from(is_connected) - i64::from(self.is_connected);
        self.bot.app.metrics.connected_shards.inc_by(change);
        self.is_connected = is_connected;
        if is_connected {
            tracing::info!(shard = self.place[0], "connected");
        }
    }
}

fn identify(token: &str, place: [u32; 2]) -> Value {
    let name = env!("CARGO_PKG_NAME");
    json!({ "op": IDENTIFY, "d": {
        "token": token,
        "shard": place,
        "intents": GatewayIntents::GUILDS.bits(),
        "properties": { "os": std::env::consts::OS, "browser": name, "device": name },
    }})
}

/// The data of a frame. The parser's own message would quote it, users' text included.
fn payload<T: DeserializeOwned>(text: &str) -> anyhow::Result<T> {
    let frame = serde_json::from_str::<Frame<T>>(text);
    let frame = frame
        .map_err(|error| anyhow::anyhow!("it could not be read at character {}", error.column()))?;
    Ok(frame.d)
}
