//! Finds members and their team powers in a sheet.

use std::cmp::Reverse;

use itertools::Itertools;
use serde::Serialize;

use super::columns::Layout;
use crate::bot::i18n::is_typed_word;
use crate::bot::sheets::Sheet;
use crate::bot::sheets::headers::{Certainty, candidate_rows};
use crate::bot::sheets::members::{self, Person, Table};
use crate::bot::sheets::words::key;
use crate::games::solgard::engine::{MAX_POWER, MIN_TEAM_POWER};
use crate::util::numbers;

const MAX_QUOTED_CHARS: usize = 100;

pub struct Reading {
    pub tab: Option<String>,
    pub code_page: Option<&'static str>,
    /// The headers of the columns read as team powers.
    pub columns: Vec<String>,
    pub entries: Vec<Entry>,
    pub notices: Vec<Notice>,
    pub totals: Vec<Total>,
}

/// A row that was skipped for its label.
#[derive(Serialize)]
pub struct Total {
    pub row: usize,
    pub label: String,
}

pub struct Entry {
    pub person: Person,
    /// Strongest first.
    pub powers: Vec<u64>,
}

#[derive(Serialize)]
pub struct Notice {
    pub row: usize,
    pub kind: Problem,
    pub text: String,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Problem {
    BadPower,
    NoName,
    Repeated,
    TooManyTeams,
    #[serde(untagged)]
    Row(members::Problem),
}

pub enum Unreadable {
    NoHeader,
    TooManyMembers,
    /// With their titles.
    RivalColumns(Vec<String>),
}

/// Reads the first tab that has a column of names and a column of team powers.
pub fn read(tabs: &[Sheet], max_teams: usize, max_members: usize) -> Result<Reading, Unreadable> {
    let found = tabs.iter().find_map(|sheet| {
        let layouts = candidate_rows(sheet, tabs.len()).filter_map(|row| Layout::of(sheet, row));
        // An instruction above the table may speak of names, so a plain header further down comes first.
        let mut question = None;
        for layout in layouts {
            if layout.identity.certainty >= Certainty::Word {
                return Some((sheet, layout));
            }
            question = question.or(Some((sheet, layout)));
        }
        question
    });
    let (sheet, layout) = found.ok_or(Unreadable::NoHeader)?;
    if layout.doubtful {
        return Err(Unreadable::RivalColumns(layout.titles(sheet)));
    }
    read_rows(sheet, &layout, max_teams, max_members)
}

fn is_blank(cell: &str) -> bool {
    matches!(key(cell).as_str(), "" | "0" | "na") || is_typed_word("typed-none", cell)
}

fn power(cell: &str) -> Option<u64> {
    numbers::whole(cell)
        .ok()
        .filter(|power| (MIN_TEAM_POWER..=MAX_POWER).contains(power))
}

fn read_rows(
    sheet: &Sheet,
    layout: &Layout,
    max_teams: usize,
    max_members: usize,
) -> Result<Reading, Unreadable> {
    let table = Table {
        header: Some(layout.header),
        rows: layout.header + 1..sheet.rows.len(),
        identity: layout.identity.clone(),
        several_rows: layout.row_per_team,
    };
    let listing =
        members::list(sheet, &[table], max_members).map_err(|_| Unreadable::TooManyMembers)?;
    let filled = |row: usize| {
        let cells = layout
            .powers
            .iter()
            .map(|&column| (column, sheet.cell(row, column)));
        cells.filter(|(_, cell)| !is_blank(cell)).collect_vec()
    };
    let mut notices = Vec::new();
    let mut notice = |row: usize, kind: Problem, text: &str| {
        notices.push(Notice {
            row: row + 1,
            kind,
            text: text.chars().take(MAX_QUOTED_CHARS).collect(),
        })
    };
    for &(row, problem, text) in &listing.problems {
        match (problem, filled(row).first()) {
            (members::Problem::MissingName, None) => {}
            (members::Problem::MissingName, Some((_, cell))) => notice(row, Problem::NoName, cell),
            _ => notice(row, Problem::Row(problem), text.unwrap_or_default()),
        }
    }
    let mut teams: Vec<Vec<u64>> = vec![Vec::new(); listing.people.len()];
    for row in &listing.rows {
        let (name, powers) = (&listing.people[row.person].name, &mut teams[row.person]);
        let (struck, cells): (Vec<_>, Vec<_>) = (filled(row.index).into_iter())
            .partition(|&(column, _)| sheet.is_struck(row.index, column));
        for (_, cell) in struck {
            notice(row.index, Problem::Row(members::Problem::StruckOut), cell);
        }
        if let Some((_, bad)) = cells.iter().find(|(_, cell)| power(cell).is_none()) {
            notice(row.index, Problem::BadPower, bad);
            continue;
        }
        if !cells.is_empty() && !powers.is_empty() && !layout.row_per_team {
            notice(row.index, Problem::Repeated, name);
            powers.clear();
        }
        powers.extend(cells.into_iter().filter_map(|(_, cell)| power(cell)));
        powers.sort_by_key(|&power| Reverse(power));
        if powers.len() > max_teams {
            notice(row.index, Problem::TooManyTeams, name);
            powers.truncate(max_teams);
        }
    }
    notices.sort_by_key(|notice| notice.row);
    let entries = (listing.people.into_iter().zip(teams))
        .filter(|(_, powers)| !powers.is_empty())
        .map(|(person, powers)| Entry { person, powers });
    Ok(Reading {
        tab: sheet.name.clone(),
        code_page: sheet.code_page,
        columns: layout.titles(sheet),
        entries: entries.collect(),
        notices,
        totals: (listing.totals.into_iter())
            .map(|(row, label)| Total {
                row: row + 1,
                label: label.to_owned(),
            })
            .collect(),
    })
}
