//! What a user asked for, on Discord or at the terminal.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

/// The options of one command. The `command!` macro implements it.
pub trait Options: Serialize {
    const COMMAND: &'static str;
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
        let mut options = match serde_json::to_value(options) {
            Ok(Value::Object(options)) => options,
            _ => Map::new(),
        };
        options.retain(|_, value| !value.is_null());
        Self {
            command: O::COMMAND.to_owned(),
            options,
            page: None,
        }
    }

    /// Each option with its value as a user would type it.
    pub fn typed_options(&self) -> impl Iterator<Item = (&str, String)> {
        self.options
            .iter()
            .map(|(name, value)| (name.as_str(), as_typed(value)))
    }
}

pub fn as_typed(value: &Value) -> String {
    value
        .as_str()
        .map_or_else(|| value.to_string(), str::to_owned)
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
