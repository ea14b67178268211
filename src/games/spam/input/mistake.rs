//! What can be wrong with typed cards, and how to say so.

use crate::bot::prelude::*;
use crate::games::spam::format::Words;
use crate::games::spam::pack::SpamPack;

/// A list with more is not a list of cards, and each mistake costs a search of every name.
pub const MAX_MISTAKES: usize = 8;

#[derive(Debug)]
pub enum Mistake {
    /// In the words of the name matcher, with its suggestions.
    Name(String),
    Number {
        number: u16,
        version: String,
    },
    Retired {
        number: u16,
        version: String,
    },
    Version(String),
    Slot {
        card: u16,
        typed: String,
    },
    SlotOrCard {
        name: String,
        number: String,
    },
    Range(String),
    Repeated(u16),
    TwoTalents(u16),
}

impl Mistake {
    pub fn describe(&self, call: &Call, pack: &SpamPack) -> String {
        let (words, library) = (Words::new(call, pack), &pack.library);
        match self {
            Self::Name(message) => format!(
                "{message}\n{}",
                t!(call, "spam-known-cards", version = &library.version)
            ),
            Self::Number { number, version } => t!(
                call,
                "spam-unknown-number",
                number = number.to_string(),
                version = version
            ),
            Self::Retired { number, version } => t!(
                call,
                "spam-retired-number",
                number = number.to_string(),
                version = version
            ),
            Self::Version(typed) => t!(
                call,
                "spam-unknown-version",
                typed = quote(typed),
                versions = call.lang.list(library.versions())
            ),
            Self::Slot { card, typed } => {
                let talents = library
                    .card(*card)
                    .into_iter()
                    .flat_map(|card| &card.talents);
                let talents = talents.map(|talent| {
                    format!("{} {}", talent.slot, words.talent(&talent.id, &talent.name))
                });
                t!(
                    call,
                    "spam-bad-slot",
                    name = words.name_of(*card),
                    typed = quote(typed),
                    talents = call.lang.list(talents)
                )
            }
            Self::SlotOrCard { name, number } => t!(
                call,
                "spam-slot-or-card",
                name = quote(name),
                number = quote(number)
            ),
            Self::Range(typed) => t!(call, "spam-range-or-cards", typed = quote(typed)),
            Self::Repeated(card) => t!(call, "spam-repeated-card", name = words.name_of(*card)),
            Self::TwoTalents(card) => t!(call, "spam-one-talent", name = words.name_of(*card)),
        }
    }

    pub fn refuse(&self, call: &Call, pack: &SpamPack) -> Error {
        Error::User(self.describe(call, pack))
    }
}

/// A line for each item that was left out of a list.
pub fn left_out(call: &Call, pack: &SpamPack, mistakes: &[Mistake]) -> Vec<String> {
    let line = |mistake: &Mistake| match mistake {
        Mistake::Name(message) => message.replace('\n', " "),
        other => other.describe(call, pack),
    };
    (mistakes.iter().take(MAX_MISTAKES))
        .map(|mistake| t!(call, "spam-left-out", reason = line(mistake)))
        .collect()
}
