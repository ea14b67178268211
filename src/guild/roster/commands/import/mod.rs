//! `/roster import`: read the sheet, show what it would do, and save on Confirm.

mod merge;
mod report;

use serde::{Deserialize, Serialize};

use super::heroes::Catalogue;
use super::{complete, upload, writing};
use crate::bot::prelude::*;
use crate::bot::sheets::{Sheet, clean_name, same_name};
use crate::games::wos::sheet;
use crate::games::wos::sheet::{Reading, RosterError, Rules, Unit};
use crate::guild::roster::store::{Action, Edit, MAX_MEMBERS, Preview};
use crate::util::clock;
use report::Report;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum View {
    Changes,
    Notices,
}
choices!(View { Changes = "changes", Notices = "notices" });
choices!(Unit { Skill = "skill", Stars = "stars" });

command! { roster_import(required_permissions = "MANAGE_GUILD") => import, RosterImport {
    file: Upload,
    roster: Option<String> => complete::rosters,
    replace: Option<bool>,
    unit: Option<Unit>,
    sheet: Option<String>,
    confirm: Option<bool>,
}}

command! { roster_preview(required_permissions = "MANAGE_GUILD", hide_in_help) => preview, RosterPreview {
    #[min = 1] #[max = 2000000000] preview: i64,
    view: Option<View>,
}}

command! { roster_confirm(required_permissions = "MANAGE_GUILD", hide_in_help) => confirm, RosterConfirm {
    #[min = 1] #[max = 2000000000] preview: i64,
    #[min = 0] #[max = 2000000000] revision: i64,
}}

command! { roster_cancel(required_permissions = "MANAGE_GUILD", hide_in_help) => cancel, RosterCancel {
    #[min = 1] #[max = 2000000000] preview: i64,
}}

async fn import(call: &Call, options: RosterImport) -> Result<Reply, Error> {
    let reading = read(call, &options).await?;
    let mut edit = writing::begin(call).await?;
    let roster = writing::roster(call, &mut edit, options.roster.as_deref())
        .await?
        .id;
    let preview = Preview {
        roster,
        replace: options.replace == Some(true),
        reading,
    };
    let report = rehearse(call, &mut edit, preview).await?;
    if options.confirm == Some(true) {
        if !report.removes_anyone() {
            return save(call, edit, report).await;
        }
        call.remark(t!(call, "import-see-names-first"));
    }
    let id = edit.save_preview(&report.preview, clock::now()).await?;
    edit.finish().await?;
    Ok(report.summary(call, id))
}

async fn preview(call: &Call, options: RosterPreview) -> Result<Reply, Error> {
    let (_, report) = reopen(call, options.preview).await?;
    Ok(match options.view {
        None => report.summary(call, options.preview),
        Some(view) => report.details(call, options.preview, view),
    })
}

async fn confirm(call: &Call, options: RosterConfirm) -> Result<Reply, Error> {
    let (mut edit, report) = reopen(call, options.preview).await?;
    if report.roster.revision != options.revision {
        return Ok(report.again(call, options.preview));
    }
    edit.discard_preview(options.preview).await?;
    save(call, edit, report).await
}

async fn cancel(call: &Call, options: RosterCancel) -> Result<Reply, Error> {
    let mut edit = writing::begin(call).await?;
    if !edit.discard_preview(options.preview).await? {
        return Err(refusal!(call, "import-expired"));
    }
    edit.finish().await?;
    Ok(Reply::new(t!(call, "import-cancelled")).data(call, || json!({ "saved": false })))
}

async fn save(call: &Call, edit: Edit, report: Report) -> Result<Reply, Error> {
    let change = writing::commit(call, edit, Action::Import).await?;
    Ok(report.saved(call, change))
}

async fn reopen(call: &Call, id: i64) -> Result<(Edit, Report), Error> {
    let mut edit = writing::begin(call).await?;
    let preview = edit
        .preview(id, clock::now())
        .await?
        .ok_or_else(|| refusal!(call, "import-expired"))?;
    let report = rehearse(call, &mut edit, preview).await?;
    Ok((edit, report))
}

/// Applies the sheet in memory, so that a preview shows exactly what Confirm will save.
async fn rehearse(call: &Call, edit: &mut Edit, preview: Preview) -> Result<Report, Error> {
    let roster = edit
        .live_rosters()
        .find(|roster| roster.id == preview.roster)
        .cloned();
    let roster = roster.ok_or_else(|| refusal!(call, "import-expired"))?;
    let catalogue = Catalogue::of(call)?;
    edit.load(roster.id).await?;
    let absent = merge::apply(edit, &preview, &catalogue)?;
    edit.check()
        .map_err(|conflict| writing::refuse(call, conflict))?;
    let edits = edit.member_edits();
    Ok(Report {
        namesakes: merge::namesakes(edit, roster.id, &edits),
        edits,
        catalogue,
        roster,
        preview,
        absent,
    })
}

async fn read(call: &Call, options: &RosterImport) -> Result<Reading, Error> {
    let mut sheets = upload::sheets(call, &options.file).await?;
    if let Some(typed) = &options.sheet {
        sheets = named_tab(call, sheets, typed)?;
    }
    let (lexicon, unit) = (Catalogue::of(call)?.lexicon(), options.unit);
    let separator = sheets.first().and_then(|sheet| sheet.separator);
    let read = move || {
        sheet::read(
            &sheets,
            Rules {
                lexicon: &lexicon,
                unit,
                max_members: MAX_MEMBERS,
            },
        )
    };
    call.compute(read).await?.map_err(|error| {
        let headerless = |cause: String| {
            let shown = separator.map(|separator| match separator {
                '\t' => t!(call, "import-tab-key"),
                _ => separator.to_string(),
            });
            let hint = shown.map(|separator| t!(call, "import-split-at", separator = separator));
            Error::User(itertools::join([cause].into_iter().chain(hint), "\n"))
        };
        match error {
            RosterError::NoHeader => headerless(t!(call, "import-no-header")),
            RosterError::NoMemberColumn { row } => {
                headerless(t!(call, "import-no-member-column", row = row))
            }
            RosterError::NoHeroColumn { row } => {
                headerless(t!(call, "import-no-hero-column", row = row))
            }
            RosterError::SideBySide { row } => refusal!(call, "import-side-by-side", row = row),
            RosterError::NoMembers { row } => refusal!(call, "import-no-members", row = row),
            RosterError::TooManyMembers => refusal!(
                call,
                "import-too-many",
                limit = call.lang.integer(MAX_MEMBERS)
            ),
        }
    })
}

/// A text file has no tabs, so it answers to any name.
fn named_tab(call: &Call, sheets: Vec<Sheet>, typed: &str) -> Result<Vec<Sheet>, Error> {
    let is_named = |sheet: &Sheet| {
        sheet
            .name
            .as_ref()
            .is_none_or(|name| same_name(&clean_name(name), &clean_name(typed)))
    };
    match sheets.into_iter().partition::<Vec<_>, _>(is_named) {
        (named, others) if named.is_empty() => {
            let tabs =
                report::short_list(call.lang, others.into_iter().filter_map(|sheet| sheet.name));
            Err(refusal!(
                call,
                "import-unknown-tab",
                typed = quote(typed),
                list = tabs
            ))
        }
        (named, _) => Ok(named),
    }
}
