//! Work on a timer: pruning, noticing changed packs, and the daily refresh.

use std::sync::Arc;
use std::time::Duration;

use indicatif::ProgressBar;
use tokio::time::{Instant, MissedTickBehavior, interval_at};

use crate::bot::app::App;
use crate::bot::i18n::Lang;
use crate::bot::packs::write_atomically;
use crate::bot::sync::Job;
use crate::util::{clock, markup};

const HOUR: Duration = Duration::from_secs(60 * 60);
const PACK_POLL: Duration = Duration::from_secs(2);
/// Lets the bot connect before it spends its cores on a refit.
const FIRST_SYNC_AFTER: Duration = Duration::from_secs(60);
/// Holds the date of the last attempt, so that restarts do not hammer the publishers.
const LAST_SYNC_FILE: &str = "last-sync";

pub fn start(app: &Arc<App>, daily_sync: bool) {
    every(app, Duration::ZERO, HOUR, prune);
    every(app, PACK_POLL, PACK_POLL, |app| async move {
        Ok(tokio::task::spawn_blocking(move || app.packs.refresh()).await?)
    });
    if daily_sync {
        every(app, FIRST_SYNC_AFTER, HOUR, sync_once_a_day);
    }
}

/// Each round is its own task, so that neither an error nor a panic ends the timer.
fn every<F>(app: &Arc<App>, first: Duration, period: Duration, task: fn(Arc<App>) -> F)
where
    F: Future<Output = anyhow::Result<()>> + Send + 'static,
{
    let app = app.clone();
    tokio::spawn(async move {
        let mut ticks = interval_at(Instant::now() + first, period);
        ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            ticks.tick().await;
            if let Ok(Err(error)) = tokio::spawn(task(app.clone())).await {
                tracing::error!("a periodic task failed: {error:#}");
            }
        }
    });
}

async fn prune(app: Arc<App>) -> anyhow::Result<()> {
    app.forget_idle_users();
    let now = clock::now();
    let buttons = app.store.prune_buttons(now).await?;
    app.store.prune_rosters(now).await?;
    let guilds = app.store.erase_departed_guilds(now).await?;
    if buttons + guilds > 0 {
        tracing::info!(buttons, guilds, "pruned");
    }
    Ok(())
}

async fn sync_once_a_day(app: Arc<App>) -> anyhow::Result<()> {
    let (marker, today) = (app.packs.folder().join(LAST_SYNC_FILE), clock::today());
    if tokio::fs::read_to_string(&marker)
        .await
        .is_ok_and(|last| last == today)
    {
        return Ok(());
    }
    write_atomically(&marker, today.as_bytes())?;
    let job = Job {
        packs: app.packs.clone(),
        fetcher: app.fetcher.clone(),
        from: None,
        lang: Lang::EN,
        progress: ProgressBar::hidden(),
    };
    for game in app.catalog.games {
        let Some(sync) = game.sync else { continue };
        match job.run(sync).await {
            Ok(summary) => tracing::info!(game = game.id, "{}", markup::plain(&summary)),
            Err(error) => {
                app.metrics.failed_syncs.inc();
                tracing::warn!(
                    game = game.id,
                    "the refresh failed, and the old pack stays: {error}"
                );
            }
        }
    }
    Ok(())
}
