//! Whiteout Survival.

pub mod advice;
mod batch;
pub mod commands;
pub mod engine;
pub mod format;
pub mod input;
pub mod member;
pub mod pack;
pub mod settings;
pub mod sheet;
pub mod store;

use crate::bot::app::game::Game;
use crate::bot::packs::inspect;

pub const GAME: Game = Game {
    packs: &[inspect::<pack::Wos>, inspect::<engine::battle::TroopPack>],
    more_folders: &["battle"],
    settings: Some(commands::show_settings),
    holdings: Some(commands::roster::view),
    setup: Some(|call| Box::pin(commands::setup(call))),
    events: commands::EVENT_HOOKS,
    simulate: Some(batch::simulate),
    forget_user: Some(|store, user, guild| {
        Box::pin(async move { Ok(store.forget_armies(user, guild).await?) })
    }),
    ..Game::new("wos", commands::areas, commands::about)
};
