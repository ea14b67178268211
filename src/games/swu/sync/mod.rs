//! `sync swu`: new cards and tournaments join the pack, and the models are refitted.

mod online;
mod rows;
mod saved;
mod sets;
mod unfinished;
mod upstream;

pub use online::PUBLISHERS;

use std::path::Path;
use std::time::Duration;

use anyhow::Context;
use itertools::Itertools;
use jiff::civil::Date;
use tokio::task::spawn_blocking;

use crate::bot::error::{Error, refusal};
use crate::bot::i18n::t;
use crate::bot::sync::Job;
use crate::games::swu::engine::matches::keep_recent;
use crate::games::swu::engine::{Catalog, Event, Ledger, Legality, Texts};
use crate::games::swu::format;
use crate::games::swu::pack::{self, Swu, files, today};
use online::Online;
use rows::Corrections;
pub use saved::SavedList;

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

    /// A set of the legality file keeps its dates. One that a sync found follows the source.
    fn add_sets(&mut self, listed: &[sets::Listed]) {
        for set in listed.iter().filter_map(sets::Listed::set) {
            let (found, known) = (&mut self.catalog.new_sets, self.legality.set(&set.code));
            if known.is_none_or(|known| found.contains(known)) {
                found.retain(|other| other.code != set.code);
                self.legality.sets.retain(|other| other.code != set.code);
                found.push(set);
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
        // A run that was stopped between two files may have left the totals behind the ledger.
        let counted: u32 = old.periods.iter().map(|period| period.totals.decks).sum();
        let changed = !self.events.is_empty()
            || self.catalog.cards != old.catalog.cards
            || self.ledger.decks() != counted;
        let mut summary = vec![t!(
            job.lang,
            "swu-sync-done",
            sets = self.sets_read,
            cards = cards,
            events = events
        )];
        if changed || self.catalog != old.catalog {
            let folder = job.packs.folder();
            self.ledger.validate().map_err(anyhow::Error::msg)?;
            self.catalog.validate().map_err(anyhow::Error::msg)?;
            if !self.events.is_empty() {
                self.events.extend(files::kept_events(folder)?);
                files::keep_events(
                    folder,
                    &keep_recent(self.events, &self.legality),
                    self.today,
                )?;
            }
            files::save_ledger(folder, &self.ledger, self.today)?;
            unfinished::clear(folder, |event| self.ledger.knows(event))?;
            let texts = files::write(&self.catalog, &self.ledger, &self.texts, self.today)?;
            drop((old, self.catalog, self.ledger, self.texts));
            job.packs
                .install::<Swu>(&texts.each_ref().map(|(path, text)| (*path, text.as_str())))?;
            drop(texts);
            if changed {
                summary.extend(refit(job)?);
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

/// Installs each new fit that passes its gates, and says of each which happened.
fn refit(job: &Job) -> Result<Vec<String>, Error> {
    let lang = job.lang;
    job.progress.set_message(t!(lang, "swu-sync-calibrating"));
    let refitted = pack::refit(&job.packs, &job.progress)?;
    let scores = refitted.verdicts.iter().map(|verdict| {
        t!(
            lang,
            if verdict.accepted {
                "swu-sync-refitted"
            } else {
                "swu-sync-fit-kept"
            },
            format = format::format_name(lang, verdict.format),
            score = verdict.score,
        )
    });
    let matches = match refitted.matches.as_ref().map(|verdict| verdict.accepted) {
        Some(true) => t!(lang, "swu-matches-refitted"),
        Some(false) => t!(lang, "swu-matches-rejected"),
        None => t!(lang, "swu-matches-too-few"),
    };
    Ok(scores.chain([matches]).collect())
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
