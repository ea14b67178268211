//! Connections and transactions on either database.

use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use futures::future::BoxFuture;
use futures::stream::BoxStream;
use futures::{FutureExt, StreamExt, TryStreamExt};
use sqlx::{Either, PgPool, Postgres, SqlSafeStr, SqlStr, Sqlite, SqlitePool};

use super::postgres::Server;
use super::values::{Row, Value};
use super::wal::Wal;

#[derive(Clone, Debug)]
pub enum Pool {
    /// With the log that each write must be flushed to, if it must.
    Sqlite(SqlitePool, Option<Arc<Wal>>),
    Postgres(PgPool, Server),
}

/// The connection that a transaction holds.
pub enum Connection {
    Sqlite(sqlx::Transaction<'static, Sqlite>, Option<Arc<Wal>>),
    Postgres(sqlx::Transaction<'static, Postgres>, Server),
}

/// Dropping it changes nothing.
pub struct Transaction(Connection);

pub enum Target<'a> {
    Pool(&'a Pool),
    Connection(&'a mut Connection),
}

pub struct Statement {
    sql: SqlStr,
    pub(super) values: Vec<Value>,
}

#[derive(Default)]
pub struct Outcome {
    pub(super) rows: Vec<Row>,
    affected: u64,
}

/// A count of rows changed, or a row.
type Steps<'a> = BoxStream<'a, sqlx::Result<Either<u64, Row>>>;

macro_rules! steps {
    ($statement:expr, $executor:expr, $database:ident) => {{
        let mut query = sqlx::query::<$database>($statement.sql);
        for value in $statement.values {
            query = match value {
                Value::Integer(value) => query.bind(value),
                Value::Real(value) => query.bind(value),
                Value::Boolean(value) => query.bind(value),
                Value::Text(value) => query.bind(value),
            };
        }
        sqlx::Executor::fetch_many($executor, query)
            .map_ok(|step| step.map_either(|done| done.rows_affected(), Row::$database))
            .boxed()
    }};
}

impl Pool {
    /// On SQLite this takes the one write lock. On PostgreSQL it locks nothing yet.
    pub(super) async fn begin_writing(&self) -> sqlx::Result<Transaction> {
        self.begin("BEGIN IMMEDIATE", "BEGIN ISOLATION LEVEL READ COMMITTED")
            .await
    }

    pub(super) async fn begin_reading(&self) -> sqlx::Result<Transaction> {
        self.begin("BEGIN", "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")
            .await
    }

    pub(super) async fn close(&self) {
        match self {
            Self::Sqlite(pool, _) => pool.close().await,
            Self::Postgres(pool, server) => {
                let _ = server.unless_away(pool.close().map(Ok).boxed()).await;
            }
        }
    }

    async fn begin(
        &self,
        sqlite: &'static str,
        postgres: &'static str,
    ) -> sqlx::Result<Transaction> {
        Ok(Transaction(match self {
            Self::Sqlite(pool, wal) => {
                Connection::Sqlite(pool.begin_with(sqlite).await?, wal.clone())
            }
            Self::Postgres(pool, server) => {
                let begun = server.unless_away(Box::pin(pool.begin_with(postgres)));
                Connection::Postgres(begun.await?, server.clone())
            }
        }))
    }
}

impl Connection {
    /// The rows one at a time, for a table too large to hold.
    pub(super) fn stream(&mut self, statement: Statement) -> BoxStream<'_, sqlx::Result<Row>> {
        let steps: Steps<'_> = match self {
            Self::Sqlite(open, _) => steps!(statement, &mut **open, Sqlite),
            Self::Postgres(open, _) => steps!(statement, &mut **open, Postgres),
        };
        steps
            .try_filter_map(|step| std::future::ready(Ok(step.right())))
            .boxed()
    }
}

impl Transaction {
    /// Returns once the changes are on disk.
    pub async fn commit(self) -> sqlx::Result<()> {
        match self.0 {
            Connection::Sqlite(open, wal) => {
                open.commit().await?;
                flush(wal.as_deref()).await
            }
            Connection::Postgres(open, server) => server.unless_away(Box::pin(open.commit())).await,
        }
    }
}

impl Deref for Transaction {
    type Target = Connection;

    fn deref(&self) -> &Connection {
        &self.0
    }
}

impl DerefMut for Transaction {
    fn deref_mut(&mut self) -> &mut Connection {
        &mut self.0
    }
}

impl<'a> Target<'a> {
    /// Boxed, so that each handler's future holds a pointer rather than both drivers' state.
    pub(super) fn run(self, statement: Statement) -> BoxFuture<'a, sqlx::Result<Outcome>> {
        match self {
            Self::Pool(Pool::Sqlite(pool, wal)) => {
                let outcome = collect(steps!(statement, pool, Sqlite));
                Box::pin(async move {
                    let outcome = outcome.await?;
                    flush(wal.as_deref()).await.map(|()| outcome)
                })
            }
            Self::Pool(Pool::Postgres(pool, server)) => {
                Box::pin(server.unless_away(collect(steps!(statement, pool, Postgres))))
            }
            Self::Connection(Connection::Sqlite(open, _)) => {
                collect(steps!(statement, &mut **open, Sqlite))
            }
            Self::Connection(Connection::Postgres(open, server)) => {
                Box::pin(server.unless_away(collect(steps!(statement, &mut **open, Postgres))))
            }
        }
    }
}

impl Statement {
    pub(super) fn new(sql: impl SqlSafeStr, values: Vec<Value>) -> Self {
        let sql = sql.into_sql_str();
        Self { sql, values }
    }
}

impl Outcome {
    pub fn rows_affected(&self) -> u64 {
        self.affected
    }
}

fn collect(mut steps: Steps<'_>) -> BoxFuture<'_, sqlx::Result<Outcome>> {
    Box::pin(async move {
        let mut outcome = Outcome::default();
        while let Some(step) = steps.next().await {
            match step? {
                Either::Left(affected) => outcome.affected += affected,
                Either::Right(row) => outcome.rows.push(row),
            }
        }
        Ok(outcome)
    })
}

async fn flush(wal: Option<&Wal>) -> sqlx::Result<()> {
    match wal {
        Some(wal) => Ok(wal.flush().await?),
        None => Ok(()),
    }
}
