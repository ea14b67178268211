//! `/solgard whatif`

use itertools::Itertools;
use serde::Serialize;

use super::explain;
use super::options::{Power, SolgardWhatif};
use super::saved::{self, Saved};
use super::setup::{self, Typed};
use crate::bot::prelude::*;
use crate::games::solgard::engine::{
    Change, ChangeError, Creature, Gain, Rules, Setup, Stat, Team, from_hundredths, gain,
    power_per_point, same_name,
};
use crate::games::solgard::format;
use crate::games::solgard::input::Reader;

#[derive(Serialize)]
struct Priced<'a> {
    exact: bool,
    before: u64,
    after: Option<u64>,
    gain: Option<i64>,
    creature: Option<&'a str>,
    ranking: Vec<Worth>,
    formula_date: &'a str,
}

#[derive(Serialize)]
struct Worth {
    stat: Stat,
    per_point: f64,
}

pub async fn whatif(call: &Call, options: SolgardWhatif) -> Result<Reply, Error> {
    let rules = call.pack::<Rules>()?;
    let reader = Reader::new(call, &rules, "change");
    let change = reader.given(&options.change, |reader, text| {
        reader.change(text, options.creature.is_some())
    })?;
    let saved = Saved::load(call, options.member.as_deref()).await?;
    let slots = [
        &options.red,
        &options.yellow,
        &options.green,
        &options.purple,
    ];
    let mut setup = setup::read(
        call,
        &rules,
        &saved,
        &Typed {
            embla: &options.embla,
            final_stats: &None,
            buffs: &options.buffs,
            slots,
        },
    )?;
    let creature = subject(
        Reader::new(call, &rules, "creature"),
        &saved,
        &mut setup,
        options.creature.as_deref(),
        change.as_ref(),
    )?;
    let team = setup::score(call, &rules, &setup)?;
    let sheet = team
        .sheet
        .ok_or_else(|| refusal!(call, "solgard-whatif-needs-embla"))?;
    let (buffs, stats) = (
        setup.buffs(),
        creature.as_ref().and_then(|creature| creature.stats),
    );
    let lineup = || setup.lineup.iter().map(|fighter| &fighter.creature);
    let others = lineup()
        .filter(|&own| Some(own) != creature.as_ref())
        .filter_map(|own| own.stats)
        .collect_vec();
    let unpriced = call.lang.list(
        lineup()
            .filter(|own| own.stats.is_none())
            .map(|own| &own.name),
    );
    let changes_chances = change
        .as_ref()
        .is_some_and(|change| !change.chances.is_empty());
    let gain = change
        .as_ref()
        .map(|change| {
            gain(
                &rules,
                &sheet.total,
                &buffs,
                stats.as_ref(),
                &others,
                change,
            )
        })
        .transpose();
    let gain = gain.map_err(|error| match error {
        ChangeError::StatsNeeded => reader.refuse(t!(call, "solgard-whatif-needs-stats")),
        ChangeError::OutOfRange { stat, limit } => reader.refuse_range(stat, limit),
    })?;
    let ranking = power_per_point(&rules, &buffs, stats.as_ref());

    let name = creature
        .as_ref()
        .map(|creature| creature.name.as_str())
        .unwrap_or_default();
    let reply = match change.as_ref().zip(gain.as_ref()) {
        Some((change, gain)) => outcome(call, &team, name, change, gain)
            .lines(changes_chances.then(|| t!(call, "solgard-whatif-chances")))
            .lines(
                (changes_chances && !unpriced.is_empty())
                    .then(|| t!(call, "solgard-whatif-unpriced", names = &unpriced)),
            )
            .heading(t!(call, "solgard-per-point")),
        None => Reply::new(t!(call, "solgard-per-point")),
    };
    let rows = ranking.iter().map(|&(stat, worth)| {
        let mark = if matches!(stat, Stat::Creature(_)) {
            "*"
        } else {
            ""
        };
        [
            call.lang.decimal(from_hundredths(worth), 2),
            format::word(call, stat.id()) + mark,
        ]
    });
    let conventions = gain
        .iter()
        .flat_map(|gain| explain::buff_conventions(call, &gain.buffs, &gain.total));
    let conventions = conventions
        .chain(explain::buff_conventions(call, &buffs, &sheet.total))
        .unique();
    let reply = reply
        .table(Table::new([Column::right(""), Column::left("")]).rows(rows))
        .note(t!(
            call,
            if stats.is_some() {
                "solgard-per-point-creature"
            } else {
                "solgard-per-point-hero"
            },
            name = name
        ))
        .note(t!(call, "solgard-per-point-average"))
        .notes(conventions.filter(|_| gain.is_some()))
        .notes((!team.exact).then(|| t!(call, "solgard-whatif-rough")))
        .footer(format::footer(call, &rules));
    let options = SolgardWhatif {
        member: saved.reference(),
        ..options
    };
    let worth = |&(stat, worth): &(Stat, u64)| Worth {
        stat,
        per_point: from_hundredths(worth),
    };
    Ok(
        with_controls(call, reply, &setup, options).data(call, || Priced {
            exact: team.exact,
            before: team.power,
            after: gain.map(|gain| team.power.saturating_add_signed(gain.power())),
            gain: gain.map(|gain| gain.power()),
            creature: creature.as_ref().map(|creature| creature.name.as_str()),
            ranking: ranking.iter().map(worth).collect(),
            formula_date: &rules.formula_date,
        }),
    )
}

/// The creature whose stats are weighed. One from the bench takes its colour's place in the lineup.
fn subject(
    reader: Reader<'_>,
    saved: &Saved,
    setup: &mut Setup,
    name: Option<&str>,
    change: Option<&Change>,
) -> Result<Option<Creature>, Error> {
    let call = reader.call;
    let mut lineup = setup.lineup.iter().map(|fighter| &fighter.creature);
    let Some(name) = name else {
        let candidates = lineup
            .filter(|creature| creature.stats.is_some())
            .collect_vec();
        let changes_creature = change.is_some_and(|change| {
            change
                .points
                .iter()
                .any(|(stat, _)| matches!(stat, Stat::Creature(_)))
        });
        if changes_creature && candidates.len() > 1 {
            let names = call
                .lang
                .list(candidates.iter().map(|creature| &creature.name));
            return Err(reader.refuse(t!(call, "solgard-whatif-which", names = names)));
        }
        return Ok(candidates.first().copied().cloned());
    };
    if let Some(creature) = lineup.find(|creature| same_name(&creature.name, name)) {
        return Ok(Some(creature.clone()));
    }
    let creature = saved::resolve(call, &saved.player, name)?.clone();
    let fighter = setup::fighter(reader, creature.clone())?;
    if creature.colour.is_none() {
        return Err(reader.refuse(t!(call, "solgard-colour-needed")));
    }
    if !setup.lineup.contains(&fighter) {
        setup
            .lineup
            .retain(|fighter| fighter.creature.colour != creature.colour);
        setup.lineup.push(fighter);
        call.remark(t!(call, "solgard-whatif-swapped", name = &creature.name));
    }
    Ok(Some(creature))
}

fn outcome(call: &Call, team: &Team, name: &str, change: &Change, gain: &Gain) -> Reply {
    let lang = call.lang;
    let points = change.points.iter().map(|&(stat, points)| {
        format!(
            "{} {}",
            format::word(call, stat.id()),
            format::signed(lang, points)
        )
    });
    let chances = change.chances.iter().map(|&(stat, points)| {
        format!(
            "{} {}%",
            format::word(call, stat.id()),
            format::signed(lang, points)
        )
    });
    let buffs = (!change.buffs.is_empty()).then(|| format::buff_list(call, &change.buffs));
    let after = Team {
        power: team.power.saturating_add_signed(gain.power()),
        ..team.clone()
    };
    let split = (gain.hero != 0 && gain.creature != 0 && gain.others == 0).then(|| {
        t!(
            call,
            "solgard-whatif-split",
            hero = format::signed(lang, gain.hero),
            name = name,
            creature = format::signed(lang, gain.creature)
        )
    });
    Reply::new(t!(
        call,
        "solgard-whatif-title",
        gain = format::signed(lang, gain.power())
    ))
    .text(lang.list(points.chain(chances).chain(buffs)))
    .text(t!(
        call,
        "solgard-whatif-team",
        before = explain::figure(call, team),
        after = explain::figure(call, &after)
    ))
    .lines(split)
}

fn with_controls(call: &Call, mut reply: Reply, setup: &Setup, options: SolgardWhatif) -> Reply {
    let with_stats = setup
        .lineup
        .iter()
        .map(|fighter| &fighter.creature)
        .filter(|creature| creature.stats.is_some());
    let choices = with_stats
        .map(|creature| Suggestion::of(&creature.name))
        .collect_vec();
    if choices.len() > 1 {
        reply = reply.select(Select::new(
            t!(call, "solgard-pick-creature"),
            &options,
            "creature",
            choices,
        ));
    }
    reply.button(Button::new(
        t!(call, "solgard-button-power"),
        &Power::from(&options),
    ))
}
