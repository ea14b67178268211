//! What people type, as the engine's types.

mod clash;
mod reader;

pub use clash::{defences, team_powers};
pub use reader::{COLOURS, Reader, STATS};
