//! Legend of Solgard.

mod commands;
pub mod engine;
pub mod pack;
pub mod store;

use crate::bot::game::Game;

pub const GAME: Game = Game::new(
    "solgard",
    || vec![("solgard", commands::commands())],
    commands::about,
);
