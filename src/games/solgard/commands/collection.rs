//! `/solgard list` and `/solgard best`

use std::cmp::Reverse;

use itertools::Itertools;

use super::creature::SolgardCreature;
use super::embla::SolgardEmbla;
use super::saved::Saved;
use super::setup::Setup;
use super::{breakdown, complete, explain, saved, words};
use crate::bot::prelude::*;
use crate::games::solgard::engine::{Creature, Embla, Player, Rules, strongest};
use crate::guild::roster::commands::complete::members;

/// A picker holds no more.
const MOST_CHOICES: usize = 25;
const MOST_NAMED: usize = 10;

command! { solgard_list(guild_only) => list, SolgardList {
    member: Option<String> => members,
}}

command! { solgard_best(guild_only) => best, SolgardBest {
    without: Option<String> => complete::saved_creatures,
    member: Option<String> => members,
    save: Option<bool>,
}}

async fn list(call: &Call, options: SolgardList) -> Result<Reply, Error> {
    let rules = call.pack::<Rules>()?;
    let saved = Saved::load(call, options.member.as_deref()).await?;
    let (player, member) = (&saved.player, saved.reference());
    let creatures = player
        .creatures
        .iter()
        .map(|creature| (creature, creature.breakdown(&rules).unwrap_or_default()));
    let creatures = creatures
        .sorted_by_key(|(creature, parts)| {
            (!player.is_fielded(creature), Reverse(parts.displayed_power))
        })
        .collect_vec();
    let embla = match player.embla {
        Embla::Stats(stats) => words::packed(&stats.0),
        Embla::Power(power) => call.lang.integer(power),
        Embla::Unknown | Embla::Final(_) => t!(call, "solgard-unsaved"),
    };

    let mut reply = Reply::new(t!(
        call,
        "solgard-list-title",
        name = saved.name().unwrap_or(&call.caller.name),
        count = creatures.len()
    ))
    .text(t!(call, "solgard-list-embla", stats = embla))
    .text(t!(
        call,
        "solgard-own-buffs",
        buffs = words::buff_list(call, &player.buffs)
    ));
    if !creatures.is_empty() {
        let rows = creatures.iter().map(|(creature, parts)| {
            let power = parts
                .displayed_power
                .map_or_else(|| "?".into(), |power| call.lang.integer(power));
            [
                (if player.is_fielded(creature) { "*" } else { "" }).to_owned(),
                power,
                words::creature_label(call, creature),
            ]
        });
        let columns = [
            Column::left(""),
            Column::right(t!(call, "solgard-column-alone")),
            Column::left(""),
        ];
        let choices = creatures.iter().take(MOST_CHOICES).map(|(creature, _)| {
            Suggestion::new(words::creature_label(call, creature), &creature.name)
        });
        let best = SolgardBest {
            without: None,
            member: member.clone(),
            save: None,
        };
        reply = reply
            .table(Table::new(columns).rows(rows).paged(words::PAGE))
            .note(t!(call, "solgard-list-legend"))
            .select(Select::new(
                t!(call, "solgard-pick-creature"),
                &SolgardCreature::of(None, member.clone()),
                "name",
                choices,
            ))
            .button(Button::new(t!(call, "solgard-button-best"), &best));
    }
    Ok(reply
        .button(Button::new(t!(call, "solgard-button-add"), &SolgardCreature::of(None, member.clone())))
        .button(Button::new(t!(call, "solgard-button-embla"), &SolgardEmbla::of(member)))
        .data(call, || {
            json!({
                "creatures": creatures.iter().map(|(creature, parts)| breakdown::json(&rules, creature, parts)).collect_vec(),
                "lineup": player.lineup,
            })
        }))
}

async fn best(call: &Call, options: SolgardBest) -> Result<Reply, Error> {
    let rules = call.pack::<Rules>()?;
    let saved = Saved::load(call, options.member.as_deref()).await?;
    let player = &saved.player;
    let barred = options
        .without
        .iter()
        .flat_map(|names| names.split(','))
        .map(str::trim)
        .filter(|name| !name.is_empty());
    let barred: Vec<&Creature> = barred
        .map(|name| saved::resolve(call, player, name))
        .try_collect()?;
    let mut fighters = player.fighters(&rules);
    fighters.retain(|fighter| fighter.creature.colour.is_some());
    let unusable = player
        .creatures
        .iter()
        .filter(|&creature| fighters.iter().all(|fighter| fighter.creature != *creature));
    let unusable = unusable
        .take(MOST_NAMED)
        .map(|creature| &creature.name)
        .join(", ");
    fighters.retain(|fighter| !barred.contains(&&fighter.creature));
    if fighters.is_empty() {
        return Err(refusal!(call, "solgard-no-creatures"));
    }
    // On a tie the saved team stands.
    fighters.sort_by_key(|fighter| !player.is_fielded(&fighter.creature));

    let current = Setup::saved(&rules, &saved);
    let (embla, buffs, shared_rules) = (current.embla, current.buffs(), rules.clone());
    let search = move || {
        strongest(&shared_rules, embla, &buffs, &fighters)
            .into_iter()
            .map(|at| fighters[at].clone())
            .collect_vec()
    };
    let setup = Setup {
        lineup: call.compute(search).await?,
        ..Setup::saved(&rules, &saved)
    };
    let team = setup.score(call, &rules)?;
    let gain = team.power.cast_signed() - current.score(call, &rules)?.power.cast_signed();

    let mut reply = Reply::new(t!(
        call,
        "solgard-best-title",
        power = explain::figure(call, &team)
    ));
    if setup.lineup == current.lineup {
        reply = reply.text(t!(call, "solgard-best-already"));
    } else if options.save == Some(true) {
        let change = |player: &mut Player| {
            player.field(&setup.lineup);
            Ok(())
        };
        Saved::update(call, options.member.as_deref(), change).await?;
        reply = reply.text(t!(call, "solgard-team-saved"));
    } else {
        let save = SolgardBest {
            member: saved.reference(),
            save: Some(true),
            ..options
        };
        reply = reply
            .text(t!(
                call,
                "solgard-best-gain",
                gain = words::signed(call.lang, gain)
            ))
            .button(Button::new(t!(call, "solgard-button-use"), &save).primary());
    }
    Ok(explain::team(call, &rules, reply, &setup, &team)
        .notes((!unusable.is_empty()).then(|| t!(call, "solgard-best-unusable", names = &unusable)))
        .button(Button::new(
            t!(call, "solgard-button-list"),
            &SolgardList {
                member: saved.reference(),
            },
        ))
        .data(call, || {
            let mut data = explain::json(&rules, &setup, &team);
            data["gain"] = json!(gain);
            data
        }))
}
