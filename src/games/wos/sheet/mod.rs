//! An officer's sheet of members and Whiteout Survival heroes: reading it, and writing one.

mod cell;
mod export;
mod header;
mod lexicon;
mod rows;
mod title;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::bot::sheets::Sheet;
use crate::bot::sheets::members::Problem;
use crate::games::wos::engine::TroopLevel;
use crate::games::wos::member::Heroes;
pub use cell::{Value, read_cell};
pub use export::{Labels, grid};
pub use lexicon::{HeroEntry, Lexicon};
pub use title::Unit;

/// A member, as a sheet describes one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub name: String,
    pub id: Option<String>,
    pub heroes: Heroes,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub troop_level: Option<TroopLevel>,
    /// The linked Discord user, which only exported sheets carry.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub user: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Layout {
    /// A row for each member, and columns for each hero.
    Wide,
    /// A row for each member and hero.
    Long,
    /// Members, and no heroes.
    List,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum NoticeKind {
    UnknownHero,
    HeroLevelNotSkill,
    #[serde(rename = "skill_needs_4_stars")]
    SkillNeeds4Stars,
    Duplicate,
    MissingHero,
    UnitAssumed,
    ConflictingValues,
    #[serde(untagged)]
    Row(Problem),
}

impl NoticeKind {
    const UNREADABLE: Self = Self::Row(Problem::UnreadableValue);

    /// Its wording, which takes `$value`.
    pub fn key(self) -> &'static str {
        match self {
            Self::UnknownHero => "notice-unknown_hero",
            Self::HeroLevelNotSkill => "notice-hero_level_not_skill",
            Self::SkillNeeds4Stars => "notice-skill_needs_4_stars",
            Self::Duplicate => "notice-duplicate",
            Self::MissingHero => "notice-missing_hero",
            Self::UnitAssumed => "notice-unit_assumed",
            Self::ConflictingValues => "notice-conflicting_values",
            Self::Row(problem) => problem.key(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Notice {
    /// Counted from 1, as a spreadsheet shows it.
    pub row: usize,
    pub kind: NoticeKind,
    pub value: Option<String>,
    /// The id of the hero that an unknown name is close to.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub suggestion: Option<String>,
}

/// Where the meaning of a bare number came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum UnitSource {
    Header,
    Chosen,
    Title,
    Assumed,
}

/// All that was understood of a sheet, and all that was not.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Reading {
    pub sheet: Option<String>,
    /// Further tabs that hold a roster, and were not read.
    pub other_sheets: Vec<String>,
    pub code_page: Option<String>,
    pub layout: Layout,
    /// Counted from 1. A bare list of names has 0.
    pub header_row: usize,
    /// Each way in which bare numbers were read.
    pub units: Vec<(Unit, UnitSource)>,
    pub members: Vec<Entry>,
    pub ignored_columns: Vec<String>,
    /// Ignored headers that name a hero, but may not be about its stars or first skill.
    #[serde(default)]
    pub doubtful_columns: Vec<String>,
    /// Ignored headers that are close to a hero's name, with that hero's id.
    pub column_suggestions: BTreeMap<String, String>,
    /// The letters of columns that hold values under no header.
    pub unheaded_columns: Vec<String>,
    pub total_rows: Vec<usize>,
    pub notices: Vec<Notice>,
    /// How many more there were than are worth keeping.
    pub unlisted_notices: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RosterError {
    NoHeader,
    /// A row names heroes, but no column holds the members.
    NoMemberColumn {
        row: usize,
    },
    SideBySide {
        row: usize,
    },
    NoMembers {
        row: usize,
    },
    TooManyMembers,
    /// The cells that list heroes hold more text than a full roster needs.
    ListsTooLong,
}

#[derive(Clone, Copy)]
pub struct Rules<'a> {
    pub lexicon: &'a Lexicon,
    /// The officer's word on bare numbers whose column does not say what they are.
    pub unit: Option<Unit>,
    pub max_members: usize,
}

/// Reads the first of `sheets` that has heroes, or else the first that lists members.
pub fn read(sheets: &[Sheet], rules: Rules<'_>) -> Result<Reading, RosterError> {
    let mut found: Vec<_> = (sheets.iter())
        .map(|sheet| header::find(sheet, sheets.len(), rules))
        .collect();
    let with_heroes = found.iter().position(|found| match found {
        Ok(header) => header.layout != Layout::List,
        Err(error) => matches!(error, RosterError::SideBySide { .. }),
    });
    let Some(chosen) = with_heroes.or_else(|| found.iter().position(Result::is_ok)) else {
        let mut errors = found.into_iter().filter_map(Result::err);
        return match errors.find(|error| *error != RosterError::NoHeader) {
            Some(error) => Err(error),
            None => rows::read_names(sheets, rules),
        };
    };
    let other_sheets = (0..sheets.len())
        .filter(|&at| at != chosen && found[at].is_ok())
        .filter_map(|at| sheets[at].name.clone())
        .collect();
    Ok(Reading {
        other_sheets,
        ..rows::read(&sheets[chosen], found.swap_remove(chosen)?, rules)?
    })
}
