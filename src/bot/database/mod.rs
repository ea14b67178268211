//! The database, SQLite or PostgreSQL, and the SQL that belongs to no game.

pub mod buttons;
mod copy;
pub mod guilds;
mod open;
mod pool;
mod postgres;
mod processes;
mod schema;
pub mod settings;
mod settings_cache;
pub mod sql;
mod sqlite;
mod statement;
mod values;
mod wal;

use std::sync::Arc;
use std::time::Duration;

pub use copy::CopyRefused;
pub use open::is_postgres;
use pool::Pool;
pub use pool::Transaction;
pub use processes::PackFile;
use settings_cache::Cache;

const READERS: u32 = 4;
/// How long a write waits for another process before the user is told to try again.
const LOCK_PATIENCE: Duration = Duration::from_secs(5);
const QUEUE_PATIENCE: Duration = Duration::from_secs(15);

#[derive(Clone, Debug)]
pub struct Store {
    readers: Pool,
    /// For a lone statement, which is on disk when it returns.
    pub(crate) writer: Pool,
    /// Does not wait for the disk: a power cut can lose only the newest buttons, which then ask to run the command again.
    button_writer: Pool,
    cache: Arc<Cache>,
}

impl Store {
    fn new(readers: Pool, writer: Pool, button_writer: Pool) -> Self {
        Self {
            readers,
            writer,
            button_writer,
            cache: Arc::new(Cache::new()),
        }
    }

    /// Whether processes on other machines may be using it too.
    pub fn is_shared(&self) -> bool {
        matches!(self.readers, Pool::Postgres(..))
    }

    pub(crate) fn read(&self) -> &Pool {
        &self.readers
    }

    /// For several reads that must agree with each other.
    pub(crate) async fn snapshot(&self) -> sqlx::Result<Transaction> {
        self.readers.begin_reading().await
    }

    /// For writes that depend on nothing read before them. Any other belongs in [`Self::write_guild`].
    pub(crate) async fn write(&self) -> sqlx::Result<Transaction> {
        self.writer.begin_writing().await
    }

    /// Puts the guild's row in place and locks it, so what the transaction reads of the guild stays true until it commits.
    pub(crate) async fn write_guild(&self, guild: u64) -> sqlx::Result<Transaction> {
        let mut transaction = self.write().await?;
        // PostgreSQL locks the row even though the condition leaves it unchanged.
        sql::query(
            "INSERT INTO guilds (id) VALUES ($1) ON CONFLICT (id) DO UPDATE SET left_at = guilds.left_at WHERE FALSE",
        )
        .bind(signed(guild))
        .queue(&mut transaction)
        .await?;
        Ok(transaction)
    }

    /// As [`Self::write_guild`], for what a user keeps outside any guild.
    pub(crate) async fn write_user(&self, user: u64) -> sqlx::Result<Transaction> {
        let mut transaction = self.write().await?;
        if self.is_shared() {
            let lock = sql::query("SELECT pg_advisory_xact_lock($1)").bind(signed(user));
            lock.execute(&mut *transaction).await?;
        }
        Ok(transaction)
    }
}

/// A Discord id as SQL can hold it.
pub(crate) fn signed(id: u64) -> i64 {
    id.cast_signed()
}
