//! The database file: opening, migrating, copying and closing it.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, bail};
use sqlx::Connection;
use sqlx::migrate::Migrator;
use sqlx::sqlite::{SqliteConnectOptions, SqlitePoolOptions, SqliteSynchronous};

use super::Store;

static MIGRATIONS: Migrator = sqlx::migrate!();

const READERS: u32 = 4;
/// How long a write waits for another process before the user is told to try again.
const LOCK_PATIENCE: Duration = Duration::from_secs(5);
const QUEUE_PATIENCE: Duration = Duration::from_secs(15);

impl Store {
    /// Opens the database at a `sqlite:` address or a path, creating and migrating it as needed.
    pub async fn open(address: &str) -> anyhow::Result<Self> {
        let options = connect_options(address)?.create_if_missing(true);
        let path = options.get_filename().to_owned();
        if let Some(folder) = path.parent() {
            std::fs::create_dir_all(folder)
                .with_context(|| format!("cannot create {}", folder.display()))?;
        }
        let store = Self::connect(options);
        store
            .migrate()
            .await
            .with_context(|| format!("cannot open the database {}", path.display()))?;
        Ok(store)
    }

    /// Writes a consistent copy of an existing database, even while another process writes to it.
    pub async fn backup(address: &str, target: &Path) -> anyhow::Result<()> {
        let store = Self::connect(connect_options(address)?);
        let folder = target
            .parent()
            .filter(|folder| !folder.as_os_str().is_empty())
            .unwrap_or(Path::new("."));
        let copy = tempfile::NamedTempFile::new_in(folder)
            .with_context(|| format!("cannot write in {}", folder.display()))?;
        let copied = sqlx::query("VACUUM INTO $1")
            .bind(copy.path().to_string_lossy())
            .execute(store.read())
            .await;
        store.close().await;
        copied.with_context(|| format!("cannot copy the database {address}"))?;
        copy.as_file().sync_all()?;
        copy.persist_noclobber(target)?;
        Ok(())
    }

    pub async fn is_readable(&self) -> bool {
        sqlx::query("SELECT 1 FROM guilds LIMIT 1")
            .fetch_optional(self.read())
            .await
            .is_ok()
    }

    /// Folds the write-ahead log into the file.
    pub async fn close(&self) {
        self.readers.close().await;
        if let Some(reader) = self.settings_reader.lock().await.take() {
            let _ = reader.close().await;
        }
        self.button_writer.close().await;
        self.writer.close().await;
    }

    fn connect(options: SqliteConnectOptions) -> Self {
        let pool = |size: u32, synchronous| {
            SqlitePoolOptions::new()
                .max_connections(size)
                .test_before_acquire(false)
                .acquire_timeout(QUEUE_PATIENCE)
                .idle_timeout(None)
                .max_lifetime(None)
                .connect_lazy_with(options.clone().synchronous(synchronous))
        };
        Self {
            readers: pool(READERS, SqliteSynchronous::Full),
            settings_reader: Default::default(),
            writer: pool(1, SqliteSynchronous::Full),
            button_writer: pool(1, SqliteSynchronous::Normal),
        }
    }

    async fn migrate(&self) -> anyhow::Result<()> {
        let applied = self.applied_migrations().await?;
        if let Some(unknown) = applied
            .iter()
            .find(|&&version| !MIGRATIONS.version_exists(version))
        {
            bail!(
                "it was written by a newer release (schema {unknown}) and is untouched; upgrade theorycrab"
            );
        }
        // Outside the test below, as a restored backup is up to date but not yet in this mode.
        sqlx::query("PRAGMA journal_mode = WAL")
            .execute(self.read())
            .await?;
        if applied.len() < MIGRATIONS.iter().count() {
            // One transaction, so that two processes starting together cannot both migrate.
            let mut transaction = self.write().await?;
            MIGRATIONS.run(&mut *transaction).await?;
            transaction.commit().await?;
        }
        Ok(())
    }

    async fn applied_migrations(&self) -> sqlx::Result<Vec<i64>> {
        let ledger = sqlx::query("SELECT 1 FROM sqlite_master WHERE name = '_sqlx_migrations'");
        match ledger.fetch_optional(self.read()).await? {
            Some(_) => {
                sqlx::query_scalar("SELECT version FROM _sqlx_migrations")
                    .fetch_all(self.read())
                    .await
            }
            None => Ok(Vec::new()),
        }
    }
}

fn connect_options(address: &str) -> anyhow::Result<SqliteConnectOptions> {
    let options = if address.starts_with("sqlite:") {
        address
            .parse()
            .context("DATABASE_URL is not a valid SQLite address")?
    } else if address.contains("://") {
        bail!("DATABASE_URL must be a SQLite address, such as sqlite://theorycrab.db");
    } else {
        SqliteConnectOptions::new().filename(address)
    };
    // Erased data must leave the file too.
    Ok(options
        .busy_timeout(LOCK_PATIENCE)
        .pragma("secure_delete", "on"))
}
