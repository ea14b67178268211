//! What people type, as the engine's types.

mod cards;
pub mod complete;
mod mistake;

pub use cards::{card, cards, code, owned, picks, split_version};
pub use mistake::{Mistake, left_out};
