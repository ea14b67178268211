//! A file that is no table, but one name a line.

use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;

use super::headers::{self, Certainty, Identity};
use super::members::Table;
use super::words::Words;
use super::{MAX_NAME_CHARS, Sheet};
use crate::util::pattern;

/// A title and a note may stand above the word "Name". Further down it is someone's name.
const MAX_HEADER_PLACE: usize = 3;

/// Fewer words than head a table's column, as a player may well be called Nick or Chief.
static TITLE: LazyLock<Words> = LazyLock::new(|| Words::of("typed-sheet-list-title"));

/// The numbers and bullets of a list in a chat.
static MARKER: LazyLock<Regex> = LazyLock::new(|| pattern(r"^(?:[0-9]{1,4}[.)]|[-*•])\s+"));

/// The sheet as one column of names, unless it looks like a table or like prose.
pub fn read(sheet: &Sheet) -> Option<(Sheet, Table)> {
    let filled = (0..sheet.rows.len()).filter(|&row| sheet.filled(row) > 0);
    let filled = filled.collect_vec();
    let is_empty = |text: &&String| text.is_empty();
    let column = sheet.rows[*filled.first()?]
        .iter()
        .take_while(is_empty)
        .count();
    // A name that holds the separator was cut in two.
    let glue = sheet.separator.unwrap_or(' ').to_string();
    let line = |row: usize| {
        let cells = sheet.rows[row].iter().skip_while(is_empty);
        cells.map(String::as_str).join(&glue).trim().to_owned()
    };
    let lines = filled.iter().map(|&row| line(row)).collect_vec();
    let cut = filled.iter().filter(|&&row| sheet.filled(row) > 1).count();
    let long = lines
        .iter()
        .filter(|line| line.chars().count() > MAX_NAME_CHARS);
    let is_header_row = |line: &String| {
        let cells = headers::shortened(line).split([',', ';', '\t', '|']);
        cells.clone().nth(1).is_some() && cells.into_iter().any(headers::is_member)
    };
    if (cut > 0 && sheet.separator.is_none())
        || 2 * (cut + long.count()) >= lines.len()
        || lines.iter().take(MAX_NAME_CHARS).any(is_header_row)
    {
        return None;
    }

    let place = (lines.iter().take(MAX_HEADER_PLACE))
        .position(|line| TITLE.titles(headers::shortened(line)) && !line.ends_with(':'));
    let marked = 2 * lines.iter().filter(|line| MARKER.is_match(line)).count() > lines.len();
    let mut list = sheet.clone();
    for (&row, line) in filled.iter().zip(lines) {
        let name = if marked {
            MARKER.replace(&line, "").into_owned()
        } else {
            line
        };
        list.rows[row] = vec![String::new(); column];
        list.rows[row].push(name);
    }
    let header = place.map(|place| filled[place]);
    let table = Table {
        header,
        rows: header.map_or(0, |header| header + 1)..list.rows.len(),
        identity: Identity {
            name: column,
            certainty: Certainty::Word,
            ids: Vec::new(),
        },
        several_rows: false,
    };
    Some((list, table))
}
