//! theorycrab: a Discord bot that does the sums for four games.

#[doc(hidden)]
pub mod engine;
