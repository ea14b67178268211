//! SPAM.

mod batch;
mod commands;
pub mod engine;
pub mod pack;
pub mod sync;

use crate::bot::game::Game;

pub const GAME: Game = Game {
    sync: Some(|job| Box::pin(sync::sync(job))),
    calibrate: Some(batch::calibrate),
    export: Some(batch::export),
    find_card: Some(commands::pointer),
    ..Game::new(
        "spam",
        || vec![("spam", commands::commands())],
        commands::about,
    )
};
