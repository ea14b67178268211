//! The commands of wos.

use super::prelude::*;

pub fn commands() -> Vec<Command> {
    Vec::new()
}

/// The data's date and credits, for `/about`.
pub fn about(_: &Call) -> Result<Vec<String>, Error> {
    Ok(Vec::new())
}

/// The subcommands of `/settings` that belong to this game.
pub fn settings() -> Vec<Command> {
    Vec::new()
}
