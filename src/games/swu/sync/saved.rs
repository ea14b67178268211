//! Reads a folder of saved replies: `cards/<set>.json`, `printings.json` and `tournaments/`.

use std::collections::hash_map::Entry::Vacant;
use std::collections::{BTreeMap, HashMap};
use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::Path;

use anyhow::{Context, Result};
use itertools::Itertools;
use jiff::civil::Date;
use serde::Deserialize;

use super::rows;
use super::rows::Corrections;
use crate::bot::sheets;
use crate::games::swu::engine::{
    CardId, Catalog, Deck, Entry, Event, Format, Legality, Match, Outcome, Texts,
};

/// Some editors put this mark at the start of a file.
const BOM: char = '\u{feff}';

/// Merges the file of each listed set that has one, and returns how many there were.
pub fn read_cards(
    folder: &Path,
    catalog: &mut Catalog,
    texts: &mut Texts,
    legality: &Legality,
    corrections: &Corrections,
    today: Date,
) -> Result<usize> {
    let mut sets = 0;
    for set in &legality.sets {
        let path = folder
            .join("cards")
            .join(format!("{}.json", set.code.to_lowercase()));
        if path.exists() {
            let reply = fs::read(&path).with_context(|| reading(&path))?;
            rows::merge_set(catalog, texts, &set.code, &reply, corrections, today)
                .with_context(|| reading(&path))?;
            sets += 1;
        }
    }
    let path = folder.join("printings.json");
    if path.exists() {
        rows::merge_printings(catalog, read_json(&path)?);
    }
    Ok(sets)
}

#[derive(Deserialize)]
struct EventRow {
    id: String,
    date: Date,
    #[serde(default)]
    format: Format,
}

#[derive(Deserialize)]
struct DeckRow {
    id: u64,
    event: String,
    wins: u16,
    losses: u16,
    #[serde(flatten)]
    list: SavedList,
}

#[derive(Deserialize)]
pub struct SavedList {
    leader: CardId,
    base: CardId,
    main: BTreeMap<CardId, u8>,
    side: Option<BTreeMap<CardId, u8>>,
}

impl SavedList {
    /// Any printing stands for its card. An id that the pack lacks is a card with no results.
    pub fn into_deck(self, printings: &HashMap<CardId, CardId>) -> Deck {
        let card = |id: CardId| printings.get(&id).copied().unwrap_or(id);
        let pile = |cards: BTreeMap<CardId, u8>| {
            let mut pile = BTreeMap::new();
            for (id, copies) in cards.into_iter().filter(|&(_, copies)| copies > 0) {
                *pile.entry(card(id)).or_default() += u32::from(copies);
            }
            pile
        };
        Deck {
            leaders: vec![card(self.leader)],
            bases: vec![card(self.base)],
            main: pile(self.main),
            side: pile(self.side.unwrap_or_default()),
        }
    }
}

#[derive(Deserialize)]
struct MatchRow {
    deck_a: u64,
    deck_b: u64,
    result: Winner,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Winner {
    A,
    B,
    #[serde(rename = "d")]
    Draw,
}

/// The events of `tournaments/`, or none if there is no such folder.
pub fn read_events(folder: &Path, catalog: &Catalog) -> Result<Vec<Event>> {
    let folder = folder.join("tournaments");
    if !folder.exists() {
        return Ok(Vec::new());
    }
    let listed: Vec<EventRow> = read_json(&folder.join("events.json"))?;
    let mut events: BTreeMap<String, Event> = BTreeMap::new();
    for EventRow { id, date, format } in listed {
        events.insert(
            id.clone(),
            Event {
                id,
                date,
                format,
                entries: Vec::new(),
                matches: Vec::new(),
            },
        );
    }

    let printings = catalog.printings();
    let mut seats: HashMap<u64, (String, usize)> = HashMap::new();
    let path = folder.join("decks.jsonl");
    let lines = BufReader::new(File::open(&path).with_context(|| reading(&path))?).lines();
    for (number, line) in (1..).zip(lines) {
        let place = || format!("{}, line {number}", reading(&path));
        let line = line.with_context(place)?;
        let line = line.trim_start_matches(BOM);
        if line.trim().is_empty() {
            continue;
        }
        let row: DeckRow = serde_json::from_str(line).with_context(place)?;
        let event = events
            .get_mut(&row.event)
            .context("its event is not in events.json")
            .with_context(place)?;
        if let Vacant(seat) = seats.entry(row.id) {
            seat.insert((row.event, event.entries.len()));
            event.entries.push(Entry {
                deck: row.list.into_deck(&printings),
                wins: row.wins.into(),
                losses: row.losses.into(),
            });
        }
    }

    let path = folder.join("matches.csv");
    for row in read_matches(&path).with_context(|| reading(&path))? {
        if let (Some((event, first)), Some((same, second))) =
            (seats.get(&row.deck_a), seats.get(&row.deck_b))
            && event == same
            && let Some(event) = events.get_mut(event)
        {
            let outcome = match row.result {
                Winner::A => Outcome::Win,
                Winner::B => Outcome::Loss,
                Winner::Draw => Outcome::Draw,
            };
            event.matches.push(Match(*first, *second, outcome));
        }
    }
    Ok(events.into_values().collect())
}

/// As a spreadsheet may have saved it: below a title, with empty rows, in capitals or with another separator.
fn read_matches(path: &Path) -> Result<Vec<MatchRow>> {
    const FIRST_COLUMN: &str = "deck_a";
    let text = fs::read_to_string(path)?.to_lowercase();
    let header = text
        .split(['\r', '\n'])
        .find(|line| line.contains(FIRST_COLUMN));
    let header = header.with_context(|| format!("it has no column {FIRST_COLUMN}"))?;
    let separator = header
        .bytes()
        .find(|byte| sheets::SEPARATORS.contains(byte));
    let records = csv::ReaderBuilder::new()
        .delimiter(separator.unwrap_or(b','))
        .has_headers(false)
        .flexible(true)
        .trim(csv::Trim::All)
        .from_reader(text.as_bytes())
        .into_records();
    let records: Vec<csv::StringRecord> = records.try_collect()?;
    let mut filled = (records.iter())
        .filter(|record| record.iter().any(|cell| !cell.is_empty()))
        .skip_while(|record| record.iter().all(|cell| cell != FIRST_COLUMN));
    let header = filled.next().context("its header cannot be read")?;
    Ok(filled
        .map(|record| record.deserialize(Some(header)))
        .try_collect()?)
}

fn read_json<T: serde::de::DeserializeOwned>(path: &Path) -> Result<T> {
    let text = fs::read_to_string(path).with_context(|| reading(path))?;
    serde_json::from_str(text.trim_start_matches(BOM)).with_context(|| reading(path))
}

fn reading(path: &Path) -> String {
    format!("reading {}", path.display())
}
