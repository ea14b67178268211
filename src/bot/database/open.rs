//! What is done with a database's address: opening, backing up and checking it.

use std::fmt;
use std::path::Path;

use anyhow::{Context, bail, ensure};
use sqlx::postgres::PgConnectOptions;
use sqlx::sqlite::SqliteConnectOptions;

use super::pool::Pool;
use super::{Store, postgres, schema, sql, sqlite};

/// Shown without its password.
pub(super) enum Address {
    Sqlite(Box<SqliteConnectOptions>),
    Postgres(Box<PgConnectOptions>),
}

pub fn is_postgres(address: &str) -> bool {
    address.starts_with("postgres://") || address.starts_with("postgresql://")
}

impl Store {
    /// Opens the database at a path, or a `sqlite:` or `postgres:` address, creating and migrating it as needed.
    pub async fn open(address: &str) -> anyhow::Result<Self> {
        Address::parse(address)?.open().await
    }

    /// Writes a consistent copy of an existing SQLite database, even while another process writes to it.
    pub async fn backup(address: &str, target: &Path) -> anyhow::Result<()> {
        let address = Address::parse(address)?;
        let Address::Sqlite(options) = &address else {
            bail!("{address} is not a file");
        };
        let copied = sqlite::backup(options, target).await;
        copied.with_context(|| format!("cannot copy the database {address}"))
    }

    /// Describes a database that the bot could start on, and changes nothing. An error says what is wrong with it.
    pub async fn check(address: &str) -> anyhow::Result<String> {
        let address = Address::parse(address)?;
        let state = address.check().await;
        let state = state.with_context(|| format!("cannot use the database {address}"))?;
        Ok(format!("{address}: {state}"))
    }

    pub async fn is_readable(&self) -> bool {
        let query = sql::query("SELECT 1 FROM guilds LIMIT 1");
        query.execute(self.read()).await.is_ok()
    }

    /// On SQLite, folds the write-ahead log into the file.
    pub async fn close(&self) {
        self.readers.close().await;
        if let Pool::Sqlite(_, Some(wal)) = &self.writer {
            wal.close().await;
        }
        self.button_writer.close().await;
        self.writer.close().await;
    }
}

impl Address {
    pub(super) fn parse(address: &str) -> anyhow::Result<Self> {
        if is_postgres(address) {
            let options = address.parse().context("not a valid PostgreSQL address")?;
            return Ok(Self::Postgres(Box::new(options)));
        }
        ensure!(
            address.starts_with("sqlite:") || !address.contains("://"),
            "DATABASE_URL must be a SQLite address, such as sqlite://theorycrab.db, or start with postgres://"
        );
        Ok(Self::Sqlite(Box::new(sqlite::options(address)?)))
    }

    pub(super) async fn open(&self) -> anyhow::Result<Store> {
        let store = match self {
            Self::Sqlite(options) => sqlite::open(options).await,
            Self::Postgres(options) => postgres::open(options).await,
        };
        store.with_context(|| format!("cannot open the database {self}"))
    }

    /// Connects without creating or migrating anything. `None` for a file that is not there.
    pub(super) async fn inspect(&self) -> anyhow::Result<Option<Pool>> {
        Ok(match self {
            Self::Sqlite(options) if !options.get_filename().exists() => None,
            Self::Sqlite(options) => Some(Pool::Sqlite(sqlite::pool(options, 1), None)),
            Self::Postgres(options) => {
                let (pool, server) = postgres::connect(options).await?;
                Some(Pool::Postgres(pool, server))
            }
        })
    }

    async fn check(&self) -> anyhow::Result<String> {
        if let Self::Sqlite(options) = self {
            check_writable(&std::path::absolute(options.get_filename())?)?;
        }
        let Some(database) = self.inspect().await? else {
            return Ok("not there yet; the first start creates it".into());
        };
        let state = describe(&database).await;
        database.close().await;
        state
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sqlite(options) => write!(f, "{}", options.get_filename().display()),
            Self::Postgres(options) => write!(
                f,
                "postgres://{}:{}/{}",
                options.get_host(),
                options.get_port(),
                options.get_database().unwrap_or_default()
            ),
        }
    }
}

/// SQLite writes the file, and its log beside it.
fn check_writable(file: &Path) -> anyhow::Result<()> {
    if let Ok(metadata) = file.metadata() {
        ensure!(!metadata.permissions().readonly(), "the file is read-only");
    }
    let mut folders = file.ancestors().skip(1);
    let folder = folders.find(|folder| folder.exists()).unwrap_or(file);
    tempfile::tempfile_in(folder)
        .map(drop)
        .with_context(|| format!("cannot write in {}", folder.display()))
}

async fn describe(database: &Pool) -> anyhow::Result<String> {
    let pending = schema::pending_migrations(database).await?;
    if let Pool::Sqlite(..) = database {
        let verdict = sql::query_scalar("PRAGMA quick_check(1)");
        let verdict: String = verdict.fetch_one(database).await?;
        ensure!(
            verdict == "ok",
            "it is damaged; restore a backup ({verdict})"
        );
    } else {
        let writable = sql::query_scalar(
            "SELECT COALESCE(has_schema_privilege(current_schema(), 'CREATE'), FALSE) AND NOT pg_is_in_recovery()",
        );
        let writable: bool = writable.fetch_one(database).await?;
        ensure!(
            writable,
            "this user may not create tables there; make it the database's owner"
        );
    }
    Ok(match pending {
        0 => "up to date".into(),
        _ => format!("the next start brings it up to date (migrations to run: {pending})"),
    })
}
