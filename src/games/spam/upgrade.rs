//! The first release saved collections by card number, and its daily sync could change what the numbers meant.
//!
//! Where it never did, the numbers are the first version's, and [`Collection::key_by_id`] reads them. Where it did, the
//! card file that it left says what they came to mean and when, and the roster's history says when each was saved.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::Context;
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use serde::Deserialize;

use super::engine::collection::{Collection, FIRST_VERSION};
use super::engine::library::{Library, version_key};
use super::pack::{SpamPack, numbered_cards};
use super::store::Step;
use crate::bot::app::App;
use crate::bot::error::Error;
use crate::util::clock::DAY;

const DONE: &str = "spam-collections-by-id";

#[derive(Deserialize)]
struct NumberedFile {
    written: String,
    library: NumberedCards,
}

#[derive(Deserialize)]
struct NumberedCards {
    version: String,
    cards: Vec<NumberedCard>,
}

#[derive(Deserialize)]
struct NumberedCard {
    number: u16,
    name: String,
}

/// The version that the first release last synced.
struct Synced {
    cards: NumberedCards,
    since: i64,
}

/// What one member's history has shown so far.
#[derive(Default)]
struct Numbers {
    held: BTreeSet<u16>,
    saved_since_sync: BTreeSet<u16>,
}

pub async fn upgrade(app: &App) -> Result<(), Error> {
    let Some(path) = numbered_cards(app.packs.folder()) else {
        return Ok(());
    };
    if app.store.value(DONE).await?.is_some() {
        return Ok(());
    }
    let synced = match Synced::read(&path) {
        Ok(synced) => synced,
        Err(error) => {
            tracing::warn!("reading SPAM collections as version {FIRST_VERSION}: {error:#}");
            return Ok(());
        }
    };
    if version_key(&synced.cards.version) > version_key(FIRST_VERSION) {
        let pack = app.packs.get::<SpamPack>()?;
        for guild in app.store.guilds_with_spam_collections().await? {
            let rewrite =
                |numbers: &mut Numbers, collection: &mut Collection, step: Option<Step>| {
                    synced.rewrite(&pack.library, numbers, collection, step)
                };
            app.store.rewrite_spam_collections(guild, rewrite).await?;
        }
    }
    Ok(app.store.set_value(DONE, &synced.cards.version).await?)
}

impl Synced {
    fn read(path: &Path) -> anyhow::Result<Self> {
        let file: NumberedFile = serde_json::from_slice(&std::fs::read(path)?)
            .with_context(|| format!("cannot read {}", path.display()))?;
        let day = file
            .written
            .parse::<Date>()?
            .to_zoned_datetime(TimeZone::UTC)?;
        let (midnight, modified) = (
            day.timestamp().as_second(),
            Timestamp::try_from(path.metadata()?.modified()?)?.as_second(),
        );
        // A copy of the file has lost its time, and then only the following days are sure.
        let since = Some(modified)
            .filter(|time| (midnight..midnight + DAY).contains(time))
            .unwrap_or(midnight + DAY);
        Ok(Self {
            cards: file.library,
            since,
        })
    }

    fn rewrite(
        &self,
        library: &Library,
        numbers: &mut Numbers,
        collection: &mut Collection,
        step: Option<Step>,
    ) {
        let held: BTreeSet<u16> = collection.numbers().collect();
        if step.is_some_and(|step| step.made_at >= self.since && !step.is_undo) {
            numbers
                .saved_since_sync
                .extend(held.difference(&numbers.held));
        }
        numbers.held = held;
        collection.rekey(|number| {
            let first = || library.id_in(FIRST_VERSION, number).map(str::to_owned);
            match numbers.saved_since_sync.contains(&number) {
                true => self.id(library, number).or_else(first),
                false => first().or_else(|| self.id(library, number)),
            }
        });
    }

    /// That file has no ids, so its cards are known by name. One that is newer than the library keeps its name for now.
    fn id(&self, library: &Library, number: u16) -> Option<String> {
        let name = &(self.cards.cards.iter().find(|card| card.number == number)?).name;
        let named = library.cards.iter().find(|card| card.name == *name);
        let numbered = || {
            library
                .id_in(&library.version, number)
                .filter(|_| library.version == self.cards.version)
        };
        Some(
            named
                .map(|card| card.id.as_str())
                .or_else(numbered)
                .unwrap_or(name)
                .to_owned(),
        )
    }
}
