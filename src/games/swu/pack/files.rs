//! The files that a sync writes.

use anyhow::{Context, Result, ensure};
use jiff::civil::Date;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::games::swu::engine::{Catalog, Ledger, Texts};
use crate::util::markup;

pub const CARDS: &str = "swu/cards.json";
pub const TOURNAMENTS: &str = "swu/tournaments.json";
pub const MODEL: &str = "swu/model.json";
/// Rules text is not ours to hand on, so this file is never built in.
pub const TEXTS: &str = "swu/texts.json";
const SCHEMA: u32 = 1;
const CARD_SOURCE: &str = "swu-db.com";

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

/// Each path with its text. A line break before each card and each leader keeps the files fit for `diff` and `grep`.
pub fn write(
    catalog: &Catalog,
    ledger: &Ledger,
    texts: &Texts,
    date: Date,
) -> Result<[(&'static str, String); 3]> {
    fn json(source: &str, date: Date, data: impl Serialize) -> Result<String> {
        let file = Dated {
            schema: SCHEMA,
            source: source.to_owned(),
            date,
            data,
        };
        Ok(markup::clean(&serde_json::to_string(&file)?) + "\n")
    }
    let totals = json(
        "swumeta.net (Apache-2.0), from melee.gg; added up, without players",
        date,
        ledger,
    )?;
    Ok([
        (TEXTS, json(CARD_SOURCE, date, texts)?),
        (
            CARDS,
            json(CARD_SOURCE, date, catalog)?.replace("]},{\"id\"", "]},\n{\"id\""),
        ),
        (
            TOURNAMENTS,
            totals.replace(":{\"record\"", ":\n{\"record\""),
        ),
    ])
}
