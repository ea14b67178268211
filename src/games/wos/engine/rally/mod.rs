//! Rally plans: which member sends which hero to which rally.

mod anneal;
mod bear;
mod board;
#[cfg(feature = "internals")]
mod bound;
mod exact;
mod holders;
mod plan;
mod player;

pub use bear::*;
#[cfg(feature = "internals")]
pub use bound::*;
pub use holders::*;
pub use plan::*;
pub use player::*;
