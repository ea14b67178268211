//! The names of stats, colours and creatures, and how figures are written.

use itertools::Itertools;

use crate::bot::prelude::*;
use crate::games::solgard::engine::{
    AttackTeam, Basis, Buff, Creature, Defence, HUNDRED, HeroStat, Rules, TeamPower,
    from_hundredths,
};

pub const HERO_EXAMPLE: &str = "53/17/44/6/5/42";
pub const CONTRIBUTION_EXAMPLE: &str = "28/17/0/4/1/17";
pub const CREATURE_EXAMPLE: &str = "25/1/15/21/15/13/16/29/17";
pub const PAGE: usize = 15;

/// The name of a stat or a colour, from its id.
pub fn word(call: &Call, id: &str) -> String {
    t!(call, format!("solgard-word-{}", id.replace('_', "-")))
}

pub fn hero_stat_names(call: &Call, stats: &[HeroStat]) -> String {
    call.lang
        .list(stats.iter().map(|stat| word(call, stat.id())))
}

pub fn creature_label(call: &Call, creature: &Creature) -> String {
    match creature.colour.map(|colour| word(call, colour.id())) {
        Some(colour) if colour != creature.name => format!("{} ({colour})", creature.name),
        _ => creature.name.clone(),
    }
}

pub fn footer(call: &Call, rules: &Rules) -> String {
    t!(call, "solgard-formula-date", date = &rules.formula_date)
}

/// With no more decimal places than it needs.
pub fn hundredths(lang: Lang, hundredths: u64) -> String {
    let places = [HUNDRED, 10]
        .into_iter()
        .take_while(|&unit| !hundredths.is_multiple_of(unit))
        .count();
    lang.decimal(from_hundredths(hundredths), places)
}

pub fn signed(lang: Lang, power: i64) -> String {
    lang.signed(power as f64, 0)
}

/// As they can be typed again.
pub fn packed(values: &[u64]) -> String {
    values.iter().join("/")
}

/// As they can be typed again.
pub fn buff_list(call: &Call, buffs: &[Buff]) -> String {
    if buffs.is_empty() {
        return t!(call, "solgard-none");
    }
    buffs
        .iter()
        .map(|buff| {
            format!(
                "{} +{}%",
                word(call, buff.stat.id()),
                hundredths(call.lang, buff.rate)
            )
        })
        .join(", ")
}

pub fn team_power(lang: Lang, team: TeamPower) -> String {
    let mark = match team.basis {
        Basis::AtLeast => "≥",
        Basis::Estimated => "~",
        Basis::Computed | Basis::Typed => "",
    };
    format!("{mark}{}", lang.integer(team.power))
}

pub fn legend(call: &Call, mut teams: impl Iterator<Item = TeamPower>) -> Option<String> {
    teams
        .any(|team| team.basis == Basis::AtLeast)
        .then(|| t!(call, "solgard-legend-at-least"))
}

/// Says why buffs on crit and block add nothing, if there are any.
pub fn chance_note(call: &Call, buffs: &[Buff]) -> Option<String> {
    (buffs.iter().any(|buff| buff.stat.is_chance())).then(|| t!(call, "solgard-chances-included"))
}

pub fn defence(lang: Lang, defence: &Defence) -> String {
    match defence.enemy.as_str() {
        "" => t!(lang, "solgard-defence-number", number = defence.number),
        enemy => format!("{enemy} #{}", defence.number),
    }
}

pub fn attack_team(team: &AttackTeam) -> String {
    format!("{} #{}", team.name.as_deref().unwrap_or("?"), team.number)
}

pub fn lead(lang: Lang, lead: f64) -> String {
    let sign = if lead < 0.0 { "-" } else { "+" };
    format!("{sign}{}", lang.percent(lead.abs(), 1))
}
