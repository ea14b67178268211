//! Officers' changes to members: add, set, link, move and remove.

use itertools::Itertools;

use super::describe::{Describer, merged, some_of};
use super::heroes::Catalogue;
use super::history::undo_button;
use super::lookup::{reference, split_list};
use super::profile::profile;
use super::update::{Typed, heroes_field};
use super::{access, complete, writing};
use crate::bot::prelude::*;
use crate::games::wos;
use crate::guild::roster::store::{Action, Edit, Member, MemberId};

const LIST_LENGTH: usize = 1_500;
const SAVED_LENGTH: usize = 400;

command! { roster_add(required_permissions = "MANAGE_GUILD") => add, RosterAdd {
    name: String,
    id: Option<String>,
    user: Option<UserId>,
    #[max_length = 2000] heroes: Option<String>,
    roster: Option<String> => complete::rosters,
}}

command! { roster_set(required_permissions = "MANAGE_GUILD") => set, RosterSet {
    member: String => complete::members,
    hero: Option<String> => wos::input::complete::hero,
    #[min = 0] #[max = 5] skill: Option<u8>,
    #[min = 0] #[max = 5] stars: Option<u8>,
    #[max_length = 2000] heroes: Option<String>,
    name: Option<String>,
    id: Option<String>,
    roster: Option<String> => complete::rosters,
}}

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

/// Commits a change to one member, and shows their page under what was saved.
pub async fn save_member(
    call: &Call,
    edit: Edit,
    id: MemberId,
    action: Action,
) -> Result<(Reply, Member, Option<i64>), Error> {
    let (catalogue, rosters, edits) = (
        Catalogue::of(call)?,
        edit.rosters.clone(),
        edit.member_edits(),
    );
    let member = edit
        .members
        .get(&id)
        .cloned()
        .ok_or_else(|| refusal!(call, "roster-member-gone"))?;
    let change = writing::commit(call, edit, action).await?;
    let describer = Describer {
        catalogue: &catalogue,
        rosters: &rosters,
    };
    let lead = match edits
        .iter()
        .find(|edit| edit.member().id == id)
        .map(|edit| &edit.old)
    {
        None => t!(call, "roster-unchanged"),
        Some(None) => t!(call, "roster-added"),
        Some(Some(old)) => {
            t!(
                call,
                "roster-saved",
                list = some_of(call.lang, describer.differences(old, &member), SAVED_LENGTH)
            )
        }
    };
    let mut reply = profile(
        call,
        &catalogue,
        &member,
        describer.roster_name(member.roster),
        Some(lead),
    );
    reply.data = merged(reply.data, json!({ "change": change }));
    Ok((reply, member, change))
}

async fn save_with_undo(
    call: &Call,
    edit: Edit,
    id: MemberId,
    action: Action,
) -> Result<Reply, Error> {
    let (reply, _, change) = save_member(call, edit, id, action).await?;
    Ok(reply.buttons(undo_button(call, change)))
}

async fn add(call: &Call, options: RosterAdd) -> Result<Reply, Error> {
    let catalogue = Catalogue::of(call)?;
    let typed = Typed {
        name: Some(&options.name),
        id: options.id.as_deref(),
        heroes: options.heroes.as_deref(),
        ..Typed::default()
    };
    let update = typed.read(call, &catalogue)?;
    let mut edit = writing::begin(call).await?;
    let roster = writing::roster(call, &mut edit, options.roster.as_deref()).await?;
    let member = edit.add_member(roster.id, String::new());
    member.user = options.user.map(UserId::get);
    update.apply(call, &catalogue, member);
    let id = member.id;
    save_with_undo(call, edit, id, Action::Add).await
}

async fn set(call: &Call, options: RosterSet) -> Result<Reply, Error> {
    let catalogue = Catalogue::of(call)?;
    let found = access::member_in(call, options.roster.as_deref(), &options.member).await?;
    let typed = Typed {
        hero: options.hero.as_deref(),
        stars: options.stars,
        skill: options.skill,
        heroes: options.heroes.as_deref(),
        name: options.name.as_deref(),
        id: options.id.as_deref(),
    };
    if typed.is_empty() {
        let again = RosterSet {
            member: reference(&found),
            roster: None,
            ..options.clone()
        };
        return Ok(Reply::form(Form::new(
            &found.name,
            &again,
            [heroes_field(&catalogue, Some(&found))],
        )));
    }
    let update = typed.read(call, &catalogue)?;
    let mut edit = writing::begin(call).await?;
    update.apply(
        call,
        &catalogue,
        writing::permitted(call, &mut edit, &found).await?,
    );
    save_with_undo(call, edit, found.id, Action::Set).await
}

pub async fn link(call: &Call, options: RosterLink) -> Result<Reply, Error> {
    let found = access::member_in(call, options.roster.as_deref(), &options.member).await?;
    let mut edit = writing::begin(call).await?;
    writing::permitted(call, &mut edit, &found).await?.user = options.user.map(UserId::get);
    save_with_undo(call, edit, found.id, Action::Link).await
}

async fn move_members(call: &Call, options: RosterMove) -> Result<Reply, Error> {
    let mut edit = writing::begin(call).await?;
    let target = writing::roster(call, &mut edit, Some(&options.to)).await?;
    let moving = listed(
        call,
        &mut edit,
        options.roster.as_deref(),
        &options.members,
        Some(target.id),
    )
    .await?;
    for member in &moving {
        edit.members.insert(
            member.id,
            Member {
                roster: target.id,
                ..member.clone()
            },
        );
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
    let mut edit = writing::begin(call).await?;
    let leaving = listed(
        call,
        &mut edit,
        options.roster.as_deref(),
        &options.members,
        None,
    )
    .await?;
    for member in &leaving {
        edit.members.remove(&member.id);
    }
    let title = t!(call, "roster-removed", count = leaving.len());
    save_list(call, edit, Action::Remove, title, leaving).await
}

/// The members in a typed list, from one roster or from any. One unknown name refuses the whole list.
async fn listed(
    call: &Call,
    edit: &mut Edit,
    roster: Option<&str>,
    typed: &str,
    target: Option<i64>,
) -> Result<Vec<Member>, Error> {
    // This connection only reads, and the write lock is held, so the directory is current.
    let mut directory = call.store().directory(call.guild()?).await?;
    if roster.is_some() {
        let roster = writing::roster(call, edit, roster).await?;
        directory.retain(|member| member.roster == roster.id);
    }
    let (arrived, others): (Vec<_>, Vec<_>) = directory
        .iter()
        .cloned()
        .partition(|member| Some(member.roster) == target);
    let mut members = Vec::new();
    for item in split_list(&directory, typed) {
        // Someone who is already on the target roster is no mistake.
        let found = access::pick(call, &others, item)
            .or_else(|error| access::pick(call, &arrived, item).map_err(|_| error))?;
        members.push(writing::permitted(call, edit, found).await?.clone());
    }
    if members.is_empty() {
        return Err(refusal!(
            call,
            "roster-unknown-member",
            typed = quote(typed)
        ));
    }
    Ok(members.into_iter().unique_by(|member| member.id).collect())
}

async fn save_list(
    call: &Call,
    edit: Edit,
    action: Action,
    title: String,
    members: Vec<Member>,
) -> Result<Reply, Error> {
    let change = writing::commit(call, edit, action).await?;
    let names = members.into_iter().map(|member| member.name).collect_vec();
    Ok(Reply::new(title)
        .data(call, || json!({ "names": names, "change": change }))
        .text(some_of(call.lang, names, LIST_LENGTH))
        .notes(change.is_none().then(|| t!(call, "roster-unchanged")))
        .buttons(undo_button(call, change)))
}
