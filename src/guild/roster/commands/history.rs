//! `/roster history` and `/roster undo`.

use itertools::Itertools;
use serde::Serialize;

use super::describe::{Affected, Describer, game_name};
use super::{access, writing};
use crate::bot::prelude::*;
use crate::guild::roster::store::{
    Action, Change, HISTORY_CHANGES, HISTORY_DAYS, MemberId, Reversal, RosterId, UndoError,
};

const CHANGES_PER_PAGE: usize = 8;
const LINE_LENGTH: usize = 80;

command! { roster_history(guild_only) => history, RosterHistory {
    #[min = 1] #[max = 2000000000] change: Option<u32>,
    #[min = 1] #[max = 125] page: Option<u8>,
}}

command! { roster_undo(required_permissions = "MANAGE_GUILD") => undo, RosterUndo {
    #[min = 1] #[max = 2000000000] change: Option<u32>,
    partly: Option<bool>,
}}

#[derive(Serialize)]
struct ChangeData<'a> {
    number: i64,
    at: i64,
    user: Option<String>,
    roster: &'a str,
    members: usize,
    undone: bool,
    #[serde(flatten)]
    action: &'a Action,
    #[serde(flatten)]
    affected: Option<Affected>,
}

#[derive(Serialize)]
struct Changes<'a> {
    changes: Vec<ChangeData<'a>>,
}

#[derive(Serialize)]
struct Undone {
    undone: i64,
    change: Option<i64>,
    #[serde(flatten)]
    affected: Affected,
}

/// What last happened to a member, and who did it, for a button or form that is out of date.
pub async fn last_change(call: &Call, member: MemberId) -> Result<Vec<String>, Error> {
    let describer = Describer::load(call).await?;
    let last = call.store().last_edit(call.guild()?, member).await?;
    let lines = last.map(|(change, edit)| {
        [
            describer.line(&edit, 4 * LINE_LENGTH),
            byline(call, &change),
        ]
    });
    Ok(lines.into_iter().flatten().collect())
}

/// As [`last_change`], for a roster.
pub async fn last_roster_change(call: &Call, roster: RosterId) -> Result<Vec<String>, Error> {
    let (store, guild) = (call.store(), call.guild()?);
    let rosters = store.rosters_with_deleted(guild).await?;
    let revision = (rosters.iter().find(|own| own.id == roster)).map(|roster| roster.revision);
    let describer = Describer::new(call, rosters)?;
    let changes = store.roster_changes(guild).await?;
    let last = changes
        .iter()
        .find(|change| Some(change.number) == revision);
    let lines = last.map(|change| [headline(&describer, change), byline(call, change)]);
    Ok(lines.into_iter().flatten().collect())
}

/// Undoes this very change, whatever others come before the press.
pub fn undo_button(call: &Call, change: Option<i64>) -> Option<Button> {
    button(call, "roster-button-undo", change?)
}

fn button(call: &Call, label: &str, change: i64) -> Option<Button> {
    Some(Button::new(
        t!(call, label),
        &RosterUndo {
            change: Some(change.try_into().ok()?),
            partly: None,
        },
    ))
}

fn details(change: &Change) -> RosterHistory {
    RosterHistory {
        change: change.number.try_into().ok(),
        page: None,
    }
}

async fn history(call: &Call, options: RosterHistory) -> Result<Reply, Error> {
    let (store, guild) = (call.store(), call.guild()?);
    let describer = Describer::load(call).await?;
    let changes = store.roster_changes(guild).await?;
    if let Some(number) = options.change {
        let change = changes
            .iter()
            .find(|change| change.number == i64::from(number));
        return one_change(
            call,
            describer,
            change.ok_or_else(|| refuse(call.lang, UndoError::Unknown))?,
        )
        .await;
    }

    let mut reply = Reply::new(t!(call, "history-title")).data(call, || Changes {
        changes: changes
            .iter()
            .map(|change| change_data(&describer, change, None))
            .collect(),
    });
    let pages = changes.chunks(CHANGES_PER_PAGE).collect_vec();
    let page = usize::from(options.page.unwrap_or(1)).min(pages.len());
    let Some(shown) = page.checked_sub(1).map(|at| pages[at]) else {
        return Ok(reply.text(t!(call, "history-empty")));
    };
    for change in shown {
        reply = reply.text(headline(&describer, change));
        if change.members == 1 {
            let edits = store.member_edits(guild, change.number).await?;
            reply = reply.lines(edits.iter().map(|edit| describer.line(edit, LINE_LENGTH)));
        }
        reply = reply.note(byline(call, change));
    }
    let choice = |change: &Change| {
        Suggestion::new(
            markup::plain(&headline(&describer, change)),
            change.number.to_string(),
        )
    };
    let turn = |key: &str, page: usize| {
        Button::new(
            t!(call, key),
            &RosterHistory {
                change: None,
                page: page.try_into().ok(),
            },
        )
    };
    let first_page = RosterHistory {
        change: None,
        page: None,
    };
    Ok(reply
        .select(Select::new(
            t!(call, "history-pick"),
            &first_page,
            "change",
            shown.iter().map(choice),
        ))
        .buttons((page > 1).then(|| turn("page-previous", page - 1)))
        .buttons((page < pages.len()).then(|| turn("page-next", page + 1)))
        .footer(t!(
            call,
            "history-kept",
            changes = HISTORY_CHANGES,
            days = HISTORY_DAYS
        )))
}

async fn one_change(call: &Call, describer: Describer, change: &Change) -> Result<Reply, Error> {
    let edits = call
        .store()
        .member_edits(call.guild()?, change.number)
        .await?;
    let affected = Affected::by(&edits);
    let (describer, table) = access::over_members(call, edits.len(), move || {
        let table = (!edits.is_empty()).then(|| describer.table(&edits));
        (describer, table)
    })
    .await?;
    let mut reply = Reply::new(t!(call, "history-title"))
        .text(headline(&describer, change))
        .note(byline(call, change));
    if let Some(table) = table {
        reply = reply.table(table).note(t!(call, "roster-marks"));
    }
    let undoable = call.is_officer() && !change.undone;
    Ok(reply
        .buttons(undo_button(call, undoable.then_some(change.number)))
        .button(Button::new(
            t!(call, "roster-button-back"),
            &RosterHistory {
                change: None,
                page: None,
            },
        ))
        .data(call, || change_data(&describer, change, Some(affected))))
}

async fn undo(call: &Call, options: RosterUndo) -> Result<Reply, Error> {
    let lang = call.lang;
    let views = Describer::new(call, Vec::new())?.views;
    let reversal = Reversal {
        partly: options.partly == Some(true),
        by_entry: views.iter().flat_map(|view| view.keys()).copied().collect(),
    };
    let mut edit = writing::begin(call).await?;
    let begun = edit.begin_undo(options.change.map(i64::from)).await?;
    let (undone, edits) = begun.map_err(|error| refuse(lang, error))?;
    let (edit, (undone, edits)) = writing::off_thread(edit, move |edit| {
        (edit.reverse(&undone, &edits, &reversal)).map_err(|error| refuse(lang, error))?;
        Ok((undone, edit.member_edits()))
    })
    .await?;
    let (action, title, reverse) = match undone.action {
        Action::Undo { change } => (Action::Redo { change }, "undo-redone", "roster-button-undo"),
        _ => (
            Action::Undo {
                change: undone.number,
            },
            "undo-done",
            "roster-button-redo",
        ),
    };
    let describer = Describer::new(call, edit.rosters.clone())?;
    let change = writing::commit(call, edit, action).await?;

    let affected = Affected::by(&edits);
    let [added, changed, removed] =
        [&affected.added, &affected.changed, &affected.removed].map(Vec::len);
    let effect = match &edits[..] {
        [] => None,
        [only] => Some(describer.line(only, LINE_LENGTH)),
        _ => Some(t!(
            call,
            "undo-effect",
            added = added,
            changed = changed,
            removed = removed
        )),
    };
    let someone_elses = options.change.is_none() && undone.user != Some(call.caller.user);
    Ok(Reply::new(t!(call, title))
        .text(headline(&describer, &undone))
        .note(byline(call, &undone))
        .lines(effect)
        .notes(
            options
                .partly
                .filter(|&partly| partly)
                .map(|_| t!(call, "undo-partly")),
        )
        .lines(someone_elses.then(|| t!(call, "undo-someone-elses")))
        .buttons(change.and_then(|change| button(call, reverse, change)))
        .button(Button::new(
            t!(call, "roster-button-details"),
            &details(&undone),
        ))
        .data(call, || Undone {
            undone: undone.number,
            change,
            affected,
        }))
}

fn refuse(lang: Lang, error: UndoError) -> Error {
    match error {
        UndoError::NothingToUndo => refusal!(lang, "undo-nothing"),
        UndoError::Unknown => refusal!(
            lang,
            "history-unknown",
            changes = HISTORY_CHANGES,
            days = HISTORY_DAYS
        ),
        UndoError::AlreadyUndone => refusal!(lang, "undo-already"),
        UndoError::MemberChanged { name, change } => {
            refusal!(lang, "undo-member-changed", name = name, change = change)
        }
        UndoError::RosterChanged { name } => refusal!(lang, "undo-overtaken", name = name),
    }
}

fn headline(describer: &Describer, change: &Change) -> String {
    let lang = describer.lang;
    let (old, roster) = match change.rosters.first() {
        Some((old, new)) => (old.name.as_str(), new.name.as_str()),
        None => ("", describer.roster_name(change.roster)),
    };
    let counted = |key: &str| t!(lang, key, roster = roster, count = change.members);
    let text = match &change.action {
        Action::Create => counted("history-create"),
        Action::MakeDefault => counted("history-default"),
        Action::Delete => counted("history-delete"),
        Action::Add => counted("history-add"),
        Action::Remove => counted("history-remove"),
        Action::Move => counted("history-move"),
        Action::Set => counted("history-set"),
        Action::Link => counted("history-link"),
        Action::Import => counted("history-import"),
        Action::Rename => t!(lang, "roster-renamed", old = old, new = roster),
        Action::Holdings { game } => t!(
            lang,
            "history-holdings",
            game = game_name(lang, game),
            count = change.members
        ),
        Action::Undo { change } => t!(lang, "history-undo", change = change),
        Action::Redo { change } => t!(lang, "history-redo", change = change),
    };
    let key = if change.undone {
        "history-line-undone"
    } else {
        "history-line"
    };
    t!(lang, key, number = change.number, text = text)
}

fn byline(call: &Call, change: &Change) -> String {
    let author = change
        .user
        .map_or_else(|| t!(call, "history-forgotten"), markup::user_mention);
    format!("{author} · {}", markup::moment(change.made_at))
}

fn change_data<'a>(
    describer: &'a Describer,
    change: &'a Change,
    affected: Option<Affected>,
) -> ChangeData<'a> {
    ChangeData {
        number: change.number,
        at: change.made_at,
        user: change.user.map(|user| user.to_string()),
        roster: describer.roster_name(change.roster),
        members: change.members,
        undone: change.undone,
        action: &change.action,
        affected,
    }
}
