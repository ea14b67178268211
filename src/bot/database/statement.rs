//! SQL with the values of its placeholders.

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
