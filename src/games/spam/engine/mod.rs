//! SPAM: estimates from real results, a closed-form model of a four-card deck, and a search of every deck.
//!
//! Cards and rules are compiled into [`loadout::Loadout`]s. [`plain`] plays four loadouts for twelve turns and
//! defines the model; [`fast`] gives the same strengths sixteen decks at a time, for [`search`].

pub mod advice;
pub mod card;
pub mod collection;
pub mod deck;
pub mod estimate;
pub mod fast;
pub mod figures;
pub mod game;
pub mod library;
pub mod loadout;
pub mod model;
pub mod patch;
pub mod plain;
pub mod ranking;
pub mod report;
pub mod review;
pub mod rules;
pub mod scope;
pub mod search;
pub mod shop;

/// Cards in a deck.
pub const DECK_SIZE: usize = 4;
/// Turns the model plays.
pub const TURNS: usize = 12;

fn percent(value: impl Into<f64>) -> f64 {
    value.into() / 100.0
}
