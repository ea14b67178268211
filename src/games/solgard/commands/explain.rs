//! Where a team's power comes from.

use super::breakdown;
use crate::bot::prelude::*;
use crate::games::solgard::engine::{
    Buffs, Embla, HeroSheet, HeroStat, HeroStats, Rules, Setup, Team,
};
use crate::games::solgard::format;

/// The team's power, or "at least" it.
pub fn figure(call: &Call, team: &Team) -> String {
    let power = call.lang.integer(team.power);
    if team.exact {
        power
    } else {
        t!(call, "solgard-at-least", power = power)
    }
}

pub fn team(call: &Call, rules: &Rules, reply: Reply, setup: &Setup, team: &Team) -> Reply {
    let has_parts = !matches!(setup.embla, Embla::Unknown) || !setup.lineup.is_empty();
    let mut reply = match has_parts {
        true => reply.table(parts(call, setup, team)),
        false => reply,
    };
    reply = reply.lines(missing(call, setup, team));
    if let Some(sheet) = &team.sheet {
        reply = reply
            .heading(t!(call, "solgard-embla-stats"))
            .table(hero_table(call, sheet))
            .lines(buff_lines(call, setup));
        if let Some(sum) = team
            .screens_sum
            .filter(|_| team.exact && !setup.lineup.is_empty())
        {
            reply = reply.lines(difference(call, rules, sheet, team.power, sum));
        }
        reply = reply.notes(buff_conventions(call, &setup.buffs(), &sheet.total));
    }
    if matches!(setup.embla, Embla::Final(_)) {
        reply = reply.note(t!(call, "solgard-final-used"));
    }
    let doubts = setup
        .lineup
        .iter()
        .flat_map(|fighter| breakdown::doubts(call, &fighter.creature, &fighter.breakdown));
    reply
        .notes(format::chance_note(call, &setup.all_buffs()))
        .notes(doubts)
        .footer(format::footer(call, rules))
}

fn parts(call: &Call, setup: &Setup, team: &Team) -> Table {
    let row = |adds: u64, shown: Option<u64>, name: String| {
        [
            call.lang.integer(adds),
            shown.map_or_else(|| "?".into(), |shown| call.lang.integer(shown)),
            name,
        ]
    };
    let embla = (setup.embla != Embla::Unknown)
        .then(|| row(team.hero_power, team.embla_alone, t!(call, "solgard-embla")));
    let creatures = setup
        .lineup
        .iter()
        .zip(&team.creature_powers)
        .map(|(fighter, &power)| {
            row(
                power,
                fighter.breakdown.displayed_power,
                format::creature_label(call, &fighter.creature),
            )
        });
    Table::new([
        Column::right(t!(call, "solgard-column-in-team")),
        Column::right(t!(call, "solgard-column-alone")),
        Column::left(""),
    ])
    .rows(embla.into_iter().chain(creatures))
}

/// What would make a lower bound exact.
pub fn missing(call: &Call, setup: &Setup, team: &Team) -> Vec<String> {
    if team.exact {
        return Vec::new();
    }
    let lacking = setup
        .lineup
        .iter()
        .filter(|fighter| fighter.creature.contribution.is_none());
    let names = call
        .lang
        .list(lacking.map(|fighter| &fighter.creature.name));
    let lines = [
        Some(t!(call, "solgard-lower-bound")),
        team.sheet
            .is_none()
            .then(|| t!(call, "solgard-missing-embla")),
        (!names.is_empty()).then(|| t!(call, "solgard-missing-contribution", names = &names)),
    ];
    lines.into_iter().flatten().collect()
}

fn hero_table(call: &Call, sheet: &HeroSheet) -> Table {
    let columns = ["own", "total", "buffed"]
        .map(|column| Column::right(t!(call, format!("solgard-column-{column}"))));
    Table::new(columns.into_iter().chain([Column::left("")])).rows(HeroStat::ALL.map(|stat| {
        let [own, total, buffed] =
            [sheet.own, sheet.total, sheet.buffed].map(|stats| stats[stat].to_string());
        [own, total, buffed, format::word(call, stat.id())]
    }))
}

fn buff_lines(call: &Call, setup: &Setup) -> Vec<String> {
    let line = |key, buffs| t!(call, key, buffs = format::buff_list(call, buffs));
    match (&setup.guild_buffs[..], &setup.other_buffs[..]) {
        ([], other) => vec![line("solgard-buffs", other)],
        (guild, []) => vec![line("solgard-guild-buffs", guild)],
        (guild, own) => vec![
            line("solgard-guild-buffs", guild),
            line("solgard-own-buffs", own),
        ],
    }
}

fn difference(
    call: &Call,
    rules: &Rules,
    sheet: &HeroSheet,
    power: u64,
    screens_sum: u64,
) -> Vec<String> {
    let lang = call.lang;
    let gap = power - screens_sum;
    if gap == 0 {
        return vec![t!(call, "solgard-screens-same")];
    }
    let from_buffs = rules.hero.power(&sheet.extra_bonus);
    let raised = HeroStat::ALL
        .into_iter()
        .filter(|&stat| sheet.extra_bonus[stat] > 0);
    let points = lang.list(raised.map(|stat| {
        format!(
            "{} +{}",
            format::word(call, stat.id()),
            sheet.extra_bonus[stat]
        )
    }));
    let lines = [
        Some(t!(
            call,
            "solgard-screens-short",
            sum = lang.integer(screens_sum),
            gap = lang.integer(gap)
        )),
        (from_buffs > 0).then(|| {
            t!(
                call,
                "solgard-screens-buffs",
                points = points,
                power = lang.integer(from_buffs)
            )
        }),
        (gap > from_buffs).then(|| t!(call, "solgard-screens-fractions", power = gap - from_buffs)),
    ];
    lines.into_iter().flatten().collect()
}

pub fn buff_conventions(call: &Call, buffs: &Buffs, total: &HeroStats) -> Vec<String> {
    let cases = [
        ("solgard-convention-half", buffs.halves(total)),
        ("solgard-convention-stacked", buffs.stacked()),
    ];
    let met = cases.into_iter().filter(|(_, stats)| !stats.is_empty());
    met.map(|(key, stats)| t!(call, key, stats = format::hero_stat_names(call, &stats)))
        .collect()
}
