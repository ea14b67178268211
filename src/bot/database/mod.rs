//! The database, and the SQL that belongs to no game.

pub mod buttons;
pub mod guilds;
mod open;
pub mod settings;

use std::sync::Arc;

use sqlx::{Sqlite, SqliteConnection, SqlitePool};
use tokio::sync::Mutex;

pub type Transaction = sqlx::Transaction<'static, Sqlite>;

#[derive(Clone, Debug)]
pub struct Store {
    readers: SqlitePool,
    settings_reader: Arc<Mutex<Option<SqliteConnection>>>,
    /// One connection, so that writers queue in order here rather than poll SQLite's lock.
    pub(crate) writer: SqlitePool,
    /// Does not wait for the disk: a power cut can lose only the newest buttons, which then ask to run the command again.
    button_writer: SqlitePool,
}

impl Store {
    pub(crate) fn read(&self) -> &SqlitePool {
        &self.readers
    }

    /// Takes the write lock at once, so what the transaction reads stays true until it commits.
    pub(crate) async fn write(&self) -> sqlx::Result<Transaction> {
        self.writer.begin_with("BEGIN IMMEDIATE").await
    }

    /// As [`Self::write`], with the guild's row in place for other rows to refer to.
    pub(crate) async fn write_guild(&self, guild: u64) -> sqlx::Result<Transaction> {
        let mut transaction = self.write().await?;
        sqlx::query("INSERT INTO guilds (id) VALUES ($1) ON CONFLICT DO NOTHING")
            .bind(signed(guild))
            .execute(&mut *transaction)
            .await?;
        Ok(transaction)
    }
}

/// A Discord id as SQL can hold it.
pub(crate) fn signed(id: u64) -> i64 {
    id.cast_signed()
}
