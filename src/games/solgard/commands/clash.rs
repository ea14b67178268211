//! `/solgard clash`: making a plan, and saving it.

use itertools::Itertools;

use super::options::{SolgardClash, SolgardClashSave};
use super::{orders, saved};
use crate::bot::prelude::*;
use crate::bot::request::{Options, Request};
use crate::games::solgard::engine::{Clash, Entrant, Rules, Selection};
use crate::games::solgard::input::{self, Reader};
use crate::games::solgard::store::SavedClash;
use crate::guild::roster::commands::access;
use crate::util::clock::{self, DAY};
use crate::util::fingerprint::fingerprint;

/// A clash runs from Thursday to Sunday, so an older plan is last week's.
const CLASH_LENGTH: i64 = 4 * DAY;
/// A guild in the game has had 18.
const MAX_MEMBERS: usize = 1_000;

/// A press only ever shows a plan. Before plans were saved, buttons did not have to say so.
pub fn read_button(request: &mut Request) {
    if request.command == SolgardClash::COMMAND && request.options.contains_key("defences") {
        request.options.insert("save".into(), "false".into());
    }
}

pub async fn plan(call: &Call, options: SolgardClash) -> Result<Reply, Error> {
    if options.save == Some(true) {
        call.require_officer()?;
    }
    if options.defences.is_none() {
        let field = Field::new("defences", t!(call, "solgard-field-defences"))
            .example("Ragnar 41,200 39,850 36,100")
            .long();
        return Ok(Reply::form(Form::new(
            t!(call, "solgard-clash-form"),
            &options,
            [field],
        )));
    }
    let clash = make(call, &options).await?;
    if !call.is_officer() {
        return Ok(orders::preview(
            call,
            &clash,
            &options,
            "solgard-clash-officers-save",
        ));
    }
    if options.save == Some(false) {
        let saved = call.store().solgard_clash(call.guild()?).await?;
        return Ok(offer(call, &clash, options, saved.as_ref()));
    }
    let replace = |saved: Option<SavedClash>| match saved {
        Some(saved) if is_under_way(&saved) && options.save.is_none() => Err(Box::new(saved)),
        saved => Ok(replacing(saved, &clash)),
    };
    let outcome = call
        .store()
        .change_solgard_clash(call.guild()?, replace)
        .await?;
    Ok(match outcome {
        Ok(saved) => orders::saved(call, &saved, options.view.unwrap_or_default()),
        Err(under_way) => offer(call, &clash, options, Some(&under_way)),
    })
}

pub async fn save(call: &Call, button: SolgardClashSave) -> Result<Reply, Error> {
    let options = SolgardClash {
        defences: button.defences,
        skip: button.skip,
        attacks: button.attacks,
        estimate: button.estimate,
        roster: button.roster,
        goal: button.goal,
        ..SolgardClash::default()
    };
    let clash = make(call, &options).await?;
    let replace = |saved: Option<SavedClash>| match seen(saved.as_ref()) == button.seen {
        true => Ok(replacing(saved, &clash)),
        false => Err(saved.map(Box::new)),
    };
    let outcome = call
        .store()
        .change_solgard_clash(call.guild()?, replace)
        .await?;
    Ok(match outcome {
        Ok(saved) => orders::saved(call, &saved, Default::default()),
        Err(newer) => {
            call.remark(t!(call, "solgard-clash-changed"));
            offer(call, &clash, options, newer.as_deref())
        }
    })
}

async fn make(call: &Call, options: &SolgardClash) -> Result<Clash, Error> {
    let rules = call.pack::<Rules>()?;
    let typed = options.defences.as_deref().unwrap_or_default();
    let defences = input::defences(Reader::new(call, &rules, "defences"), typed)?;
    let mut members = saved::members(call, options.roster.as_deref()).await?;
    if members.len() > MAX_MEMBERS {
        return Err(refusal!(
            call,
            "solgard-clash-too-many",
            limit = call.lang.integer(MAX_MEMBERS)
        ));
    }
    let skipped = (options.skip.as_deref())
        .map(|typed| access::pick_all(call, &members, typed))
        .transpose()?;
    let skipped = skipped
        .iter()
        .flatten()
        .map(|member| member.id)
        .collect_vec();
    members.retain(|member| !skipped.contains(&member.id));
    let (guild_buffs, goal) = (
        saved::guild_buffs(call).await?,
        options.goal.unwrap_or_default(),
    );
    let selection = Selection {
        attacks: options.attacks.map_or(rules.clash.attacks, usize::from),
        estimate_later_teams: options.estimate == Some(true),
    };
    let plan = move || -> Result<Clash, Error> {
        let mut entrants = Vec::new();
        for member in members {
            entrants.push(Entrant {
                player: saved::player(&member)?,
                id: member.id,
                name: member.name,
            });
        }
        Ok(Clash::plan(
            &rules,
            &guild_buffs,
            &entrants,
            selection,
            goal,
            defences,
        ))
    };
    let clash = call.compute(plan).await??;
    if clash.teams.is_empty() {
        return Err(refusal!(call, "solgard-no-teams"));
    }
    Ok(clash)
}

fn is_under_way(saved: &SavedClash) -> bool {
    !saved.clash.fights.is_empty() && clock::now() - saved.made_at < CLASH_LENGTH
}

fn seen(saved: Option<&SavedClash>) -> String {
    fingerprint(&saved.map(|saved| (&saved.id, &saved.clash.fights)))
}

/// The same plan made again keeps its id, so that members' buttons go on working.
fn replacing(saved: Option<SavedClash>, clash: &Clash) -> SavedClash {
    let new = SavedClash::new(clash.clone(), clock::now());
    match saved.filter(|saved| fingerprint(&saved.clash) == fingerprint(clash)) {
        Some(same) => SavedClash {
            id: same.id,
            event: same.event,
            ..new
        },
        None => new,
    }
}

/// An officer's preview, with a button that saves it.
fn offer(call: &Call, clash: &Clash, options: SolgardClash, saved: Option<&SavedClash>) -> Reply {
    let replaces = saved.is_some_and(is_under_way);
    let status = if replaces {
        "solgard-clash-under-way"
    } else {
        "solgard-clash-unsaved"
    };
    let reply = orders::preview(call, clash, &options, status);
    let save = SolgardClashSave {
        seen: seen(saved),
        defences: options.defences,
        skip: options.skip,
        attacks: options.attacks,
        estimate: options.estimate,
        roster: options.roster,
        goal: options.goal,
    };
    reply.button(match replaces {
        true => Button::new(t!(call, "solgard-button-replace-plan"), &save).danger(),
        false => Button::new(t!(call, "solgard-button-save-plan"), &save).primary(),
    })
}
