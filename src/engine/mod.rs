//! The games' sums. Pure and synchronous: no I/O, clock, Discord types or wording.

pub mod battle;
pub mod rally;
pub mod solgard;
pub mod spam;
pub mod swu;
pub mod wos;
