//! Connections and transactions on either database.

use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use futures::future::BoxFuture;
use futures::stream::BoxStream;
use futures::{FutureExt, StreamExt, TryStreamExt};
use sqlx::pool::PoolConnection;
use sqlx::{Either, PgPool, Postgres, Sqlite, SqliteConnection, SqlitePool};

use super::postgres::Server;
use super::statement::Statement;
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
    Sqlite(Held, Option<Arc<Wal>>),
    Postgres(sqlx::Transaction<'static, Postgres>, Server),
}

/// SQLite's connection until the commit. sqlx's transactions take a trip to SQLite's thread to begin and another to
/// commit, while every other write waits. Here both go with other statements.
struct Held {
    /// Taken once the transaction has ended.
    connection: Option<PoolConnection<Sqlite>>,
    /// The statement that begins it, until that has run.
    begin: Option<&'static str>,
}

/// Dropping it changes nothing.
pub struct Transaction(Connection);

pub enum Target<'a> {
    Pool(&'a Pool),
    Connection(&'a mut Connection),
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
        let Statement { sql, values } = $statement;
        let mut query = sqlx::query::<$database>(sql);
        for value in values {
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
    /// On SQLite its first statement takes the one write lock. On PostgreSQL it locks nothing yet.
    pub(super) async fn begin_writing(&self) -> sqlx::Result<Transaction> {
        self.begin("BEGIN IMMEDIATE", "BEGIN ISOLATION LEVEL READ COMMITTED")
            .await
    }

    pub(super) async fn begin_reading(&self) -> sqlx::Result<Transaction> {
        let begun = self.begin("BEGIN", "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY");
        let mut transaction = begun.await?;
        transaction.run_queued().await.map(|_| transaction)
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
                    let (connection, begin) = (Some(pool.acquire().await?), Some(sqlite));
                    Open::Sqlite(Held { connection, begin }, wal.clone())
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
            Open::Sqlite(held, _) => steps!(statement.planned_once(), held.connection(), Sqlite),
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
        let begin = match &self.open {
            Open::Sqlite(held, _) => held.begin.map(Statement::bare),
            Open::Postgres(..) => None,
        };
        let statements = begin.into_iter().chain(self.queued.drain(..));
        let Some(joined) = statements.reduce(Statement::then) else {
            return Ok(Outcome::default());
        };
        match &mut self.open {
            Open::Sqlite(held, _) => {
                let outcome =
                    collect(steps!(joined.planned_once(), held.connection(), Sqlite)).await?;
                held.begin = None;
                Ok(outcome)
            }
            Open::Postgres(open, server) => {
                server
                    .unless_away(collect(steps!(joined, &mut **open, Postgres)))
                    .await
            }
        }
    }
}

impl Held {
    fn connection(&mut self) -> &mut SqliteConnection {
        self.connection.as_mut().expect("the transaction is open")
    }
}

impl Drop for Held {
    fn drop(&mut self) {
        if let Some(mut connection) = self.connection.take() {
            // It fails only where there is nothing to take back.
            tokio::spawn(async move { sqlx::query("ROLLBACK").execute(&mut *connection).await });
        }
    }
}

impl Transaction {
    /// Returns once the changes are on disk.
    pub fn commit(mut self) -> BoxFuture<'static, sqlx::Result<()>> {
        Box::pin(async move {
            if matches!(self.0.open, Open::Sqlite(..)) {
                self.0.queued.push(Statement::bare("COMMIT"));
            }
            self.0.run_queued().await?;
            match self.0.open {
                Open::Sqlite(mut held, wal) => {
                    held.connection = None;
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
                let outcome = collect(steps!(statement.planned_once(), pool, Sqlite));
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
