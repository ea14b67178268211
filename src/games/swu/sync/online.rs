//! Fetches what is new from the card source and the tournament source, one request at a time.

use std::collections::{BTreeMap, HashMap};
use std::time::Duration;

use anyhow::{Context, Result};
use itertools::Itertools;
use reqwest::StatusCode;

use super::upstream::{EVENTS, EventFile, ListFile};
use super::{Draft, Job, rows, sets, upstream};
use crate::bot::fetch::{FetchError, Limits};
use crate::bot::i18n::t;
use crate::games::swu::engine::{CardId, Event, Set};

const CARDS: (&str, &str) = ("THEORYCRAB_SWU_CARDS_URL", "https://api.swu-db.com");
const LISTING: (&str, &str) = (
    "THEORYCRAB_SWU_LISTING_URL",
    "https://api.github.com/repos/swumeta/swumeta.github.io",
);
const FILES: (&str, &str) = (
    "THEORYCRAB_SWU_EVENTS_URL",
    "https://raw.githubusercontent.com/swumeta/swumeta.github.io/main",
);

const LARGEST_REPLY: usize = 16 << 20;
const PAUSE: Duration = Duration::from_millis(50);
/// A long backlog is taken in several runs, each of which saves its work.
const LISTS_PER_RUN: usize = 6000;
/// A set still changes for this long after its release: corrections, variants, pictures.
const SET_SETTLES_DAYS: i32 = 60;
/// Older sets are read again this often, for errata.
const SET_REREAD_DAYS: i32 = 90;
/// An event that was never marked final counts as final after this long.
const EVENT_SETTLES_DAYS: i32 = 14;
/// Events published late are still taken if they are at most this much older than the current period.
const LATE_EVENT_DAYS: i32 = 30;
/// With more lists than this share holding unknown cards, a set is missing, and the event must wait for it.
const UNKNOWN_SHARE: f64 = 0.2;

pub struct Online<'a> {
    pub job: &'a Job,
    pub timeout: Duration,
}

impl Online<'_> {
    /// `None` if there is no such file.
    async fn get(&self, (setting, usual): (&str, &str), path: &str) -> Result<Option<Vec<u8>>> {
        let url = format!("{}/{path}", self.job.fetcher.base(setting, usual));
        tokio::time::sleep(PAUSE).await;
        match self
            .job
            .fetcher
            .get_patiently(
                &url,
                Limits {
                    bytes: LARGEST_REPLY,
                    time: self.timeout,
                },
            )
            .await
        {
            Err(FetchError::Status {
                status: StatusCode::NOT_FOUND,
                ..
            }) => Ok(None),
            reply => Ok(Some(reply.with_context(|| path.to_owned())?)),
        }
    }

    fn stage(&self, key: &str, steps: usize) {
        self.job.progress.set_message(t!(self.job.lang, key));
        self.job.progress.set_length(steps as u64);
        self.job.progress.set_position(0);
    }

    /// A bad reply costs only its own set. A source that stops answering is asked no more.
    pub async fn cards(&self, draft: &mut Draft) -> Result<()> {
        let reply = self
            .get(CARDS, "sets")
            .await?
            .context("the list of sets is missing")?;
        let listed = sets::read(&reply).context("the list of sets is unreadable")?;
        draft.add_sets(&listed);
        let size = |set: &Set| {
            listed
                .iter()
                .find(|entry| entry.is(set))
                .map_or(0, |entry| entry.cards())
        };
        let wanted = draft
            .legality
            .sets
            .iter()
            .filter(|set| is_stale(draft, set, size(set)))
            .cloned()
            .collect_vec();
        self.stage("swu-sync-cards", wanted.len());
        for set in wanted {
            let path = format!("cards/{}", set.code.to_lowercase());
            if let Some(reply) = self.get(CARDS, &path).await? {
                let Draft {
                    catalog,
                    texts,
                    corrections,
                    today,
                    ..
                } = draft;
                match rows::merge_set(catalog, texts, &set.code, &reply, corrections, *today) {
                    Ok(()) => draft.sets_read += 1,
                    Err(error) => draft.problems.push(error.context(path)),
                }
            }
            self.job.progress.inc(1);
        }
        Ok(())
    }

    /// An event is taken whole or not at all, so that a later run can try it again.
    pub async fn events(&self, draft: &mut Draft) -> Result<()> {
        let reply = self
            .get(LISTING, &format!("git/trees/main:{EVENTS}"))
            .await?;
        let listed = upstream::listed_events(&reply.context("the list of events is missing")?);
        let since = draft.ledger.current_since(&draft.legality);
        let mut wanted = listed.context("the list of events is unreadable")?;
        wanted.retain(|(day, id)| {
            since.is_none_or(|since| (since - *day).get_days() <= LATE_EVENT_DAYS)
                && *day <= draft.today
                && !draft.ledger.knows(id)
        });
        self.stage("swu-sync-events", wanted.len());
        let printings = draft.catalog.printings();
        for (done, (_, id)) in wanted.iter().enumerate() {
            if draft
                .events
                .iter()
                .map(|event| event.entries.len())
                .sum::<usize>()
                >= LISTS_PER_RUN
            {
                draft.events_left = wanted.len() - done;
                break;
            }
            let path = format!("{EVENTS}/{id}.yaml");
            match self
                .get(FILES, &path)
                .await?
                .map(|reply| serde_norway::from_slice(&reply))
            {
                Some(Ok(file)) => self.event(draft, id, &file, &printings).await?,
                Some(Err(error)) => draft.problems.push(anyhow::Error::new(error).context(path)),
                None => {}
            }
            self.job.progress.inc(1);
        }
        Ok(())
    }

    async fn event(
        &self,
        draft: &mut Draft,
        id: &str,
        file: &EventFile,
        printings: &HashMap<CardId, CardId>,
    ) -> Result<()> {
        let age = (draft.today - file.date).get_days();
        let settled = age >= EVENT_SETTLES_DAYS;
        if age < 0 || !(file.locked || settled) {
            return Ok(());
        }
        let format = file.format().unwrap_or_default();
        let unseen = file.lists().filter(|key| {
            file.format().is_some() && !draft.ledger.lists.contains(&key.fingerprint())
        });
        let keys = unseen.unique().collect_vec();
        let (mut lists, mut unreadable) = (BTreeMap::new(), 0);
        for &key in &keys {
            let Some(reply) = self.get(FILES, &key.path()).await? else {
                continue;
            };
            let list = serde_norway::from_slice::<ListFile>(&reply).ok();
            match list.and_then(|list| Some((list.entry(printings)?, list))) {
                Some((entry, list))
                    if entry
                        .deck
                        .building_faults(&draft.catalog, &draft.legality, format)
                        .is_empty() =>
                {
                    lists.insert(key, (list, entry));
                }
                Some(_) => {}
                None => unreadable += 1,
            }
        }
        if unreadable > 1 && f64::from(unreadable) > UNKNOWN_SHARE * keys.len() as f64 {
            draft.problems.push(anyhow::anyhow!(
                "{id}: {unreadable} lists are unreadable or hold unknown cards"
            ));
        } else if settled || !lists.is_empty() {
            draft
                .ledger
                .lists
                .extend(lists.keys().map(|key| key.fingerprint()));
            let matches = upstream::matches(&lists);
            let entries = lists.into_values().map(|(_, entry)| entry).collect();
            draft.events.push(Event {
                id: id.to_owned(),
                date: file.date,
                format,
                entries,
                matches,
            });
        }
        Ok(())
    }
}

fn is_stale(draft: &Draft, set: &Set, listed_cards: usize) -> bool {
    let Some(file) = draft
        .catalog
        .files
        .iter()
        .find(|file| file.code == set.code)
    else {
        return true;
    };
    let mut prints = draft
        .catalog
        .cards
        .iter()
        .flat_map(|card| &card.prints)
        .filter(|print| print.id.set() == set.code);
    listed_cards > file.cards
        || prints.all(|print| print.art.is_none())
        || (file.read - set.released).get_days() < SET_SETTLES_DAYS && file.read < draft.today
        || (draft.today - file.read).get_days() >= SET_REREAD_DAYS
}
