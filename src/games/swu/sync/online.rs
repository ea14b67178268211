//! Fetches what is new from the card source and the tournament source, one request at a time.

use std::collections::{BTreeMap, HashMap};
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use itertools::Itertools;
use reqwest::StatusCode;
use tokio::task::spawn_blocking;

use super::unfinished::Unfinished;
use super::upstream::{EVENTS, EventFile, List};
use super::{Draft, Job, rows, sets, upstream};
use crate::bot::fetch::Publisher;
use crate::bot::fetch::{FetchError, Limits};
use crate::bot::i18n::t;
use crate::games::swu::engine::{CardId, Event, Set};

const TOKEN: &str = "THEORYCRAB_GITHUB_TOKEN";

struct Source {
    publisher: Publisher,
    /// Only these are sent the token.
    on_github: bool,
}

pub const PUBLISHERS: &[Publisher] = &[CARDS.publisher, LISTING.publisher, FILES.publisher];

const CARDS: Source = Source {
    publisher: Publisher {
        setting: "THEORYCRAB_SWU_CARDS_URL",
        usual: "https://api.swu-db.com",
        probe: "cards/sor",
    },
    on_github: false,
};
const LISTING: Source = Source {
    publisher: Publisher {
        setting: "THEORYCRAB_SWU_LISTING_URL",
        usual: "https://api.github.com/repos/swumeta/swumeta.github.io",
        probe: "git/trees/main:database/events",
    },
    on_github: true,
};
const FILES: Source = Source {
    publisher: Publisher {
        setting: "THEORYCRAB_SWU_EVENTS_URL",
        usual: "https://raw.githubusercontent.com/swumeta/swumeta.github.io/main",
        probe: "README.md",
    },
    on_github: true,
};

const MAX_REPLY_BYTES: usize = 16 << 20;
const PAUSE: Duration = Duration::from_millis(50);
/// A long backlog is taken in several runs, each of which saves its work.
const MAX_LISTS_PER_RUN: usize = 6000;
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
    async fn get(&self, source: Source, path: &str) -> Result<Option<Vec<u8>>> {
        let fetcher = &self.job.fetcher;
        let url = format!(
            "{}/{path}",
            fetcher.base(source.publisher.setting, source.publisher.usual)
        );
        let token = fetcher.setting(TOKEN).filter(|_| source.on_github);
        let limits = Limits {
            bytes: MAX_REPLY_BYTES,
            time: self.timeout,
        };
        tokio::time::sleep(PAUSE).await;
        let error = match fetcher.get_with_token(&url, limits, token).await {
            Ok(reply) => return Ok(Some(reply)),
            Err(FetchError::Status {
                status: StatusCode::NOT_FOUND,
                ..
            }) => return Ok(None),
            Err(error) => error,
        };
        let advice = self
            .advice(&error, token.is_some())
            .filter(|_| source.on_github);
        let error = anyhow::Error::new(error).context(path.to_owned());
        Err(match advice {
            Some(advice) => anyhow!("{error:#}. {advice}"),
            None => error,
        })
    }

    /// What the operator can do about a refusal of GitHub's.
    fn advice(&self, error: &FetchError, has_token: bool) -> Option<String> {
        let lang = self.job.lang;
        let &FetchError::Status {
            status,
            retry_after,
        } = error
        else {
            return None;
        };
        if !error.is_limit() {
            return (has_token && status == StatusCode::UNAUTHORIZED)
                .then(|| t!(lang, "swu-sync-bad-token"));
        }
        let minutes = retry_after.map_or(1, |pause| pause.as_secs().div_ceil(60).max(1));
        let limited = t!(lang, "swu-sync-limited", minutes = lang.integer(minutes));
        let token = (!has_token).then(|| t!(lang, "swu-sync-set-token"));
        Some([limited].into_iter().chain(token).join(" "))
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

    /// An event joins the pack only when it is whole. Until then a later run carries on where this one stopped.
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
            draft.events_left = wanted.len() - done;
            let lists: usize = draft.events.iter().map(|event| event.entries.len()).sum();
            if lists >= MAX_LISTS_PER_RUN {
                return Ok(());
            }
            if let Some(mut event) = self.open(draft, id).await? {
                self.fetch_lists(id, &mut event).await?;
                take(draft, id, &event, &printings);
            }
            self.job.progress.inc(1);
        }
        draft.events_left = 0;
        Ok(())
    }

    /// The event as an earlier run left it, or else as the source has it. `None` until its results are final.
    async fn open(&self, draft: &mut Draft, id: &str) -> Result<Option<Unfinished>> {
        if let Some(event) = Unfinished::load(self.job.packs.folder(), id) {
            return Ok(Some(event));
        }
        let path = format!("{EVENTS}/{id}.yaml");
        let Some(reply) = self.get(FILES, &path).await? else {
            return Ok(None);
        };
        let file: EventFile = match serde_norway::from_slice(&reply) {
            Ok(file) => file,
            Err(error) => {
                draft.problems.push(anyhow::Error::new(error).context(path));
                return Ok(None);
            }
        };
        let age = (draft.today - file.date).get_days();
        let is_final = age >= EVENT_SETTLES_DAYS || (file.locked && age >= 0);
        let unseen = file.lists().filter(|key| {
            file.format().is_some() && !draft.ledger.lists.contains(&key.fingerprint())
        });
        Ok(is_final.then(|| Unfinished {
            date: file.date,
            format: file.format().unwrap_or_default(),
            wanted: unseen.unique().collect(),
            lists: BTreeMap::new(),
        }))
    }

    /// What arrived is saved even if the rest did not, so that no file is asked for twice.
    async fn fetch_lists(&self, id: &str, event: &mut Unfinished) -> Result<()> {
        if event.wanted.is_empty() {
            return Ok(());
        }
        let mut outcome = Ok(());
        while let Some(key) = event.wanted.first().copied() {
            match self.get(FILES, &key.path()).await {
                Ok(reply) => {
                    let list = reply.map(|reply| (key.fingerprint(), List::read(&reply)));
                    event.lists.extend(list);
                    event.wanted.remove(0);
                }
                Err(error) => {
                    outcome = Err(error);
                    break;
                }
            }
        }
        // An event whose lists are all missing is asked for again, as they may yet be published.
        if outcome.is_err() || !event.lists.is_empty() {
            let (event, packs, id) = (event.clone(), self.job.packs.clone(), id.to_owned());
            spawn_blocking(move || event.save(packs.folder(), &id)).await??;
        }
        outcome
    }
}

/// Adds a fetched event to the draft, without its repeated and illegal lists.
fn take(draft: &mut Draft, id: &str, event: &Unfinished, printings: &HashMap<CardId, CardId>) {
    let unseen = event
        .lists
        .iter()
        .filter(|&(key, _)| !draft.ledger.lists.contains(key));
    let read = unseen.map(|(&key, list)| {
        let list = list.as_ref()?;
        Some(((key, list), list.entry(printings)?))
    });
    let read = read.collect_vec();
    let unreadable = read.iter().filter(|list| list.is_none()).count();
    if unreadable > 1 && unreadable as f64 > UNKNOWN_SHARE * read.len() as f64 {
        let problem = anyhow!("{id}: {unreadable} lists are unreadable or hold unknown cards");
        return draft.problems.push(problem);
    }
    let legal = read.into_iter().flatten().filter(|(_, entry)| {
        entry
            .deck
            .building_faults(&draft.catalog, &draft.legality, event.format)
            .is_empty()
    });
    let (lists, entries): (Vec<_>, Vec<_>) = legal.unzip();
    if !entries.is_empty() || (draft.today - event.date).get_days() >= EVENT_SETTLES_DAYS {
        draft.ledger.lists.extend(lists.iter().map(|list| list.0));
        draft.events.push(Event {
            id: id.to_owned(),
            date: event.date,
            format: event.format,
            entries,
            matches: upstream::matches(&lists),
        });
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
