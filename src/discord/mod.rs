//! The Discord door: poise and serenity on one side, [`Request`](crate::request::Request) and `Reply` on the other.

pub mod definition;
mod delivery;
mod events;
mod exchange;
mod gateway;
pub mod message;
pub mod registration;
pub mod tickets;

use std::collections::HashSet;
use std::sync::Arc;

use tokio::sync::{Mutex, RwLock};

use crate::app::App;
use crate::error::Error;

pub use exchange::respond;
pub use gateway::{Connection, run};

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
