//! Formats: which sets they hold on a given day, and which cards are suspended.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Card, CardId, Print};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "snake_case")]
pub enum Format {
    #[default]
    Premier,
    Eternal,
    TwinSuns,
}

impl Format {
    pub const ALL: [Self; 3] = [Self::Premier, Self::Eternal, Self::TwinSuns];
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Set {
    pub code: String,
    pub name: String,
    pub released: Date,
    pub premier: bool,
    /// The first day on which it is no longer in Premier.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rotated: Option<Date>,
    /// A side product opens no tournament period.
    #[serde(default)]
    pub side_product: bool,
}

impl Set {
    pub fn is_in(&self, format: Format, day: Date) -> bool {
        let in_premier = self.premier && self.rotated.is_none_or(|rotated| day < rotated);
        self.released <= day && (format != Format::Premier || in_premier)
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Suspension {
    card: CardId,
    format: Format,
    from: Date,
    /// The first day on which the card is back.
    until: Option<Date>,
}

impl Suspension {
    fn holds(&self, format: Format, day: Date) -> bool {
        self.format == format && self.from <= day && self.until.is_none_or(|until| day < until)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case", tag = "status")]
pub enum Status {
    Legal,
    Suspended {
        since: Date,
    },
    Rotated {
        since: Date,
    },
    Unreleased {
        until: Date,
    },
    /// Printed only in products that the format leaves out.
    Excluded,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Legality {
    /// In order of release.
    pub sets: Vec<Set>,
    suspended: Vec<Suspension>,
    /// Bases that change the smallest deck allowed, and by how much.
    pub(super) deck_size: BTreeMap<CardId, i32>,
    /// Cards that set their own limit on copies.
    pub(super) copies: BTreeMap<CardId, u32>,
}

impl Legality {
    /// Adds the sets that are not listed yet. A listed set keeps its dates.
    pub fn with_sets(mut self, sets: &[Set]) -> Self {
        for set in sets {
            if self.set(&set.code).is_none() {
                self.sets.push(set.clone());
            }
        }
        self.sets.sort_by_key(|set| set.released);
        self
    }

    pub fn set(&self, code: &str) -> Option<&Set> {
        self.sets
            .iter()
            .find(|set| set.code.eq_ignore_ascii_case(code))
    }

    pub fn set_of(&self, printing: CardId) -> Option<&Set> {
        self.sets.iter().find(|set| printing.is_in(&set.code))
    }

    /// The set whose release opened the tournament period that holds `day`.
    pub fn period(&self, day: Date) -> Option<&Set> {
        self.sets
            .iter()
            .rfind(|set| set.premier && !set.side_product && set.released <= day)
    }

    pub fn status(&self, card: &Card, format: Format, day: Date) -> Status {
        let sets = || card.prints.iter().filter_map(|print| self.set_of(print.id));
        if sets().any(|set| set.is_in(format, day)) {
            let suspension = self
                .suspended
                .iter()
                .find(|s| s.card == card.id && s.holds(format, day));
            return suspension.map_or(Status::Legal, |s| Status::Suspended { since: s.from });
        }
        let coming = sets().filter(|set| day < set.released && set.is_in(format, set.released));
        if let Some(until) = coming.map(|set| set.released).min() {
            return Status::Unreleased { until };
        }
        sets()
            .filter_map(|set| set.rotated)
            .max()
            .map_or(Status::Excluded, |since| Status::Rotated { since })
    }

    pub fn suspended_throughout(&self, format: Format, first: Date, last: Date) -> Vec<CardId> {
        let all = self.suspended.iter();
        all.filter(|own| own.holds(format, first) && own.holds(format, last))
            .map(|own| own.card)
            .collect()
    }

    pub fn is_legal(&self, card: &Card, format: Format, day: Date) -> bool {
        self.status(card, format, day) == Status::Legal
    }

    /// The printing to show: one with a picture if there is any, and then one that the format allows.
    pub fn print<'a>(&self, card: &'a Card, format: Format, day: Date) -> Option<&'a Print> {
        card.prints.iter().min_by_key(|print| {
            let legal = self
                .set_of(print.id)
                .is_some_and(|set| set.is_in(format, day));
            (print.art.is_none(), !legal)
        })
    }
}
