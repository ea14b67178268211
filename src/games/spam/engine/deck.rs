//! A deck, and the code that fan tools exchange it by: `DECK:2-44.1-56-85`.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::DECK_SIZE;

const PREFIX: &str = "DECK:";

/// A deck's card numbers, lowest first.
pub type Numbers = [u16; DECK_SIZE];

/// A card and the slot of its talent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pick {
    pub number: u16,
    pub talent: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Deck(pub [Pick; DECK_SIZE]);

#[derive(Debug, thiserror::Error)]
#[error("not a deck code: {0}")]
pub struct NotACode(String);

impl Deck {
    /// With no talents.
    pub fn of(numbers: Numbers) -> Self {
        Self(numbers.map(|number| Pick {
            number,
            talent: None,
        }))
    }

    pub fn holds(&self, number: u16) -> bool {
        self.0.iter().any(|pick| pick.number == number)
    }

    /// The same cards in the other deck's seats. A card that it lacks takes the seat of one that left.
    pub fn ordered_like(&self, other: &Self) -> Self {
        let mut new = self.0.into_iter().filter(|pick| !other.holds(pick.number));
        Self(other.0.map(|seated| {
            self.0
                .into_iter()
                .find(|pick| pick.number == seated.number)
                .or_else(|| new.next())
                .unwrap_or(seated)
        }))
    }

    pub fn numbers(&self) -> Numbers {
        let mut numbers = self.0.map(|pick| pick.number);
        numbers.sort_unstable();
        numbers
    }
}

impl fmt::Display for Pick {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.talent {
            Some(slot) => write!(f, "{}.{slot}", self.number),
            None => write!(f, "{}", self.number),
        }
    }
}

impl fmt::Display for Deck {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{PREFIX}{}", self.0.iter().format("-"))
    }
}

impl FromStr for Deck {
    type Err = NotACode;

    /// Reads a code exactly as it is printed.
    fn from_str(code: &str) -> Result<Self, NotACode> {
        let pick = |text: &str| {
            Some(match text.split_once('.') {
                Some((number, slot)) => Pick {
                    number: number.parse().ok()?,
                    talent: Some(slot.parse().ok()?),
                },
                None => Pick {
                    number: text.parse().ok()?,
                    talent: None,
                },
            })
        };
        let picks = code
            .strip_prefix(PREFIX)
            .and_then(|picks| picks.split('-').map(pick).collect::<Option<Vec<_>>>());
        picks
            .and_then(|picks| picks.try_into().ok())
            .map(Self)
            .ok_or_else(|| NotACode(code.into()))
    }
}

impl From<Deck> for String {
    fn from(deck: Deck) -> Self {
        deck.to_string()
    }
}

impl TryFrom<String> for Deck {
    type Error = NotACode;

    fn try_from(code: String) -> Result<Self, NotACode> {
        code.parse()
    }
}
