//! Rosters: members, their links to users, and the history of changes.

pub mod commands;
pub mod store;
