//! The commands of roster.

use super::prelude::*;

pub fn commands() -> Vec<Command> {
    Vec::new()
}
