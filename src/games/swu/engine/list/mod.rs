//! Deck lists as people paste them: a builder's JSON, a Melee export, a picklist, or lines typed by hand.
//!
//! One rule holds for all of them: every count in the text ends up in a section of the deck or among the unread lines,
//! and a list gives the same deck on one line as on many.

mod entry;
mod json;
mod reading;
mod split;
mod text;
mod words;

use std::cell::Cell;

use unicode_normalization::UnicodeNormalization;

use super::{Card, Kind};
use entry::Entry;
pub use reading::{Reading, Reason, Unread};
pub use words::{Heading, Words};

/// Several times the longest real list, a Twin Suns picklist.
pub const MAX_BYTES: usize = 64 * 1024;
pub const MAX_LINES: usize = 300;
/// A guess compares a name with every card's. Past this many, misspelt lines are left unread.
const MAX_GUESSES: usize = 200;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Section {
    /// Under no heading, or the main deck's: the card's type says where it goes.
    #[default]
    Main,
    Leader,
    Base,
    Side,
    /// Cards that the player is only thinking about.
    Maybe,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ListError {
    TooLong,
    /// It opens as JSON, and breaks at this line.
    Json {
        line: usize,
    },
    /// No card of a main deck was found.
    Empty(Vec<Unread>),
}

/// Finds the cards that a list names.
pub trait Cards<'a> {
    /// By the number of any printing.
    fn by_number(&self, text: &str) -> Option<&'a Card>;
    fn exactly(&self, name: &str) -> Vec<&'a Card>;
    /// By initials, part of a name, or a name with a typo.
    fn nearly(&self, name: &str) -> Vec<&'a Card>;
    /// By any nickname, where the list says what type of card it is.
    fn of_kind(&self, name: &str, kind: Kind) -> Vec<&'a Card>;
    fn is_set(&self, code: &str) -> bool;
}

/// A stretch of a line that says one thing.
#[derive(Clone)]
struct Piece<'a> {
    /// As it was written, for messages.
    text: String,
    item: Item<'a>,
}

#[derive(Clone)]
enum Item<'a> {
    Heading(Heading),
    Entry(Entry<'a>),
    Comment,
}

struct Reader<'r, 'a> {
    cards: &'r dyn Cards<'a>,
    words: &'r Words,
    guesses: Cell<usize>,
    pieces: Cell<usize>,
}

pub fn read(text: &str, cards: &dyn Cards<'_>, words: &Words) -> Result<Reading, ListError> {
    if text.len() > MAX_BYTES {
        return Err(ListError::TooLong);
    }
    let reader = Reader {
        cards,
        words,
        guesses: Cell::new(0),
        pieces: Cell::new(0),
    };
    let text: String = text.nfkc().collect();
    let lines = match json::start(&text) {
        Some(start) => reader.json(&text, start)?,
        None => reader.text(&text)?,
    };
    let reading = reader.place(lines);
    if reading.deck.main.is_empty() {
        Err(ListError::Empty(reading.unread))
    } else {
        Ok(reading)
    }
}

impl Reader<'_, '_> {
    /// Headings and the like are pieces too, so there is room for one beside each card.
    fn count_pieces(&self, more: usize) -> Result<(), ListError> {
        self.pieces.set(self.pieces.get() + more);
        if self.pieces.get() > 2 * MAX_LINES {
            Err(ListError::TooLong)
        } else {
            Ok(())
        }
    }

    fn may_guess(&self) -> bool {
        self.guesses.replace(self.guesses.get() + 1) < MAX_GUESSES
    }
}
