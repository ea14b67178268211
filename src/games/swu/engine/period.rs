//! The finished totals of each period, which is all that replies read.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Card, CardId, Format, Legality, Totals};

/// With this many decks, a format's own results count as much as those that stand in for them.
const EVEN_DECKS: f64 = 1000.0;

/// How much a format's own results count against another format's, from 0 to 1.
pub fn own_weight(decks: u32) -> f64 {
    f64::from(decks) / (f64::from(decks) + EVEN_DECKS)
}

/// Whether so few decks say less about a format than another format's results do.
pub fn is_thin(decks: u32) -> bool {
    f64::from(decks) < EVEN_DECKS
}

/// One format from the release of a main set to that of the next.
#[derive(Clone, Debug)]
pub struct Period {
    pub format: Format,
    /// The code of the set that opened it.
    pub name: String,
    pub first: Date,
    pub last: Date,
    /// The sets that the format held on the last day.
    pub sets: Vec<String>,
    /// The cards that were suspended from the first day to the last.
    pub suspended: Vec<CardId>,
    pub totals: Totals,
    /// Only on a format's latest period, and only once it spans more than a weekend.
    pub holdout: Option<Holdout>,
}

/// A period cut in two by date, each part added up on its own. They hold the figures of cards alone.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Holdout {
    pub earlier: Totals,
    pub later: Totals,
}

impl Period {
    /// Whether the card had a chance to be played.
    pub fn allows(&self, card: &Card) -> bool {
        self.sets.iter().any(|set| card.printed_in(set)) && !self.suspended.contains(&card.id)
    }
}

/// A period as it is stored: without what depends on the legality file, which a host may edit.
#[derive(Debug, Serialize, Deserialize)]
pub struct Summary {
    pub(super) format: Format,
    pub(super) name: String,
    pub(super) totals: Totals,
    pub(super) holdout: Option<Holdout>,
}

impl Summary {
    /// `None` if it has no event.
    pub fn into_period(self, legality: &Legality) -> Option<Period> {
        let (first, last) = self.totals.dates?;
        let sets = legality.sets.iter();
        Some(Period {
            sets: sets
                .filter(|set| set.is_in(self.format, last))
                .map(|set| set.code.clone())
                .collect(),
            suspended: legality.suspended_throughout(self.format, first, last),
            format: self.format,
            name: self.name,
            first,
            last,
            totals: self.totals,
            holdout: self.holdout,
        })
    }
}

/// Replies tell who plays a card, and with what, only for the last period in which it was played.
/// Dropping that from the periods before, which come first, saves a third of the loading time.
pub(super) fn drop_old_details(summaries: &mut [Summary]) {
    let mut played_later: BTreeMap<Format, BTreeSet<CardId>> = BTreeMap::new();
    for Summary { format, totals, .. } in summaries.iter_mut().rev() {
        let later = played_later.entry(*format).or_default();
        for (_, card) in totals.cards.iter_mut().filter(|(id, _)| later.contains(id)) {
            card.partners.clear();
        }
        for (id, leader) in &mut totals.leaders {
            if later.contains(id) {
                leader.cards.retain(|card, _| !later.contains(card));
            }
        }
        later.extend(totals.cards.keys().chain(totals.leaders.keys()));
    }
}
