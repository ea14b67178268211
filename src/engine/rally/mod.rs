//! Rally plans: which member sends which hero to which rally.

mod anneal;
mod bear;
mod board;
mod bound;
mod exact;
mod holders;
mod plan;
mod player;

pub use bear::*;
pub use bound::*;
pub use holders::*;
pub use plan::*;
pub use player::*;
