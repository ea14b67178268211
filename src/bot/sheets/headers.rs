//! The headers by which any sheet of members is recognised, whatever game it is for.

use std::cmp::Reverse;
use std::sync::LazyLock;

use super::Sheet;
use super::words::Words;
use crate::util::names::words;

/// A longer text is prose, even on a form.
pub const MAX_HEADER_BYTES: usize = 600;
/// How far down a header is looked for.
const MAX_TITLE_ROWS: usize = 200;
/// The tabs of a workbook share this many cells in which a header is looked for.
const MAX_TITLE_CELLS: usize = 40_000;
/// A column with nothing in this many rows below its header is not in use.
const ROWS_TO_SAMPLE: usize = 20;

static GAME_NAME: LazyLock<Words> = LazyLock::new(|| Words::of("typed-sheet-game-name"));
static NAME: LazyLock<Words> = LazyLock::new(|| Words::of("typed-sheet-name"));
static NAME_PHRASE: LazyLock<Words> = LazyLock::new(|| Words::of("typed-sheet-name-phrase"));
static ID: LazyLock<Words> = LazyLock::new(|| Words::of("typed-sheet-id"));
static ID_PHRASE: LazyLock<Words> = LazyLock::new(|| Words::of("typed-sheet-id-phrase"));
static SOMETHING_ELSE: LazyLock<Words> = LazyLock::new(|| Words::of("typed-sheet-not-player"));
static DISCORD: LazyLock<Words> = LazyLock::new(|| Words::of("typed-sheet-discord"));

/// How surely a header names a column. Of several columns, the surest is used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Certainty {
    /// "What is your name?"
    Phrase,
    /// "What is your in-game name?"
    GamePhrase,
    /// "Name"
    Word,
    /// "In-game name"
    Outright,
}

pub fn member(header: &str) -> Option<Certainty> {
    let header = shortened(header);
    let words = words(header);
    if words.is_empty() {
        None
    } else if GAME_NAME.titles(header) {
        Some(Certainty::Outright)
    } else if NAME.titles(header) {
        (!DISCORD.among(&words)).then_some(Certainty::Word)
    } else if GAME_NAME.among(&words) {
        Some(Certainty::GamePhrase)
    } else {
        is_phrase(header, &NAME_PHRASE).then_some(Certainty::Phrase)
    }
}

pub fn game_id(header: &str) -> Option<Certainty> {
    let header = shortened(header);
    if ID.titles(header) {
        (!DISCORD.among(&words(header))).then_some(Certainty::Word)
    } else {
        is_phrase(header, &ID_PHRASE).then_some(Certainty::Phrase)
    }
}

/// Whether a question asks for this about the player, and not about their alliance or their Discord account.
fn is_phrase(header: &str, phrases: &Words) -> bool {
    let question = words(header.split(['(', '（']).next().unwrap_or_default());
    phrases.among(&question) && !SOMETHING_ELSE.among(&question) && !DISCORD.among(&question)
}

pub fn is_member(header: &str) -> bool {
    member(header) >= Some(Certainty::Word)
}

pub fn shortened(header: &str) -> &str {
    &header[..header.floor_char_boundary(MAX_HEADER_BYTES)]
}

/// The columns that say whom a row is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Identity {
    pub name: usize,
    pub certainty: Certainty,
    /// Those headed like a game ID, the surest first. One may turn out to hold row numbers.
    pub ids: Vec<usize>,
}

impl Identity {
    /// `titles` has each column's header, in one or two parts. The members begin in row `body`.
    pub fn find(sheet: &Sheet, titles: &[[&str; 2]], body: usize) -> Option<Self> {
        let ranked = |kind: fn(&str) -> Option<Certainty>| {
            let rank = |(column, parts): (usize, &[&str; 2])| {
                let certainty = parts.iter().filter_map(|part| kind(part)).max()?;
                let mut below = (body..body + ROWS_TO_SAMPLE).map(|row| sheet.cell(row, column));
                Some((
                    below.any(|text| !text.is_empty()),
                    certainty,
                    Reverse(column),
                ))
            };
            let mut found: Vec<_> = titles.iter().enumerate().filter_map(rank).collect();
            found.sort_by_key(|&rank| Reverse(rank));
            found.into_iter()
        };
        let (_, certainty, Reverse(name)) = ranked(member).next()?;
        let ids = ranked(game_id).map(|(.., Reverse(column))| column);
        Some(Self {
            name,
            certainty,
            ids: ids.filter(|&column| column != name).collect(),
        })
    }

    pub fn holds(&self, column: usize) -> bool {
        column == self.name || self.ids.contains(&column)
    }
}

/// The rows that may be the header of `sheet`, which is one of this many `tabs`.
pub fn candidate_rows(sheet: &Sheet, tabs: usize) -> impl Iterator<Item = usize> {
    let mut room = MAX_TITLE_CELLS / tabs.max(1);
    (0..sheet.rows.len().min(MAX_TITLE_ROWS))
        .filter(|&row| !sheet.rows[row].is_empty())
        .take_while(move |&row| {
            let had_room = room > 0;
            room = room.saturating_sub(sheet.rows[row].len());
            had_room
        })
}
