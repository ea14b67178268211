//! This game's SQL.

pub mod armies;
pub mod rally;
