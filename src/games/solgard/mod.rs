//! Legend of Solgard.

mod commands;
pub mod engine;
mod format;
mod input;
pub mod pack;
pub mod store;

use crate::bot::app::game::Game;
use crate::bot::packs::inspect;

pub const GAME: Game = Game {
    read_button: Some(commands::read_button),
    packs: &[inspect::<engine::Rules>],
    ..Game::new(
        "solgard",
        || vec![("solgard", commands::commands())],
        commands::about,
    )
};
