//! Star Wars Unlimited.

mod batch;
mod commands;
pub mod engine;
mod format;
mod input;
pub mod pack;
pub mod sync;

use crate::bot::game::Game;

pub const GAME: Game = Game {
    sync: Some(|job| Box::pin(sync::sync(job))),
    calibrate: Some(batch::calibrate),
    export: Some(batch::export),
    ..Game::new(
        "swu",
        || vec![("swu", commands::commands())],
        commands::about,
    )
};
