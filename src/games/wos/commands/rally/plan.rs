//! `/rally plan`: four named joiners and reserves for each of several rallies.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::orders::{Orders, captain_among};
use super::{lookup, view};
use crate::bot::prelude::*;
use crate::games::wos::engine::rally::MAX_RALLIES;
use crate::games::wos::engine::{Pack, Profile};
use crate::games::wos::format;
use crate::games::wos::input;
use crate::games::wos::pack::Wos;
use crate::games::wos::store::rally::{PlannedRally, SavedPlan, SavedRally};
use crate::guild::roster::commands as roster;
use crate::guild::roster::commands::access;
use crate::guild::roster::store::{Member, Roster};
use crate::util::clock;

command! { rally_plan(required_permissions = "MANAGE_GUILD") => plan, PlanRallies {
    rallies: Option<String> => lookup::complete_rallies,
    #[min = 1] #[max = 10] marches: Option<u8>,
    roster: Option<String> => roster::complete::rosters,
    model: Option<Profile>,
    keep_absent: Option<bool>,
}}

impl PlanRallies {
    pub fn all() -> Self {
        Self {
            rallies: None,
            marches: None,
            roster: None,
            model: None,
            keep_absent: None,
        }
    }

    /// The same rallies afresh, which may move anybody.
    pub fn again(roster: &Roster, plan: &SavedPlan) -> Self {
        Self {
            rallies: Some(
                plan.rallies
                    .iter()
                    .map(|planned| &planned.rally.name)
                    .join(","),
            ),
            marches: Some(plan.marches),
            roster: Some(access::roster_reference(roster)),
            model: Some(plan.profile),
            keep_absent: Some(true),
        }
    }
}

async fn plan(call: &Call, options: PlanRallies) -> Result<Reply, Error> {
    let (guild, pack) = (call.guild()?, call.pack::<Wos>()?);
    let saved = call.store().rallies(guild).await?;
    if saved.is_empty() {
        return Err(refusal!(call, "rally-none-saved"));
    }
    let roster = access::roster(call, options.roster.as_deref()).await?;
    let members = members_with_joiners(call, &pack, &roster).await?;
    let rallies = choose(call, &saved, &members, options.rallies.as_deref())?;
    check_leaders(call, &pack, &rallies, &members)?;

    let keep_absent = options.keep_absent.unwrap_or_default();
    let absences =
        |plan: Option<&SavedPlan>| plan.map_or_else(BTreeSet::new, |plan| plan.absent.clone());
    let earlier = absences(call.store().plan(guild, roster.id).await?.as_ref());
    if !keep_absent && !earlier.is_empty() {
        call.remark(t!(call, "rally-absences-cleared", count = earlier.len()));
    }
    let blank = SavedPlan {
        made_at: clock::now(),
        marches: options.marches.unwrap_or(1),
        profile: input::profile(call, options.model),
        stale: false,
        rallies: rallies
            .into_iter()
            .map(|rally| PlannedRally {
                rally: rally.clone(),
                seats: Vec::new(),
            })
            .collect(),
        absent: if keep_absent {
            earlier.clone()
        } else {
            BTreeSet::new()
        },
    };
    let search = {
        let pack = pack.clone();
        move || {
            let found = Orders::new(&pack, &blank, &members).filled();
            (found, members)
        }
    };
    let ((mut plan, mut proven), members) = call.compute(search).await?;

    let edit = call.store().edit_plan(guild, roster.id).await?;
    // An absence or a return recorded during the search still holds.
    let latest = absences(edit.current.as_ref());
    if latest != earlier {
        plan.absent.retain(|member| latest.contains(member));
        plan.absent.extend(latest.difference(&earlier));
        (plan, proven) = (Orders::new(&pack, &plan, &members).filled().0, false);
    }
    edit.save(&plan).await?;

    let mut reply = view::summary(call, &roster, &Orders::new(&pack, &plan, &members), 0);
    if call.caller.local {
        reply.data["proven"] = proven.into();
    }
    Ok(reply.notes(proven.then(|| t!(call, "rally-proven"))))
}

/// Refuses a roster in which nobody has a hero who can join.
async fn members_with_joiners(
    call: &Call,
    pack: &Pack,
    roster: &Roster,
) -> Result<Vec<Member>, Error> {
    let members = access::members(call, roster).await?;
    let joins = |(id, _): (String, _)| pack.hero(&id).is_some_and(|hero| hero.can_join());
    if !members
        .iter()
        .flat_map(crate::games::wos::member::owned)
        .any(joins)
    {
        return Err(refusal!(call, "rally-empty-roster", roster = &roster.name));
    }
    Ok(members)
}

/// The named rallies, or else all that no other roster's member leads.
fn choose<'a>(
    call: &Call,
    saved: &'a [SavedRally],
    members: &[Member],
    typed: Option<&str>,
) -> Result<Vec<&'a SavedRally>, Error> {
    let rallies = match typed {
        Some(typed) => lookup::pick_several(call, saved, typed)?,
        None => saved
            .iter()
            .filter(|rally| rally.captain.is_none() || captain_among(members, rally).is_some())
            .collect(),
    };
    match rallies.len() {
        1..=MAX_RALLIES => Ok(rallies),
        count => Err(refusal!(
            call,
            "rally-count",
            count = count,
            limit = MAX_RALLIES
        )),
    }
}

/// A captain's hero cannot lead two rallies at once.
fn check_leaders(
    call: &Call,
    pack: &Pack,
    rallies: &[&SavedRally],
    members: &[Member],
) -> Result<(), Error> {
    let mut leading = Vec::new();
    for rally in rallies {
        let formation = lookup::formation(call, pack, &rally.setup)?;
        let Some(captain) = captain_among(members, rally) else {
            continue;
        };
        for hero in formation.heroes() {
            if let Some(&(_, first)) = leading.iter().find(|&&(busy, _)| busy == (captain, hero)) {
                let (name, hero) = (&members[captain].name, format::name(call.lang, hero));
                return Err(refusal!(
                    call,
                    "rally-leader-busy",
                    captain = name,
                    hero = hero,
                    first = first,
                    second = &rally.name
                ));
            }
            leading.push(((captain, hero), rally.name.as_str()));
        }
    }
    Ok(())
}
