//! Autocomplete for rosters and members. It only ever reads the caller's guild.

use super::lookup::{Lookup, pick_roster, reference, suggest};
use crate::bot::prelude::*;
use crate::guild::roster::store::{Member, Roster};
use crate::util::names::fold;

const MAX_VALUE_LENGTH: usize = 100;

pub async fn rosters(call: &Call, typed: &str) -> Result<Vec<Suggestion>, Error> {
    let Some(guild) = call.caller.guild else {
        return Ok(Vec::new());
    };
    let (rosters, typed) = (call.store().rosters(guild).await?, fold(typed));
    let fitting = rosters
        .into_iter()
        .filter(|roster| fold(&roster.name).contains(&typed));
    Ok(fitting.map(|roster| Suggestion::of(roster.name)).collect())
}

/// The members of the roster in the command's `roster` option, or else of the whole guild.
pub async fn members(call: &Call, typed: &str) -> Result<Vec<Suggestion>, Error> {
    let Some(guild) = call.caller.guild else {
        return Ok(Vec::new());
    };
    let rosters = call.store().rosters(guild).await?;
    let mut members = call.store().directory(guild).await?;
    if let Some(roster) = call
        .typed("roster")
        .and_then(|name| pick_roster(call, &rosters, name).ok())
    {
        members.retain(|member| member.roster == roster.id);
    }
    Ok(suggestions(&members, &rosters, typed))
}

/// As [`members`], for the last item of a list.
pub async fn member_list(call: &Call, typed: &str) -> Result<Vec<Suggestion>, Error> {
    let (finished, last) = names::split_last(typed);
    let extend = |item: Suggestion| {
        Suggestion::new(
            format!("{finished}{}", item.label),
            format!("{finished}{}", item.value),
        )
    };
    let lists = members(call, last).await?.into_iter().map(extend);
    Ok(lists
        .filter(|list| markup::length(&list.value) <= MAX_VALUE_LENGTH)
        .collect())
}

/// The caller's own accounts.
pub async fn accounts(call: &Call, typed: &str) -> Result<Vec<Suggestion>, Error> {
    let Some(guild) = call.caller.guild else {
        return Ok(Vec::new());
    };
    let accounts = call.store().accounts(guild, call.caller.user).await?;
    Ok(suggestions(
        &accounts,
        &call.store().rosters(guild).await?,
        typed,
    ))
}

/// A member's name, with what tells them from a namesake.
pub fn label(member: &Member, rosters: &[Roster]) -> String {
    let roster = rosters
        .iter()
        .find(|roster| roster.id == member.roster && rosters.len() > 1);
    let parts = [
        Some(&member.name),
        member.game_id.as_ref(),
        roster.map(|roster| &roster.name),
    ];
    itertools::join(parts.into_iter().flatten(), " · ")
}

fn suggestions(members: &[Member], rosters: &[Roster], typed: &str) -> Vec<Suggestion> {
    let lookup = Lookup::new(members);
    let suggestion = |member: &Member| {
        let label = label(member, rosters);
        match lookup.matching(&member.name)[..] {
            [only] if only.id == member.id => Suggestion::new(label, &member.name),
            _ => Suggestion::new(label, reference(member)),
        }
    };
    suggest(members, typed.trim(), MAX_CHOICES)
        .into_iter()
        .map(suggestion)
        .collect()
}
