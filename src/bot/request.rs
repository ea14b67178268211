//! What a user asked for, on Discord or at the terminal.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

/// The options of one command. The `command!` macro implements it.
pub trait Options {
    const COMMAND: &'static str;

    /// Those that have a value.
    fn given(&self) -> Map<String, Value>;
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Request {
    /// The command's identifying name, such as `roster_add`.
    pub command: String,
    pub options: Map<String, Value>,
    /// The page of the reply's long table, from 0.
    pub page: Option<usize>,
}

impl Request {
    pub fn of<O: Options>(options: &O) -> Self {
        Self {
            command: O::COMMAND.to_owned(),
            options: options.given(),
            page: None,
        }
    }

    /// Each option with its value as a user would type it.
    pub fn typed_options(&self) -> impl Iterator<Item = (&str, Cow<'_, str>)> {
        self.options
            .iter()
            .map(|(name, value)| (name.as_str(), as_typed(value)))
    }
}

pub fn as_typed(value: &Value) -> Cow<'_, str> {
    value
        .as_str()
        .map_or_else(|| value.to_string().into(), Cow::from)
}

/// Adds the option that a struct's field holds, if it holds one.
pub fn give(options: &mut Map<String, Value>, field: &str, value: &impl Serialize) {
    match serde_json::to_value(value) {
        Ok(Value::Null) | Err(_) => {}
        Ok(value) => _ = options.insert(field.trim_start_matches("r#").to_owned(), value),
    }
}

/// An attached file. It holds only the name, so a stored request can never make the bot read anything.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Upload {
    pub name: String,
}

pub const UPLOAD_LIMIT_MIB: usize = 2;
pub const UPLOAD_LIMIT: usize = UPLOAD_LIMIT_MIB << 20;

/// The outcome of reading the attached file.
#[derive(Clone, Debug, Default)]
pub enum Attachment {
    #[default]
    Unreadable,
    TooLarge,
    Read(Vec<u8>),
}
