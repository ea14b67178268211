//! Moving a whole database into an empty one, of either kind.

use anyhow::{Context, bail, ensure};
use futures::TryStreamExt;
use itertools::Itertools;
use sha2::{Digest, Sha256};
use sqlx::AssertSqlSafe;

use super::open::Address;
use super::pool::{Connection, Pool, Target};
use super::schema::{self, LEDGER, Table};
use super::statement::Statement;
use super::values::{Column, Row, Value};
use super::{Store, sql};

const ROWS_PER_INSERT: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CopyRefused {
    NoSource,
    TargetNotEmpty,
}

/// Tells two tables' contents apart, whatever the order of their rows.
#[derive(Default, PartialEq, Eq)]
struct Checksum {
    rows: u64,
    sum: u128,
}

impl Store {
    /// Copies everything or nothing, reads it all back to compare, and returns the number of rows.
    pub async fn copy(from: &str, to: &str) -> anyhow::Result<Result<u64, CopyRefused>> {
        let (from, to) = (Address::parse(from)?, Address::parse(to)?);
        if contents(&from).await? == Contents::Nothing {
            return Ok(Err(CopyRefused::NoSource));
        }
        if contents(&to).await? == Contents::Something {
            return Ok(Err(CopyRefused::TargetNotEmpty));
        }
        let (source, target) = (from.open().await?, to.open().await?);
        let rows = copy_tables(&source, &target).await;
        source.close().await;
        target.close().await;
        Ok(Ok(
            rows.with_context(|| format!("nothing was copied to {to}"))?
        ))
    }
}

#[derive(PartialEq, Eq)]
enum Contents {
    Nothing,
    /// This bot's tables, with no row in them.
    EmptyTables,
    Something,
}

async fn contents(address: &Address) -> anyhow::Result<Contents> {
    let unreadable = || format!("cannot open the database {address}");
    let Some(database) = address.inspect().await.with_context(unreadable)? else {
        return Ok(Contents::Nothing);
    };
    let contents = contents_of(&database).await;
    database.close().await;
    contents.with_context(unreadable)
}

async fn contents_of(database: &Pool) -> sqlx::Result<Contents> {
    let names = schema::table_names(database).await?;
    if names.is_empty() {
        return Ok(Contents::Nothing);
    }
    if !names.iter().any(|name| name == LEDGER) {
        return Ok(Contents::Something);
    }
    for name in names.iter().filter(|name| *name != LEDGER) {
        let any = sql::query(AssertSqlSafe(format!(
            "SELECT 1 FROM {} LIMIT 1",
            quoted(name)
        )));
        if any.fetch_optional(database).await?.is_some() {
            return Ok(Contents::Something);
        }
    }
    Ok(Contents::EmptyTables)
}

async fn copy_tables(source: &Store, target: &Store) -> anyhow::Result<u64> {
    let tables = schema::tables().await?;
    let (mut snapshot, mut transaction) = (source.snapshot().await?, target.write().await?);
    // Each side waits while the other is read, which takes long on a large table.
    for (store, side) in [(source, &mut *snapshot), (target, &mut *transaction)] {
        if store.is_shared() {
            let unlimited = sql::query("SET LOCAL idle_in_transaction_session_timeout = 0");
            unlimited.execute(side).await?;
        }
    }
    let mut rows = 0;
    for table in &tables {
        let sent = transfer(table, &mut snapshot, Some(&mut *transaction)).await;
        let sent = sent.with_context(|| format!("cannot copy the table {}", table.name))?;
        let stored = transfer(table, &mut transaction, None).await?;
        ensure!(
            sent == stored,
            "the table {} read back differently",
            table.name
        );
        rows += sent.rows;
    }
    transaction.commit().await?;
    Ok(rows)
}

/// Reads a table, and writes it to the target if there is one.
async fn transfer(
    table: &Table,
    source: &mut Connection,
    mut target: Option<&mut Connection>,
) -> anyhow::Result<Checksum> {
    let columns = table
        .columns
        .iter()
        .map(|(name, _)| quoted(name))
        .join(", ");
    let select = format!("SELECT {columns} FROM {}", quoted(&table.name));
    let rows = source.stream(Statement::new(AssertSqlSafe(select), Vec::new()));
    let mut batches = rows.try_chunks(ROWS_PER_INSERT);
    let mut checksum = Checksum::default();
    while let Some(batch) = batches.try_next().await.map_err(|failed| failed.1)? {
        let mut values = Vec::new();
        for row in &batch {
            let row = read(table, row)?;
            checksum.add(&row)?;
            values.extend(row);
        }
        if let Some(target) = target.as_deref_mut() {
            let places = (1..=values.len())
                .map(|number| format!("${number}"))
                .collect_vec();
            let places = places
                .chunks(table.columns.len())
                .map(|row| row.join(", "))
                .join("), (");
            let insert = format!(
                "INSERT INTO {} ({columns}) VALUES ({places})",
                quoted(&table.name)
            );
            let insert = Statement::new(AssertSqlSafe(insert), values);
            Target::Connection(target).run(insert).await?;
        }
    }
    Ok(checksum)
}

fn read(table: &Table, row: &Row) -> anyhow::Result<Vec<Value>> {
    let value = |(index, (name, kind)): (usize, &(String, String))| {
        Ok(match kind.as_str() {
            "BIGINT" => Value::Integer(Column::read(row, index)?),
            "DOUBLE PRECISION" => Value::Real(Column::read(row, index)?),
            "BOOLEAN" => Value::Boolean(Column::read(row, index)?),
            "TEXT" => Value::Text(Column::read(row, index)?),
            _ => bail!("the column {name} is of a type that the databases do not share: {kind}"),
        })
    };
    table.columns.iter().enumerate().map(value).collect()
}

impl Checksum {
    fn add(&mut self, row: &[Value]) -> anyhow::Result<()> {
        let digest = Sha256::digest(serde_json::to_vec(row)?);
        let head = u128::from_le_bytes(digest[..16].try_into()?);
        self.rows += 1;
        self.sum = self.sum.wrapping_add(head);
        Ok(())
    }
}

fn quoted(name: &str) -> String {
    format!("\"{}\"", name.replace('"', "\"\""))
}
