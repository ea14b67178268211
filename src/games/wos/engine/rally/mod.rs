//! Rally plans: which member sends which hero to which rally, and when.

mod anneal;
mod bear;
mod exact;
mod holders;
mod later;
mod open_seats;
mod phase;

mod plan;
mod player;
mod reserves;
mod review;
mod timing;

pub use bear::*;
pub use holders::*;
pub use phase::Phase;
pub use plan::*;
pub use player::*;
pub use reserves::RESERVES;
pub use review::*;
pub use timing::*;
