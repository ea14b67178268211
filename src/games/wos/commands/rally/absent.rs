//! `/rally absent`: mends the plan around a missing member, and moves nobody who has a seat.

use itertools::Itertools;

use super::orders::Orders;
use super::plan::PlanRallies;
use super::view;
use crate::bot::prelude::*;
use crate::games::wos::commands::marches;
use crate::games::wos::engine::rally::March;
use crate::games::wos::pack::Wos;
use crate::guild::roster::commands as roster;
use crate::guild::roster::commands::access;

/// The changed rallies that are shown in full. The rest are behind the plan's button.
const SHOWN_RALLIES: usize = 3;

command! { rally_absent(guild_only) => mark, MarkAbsent {
    member: String => roster::complete::members,
    back: Option<bool>,
    roster: Option<String> => roster::complete::rosters,
}}

async fn mark(call: &Call, options: MarkAbsent) -> Result<Reply, Error> {
    let (lang, pack) = (call.lang, call.pack::<Wos>()?);
    let named = match &options.roster {
        Some(name) => Some(access::roster(call, Some(name)).await?),
        None => None,
    };
    let member = access::member(call, named.as_ref(), &options.member).await?;
    if member.user != Some(call.caller.user) {
        call.require_officer()?;
    }
    let no_plan = || refusal!(call, "rally-no-plan");
    let rosters = call.store().rosters(call.guild()?).await?;
    let roster = rosters
        .into_iter()
        .find(|roster| roster.id == member.roster)
        .ok_or_else(no_plan)?;
    let members = access::members(call, &roster).await?;
    let back = options.back.unwrap_or_default();

    let edit = call.store().edit_plan(call.guild()?, roster.id).await?;
    let earlier = edit.current.clone().ok_or_else(no_plan)?;
    let mut marked = earlier.clone();
    if back {
        marked.absent.remove(&member.id);
    } else {
        marked.absent.insert(member.id);
    }
    // Only the emptied seats are searched, which is quick enough to do under the lock.
    let (plan, _) = Orders::new(&pack, &marked, &members).filled();
    edit.save(&plan).await?;

    let (before, after) = (
        Orders::new(&pack, &earlier, &members),
        Orders::new(&pack, &plan, &members),
    );
    let joiners_before = |index: usize| {
        let place = before
            .marching
            .iter()
            .position(|rally| rally.id == after.marching[index].id);
        place.map_or(&[][..], |place| &before.teams[place].joiners[..])
    };
    let changed = (0..after.teams.len())
        .filter(|&index| after.teams[index].joiners != joiners_before(index))
        .collect_vec();
    let newcomers = |&index: &usize| {
        let new = after.teams[index]
            .joiners
            .iter()
            .filter(|march| !joiners_before(index).contains(march));
        new.map(|&march| (after.marching[index].name.as_str(), march))
            .collect_vec()
    };
    let newcomers: Vec<(&str, March)> = changed.iter().flat_map(newcomers).collect();
    let called_off = after
        .off
        .iter()
        .filter(|rally| before.off.iter().all(|already| already.id != rally.id));
    let called_off = called_off.map(|rally| &rally.name).join(", ");

    let steps_in = |&(rally, march): &(&str, March)| {
        t!(
            lang,
            "rally-steps-in",
            member = marches::member_name(&members, march),
            held = marches::held(lang, march.held),
            rally = rally
        )
    };
    let mut reply = Reply::new(t!(
        lang,
        if back {
            "rally-back-title"
        } else {
            "rally-absent-title"
        },
        name = &member.name
    ))
    .lines((!called_off.is_empty()).then(|| t!(lang, "rally-off", names = called_off)))
    .lines(newcomers.iter().map(steps_in))
    .text(t!(
        lang,
        if changed.is_empty() {
            "rally-no-seat-changes"
        } else {
            "rally-nobody-moves"
        }
    ));
    for &index in changed.iter().take(SHOWN_RALLIES) {
        reply = view::team(lang, &after, index, reply);
    }
    let reverse = MarkAbsent {
        member: access::reference(&member),
        back: Some(!back),
        roster: None,
    };
    let replan = call.is_officer().then(|| {
        Button::new(
            t!(lang, "rally-button-replan"),
            &PlanRallies::again(&roster, &plan),
        )
    });
    Ok(reply
        .notes(view::estimate_note(lang, &after))
        .buttons(view::buttons(lang, &roster, None))
        .button(Button::new(
            t!(
                lang,
                if back {
                    "rally-button-absent"
                } else {
                    "rally-button-back"
                }
            ),
            &reverse,
        ))
        .buttons(replan)
        .data(call, || {
            let newcomer = |&(rally, march): &(&str, March)| {
                let mut newcomer = marches::json(&members, march);
                newcomer["rally"] = rally.into();
                newcomer
            };
            let mut data = view::to_json(&roster, &after);
            data["stepped_in"] = newcomers.iter().map(newcomer).collect();
            data
        }))
}
