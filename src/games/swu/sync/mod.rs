//! `sync swu`: new cards and tournaments join the pack, and the scores are refitted.

mod online;
mod rows;
mod saved;
mod sets;
mod upstream;

use std::path::Path;
use std::time::Duration;

use anyhow::Context;
use itertools::Itertools;
use jiff::civil::Date;
use tokio::task::spawn_blocking;

use crate::bot::error::{Error, refusal};
use crate::bot::i18n::t;
use crate::bot::sync::Job;
use crate::games::swu::engine::{Catalog, Event, Ledger, Legality, Texts, model};
use crate::games::swu::pack::{Swu, files, today};
use online::Online;
use rows::Corrections;

const TIMEOUT: Duration = Duration::from_secs(30);
const CORRECTIONS: &str = include_str!("../../../../data/swu/corrections.toml");

/// A copy of the pack's data to work on. The pack itself changes only once the copy is complete and valid.
struct Draft {
    catalog: Catalog,
    texts: Texts,
    ledger: Ledger,
    legality: Legality,
    corrections: Corrections,
    today: Date,
    sets_read: usize,
    events: Vec<Event>,
    events_left: usize,
    problems: Vec<anyhow::Error>,
}

impl Draft {
    fn open(job: &Job) -> anyhow::Result<Self> {
        let pack = job.packs.get::<Swu>()?;
        Ok(Self {
            catalog: pack.catalog.clone(),
            texts: pack.texts.clone(),
            ledger: pack.ledger(job.packs.folder())?,
            legality: pack.legality.clone(),
            corrections: toml::from_str(CORRECTIONS).context("corrections.toml")?,
            today: today(),
            sets_read: 0,
            events: Vec::new(),
            events_left: 0,
            problems: Vec::new(),
        })
    }

    fn add_sets(&mut self, listed: &[sets::Listed]) {
        for set in listed.iter().filter_map(sets::Listed::main_set) {
            let discovered = &mut self.catalog.new_sets;
            if self.legality.set(&set.code).is_none()
                || discovered.iter().any(|known| known.code == set.code)
            {
                discovered.retain(|known| known.code != set.code);
                discovered.push(set);
            }
        }
        self.legality = self.legality.clone().with_sets(&self.catalog.new_sets);
    }

    fn read_folder(&mut self, folder: &Path) -> anyhow::Result<()> {
        if let Ok(reply) = std::fs::read(folder.join("sets.json")) {
            self.add_sets(&sets::read(&reply).context("reading sets.json")?);
        }
        let Self {
            catalog,
            texts,
            legality,
            corrections,
            today,
            ..
        } = self;
        self.sets_read = saved::read_cards(folder, catalog, texts, legality, corrections, *today)?;
        self.events = saved::read_events(folder, &self.catalog)?;
        Ok(())
    }

    /// Returns the summary.
    fn install(mut self, job: &Job) -> Result<String, Error> {
        let old = job.packs.get::<Swu>()?;
        let events = self.ledger.add(&self.events, &self.catalog, &self.legality);
        let cards = self
            .catalog
            .cards
            .len()
            .saturating_sub(old.catalog.cards.len());
        let changed = !self.events.is_empty() || self.catalog.cards != old.catalog.cards;
        let mut summary = vec![t!(
            job.lang,
            "swu-sync-done",
            sets = self.sets_read,
            cards = cards,
            events = events
        )];
        if changed || self.catalog != old.catalog {
            self.events = Vec::new();
            let texts = files::write(&self.catalog, &self.ledger, &self.texts, self.today)?;
            drop((old, self.catalog, self.ledger, self.texts));
            let pack = job
                .packs
                .install::<Swu>(&texts.each_ref().map(|(path, text)| (*path, text.as_str())))?;
            if changed {
                summary.push(refit(job, &pack)?);
            }
        }
        if self.events_left > 0 {
            summary.push(t!(job.lang, "swu-sync-more", events = self.events_left));
        }
        if self.problems.is_empty() {
            return Ok(summary.join("\n"));
        }
        summary.push(t!(job.lang, "swu-sync-problems"));
        let problems = self.problems.iter().map(|problem| format!("- {problem:#}"));
        Err(anyhow::anyhow!(summary.into_iter().chain(problems).join("\n")).into())
    }
}

/// Installs a new fit if it passes its gates, and says which happened.
fn refit(job: &Job, pack: &Swu) -> Result<String, Error> {
    job.progress
        .set_message(t!(job.lang, "swu-sync-calibrating"));
    let progress = |done, total| {
        job.progress.set_length(total);
        job.progress.set_position(done);
    };
    let fit = model::calibrate(pack.corpus(), &pack.values, &pack.model, progress);
    if fit.model != pack.model && fit.verdicts.iter().any(|verdict| verdict.accepted) {
        job.packs
            .install::<Swu>(&[(files::MODEL, &serde_json::to_string(&fit.model)?)])?;
    }
    let passed = fit.verdicts.iter().all(|verdict| verdict.accepted);
    Ok(t!(
        job.lang,
        if passed {
            "swu-sync-refitted"
        } else {
            "swu-sync-fit-kept"
        }
    ))
}

pub async fn sync(job: &Job) -> Result<String, Error> {
    sync_with_timeout(job, TIMEOUT).await
}

/// `timeout` is for each request. What arrived whole is kept even if the rest failed, and the failure is then the error.
pub async fn sync_with_timeout(job: &Job, timeout: Duration) -> Result<String, Error> {
    let own = job.clone();
    let mut draft = spawn_blocking(move || open(&own)).await??;
    if job.from.is_none() {
        let online = Online { job, timeout };
        let cards = online.cards(&mut draft).await;
        let events = online.events(&mut draft).await;
        draft
            .problems
            .extend(cards.err().into_iter().chain(events.err()));
    }
    let own = job.clone();
    spawn_blocking(move || draft.install(&own)).await?
}

fn open(job: &Job) -> Result<Draft, Error> {
    let mut draft = Draft::open(job)?;
    if let Some(folder) = &job.from {
        job.progress.set_message(t!(job.lang, "swu-sync-reading"));
        let unreadable = |cause: anyhow::Error| {
            refusal!(job.lang, "swu-sync-bad-file", cause = format!("{cause:#}"))
        };
        draft.read_folder(folder).map_err(unreadable)?;
        if draft.sets_read == 0 && draft.events.is_empty() {
            return Err(refusal!(
                job.lang,
                "swu-sync-empty-folder",
                folder = folder.display().to_string()
            ));
        }
    }
    Ok(draft)
}
