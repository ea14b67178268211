//! Whiteout Survival: heroes, and which of them should join a rally.

pub mod advice;
mod audit;
pub mod battle;
mod class;
mod counter;
mod effect;
mod formation;
mod hero;
mod joiners;
mod pack;
pub mod rally;
mod ratio;
mod score;
mod sheet;
mod slot;
mod troop_level;
mod widgets;

pub use audit::*;
pub use class::*;
pub use counter::*;
pub use effect::*;
pub use formation::*;
pub use hero::*;
pub use joiners::*;
pub use pack::*;
pub use ratio::*;
pub use score::*;
pub use sheet::*;
pub use slot::*;
pub use troop_level::*;
pub use widgets::*;
