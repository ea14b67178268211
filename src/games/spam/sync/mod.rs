//! `sync spam`: reads the publisher's index and card files, then ranks everything anew.

mod actions;
mod prose;
mod read;

use std::collections::BTreeMap;
use std::time::Duration;

use anyhow::{Context, anyhow, ensure};
use itertools::Itertools;
use serde::Deserialize;
use serde::de::DeserializeOwned;

pub use read::CardFile;

use self::read::NameFile;
use crate::bot::error::Error;
use crate::bot::fetch::Limits;
use crate::bot::fetch::Publisher;
use crate::bot::i18n::t;
use crate::bot::sync::Job;
use crate::games::spam::engine::card::Card;
use crate::games::spam::engine::library::{
    Edition, Library, MAX_VERSIONS, check_cards, version_key,
};
use crate::games::spam::engine::patch;
use crate::games::spam::pack::{PUBLISHER, SpamPack};

pub const SOURCE: Publisher = Publisher {
    setting: "THEORYCRAB_SPAM_URL",
    usual: PUBLISHER,
    probe: "index.json",
};
const PUBLISHERS_SCHEMA: u32 = 1;
/// A real card file is under a megabyte.
const LIMITS: Limits = Limits {
    bytes: 8 << 20,
    time: Duration::from_secs(30),
};
/// A patch may retire a few cards. A file with less than this share of ours is taken to be cut short.
const MIN_CARDS_KEPT: f64 = 0.9;

#[derive(Deserialize)]
struct Stamped {
    schema: u32,
}

#[derive(Deserialize)]
struct Index {
    latest: String,
    #[serde(default)]
    versions: Vec<Listed>,
    #[serde(default)]
    languages: Vec<String>,
    /// A path with `{version}` and `{language}` to fill in.
    cards: String,
}

#[derive(Deserialize)]
struct Listed {
    version: String,
}

pub async fn sync(job: &Job) -> Result<String, Error> {
    let old = job.packs.get::<SpamPack>()?;
    let index: Index = fetch(job, "index.json").await?;
    let (ours, latest) = (
        version_key(&old.library.version),
        version_key(&index.latest),
    );
    if latest.is_none() {
        return Err(anyhow!("the index names no version: {:?}", index.latest).into());
    }
    let up_to_date = t!(
        job.lang,
        "spam-sync-current",
        version = &old.library.version
    );
    // A published version never changes, so it is downloaded once. Cards from anywhere else give way to it.
    let from_publisher = job.from.is_none();
    if latest < ours
        || (latest == ours && from_publisher && old.from_publisher && !old.texts.is_empty())
    {
        return Ok(up_to_date);
    }

    job.progress.set_message(t!(job.lang, "spam-sync-reading"));
    let (cards, texts) = latest_cards(job, &index).await?;
    if (cards.len() as f64) < MIN_CARDS_KEPT * old.library.cards.len() as f64 {
        return Err(anyhow!(t!(
            job.lang,
            "spam-sync-short",
            cards = cards.len(),
            known = old.library.cards.len()
        ))
        .into());
    }
    let missed = missed_editions(job, &index, &old.library).await;

    job.progress.set_message(t!(job.lang, "spam-searching"));
    let (packs, version, before) = (job.packs.clone(), index.latest, old.clone());
    let new = tokio::task::spawn_blocking(move || {
        let known = before
            .library
            .versions()
            .filter(|known| version_key(known) < latest);
        let earlier = known
            .filter_map(|known| before.library.edition(known))
            .chain(missed)
            .collect();
        let library = if (&version, &cards) == (&before.library.version, &before.library.cards) {
            before.library.clone()
        } else {
            Library::build(&before.rules, version, cards)
        };
        let library = library.remembering(&before.rules, earlier, &before.library.numberings);
        SpamPack::install(&packs, &library, from_publisher, Some(&texts))
    })
    .await??;

    let cards = &new.library.cards;
    let changes = patch::diff(&old.library.cards, cards);
    if changes.is_empty() && old.library.version == new.library.version {
        return Ok(up_to_date);
    }
    let counts = patch::Counts::of(&changes);
    let partly = cards
        .iter()
        .filter(|card| !new.rules.unknown_parts(card).is_empty())
        .count();
    Ok(t!(
        job.lang,
        "spam-sync-done",
        version = &new.library.version,
        cards = cards.len(),
        new = counts.new,
        changed = counts.changed,
        removed = counts.removed,
        partly = partly
    ))
}

async fn latest_cards(
    job: &Job,
    index: &Index,
) -> anyhow::Result<(Vec<Card>, BTreeMap<u32, String>)> {
    let mut english = None;
    if index.languages.iter().any(|language| language == "en") {
        // The French file has all the facts, so English names are not worth failing for.
        let names = fetch::<NameFile>(job, &index.path(&index.latest, "en")).await;
        english = names
            .inspect_err(|error| tracing::warn!("no English names: {error:#}"))
            .ok();
    }
    let (file, cards) = cards_of(job, index, &index.latest, english.as_ref()).await?;
    Ok((cards, file.texts()))
}

/// Recent versions that the pack lacks. They only serve `/spam patch`, so one that cannot be read is left out.
async fn missed_editions(job: &Job, index: &Index, library: &Library) -> Vec<Edition<'static>> {
    let keyed = index
        .versions
        .iter()
        .filter_map(|listed| Some((version_key(&listed.version)?, &listed.version)));
    let earlier = keyed
        .filter(|(key, _)| Some(key) < version_key(&index.latest).as_ref())
        .sorted()
        .dedup_by(|a, b| a.0 == b.0);
    let lacking = earlier.tail(MAX_VERSIONS - 1).filter(|(key, _)| {
        library
            .versions()
            .all(|known| version_key(known).as_ref() != Some(key))
    });
    let mut editions = Vec::new();
    for version in lacking.map(|(_, version)| version.clone()).collect_vec() {
        match cards_of(job, index, &version, None).await {
            Ok((_, cards)) => editions.push(Edition {
                version,
                cards: cards.into(),
                scores: None,
            }),
            Err(error) => tracing::warn!("leaving out version {version}: {error:#}"),
        }
    }
    editions
}

async fn cards_of(
    job: &Job,
    index: &Index,
    version: &str,
    english: Option<&NameFile>,
) -> anyhow::Result<(CardFile, Vec<Card>)> {
    let path = index.path(version, "fr");
    let file: CardFile = fetch(job, &path).await?;
    ensure!(
        file.version == version,
        "{path} holds version {:?}",
        file.version
    );
    let cards = file
        .cards(english)
        .and_then(|cards| check_cards(&cards).map(|()| cards))
        .context(path)?;
    Ok((file, cards))
}

impl Index {
    fn path(&self, version: &str, language: &str) -> String {
        self.cards
            .replace("{version}", version)
            .replace("{language}", language)
    }
}

async fn fetch<T: DeserializeOwned>(job: &Job, path: &str) -> anyhow::Result<T> {
    let plain_part = |part: &str| {
        !part.is_empty()
            && part != ".."
            && part
                .chars()
                .all(|letter| letter.is_ascii_alphanumeric() || "._-".contains(letter))
    };
    ensure!(
        path.split('/').all(plain_part),
        "the index points outside its own folder: {path:?}"
    );
    job.progress.inc_length(1);
    let bytes = match &job.from {
        Some(folder) => tokio::fs::read(folder.join(path))
            .await
            .with_context(|| format!("cannot read {}", folder.join(path).display()))?,
        None => {
            let url = format!("{}/{path}", job.fetcher.base(SOURCE.setting, SOURCE.usual));
            job.fetcher
                .get_patiently(&url, LIMITS)
                .await
                .with_context(|| format!("cannot download {url}"))?
        }
    };
    job.progress.inc(1);
    let unreadable = || format!("{path} is not in the publisher's format");
    let (text, _) = encoding_rs::UTF_8.decode_with_bom_removal(&bytes);
    let Stamped { schema } = serde_json::from_str(&text).with_context(unreadable)?;
    ensure!(
        schema == PUBLISHERS_SCHEMA,
        t!(job.lang, "spam-sync-schema", file = path, schema = schema)
    );
    serde_json::from_str(&text).with_context(unreadable)
}
