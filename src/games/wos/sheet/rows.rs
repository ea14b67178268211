//! The rows below the header, gathered into members.

use std::collections::BTreeSet;

use itertools::Itertools;
use rust_xlsxwriter::utility::column_number_to_name;

use super::header::{Group, Header, HeroSource};
use super::title::Title;
use super::{
    Entry, HeroEntry, Layout, Notice, NoticeKind, Reading, RosterError, Rules, Unit, UnitSource,
    Value, header, read_cell,
};
use crate::bot::sheets::headers::{is_member, shortened};
use crate::bot::sheets::identity::is_placeholder;
use crate::bot::sheets::members::{self, Listing, Problem, Row, Table};
use crate::bot::sheets::{MEGABYTE, Sheet, list};
use crate::games::wos::member::Levels;

/// How much of a cell or a header is quoted back.
const MAX_QUOTED_CHARS: usize = 100;
/// Looking for a near name is slow, and nobody reads more suggestions than this.
const MAX_SUGGESTIONS: usize = 200;
const MAX_NOTICES: usize = 5_000;
/// Of tables below one another, each with columns of its own.
const MAX_HEADERS: usize = 100;
/// Of all the cells that list heroes. A full roster that lists every hero needs less.
const MAX_LIST_BYTES: usize = MEGABYTE;

pub(super) fn read<'a>(
    sheet: &'a Sheet,
    first: Header<'a>,
    rules: Rules<'a>,
) -> Result<Reading, RosterError> {
    let headers = headers(sheet, first, rules);
    let ends = headers.iter().skip(1).map(|header| header.row);
    let table = |(header, end): (&Header<'_>, usize)| Table {
        header: Some(header.row),
        rows: header.body..end,
        identity: header.identity.clone(),
        several_rows: header.layout == Layout::Long,
    };
    let tables = (headers.iter().zip(ends.chain([sheet.rows.len()])))
        .map(table)
        .collect_vec();
    read_tables(sheet, &tables, &headers, rules)
}

/// Reads the first of `sheets` that is a bare list of names.
pub(super) fn read_names(sheets: &[Sheet], rules: Rules<'_>) -> Result<Reading, RosterError> {
    let (sheet, table) = sheets
        .iter()
        .find_map(list::read)
        .ok_or(RosterError::NoHeader)?;
    // "Name Jessie" heads a table whose cells are only spaced apart.
    let first = shortened(
        (sheet.rows.iter().flatten().find(|text| !text.is_empty())).map_or("", String::as_str),
    );
    if Title::read(first, rules.lexicon).hero.is_some() && first.split(' ').any(is_member) {
        return Err(RosterError::NoHeader);
    }
    read_tables(&sheet, &[table], &[], rules)
}

/// A header that comes again may start a table with other columns.
fn headers<'a>(sheet: &Sheet, first: Header<'a>, rules: Rules<'a>) -> Vec<Header<'a>> {
    let (layout, body) = (first.layout, first.body);
    let (mut headers, mut tries) = (vec![first], 0);
    for row in (body..sheet.rows.len()).filter(|_| layout != Layout::List) {
        let last = &headers[headers.len() - 1];
        let is_same = last.body == last.row + 1 && sheet.rows[row] == sheet.rows[last.row];
        if row >= last.body
            && tries < MAX_HEADERS
            && !is_same
            && is_member(sheet.cell(row, last.identity.name))
            && header::looks_like_header(sheet, row)
        {
            tries += 1;
            headers.extend(
                header::at(sheet, row, rules)
                    .ok()
                    .filter(|next| next.layout == layout),
            );
        }
    }
    headers
}

/// A bare list has a table and no header.
fn read_tables<'a>(
    sheet: &'a Sheet,
    tables: &[Table],
    headers: &[Header<'a>],
    rules: Rules<'a>,
) -> Result<Reading, RosterError> {
    let layout = headers.first().map_or(Layout::List, |header| header.layout);
    let header_row = tables[0].header.map_or(0, |row| row + 1);
    let listing =
        members::list(sheet, tables, rules.max_members).map_err(|_| RosterError::TooManyMembers)?;
    let heroes = listing
        .people
        .iter()
        .filter(|person| rules.lexicon.exact(&person.name).is_some());
    if listing.people.is_empty() {
        return Err(RosterError::NoMembers {
            row: header_row.max(1),
        });
    } else if layout == Layout::List && heroes.count() > (listing.people.len() / 2).max(1) {
        // The heroes run down the side, and the members across the top.
        return Err(RosterError::NoMemberColumn {
            row: header_row.max(1),
        });
    }

    let mut reader = Reader::new(sheet, &listing, rules);
    for &(row, problem, value) in &listing.problems {
        reader.row = row;
        reader.notice(NoticeKind::Row(problem), value);
    }
    for &row in &listing.rows {
        reader.read_row(row, headers.get(row.table), listing.timestamped);
        if reader.list_bytes > MAX_LIST_BYTES {
            return Err(RosterError::ListsTooLong);
        }
    }
    if reader.units.contains(&(Unit::Skill, UnitSource::Assumed)) {
        reader.row = header_row - 1;
        reader.notice(NoticeKind::UnitAssumed, None);
    }
    reader.notices.sort_by_key(|notice| notice.row);
    let ignored = headers.iter().flat_map(|header| header.ignored());
    let ignored = ignored.map(|label| quote(label)).unique().collect_vec();
    let (doubtful, others): (Vec<&String>, Vec<&String>) =
        (ignored.iter()).partition(|label| Title::read(label, rules.lexicon).hero.is_some());
    let misspelt = |label: &String| Some((label.clone(), rules.lexicon.near(label)?.id.clone()));
    Ok(Reading {
        sheet: sheet.name.clone(),
        other_sheets: Vec::new(),
        code_page: sheet.code_page.map(str::to_owned),
        layout,
        header_row,
        units: reader.units.into_iter().collect(),
        members: reader.members,
        column_suggestions: (others.into_iter().take(MAX_SUGGESTIONS))
            .filter_map(misspelt)
            .collect(),
        doubtful_columns: doubtful.into_iter().cloned().collect(),
        ignored_columns: ignored,
        unheaded_columns: (reader.unheaded.into_iter())
            .map(|column| column_number_to_name(column as u16))
            .collect(),
        total_rows: listing.totals.iter().map(|(row, _)| row + 1).collect(),
        notices: reader.notices,
        unlisted_notices: reader.unlisted_notices,
    })
}

fn quote(text: &str) -> String {
    text.chars().take(MAX_QUOTED_CHARS).collect()
}

struct Reader<'a> {
    sheet: &'a Sheet,
    rules: Rules<'a>,
    row: usize,
    members: Vec<Entry>,
    /// Some cell so far has listed several heroes.
    has_lists: bool,
    list_bytes: usize,
    units: BTreeSet<(Unit, UnitSource)>,
    unheaded: BTreeSet<usize>,
    notices: Vec<Notice>,
    unlisted_notices: usize,
}

impl<'a> Reader<'a> {
    fn new(sheet: &'a Sheet, listing: &Listing<'_>, rules: Rules<'a>) -> Self {
        let entry = |person: &members::Person| Entry {
            name: person.name.clone(),
            id: person.id.clone(),
            ..Entry::default()
        };
        Self {
            sheet,
            rules,
            row: 0,
            members: listing.people.iter().map(entry).collect(),
            has_lists: false,
            list_bytes: 0,
            units: BTreeSet::new(),
            unheaded: BTreeSet::new(),
            notices: Vec::new(),
            unlisted_notices: 0,
        }
    }

    fn cell(&self, column: usize) -> &'a str {
        self.sheet.cell(self.row, column)
    }

    fn notice(&mut self, kind: NoticeKind, value: Option<&str>) {
        if self.notices.len() >= MAX_NOTICES && kind != NoticeKind::UnitAssumed {
            self.unlisted_notices += 1;
            return;
        }
        let suggest = kind == NoticeKind::UnknownHero && self.notices.len() < MAX_SUGGESTIONS;
        let near = value.filter(|_| suggest);
        let near = near.and_then(|name| self.rules.lexicon.near(name));
        self.notices.push(Notice {
            row: self.row + 1,
            kind,
            value: value.map(quote),
            suggestion: near.map(|hero| hero.id.clone()),
        });
    }

    fn read_row(&mut self, row: Row, header: Option<&Header<'a>>, timestamped: bool) {
        let member = row.person;
        self.row = row.index;
        // A form's answer lists all that its member has, so a later one replaces it.
        let is_whole = header
            .is_none_or(|header| header.layout != Layout::Long || (timestamped && self.has_lists));
        if row.repeats && is_whole {
            self.members[member].heroes.clear();
            let name = self.name(member, header);
            self.notice(NoticeKind::Duplicate, Some(&name));
        }
        let Some(header) = header else {
            return;
        };
        if let Some(column) = header.troops {
            let text = self.cell(column);
            match header::troop_level(&header.labels[column], text) {
                Some(level) => self.members[member].troop_level = Some(level),
                None if is_placeholder(text) => {}
                None => self.notice(NoticeKind::UNREADABLE, Some(text)),
            }
        }
        if let Some(text) = header.link.map(|column| self.cell(column)) {
            match text.parse::<i64>() {
                Ok(user @ 1..) => self.members[member].user = Some(user.unsigned_abs()),
                _ if text.is_empty() => {}
                _ => self.notice(NoticeKind::UNREADABLE, Some(text)),
            }
        }
        for group in &header.groups {
            match group.hero {
                HeroSource::Header(hero) => {
                    let cells = self.cells_of(group);
                    self.store(member, hero, &cells, header);
                }
                HeroSource::Column(column) => self.read_named(member, column, group, header),
            }
        }
        for column in 0..self.sheet.rows[self.row].len() {
            let headed = header.labels.get(column).is_some_and(|l| !l.is_empty());
            if !headed && !header.identity.holds(column) && !self.cell(column).is_empty() {
                self.unheaded.insert(column);
            }
        }
    }

    /// The member as this row names them.
    fn name(&self, member: usize, header: Option<&Header<'_>>) -> String {
        match header.map_or("", |header| self.cell(header.identity.name)) {
            "" => self.members[member].name.clone(),
            written => written.to_owned(),
        }
    }

    /// Whether the cell is struck out, which gets a notice.
    fn is_struck(&mut self, column: usize) -> bool {
        let is_struck = self.sheet.is_struck(self.row, column);
        if is_struck {
            self.notice(NoticeKind::Row(Problem::StruckOut), Some(self.cell(column)));
        }
        is_struck
    }

    /// The group's cells that hold something, each with the unit of its column.
    fn cells_of(&mut self, group: &Group<'_>) -> Vec<(&'a str, (Unit, UnitSource))> {
        let mut cells = Vec::new();
        for value in &group.values {
            let text = self.cell(value.column);
            if !text.is_empty() && !self.is_struck(value.column) {
                cells.push((text, value.unit));
            }
        }
        cells
    }

    /// A long row's hero cell: one name, or a list such as "Jessie 4★, Jasser Lv.5".
    fn read_named(&mut self, member: usize, column: usize, group: &Group<'_>, header: &Header<'_>) {
        if self.is_struck(column) {
            return;
        }
        let (text, cells) = (self.cell(column), self.cells_of(group));
        let lexicon = self.rules.lexicon;
        if let Some(hero) = lexicon
            .exact(text)
            .filter(|_| !text.contains(['*', '★', '⭐']))
        {
            self.store(member, hero, &cells, header);
        } else if text.is_empty() || read_cell(text, || Unit::Stars) == Value::NotOwned {
            if !cells.is_empty() && text.is_empty() {
                self.notice(NoticeKind::MissingHero, None);
            }
        } else if !cells.is_empty() {
            self.notice(NoticeKind::UnknownHero, Some(text));
        } else {
            let chosen = self.rules.unit.map(|unit| (unit, UnitSource::Chosen));
            let unit = chosen.unwrap_or((Unit::Skill, UnitSource::Assumed));
            self.list_bytes += text.len();
            if self.list_bytes > MAX_LIST_BYTES {
                return;
            }
            let items = lexicon.items(text);
            self.has_lists |= items.len() > 1;
            for (hero, text) in items {
                match hero {
                    Some(hero) if text.is_empty() => self.store(member, hero, &[], header),
                    Some(hero) => self.store(member, hero, &[(text.as_str(), unit)], header),
                    None => self.notice(NoticeKind::UnknownHero, Some(&text)),
                }
            }
        }
    }

    fn store(
        &mut self,
        member: usize,
        hero: &HeroEntry,
        cells: &[(&str, (Unit, UnitSource))],
        header: &Header<'_>,
    ) {
        let holding = match (cells, header.layout) {
            ([], Layout::Long) => Some(Some(Levels::default())),
            _ => self.holding(hero, cells),
        };
        let Some(holding) = holding else {
            return;
        };
        if holding.is_some_and(Levels::skill_outruns_stars) {
            self.notice(NoticeKind::SkillNeeds4Stars, Some(&hero.name));
        }
        let entry = &mut self.members[member];
        if entry.heroes.insert(hero.id.clone(), holding).is_some() {
            let name = self.name(member, Some(header));
            self.notice(NoticeKind::Duplicate, Some(&name));
        }
    }

    /// What a hero's cells say together, or `None` if they say nothing readable.
    fn holding(
        &mut self,
        hero: &HeroEntry,
        cells: &[(&str, (Unit, UnitSource))],
    ) -> Option<Option<Levels>> {
        let (mut owned, mut denied, mut conflict) = (None::<Levels>, false, false);
        for &(text, unit) in cells {
            let value = read_cell(text, || {
                self.units.insert(unit);
                unit.0
            });
            match value {
                Value::Empty => {}
                Value::NotOwned => denied = true,
                Value::Unreadable => self.notice(NoticeKind::UNREADABLE, Some(text)),
                Value::Owned(levels) | Value::HeroLevel(levels) => {
                    if matches!(value, Value::HeroLevel(_)) {
                        self.notice(NoticeKind::HeroLevelNotSkill, Some(text));
                    }
                    let earlier = owned.unwrap_or_default();
                    conflict |= levels.or(earlier) != earlier.or(levels);
                    owned = Some(levels.or(earlier));
                }
            }
        }
        // Zeros across the board are how many sheets say "not owned".
        if denied && owned.is_none_or(|levels| (levels.stars, levels.skill) == (Some(0), None)) {
            return Some(None);
        }
        if conflict || denied {
            self.notice(NoticeKind::ConflictingValues, Some(&hero.name));
        }
        owned.map(Some)
    }
}
