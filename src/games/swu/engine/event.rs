//! A tournament as it is read, before it is added up.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Deck, Format};

/// One tournament, without its players.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Event {
    pub id: String,
    pub date: Date,
    pub format: Format,
    pub entries: Vec<Entry>,
    pub matches: Vec<Match>,
}

impl Event {
    /// Each match with its two entries. The outcome is that of the first.
    pub fn pairings(&self) -> impl Iterator<Item = (&Entry, &Entry, Outcome)> {
        self.matches.iter().filter_map(|&Match(a, b, outcome)| {
            Some((self.entries.get(a)?, self.entries.get(b)?, outcome))
        })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub deck: Deck,
    pub wins: u32,
    pub losses: u32,
}

/// Two positions among the event's entries, and how the first did.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Match(pub usize, pub usize, pub Outcome);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Win,
    Loss,
    Draw,
}
