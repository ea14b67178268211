//! Star Wars Unlimited.

mod batch;
mod commands;
pub mod engine;
mod format;
pub mod input;
pub mod pack;
pub mod store;
pub mod sync;

use crate::bot::app::game::Game;
use crate::bot::packs::inspect;

pub const GAME: Game = Game {
    packs: &[inspect::<pack::Swu>, inspect::<pack::Metagames>],
    publishers: sync::PUBLISHERS,
    sync: Some(|job| Box::pin(sync::sync(job))),
    calibrate: Some(batch::calibrate),
    export: Some(batch::export),
    // Saved decks belong to no guild, so they go wherever their owner asks to be forgotten.
    forget_user: Some(|store, user, _| {
        Box::pin(async move { Ok(store.forget_swu_decks(user).await?) })
    }),
    predict: Some(batch::predict),
    ..Game::new(
        "swu",
        || vec![("swu", commands::commands())],
        commands::about,
    )
};
