//! The Discord door: poise and serenity on one side, [`Request`](crate::bot::request::Request) and `Reply` on the other.

pub mod custom_id;
pub mod definition;
mod delivery;
mod events;
mod gateway;
pub mod message;
pub mod registration;
mod responder;

use std::collections::HashSet;
use std::sync::Arc;

use tokio::sync::{Mutex, RwLock};

use crate::bot::app::App;
use crate::bot::error::Error;

pub use gateway::{Connection, run};
pub use responder::respond;

pub type Command = poise::Command<Arc<Bot>, Error>;
pub type Context<'a> = poise::Context<'a, Arc<Bot>, Error>;

pub struct Bot {
    app: Arc<App>,
    courier: delivery::Courier,
    /// Each reply under way holds a read lock, so shutting down is taking the write lock.
    under_way: RwLock<()>,
    /// Guilds that a shard listed on connecting. Discord then sends each one again, which needs no write.
    announced: Mutex<HashSet<u64>>,
}
