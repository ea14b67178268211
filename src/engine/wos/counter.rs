//! Which troop ratios beat a garrison, and which must never be sent at it.

use serde::{Deserialize, Serialize};

use super::Ratio;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CounterRow {
    pub defence: Ratio,
    pub status: Status,
    #[serde(default)]
    pub counters: Vec<Ratio>,
    #[serde(default)]
    pub banned: Vec<Ratio>,
    pub rallies: Option<Rallies>,
    /// Ids of heroes that help the attack.
    #[serde(default)]
    pub heroes: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Sheet,
    Theory,
}

/// How many rallies it takes. They fight one after another and do not pool.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rallies {
    Several,
    #[serde(untagged)]
    Between([u8; 2]),
}
