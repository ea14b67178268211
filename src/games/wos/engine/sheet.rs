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

    /// Whether the row's notes rule out a joiner for these leaders.
    pub fn forbids(&self, formation: &Formation, joiner: &Hero) -> bool {
        let clashes = self.flags.iter().filter_map(|flag| match flag {
            Flag::OneMia => Some(("mia", "mia")),
            Flag::NoPatrickWithGreg => Some(("patrick", "greg")),
            Flag::Meta | Flag::BudgetSet => None,
        });
        clashes
            .filter(|&(id, _)| joiner.id == id)
            .any(|(_, id)| formation.heroes().any(|leader| leader.id == id))
    }

    pub fn distance(&self, ratio: Ratio) -> f64 {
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
        let mut rows = led_rows(sheet, formation, generation, Some(formation.ratio));
        let ratios = ratios(&rows);
        rows.retain(|row| row.distance(formation.ratio) <= RATIO_REACH);
        Self { rows, ratios }
    }

    /// The sheet's ratios for the leaders, best first whatever ratio the formation has.
    pub fn ratios_for(
        sheet: &'a [SheetRow],
        formation: &Formation,
        generation: Option<u8>,
    ) -> Vec<Ratio> {
        ratios(&led_rows(sheet, formation, generation, None))
    }
}

/// Rows for the formation's side come first, then newer ones, then nearer ones.
fn led_rows<'a>(
    sheet: &'a [SheetRow],
    formation: &Formation,
    generation: Option<u8>,
    near: Option<Ratio>,
) -> Vec<&'a SheetRow> {
    let led = |row: &SheetRow| {
        formation
            .heroes()
            .all(|hero| row.leaders[hero.class.index()].contains(&hero.id))
    };
    let reached = |row: &SheetRow| generation.is_none_or(|newest| row.generation <= newest);
    let rank = |row: &SheetRow| (row.suits(formation.mode), row.generation);
    let distance = |row: &SheetRow| near.map_or(0.0, |ratio| row.distance(ratio));
    let meta = |row: &SheetRow| row.flags.contains(&Flag::Meta);
    let rows = sheet.iter().filter(|row| reached(row) && led(row));
    rows.sorted_by(|a, b| {
        (rank(b).cmp(&rank(a)))
            .then_with(|| distance(a).total_cmp(&distance(b)))
            .then_with(|| (meta(b), a.row).cmp(&(meta(a), b.row)))
    })
    .collect()
}

fn ratios(rows: &[&SheetRow]) -> Vec<Ratio> {
    let ratios = rows.iter().flat_map(|row| row.ratios.iter().copied());
    ratios.unique().collect()
}
