//! Finds members and their team powers in a sheet.

use std::cmp::Reverse;
use std::collections::HashMap;

use itertools::Itertools;
use serde::Serialize;

use super::columns::Layout;
use crate::bot::sheets;
use crate::bot::sheets::{Sheet, headers};
use crate::games::solgard::engine::{LARGEST_POWER, SMALLEST_TEAM_POWER};
use crate::util::{markup, names, numbers};

const BLANKS: [&str; 4] = ["", "0", "na", "none"];
/// Titles and notes take no more rows than this above a header.
const HEADER_ROWS: usize = 50;

pub struct Reading {
    pub tab: Option<String>,
    /// The headers of the columns read as team powers.
    pub columns: Vec<String>,
    pub entries: Vec<Entry>,
    pub notices: Vec<Notice>,
}

pub struct Entry {
    pub name: String,
    pub game_id: Option<String>,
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
}

pub enum Unreadable {
    NoHeader,
    /// With their titles.
    RivalColumns(Vec<String>),
}

/// Reads the first tab that has a column of names and a column of team powers.
pub fn read(tabs: &[Sheet], most_teams: usize) -> Result<Reading, Unreadable> {
    let found = tabs.iter().find_map(|sheet| {
        let filled = (0..sheet.rows.len()).filter(|&row| !sheet.rows[row].is_empty());
        let layout = filled
            .take(HEADER_ROWS)
            .find_map(|row| Layout::of(sheet, row))?;
        Some((sheet, layout))
    });
    let (sheet, layout) = found.ok_or(Unreadable::NoHeader)?;
    if layout.doubtful {
        return Err(Unreadable::RivalColumns(layout.titles(sheet)));
    }
    Ok(read_rows(sheet, &layout, most_teams))
}

fn power(cell: &str) -> Option<u64> {
    numbers::whole(cell)
        .ok()
        .filter(|power| (SMALLEST_TEAM_POWER..=LARGEST_POWER).contains(power))
}

fn read_rows(sheet: &Sheet, layout: &Layout, most_teams: usize) -> Reading {
    let (mut entries, mut notices) = (Vec::<Entry>::new(), Vec::new());
    let mut places = HashMap::new();
    for row in layout.header + 1..sheet.rows.len() {
        let mut notice = |kind, text: &str| {
            notices.push(Notice {
                row: row + 1,
                kind,
                text: markup::clean(text),
            })
        };
        let name = sheets::clean_name(&markup::clean(sheet.cell(row, layout.name)));
        let cells = layout.powers.iter().map(|&column| sheet.cell(row, column));
        let cells = cells
            .filter(|cell| !BLANKS.contains(&names::fold(cell).as_str()))
            .collect_vec();
        let repeats_header = sheet.rows[row] == sheet.rows[layout.header];
        if cells.is_empty() || repeats_header || headers::is_total(&name) {
            continue;
        }
        if let Some(bad) = cells.iter().find(|cell| power(cell).is_none()) {
            notice(Problem::BadPower, bad);
            continue;
        }
        if name.is_empty() {
            notice(Problem::NoName, cells[0]);
            continue;
        }

        let game_id = layout
            .game_id
            .and_then(|column| sheets::clean_id(sheet.cell(row, column)));
        let place = *places
            .entry((sheets::name_key(&name), game_id.clone()))
            .or_insert(entries.len());
        if place == entries.len() {
            entries.push(Entry {
                name: name.clone(),
                game_id,
                powers: Vec::new(),
            });
        } else if !layout.row_per_team {
            notice(Problem::Repeated, &name);
            entries[place].powers.clear();
        }
        let powers = &mut entries[place].powers;
        powers.extend(cells.into_iter().filter_map(power));
        powers.sort_by_key(|&power| Reverse(power));
        if powers.len() > most_teams {
            notice(Problem::TooManyTeams, &name);
            powers.truncate(most_teams);
        }
    }
    Reading {
        tab: sheet.name.as_deref().map(markup::clean),
        columns: layout.titles(sheet),
        entries,
        notices,
    }
}
