//! The commands of battle.

use super::prelude::*;

pub fn commands() -> Vec<Command> {
    Vec::new()
}

/// The data's date and credits, for `/about`.
pub fn about(_: &Call) -> Result<Vec<String>, Error> {
    Ok(Vec::new())
}
