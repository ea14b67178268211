//! The rows of the tournament totals.

use std::collections::BTreeMap;
use std::fmt;
use std::marker::PhantomData;
use std::ops::AddAssign;

use serde::{Deserialize, Deserializer, Serialize, de};

use super::{CardId, Outcome};

macro_rules! sums {
    ($name:ident: $($field:ident),*) => {
        impl AddAssign<&Self> for $name {
            fn add_assign(&mut self, other: &Self) {
                $(self.$field += other.$field;)*
            }
        }
    };
}

/// Counts that add up field by field, and are stored as a bare array to keep the pack small.
macro_rules! counts {
    ($name:ident: $($field:ident),*) => {
        sums!($name: $($field),*);

        impl Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                [$(self.$field),*].serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let [$($field),*] = Deserialize::deserialize(deserializer)?;
                Ok(Self { $($field,)* })
            }
        }
    };
}

/// Match results. Draws are in neither column.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Record {
    /// Decks; in a matchup, matches.
    pub count: u32,
    pub wins: u32,
    pub losses: u32,
}
counts!(Record: count, wins, losses);

impl Record {
    /// One match.
    pub(super) fn of(outcome: Outcome) -> Self {
        Self {
            count: 1,
            wins: (outcome == Outcome::Win).into(),
            losses: (outcome == Outcome::Loss).into(),
        }
    }

    pub fn decided(&self) -> u32 {
        self.wins + self.losses
    }

    pub fn win_rate(&self) -> Option<f64> {
        (self.decided() > 0).then(|| f64::from(self.wins) / f64::from(self.decided()))
    }

    /// The win rate after adding `matches` won at the rate `prior`.
    pub fn shrunk(&self, prior: f64, matches: f64) -> f64 {
        (f64::from(self.wins) + prior * matches) / (f64::from(self.decided()) + matches)
    }

    pub(super) fn reversed(self) -> Self {
        Self {
            wins: self.losses,
            losses: self.wins,
            ..self
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "CardRow", into = "CardRow")]
pub struct CardTotals {
    /// Decks with it in the main deck or the sideboard.
    pub decks: u32,
    pub main_decks: u32,
    pub main_copies: u32,
    pub side_copies: u32,
    /// Matches of the decks with it in the main deck.
    pub wins: u32,
    pub losses: u32,
    /// Main decks, each weighted by its share of a playset and by how well its leader did.
    pub weighted: f64,
    /// The cards with the highest Jaccard index, closest first, and the main decks shared with each.
    pub partners: Vec<(CardId, u32)>,
}
sums!(CardTotals: decks, main_decks, main_copies, side_copies, wins, losses);

/// The sums as a bare array, then the figures that only finished totals have.
#[derive(Serialize, Deserialize)]
struct CardRow(
    u32,
    u32,
    u32,
    u32,
    u32,
    u32,
    #[serde(default, skip_serializing_if = "Option::is_none")] Option<(f64, Vec<(CardId, u32)>)>,
);

impl From<CardTotals> for CardRow {
    fn from(card: CardTotals) -> Self {
        let finished = (card.weighted > 0.0).then_some((card.weighted, card.partners));
        Self(
            card.decks,
            card.main_decks,
            card.main_copies,
            card.side_copies,
            card.wins,
            card.losses,
            finished,
        )
    }
}

impl From<CardRow> for CardTotals {
    fn from(row: CardRow) -> Self {
        let CardRow(decks, main_decks, main_copies, side_copies, wins, losses, finished) = row;
        let (weighted, mut partners) = finished.unwrap_or_default();
        partners.shrink_to_fit();
        Self {
            decks,
            main_decks,
            main_copies,
            side_copies,
            wins,
            losses,
            weighted,
            partners,
        }
    }
}

impl CardTotals {
    pub fn record(&self) -> Record {
        Record {
            count: self.main_decks,
            wins: self.wins,
            losses: self.losses,
        }
    }
}

/// One card in one leader's main decks.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Play {
    pub decks: u32,
    /// At most a playset from each deck.
    pub copies: u32,
    pub wins: u32,
    pub losses: u32,
    /// Decks that won more matches than they lost.
    pub winners: u32,
}
counts!(Play: decks, copies, wins, losses, winners);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Usage {
    pub decks: u32,
    pub winners: u32,
}
counts!(Usage: decks, winners);

/// A leader on one family of bases.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ArchetypeTotals {
    pub record: Record,
    /// Decks that won more matches than they lost.
    pub winners: u32,
    /// Main decks with each card. Kept for a format's latest period only.
    #[serde(
        default,
        skip_serializing_if = "BTreeMap::is_empty",
        deserialize_with = "in_bulk"
    )]
    pub cards: BTreeMap<CardId, Usage>,
}

impl AddAssign<&Self> for ArchetypeTotals {
    fn add_assign(&mut self, other: &Self) {
        self.record += &other.record;
        self.winners += other.winners;
        add_maps(&mut self.cards, &other.cards);
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LeaderTotals {
    pub record: Record,
    #[serde(deserialize_with = "in_bulk")]
    pub cards: BTreeMap<CardId, Play>,
    /// By base family.
    pub archetypes: BTreeMap<CardId, ArchetypeTotals>,
    /// Only against leaders with a higher id: see [`super::Totals::matchup`].
    pub(super) against: BTreeMap<CardId, Record>,
}

impl AddAssign<&Self> for LeaderTotals {
    fn add_assign(&mut self, other: &Self) {
        self.record += &other.record;
        add_maps(&mut self.cards, &other.cards);
        add_maps(&mut self.archetypes, &other.archetypes);
        add_maps(&mut self.against, &other.against);
    }
}

pub(super) fn add_maps<T: Default + for<'a> AddAssign<&'a T>>(
    sum: &mut BTreeMap<CardId, T>,
    more: &BTreeMap<CardId, T>,
) {
    for (&id, value) in more {
        *sum.entry(id).or_default() += value;
    }
}

/// Builds a map from all its entries at once, in half the time and memory that inserting them takes.
pub(super) fn in_bulk<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    deserializer: D,
) -> Result<BTreeMap<CardId, T>, D::Error> {
    struct Entries<T>(PhantomData<T>);
    impl<'de, T: Deserialize<'de>> de::Visitor<'de> for Entries<T> {
        type Value = BTreeMap<CardId, T>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("counts by card")
        }

        fn visit_map<A: de::MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
            std::iter::from_fn(|| map.next_entry().transpose()).collect()
        }
    }
    deserializer.deserialize_map(Entries(PhantomData))
}
