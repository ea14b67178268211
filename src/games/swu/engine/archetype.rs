//! A leader on a base, and the cards that may be played.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{CardId, Catalog, Deck, Format, Legality};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Archetype {
    pub leader: CardId,
    /// The base that stands for its family: see [`Catalog::base_family`].
    pub base: CardId,
}

impl Archetype {
    pub fn new(leader: CardId, base: CardId, catalog: &Catalog) -> Self {
        Self {
            leader,
            base: catalog.base_family(base),
        }
    }

    /// `None` unless the deck has one leader and one base.
    pub fn of(deck: &Deck, catalog: &Catalog) -> Option<Self> {
        match (&deck.leaders[..], &deck.bases[..]) {
            (&[leader], &[base]) => Some(Self::new(leader, base, catalog)),
            _ => None,
        }
    }
}

/// A format's cards on one day.
#[derive(Clone, Copy)]
pub struct Pool<'a> {
    pub catalog: &'a Catalog,
    pub legality: &'a Legality,
    pub format: Format,
    pub day: Date,
}

impl Pool<'_> {
    pub fn allows(&self, card: CardId) -> bool {
        let card = self.catalog.get(card);
        card.is_some_and(|card| self.legality.is_legal(card, self.format, self.day))
    }
}
