//! The commands of rally.

use super::prelude::*;

pub fn commands() -> Vec<Command> {
    Vec::new()
}
