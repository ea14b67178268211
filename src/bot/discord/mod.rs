//! Turns Discord's interactions into requests, and replies into messages.

pub mod channels;
mod client;
pub mod custom_id;
pub mod definition;
mod gateway;
mod guilds;
pub mod installation;
mod interaction;
mod logins;
pub mod message;
pub mod registration;
mod responder;
mod shard;

use std::sync::Arc;

use tokio::sync::RwLock;

use crate::bot::app::App;
pub use crate::bot::app::Command;

pub use gateway::{Connection, run};

struct Bot {
    app: Arc<App>,
    client: client::Client,
    /// Each reply under way holds a read lock, so shutting down is taking the write lock.
    under_way: RwLock<()>,
}
