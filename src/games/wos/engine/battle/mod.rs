//! Whiteout Survival battles, turn by turn, and searches over them.
//!
//! Two [`Army`] values compile into a [`Matchup`], which fights [`LANES`] runs at once: who is alive
//! and which skill fired are one bit a run, and troop counts are one vector lane a run.

mod army;
mod case;
mod countdown;
mod dice;
mod effects;
mod fight;
mod force;
mod hits;
mod joiner_search;
mod lanes;
mod matchup;
mod outcome;
mod pools;
mod race;
mod ratio_search;
mod rule;
mod search;
mod troops;

pub use army::*;
pub use case::*;
#[cfg(feature = "internals")]
pub use dice::Dice;
pub use force::*;
pub use joiner_search::JoinerPool;
pub use lanes::LANES;
pub use matchup::{MAX_TURNS, Matchup, Side};
pub use outcome::*;
pub use ratio_search::{MapPoint, Stock};
pub use search::*;
pub use troops::*;
