//! Finding the header row, and what each of its columns holds.

use std::cell::OnceCell;
use std::cmp::Reverse;

use itertools::Itertools;

use super::export::LINK_HEADER;
use super::unit::{Mentions, measures_something_else};
use super::{HeroEntry, Layout, RosterError, Rules, Unit, UnitSource, Value, read_cell};
use crate::bot::sheets::headers::{Certainty, fold, is_one_of};
use crate::bot::sheets::{Sheet, headers};

/// How far down a header is looked for.
const MAX_TITLE_ROWS: usize = 200;
const MAX_TITLE_CELLS: usize = 40;
/// A longer text is prose, even on a form.
const MAX_HEADER_BYTES: usize = 600;
#[rustfmt::skip]
pub(super) const HERO: &[&str] = &[
    "hero", "heroes", "heroname", "joiner", "joinerhero", "held", "helden", "heros", "heroe", "герой",
    "영웅", "영웅이름", "영웅명", "英雄",
];

pub(super) struct Header<'a> {
    pub row: usize,
    /// The first row below the header, which may itself be two rows.
    pub body: usize,
    pub layout: Layout,
    pub member: usize,
    pub id: Option<usize>,
    pub link: Option<usize>,
    pub groups: Vec<Group<'a>>,
    /// Each column's header as written, empty where there is none.
    pub labels: Vec<String>,
}

/// The columns that describe one hero.
pub(super) struct Group<'a> {
    pub hero: HeroSource<'a>,
    pub values: Vec<ValueColumn>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum HeroSource<'a> {
    Header(&'a HeroEntry),
    Column(usize),
}

pub(super) struct ValueColumn {
    pub column: usize,
    pub unit: (Unit, UnitSource),
    mentions: Mentions,
}

impl Header<'_> {
    pub(super) fn ignored(&self) -> impl Iterator<Item = &String> {
        let reads = |column: usize| {
            [Some(self.member), self.id, self.link].contains(&Some(column))
                || self.groups.iter().any(|group| {
                    group.hero == HeroSource::Column(column)
                        || group.values.iter().any(|value| value.column == column)
                })
        };
        (self.labels.iter().enumerate())
            .filter(move |&(column, label)| !label.is_empty() && !reads(column))
            .map(|(_, label)| label)
    }
}

pub(super) fn find<'a>(sheet: &Sheet, rules: Rules<'a>) -> Result<Header<'a>, RosterError> {
    let mut failure = RosterError::NoHeader;
    // An instruction above the table may speak of nicknames, so plain headers get the first turn.
    for least in [Certainty::Word, Certainty::Phrase] {
        for row in 0..sheet.rows.len().min(MAX_TITLE_ROWS) {
            match at(sheet, row, least, rules) {
                Ok(header) => return Ok(header),
                Err(error @ RosterError::SideBySide { .. }) => return Err(error),
                Err(error) if failure == RosterError::NoHeader => failure = error,
                Err(_) => {}
            }
        }
    }
    Err(failure)
}

/// Reads `row` as a header.
pub(super) fn at<'a>(
    sheet: &Sheet,
    row: usize,
    least: Certainty,
    rules: Rules<'a>,
) -> Result<Header<'a>, RosterError> {
    if sheet.rows[row].is_empty() {
        return Err(RosterError::NoHeader);
    }
    let two_rows = is_second_half(sheet, row, rules);
    let columns = columns(sheet, row, two_rows);
    let surest = |kind: fn(&str) -> Option<Certainty>, except: Option<usize>| {
        (columns.iter().enumerate())
            .filter(|&(index, _)| Some(index) != except)
            .filter_map(|(index, column)| {
                let certainty = kind(column.top).max(kind(column.bottom))?;
                Some((certainty, Reverse(index)))
            })
            .max()
    };
    let member = surest(headers::member, None).filter(|&(certainty, _)| certainty >= least);
    let member = member.map(|(_, Reverse(index))| index);
    let id = surest(headers::game_id, member).map(|(_, Reverse(index))| index);
    let candidates: Vec<_> = (columns.iter().enumerate())
        .filter(|&(index, _)| ![member, id].contains(&Some(index)))
        .collect();

    let units = Units {
        sheet,
        row,
        rules,
        title: OnceCell::new(),
    };
    let (long, wide) = (long(&candidates, &units), wide(&candidates, &units));
    // "Name, Joiner, Jessie, Jasser" is a wide sheet with a remark on who joins.
    let has_values = |group: &Group<'_>| !group.values.is_empty();
    let (layout, mut groups) = if wide.is_empty() || long.iter().any(has_values) {
        (Layout::Long, long)
    } else {
        (Layout::Wide, wide)
    };
    let shown = row + 1;
    let member = match (member, groups.is_empty()) {
        (Some(member), false) => member,
        (Some(_), true) => return Err(RosterError::NoHeroColumn { row: shown }),
        (None, false) if looks_like_header(sheet, row) => {
            return Err(RosterError::NoMemberColumn { row: shown });
        }
        (None, _) => return Err(RosterError::NoHeader),
    };
    if is_side_by_side(&columns, member, &groups) {
        return Err(RosterError::SideBySide { row: shown });
    }
    for group in &mut groups {
        if group.values.iter().any(|value| value.mentions.says_skill()) {
            group
                .values
                .retain(|value| !value.mentions.says_only_level());
        }
    }
    Ok(Header {
        row,
        body: shown + usize::from(two_rows),
        layout,
        member,
        id,
        link: (columns.iter()).position(|column| column.top.eq_ignore_ascii_case(LINK_HEADER)),
        groups,
        labels: columns.iter().map(|c| c.label(rules)).collect(),
    })
}

/// A column's header. `top` is carried over from the left where it was merged across columns.
struct Column<'s> {
    top: &'s str,
    bottom: &'s str,
}

impl Column<'_> {
    fn text(&self) -> String {
        format!("{} {}", self.top, self.bottom).trim().to_owned()
    }

    /// A misspelt hero above "Stars" and "Skill" is one mistake, so it gets one label.
    fn label(&self, rules: Rules<'_>) -> String {
        let is_unit = Mentions::of(self.bottom).any();
        if is_unit && !self.top.is_empty() && rules.lexicon.within(self.top).is_none() {
            self.top.to_owned()
        } else {
            self.text()
        }
    }
}

fn columns(sheet: &Sheet, row: usize, two_rows: bool) -> Vec<Column<'_>> {
    let last = row + usize::from(two_rows);
    let width = sheet.rows[row].len().max(sheet.rows[last].len());
    let cell = |row, index| {
        let text = sheet.cell(row, index);
        &text[..text.floor_char_boundary(MAX_HEADER_BYTES)]
    };
    let mut columns: Vec<Column<'_>> = Vec::new();
    for index in 0..width {
        let bottom = if two_rows { cell(last, index) } else { "" };
        let top = match (cell(row, index), columns.last()) {
            ("", Some(left)) if !left.bottom.is_empty() && !bottom.is_empty() => left.top,
            (top, _) => top,
        };
        columns.push(Column { top, bottom });
    }
    columns
}

/// Whether the row below `row` holds stars and skill words, and is not a member's row.
fn is_second_half(sheet: &Sheet, row: usize, rules: Rules<'_>) -> bool {
    let below = |column| sheet.cell(row + 1, column);
    let width = sheet.rows.get(row + 1).map_or(0, Vec::len);
    let names_someone = |column| {
        headers::member(sheet.cell(row, column)).is_some()
            && !below(column).is_empty()
            && !headers::is_member(below(column))
    };
    let is_unit = |text: &str| text.len() <= MAX_HEADER_BYTES && Mentions::of(text).any();
    // A row that names the heroes itself is a whole header, with a title above it.
    let names_hero = |text| is_one_of(text, HERO) || rules.lexicon.within(text).is_some();
    (0..width).map(below).any(is_unit)
        && looks_like_header(sheet, row + 1)
        && !(0..width).any(names_someone)
        && !(0..width).map(below).any(names_hero)
}

/// Whether a row is free of levels. A lone star is let pass, being a header as often as a value.
pub(super) fn looks_like_header(sheet: &Sheet, row: usize) -> bool {
    sheet.rows[row].iter().all(|text| {
        let value = read_cell(text, || Unit::Skill);
        matches!(value, Value::Empty | Value::Unreadable)
            || (fold(text).is_empty() && text.trim().chars().count() <= 2)
            || fold(text) == "no"
    })
}

fn wide<'a>(columns: &[(usize, &Column<'_>)], units: &Units<'_, 'a>) -> Vec<Group<'a>> {
    let mut groups: Vec<Group<'a>> = Vec::new();
    let mut first = None;
    for &(index, column) in columns {
        let text = column.text();
        let Some((hero, joined)) = units.rules.lexicon.within(&text) else {
            continue;
        };
        if measures_something_else(&text) {
            continue;
        }
        let mentions = Mentions::of(&format!("{text} {joined}"));
        let value = units.column(index, mentions, *first.get_or_insert(index));
        let hero = HeroSource::Header(hero);
        match groups.iter_mut().find(|group| group.hero == hero) {
            Some(group) => group.values.push(value),
            None => groups.push(Group {
                hero,
                values: vec![value],
            }),
        }
    }
    groups
}

/// One hero column, or several ("Hero 1", "Hero 2"), each followed by its levels.
fn long<'a>(columns: &[(usize, &Column<'_>)], units: &Units<'_, 'a>) -> Vec<Group<'a>> {
    let is_hero = |column: &Column<'_>| {
        let text = column.text();
        let unnumbered = text.trim_end_matches(|c: char| c.is_ascii_digit());
        is_one_of(unnumbered, HERO) || is_one_of(column.bottom, HERO)
    };
    let (heroes, others): (Vec<_>, Vec<_>) = columns.iter().partition(|(_, c)| is_hero(c));
    let mut groups: Vec<Group<'a>> = (heroes.iter())
        .map(|&&(index, _)| Group {
            hero: HeroSource::Column(index),
            values: Vec::new(),
        })
        .collect();
    for &(index, column) in others {
        let text = column.text();
        let mentions = Mentions::of(&text);
        // Beside "Hero 2", "Skill 2" is that hero's skill and not a second skill.
        let subject = match heroes.len() {
            1 => &text,
            _ => text.trim_end_matches(|c: char| c.is_ascii_digit()),
        };
        let owner = heroes.iter().rposition(|&&(hero, _)| hero < index);
        if let Some(group) = groups.get_mut(owner.unwrap_or(0))
            && mentions.any()
            && !measures_something_else(subject)
            && units.rules.lexicon.within(&text).is_none()
        {
            group.values.push(units.column(index, mentions, index));
        }
    }
    groups
}

/// Whether the member header comes again with heroes on both sides, as a second table's would.
fn is_side_by_side(columns: &[Column<'_>], member: usize, groups: &[Group<'_>]) -> bool {
    let heroes = groups.iter().flat_map(|group| match group.hero {
        HeroSource::Column(column) => vec![column],
        HeroSource::Header(_) => group.values.iter().map(|value| value.column).collect(),
    });
    let (first, last) = heroes.minmax().into_option().unwrap_or_default();
    let label = fold(&columns[member].text());
    (first..last).any(|index| index != member && fold(&columns[index].text()) == label)
}

/// Settles what bare numbers mean.
struct Units<'s, 'a> {
    sheet: &'s Sheet,
    row: usize,
    rules: Rules<'a>,
    title: OnceCell<Option<Unit>>,
}

impl Units<'_, '_> {
    fn column(&self, column: usize, mentions: Mentions, first: usize) -> ValueColumn {
        let unit = (mentions.unit().map(|unit| (unit, UnitSource::Header)))
            .or_else(|| Some((self.rules.unit?, UnitSource::Chosen)))
            .or_else(|| Some((self.above(first, column)?, UnitSource::Title)))
            .or_else(|| {
                Some((
                    (*self.title.get_or_init(|| self.read_title()))?,
                    UnitSource::Title,
                ))
            })
            .unwrap_or((Unit::Skill, UnitSource::Assumed));
        ValueColumn {
            column,
            unit,
            mentions,
        }
    }

    /// A "Stars" or "Skill" merged across several heroes, in the row above them.
    fn above(&self, first: usize, column: usize) -> Option<Unit> {
        let row = self.row.checked_sub(1)?;
        let mut cells = (first..=column).rev().map(|at| self.sheet.cell(row, at));
        let banner = cells.find(|text| !text.is_empty())?;
        Mentions::of(&banner[..banner.floor_char_boundary(MAX_HEADER_BYTES)]).unit()
    }

    fn read_title(&self) -> Option<Unit> {
        let rows = self.sheet.rows.iter().take(self.row.min(MAX_TITLE_ROWS));
        let cells = rows.flatten().filter(|text| !text.is_empty());
        let title = (cells.take(MAX_TITLE_CELLS))
            .map(|text| &text[..text.floor_char_boundary(MAX_HEADER_BYTES)])
            .join(" ");
        Mentions::of(&title).unit()
    }
}
