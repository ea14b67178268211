//! `/roster import`: read the sheet, show what it would do, and save on Confirm.

use serde::{Deserialize, Serialize};

use super::catalogue::Catalogue;
use super::merge::{self, Preview};
use super::report::{self, Report};
use crate::bot::prelude::*;
use crate::bot::sheets::{Sheet, clean_name, same_name};
use crate::games::wos::sheet;
use crate::games::wos::sheet::{Reading, RosterError, Rules, Unit};
use crate::guild::roster::commands::describe::Describer;
use crate::guild::roster::commands::{access, complete, upload, writing};
use crate::guild::roster::store::{Action, Edit, MAX_MEMBERS};
use crate::util::clock;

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

command! { roster_import_message(required_permissions = "MANAGE_GUILD", hide_in_help) => import_message, RosterImportMessage {
    #[max_length = 6000] text: Option<String>,
    file: Option<Upload>,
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

#[derive(Serialize)]
struct Cancelled {
    saved: bool,
}

async fn import(call: &Call, options: RosterImport) -> Result<Reply, Error> {
    let mut sheets = upload::sheets(call, &options.file).await?;
    if let Some(typed) = &options.sheet {
        sheets = named_tab(call, sheets, typed)?;
    }
    let reading = read(call, sheets, options.unit).await?;
    let [replace, confirm] = [options.replace, options.confirm].map(|given| given == Some(true));
    offer(call, reading, options.roster.as_deref(), replace, confirm).await
}

/// The message command: the posted file, or else the cells or names pasted as text.
async fn import_message(call: &Call, options: RosterImportMessage) -> Result<Reply, Error> {
    let sheets = match (&options.file, options.text) {
        (Some(file), _) => upload::sheets(call, file).await?,
        // One line is chat, not a list.
        (None, Some(text)) if text.contains('\n') => {
            let lines = text.lines().filter(|line| !line.starts_with("```"));
            let text = itertools::join(lines.map(|line| line.trim_end_matches("```")), "\n");
            upload::read(call, text.into_bytes(), &t!(call, "import-message")).await?
        }
        (None, _) => return Err(refusal!(call, "import-message-empty")),
    };
    offer(call, read(call, sheets, None).await?, None, false, false).await
}

async fn offer(
    call: &Call,
    reading: Reading,
    roster: Option<&str>,
    replace: bool,
    confirm: bool,
) -> Result<Reply, Error> {
    let mut edit = writing::begin(call).await?;
    let roster = writing::roster(call, &mut edit, roster).await?.id;
    let (edit, report) = rehearse(
        call,
        edit,
        Preview {
            roster,
            replace,
            reading,
        },
    )
    .await?;
    if confirm {
        if !report.removes_anyone() {
            return save(call, edit, report).await;
        }
        call.remark(t!(call, "import-see-names-first"));
    }
    let encode = move |_: &mut Edit| Ok((serde_json::to_string(&report.preview)?, report));
    let (mut edit, (content, report)) = writing::off_thread(edit, encode).await?;
    let id = edit.save_preview(content, clock::now()).await?;
    edit.finish().await?;
    Ok(report.summary(call, id))
}

async fn preview(call: &Call, options: RosterPreview) -> Result<Reply, Error> {
    let (edit, report) = reopen(call, options.preview).await?;
    drop(edit);
    let Some(view) = options.view else {
        return Ok(report.summary(call, options.preview));
    };
    let rows = report.edits.len() + report.preview.reading.notices.len();
    let (table, report) =
        access::over_members(call, rows, move || (report.table(view), report)).await?;
    Ok(report.details(call, options.preview, view, table))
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
    Ok(Reply::new(t!(call, "import-cancelled")).data(call, || Cancelled { saved: false }))
}

async fn save(call: &Call, edit: Edit, report: Report) -> Result<Reply, Error> {
    let change = writing::commit(call, edit, Action::Import).await?;
    Ok(report.saved(call, change))
}

async fn reopen(call: &Call, id: i64) -> Result<(Edit, Report), Error> {
    let mut edit = writing::begin(call).await?;
    let content = edit.preview(id, clock::now()).await?;
    let content = content.ok_or_else(|| refusal!(call, "import-expired"))?;
    // The parser's own message may quote a member's data, and errors are logged.
    let decode = move |_: &mut Edit| {
        serde_json::from_str::<Preview>(&content)
            .map_err(|_| Error::Internal(anyhow::anyhow!("malformed preview")))
    };
    let (edit, preview) = writing::off_thread(edit, decode).await?;
    rehearse(call, edit, preview).await
}

/// Applies the sheet in memory, so that a preview shows exactly what Confirm will save.
async fn rehearse(call: &Call, mut edit: Edit, preview: Preview) -> Result<(Edit, Report), Error> {
    let roster = edit
        .live_rosters()
        .find(|roster| roster.id == preview.roster)
        .cloned();
    let roster = roster.ok_or_else(|| refusal!(call, "import-expired"))?;
    let (catalogue, describer) = (
        Catalogue::of(call)?,
        Describer::new(call, vec![roster.clone()])?,
    );
    edit.load(roster.id).await?;
    writing::off_thread(edit, move |edit| {
        let absent = merge::apply(edit, &preview, &catalogue)?;
        edit.check()
            .map_err(|conflict| writing::refuse(catalogue.lang, conflict))?;
        let edits = edit.member_edits();
        Ok(Report {
            namesakes: merge::namesakes(edit, roster.id, &edits),
            edits,
            catalogue,
            describer,
            roster,
            preview,
            absent,
        })
    })
    .await
}

async fn read(call: &Call, sheets: Vec<Sheet>, unit: Option<Unit>) -> Result<Reading, Error> {
    let lexicon = Catalogue::of(call)?.lexicon();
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
            RosterError::ListsTooLong => refusal!(call, "import-lists-too-long"),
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
