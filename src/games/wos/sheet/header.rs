//! Finding the header row, and what each of its columns holds.

use std::cell::OnceCell;
use std::collections::HashSet;
use std::sync::LazyLock;

use itertools::Itertools;

use super::export::LINK_HEADER;
use super::title::Title;
use super::{HeroEntry, Layout, RosterError, Rules, Unit, UnitSource, Value, read_cell};
use crate::bot::i18n::is_typed_word;
use crate::bot::sheets::headers::{Certainty, Identity, shortened};
use crate::bot::sheets::words::{Words, key};
use crate::bot::sheets::{Sheet, headers};
use crate::games::wos::engine::TroopLevel;
use crate::games::wos::member::parse_troop_level;
use crate::util::names::words;

/// How much of the text above a header is searched for a unit.
const MAX_TITLE_CELLS: usize = 40;
const MAX_TITLE_ROWS: usize = 200;
/// A longer text above the heroes is an instruction.
const MAX_BANNER_WORDS: usize = 3;
const ROWS_TO_SAMPLE: usize = 200;
const CELLS_TO_SAMPLE: usize = 3;

static TROOPS: LazyLock<Words> = LazyLock::new(|| Words::of("typed-sheet-troops"));
static OTHER_MEASURE: LazyLock<Words> = LazyLock::new(|| Words::of("typed-sheet-other-measure"));

pub(super) struct Header<'a> {
    pub row: usize,
    /// The first row below the header, which may itself be two rows.
    pub body: usize,
    pub layout: Layout,
    pub identity: Identity,
    pub link: Option<usize>,
    pub troops: Option<usize>,
    pub groups: Vec<Group<'a>>,
    /// Each column's header as written, empty where there is none.
    pub labels: Vec<String>,
}

/// The columns that describe one hero.
pub(super) struct Group<'a> {
    pub hero: HeroSource<'a>,
    pub values: Vec<ValueColumn<'a>>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum HeroSource<'a> {
    Header(&'a HeroEntry),
    Column(usize),
}

pub(super) struct ValueColumn<'a> {
    pub column: usize,
    pub unit: (Unit, UnitSource),
    title: Title<'a>,
}

impl Header<'_> {
    pub(super) fn ignored(&self) -> impl Iterator<Item = &String> {
        let mut read: HashSet<usize> = self.link.into_iter().chain(self.troops).collect();
        for group in &self.groups {
            read.extend(group.values.iter().map(|value| value.column));
            if let HeroSource::Column(column) = group.hero {
                read.insert(column);
            }
        }
        (self.labels.iter().enumerate())
            .filter(move |&(column, label)| {
                !label.is_empty() && !read.contains(&column) && !self.identity.holds(column)
            })
            .map(|(_, label)| label)
    }
}

/// The first row that names members and heroes, or else the fullest that names members.
pub(super) fn find<'a>(
    sheet: &Sheet,
    tabs: usize,
    rules: Rules<'a>,
) -> Result<Header<'a>, RosterError> {
    let (mut question, mut list, mut memberless) = (None, None::<Header<'a>>, None);
    for row in headers::candidate_rows(sheet, tabs) {
        match at(sheet, row, rules) {
            Ok(header) if header.layout == Layout::List => {
                let fullest = list.as_ref().map_or(1, |list| sheet.filled(list.row));
                if sheet.filled(row) > fullest && looks_like_header(sheet, row) {
                    list = Some(header);
                }
            }
            Ok(header) if header.identity.certainty >= Certainty::Word => return Ok(header),
            // An instruction above the table may speak of nicknames, so a plain header further down comes first.
            Ok(header) => question = question.or(Some(header)),
            Err(RosterError::NoMemberColumn { .. }) => memberless = memberless.or(Some(row)),
            Err(RosterError::NoHeader) => {}
            Err(error) => return Err(error),
        }
    }
    let is_the_header = |list: &Header<'_>| {
        memberless.is_none_or(|row| list.row < row && sheet.filled(list.row) >= sheet.filled(row))
    };
    (question.or(list.filter(is_the_header))).ok_or(match memberless {
        Some(row) => RosterError::NoMemberColumn { row: row + 1 },
        None => RosterError::NoHeader,
    })
}

/// Reads `row` as a header.
pub(super) fn at<'a>(
    sheet: &Sheet,
    row: usize,
    rules: Rules<'a>,
) -> Result<Header<'a>, RosterError> {
    let two_rows = is_second_half(sheet, row, rules);
    let (columns, shown) = (columns(sheet, row, two_rows, rules), row + 1);
    let body = shown + usize::from(two_rows);
    let titles = columns
        .iter()
        .map(|column| [column.top, column.bottom])
        .collect_vec();
    let identity = Identity::find(sheet, &titles, body).or_else(|| {
        // "Name" may be merged down from the row above the heroes.
        let above = row.checked_sub(1)?;
        let merged = |(at, column): (usize, &Column<'_, '_>)| match column.top {
            "" => [sheet.cell(above, at), ""],
            _ => ["", ""],
        };
        let titles = columns.iter().enumerate().map(merged).collect_vec();
        let names_heroes = columns.iter().any(|column| column.title.hero.is_some());
        Identity::find(sheet, &titles, body)
            .filter(|found| names_heroes && found.certainty >= Certainty::Word)
    });
    let candidates: Vec<_> = (columns.iter().enumerate())
        .filter(|&(at, _)| !identity.as_ref().is_some_and(|identity| identity.holds(at)))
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
    let (layout, mut groups) = match (long.is_empty(), wide.is_empty()) {
        (true, true) => (Layout::List, wide),
        (false, no_wide) if no_wide || long.iter().any(has_values) => (Layout::Long, long),
        _ => (Layout::Wide, wide),
    };
    let Some(identity) = identity else {
        let is_header =
            !groups.is_empty() && sheet.filled(row) > 1 && looks_like_header(sheet, row);
        return Err(match is_header {
            true => RosterError::NoMemberColumn { row: shown },
            false => RosterError::NoHeader,
        });
    };
    if is_side_by_side(&columns, identity.name, &groups) {
        return Err(RosterError::SideBySide { row: shown });
    }
    for group in &mut groups {
        if group.values.iter().any(|value| value.title.skill) {
            group.values.retain(|value| !value.title.says_only_level());
        }
    }
    let holds_troops = |&&(at, column): &&(usize, &Column<'_, '_>)| {
        let (label, words) = (column.text(), words(&column.text()));
        let cells = (body..body + ROWS_TO_SAMPLE).map(|row| sheet.cell(row, at));
        let mut cells = cells.filter(|text| !text.is_empty()).peekable();
        // A column of troops may as well count them.
        TROOPS.among(&words)
            && !OTHER_MEASURE.among(&words)
            && (cells.peek().is_none() || cells.any(|text| troop_level(&label, text).is_some()))
    };
    Ok(Header {
        row,
        body,
        layout,
        identity,
        link: (columns.iter()).position(|column| column.top.eq_ignore_ascii_case(LINK_HEADER)),
        troops: candidates.iter().find(holds_troops).map(|&(at, _)| at),
        groups,
        labels: columns.iter().map(|column| column.label(rules)).collect(),
    })
}

/// A lone number is a tier or a fire crystal level only if its header says which.
pub(super) fn troop_level(header: &str, cell: &str) -> Option<TroopLevel> {
    let cell = shortened(cell);
    let is_unit = |word: &String| {
        ["typed-wos-tier", "typed-wos-crystal"]
            .iter()
            .any(|key| is_typed_word(key, word))
    };
    parse_troop_level(cell).or_else(|| {
        let unit = words(header)
            .into_iter()
            .filter(is_unit)
            .exactly_one()
            .ok()?;
        parse_troop_level(&format!("{unit} {cell}"))
    })
}

/// A column's header. `top` is carried over from the left where it was merged across columns.
struct Column<'s, 'a> {
    top: &'s str,
    bottom: &'s str,
    title: Title<'a>,
}

impl Column<'_, '_> {
    fn text(&self) -> String {
        format!("{} {}", self.top, self.bottom).trim().to_owned()
    }

    /// A misspelt hero above "Stars" and "Skill" is one mistake, so it gets one label.
    fn label(&self, rules: Rules<'_>) -> String {
        let is_unit = Title::read(self.bottom, rules.lexicon).has_unit();
        if is_unit && !self.top.is_empty() && self.title.hero.is_none() {
            self.top.to_owned()
        } else {
            self.text()
        }
    }
}

fn columns<'s, 'a>(
    sheet: &'s Sheet,
    row: usize,
    two_rows: bool,
    rules: Rules<'a>,
) -> Vec<Column<'s, 'a>> {
    let last = row + usize::from(two_rows);
    let width = sheet.rows[row].len().max(sheet.rows[last].len());
    let cell = |row, index| shortened(sheet.cell(row, index));
    let mut columns: Vec<Column<'s, 'a>> = Vec::new();
    for index in 0..width {
        let bottom = if two_rows { cell(last, index) } else { "" };
        let top = match (cell(row, index), columns.last()) {
            ("", Some(left)) if !left.bottom.is_empty() && !bottom.is_empty() => left.top,
            (top, _) => top,
        };
        let title = Title::read(&format!("{top} {bottom}"), rules.lexicon);
        columns.push(Column { top, bottom, title });
    }
    columns
}

/// Whether the row below `row` holds stars and skill words, and is not a member's row.
fn is_second_half(sheet: &Sheet, row: usize, rules: Rules<'_>) -> bool {
    let below = |column| sheet.cell(row + 1, column);
    let width = sheet.rows.get(row + 1).map_or(0, Vec::len);
    let names_someone = |column| {
        !below(column).is_empty()
            && headers::member(sheet.cell(row, column)).is_some()
            && !headers::is_member(below(column))
    };
    let titles = (0..width).map(|column| Title::read(below(column), rules.lexicon));
    let titles = titles.collect_vec();
    titles.iter().any(|title| title.has_unit())
        && looks_like_header(sheet, row + 1)
        && !(0..width).any(names_someone)
        // A row that names the heroes itself is a whole header, with a title above it.
        && !titles.iter().any(|title| title.lists_heroes() || title.hero.is_some())
}

/// Whether a row is free of levels. A lone star is let pass, being a header as often as a value.
pub(super) fn looks_like_header(sheet: &Sheet, row: usize) -> bool {
    sheet.rows[row].iter().all(|text| {
        let value = read_cell(text, || Unit::Skill);
        matches!(value, Value::Empty | Value::Unreadable)
            || (key(text).is_empty() && text.trim().chars().count() <= 2)
            || key(text) == "no"
    })
}

type Candidates<'c, 's, 'a> = [(usize, &'c Column<'s, 'a>)];

fn wide<'a>(columns: &Candidates<'_, '_, 'a>, units: &Units<'_, 'a>) -> Vec<Group<'a>> {
    let mut groups: Vec<Group<'a>> = Vec::new();
    let mut first = None;
    for &(index, column) in columns {
        let Some(hero) = column.title.hero.filter(|_| !column.title.says_more()) else {
            continue;
        };
        let banner = units.banner(*first.get_or_insert(index), index);
        let banner_words = words(banner);
        if banner_words.len() <= MAX_BANNER_WORDS && OTHER_MEASURE.among(&banner_words) {
            continue;
        }
        let (hero, value) = (
            HeroSource::Header(hero),
            units.column(index, column.title, banner),
        );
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
fn long<'a>(columns: &Candidates<'_, '_, 'a>, units: &Units<'_, 'a>) -> Vec<Group<'a>> {
    let unnumbered = |column: &Column<'_, 'a>| {
        let text = column.text();
        match text.trim_end_matches(|c: char| c.is_ascii_digit()) {
            stem if stem.len() < text.len() => Title::read(stem, units.rules.lexicon),
            _ => column.title,
        }
    };
    let (heroes, others): (Vec<_>, Vec<_>) =
        columns.iter().copied().partition(|&(index, column)| {
            let below = (1..ROWS_TO_SAMPLE)
                .map(|down| shortened(units.sheet.cell(units.row + down, index)));
            let names_heroes = |text: &str| {
                units
                    .rules
                    .lexicon
                    .items(text)
                    .iter()
                    .any(|(hero, _)| hero.is_some())
            };
            let mut sample = below.filter(|text| !text.is_empty()).take(CELLS_TO_SAMPLE);
            unnumbered(column).lists_heroes()
                || (column.title.may_list_heroes() && sample.any(names_heroes))
                || Title::read(column.bottom, units.rules.lexicon).lists_heroes()
        });
    let mut groups: Vec<Group<'a>> = (heroes.iter())
        .map(|&(index, _)| Group {
            hero: HeroSource::Column(index),
            values: Vec::new(),
        })
        .collect();
    for (index, column) in others {
        // Beside "Hero 2", "Skill 2" is that hero's skill and not a second skill.
        let title = if heroes.len() > 1 {
            unnumbered(column)
        } else {
            column.title
        };
        let owner = heroes.iter().rposition(|&(hero, _)| hero < index);
        if let Some(group) = groups.get_mut(owner.unwrap_or(0))
            && title.has_unit()
            && !title.says_more()
            && title.hero.is_none()
        {
            group
                .values
                .push(units.column(index, title, units.banner(index, index)));
        }
    }
    groups
}

/// Whether the member header comes again with heroes on both sides, as a second table's would.
fn is_side_by_side(columns: &[Column<'_, '_>], member: usize, groups: &[Group<'_>]) -> bool {
    let heroes = groups.iter().flat_map(|group| match group.hero {
        HeroSource::Column(column) => vec![column],
        HeroSource::Header(_) => group.values.iter().map(|value| value.column).collect(),
    });
    let (first, last) = heroes.minmax().into_option().unwrap_or((0, columns.len()));
    let label = key(&columns[member].text());
    !label.is_empty()
        && (first..last).any(|index| index != member && key(&columns[index].text()) == label)
}

/// Settles what bare numbers mean.
struct Units<'s, 'a> {
    sheet: &'s Sheet,
    row: usize,
    rules: Rules<'a>,
    title: OnceCell<Option<Unit>>,
}

impl<'s, 'a> Units<'s, 'a> {
    fn column(&self, column: usize, title: Title<'a>, banner: &str) -> ValueColumn<'a> {
        let above = || {
            (Title::read(banner, self.rules.lexicon).unit())
                .or_else(|| *self.title.get_or_init(|| self.read_title()))
        };
        let unit = (title.unit().map(|unit| (unit, UnitSource::Header)))
            .or_else(|| Some((self.rules.unit?, UnitSource::Chosen)))
            .or_else(|| Some((above()?, UnitSource::Title)))
            .unwrap_or((Unit::Skill, UnitSource::Assumed));
        ValueColumn {
            column,
            unit,
            title,
        }
    }

    /// A text such as "Stars", merged across several heroes in the row above them.
    fn banner(&self, first: usize, column: usize) -> &'s str {
        let (sheet, row) = (self.sheet, self.row.checked_sub(1));
        let mut cells = (first..=column)
            .rev()
            .filter_map(|at| Some(sheet.cell(row?, at)));
        shortened(cells.find(|text| !text.is_empty()).unwrap_or_default())
    }

    fn read_title(&self) -> Option<Unit> {
        let rows = self.sheet.rows.iter().take(self.row.min(MAX_TITLE_ROWS));
        let cells = rows.flatten().filter(|text| !text.is_empty());
        (cells.take(MAX_TITLE_CELLS))
            .map(|text| Title::read(text, self.rules.lexicon))
            .reduce(Title::with_units_of)?
            .unit()
    }
}
