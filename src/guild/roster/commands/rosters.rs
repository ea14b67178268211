//! The rosters themselves: listing, making, renaming and deleting them.

use itertools::Itertools;
use serde::Serialize;

use super::history::{last_roster_change, undo_button};
use super::lookup::{pick_roster, referenced, roster_reference, version, versioned};
use super::show::RosterShow;
use super::{complete, writing};
use crate::bot::prelude::*;
use crate::bot::sheets::clean_name;
use crate::guild::roster::store::{Action, Edit, Roster};

command! { roster_list(guild_only) => list, RosterList {} }

command! { roster_create(required_permissions = "MANAGE_GUILD") => create, RosterCreate {
    #[max_length = 40] name: String,
}}

command! { roster_rename(required_permissions = "MANAGE_GUILD") => rename, RosterRename {
    #[max_length = 40] name: String,
    roster: Option<String> => complete::rosters,
}}

command! { roster_default(required_permissions = "MANAGE_GUILD") => make_default, RosterDefault {
    roster: String => complete::rosters,
}}

command! { roster_delete(required_permissions = "MANAGE_GUILD") => delete, RosterDelete {
    roster: String => complete::rosters,
    confirm: Option<bool>,
}}

#[derive(Serialize)]
struct Listed<'a> {
    name: &'a str,
    members: usize,
    default: bool,
}

#[derive(Serialize)]
struct List<'a> {
    rosters: Vec<Listed<'a>>,
}

#[derive(Serialize)]
struct Saved<'a> {
    roster: &'a str,
    change: Option<i64>,
}

async fn list(call: &Call, _: RosterList) -> Result<Reply, Error> {
    let rosters = call.store().rosters(call.guild()?).await?;
    let sizes = call
        .store()
        .directory(call.guild()?)
        .await?
        .into_iter()
        .counts_by(|member| member.roster);
    let size = |roster: &Roster| sizes.get(&roster.id).copied().unwrap_or(0);
    let reply = Reply::new(t!(call, "roster-list-title")).data(call, || List {
        rosters: (rosters.iter().enumerate())
            .map(|(at, roster)| Listed {
                name: &roster.name,
                members: size(roster),
                default: at == 0,
            })
            .collect(),
    });
    let Some(default) = rosters.first() else {
        return Ok(reply.text(t!(call, "roster-empty")));
    };
    let columns = [
        Column::right(t!(call, "roster-column-members")),
        Column::left(t!(call, "roster-column-roster")),
    ];
    let rows = rosters
        .iter()
        .map(|roster| [call.lang.integer(size(roster)), roster.name.clone()]);
    let choices = rosters
        .iter()
        .map(|roster| Suggestion::new(&roster.name, roster_reference(roster)));
    let show = RosterShow {
        roster: None,
        member: None,
    };
    Ok(reply
        .table(Table::new(columns).rows(rows))
        .note(t!(call, "roster-is-default", roster = &default.name))
        .select(Select::new(
            t!(call, "roster-button-show"),
            &show,
            "roster",
            choices,
        )))
}

fn checked_name(call: &Call, typed: &str) -> Result<String, Error> {
    let name = clean_name(typed);
    // "#12" is how buttons refer to a roster.
    if name.trim_start_matches('#').is_empty() || referenced(&name).is_some() {
        return Err(refusal!(call, "roster-bad-roster-name"));
    }
    Ok(name)
}

async fn saved(
    call: &Call,
    edit: Edit,
    action: Action,
    roster: &str,
    text: String,
) -> Result<Reply, Error> {
    let change = writing::commit(call, edit, action).await?;
    Ok(Reply::new(roster)
        .text(text)
        .buttons(undo_button(call, change))
        .data(call, || Saved { roster, change }))
}

async fn create(call: &Call, RosterCreate { name }: RosterCreate) -> Result<Reply, Error> {
    let name = checked_name(call, &name)?;
    let mut edit = writing::begin(call).await?;
    let first = edit.live_rosters().next().is_none();
    edit.create_roster(name.clone());
    let text = t!(
        call,
        if first {
            "roster-created-first"
        } else {
            "roster-created"
        }
    );
    saved(call, edit, Action::Create, &name, text).await
}

async fn rename(call: &Call, options: RosterRename) -> Result<Reply, Error> {
    let name = checked_name(call, &options.name)?;
    let mut edit = writing::begin(call).await?;
    let old = writing::roster(call, &mut edit, options.roster.as_deref()).await?;
    let text = t!(call, "roster-renamed", old = &old.name, new = &name);
    edit.put_roster(Roster {
        name: name.clone(),
        ..old
    });
    saved(call, edit, Action::Rename, &name, text).await
}

async fn make_default(call: &Call, options: RosterDefault) -> Result<Reply, Error> {
    let mut edit = writing::begin(call).await?;
    let roster = pick_roster(call, &edit.rosters, &options.roster)?.clone();
    let others = edit.rosters.iter().filter(|other| other.id != roster.id);
    let position = others
        .map(|other| other.position - 1)
        .fold(roster.position, i64::min);
    edit.put_roster(Roster {
        position,
        ..roster.clone()
    });
    let text = t!(call, "roster-is-default", roster = &roster.name);
    saved(call, edit, Action::MakeDefault, &roster.name, text).await
}

async fn delete(call: &Call, options: RosterDelete) -> Result<Reply, Error> {
    let mut edit = writing::begin(call).await?;
    let roster = writing::roster(call, &mut edit, Some(&options.roster)).await?;
    let count = edit.members.len();
    let is_stale = version(&options.roster).is_some_and(|shown| shown != roster.revision);
    if is_stale || (count > 0 && options.confirm != Some(true)) {
        drop(edit);
        let mut reply = Reply::new(t!(call, "roster-delete-title", roster = &roster.name));
        if is_stale {
            let since = last_roster_change(call, roster.id).await?;
            reply = reply.text(t!(call, "roster-stale-delete")).lines(since);
        }
        let confirm = RosterDelete {
            roster: versioned(&roster_reference(&roster), roster.revision),
            confirm: Some(true),
        };
        return Ok(reply
            .text(t!(call, "roster-delete-warning", count = count))
            .button(Button::new(t!(call, "roster-button-delete"), &confirm).danger())
            .button(Button::new(
                t!(call, "roster-button-cancel"),
                &RosterList {},
            ))
            .data(call, || Saved {
                roster: &roster.name,
                change: None,
            }));
    }
    edit.members.clear();
    edit.put_roster(Roster {
        deleted: true,
        ..roster.clone()
    });
    let text = t!(call, "roster-deleted", count = count);
    saved(call, edit, Action::Delete, &roster.name, text).await
}
