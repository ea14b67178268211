//! The games. This is the only place that names them all.

pub mod solgard;
pub mod spam;
pub mod swu;
pub mod wos;

use crate::bot::app::game::Game;

/// In the order of the help.
pub const ALL: &[Game] = &[wos::GAME, swu::GAME, solgard::GAME, spam::GAME];
