//! `/roster history` and `/roster undo`.

use itertools::Itertools;
use serde_json::Value;

use super::describe::{Describer, Outcome, ROWS_PER_PAGE, game_name, merged};
use super::heroes::Catalogue;
use super::writing;
use crate::bot::prelude::*;
use crate::guild::roster::store::{Action, Change, HISTORY_CHANGES, HISTORY_DAYS, UndoError};

const CHANGES_PER_PAGE: usize = 8;
const LINE_LENGTH: usize = 80;

command! { roster_history(guild_only) => history, RosterHistory {
    #[min = 1] #[max = 2000000000] change: Option<u32>,
    #[min = 1] #[max = 100] page: Option<u8>,
}}

command! { roster_undo(required_permissions = "MANAGE_GUILD") => undo, RosterUndo {
    #[min = 1] #[max = 2000000000] change: Option<u32>,
}}

/// Undoes this very change, whatever others come before the press.
pub fn undo_button(call: &Call, change: Option<i64>) -> Option<Button> {
    button(call, "roster-button-undo", change?)
}

fn button(call: &Call, label: &str, change: i64) -> Option<Button> {
    Some(Button::new(
        t!(call, label),
        &RosterUndo {
            change: Some(change.try_into().ok()?),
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
    let (catalogue, rosters) = (
        Catalogue::of(call)?,
        store.rosters_with_deleted(guild).await?,
    );
    let describer = Describer {
        catalogue: &catalogue,
        rosters: &rosters,
    };
    let changes = store.roster_changes(guild).await?;
    if let Some(number) = options.change {
        let change = changes
            .iter()
            .find(|change| change.number == i64::from(number));
        return one_change(
            call,
            &describer,
            change.ok_or_else(|| unknown_change(call))?,
        )
        .await;
    }

    let mut reply = Reply::new(t!(call, "history-title"))
        .data(call, || json!({ "changes": changes.iter().map(|change| change_json(&describer, change)).collect_vec() }));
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

async fn one_change(
    call: &Call,
    describer: &Describer<'_>,
    change: &Change,
) -> Result<Reply, Error> {
    let edits = call
        .store()
        .member_edits(call.guild()?, change.number)
        .await?;
    let outcome = Outcome::of(&edits);
    let mut reply = Reply::new(t!(call, "history-title"))
        .text(headline(describer, change))
        .note(byline(call, change));
    if !edits.is_empty() {
        reply = reply
            .table(describer.table(&outcome).paged(ROWS_PER_PAGE))
            .note(t!(call, "roster-marks"));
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
        .data(call, || {
            merged(change_json(describer, change), outcome.json())
        }))
}

async fn undo(call: &Call, options: RosterUndo) -> Result<Reply, Error> {
    let catalogue = Catalogue::of(call)?;
    let mut edit = writing::begin(call).await?;
    let undone = edit
        .undo(options.change.map(i64::from))
        .await?
        .map_err(|error| match error {
            UndoError::NothingToUndo => refusal!(call, "undo-nothing"),
            UndoError::Unknown => unknown_change(call),
            UndoError::AlreadyUndone => refusal!(call, "undo-already"),
            UndoError::Overtaken { name } => refusal!(call, "undo-overtaken", name = name),
        })?;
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
    let (rosters, edits) = (edit.rosters.clone(), edit.member_edits());
    let change = writing::commit(call, edit, action).await?;

    let (describer, outcome) = (
        Describer {
            catalogue: &catalogue,
            rosters: &rosters,
        },
        Outcome::of(&edits),
    );
    let (added, changed, removed) = (
        outcome.added.len(),
        outcome.changed.len(),
        outcome.removed.len(),
    );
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
        .lines(someone_elses.then(|| t!(call, "undo-someone-elses")))
        .buttons(change.and_then(|change| button(call, reverse, change)))
        .button(Button::new(
            t!(call, "roster-button-details"),
            &details(&undone),
        ))
        .data(call, || {
            merged(
                json!({ "undone": undone.number, "change": change }),
                outcome.json(),
            )
        }))
}

fn unknown_change(call: &Call) -> Error {
    refusal!(
        call,
        "history-unknown",
        changes = HISTORY_CHANGES,
        days = HISTORY_DAYS
    )
}

fn headline(describer: &Describer<'_>, change: &Change) -> String {
    let lang = describer.catalogue.lang;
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

fn change_json(describer: &Describer<'_>, change: &Change) -> Value {
    let facts = json!({
        "number": change.number,
        "at": change.made_at,
        "user": change.user.map(|user| user.to_string()),
        "roster": describer.roster_name(change.roster),
        "members": change.members,
        "undone": change.undone,
    });
    merged(facts, json!(change.action))
}
