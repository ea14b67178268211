//! The community sheet: field experience, which outranks the model.

use serde::{Deserialize, Serialize};

use itertools::Itertools;

use super::{Formation, Hero, Mode, Ratio};

/// A row holds for ratios this near its own.
const RATIO_REACH: f64 = 6.0;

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

impl SheetRow {
    pub fn suits(&self, mode: Mode) -> bool {
        !matches!(
            (self.mode, mode),
            (SheetMode::Rally, Mode::Defender) | (SheetMode::Defender, Mode::Rally)
        )
    }

    fn distance(&self, ratio: Ratio) -> f64 {
        self.ratios
            .iter()
            .map(|own| own.distance(ratio))
            .fold(f64::INFINITY, f64::min)
    }
}

/// Whether a cell names a hero, or has a wildcard for the hero's first skill.
pub fn cell_admits(cell: &Cell, hero: &Hero) -> bool {
    let worth =
        |v| matches!(hero.first_skill().calc[..], [part] if part.v == v && part.cls.is_none());
    let wild = |entry| WILDCARDS.iter().any(|&(word, v)| word == entry && worth(v));
    cell.iter().any(|entry| *entry == hero.id || wild(entry))
}

/// What the sheet holds for a formation's leaders.
#[derive(Clone, Debug)]
pub struct SheetMatch<'a> {
    /// The rows that match the ratio too, best first.
    pub rows: Vec<&'a SheetRow>,
    /// Every ratio that the sheet gives these leaders.
    pub ratios: Vec<Ratio>,
}

impl<'a> SheetMatch<'a> {
    /// Rows newer than `generation` are left out.
    pub fn find(sheet: &'a [SheetRow], formation: &Formation, generation: Option<u8>) -> Self {
        let Formation { ratio, mode, .. } = *formation;
        let led = |row: &SheetRow| {
            formation
                .heroes()
                .all(|hero| row.leaders[hero.class.index()].contains(&hero.id))
        };
        let reached = |row: &SheetRow| generation.is_none_or(|newest| row.generation <= newest);
        let mut rows = sheet
            .iter()
            .filter(|row| reached(row) && led(row))
            .collect_vec();
        let meta = |row: &SheetRow| row.flags.contains(&Flag::Meta);
        rows.sort_by(|a, b| {
            (b.suits(mode), b.generation)
                .cmp(&(a.suits(mode), a.generation))
                .then_with(|| a.distance(ratio).total_cmp(&b.distance(ratio)))
                .then_with(|| (meta(b), a.row).cmp(&(meta(a), b.row)))
        });
        let ratios = rows.iter().flat_map(|row| row.ratios.iter().copied());
        let ratios = ratios
            .unique_by(|ratio| ratio.percent().map(f64::to_bits))
            .collect();
        rows.retain(|row| row.distance(ratio) <= RATIO_REACH);
        Self { rows, ratios }
    }
}
