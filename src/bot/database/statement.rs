//! SQL with the values of its placeholders.

use std::fmt::{self, Write};

use sqlx::{AssertSqlSafe, SqlSafeStr, SqlStr};

use super::values::Value;

pub struct Statement {
    pub(super) sql: SqlStr,
    pub(super) values: Vec<Value>,
}

impl Statement {
    pub(super) fn new(sql: impl SqlSafeStr, values: Vec<Value>) -> Self {
        let sql = sql.into_sql_str();
        Self { sql, values }
    }

    pub(super) fn bare(sql: &'static str) -> Self {
        Self::new(sql, Vec::new())
    }

    /// Both in one text, with the second's placeholders numbered on from the first's.
    pub(super) fn then(mut self, next: Self) -> Self {
        let earlier = self.values.len();
        let renumbered = next.with_placeholders(|sql, number| write!(sql, "${}", number + earlier));
        self.values.extend(next.values);
        Self::new(
            AssertSqlSafe([self.sql.as_str(), &renumbered].join("\n;")),
            self.values,
        )
    }

    /// SQLite plans a statement anew at every use if it compares a column with a bare placeholder.
    pub(super) fn planned_once(self) -> Self {
        let sql = self.with_placeholders(|sql, number| write!(sql, "ifnull(${number}, NULL)"));
        Self::new(AssertSqlSafe(sql), self.values)
    }

    fn with_placeholders(&self, write: impl Fn(&mut String, usize) -> fmt::Result) -> String {
        let mut parts = self.sql.as_str().split('$');
        let mut sql = String::with_capacity(2 * self.sql.as_str().len());
        sql += parts.next().unwrap_or_default();
        for part in parts {
            let rest = part.trim_start_matches(|letter: char| letter.is_ascii_digit());
            match part[..part.len() - rest.len()].parse() {
                Ok(number) => _ = write(&mut sql, number),
                Err(_) => sql.push('$'),
            }
            sql += rest;
        }
        sql
    }
}
