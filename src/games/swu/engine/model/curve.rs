//! The stat points that a unit's cost should buy.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::super::{Arena, Card, Kind};
use super::evidence::Evidence;
use super::stored::rounded;

pub(super) const POINTS_PER_RE: f64 = 2.0;
const MIN_APPEARANCES: u32 = 50;
const MIN_CARDS: usize = 5;

/// Mean power + HP of played units, by arena and cost, where there are enough of them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Curve(BTreeMap<Arena, BTreeMap<u8, f64>>);

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Expected {
    pub points: f64,
    /// Too few such units are played, so this is the designers' line.
    pub fallback: bool,
}

/// The designers' line: what a unit with no text gets.
pub fn design_points(arena: Arena, cost: u8) -> f64 {
    let free_points = match arena {
        Arena::Ground => 2.0,
        Arena::Space => 1.0,
    };
    free_points + POINTS_PER_RE * f64::from(cost)
}

pub(super) fn points(card: &Card) -> f64 {
    f64::from(card.power.unwrap_or(0)) + f64::from(card.hp.unwrap_or(0))
}

impl Curve {
    pub(super) fn of<'a>(cards: impl Iterator<Item = &'a Card>, evidence: &Evidence) -> Self {
        let mut cells: BTreeMap<(Arena, u8), Vec<(f64, u32)>> = BTreeMap::new();
        for card in cards.filter(|card| card.kind == Kind::Unit) {
            let decks = evidence
                .current
                .iter()
                .filter_map(|sample| sample.card(card))
                .map(|totals| totals.main_decks)
                .sum();
            if let Some(arena) = card.arena.filter(|_| decks > 0) {
                cells
                    .entry((arena, card.cost))
                    .or_default()
                    .push((points(card), decks));
            }
        }
        let mut curve = Self::default();
        for ((arena, cost), units) in cells {
            let appearances: u32 = units.iter().map(|&(_, decks)| decks).sum();
            if appearances >= MIN_APPEARANCES && units.len() >= MIN_CARDS {
                let total: f64 = units
                    .iter()
                    .map(|&(points, decks)| points * f64::from(decks))
                    .sum();
                curve
                    .0
                    .entry(arena)
                    .or_default()
                    .insert(cost, rounded(total / f64::from(appearances)));
            }
        }
        curve
    }

    pub fn expected(&self, arena: Arena, cost: u8) -> Expected {
        let played = self
            .0
            .get(&arena)
            .and_then(|costs| costs.get(&cost))
            .copied();
        Expected {
            points: played.unwrap_or_else(|| design_points(arena, cost)),
            fallback: played.is_none(),
        }
    }
}
