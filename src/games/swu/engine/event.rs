//! A tournament as it is read, before it is added up.

use jiff::civil::Date;

use super::{CardId, Deck, Format};

/// One tournament, without its players.
#[derive(Clone, Debug)]
pub struct Event {
    pub id: String,
    pub date: Date,
    pub format: Format,
    pub entries: Vec<Entry>,
    pub matches: Vec<Match>,
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub deck: Deck,
    pub wins: u32,
    pub losses: u32,
}

#[derive(Clone, Copy, Debug)]
pub struct Match {
    pub leader: CardId,
    pub opponent: CardId,
    pub outcome: Outcome,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Win,
    Loss,
    Draw,
}
