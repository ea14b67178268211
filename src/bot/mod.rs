//! What every command runs on. It knows no game.

pub mod app;
pub mod batch;
pub mod chart;
pub mod database;
pub mod discord;
pub mod error;
pub mod fetch;
pub mod holdings;
pub mod host;
pub mod i18n;
pub mod packs;
pub mod prelude;
pub mod reply;
pub mod request;
pub mod sheets;
pub mod sync;
pub mod terminal;
