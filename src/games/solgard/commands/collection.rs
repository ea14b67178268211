//! `/solgard list` and `/solgard best`

use std::cmp::Reverse;
use std::collections::BTreeMap;

use itertools::Itertools;
use serde::Serialize;

use super::options::{SolgardBest, SolgardCreature, SolgardEmbla, SolgardList};
use super::saved::{self, Saved};
use super::{explain, setup};
use crate::bot::prelude::*;
use crate::games::solgard::engine::{
    Colour, Creature, CreatureReport, Embla, Player, Rules, Setup, TeamReport, strongest,
};
use crate::games::solgard::format;

const MAX_NAMED: usize = 10;

#[derive(Serialize)]
struct Listed<'a> {
    creatures: Vec<CreatureReport<'a>>,
    lineup: &'a BTreeMap<Colour, String>,
}

#[derive(Serialize)]
struct Strongest<'a> {
    #[serde(flatten)]
    team: TeamReport<'a>,
    gain: i64,
}

pub async fn list(call: &Call, options: SolgardList) -> Result<Reply, Error> {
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
        Embla::Stats(stats) => format::packed(&stats.0),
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
        buffs = format::buff_list(call, &player.buffs)
    ));
    if !creatures.is_empty() {
        let rows = creatures.iter().map(|(creature, parts)| {
            let power = parts
                .displayed_power
                .map_or_else(|| "?".into(), |power| call.lang.integer(power));
            [
                (if player.is_fielded(creature) { "*" } else { "" }).to_owned(),
                power,
                format::creature_label(call, creature),
            ]
        });
        let columns = [
            Column::left(""),
            Column::right(t!(call, "solgard-column-alone")),
            Column::left(""),
        ];
        let choices = creatures.iter().take(MAX_CHOICES).map(|(creature, _)| {
            Suggestion::new(format::creature_label(call, creature), &creature.name)
        });
        let best = SolgardBest {
            without: None,
            member: member.clone(),
            save: None,
        };
        reply = reply
            .table(Table::new(columns).rows(rows).paged(format::PAGE))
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
        .button(Button::new(
            t!(call, "solgard-button-add"),
            &SolgardCreature::of(None, member.clone()),
        ))
        .button(Button::new(
            t!(call, "solgard-button-embla"),
            &SolgardEmbla::of(member),
        ))
        .data(call, || Listed {
            creatures: creatures
                .iter()
                .map(|(creature, parts)| CreatureReport::new(&rules, creature, parts))
                .collect(),
            lineup: &player.lineup,
        }))
}

pub async fn best(call: &Call, options: SolgardBest) -> Result<Reply, Error> {
    let rules = call.pack::<Rules>()?;
    let saved = Saved::load(call, options.member.as_deref()).await?;
    let player = &saved.player;
    let barred = options
        .without
        .iter()
        .flat_map(|typed| names::split_list(typed));
    let barred: Vec<&Creature> = barred
        .map(|name| saved::resolve(call, player, name))
        .try_collect()?;
    let mut fighters = player.fighters(&rules);
    fighters.retain(|fighter| fighter.creature.colour.is_some());
    let unusable = player
        .creatures
        .iter()
        .filter(|&creature| fighters.iter().all(|fighter| fighter.creature != *creature));
    let unusable = call
        .lang
        .list(unusable.take(MAX_NAMED).map(|creature| &creature.name));
    fighters.retain(|fighter| !barred.contains(&&fighter.creature));
    if fighters.is_empty() {
        return Err(refusal!(call, "solgard-no-creatures"));
    }
    // On a tie the saved team stands.
    fighters.sort_by_key(|fighter| !player.is_fielded(&fighter.creature));

    let current = saved.setup(&rules);
    let (embla, buffs, shared_rules) = (current.embla, current.buffs(), rules.clone());
    let search = move || {
        strongest(&shared_rules, embla, &buffs, &fighters)
            .into_iter()
            .map(|at| fighters[at].clone())
            .collect_vec()
    };
    let setup = Setup {
        lineup: call.compute(search).await?,
        ..saved.setup(&rules)
    };
    let team = setup::score(call, &rules, &setup)?;
    let gain = team.power.cast_signed() - setup::score(call, &rules, &current)?.power.cast_signed();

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
                gain = format::signed(call.lang, gain)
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
        .data(call, || Strongest {
            team: TeamReport::new(&rules, &setup, &team),
            gain,
        }))
}
