//! Whiteout Survival battles, turn by turn, and searches over them.
//!
//! Two [`Army`] values compile into a [`Matchup`], which fights [`LANES`] runs at once: who is alive
//! and which skill fired are one bit a run, and troop counts are one vector lane a run.

mod army;
mod case;
mod dice;
mod effects;
mod fight;
mod lanes;
mod matchup;
mod outcome;
mod pools;
mod rule;
mod search;
mod troops;

pub use army::*;
pub use case::*;
#[cfg(feature = "internals")]
pub use dice::Dice;
pub use lanes::LANES;
pub use matchup::{MAX_TURNS, Matchup, Side};
pub use outcome::*;
pub use search::*;
pub use troops::*;
