//! What an import will do, or did, and how the sheet was read.

use itertools::Itertools;
use serde::Serialize;

use super::catalogue::Catalogue;
use super::import::{RosterCancel, RosterConfirm, RosterPreview, View};
use super::merge::Preview;
use crate::bot::prelude::*;
use crate::bot::reply::Block;
use crate::games::wos::engine::TroopLevel;
use crate::games::wos::member::Heroes;
use crate::games::wos::sheet::{Layout, Notice, NoticeKind, Unit, UnitSource};
use crate::guild::roster::commands::describe::{Affected, Describer, fitting, some_of};
use crate::guild::roster::commands::history::undo_button;
use crate::guild::roster::commands::show::show_button;
use crate::guild::roster::store::{MemberEdit, Roster};

// The summary's share of one message, in characters or lines.
const REMOVED_LENGTH: usize = 700;
const ADDED_LENGTH: usize = 300;
const LIST_LENGTH: usize = 120;
const CHANGE_LENGTH: usize = 60;
const VALUE_LENGTH: usize = 24;
const CHANGES_SHOWN: usize = 4;
const NOTICES_SHOWN: usize = 6;
const NOTICES_PER_PAGE: usize = 12;

pub fn short_list(lang: Lang, items: impl IntoIterator<Item = String>) -> String {
    some_of(
        lang,
        items
            .into_iter()
            .map(|item| one_line(&item, LIST_LENGTH / 2)),
        LIST_LENGTH,
    )
}

fn one_line(text: &str, length: usize) -> String {
    markup::shorten(
        &markup::clean(text).split(char::is_control).join(" "),
        length,
    )
}

#[derive(Serialize)]
#[serde(untagged)]
enum State {
    Waiting {
        saved: bool,
        preview: i64,
        revision: i64,
    },
    Saved {
        saved: bool,
        change: Option<i64>,
    },
}

#[derive(Serialize)]
struct EntryData<'a> {
    name: &'a str,
    id: Option<&'a str>,
    heroes: &'a Heroes,
    #[serde(skip_serializing_if = "Option::is_none")]
    troop_level: Option<TroopLevel>,
}

#[derive(Serialize)]
struct NoticeData<'a> {
    row: usize,
    kind: NoticeKind,
    value: Option<&'a str>,
}

#[derive(Serialize)]
struct ReportData<'a> {
    roster: &'a str,
    sheet: Option<&'a str>,
    code_page: Option<&'a str>,
    layout: Layout,
    header_row: usize,
    member_count: usize,
    members: Vec<EntryData<'a>>,
    notices: Vec<NoticeData<'a>>,
    unlisted_notices: usize,
    ignored_columns: &'a [String],
    doubtful_columns: &'a [String],
    unheaded_columns: &'a [String],
    total_rows: &'a [usize],
    #[serde(flatten)]
    affected: Affected,
    #[serde(flatten)]
    state: State,
}

pub struct Report {
    pub catalogue: Catalogue,
    pub describer: Describer,
    pub roster: Roster,
    pub preview: Preview,
    pub edits: Vec<MemberEdit>,
    /// How many of the roster's members the sheet leaves out.
    pub absent: usize,
    pub namesakes: Vec<String>,
}

impl Report {
    pub fn removes_anyone(&self) -> bool {
        self.preview.replace && self.absent > 0
    }

    pub fn summary(&self, call: &Call, id: i64) -> Reply {
        let view = |view| RosterPreview {
            preview: id,
            view: Some(view),
        };
        // When the names of those to be removed do not all fit here, Confirm is only beside the full list.
        let (_, unseen) = fitting(
            call.lang,
            &Affected::by(&self.edits).removed,
            REMOVED_LENGTH,
        );
        let notices = self.preview.reading.notices.len();
        self.overview(call, "import-preview-title", "import-to-remove")
            .footer(t!(
                call,
                if self.edits.is_empty() {
                    "roster-unchanged"
                } else {
                    "import-not-saved"
                }
            ))
            .buttons(self.confirm_button(call, id).filter(|_| unseen == 0))
            .buttons((!self.edits.is_empty()).then(|| {
                let key = if unseen == 0 {
                    "import-button-changes"
                } else {
                    "import-button-review"
                };
                Button::new(t!(call, key), &view(View::Changes))
            }))
            .buttons(
                (notices > NOTICES_SHOWN)
                    .then(|| Button::new(t!(call, "import-button-notices"), &view(View::Notices))),
            )
            .button(Button::new(
                t!(call, "roster-button-cancel"),
                &RosterCancel { preview: id },
            ))
            .data(call, || self.data(self.waiting(id)))
    }

    /// The summary once more, after Confirm found the roster changed.
    pub fn again(&self, call: &Call, id: i64) -> Reply {
        let mut reply = self.summary(call, id);
        reply
            .blocks
            .insert(0, Block::Text(t!(call, "import-roster-changed")));
        reply
    }

    /// Every change, or every notice.
    pub fn table(&self, view: View) -> Table {
        let row = |notice: &Notice| [notice.row.to_string(), markup::plain(&self.notice(notice))];
        let columns = [
            Column::right(t!(self.catalogue.lang, "import-column-row")),
            Column::left(""),
        ];
        match view {
            View::Changes => self.describer.table(&self.edits),
            View::Notices => Table::new(columns)
                .rows(self.preview.reading.notices.iter().map(row))
                .paged(NOTICES_PER_PAGE),
        }
    }

    pub fn details(&self, call: &Call, id: i64, view: View, table: Table) -> Reply {
        let reply =
            Reply::new(t!(call, "import-preview-title", roster = &self.roster.name)).table(table);
        let reply = match view {
            View::Changes => reply
                .note(t!(call, "roster-marks"))
                .buttons(self.confirm_button(call, id)),
            View::Notices => reply,
        };
        reply
            .footer(t!(call, "import-not-saved"))
            .button(Button::new(
                t!(call, "roster-button-back"),
                &RosterPreview {
                    preview: id,
                    view: None,
                },
            ))
            .data(call, || self.data(self.waiting(id)))
    }

    pub fn saved(&self, call: &Call, change: Option<i64>) -> Reply {
        self.overview(call, "import-saved-title", "import-removed")
            .notes(change.is_none().then(|| t!(call, "roster-unchanged")))
            .button(show_button(call, &self.roster))
            .buttons(undo_button(call, change))
            .data(call, || {
                self.data(State::Saved {
                    saved: true,
                    change,
                })
            })
    }

    fn waiting(&self, preview: i64) -> State {
        State::Waiting {
            saved: false,
            preview,
            revision: self.roster.revision,
        }
    }

    fn confirm_button(&self, call: &Call, id: i64) -> Option<Button> {
        let options = RosterConfirm {
            preview: id,
            revision: self.roster.revision,
        };
        (!self.edits.is_empty()).then(|| match self.removes_anyone() {
            true => Button::new(
                t!(call, "import-button-confirm-removal", count = self.absent),
                &options,
            )
            .danger(),
            false => Button::new(t!(call, "import-button-confirm"), &options).primary(),
        })
    }

    fn overview(&self, call: &Call, title: &str, removal: &str) -> Reply {
        let (reading, outcome) = (&self.preview.reading, Affected::by(&self.edits));
        let (count, added, changed) = (
            reading.members.len(),
            outcome.added.len(),
            outcome.changed.len(),
        );
        let people = |key: &str, names: Vec<String>, room: usize| {
            (!names.is_empty()).then(|| {
                t!(
                    call,
                    key,
                    count = names.len(),
                    list = some_of(call.lang, names, room)
                )
            })
        };
        let more = |total: usize, shown: usize| {
            (total > shown).then(|| t!(call, "import-more", count = total - shown))
        };
        let mut reply = Reply::new(t!(call, title, roster = &self.roster.name))
            .text(t!(
                call,
                "import-counts",
                count = count,
                added = added,
                changed = changed,
                same = count - added - changed
            ))
            .lines(people(removal, outcome.removed, REMOVED_LENGTH))
            .lines(people("import-added", outcome.added, ADDED_LENGTH))
            .lines(people(
                "import-namesakes",
                self.namesakes.clone(),
                LIST_LENGTH,
            ));
        if changed > 0 {
            let changes = self
                .edits
                .iter()
                .filter(|edit| edit.old.is_some() && edit.new.is_some());
            let lines = changes
                .take(CHANGES_SHOWN)
                .map(|edit| self.describer.line(edit, CHANGE_LENGTH));
            reply = reply
                .heading(t!(call, "import-changed"))
                .lines(lines)
                .lines(more(changed, CHANGES_SHOWN));
        }
        if !reading.notices.is_empty() {
            let line = |notice: &Notice| {
                t!(
                    call,
                    "import-notice",
                    row = notice.row,
                    text = self.notice(notice)
                )
            };
            reply = reply
                .heading(t!(call, "import-notices"))
                .lines(reading.notices.iter().take(NOTICES_SHOWN).map(line))
                .lines(more(
                    reading.notices.len() + reading.unlisted_notices,
                    NOTICES_SHOWN,
                ));
        }
        let kept = (self.absent > 0 && !self.preview.replace)
            .then(|| t!(call, "import-kept", count = self.absent));
        reply
            .heading(t!(call, "import-how-read"))
            .lines(self.how_read(call))
            .notes(kept)
    }

    fn how_read(&self, call: &Call) -> Vec<String> {
        let reading = &self.preview.reading;
        let list = |key: &str, items: Vec<String>| {
            (!items.is_empty()).then(|| t!(call, key, list = short_list(call.lang, items)))
        };
        let (misspelt, ignored): (Vec<_>, Vec<_>) = (reading.ignored_columns.iter())
            .filter(|label| !reading.doubtful_columns.contains(label))
            .cloned()
            .partition(|label| reading.column_suggestions.contains_key(label));
        let misspelt = misspelt.iter().map(|label| {
            format!(
                "{label} → {}",
                self.catalogue.name(&reading.column_suggestions[label])
            )
        });
        let unit_name = |unit: Unit| match unit {
            Unit::Stars => t!(call, "import-unit-stars"),
            Unit::Skill => t!(call, "import-unit-skill"),
        };
        let units = reading
            .units
            .iter()
            .filter_map(|&(unit, source)| match source {
                UnitSource::Header => None,
                UnitSource::Title => {
                    Some(t!(call, "import-unit-from-title", unit = unit_name(unit)))
                }
                _ => Some(t!(call, "import-unit", unit = unit_name(unit))),
            });
        let by_header = (reading.units.iter())
            .filter(|(_, source)| *source == UnitSource::Header)
            .map(|&(unit, _)| unit_name(unit));
        let lines = [
            Some(match (reading.header_row, &reading.sheet) {
                (0, _) => t!(call, "import-bare-list"),
                (row, Some(tab)) => t!(
                    call,
                    "import-header-on-tab",
                    row = row,
                    tab = one_line(tab, LIST_LENGTH)
                ),
                (row, None) => t!(call, "import-header", row = row),
            }),
            (reading.layout == Layout::List).then(|| t!(call, "import-no-heroes")),
            list("import-doubtful-columns", reading.doubtful_columns.clone()),
            list("import-misspelt-columns", misspelt.collect()),
            list("import-ignored-columns", ignored),
            list("import-unheaded-columns", reading.unheaded_columns.clone()),
            list(
                "import-total-rows",
                reading.total_rows.iter().map(usize::to_string).collect(),
            ),
            list("import-other-tabs", reading.other_sheets.clone()),
            reading
                .code_page
                .as_ref()
                .map(|name| t!(call, "import-code-page", name = name)),
            list("import-unit-from-headers", by_header.collect()),
        ];
        lines.into_iter().flatten().chain(units).collect()
    }

    fn notice(&self, notice: &Notice) -> String {
        let (lang, value) = (
            self.catalogue.lang,
            notice.value.as_deref().unwrap_or_default(),
        );
        let value = match notice.kind {
            NoticeKind::SkillNeeds4Stars | NoticeKind::ConflictingValues => {
                self.catalogue.local_name(value)
            }
            _ => one_line(value, VALUE_LENGTH),
        };
        let text = t!(lang, notice.kind.key(), value = value);
        match &notice.suggestion {
            Some(hero) => format!(
                "{text} {}",
                t!(lang, "name-suggestions", names = self.catalogue.name(hero))
            ),
            None => text,
        }
    }

    fn data(&self, state: State) -> ReportData<'_> {
        let reading = &self.preview.reading;
        let members = reading.members.iter().map(|entry| EntryData {
            name: &entry.name,
            id: entry.id.as_deref(),
            heroes: &entry.heroes,
            troop_level: entry.troop_level,
        });
        let notices = reading.notices.iter().map(|notice| NoticeData {
            row: notice.row,
            kind: notice.kind,
            value: notice.value.as_deref(),
        });
        ReportData {
            roster: &self.roster.name,
            sheet: reading.sheet.as_deref(),
            code_page: reading.code_page.as_deref(),
            layout: reading.layout,
            header_row: reading.header_row,
            member_count: reading.members.len(),
            members: members.collect(),
            notices: notices.collect(),
            unlisted_notices: reading.unlisted_notices,
            ignored_columns: &reading.ignored_columns,
            doubtful_columns: &reading.doubtful_columns,
            unheaded_columns: &reading.unheaded_columns,
            total_rows: &reading.total_rows,
            affected: Affected::by(&self.edits),
            state,
        }
    }
}
