//! Finds members and their team powers in a sheet.

use std::cmp::Reverse;
use std::collections::HashMap;

use itertools::Itertools;
use serde::Serialize;

use crate::engine::solgard::{LARGEST_POWER, SMALLEST_TEAM_POWER};
use crate::sheets::{self, Sheet, headers};
use crate::{markup, names, numbers};

const TEAM_WORDS: [&str; 10] = [
    "team", "attack", "defen", "equipe", "attaque", "equipo", "angriff", "팀", "공격", "방어",
];
const POWER_WORDS: [&str; 8] = [
    "power",
    "puissance",
    "starke",
    "macht",
    "poder",
    "전투력",
    "파워",
    "전력",
];
/// These mark a power that is not one team's power of today.
const OTHER_WORDS: [&str; 22] = [
    "total",
    "average",
    "avg",
    "mean",
    "embla",
    "hero",
    "spell",
    "previous",
    "last",
    "change",
    "gain",
    "score",
    "moyen",
    "preced",
    "sort",
    "gesamt",
    "합계",
    "평균",
    "이전",
    "엠블라",
    "영웅",
    "주문",
];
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

struct Layout {
    header: usize,
    name: usize,
    game_id: Option<usize>,
    powers: Vec<usize>,
    /// A column names or numbers the teams, so a member has a row for each.
    row_per_team: bool,
}

/// Reads the first tab that has a column of names and a column of team powers.
pub fn read(tabs: &[Sheet], most_teams: usize) -> Option<Reading> {
    tabs.iter().find_map(|sheet| {
        let filled = (0..sheet.rows.len()).filter(|&row| !sheet.rows[row].is_empty());
        let layout = filled
            .take(HEADER_ROWS)
            .find_map(|row| layout(sheet, row))?;
        Some(read_rows(sheet, &layout, most_teams))
    })
}

fn layout(sheet: &Sheet, header: usize) -> Option<Layout> {
    let titles = &sheet.rows[header];
    let name = titles.iter().position(|title| headers::is_member(title))?;
    let has = |column: usize, words: &[&str]| {
        let title = names::fold(&titles[column]);
        words.iter().any(|word| title.contains(&names::fold(word)))
    };
    let titled = |words: &[&str]| {
        (0..titles.len())
            .filter(|&column| column != name && has(column, words) && !has(column, &OTHER_WORDS))
            .collect_vec()
    };
    // Powers in a form that is refused, such as 41.2k, count too: their rows must be reported, not read without them.
    let resembles_power = |cell: &str| {
        cell.bytes().filter(u8::is_ascii_digit).count() > SMALLEST_TEAM_POWER.ilog10() as usize
    };
    let holds_powers = |column: &usize| {
        (header + 1..sheet.rows.len()).any(|row| resembles_power(sheet.cell(row, *column)))
    };
    let (teams, labels): (Vec<_>, Vec<_>) = titled(&TEAM_WORDS).into_iter().partition(holds_powers);
    let row_per_team = teams.is_empty() && !labels.is_empty();
    let powers = if teams.is_empty() {
        titled(&POWER_WORDS)
    } else {
        teams
    };
    // An empty template still has its header.
    let powers = if powers.is_empty() { labels } else { powers };
    let game_id = titles.iter().position(|title| headers::is_game_id(title));
    (!powers.is_empty()).then_some(Layout {
        header,
        name,
        game_id,
        powers,
        row_per_team,
    })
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
    let columns = layout
        .powers
        .iter()
        .map(|&column| markup::clean(sheet.cell(layout.header, column)))
        .collect();
    Reading {
        tab: sheet.name.as_deref().map(markup::clean),
        columns,
        entries,
        notices,
    }
}
