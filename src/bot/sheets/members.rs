//! Whom each row of a sheet is about. Every game's import reads its rows through this.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::headers::Identity;
use super::identity::is_placeholder;
use super::timestamps::{self, Moment};
use super::{MAX_NAME_CHARS, Sheet, clean_id, clean_name, labels, name_key};

const CODE_FENCE: &str = "```";
/// Fewer numbers than this do not show whether they count rows.
const MIN_ROW_NUMBERS: usize = 3;
/// Row numbers may skip those of deleted rows, so they reach this many times the count of rows.
const ROW_NUMBER_SPREAD: usize = 10;

/// A header and the rows below it.
#[derive(Clone, Debug)]
pub struct Table {
    /// `None` for a bare list of names.
    pub header: Option<usize>,
    pub rows: Range<usize>,
    pub identity: Identity,
    /// A member may have several rows, and one without a name belongs to the member above.
    pub several_rows: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Person {
    pub name: String,
    pub id: Option<String>,
}

#[derive(Clone, Copy, Debug)]
pub struct Row {
    /// Its place in [`Sheet::rows`].
    pub index: usize,
    pub table: usize,
    /// A place in [`Listing::people`].
    pub person: usize,
    /// An earlier row was about the same person.
    pub repeats: bool,
}

/// Why a row, or its game ID, was not read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Problem {
    HiddenRow,
    StruckOut,
    Divider,
    MissingName,
    NameTooLong,
    AmbiguousName,
    UnreadableValue,
    RowNumbers,
    UnclearDates,
}

impl Problem {
    /// Its wording, which takes `$value`.
    pub fn key(self) -> &'static str {
        match self {
            Self::HiddenRow => "notice-hidden_row",
            Self::StruckOut => "notice-struck_out",
            Self::Divider => "notice-divider",
            Self::MissingName => "notice-missing_name",
            Self::NameTooLong => "notice-name_too_long",
            Self::AmbiguousName => "notice-ambiguous_name",
            Self::UnreadableValue => "notice-unreadable_value",
            Self::RowNumbers => "notice-row_numbers",
            Self::UnclearDates => "notice-unclear_dates",
        }
    }
}

#[derive(Debug, Default)]
pub struct Listing<'a> {
    /// In the order in which the sheet first names them.
    pub people: Vec<Person>,
    /// Oldest first where the rows have timestamps, so that a later row is a later answer.
    pub rows: Vec<Row>,
    pub timestamped: bool,
    /// Each with its row's index and the text concerned.
    pub problems: Vec<(usize, Problem, Option<&'a str>)>,
    /// The index and the label of each row of totals.
    pub totals: Vec<(usize, &'a str)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooManyMembers;

/// A row that names someone, or continues the row above.
struct Named {
    index: usize,
    table: usize,
    person: Person,
    /// The row above it was read too.
    follows: bool,
}

/// Stops as soon as there are more than `max_members`.
pub fn list<'a>(
    sheet: &'a Sheet,
    tables: &[Table],
    max_members: usize,
) -> Result<Listing<'a>, TooManyMembers> {
    let mut listing = Listing::default();
    let mut named = Vec::new();
    for (at, table) in tables.iter().enumerate() {
        let id = listing.id_column(sheet, table);
        let mut follows = false;
        for index in table.rows.clone() {
            let repeats_header = |header: usize| sheet.rows[index] == sheet.rows[header];
            if sheet.rows[index].is_empty() || table.header.is_some_and(repeats_header) {
                continue;
            }
            let person = listing.person(sheet, table, index, id);
            let read = person.is_some();
            named.extend(person.map(|person| Named {
                index,
                table: at,
                person,
                follows,
            }));
            follows = read;
        }
    }
    let indices = named.iter().map(|row| row.index).collect_vec();
    let header = tables.first().and_then(|table| table.header);
    let stamps = header.and_then(|header| timestamps::read(sheet, header, &indices));
    let mut order = (0..named.len()).collect_vec();
    if let Some(stamps) = &stamps {
        order.sort_by_key(|&at| stamps.moments[at]);
        listing.timestamped = true;
    }

    let mut people = People::default();
    let mut owners: Vec<Option<usize>> = vec![None; named.len()];
    for at in order {
        let (row, table) = (&named[at], &tables[named[at].table]);
        let above = at.checked_sub(1).and_then(|above| owners[above]);
        let above = above.filter(|_| row.follows && table.several_rows);
        match people.identify(&row.person, above, table.several_rows) {
            Ok((person, repeats)) => {
                owners[at] = Some(person);
                listing.rows.push(Row {
                    index: row.index,
                    table: row.table,
                    person,
                    repeats,
                });
            }
            Err(problem) => {
                let name = Some(sheet.cell(row.index, table.identity.name));
                let name = name.filter(|_| problem != Problem::MissingName);
                listing.problems.push((row.index, problem, name));
            }
        }
        if people.all.len() > max_members {
            return Err(TooManyMembers);
        }
    }
    if let Some(stamps) = stamps
        && let Some(rival) = &stamps.rival
    {
        let latest = |moments: &[Moment]| -> HashMap<usize, usize> {
            let by_time = (0..named.len()).sorted_by_key(|&at| moments[at]);
            by_time.filter_map(|at| Some((owners[at]?, at))).collect()
        };
        let other = latest(rival);
        for (person, at) in latest(&stamps.moments) {
            if other[&person] != at {
                let Named { index, table, .. } = named[at];
                let name = sheet.cell(index, tables[table].identity.name);
                (listing.problems).push((index, Problem::UnclearDates, Some(name)));
            }
        }
    }

    let firsts = owners.iter().flatten().copied().unique().collect_vec();
    let places: HashMap<usize, usize> = firsts.iter().copied().zip(0..).collect();
    for row in &mut listing.rows {
        row.person = places[&row.person];
    }
    listing.people = firsts.iter().map(|&at| people.all[at].clone()).collect();
    Ok(listing)
}

impl<'a> Listing<'a> {
    /// The surest column of IDs that does not merely count the rows.
    fn id_column(&mut self, sheet: &'a Sheet, table: &Table) -> Option<usize> {
        table.identity.ids.iter().copied().find(|&column| {
            let cells = table.rows.clone().map(|row| sheet.cell(row, column));
            let ids = cells.filter(|text| text.bytes().any(|byte| byte.is_ascii_digit()));
            let numbers = ids.map(|text| {
                let text = text.trim_matches(['#', '.', ')', ' ']);
                let number = clean_id(text).map_or(Some(0), |id| id.parse::<usize>().ok());
                number.filter(|&number| number <= ROW_NUMBER_SPREAD * table.rows.len())
            });
            let numbers: Option<HashSet<usize>> = numbers.collect();
            let counts_rows = numbers.is_some_and(|numbers| {
                let begins_low = numbers.iter().any(|&number| number <= table.rows.len());
                begins_low && numbers.len() >= MIN_ROW_NUMBERS
            });
            if let Some(header) = table.header.filter(|_| counts_rows) {
                let title = sheet.cell(header, column);
                self.problems
                    .push((header, Problem::RowNumbers, Some(title)));
            }
            !counts_rows
        })
    }

    /// The name, perhaps empty, and the ID of a row that is to be read.
    fn person(
        &mut self,
        sheet: &'a Sheet,
        table: &Table,
        index: usize,
        id_column: Option<usize>,
    ) -> Option<Person> {
        let column = table.identity.name;
        let text = sheet.cell(index, column);
        let filled =
            || (0..sheet.rows[index].len()).filter(|&at| !sheet.cell(index, at).is_empty());
        let cells = || filled().map(|at| sheet.cell(index, at));
        let cleaned = clean_name(text);
        let escaped = labels::escaped(&cleaned);
        let lone = filled().exactly_one().ok();
        let is_fence = lone.is_some_and(|at| sheet.cell(index, at) == CODE_FENCE)
            && sheet.cell(0, 0).starts_with(CODE_FENCE);
        if is_fence || cells().all(labels::is_rule) {
            return None;
        }
        let total = match text {
            "" => cells().find(|text| labels::is_total(text)),
            _ => Some(text).filter(|text| labels::is_total(text)),
        };
        if let Some(label) = total {
            self.totals.push((index, label));
            return None;
        }
        let is_banner = |at: usize| {
            let usual = table.header.map_or(1, |header| sheet.span(header, at));
            sheet.span(index, at) > usual
                || (escaped.is_none() && labels::is_section_title(sheet.cell(index, at)))
        };
        let name = escaped.unwrap_or(&cleaned);
        let problem = if sheet.is_hidden(index) {
            Some((
                Problem::HiddenRow,
                cells().next().filter(|_| text.is_empty()),
            ))
        } else if sheet.is_struck(index, column) {
            Some((Problem::StruckOut, None))
        } else if lone.is_some_and(is_banner) {
            Some((Problem::Divider, cells().next()))
        } else {
            (name.chars().count() > MAX_NAME_CHARS).then_some((Problem::NameTooLong, None))
        };
        if let Some((problem, other_text)) = problem {
            (self.problems).push((index, problem, other_text.or(Some(text))));
            return None;
        }
        let id_text = id_column.map_or("", |column| sheet.cell(index, column));
        let id = clean_id(id_text);
        if id.is_none() && !name.is_empty() && !is_placeholder(id_text) {
            (self.problems).push((index, Problem::UnreadableValue, Some(id_text)));
        }
        Some(Person {
            name: name.to_owned(),
            id,
        })
    }
}

/// A person is their game ID if they have one, and otherwise their name.
#[derive(Default)]
struct People {
    all: Vec<Person>,
    by_id: HashMap<String, usize>,
    by_name: HashMap<String, Vec<usize>>,
}

impl People {
    /// The person's place, and whether they were known. `above` is whom the row may continue.
    fn identify(
        &mut self,
        Person { name, id }: &Person,
        above: Option<usize>,
        several_rows: bool,
    ) -> Result<(usize, bool), Problem> {
        let by_id = id.as_ref().and_then(|id| self.by_id.get(id)).copied();
        if name.is_empty() {
            let owner = if id.is_some() { by_id } else { above };
            let owner = owner.filter(|_| several_rows);
            return owner.map(|owner| (owner, true)).ok_or(Problem::MissingName);
        }
        let namesakes = self.by_name.get(&name_key(name));
        let namesakes = namesakes.map_or(&[][..], Vec::as_slice);
        let known = match (id, namesakes) {
            (Some(_), _) => {
                by_id.or_else(|| (namesakes.iter().copied()).find(|&at| self.all[at].id.is_none()))
            }
            (None, []) => None,
            (None, &[only]) => Some(only),
            (None, _) => Some(
                (above.filter(|above| namesakes.contains(above))).ok_or(Problem::AmbiguousName)?,
            ),
        };
        let at = known.unwrap_or_else(|| {
            self.all.push(Person::default());
            self.all.len() - 1
        });
        if known.is_none() || (by_id.is_some() && self.all[at].name != *name) {
            let old = std::mem::replace(&mut self.all[at].name, name.clone());
            if let Some(holders) = self.by_name.get_mut(&name_key(&old)) {
                holders.retain(|&holder| holder != at);
            }
            self.by_name.entry(name_key(name)).or_default().push(at);
        }
        if let Some(id) = id {
            self.by_id.insert(id.clone(), at);
            self.all[at].id = Some(id.clone());
        }
        Ok((at, known.is_some()))
    }
}
