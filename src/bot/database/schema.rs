//! The migrations, and the tables that they make.

use anyhow::{Context, bail};
use sqlx::migrate::Migrator;
use sqlx::{Connection, SqliteConnection};

use super::pool::Pool;
use super::sql;

pub(super) static MIGRATIONS: Migrator = sqlx::migrate!();
/// Each replaces the migration of its number, where that one needs SQLite's own functions.
static POSTGRES_TWINS: Migrator = sqlx::migrate!("./migrations/postgres");

/// Where sqlx records the migrations that it has run.
pub(super) const LEDGER: &str = "_sqlx_migrations";

pub(super) struct Table {
    pub name: String,
    /// Each column's name and declared type.
    pub columns: Vec<(String, String)>,
    parents: Vec<String>,
}

pub(super) fn postgres_migrations() -> Migrator {
    let migrations = MIGRATIONS.iter().map(|shared| {
        let mut twins = POSTGRES_TWINS.iter();
        let twin = twins.find(|twin| twin.version == shared.version);
        twin.unwrap_or(shared).clone()
    });
    Migrator::with_migrations(migrations.collect())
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
