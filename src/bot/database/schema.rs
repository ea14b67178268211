//! The migrations, and the tables that they make.

use std::path::Path;
use std::sync::LazyLock;

use anyhow::{Context, bail};
use include_dir::{Dir, File, include_dir};
use sqlx::migrate::{Migration, MigrationType, Migrator};
use sqlx::{Connection, SqlSafeStr, SqliteConnection};

use super::pool::Pool;
use super::sql;

static FOLDER: Dir = include_dir!("$CARGO_MANIFEST_DIR/migrations");
/// sqlx's `migrate!` would do, but for it both database drivers are compiled a second time.
pub(super) static MIGRATIONS: LazyLock<Migrator> =
    LazyLock::new(|| Migrator::with_migrations(shared_files().map(migration).collect()));

/// Where sqlx records the migrations that it has run.
pub(super) const LEDGER: &str = "_sqlx_migrations";

pub(super) struct Table {
    pub name: String,
    /// Each column's name and declared type.
    pub columns: Vec<(String, String)>,
    parents: Vec<String>,
}

/// A file in `postgres/` replaces its namesake, where that one needs SQLite's own functions.
pub(super) fn postgres_migrations() -> Migrator {
    let twin = |shared: &File| FOLDER.get_file(Path::new("postgres").join(shared.path()));
    let files = shared_files().map(|shared| twin(shared).unwrap_or(shared));
    Migrator::with_migrations(files.map(migration).collect())
}

fn shared_files() -> impl Iterator<Item = &'static File<'static>> {
    FOLDER
        .files()
        .filter(|file| file.path().extension().is_some_and(|kind| kind == "sql"))
}

fn migration(file: &'static File) -> Migration {
    let read = || {
        let (number, name) = file.path().file_stem()?.to_str()?.split_once('_')?;
        let (name, sql) = (name.replace('_', " "), file.contents_utf8()?.into_sql_str());
        Some(Migration::new(
            number.parse().ok()?,
            name.into(),
            MigrationType::Simple,
            sql,
            false,
        ))
    };
    read().expect("a migration is text, named as in 0001_guilds.sql")
}

/// How many migrations a database lacks. One from a newer release is an error.
pub(super) async fn pending_migrations(database: &Pool) -> anyhow::Result<usize> {
    let mut applied: Vec<i64> = Vec::new();
    if table_names(database)
        .await?
        .iter()
        .any(|name| name == LEDGER)
    {
        let query = sql::query_scalar("SELECT version FROM _sqlx_migrations");
        applied = query.fetch_all(database).await?;
    }
    if let Some(unknown) = applied
        .iter()
        .find(|&&version| !MIGRATIONS.version_exists(version))
    {
        bail!(
            "it was written by a newer release (schema {unknown}) and is untouched; upgrade theorycrab"
        );
    }
    Ok(MIGRATIONS.iter().count() - applied.len())
}

/// The tables that a database holds now, whoever made them.
pub(super) async fn table_names(database: &Pool) -> sqlx::Result<Vec<String>> {
    let query = sql::query_scalar(match database {
        Pool::Sqlite(..) => "SELECT name FROM sqlite_master WHERE type = 'table'",
        Pool::Postgres(..) => {
            "SELECT CAST(tablename AS TEXT) FROM pg_tables WHERE schemaname = current_schema()"
        }
    });
    query.fetch_all(database).await
}

/// This release's tables, each after those that it refers to, as the migrations make them in memory.
pub(super) async fn tables() -> anyhow::Result<Vec<Table>> {
    let mut model = SqliteConnection::connect("sqlite::memory:").await?;
    MIGRATIONS.run(&mut model).await?;
    let names: Vec<String> =
        sqlx::query_scalar("SELECT name FROM sqlite_master WHERE type = 'table' AND name <> $1")
            .bind(LEDGER)
            .fetch_all(&mut model)
            .await?;
    let mut waiting = Vec::new();
    for name in names {
        let columns = sqlx::query_as("SELECT name, upper(type) FROM pragma_table_info($1)");
        let columns = columns.bind(&name).fetch_all(&mut model).await?;
        let parents = sqlx::query_scalar(
            r#"SELECT "table" FROM pragma_foreign_key_list($1) WHERE "table" <> $1"#,
        );
        let parents = parents.bind(&name).fetch_all(&mut model).await?;
        waiting.push(Table {
            name,
            columns,
            parents,
        });
    }
    model.close().await?;

    let mut ordered: Vec<Table> = Vec::new();
    while !waiting.is_empty() {
        let is_placed = |name: &String| ordered.iter().any(|table| table.name == *name);
        let next = waiting
            .iter()
            .position(|table| table.parents.iter().all(is_placed));
        ordered.push(waiting.remove(next.context("tables refer to each other in a circle")?));
    }
    Ok(ordered)
}
