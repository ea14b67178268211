//! The community sheet: field experience, which outranks the model.

use serde::{Deserialize, Serialize};

use super::Ratio;

/// Ids of interchangeable heroes, or one of [`WILDCARDS`].
pub type Cell = Vec<String>;

/// Any joiner whose first skill is worth this much.
pub const WILDCARDS: [(&str, f64); 2] = [("any25", 0.25), ("any20", 0.20)];

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SheetRow {
    pub row: u16,
    #[serde(rename = "gen")]
    pub generation: u8,
    pub mode: SheetMode,
    pub ratios: Vec<Ratio>,
    /// Infantry, lancer, marksman.
    pub leaders: [Cell; 3],
    pub joiners: Vec<Cell>,
    #[serde(default)]
    pub alternatives: Vec<Cell>,
    #[serde(default)]
    pub flags: Vec<Flag>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SheetMode {
    Rally,
    Defender,
    Both,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Flag {
    /// Marked as the current best.
    Meta,
    OneMia,
    NoPatrickWithGreg,
    /// Jessie, Seo-yoon and two Patricks also work.
    BudgetSet,
}
