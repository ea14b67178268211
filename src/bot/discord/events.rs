//! Gateway events other than slash commands.

use std::collections::HashSet;
use std::sync::Arc;

use poise::FrameworkError;
use poise::serenity_prelude::{FullEvent, GuildId, Interaction, Ready, ShardInfo, utils};

use super::{Bot, responder};
use crate::bot::error::Error;
use crate::util::clock;

/// Smaller ids are not Discord's: they are the local guilds of `ask`.
const SMALLEST_SNOWFLAKE: u64 = 1 << 22;

pub async fn handle(bot: &Bot, event: &FullEvent) -> Result<(), Error> {
    match event {
        FullEvent::InteractionCreate {
            interaction: Interaction::Component(press),
        } => responder::press(bot, press).await,
        FullEvent::InteractionCreate {
            interaction: Interaction::Modal(form),
        } => responder::submit(bot, form).await,
        FullEvent::Ready {
            data_about_bot: ready,
        } => reconcile(bot, ready).await?,
        FullEvent::GuildCreate { guild, .. } => {
            let announced = bot.announced.lock().await.remove(&guild.id.get());
            if !announced {
                bot.app.store.set_left(guild.id.get(), None).await?;
            }
        }
        // An unavailable guild is an outage, not a removal.
        FullEvent::GuildDelete {
            incomplete: guild, ..
        } if !guild.unavailable => {
            bot.announced.lock().await.remove(&guild.id.get());
            bot.app
                .store
                .set_left(guild.id.get(), Some(clock::now()))
                .await?;
        }
        _ => {}
    }
    Ok(())
}

pub async fn on_error(error: FrameworkError<'_, Arc<Bot>, Error>) {
    match error {
        FrameworkError::UnknownInteraction {
            framework,
            interaction,
            ..
        } if interaction.data.autocomplete().is_none() => {
            responder::refuse_stale(framework.user_data, interaction).await;
        }
        FrameworkError::CommandStructureMismatch { ctx, .. }
            if ctx.interaction.data.autocomplete().is_none() =>
        {
            responder::refuse_stale(ctx.data(), ctx.interaction).await;
        }
        FrameworkError::EventHandler { error, event, .. } => {
            tracing::error!(event = event.snake_case_name(), "{error}")
        }
        other => tracing::error!("{other}"),
    }
}

/// Catches the removals that happened while the bot was not running.
async fn reconcile(bot: &Bot, ready: &Ready) -> Result<(), Error> {
    let (shard, shards) = ready
        .shard
        .map_or((0, 1), |ShardInfo { id, total }| (id.0, total));
    let present: HashSet<u64> = ready.guilds.iter().map(|guild| guild.id.get()).collect();
    bot.announced.lock().await.extend(&present);
    let is_ours = |guild: u64| {
        guild >= SMALLEST_SNOWFLAKE && utils::shard_id(GuildId::new(guild), shards) == shard
    };
    for (guild, marked_as_left) in bot.app.store.guilds().await? {
        let gone = !present.contains(&guild);
        if is_ours(guild) && gone != marked_as_left {
            bot.app.store.set_left(guild, gone.then(clock::now)).await?;
        }
    }
    Ok(())
}
