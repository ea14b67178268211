//! theorycrab: a Discord bot that does the sums for four games.

pub mod app;
pub mod batch;
pub mod chart;
mod cli;
pub mod clock;
pub mod commands;
pub mod discord;
pub mod engine;
pub mod error;
pub mod fetch;
pub mod host;
pub mod i18n;
pub mod markup;
pub mod names;
pub mod numbers;
pub mod packs;
pub mod reply;
pub mod request;
pub mod sheets;
pub mod store;
pub mod sync;
pub mod terminal;

pub use cli::main;
