//! Queries in the shape of sqlx's, which run on either database. sqlx's own `Any` cannot read SQLite's booleans.

use sqlx::SqlSafeStr;

pub use super::pool::Connection;
use super::pool::{Outcome, Pool, Target};
use super::statement::Statement;
pub use super::values::Bind;
use super::values::{Column, FromRow, Row};

/// Where a query runs: a pool, or an open transaction.
pub trait Executor: Send {
    fn target(&mut self) -> Target<'_>;
}

impl Executor for &Pool {
    fn target(&mut self) -> Target<'_> {
        Target::Pool(self)
    }
}

impl Executor for &mut Connection {
    fn target(&mut self) -> Target<'_> {
        Target::Connection(self)
    }
}

#[must_use = "a query does nothing until it is run"]
pub struct Query<T = ()> {
    statement: Statement,
    read: fn(&Row) -> sqlx::Result<T>,
}

pub fn query(sql: impl SqlSafeStr) -> Query {
    Query::new(sql, |_| Ok(()))
}

/// Reads each row as a tuple.
pub fn query_as<T: FromRow>(sql: impl SqlSafeStr) -> Query<T> {
    Query::new(sql, T::from_row)
}

/// Reads each row's first column.
pub fn query_scalar<T: Column>(sql: impl SqlSafeStr) -> Query<T> {
    Query::new(sql, |row| T::read(row, 0))
}

impl Query {
    /// May wait for the transaction's next statement or its commit, which then reports a failure. It must return no rows.
    pub async fn queue(self, transaction: &mut Connection) -> sqlx::Result<()> {
        transaction.queue(self.statement).await
    }
}

impl<T> Query<T> {
    fn new(sql: impl SqlSafeStr, read: fn(&Row) -> sqlx::Result<T>) -> Self {
        let statement = Statement::new(sql, Vec::new());
        Self { statement, read }
    }

    pub fn bind(mut self, value: impl Bind) -> Self {
        self.statement.values.push(value.to_value());
        self
    }

    pub async fn execute(self, mut database: impl Executor) -> sqlx::Result<Outcome> {
        database.target().run(self.statement).await
    }

    pub async fn fetch_all(self, database: impl Executor) -> sqlx::Result<Vec<T>> {
        let read = self.read;
        let outcome = self.execute(database).await?;
        outcome.rows.iter().map(read).collect()
    }

    pub async fn fetch_optional(self, database: impl Executor) -> sqlx::Result<Option<T>> {
        let read = self.read;
        let outcome = self.execute(database).await?;
        outcome.rows.first().map(read).transpose()
    }

    pub async fn fetch_one(self, database: impl Executor) -> sqlx::Result<T> {
        let row = self.fetch_optional(database).await?;
        row.ok_or(sqlx::Error::RowNotFound)
    }
}
