//! Whiteout Survival: heroes, and which of them should join a rally.

mod class;
mod counter;
mod effect;
mod hero;
mod pack;
mod ratio;
mod sheet;
mod slot;

pub use class::*;
pub use counter::*;
pub use effect::*;
pub use hero::*;
pub use pack::*;
pub use ratio::*;
pub use sheet::*;
pub use slot::*;
