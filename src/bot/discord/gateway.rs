//! Logging in, registering the commands, and staying connected until told to stop.

use std::num::NonZeroU32;
use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use poise::serenity_prelude::{ApplicationId, Permissions};
use reqwest::{Method, Url};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::{RawValue, to_raw_value};
use sha2::{Digest, Sha256};
use tokio::task::JoinSet;

use super::client::{Client, RestError};
use super::logins::Logins;
use super::shard::Shard;
use super::{Bot, Command, registration};
use crate::bot::app::App;
use crate::bot::database::Store;
use crate::bot::error::{Error, refusal};
use crate::bot::i18n::Lang;

/// How long the replies under way get to finish when the bot is stopped.
const FINISH_WITHIN: Duration = Duration::from_secs(20);
/// Names both the claim on registering and the digest of what was registered.
const COMMANDS: &str = "commands";
const REGISTER_WITHIN: Duration = Duration::from_secs(10);
const POLL: Duration = Duration::from_millis(250);
/// For posting sign-ups, orders and reminders. Replies to commands need none.
const INVITE_PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::EMBED_LINKS)
    .union(Permissions::ATTACH_FILES);

pub struct Connection {
    pub token: String,
    /// A proxy or a stand-in that takes the place of every Discord host.
    pub api_url: Option<Url>,
    /// By default, as many as Discord recommends.
    pub shards: Option<u32>,
    /// The shards of this process, where others serve the rest.
    pub shard_range: Option<RangeInclusive<u32>>,
}

impl Connection {
    /// This process's part of the bot's shards, and so of Discord's global limit.
    pub fn share(&self) -> f64 {
        let own = self.shard_range.clone().zip(self.shards);
        own.map_or(1.0, |(range, shards)| {
            range.count() as f64 / f64::from(shards)
        })
    }
}

#[derive(Deserialize)]
pub struct Gateway {
    url: String,
    shards: u32,
    pub session_start_limit: LoginLimit,
}

#[derive(Deserialize)]
pub struct LoginLimit {
    pub remaining: u32,
    /// In milliseconds.
    reset_after: u64,
    max_concurrency: NonZeroU32,
}

#[derive(Deserialize)]
struct Application {
    id: ApplicationId,
}

pub async fn run(
    app: Arc<App>,
    commands: Vec<Command>,
    connection: Connection,
    stop: impl Future<Output = ()>,
) -> Result<(), Error> {
    let bot = Arc::new(Bot {
        app,
        client: Client::new(&connection.token, connection.api_url.clone())?,
        under_way: Default::default(),
    });
    let outcome = tokio::select! {
        failed = serve(&bot, commands, connection) => failed,
        () = stop => Ok(()),
    };
    if outcome.is_ok() {
        tracing::info!("stopping");
    }
    let finished = tokio::time::timeout(FINISH_WITHIN, bot.under_way.write()).await;
    outcome?;
    drop(finished.context("stopped with replies still under way")?);
    Ok(())
}

/// Ends only with an error. Dropping it disconnects the shards.
async fn serve(
    bot: &Arc<Bot>,
    commands: Vec<Command>,
    connection: Connection,
) -> Result<(), Error> {
    let client = &bot.client;
    let gateway: Gateway = client
        .ask(Method::GET, "/gateway/bot", None)
        .await
        .map_err(explain)?;
    let application: Application = client
        .ask(Method::GET, "/oauth2/applications/@me", None)
        .await
        .map_err(explain)?;
    let has_peers = connection.shard_range.is_some();
    let definitions = registration::definitions(commands, &bot.app.catalog)?;
    register(
        client,
        has_peers.then_some(&bot.app.store),
        application.id,
        definitions,
    )
    .await?;
    tracing::info!("invite the bot with {}", invite(application.id));

    let total = connection.shards.unwrap_or(gateway.shards).max(1);
    let range = connection.shard_range.unwrap_or(0..=total - 1);
    let limit = gateway.session_start_limit;
    if (limit.remaining as usize) < range.clone().count() {
        let pause = Duration::from_millis(limit.reset_after);
        tracing::error!(
            ?pause,
            "the day's logins are used up, and one more would reset the token: waiting"
        );
        tokio::time::sleep(pause).await;
    }
    let logins = Arc::new(Logins::new(limit.max_concurrency, has_peers));
    let run = |number: u32| {
        Shard::new(bot.clone(), logins.clone(), [number, total])
            .run(gateway.url.clone(), connection.token.clone())
    };
    let mut shards: JoinSet<Error> = range.map(run).collect();
    Err(shards.join_next().await.context("there are no shards")??)
}

/// With a store that peers share, only the first process of a release registers.
async fn register(
    client: &Client,
    peers: Option<&Store>,
    application: ApplicationId,
    definitions: Vec<Box<RawValue>>,
) -> Result<(), Error> {
    let path = format!("/applications/{application}/commands");
    let (count, definitions) = (definitions.len(), to_raw_value(&definitions)?);
    let digest = format!(
        "{:02x?}",
        &Sha256::new_with_prefix(application.to_string())
            .chain_update(definitions.get())
            .finalize()[..16]
    );
    if let Some(store) = peers {
        loop {
            if store.value(COMMANDS).await?.as_ref() == Some(&digest) {
                let known: Vec<IgnoredAny> = client
                    .ask(Method::GET, &path, None)
                    .await
                    .map_err(explain)?;
                if known.len() == count {
                    return Ok(());
                }
            }
            if store.claim(COMMANDS, REGISTER_WITHIN).await? {
                break;
            }
            tokio::time::sleep(POLL).await;
        }
    }
    client
        .ask::<IgnoredAny>(Method::PUT, &path, Some(&definitions))
        .await
        .map_err(explain)?;
    tracing::info!(commands = count, "registered");
    if let Some(store) = peers {
        store.set_value(COMMANDS, &digest).await?;
    }
    Ok(())
}

pub fn invite(application: ApplicationId) -> String {
    let permissions = INVITE_PERMISSIONS.bits();
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}&scope=bot+applications.commands&permissions={permissions}"
    )
}

pub fn explain(error: RestError) -> Error {
    if error.is_bad_token() {
        refusal!(Lang::EN, "cli-token-refused")
    } else {
        anyhow::Error::new(error)
            .context("cannot talk to Discord")
            .into()
    }
}
