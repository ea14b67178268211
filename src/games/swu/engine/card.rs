//! What is printed on a card, and the catalogue of all cards.

use std::collections::{BTreeMap, HashMap};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::ability::Rules;
use super::{CardId, Set};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Leader,
    Base,
    Unit,
    Event,
    Upgrade,
}

impl Kind {
    /// Units, events and upgrades: the cards that fill a deck and get a score.
    pub fn is_playable(self) -> bool {
        !matches!(self, Self::Leader | Self::Base)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Arena {
    Ground,
    Space,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Aspect {
    Vigilance,
    Command,
    Aggression,
    Cunning,
    Heroism,
    Villainy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rarity {
    Common,
    Uncommon,
    Rare,
    Legendary,
    Special,
}

/// A card's ordinary printing in one set.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Print {
    pub id: CardId,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub art: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub back_art: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Card {
    pub id: CardId,
    pub name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub subtitle: Option<String>,
    pub kind: Kind,
    /// For a leader, the resources needed to deploy it. A base costs 0.
    pub cost: u8,
    /// `None` on events, and on upgrades that have no stats or whose stats are unknown.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub power: Option<i8>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hp: Option<i8>,
    /// The bonus that a pilot gives as an upgrade.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pilot_power: Option<i8>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pilot_hp: Option<i8>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub arena: Option<Arena>,
    /// One entry an icon, so an aspect may repeat.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub aspects: Vec<Aspect>,
    /// In capitals, as printed: `BOUNTY HUNTER`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub traits: Vec<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub unique: bool,
    pub rarity: Rarity,
    #[serde(default, skip_serializing_if = "Rules::is_empty")]
    pub rules: Rules,
    /// A leader's deployed side.
    #[serde(default, skip_serializing_if = "Rules::is_empty")]
    pub back_rules: Rules,
    /// One for each set that holds the card.
    pub prints: Vec<Print>,
    /// The other numbers that it goes by: foils, showcases, promos.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub variants: Vec<CardId>,
}

impl Card {
    /// `Boba Fett, Any Methods Necessary`. A base goes by its name alone.
    pub fn title(&self) -> String {
        match &self.subtitle {
            Some(subtitle) if self.kind != Kind::Base => format!("{}, {subtitle}", self.name),
            _ => self.name.clone(),
        }
    }

    /// Equal for two printings of one card.
    pub fn identity(&self) -> (String, Kind) {
        (name_key(&self.title()), self.kind)
    }

    pub fn printings(&self) -> impl Iterator<Item = CardId> {
        let prints = self.prints.iter().map(|print| print.id);
        prints.chain(self.variants.iter().copied())
    }

    pub fn printed_in(&self, set: &str) -> bool {
        self.prints.iter().any(|print| print.id.is_in(set))
    }
}

/// A name without case, accents, spaces or punctuation.
/// Zero counts as O, because card lists keep spelling C-3PO with it.
pub fn name_key(name: &str) -> String {
    let letters = name
        .nfkd()
        .filter(|c| c.is_alphanumeric())
        .flat_map(char::to_lowercase);
    letters.map(|c| if c == '0' { 'o' } else { c }).collect()
}

/// Each card's rules text, face by face. It stays on the machine that fetched it.
pub type Texts = BTreeMap<CardId, Vec<String>>;

/// What was last read of one set.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SetFile {
    pub code: String,
    /// Ordinary printings read. A reply with fewer is incomplete.
    pub cards: usize,
    pub read: Date,
}

/// Every known card, in order of id.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Catalog {
    pub files: Vec<SetFile>,
    /// Sets that the card source lists and the legality file does not yet.
    pub new_sets: Vec<Set>,
    pub cards: Vec<Card>,
}

impl Catalog {
    pub fn position(&self, id: CardId) -> Option<usize> {
        self.cards.binary_search_by_key(&id, |card| card.id).ok()
    }

    pub fn get(&self, id: CardId) -> Option<&Card> {
        self.position(id).map(|at| &self.cards[at])
    }

    /// The card id of every printing.
    pub fn printings(&self) -> HashMap<CardId, CardId> {
        let cards = self.cards.iter();
        cards
            .flat_map(|card| card.printings().map(|printing| (printing, card.id)))
            .collect()
    }

    /// Common bases of equal aspect and HP play alike, so one of them stands for all.
    pub fn base_family(&self, base: CardId) -> CardId {
        let common = |card: &&Card| card.kind == Kind::Base && card.rarity == Rarity::Common;
        let Some(card) = self.get(base).filter(common) else {
            return base;
        };
        let mut family = self.cards.iter().filter(common);
        family
            .find(|other| other.aspects == card.aspects && other.hp == card.hp)
            .map_or(base, |first| first.id)
    }

    /// Gives back the spare room that parsing leaves in each list of effects, which is most of their memory.
    pub fn shrink(&mut self) {
        self.cards.shrink_to_fit();
        for card in &mut self.cards {
            card.prints.shrink_to_fit();
            for rules in [&mut card.rules, &mut card.back_rules] {
                rules.abilities.shrink_to_fit();
                rules
                    .abilities
                    .iter_mut()
                    .for_each(|ability| ability.effects.shrink_to_fit());
            }
        }
    }

    pub fn validate(&self) -> Result<(), String> {
        if self.cards.is_empty() {
            return Err("there are no cards".into());
        }
        if let Some(pair) = self.cards.windows(2).find(|pair| pair[0].id >= pair[1].id) {
            return Err(format!("{} is repeated or out of order", pair[1].id));
        }
        match self
            .cards
            .iter()
            .find(|card| card.prints.is_empty() || card.name.is_empty())
        {
            Some(card) => Err(format!("{} lacks a name or a printing", card.id)),
            None => Ok(()),
        }
    }
}
