//! The values that go into a statement and come out of a row, the same on both databases.

use serde::Serialize;
use sqlx::Row as _;
use sqlx::error::UnexpectedNullError;
use sqlx::postgres::PgRow;
use sqlx::sqlite::SqliteRow;

/// A NULL keeps its type, which PostgreSQL needs to plan the statement.
#[derive(Clone, Debug, Serialize)]
pub enum Value {
    Integer(Option<i64>),
    Real(Option<f64>),
    Boolean(Option<bool>),
    Text(Option<String>),
}

pub enum Row {
    Sqlite(SqliteRow),
    Postgres(PgRow),
}

/// What can stand for `$1`.
pub trait Bind {
    const NULL: Value;
    fn to_value(&self) -> Value;
}

/// What one column can be read as.
pub trait Column: Sized {
    fn read_nullable(row: &Row, index: usize) -> sqlx::Result<Option<Self>>;

    fn read(row: &Row, index: usize) -> sqlx::Result<Self> {
        Self::read_nullable(row, index)?
            .ok_or_else(|| sqlx::Error::Decode(UnexpectedNullError.into()))
    }
}

/// A tuple of columns.
pub trait FromRow: Sized {
    fn from_row(row: &Row) -> sqlx::Result<Self>;
}

impl<T: Bind + ?Sized> Bind for &T {
    const NULL: Value = T::NULL;
    fn to_value(&self) -> Value {
        T::to_value(self)
    }
}

impl<T: Bind> Bind for Option<T> {
    const NULL: Value = T::NULL;
    fn to_value(&self) -> Value {
        self.as_ref().map_or(T::NULL, T::to_value)
    }
}

macro_rules! bind {
    ($variant:ident: $($kind:ty),+) => {$(
        impl Bind for $kind {
            const NULL: Value = Value::$variant(None);
            fn to_value(&self) -> Value {
                Value::$variant(Some(self.to_owned().into()))
            }
        }
    )+};
}
bind!(Integer: i64, i32, u32, u16, u8);
bind!(Real: f64);
bind!(Boolean: bool);
bind!(Text: str, String);

impl<T: Column> Column for Option<T> {
    fn read_nullable(row: &Row, index: usize) -> sqlx::Result<Option<Self>> {
        T::read_nullable(row, index).map(Some)
    }
}

impl Column for i64 {
    fn read_nullable(row: &Row, index: usize) -> sqlx::Result<Option<Self>> {
        match row {
            Row::Sqlite(row) => row.try_get(index),
            // A literal, or a function such as `length`, gives a narrower integer.
            Row::Postgres(row) => row.try_get(index).or_else(|_| {
                let narrow: Option<i32> = row.try_get(index)?;
                Ok(narrow.map(i64::from))
            }),
        }
    }
}

macro_rules! plain_columns {
    ($($kind:ty),+) => {$(
        impl Column for $kind {
            fn read_nullable(row: &Row, index: usize) -> sqlx::Result<Option<Self>> {
                match row {
                    Row::Sqlite(row) => row.try_get(index),
                    Row::Postgres(row) => row.try_get(index),
                }
            }
        }
    )+};
}
plain_columns!(f64, bool, String);

macro_rules! narrow_columns {
    ($($kind:ty),+) => {$(
        impl Column for $kind {
            fn read_nullable(row: &Row, index: usize) -> sqlx::Result<Option<Self>> {
                let narrowed = i64::read_nullable(row, index)?.map(Self::try_from);
                narrowed.transpose().map_err(|error| sqlx::Error::Decode(error.into()))
            }
        }
    )+};
}
narrow_columns!(i32, u32, u16, u8, usize);

macro_rules! tuples {
    () => {};
    ($first:ident $($rest:ident)*) => {
        impl<$first: Column, $($rest: Column),*> FromRow for ($first, $($rest,)*) {
            fn from_row(row: &Row) -> sqlx::Result<Self> {
                let mut columns = 0..;
                let mut next = || columns.next().unwrap_or_default();
                Ok(($first::read(row, next())?, $($rest::read(row, next())?,)*))
            }
        }
        tuples!($($rest)*);
    };
}
tuples!(A B C D E F G H I J K L M N O P);
