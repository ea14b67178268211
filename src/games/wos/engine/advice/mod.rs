//! The one recommendation of four joiners: the community sheet's, the formula's or the simulator's.

mod boost;
mod duel;
mod formula;
mod fours;
mod held;
mod recommend;

pub use boost::Boost;
pub use duel::Duel;
pub use formula::{Formula, Joiner};
pub use fours::Candidates;
pub use held::Offer;
pub use recommend::*;
