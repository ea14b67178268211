//! Logging in, registering the commands, and staying connected until told to stop.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use backon::{ExponentialBuilder, Retryable};
use poise::serenity_prelude::{
    self as serenity, ApplicationId, ClientBuilder, GatewayError, GatewayIntents, Http, HttpBuilder,
};
use reqwest::{StatusCode, Url};

use super::delivery::Courier;
use super::{Bot, Command, events, registration};
use crate::bot::app::App;
use crate::bot::error::{Error, refusal};
use crate::bot::i18n::Lang;

/// How long the replies under way get to finish when the bot is stopped.
const FINISH_WITHIN: Duration = Duration::from_secs(20);
const WATCH_EVERY: Duration = Duration::from_millis(250);

pub struct Connection {
    pub token: String,
    /// A proxy or a stand-in that takes the place of every Discord host.
    pub api_url: Option<Url>,
    /// By default, as many as Discord recommends.
    pub shards: Option<u32>,
}

pub async fn run(
    app: Arc<App>,
    commands: Vec<Command>,
    connection: Connection,
    stop: impl Future<Output = ()>,
) -> Result<(), Error> {
    let courier = Courier::new(connection.api_url.clone())?;
    let mut http = HttpBuilder::new(&connection.token)
        .client(courier.client.clone())
        .ratelimiter_disabled(true);
    if let Some(url) = &connection.api_url {
        http = http.proxy(url.as_str());
    }
    let http = http.build();
    let commands = registration::prepare(commands, &app.catalog);
    // All that can fail is done before connecting: poise would stay connected and mute after a failed setup.
    let gateway = persevere(|| http.get_bot_gateway()).await?;
    let application = register(&http, &commands).await?;
    tracing::info!(
        "invite the bot with https://discord.com/oauth2/authorize?client_id={application}&scope=bot+applications.commands&permissions=0"
    );

    let bot = Arc::new(Bot {
        app,
        courier,
        under_way: Default::default(),
        announced: Default::default(),
    });
    let mut client = ClientBuilder::new_with_http(http, GatewayIntents::GUILDS)
        .framework(framework(bot.clone(), commands))
        .await?;
    // serenity would fall back on Discord's own gateway if its own request for the address failed.
    *client.ws_url.lock().await = gateway.url;
    let shards = client.shard_manager.clone();
    tokio::select! {
        ended = client.start_shards(connection.shards.unwrap_or(gateway.shards).max(1)) => return ended.map_err(explain),
        () = watch(&shards, &bot.app) => {}
        () = stop => tracing::info!("stopping"),
    }
    let finish = async {
        shards.shutdown_all().await;
        drop(bot.under_way.write().await);
    };
    Ok(tokio::time::timeout(FINISH_WITHIN, finish)
        .await
        .context("stopped with replies still under way")?)
}

/// Keeps count of the connected shards, for ever. serenity does not pass their changes on to a framework.
async fn watch(shards: &serenity::ShardManager, app: &App) {
    loop {
        let is_connected = |shard: &&serenity::ShardRunnerInfo| {
            shard.stage == serenity::ConnectionStage::Connected
        };
        let connected = shards
            .runners
            .lock()
            .await
            .values()
            .filter(is_connected)
            .count() as i64;
        if app.metrics.connected_shards.set(connected) != connected {
            tracing::info!(shards = connected, "connected");
        }
        tokio::time::sleep(WATCH_EVERY).await;
    }
}

async fn register(http: &Http, commands: &[Command]) -> Result<ApplicationId, Error> {
    let application = persevere(|| http.get_current_application_info()).await?.id;
    http.set_application_id(application);
    let definitions = poise::builtins::create_application_commands(commands);
    persevere(|| http.create_global_commands(&definitions)).await?;
    tracing::info!(commands = definitions.len(), "registered");
    Ok(application)
}

fn framework(bot: Arc<Bot>, commands: Vec<Command>) -> poise::Framework<Arc<Bot>, Error> {
    let options = poise::FrameworkOptions {
        commands,
        on_error: |error| Box::pin(events::on_error(error)),
        event_handler: |framework, event| Box::pin(events::handle(framework.user_data, event)),
        initialize_owners: false,
        // poise would otherwise remember every user of every command for ever.
        manual_cooldowns: true,
        ..Default::default()
    };
    poise::Framework::new(options, |_, _, _| Box::pin(async { Ok(bot) }))
}

/// A start-up request, repeated while Discord is busy.
async fn persevere<T, F: Future<Output = serenity::Result<T>>>(
    request: impl FnMut() -> F,
) -> Result<T, Error> {
    let busy = |error: &serenity::Error| {
        status(error).is_some_and(|status| {
            status.is_server_error() || status == StatusCode::TOO_MANY_REQUESTS
        })
    };
    request
        .retry(ExponentialBuilder::new().with_max_times(6))
        .when(busy)
        .await
        .map_err(explain)
}

fn status(error: &serenity::Error) -> Option<StatusCode> {
    match error {
        serenity::Error::Http(error) => error.status_code(),
        _ => None,
    }
}

fn explain(error: serenity::Error) -> Error {
    let refused = matches!(
        error,
        serenity::Error::Gateway(GatewayError::InvalidAuthentication)
            | serenity::Error::Http(serenity::HttpError::InvalidHeader(_))
    );
    if refused || status(&error) == Some(StatusCode::UNAUTHORIZED) {
        refusal!(Lang::EN, "cli-token-refused")
    } else {
        anyhow::Error::new(error)
            .context("cannot talk to Discord")
            .into()
    }
}
