//! The cards that a member owns, and the talents they have unlocked.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::library::Library;

/// The first release kept cards by number, and came with this version.
pub const FIRST_VERSION: &str = "1.23";
/// Its daily sync could bring this one, which numbers them otherwise.
const RENUMBERED_VERSION: &str = "1.31";

/// Unlocked talent slots, by the card's number in the current version.
pub type Owned = BTreeMap<u16, BTreeSet<u8>>;

/// As it is stored.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Collection {
    /// Unlocked talent slots, by card id. A card that a patch retires stays, in case it returns.
    #[serde(default)]
    pub cards: BTreeMap<String, BTreeSet<u8>>,
}

pub fn every_card(library: &Library, with_talents: bool) -> Owned {
    let cards = library.cards.iter().map(|card| {
        let slots = card.talents.iter().map(|talent| talent.slot);
        (card.number, slots.filter(|_| with_talents).collect())
    });
    cards.collect()
}

impl Collection {
    /// The keys that the first release wrote.
    pub fn numbers(&self) -> impl Iterator<Item = u16> {
        self.cards.keys().filter_map(|key| key.parse().ok())
    }

    /// Replaces each number by what `id` makes of it, if anything.
    pub fn rekey(&mut self, id: impl Fn(u16) -> Option<String>) {
        for (key, slots) in std::mem::take(&mut self.cards) {
            let key = key.parse().ok().and_then(&id).unwrap_or(key);
            self.cards.entry(key).or_default().extend(slots);
        }
    }

    /// Puts ids in place of what older data holds: numbers, and the names of cards whose ids were not known yet.
    ///
    /// Numbers are those of the first version, unless the collection can only have been saved in the later one.
    pub fn key_by_id(&mut self, library: &Library) {
        let fits = |version: &str| {
            self.numbers()
                .all(|number| library.id_in(version, number).is_some())
        };
        let versions = match !fits(FIRST_VERSION) && fits(RENUMBERED_VERSION) {
            true => [RENUMBERED_VERSION, FIRST_VERSION],
            false => [FIRST_VERSION, RENUMBERED_VERSION],
        };
        self.rekey(|number| {
            (versions
                .iter()
                .find_map(|version| library.id_in(version, number)))
            .map(str::to_owned)
        });
        for card in &library.cards {
            if let Some(slots) = self.cards.remove(&card.name) {
                self.cards.entry(card.id.clone()).or_default().extend(slots);
            }
        }
    }

    pub fn owned(&self, library: &Library) -> Owned {
        let cards = library.cards.iter();
        cards
            .filter_map(|card| Some((card.number, self.cards.get(&card.id)?.clone())))
            .collect()
    }

    pub fn add(&mut self, library: &Library, added: &Owned) {
        for card in &library.cards {
            if let Some(slots) = added.get(&card.number) {
                self.cards.entry(card.id.clone()).or_default().extend(slots);
            }
        }
    }

    /// A card listed with talents loses only those.
    pub fn remove(&mut self, library: &Library, removed: &Owned) {
        for card in &library.cards {
            match removed.get(&card.number) {
                Some(slots) if slots.is_empty() => drop(self.cards.remove(&card.id)),
                Some(slots) => {
                    if let Some(unlocked) = self.cards.get_mut(&card.id) {
                        unlocked.retain(|slot| !slots.contains(slot));
                    }
                }
                None => {}
            }
        }
    }

    pub fn count_missing_from(&self, other: &Self) -> usize {
        self.cards
            .keys()
            .filter(|id| !other.cards.contains_key(*id))
            .count()
    }
}
