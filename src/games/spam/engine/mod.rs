//! SPAM: a closed-form model of a four-card deck, and a search of every deck.
//!
//! Cards and rules are compiled into [`kit::Kit`]s. [`plain`] plays four kits for twelve turns and
//! defines the model; [`fast`] gives the same strengths sixteen decks at a time, for [`search`].

pub mod card;
pub mod deck;
pub mod fast;
pub mod figures;
pub mod game;
pub mod kit;
pub mod library;
pub mod model;
pub mod patch;
pub mod plain;
pub mod ranking;
pub mod rules;
pub mod search;
pub mod shop;

/// Cards in a deck.
pub const DECK_SIZE: usize = 4;
/// Turns the model plays.
pub const TURNS: usize = 12;

fn percent(value: impl Into<f64>) -> f64 {
    value.into() / 100.0
}

fn mean(values: impl IntoIterator<Item = f64>) -> f64 {
    let (sum, count) = values
        .into_iter()
        .fold((0.0, 0u32), |(sum, count), value| (sum + value, count + 1));
    sum / f64::from(count.max(1))
}
