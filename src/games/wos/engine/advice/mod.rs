//! The one recommendation of four joiners: the community sheet's, the formula's or the simulator's.

mod boost;
mod breakdown;
mod counter;
mod duel;
mod formula;
mod fours;
mod held;
mod recommend;

pub use boost::Boost;
pub use breakdown::Breakdown;
pub use counter::RatioCheck;
#[cfg(feature = "internals")]
pub use duel::Duel;
pub use formula::{Formula, Joiner};
#[cfg(feature = "internals")]
pub use fours::Candidates;
pub use held::{KEPT_FROM_LEVEL, Offer};
pub use recommend::*;
