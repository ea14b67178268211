//! What a roster's member holds in the games. The roster keeps it without knowing what it means.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::value::RawValue;
use serde_json::{Map, Value};

use super::reply::Reply;

/// By keys that the games choose.
pub type Holdings = BTreeMap<String, Holding>;

/// JSON that is parsed only when its game asks for it.
#[derive(Clone, Debug)]
pub struct Holding(Arc<RawValue>);

impl Holding {
    pub fn of(value: &impl Serialize) -> serde_json::Result<Self> {
        serde_json::value::to_raw_value(value).map(|raw| Self(raw.into()))
    }

    pub fn read<T: DeserializeOwned>(&self) -> serde_json::Result<T> {
        // The parser's own message may quote the member's data, and errors are logged.
        serde_json::from_str(self.text()).map_err(|_| Error::custom("malformed holdings"))
    }

    pub fn text(&self) -> &str {
        self.0.get()
    }
}

/// The order of fields does not count.
impl PartialEq for Holding {
    fn eq(&self, other: &Self) -> bool {
        // Reordering keeps the sum of the bytes, so most differences show without parsing.
        let sum = |holding: &Self| holding.text().bytes().map(u64::from).sum::<u64>();
        self.text() == other.text()
            || (sum(self) == sum(other) && self.read::<Value>().ok() == other.read().ok())
    }
}

impl Serialize for Holding {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Holding {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Box::<RawValue>::deserialize(deserializer).map(|raw| Self(raw.into()))
    }
}

/// How a game's holdings appear in the roster's own replies, in the caller's language. Without one they are only named.
pub trait HoldingsView: Send + Sync {
    /// The holdings that it shows. In an object among them, undo takes each entry by itself.
    fn keys(&self) -> &'static [&'static str];

    /// One short phrase for each thing that differs.
    fn differences(&self, old: &Holdings, new: &Holdings) -> Vec<String>;

    /// Adds its part of a member's page.
    fn page(&self, reply: Reply, held: &Holdings) -> Reply;

    /// Its part of a list of members.
    fn overview(&self, everyone: &[&Holdings]) -> Overview;

    /// Its fields in a member's JSON.
    fn fields(&self, held: &Holdings) -> Map<String, Value>;
}

pub struct Overview {
    /// The header of a narrow column, and a cell for each member.
    pub column: (String, Vec<String>),
    pub notes: Vec<String>,
    /// Its fields in the reply's JSON.
    pub fields: Map<String, Value>,
}
