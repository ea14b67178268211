//! Events, their occurrences, who signed up, and the messages to post.

mod edit;
mod event;
mod outbox;
mod posts;
mod signups;

pub use edit::Edit;
pub use event::{Event, MAX_EVENTS, Occurrence};
pub use outbox::{Claimed, Due, Outcome};
pub use posts::{Kind, Post, post, redraw, redraw_guild};
pub use signups::{Answer, MAX_SIGNUPS, Signup};
