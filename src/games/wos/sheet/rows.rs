//! The rows below the header, gathered into members.

use std::collections::{BTreeSet, HashMap};

use itertools::Itertools;
use rust_xlsxwriter::utility::column_number_to_name;

use super::export::unescape_name;
use super::header::{Group, Header, HeroSource};
use super::{
    Entry, HeroEntry, Layout, Levels, Notice, NoticeKind, Reading, RosterError, Rules, Unit,
    UnitSource, Value, header, read_cell,
};
use crate::bot::sheets::headers::{Certainty, is_member, is_total};
use crate::bot::sheets::identity::is_placeholder;
use crate::bot::sheets::{MAX_NAME_CHARS, Sheet, clean_id, clean_name, name_key};

/// How much of a cell or a header is quoted back.
const MAX_QUOTED_CHARS: usize = 100;
/// Looking for a near name is slow, and nobody reads more suggestions than this.
const MAX_SUGGESTIONS: usize = 200;
const MAX_NOTICES: usize = 5_000;
const CODE_FENCE: &str = "```";

pub(super) fn read<'a>(
    sheet: &'a Sheet,
    mut header: Header<'a>,
    rules: Rules<'a>,
) -> Result<Reading, RosterError> {
    let (layout, header_row) = (header.layout, header.row + 1);
    let fenced = header.row > 0 && sheet.cell(0, 0).starts_with(CODE_FENCE);
    let mut ignored: Vec<String> = header.ignored().map(|label| quote(label)).collect();
    let mut reader = Reader::new(sheet, rules);
    for row in header.body..sheet.rows.len() {
        let closes_fence = fenced && sheet.cell(row, 0) == CODE_FENCE;
        if row < header.body || sheet.rows[row].is_empty() || closes_fence {
            continue;
        }
        reader.row = row;
        // A header that comes again may start a table with other columns.
        if is_member(sheet.cell(row, header.member))
            && header::looks_like_header(sheet, row)
            && let Ok(next) = header::at(sheet, row, Certainty::Word, rules)
            && next.layout == layout
        {
            header = next;
            ignored.extend(header.ignored().map(|label| quote(label)));
            continue;
        }
        reader.read_row(&header);
        if reader.members.len() > rules.max_members {
            return Err(RosterError::TooManyMembers);
        }
    }
    if reader.members.is_empty() {
        return Err(RosterError::NoMembers { row: header_row });
    }
    if reader.units.contains(&(Unit::Skill, UnitSource::Assumed)) {
        reader.row = header_row - 1;
        reader.notice(NoticeKind::UnitAssumed, None);
    }
    reader.notices.sort_by_key(|notice| notice.row);
    let ignored: Vec<String> = ignored.into_iter().unique().collect();
    let misspelt = |label: &String| {
        let hero = rules.lexicon.near(label)?;
        let spelt_right = rules.lexicon.within(label).is_some();
        (!spelt_right).then(|| (label.clone(), hero.id.clone()))
    };
    Ok(Reading {
        sheet: sheet.name.clone(),
        other_sheets: Vec::new(),
        code_page: sheet.code_page.map(str::to_owned),
        layout,
        header_row,
        units: reader.units.into_iter().collect(),
        members: reader.members,
        column_suggestions: (ignored.iter().take(MAX_SUGGESTIONS))
            .filter_map(misspelt)
            .collect(),
        ignored_columns: ignored,
        unheaded_columns: (reader.unheaded.into_iter())
            .map(|column| column_number_to_name(column as u16))
            .collect(),
        total_rows: reader.total_rows,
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
    by_id: HashMap<String, usize>,
    by_name: HashMap<String, Vec<usize>>,
    /// The member of the row above, to whom a long row without a name belongs.
    current: Option<usize>,
    units: BTreeSet<(Unit, UnitSource)>,
    unheaded: BTreeSet<usize>,
    total_rows: Vec<usize>,
    notices: Vec<Notice>,
    unlisted_notices: usize,
}

impl<'a> Reader<'a> {
    fn new(sheet: &'a Sheet, rules: Rules<'a>) -> Self {
        Self {
            sheet,
            rules,
            row: 0,
            members: Vec::new(),
            by_id: HashMap::new(),
            by_name: HashMap::new(),
            current: None,
            units: BTreeSet::new(),
            unheaded: BTreeSet::new(),
            total_rows: Vec::new(),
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

    fn read_row(&mut self, header: &Header<'a>) {
        self.current = self.member_of_row(header);
        let Some(member) = self.current else {
            return;
        };
        if let Some(text) = header.link.map(|column| self.cell(column)) {
            match text.parse::<i64>() {
                Ok(user @ 1..) => self.members[member].user = Some(user.unsigned_abs()),
                _ if text.is_empty() => {}
                _ => self.notice(NoticeKind::UnreadableValue, Some(text)),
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
            if !headed && !self.cell(column).is_empty() {
                self.unheaded.insert(column);
            }
        }
    }

    fn member_of_row(&mut self, header: &Header<'_>) -> Option<usize> {
        let name = clean_name(self.cell(header.member));
        let id_text = header.id.map_or("", |column| self.cell(column));
        let id = clean_id(id_text);
        let labelled_total = || self.sheet.rows[self.row].iter().any(|text| is_total(text));
        if is_total(&name) || (name.is_empty() && labelled_total()) {
            self.total_rows.push(self.row + 1);
            return None;
        }
        if name.is_empty() {
            let owner = match (header.layout, &id) {
                (Layout::Wide, _) => None,
                (Layout::Long, None) => self.current,
                (Layout::Long, Some(id)) => self.by_id.get(id).copied(),
            };
            if owner.is_none() {
                self.notice(NoticeKind::MissingName, None);
            }
            return owner;
        }
        let name = unescape_name(&name);
        if name.chars().count() > MAX_NAME_CHARS {
            self.notice(NoticeKind::NameTooLong, Some(name));
            return None;
        }
        if id.is_none() && !is_placeholder(id_text) {
            self.notice(NoticeKind::UnreadableValue, Some(id_text));
        }
        self.identify(name, id, header.layout)
    }

    /// A member is their ID if they have one, and otherwise their name.
    fn identify(&mut self, name: &str, id: Option<String>, layout: Layout) -> Option<usize> {
        let namesakes = self.by_name.get(&name_key(name));
        let namesakes = namesakes.map_or(&[][..], Vec::as_slice);
        let by_id = id.as_ref().and_then(|id| self.by_id.get(id)).copied();
        let known = match (&id, namesakes) {
            (Some(_), _) => by_id.or_else(|| {
                let mut namesakes = namesakes.iter().copied();
                namesakes.find(|&index| self.members[index].id.is_none())
            }),
            (None, []) => None,
            (None, &[only]) => Some(only),
            (None, _) => {
                let continues = |above: &usize| layout == Layout::Long && namesakes.contains(above);
                let Some(above) = self.current.filter(continues) else {
                    self.notice(NoticeKind::AmbiguousName, Some(name));
                    return None;
                };
                Some(above)
            }
        };
        let index = known.unwrap_or_else(|| {
            self.members.push(Entry::default());
            self.members.len() - 1
        });
        if known.is_none() || (by_id.is_some() && self.members[index].name != name) {
            let old = std::mem::replace(&mut self.members[index].name, name.to_owned());
            if let Some(holders) = self.by_name.get_mut(&name_key(&old)) {
                holders.retain(|&holder| holder != index);
            }
            self.by_name.entry(name_key(name)).or_default().push(index);
        }
        if let Some(id) = id {
            self.by_id.insert(id.clone(), index);
            self.members[index].id = Some(id);
        }
        if known.is_some() && layout == Layout::Wide {
            self.members[index].heroes.clear();
            self.notice(NoticeKind::Duplicate, Some(name));
        }
        Some(index)
    }

    /// The group's cells that hold something, each with the unit of its column.
    fn cells_of(&self, group: &Group<'_>) -> Vec<(&'a str, (Unit, UnitSource))> {
        (group.values.iter())
            .map(|value| (self.cell(value.column), value.unit))
            .filter(|(text, _)| !text.is_empty())
            .collect()
    }

    /// A long row's hero cell: one name, or a list such as "Jessie 4★, Jasser Lv.5".
    fn read_named(&mut self, member: usize, column: usize, group: &Group<'_>, header: &Header<'_>) {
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
            let items = text.split([',', ';', '\n']).map(str::trim);
            for item in items.filter(|item| !item.is_empty()) {
                let found = lexicon.leading(item);
                match found.map(|(hero, rest)| (hero, rest.trim_matches([' ', ':', '=', '(', ')'])))
                {
                    Some((hero, "")) => self.store(member, hero, &[], header),
                    Some((hero, level)) => self.store(member, hero, &[(level, unit)], header),
                    None => self.notice(NoticeKind::UnknownHero, Some(item)),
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
            let name = match self.cell(header.member) {
                "" => self.members[member].name.clone(),
                written => written.to_owned(),
            };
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
                Value::Unreadable => self.notice(NoticeKind::UnreadableValue, Some(text)),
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
