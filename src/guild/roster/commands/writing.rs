//! The steps that every write shares.

use super::lookup::pick_roster;
use crate::bot::prelude::*;
use crate::bot::sheets::{MAX_NAME_CHARS, clean_name, same_name};
use crate::guild::roster::store::{
    Action, Conflict, Edit, MAX_HOLDINGS_KIB, MAX_MEMBERS, MAX_ROSTERS, Member, Roster,
};
use crate::util::clock;

pub async fn begin(call: &Call) -> Result<Edit, Error> {
    let mut edit = call.store().edit_rosters(call.guild()?).await?;
    edit.by_officer = call.is_officer();
    Ok(edit)
}

/// Changes many members off the threads that answer. It waits in no queue, as the edit holds the guild's lock.
pub async fn off_thread<T: Send + 'static>(
    mut edit: Edit,
    job: impl FnOnce(&mut Edit) -> Result<T, Error> + Send + 'static,
) -> Result<(Edit, T), Error> {
    let done = tokio::task::spawn_blocking(move || (job(&mut edit), edit));
    let (outcome, edit) = done.await?;
    Ok((edit, outcome?))
}

/// Saves the edit, and returns the change's number, or `None` if nothing differs.
pub async fn commit(call: &Call, edit: Edit, action: Action) -> Result<Option<i64>, Error> {
    let outcome = edit.commit(call.caller.user, action, clock::now()).await?;
    outcome.map_err(|conflict| refuse(call.lang, conflict))
}

/// The named roster, or the default, which is made on first use. Its members are not loaded.
pub async fn named_roster(
    call: &Call,
    edit: &mut Edit,
    name: Option<&str>,
) -> Result<Roster, Error> {
    Ok(match name {
        Some(name) => pick_roster(call, &edit.rosters, name)?.clone(),
        None => edit.default_roster(t!(call, "roster-first-name")).await?,
    })
}

/// As [`named_roster`], with its members loaded.
pub async fn roster(call: &Call, edit: &mut Edit, name: Option<&str>) -> Result<Roster, Error> {
    let roster = named_roster(call, edit, name).await?;
    edit.load(roster.id).await?;
    Ok(roster)
}

/// A member who was found before the lock was taken, as they are now, if the caller may change them.
pub async fn permitted<'e>(
    call: &Call,
    edit: &'e mut Edit,
    found: &Member,
) -> Result<&'e mut Member, Error> {
    let member = edit.member(found.id).await?;
    let member = member.ok_or_else(|| refusal!(call, "roster-member-gone"))?;
    if member.user != Some(call.caller.user) && !call.is_officer() {
        return Err(refusal!(call, "roster-not-yours", name = &member.name));
    }
    Ok(member)
}

/// The caller's first account, made from their Discord name if they have none.
pub async fn own_account<'e>(call: &Call, edit: &'e mut Edit) -> Result<&'e mut Member, Error> {
    match edit.load_accounts(call.caller.user).await?.first() {
        Some(account) => permitted(call, edit, account).await,
        None => join(call, edit, &call.caller.name, None).await,
    }
}

/// Puts the caller on the default roster. Only an officer may take over an entry that is already there.
pub async fn join<'e>(
    call: &Call,
    edit: &'e mut Edit,
    name: &str,
    game_id: Option<&str>,
) -> Result<&'e mut Member, Error> {
    let name = checked_name(call.lang, name)?;
    let roster = roster(call, edit, None).await?;
    let has_id = |member: &&Member| game_id.is_some() && member.game_id.as_deref() == game_id;
    let has_name = |member: &&Member| same_name(&member.name, &name);
    let listed = edit
        .members_of(roster.id)
        .find(has_id)
        .or_else(|| edit.members_of(roster.id).find(has_name));
    let member = match listed.cloned() {
        None => edit.add_member(roster.id, name),
        Some(member) if member.user == Some(call.caller.user) => {
            return Err(refusal!(call, "me-already-yours", name = member.name));
        }
        Some(member) if member.user.is_none() && call.is_officer() => {
            permitted(call, edit, &member).await?
        }
        // Anyone can take any nickname, so a matching one proves nothing.
        Some(member) => return Err(refusal!(call, "roster-own-name-taken", name = member.name)),
    };
    member.user = Some(call.caller.user);
    Ok(member)
}

pub fn checked_name(lang: Lang, typed: &str) -> Result<String, Error> {
    let name = clean_name(&markup::clean(typed));
    if name.is_empty() || name.chars().count() > MAX_NAME_CHARS {
        return Err(refusal!(lang, "roster-bad-name", limit = MAX_NAME_CHARS));
    }
    Ok(name)
}

pub fn refuse(lang: Lang, conflict: Conflict) -> Error {
    match conflict {
        Conflict::TooManyRosters => refusal!(lang, "roster-too-many-rosters", limit = MAX_ROSTERS),
        Conflict::RosterNameTaken { roster } => {
            refusal!(lang, "roster-name-taken", roster = roster)
        }
        Conflict::RosterGone { roster } => refusal!(lang, "roster-gone", roster = roster),
        Conflict::TooManyMembers { roster } => {
            refusal!(
                lang,
                "roster-full",
                roster = roster,
                limit = lang.integer(MAX_MEMBERS)
            )
        }
        Conflict::NameTaken { roster, name } => refusal!(
            lang,
            "roster-member-name-taken",
            roster = roster,
            name = name
        ),
        Conflict::GameIdTaken {
            roster,
            name,
            game_id,
        } => {
            refusal!(
                lang,
                "roster-id-taken",
                roster = roster,
                name = name,
                id = game_id
            )
        }
        Conflict::HoldingsTooLarge { name } => {
            refusal!(
                lang,
                "roster-holdings-full",
                name = name,
                limit = MAX_HOLDINGS_KIB
            )
        }
    }
}
