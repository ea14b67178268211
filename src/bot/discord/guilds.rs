//! Keeps the record of which guilds have removed the bot.

use std::collections::HashSet;
use std::time::Duration;

use poise::serenity_prelude::{GuildId, utils};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

use crate::bot::database::Store;
use crate::util::clock;

/// Smaller ids are not Discord's: they are the local guilds of `ask`.
const MIN_SNOWFLAKE: u64 = 1 << 22;
const RETRY_AFTER: Duration = Duration::from_secs(10);

pub enum Presence {
    /// All of a shard's guilds, on connecting.
    Listed(HashSet<u64>),
    Joined(u64),
    Left(u64),
}

/// Records one shard's changes in order, in a task of their own so that no reply waits for them.
pub fn track(store: Store, place: [u32; 2]) -> UnboundedSender<Presence> {
    let (sender, mut changes) = unbounded_channel();
    tokio::spawn(async move {
        // Discord goes on to send each listed guild as if it were new, which needs no write.
        let mut listed = HashSet::new();
        while let Some(change) = changes.recv().await {
            match &change {
                Presence::Listed(guilds) => listed.clone_from(guilds),
                Presence::Joined(guild) if listed.remove(guild) => continue,
                Presence::Joined(guild) | Presence::Left(guild) => _ = listed.remove(guild),
            }
            // A guild whose return went unrecorded would in time be erased.
            while let Err(error) = record(&store, place, &change).await {
                tracing::error!("cannot record which guilds have the bot: {error}");
                tokio::time::sleep(RETRY_AFTER).await;
            }
        }
    });
    sender
}

async fn record(store: &Store, place: [u32; 2], change: &Presence) -> sqlx::Result<()> {
    match change {
        Presence::Listed(guilds) => reconcile(store, place, guilds).await,
        Presence::Joined(guild) => store.set_left(*guild, None).await,
        Presence::Left(guild) => store.set_left(*guild, Some(clock::now())).await,
    }
}

/// Catches the removals that happened while the bot was not running.
async fn reconcile(
    store: &Store,
    [shard, shards]: [u32; 2],
    present: &HashSet<u64>,
) -> sqlx::Result<()> {
    let is_ours = |guild: u64| {
        guild >= MIN_SNOWFLAKE && utils::shard_id(GuildId::new(guild), shards) == shard
    };
    for (guild, marked_as_left) in store.guilds().await? {
        let gone = !present.contains(&guild);
        if is_ours(guild) && gone != marked_as_left {
            store.set_left(guild, gone.then(clock::now)).await?;
        }
    }
    Ok(())
}
