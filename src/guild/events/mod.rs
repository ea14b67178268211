//! Events: sign-up, reminders and attendance. Games add their plans through `EventHooks` and [`post`].

mod access;
pub mod commands;
mod format;
pub mod input;
pub mod scheduler;
pub mod store;
mod turnout;

pub use access::{complete, find, require_channel, upcoming};
pub use scheduler::start;
pub use store::{Answer, Event, Post, post, redraw};
pub use turnout::turnout;
