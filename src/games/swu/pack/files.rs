//! The files that a sync writes.

use std::io::ErrorKind;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use jiff::civil::Date;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::bot::packs::write_atomically;
use crate::games::swu::engine::matches::MatchModel;
use crate::games::swu::engine::model::Covariance;
use crate::games::swu::engine::{Catalog, Event, Ledger, Summary, Texts};
use crate::util::markup;

pub const CARDS: &str = "swu/cards.json";
pub const TOURNAMENTS: &str = "swu/tournaments.json";
/// The sums behind the tournaments' totals, which only a sync reads.
pub const LEDGER: &str = "swu/ledger.json";
pub const MODEL: &str = "swu/model.json";
pub const COVARIANCE: &str = "swu/covariance.toml";
pub const MATCHES: &str = "swu/matches.json";
/// Whole lists, which are never built in.
const LISTS: &str = "swu/lists.json";
/// Rules text is not ours to hand on, so this file is never built in.
pub const TEXTS: &str = "swu/texts.json";
const SCHEMA: u32 = 1;
const CARD_SOURCE: &str = "swu-db.com";
const TOTALS_SOURCE: &str = "swumeta.net (Apache-2.0), from melee.gg; added up, without players";
const LISTS_SOURCE: &str = "swumeta.net (Apache-2.0), from melee.gg; without players";

#[derive(Serialize, Deserialize)]
pub struct Dated<T> {
    schema: u32,
    source: String,
    pub date: Date,
    pub data: T,
}

pub fn read<T: DeserializeOwned>(path: &'static str, text: &str) -> Result<Dated<T>> {
    let file: Dated<T> = serde_json::from_str(text).context(path)?;
    ensure!(
        file.schema == SCHEMA,
        "{path} has schema {}, not {SCHEMA}",
        file.schema
    );
    Ok(file)
}

fn json(source: &str, date: Date, data: impl Serialize) -> Result<String> {
    let file = Dated {
        schema: SCHEMA,
        source: source.to_owned(),
        date,
        data,
    };
    Ok(markup::clean(&serde_json::to_string(&file)?) + "\n")
}

/// A line break before each leader and archetype keeps the file fit for `diff` and `grep`.
fn totals(date: Date, data: impl Serialize) -> Result<String> {
    Ok(json(TOTALS_SOURCE, date, data)?.replace(":{\"record\"", ":\n{\"record\""))
}

/// The files that replies read, each path with its text.
pub fn write(
    catalog: &Catalog,
    ledger: &Ledger,
    texts: &Texts,
    date: Date,
) -> Result<[(&'static str, String); 3]> {
    let cards = json(CARD_SOURCE, date, catalog)?.replace("]},{\"id\"", "]},\n{\"id\"");
    Ok([
        (TEXTS, json(CARD_SOURCE, date, texts)?),
        (CARDS, cards),
        (TOURNAMENTS, totals(date, ledger.summaries())?),
    ])
}

pub fn save_ledger(folder: &Path, ledger: &Ledger, date: Date) -> Result<()> {
    write_atomically(&folder.join(LEDGER), totals(date, ledger)?.as_bytes())
}

pub fn write_matches(model: &MatchModel, date: Date) -> Result<String> {
    let text = json(TOTALS_SOURCE, date, model)?.replace("{\"archetype\":{", "\n{\"archetype\":{");
    Ok(text.replace("[{\"main\"", "\n[{\"main\""))
}

pub fn write_covariance(covariance: &Covariance) -> Result<String> {
    const HEADING: &str = "# The paper model's weights. `theorycrab calibrate swu` fits them again if this file is empty.";
    Ok(format!("{HEADING}\n{}", toml::to_string(covariance)?))
}

/// The recent events with their lists, as syncs on this machine have kept them.
pub fn kept_events(folder: &Path) -> Result<Vec<Event>> {
    match std::fs::read_to_string(folder.join(LISTS)) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(Vec::new()),
        text => Ok(read(LISTS, &text.context(LISTS)?)?.data),
    }
}

pub fn keep_events(folder: &Path, events: &[Event], date: Date) -> Result<()> {
    write_atomically(
        &folder.join(LISTS),
        json(LISTS_SOURCE, date, events)?.as_bytes(),
    )
}

/// Release 0.1 kept the ledger itself in this file, and a data folder may still hold that.
pub fn read_summaries(text: &str) -> Result<(Date, Vec<Summary>)> {
    read(TOURNAMENTS, text)
        .map(|file| (file.date, file.data))
        .or_else(|error| {
            let old = read::<Ledger>(TOURNAMENTS, text).map_err(|_| error)?;
            old.data.validate().map_err(anyhow::Error::msg)?;
            Ok((old.date, old.data.summaries()))
        })
}
