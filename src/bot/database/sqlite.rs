//! The SQLite file: opening, migrating and backing it up.

use std::path::Path;
use std::time::Duration;

use anyhow::Context;
use backon::{ConstantBuilder, Retryable};
use sqlx::SqlitePool;
use sqlx::sqlite::{SqliteConnectOptions, SqlitePoolOptions, SqliteSynchronous};

use super::pool::Pool;
use super::wal::Wal;
use super::{LOCK_PATIENCE, QUEUE_PATIENCE, READERS, Store, schema};

const CHECKPOINT_PATIENCE: Duration = Duration::from_millis(100);
/// How often, and how many times, to try again while another process sets up the same file.
const SETUP_PAUSE: Duration = Duration::from_millis(50);
const MAX_SETUP_TRIES: usize = 100;
const SQLITE_BUSY: i32 = 5;
/// Enough that SQLite's thread reads a whole roster without waiting for the one that answers.
const ROW_BUFFER: usize = 1024;

pub(super) fn options(address: &str) -> anyhow::Result<SqliteConnectOptions> {
    let options = if address.starts_with("sqlite:") {
        address.parse().context("not a valid SQLite address")?
    } else {
        SqliteConnectOptions::new().filename(address)
    };
    Ok(options
        .busy_timeout(LOCK_PATIENCE)
        .row_buffer_size(ROW_BUFFER)
        // Erased data must leave the file too.
        .pragma("secure_delete", "on")
        // `Wal` flushes the log and empties it.
        .synchronous(SqliteSynchronous::Normal)
        .pragma("wal_autocheckpoint", "0"))
}

pub(super) async fn open(options: &SqliteConnectOptions) -> anyhow::Result<Store> {
    let options = options.clone().create_if_missing(true);
    if let Some(folder) = options.get_filename().parent() {
        std::fs::create_dir_all(folder)
            .with_context(|| format!("cannot create {}", folder.display()))?;
    }
    // One connection, so that writers queue in order here rather than poll SQLite's lock.
    let writer = pool(&options, 1);
    // SQLite does not wait for the lock that a change of journal needs.
    let pauses = ConstantBuilder::new()
        .with_delay(SETUP_PAUSE)
        .with_jitter()
        .with_max_times(MAX_SETUP_TRIES);
    (|| migrate(&writer)).retry(pauses).when(is_busy).await?;

    // The log lies beside the real file, which may be behind a link.
    let file: String = sqlx::query_scalar("SELECT file FROM pragma_database_list")
        .fetch_one(&writer)
        .await?;
    let checkpointer = pool(&options.clone().busy_timeout(CHECKPOINT_PATIENCE), 1);
    let wal = Wal::watch(file.as_ref(), writer.clone(), checkpointer);
    Ok(Store::new(
        Pool::Sqlite(pool(&options, READERS), None),
        Pool::Sqlite(writer.clone(), Some(wal)),
        Pool::Sqlite(writer, None),
    ))
}

pub(super) async fn backup(options: &SqliteConnectOptions, target: &Path) -> anyhow::Result<()> {
    let folder = target
        .parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."));
    let copy = tempfile::NamedTempFile::new_in(folder)
        .with_context(|| format!("cannot write in {}", folder.display()))?;
    let source = pool(options, 1);
    let copied = sqlx::query("VACUUM INTO $1")
        .bind(copy.path().to_string_lossy())
        .execute(&source)
        .await;
    source.close().await;
    copied?;
    copy.as_file().sync_all()?;
    copy.persist_noclobber(target)?;
    Ok(())
}

pub(super) fn pool(options: &SqliteConnectOptions, size: u32) -> SqlitePool {
    SqlitePoolOptions::new()
        .max_connections(size)
        .test_before_acquire(false)
        .acquire_timeout(QUEUE_PATIENCE)
        .idle_timeout(None)
        .max_lifetime(None)
        .connect_lazy_with(options.clone())
}

async fn migrate(writer: &SqlitePool) -> anyhow::Result<()> {
    let pending = schema::pending_migrations(&Pool::Sqlite(writer.clone(), None)).await?;
    // Outside the test below, as a restored backup is up to date but not yet in this mode.
    sqlx::query("PRAGMA journal_mode = WAL")
        .execute(writer)
        .await?;
    if pending > 0 {
        // One transaction, so that two processes starting together cannot both migrate.
        let mut transaction = writer.begin_with("BEGIN IMMEDIATE").await?;
        schema::MIGRATIONS.run(&mut *transaction).await?;
        transaction.commit().await?;
    }
    Ok(())
}

fn is_busy(error: &anyhow::Error) -> bool {
    error
        .chain()
        .filter_map(|cause| cause.downcast_ref::<sqlx::Error>()?.as_database_error())
        .filter_map(|cause| cause.code()?.parse::<i32>().ok())
        .any(|extended| extended & 0xff == SQLITE_BUSY)
}
