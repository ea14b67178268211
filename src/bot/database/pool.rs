//! Connections and transactions on either database.

use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use futures::future::BoxFuture;
use futures::stream::BoxStream;
use futures::{FutureExt, StreamExt, TryStreamExt};
use sqlx::{AssertSqlSafe, Either, PgPool, Postgres, SqlSafeStr, SqlStr, Sqlite, SqlitePool};

use super::postgres::Server;
use super::values::{Row, Value};
use super::wal::Wal;

const MAX_QUEUED: usize = 16;

#[derive(Clone, Debug)]
pub enum Pool {
    /// With the log that each write must be flushed to, if it must.
    Sqlite(SqlitePool, Option<Arc<Wal>>),
    Postgres(PgPool, Server),
}

/// The connection that a transaction holds.
pub struct Connection {
    open: Open,
    /// They go with the next statement, or before the commit.
    queued: Vec<Statement>,
}

enum Open {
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

    /// Boxed like [`Target::run`].
    fn begin(
        &self,
        sqlite: &'static str,
        postgres: &'static str,
    ) -> BoxFuture<'_, sqlx::Result<Transaction>> {
        Box::pin(async move {
            let open = match self {
                Self::Sqlite(pool, wal) => {
                    Open::Sqlite(pool.begin_with(sqlite).await?, wal.clone())
                }
                Self::Postgres(pool, server) => {
                    let begun = server.unless_away(Box::pin(pool.begin_with(postgres)));
                    Open::Postgres(begun.await?, server.clone())
                }
            };
            let queued = Vec::new();
            Ok(Transaction(Connection { open, queued }))
        })
    }
}

impl Connection {
    /// The rows one at a time, for a table too large to hold.
    pub(super) fn stream(&mut self, statement: Statement) -> BoxStream<'_, sqlx::Result<Row>> {
        let steps: Steps<'_> = match &mut self.open {
            Open::Sqlite(open, _) => steps!(statement, &mut **open, Sqlite),
            Open::Postgres(open, _) => steps!(statement, &mut **open, Postgres),
        };
        steps
            .try_filter_map(|step| std::future::ready(Ok(step.right())))
            .boxed()
    }

    /// Every other write waits through each trip to SQLite's thread, so there several statements share one.
    pub(super) async fn queue(&mut self, statement: Statement) -> sqlx::Result<()> {
        self.queued.push(statement);
        if matches!(self.open, Open::Postgres(..)) || self.queued.len() == MAX_QUEUED {
            self.run_queued().await?;
        }
        Ok(())
    }

    /// Returns the outcome of the last statement.
    async fn run_queued(&mut self) -> sqlx::Result<Outcome> {
        let joined = self.queued.drain(..).reduce(Statement::then);
        match joined {
            Some(joined) => self.run(joined).await,
            None => Ok(Outcome::default()),
        }
    }

    fn run(&mut self, statement: Statement) -> BoxFuture<'_, sqlx::Result<Outcome>> {
        match &mut self.open {
            Open::Sqlite(open, _) => collect(steps!(statement, &mut **open, Sqlite)),
            Open::Postgres(open, server) => {
                Box::pin(server.unless_away(collect(steps!(statement, &mut **open, Postgres))))
            }
        }
    }
}

impl Transaction {
    /// Returns once the changes are on disk.
    pub fn commit(mut self) -> BoxFuture<'static, sqlx::Result<()>> {
        Box::pin(async move {
            self.0.run_queued().await?;
            match self.0.open {
                Open::Sqlite(open, wal) => {
                    open.commit().await?;
                    flush(wal.as_deref()).await
                }
                Open::Postgres(open, server) => server.unless_away(Box::pin(open.commit())).await,
            }
        })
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
            Self::Connection(connection) => {
                connection.queued.push(statement);
                Box::pin(connection.run_queued())
            }
        }
    }
}

impl Statement {
    pub(super) fn new(sql: impl SqlSafeStr, values: Vec<Value>) -> Self {
        let sql = sql.into_sql_str();
        Self { sql, values }
    }

    /// Both in one text, with the second's placeholders numbered on from the first's.
    fn then(mut self, next: Self) -> Self {
        let mut parts = next.sql.as_str().split('$');
        let mut sql = [self.sql.as_str(), "\n;", parts.next().unwrap_or_default()].concat();
        for part in parts {
            let rest = part.trim_start_matches(|letter: char| letter.is_ascii_digit());
            sql.push('$');
            if let Ok(number) = part[..part.len() - rest.len()].parse::<usize>() {
                sql += &(number + self.values.len()).to_string();
            }
            sql += rest;
        }
        self.values.extend(next.values);
        Self::new(AssertSqlSafe(sql), self.values)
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
                Either::Left(affected) => outcome.affected = affected,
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
