//! SQLite's write-ahead log: flushing commits to disk in groups, and emptying it so that erased data is gone.

use std::fs::OpenOptions;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use sqlx::SqlitePool;
use tokio::sync::Mutex;

const EMPTY_EVERY: Duration = Duration::from_secs(1);
/// After a reader or another process was in the way.
const RETRY_AFTER: Duration = Duration::from_millis(300);

#[derive(Debug)]
pub struct Wal {
    path: PathBuf,
    commits: AtomicU64,
    /// How many of the commits are on disk.
    flushed: Mutex<u64>,
    writer: SqlitePool,
    /// Gives up soon on a long reader, such as a backup, since writes wait meanwhile.
    checkpointer: SqlitePool,
}

impl Wal {
    /// Keeps the log of a database file empty for as long as the result is held.
    pub(super) fn watch(file: &Path, writer: SqlitePool, checkpointer: SqlitePool) -> Arc<Self> {
        let mut path = file.as_os_str().to_owned();
        path.push("-wal");
        let wal = Arc::new(Self {
            path: path.into(),
            commits: AtomicU64::new(0),
            flushed: Mutex::new(0),
            writer,
            checkpointer,
        });
        let watched = Arc::downgrade(&wal);
        tokio::spawn(async move {
            let (mut pause, mut failing) = (EMPTY_EVERY, false);
            loop {
                tokio::time::sleep(pause).await;
                let Some(wal) = watched.upgrade() else { return };
                match wal.empty().await {
                    Ok(true) => (pause, failing) = (EMPTY_EVERY, false),
                    Ok(false) => pause = RETRY_AFTER,
                    Err(sqlx::Error::PoolClosed) => return,
                    Err(_) if failing => {}
                    Err(error) => {
                        failing = true;
                        tracing::warn!("cannot empty the database's log: {error}");
                    }
                }
            }
        });
        wal
    }

    /// Waits until the commit just made is on disk. SQLite would hold its write lock through that wait. Here others
    /// commit meanwhile, and the next flush serves them all.
    pub(super) async fn flush(&self) -> io::Result<()> {
        let own = self.commits.fetch_add(1, Ordering::SeqCst) + 1;
        let mut flushed = self.flushed.lock().await;
        if *flushed < own {
            let (covered, path) = (self.commits.load(Ordering::SeqCst), self.path.clone());
            tokio::task::spawn_blocking(move || sync(&path)).await??;
            *flushed = covered;
        }
        Ok(())
    }

    /// Leaves the log empty even where another process keeps the database open.
    pub(super) async fn close(&self) {
        let _ = self.empty().await;
        self.checkpointer.close().await;
    }

    /// Returns whether it could.
    async fn empty(&self) -> sqlx::Result<bool> {
        if !std::fs::metadata(&self.path).is_ok_and(|log| log.len() > 0) {
            return Ok(true);
        }
        // Most of the work is done while writes go on, and only the rest in a writer's turn.
        self.checkpoint("PRAGMA wal_checkpoint(PASSIVE)").await?;
        let _turn = self.writer.acquire().await?;
        self.checkpoint("PRAGMA wal_checkpoint(TRUNCATE)").await
    }

    async fn checkpoint(&self, pragma: &'static str) -> sqlx::Result<bool> {
        let busy: bool = sqlx::query_scalar(pragma)
            .fetch_one(&self.checkpointer)
            .await?;
        Ok(!busy)
    }
}

/// Closing a file drops the process's locks on it, but SQLite keeps none on the log.
fn sync(path: &Path) -> io::Result<()> {
    match OpenOptions::new().write(true).open(path) {
        // Where there can be no log, SQLite waits for the disk itself.
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        file => file?.sync_data(),
    }
}
