//! An officer's sheet of members and Whiteout Survival heroes: reading it, and writing one.

mod cell;
mod export;
mod header;
mod lexicon;
mod rows;
mod unit;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::bot::sheets::Sheet;
pub use cell::{Value, read_cell};
pub use export::{Labels, grid};
pub use lexicon::{HeroEntry, Lexicon};
pub use unit::Unit;

pub const MAX_STARS: u8 = 5;
pub const MAX_SKILL: u8 = 5;
/// The stars that unlock the last skill level.
pub const STARS_FOR_MAX_SKILL: u8 = 4;

/// What is known of a hero that a member owns. Stars only cap the skill, so both are kept as given.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Levels {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stars: Option<u8>,
    /// The level of the first expedition skill.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub skill: Option<u8>,
}

impl Levels {
    /// These levels, with the gaps filled from `older`.
    pub fn or(self, older: Self) -> Self {
        Self {
            stars: self.stars.or(older.stars),
            skill: self.skill.or(older.skill),
        }
    }

    pub fn skill_outruns_stars(self) -> bool {
        self.skill == Some(MAX_SKILL) && self.stars.is_some_and(|n| n < STARS_FOR_MAX_SKILL)
    }
}

/// By hero id. `None` is stated as not owned; nothing is known of a hero without a key.
pub type Heroes = BTreeMap<String, Option<Levels>>;

/// A member, as a sheet describes one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub name: String,
    pub id: Option<String>,
    pub heroes: Heroes,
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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum NoticeKind {
    UnreadableValue,
    UnknownHero,
    HeroLevelNotSkill,
    #[serde(rename = "skill_needs_4_stars")]
    SkillNeeds4Stars,
    Duplicate,
    MissingName,
    MissingHero,
    UnitAssumed,
    ConflictingValues,
    AmbiguousName,
    NameTooLong,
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
    pub header_row: usize,
    /// Each way in which bare numbers were read.
    pub units: Vec<(Unit, UnitSource)>,
    pub members: Vec<Entry>,
    pub ignored_columns: Vec<String>,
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
    /// A row has a member column, but names no hero.
    NoHeroColumn {
        row: usize,
    },
    SideBySide {
        row: usize,
    },
    NoMembers {
        row: usize,
    },
    TooManyMembers,
}

#[derive(Clone, Copy)]
pub struct Rules<'a> {
    pub lexicon: &'a Lexicon,
    /// The officer's word on bare numbers whose column does not say what they are.
    pub unit: Option<Unit>,
    pub max_members: usize,
}

/// Reads the first of `sheets` that has a header row.
pub fn read(sheets: &[Sheet], rules: Rules<'_>) -> Result<Reading, RosterError> {
    let mut failure = RosterError::NoHeader;
    for (index, sheet) in sheets.iter().enumerate() {
        match header::find(sheet, rules) {
            Ok(header) => {
                let mut reading = rows::read(sheet, header, rules)?;
                reading.other_sheets = (sheets[index + 1..].iter())
                    .filter(|other| header::find(other, rules).is_ok())
                    .filter_map(|other| other.name.clone())
                    .collect();
                return Ok(reading);
            }
            Err(error @ RosterError::SideBySide { .. }) => return Err(error),
            Err(error) if failure == RosterError::NoHeader => failure = error,
            Err(_) => {}
        }
    }
    Err(failure)
}
