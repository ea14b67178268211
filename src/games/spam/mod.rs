//! SPAM.

mod batch;
mod commands;
pub mod engine;
mod format;
mod input;
pub mod pack;
mod store;
pub mod sync;
mod upgrade;

use crate::bot::app::game::Game;
use crate::bot::packs::inspect;

pub const GAME: Game = Game {
    packs: &[inspect::<pack::SpamPack>],
    publishers: &[sync::SOURCE],
    sync: Some(|job| Box::pin(sync::sync(job))),
    calibrate: Some(batch::calibrate),
    export: Some(batch::export),
    find_card: Some(commands::pointer),
    read_button: Some(commands::read_button),
    upgrade: Some(|app| Box::pin(upgrade::upgrade(app))),
    ..Game::new(
        "spam",
        || vec![("spam", commands::commands())],
        commands::about,
    )
};
