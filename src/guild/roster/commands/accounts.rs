//! A user's own entries, and `/me link`.

use super::claims::{self, review_button};
use super::lookup::{matching, pick};
use super::members::{self, RosterLink};
use super::show::roster_name;
use super::update::Naming;
use super::{access, complete, writing};
use crate::bot::prelude::*;
use crate::bot::sheets::same_name;
use crate::guild::roster::store::{Edit, Member, MemberId};

/// How many accounts someone may make for themselves. Officers can link more.
const MAX_ACCOUNTS: usize = 10;

command! { me_link(guild_only) => link, MeLink {
    member: String => complete::members,
}}

#[derive(serde::Serialize)]
struct Waiting<'a> {
    name: &'a str,
    user: Option<String>,
}

/// The account that was named, or else the first.
pub fn choose<'a>(
    call: &Call,
    accounts: &'a [Member],
    typed: Option<&str>,
) -> Result<Option<&'a Member>, Error> {
    let Some(typed) = typed else {
        return Ok(accounts.first());
    };
    match matching(accounts, typed)[..] {
        [] => Err(refusal!(call, "me-unknown-account", typed = quote(typed))),
        [first, ref others @ ..] if others.iter().all(|other| other.is_same_player(first)) => {
            Ok(Some(first))
        }
        _ => pick(call, accounts, typed).map(Some),
    }
}

/// Makes the caller another account, by default under their Discord name.
pub async fn join(call: &Call, edit: &mut Edit, naming: &Naming) -> Result<MemberId, Error> {
    if edit.load_accounts(call.caller.user).await?.len() >= MAX_ACCOUNTS {
        return Err(refusal!(call, "me-too-many-accounts", limit = MAX_ACCOUNTS));
    }
    let name = naming.name.as_ref().unwrap_or(&call.caller.name);
    let game_id = naming.game_id.as_ref().and_then(Option::as_deref);
    Ok(writing::join(call, edit, name, game_id).await?.id)
}

/// An account and its user's entries for the same player on other rosters, if the account may take the new name.
pub async fn with_twins<'e>(
    call: &Call,
    edit: &'e mut Edit,
    id: MemberId,
    naming: &Naming,
) -> Result<Vec<&'e mut Member>, Error> {
    let account = edit.members.get(&id).cloned();
    let account = account.ok_or_else(|| refusal!(call, "roster-member-gone"))?;
    if let Some(name) = &naming.name
        && !same_name(name, &account.name)
    {
        edit.load(account.roster).await?;
        let is_taken = |other: &Member| other.user != account.user && same_name(&other.name, name);
        if edit.members_of(account.roster).any(is_taken) {
            return Err(refusal!(call, "roster-own-name-taken", name = name));
        }
    }
    let is_twin = |other: &Member| {
        other.roster != account.roster
            && other.user == account.user
            && other.is_same_player(&account)
    };
    let members = edit.members.values_mut();
    Ok(members
        .filter(|member| member.id == id || is_twin(member))
        .collect())
}

async fn link(call: &Call, options: MeLink) -> Result<Reply, Error> {
    let member = access::member(call, None, &options.member).await?;
    match member.user {
        Some(user) if user == call.caller.user => {
            return Err(refusal!(call, "me-already-yours", name = &member.name));
        }
        Some(_) => return Err(refusal!(call, "me-linked-to-another", name = &member.name)),
        None => {}
    }
    let approval = RosterLink::approving(&member, call.caller.user);
    if call.is_officer() {
        return members::link(call, approval).await;
    }
    claims::claim(call, member.id).await?;
    let (user, roster) = (
        markup::user_mention(call.caller.user),
        roster_name(call, &member).await?,
    );
    let (name, data) = (
        &member.name,
        Waiting {
            name: &member.name,
            user: None,
        },
    );
    Ok(Reply::new(t!(call, "me-link-title"))
        .text(t!(
            call,
            "me-link-request",
            user = user,
            name = name,
            roster = roster
        ))
        .button(Button::new(t!(call, "me-button-approve"), &approval).primary())
        .button(review_button(call))
        .data(call, || data))
}
