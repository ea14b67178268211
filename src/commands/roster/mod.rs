//! `/roster` and `/me`, and the way in to rosters for the other games' commands.

pub mod access;
pub mod complete;
mod lookup;
pub mod upload;
mod writing;

use super::prelude::*;

pub fn commands() -> Vec<Command> {
    Vec::new()
}
