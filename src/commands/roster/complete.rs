//! Autocomplete for rosters and members. It only ever reads the caller's guild.

use super::lookup::{matching, pick_roster, reference, suggest};
use crate::commands::prelude::*;
use crate::names::fold;
use crate::store::roster::{Member, Roster};

/// The most that Discord shows.
pub const LIMIT: usize = 25;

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

fn suggestions(members: &[Member], rosters: &[Roster], typed: &str) -> Vec<Suggestion> {
    let suggestion = |member: &Member| {
        let roster = rosters
            .iter()
            .find(|roster| roster.id == member.roster && rosters.len() > 1);
        let parts = [
            Some(&member.name),
            member.game_id.as_ref(),
            roster.map(|roster| &roster.name),
        ];
        let label = itertools::join(parts.into_iter().flatten(), " · ");
        match matching(members, &member.name)[..] {
            [only] if only.id == member.id => Suggestion::new(label, &member.name),
            _ => Suggestion::new(label, reference(member)),
        }
    };
    suggest(members, typed.trim(), LIMIT)
        .into_iter()
        .map(suggestion)
        .collect()
}
