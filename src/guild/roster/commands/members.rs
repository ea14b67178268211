//! Officers' changes to members: link, move and remove.

use itertools::Itertools;
use serde::Serialize;

use super::describe::{Describer, some_of};
use super::history::{last_change, undo_button};
use super::lookup::{fingerprint, pick_preferring, reference, version, versioned};
use super::profile::{Context, profile};
use super::{access, complete, writing};
use crate::bot::prelude::*;
use crate::guild::roster::store::{Action, Edit, Member, MemberId, RosterId};

const MAX_LIST_LENGTH: usize = 1_500;
const MAX_SAVED_LENGTH: usize = 400;

command! { roster_link(required_permissions = "MANAGE_GUILD") => link, RosterLink {
    member: String => complete::members,
    user: Option<UserId>,
    roster: Option<String> => complete::rosters,
}}

command! { roster_move(required_permissions = "MANAGE_GUILD") => move_members, RosterMove {
    #[max_length = 6000] members: String => complete::member_list,
    to: String => complete::rosters,
    roster: Option<String> => complete::rosters,
}}

command! { roster_remove(required_permissions = "MANAGE_GUILD") => remove, RosterRemove {
    #[max_length = 6000] members: String => complete::member_list,
    roster: Option<String> => complete::rosters,
}}

#[derive(Serialize)]
struct SavedList<'a> {
    names: Vec<&'a str>,
    change: Option<i64>,
}

impl RosterLink {
    /// Links a user to the member, unless the member has been renamed or linked since.
    pub fn approving(member: &Member, user: u64) -> Self {
        Self {
            member: versioned(&reference(member), link_version(member)),
            user: Some(UserId::new(user)),
            roster: None,
        }
    }
}

fn link_version(member: &Member) -> i64 {
    fingerprint(&(&member.name, &member.game_id, member.user))
}

/// Commits a change to one member, and shows their page under what was saved.
pub async fn save_member(
    call: &Call,
    edit: Edit,
    id: MemberId,
    action: Action,
) -> Result<(Reply, Member, Option<i64>), Error> {
    let (describer, edits) = (
        Describer::new(call, edit.rosters.clone())?,
        edit.member_edits(),
    );
    let member = edit.members.get(&id).cloned();
    let member = member.ok_or_else(|| refusal!(call, "roster-member-gone"))?;
    let change = writing::commit(call, edit, action).await?;
    let own = edits.iter().find(|edit| edit.member().id == id);
    let lead = match own.map(|edit| &edit.old) {
        None => t!(call, "roster-unchanged"),
        Some(None) => t!(call, "roster-added"),
        Some(Some(old)) => {
            let list = some_of(
                call.lang,
                describer.differences(old, &member),
                MAX_SAVED_LENGTH,
            );
            t!(call, "roster-saved", list = list)
        }
    };
    let context = Context {
        lead: Some(lead),
        change: Some(change),
        accounts: None,
    };
    Ok((profile(call, &describer, &member, context), member, change))
}

pub async fn save_with_undo(
    call: &Call,
    edit: Edit,
    id: MemberId,
    action: Action,
) -> Result<Reply, Error> {
    let (reply, _, change) = save_member(call, edit, id, action).await?;
    Ok(reply.buttons(undo_button(call, change)))
}

pub async fn link(call: &Call, options: RosterLink) -> Result<Reply, Error> {
    let found = access::member_in(call, options.roster.as_deref(), &options.member).await?;
    let mut edit = writing::begin(call).await?;
    let member = writing::permitted(call, &mut edit, &found).await?;
    if version(&options.member).is_some_and(|shown| shown != link_version(member)) {
        drop(edit);
        let mut lines = last_change(call, found.id).await?;
        lines.insert(0, t!(call, "roster-stale-link", name = &found.name));
        return Err(Error::User(lines.join("\n")));
    }
    member.user = options.user.map(UserId::get);
    save_with_undo(call, edit, found.id, Action::Link).await
}

async fn move_members(call: &Call, options: RosterMove) -> Result<Reply, Error> {
    let target = access::roster(call, Some(&options.to)).await?;
    let (mut edit, moving) = listed(
        call,
        options.roster.as_deref(),
        &options.members,
        Some(target.id),
    )
    .await?;
    for member in &moving {
        (edit.members.entry(member.id)).and_modify(|member| member.roster = target.id);
    }
    let title = t!(
        call,
        "roster-moved",
        count = moving.len(),
        roster = &target.name
    );
    save_list(call, edit, Action::Move, title, moving).await
}

async fn remove(call: &Call, options: RosterRemove) -> Result<Reply, Error> {
    let (mut edit, leaving) =
        listed(call, options.roster.as_deref(), &options.members, None).await?;
    for member in &leaving {
        edit.members.remove(&member.id);
    }
    let title = t!(call, "roster-removed", count = leaving.len());
    save_list(call, edit, Action::Remove, title, leaving).await
}

/// An edit that has loaded the members in a typed list, from one roster or from any.
async fn listed(
    call: &Call,
    roster: Option<&str>,
    typed: &str,
    target: Option<RosterId>,
) -> Result<(Edit, Vec<Member>), Error> {
    let mut directory = call.store().directory(call.guild()?).await?;
    if roster.is_some() {
        let roster = access::roster(call, roster).await?;
        directory.retain(|member| member.roster == roster.id);
    }
    let (lang, typed) = (call.lang, typed.to_owned());
    let picked = access::over_members(call, directory.len(), move || {
        // Someone who is already on the target roster is no mistake.
        let picked = pick_preferring(lang, &directory, &typed, |member| {
            Some(member.roster) != target
        });
        picked.map(|picked| picked.into_iter().cloned().collect_vec())
    });
    let picked = picked.await??;
    let mut edit = writing::begin(call).await?;
    let mut members = Vec::new();
    for found in &picked {
        edit.load(found.roster).await?;
        members.push(writing::permitted(call, &mut edit, found).await?.clone());
    }
    Ok((edit, members))
}

async fn save_list(
    call: &Call,
    edit: Edit,
    action: Action,
    title: String,
    members: Vec<Member>,
) -> Result<Reply, Error> {
    let rosters = edit.rosters.clone();
    let change = writing::commit(call, edit, action).await?;
    let groups = members.iter().into_group_map_by(|member| member.roster);
    let lines = rosters.iter().filter_map(|roster| {
        let names = groups
            .get(&roster.id)?
            .iter()
            .map(|member| member.name.clone());
        let list = some_of(call.lang, names, MAX_LIST_LENGTH / groups.len());
        Some(t!(call, "roster-from", roster = &roster.name, list = list))
    });
    Ok(Reply::new(title)
        .lines(lines)
        .notes(change.is_none().then(|| t!(call, "roster-unchanged")))
        .buttons(undo_button(call, change))
        .data(call, || SavedList {
            names: members.iter().map(|member| member.name.as_str()).collect(),
            change,
        }))
}
