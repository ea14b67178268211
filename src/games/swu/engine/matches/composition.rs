//! What the match model sees of a deck.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::super::deck::MAX_SIDEBOARD;
use super::super::{Archetype, Card, CardId, Catalog, Deck, Format, Kind, Legality, Rarity};

pub(super) const PLAYSET: u32 = 3;
pub(super) const SHAPES: usize = 8;
/// More cards than this over the minimum, or more single copies, tell nothing more.
const MAX_EXTRA_CARDS: u32 = 5;
const MAX_SINGLES: usize = 15;

/// How much of one card a deck holds, each from 0 to 1.
#[derive(Clone, Copy, Debug)]
pub(super) struct Holding {
    /// Of a playset, in the main deck.
    pub main: f64,
    /// Of a playset, with the sideboard.
    pub total: f64,
    /// Whether the sideboard has any.
    pub side: f64,
}

/// One deck, or the mean of an archetype's.
#[derive(Clone, Debug)]
pub(super) struct Composition {
    pub archetype: Archetype,
    pub cards: BTreeMap<CardId, Holding>,
    /// How the list is built, whatever its cards: see [`shape`].
    pub shape: [f64; SHAPES],
}

impl Composition {
    pub fn of(deck: &Deck, catalog: &Catalog, legality: &Legality) -> Option<Self> {
        let archetype = Archetype::of(deck, catalog)?;
        let share = |copies: u32| f64::from(copies.min(PLAYSET)) / f64::from(PLAYSET);
        let cards = deck.main.keys().chain(deck.side.keys()).map(|&card| {
            let holding = Holding {
                main: share(deck.main.get(&card).copied().unwrap_or(0)),
                total: share(deck.copies(card)),
                side: f64::from(deck.side.contains_key(&card)),
            };
            (card, holding)
        });
        let minimum = legality.min_cards(Format::Premier, Some(archetype.base));
        Some(Self {
            archetype,
            cards: cards.collect(),
            shape: shape(deck, minimum, catalog),
        })
    }
}

/// Cards over the minimum, empty sideboard slots, single copies, different sideboard cards, those also in the
/// main deck, mean cost, units, and rare cards. Each is scaled so that decks differ by about 1.
///
/// Most say more about the player than about the deck, so they carry over to cards that have no results.
fn shape(deck: &Deck, minimum: u32, catalog: &Catalog) -> [f64; SHAPES] {
    let known = deck.main.iter();
    let known = known
        .filter_map(|(&id, &copies)| Some((catalog.get(id)?, f64::from(copies))))
        .collect_vec();
    let copies: f64 = known.iter().map(|(_, copies)| copies).sum();
    let mean = |figure: fn(&Card) -> f64| {
        let sum: f64 = known.iter().map(|&(card, held)| figure(card) * held).sum();
        sum / copies.max(1.0)
    };
    let slots = MAX_SIDEBOARD as usize;
    let singles = deck.main.values().filter(|&&copies| copies == 1).count();
    let shared = deck.side.keys().filter(|id| deck.main.contains_key(id));
    [
        f64::from(deck.size().saturating_sub(minimum).min(MAX_EXTRA_CARDS)) / 3.0,
        f64::from(MAX_SIDEBOARD.saturating_sub(deck.side.values().sum())) / 10.0,
        singles.min(MAX_SINGLES) as f64 / 5.0,
        deck.side.len().min(slots) as f64 / 3.0,
        shared.count().min(slots) as f64 / 3.0,
        mean(|card| card.cost.into()),
        5.0 * mean(|card| (card.kind == Kind::Unit).into()),
        5.0 * mean(|card| matches!(card.rarity, Rarity::Rare | Rarity::Legendary).into()),
    ]
}
