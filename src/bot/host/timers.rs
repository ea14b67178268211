//! Work on a timer: pruning, sharing packs and noticing changed ones, and the daily refresh.

use std::sync::Arc;
use std::time::Duration;

use indicatif::ProgressBar;
use tokio::time::{Instant, MissedTickBehavior, interval_at};

use crate::bot::app::App;
use crate::bot::i18n::Lang;
use crate::bot::packs::sharing;
use crate::bot::sync::Job;
use crate::util::{clock, markup};

const HOUR: Duration = Duration::from_secs(60 * 60);
const DAY: Duration = Duration::from_secs(24 * 60 * 60);
const PACK_POLL: Duration = Duration::from_secs(2);
/// Lets the bot connect before it spends its cores on a refit.
const FIRST_SYNC_AFTER: Duration = Duration::from_secs(60);

pub fn start(app: &Arc<App>, daily_sync: bool) {
    every(app, Duration::ZERO, HOUR, prune);
    every(app, PACK_POLL, PACK_POLL, refresh_packs);
    if daily_sync {
        every(app, FIRST_SYNC_AFTER, HOUR, sync_once_a_day);
    }
}

/// Each round is its own task, so that neither an error nor a panic ends the timer. A lasting error is logged once.
fn every<F>(app: &Arc<App>, first: Duration, period: Duration, task: fn(Arc<App>) -> F)
where
    F: Future<Output = anyhow::Result<()>> + Send + 'static,
{
    let app = app.clone();
    tokio::spawn(async move {
        let mut ticks = interval_at(Instant::now() + first, period);
        ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let mut last_failure = None;
        loop {
            ticks.tick().await;
            let outcome = tokio::spawn(task(app.clone())).await;
            let failure = outcome
                .ok()
                .and_then(Result::err)
                .map(|error| format!("{error:#}"));
            if let Some(failure) = &failure
                && last_failure.as_ref() != Some(failure)
            {
                tracing::error!("a periodic task failed: {failure}");
            }
            last_failure = failure;
        }
    });
}

async fn refresh_packs(app: Arc<App>) -> anyhow::Result<()> {
    let mut exchanged = Ok(());
    if app.store.is_shared() {
        let folders = app.catalog.pack_folders();
        exchanged = sharing::exchange(&app.store, app.packs.folder(), &folders, clock::now()).await;
    }
    tokio::task::spawn_blocking(move || app.packs.refresh()).await?;
    exchanged
}

async fn prune(app: Arc<App>) -> anyhow::Result<()> {
    app.forget_idle_users();
    let now = clock::now();
    let buttons = app.store.prune_buttons(now).await?;
    app.store.prune_rosters(now).await?;
    app.store.prune_leases().await?;
    let guilds = app.store.erase_departed_guilds(now).await?;
    if buttons + guilds > 0 {
        tracing::info!(buttons, guilds, "pruned");
    }
    Ok(())
}

async fn sync_once_a_day(app: Arc<App>) -> anyhow::Result<()> {
    // Never released, so that neither restarts nor other processes ask the publishers again today.
    let mut lease = format!("sync {}", clock::today());
    if !app.store.is_shared() {
        // Packs do not travel through SQLite, so each folder needs its own refresh.
        lease = format!("{lease} {}", app.packs.folder().display());
    }
    if !app.store.claim(&lease, DAY).await? {
        return Ok(());
    }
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
