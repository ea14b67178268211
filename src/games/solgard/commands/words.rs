//! The names of stats, colours and creatures, written and read.

use std::sync::LazyLock;

use itertools::Itertools;
use serde_json::Value;

use crate::bot::prelude::*;
use crate::games::solgard::engine::{
    Basis, Buff, Colour, Creature, HUNDRED, HeroStat, HeroStats, Rules, Stat, TeamPower,
};
use crate::util::names::Index;

pub const HERO_EXAMPLE: &str = "53/17/44/6/5/42";
pub const CONTRIBUTION_EXAMPLE: &str = "28/17/0/4/1/17";
pub const CREATURE_EXAMPLE: &str = "25/1/15/21/15/13/16/29/17";
pub const PAGE: usize = 15;

/// Every language's words are understood, whichever the reply is in.
pub static STATS: LazyLock<Index<Stat>> =
    LazyLock::new(|| index(Stat::all().map(|stat| (stat, stat.id()))));
pub static COLOURS: LazyLock<Index<Colour>> =
    LazyLock::new(|| index(Colour::ALL.map(|colour| (colour, colour.id()))));

fn index<T: Copy + PartialEq>(things: impl IntoIterator<Item = (T, &'static str)>) -> Index<T> {
    let mut entries = Vec::new();
    for ((thing, id), lang) in things.into_iter().cartesian_product(Lang::all()) {
        let aliases = t!(lang, format!("{}.typed", key(id)));
        entries.push((thing, t!(lang, key(id))));
        entries.extend(aliases.split(',').map(|alias| (thing, alias.to_owned())));
    }
    Index::new(entries)
}

fn key(id: &str) -> String {
    format!("solgard-word-{}", id.replace('_', "-"))
}

/// The name of a stat or a colour, from its id.
pub fn word(call: &Call, id: &str) -> String {
    t!(call, key(id))
}

pub fn hero_stat_names(call: &Call, stats: &[HeroStat]) -> String {
    stats.iter().map(|stat| word(call, stat.id())).join(", ")
}

pub fn is_none(typed: &str) -> bool {
    let typed = names::fold(typed);
    let is_typed = |lang: Lang| {
        t!(lang, "solgard-none.typed")
            .split(',')
            .any(|word| names::fold(word) == typed)
    };
    typed == "0" || Lang::all().any(is_typed)
}

pub fn same_name(one: &str, other: &str) -> bool {
    // A name made of emoji folds to nothing.
    one == other
        || Some(names::fold(one))
            .is_some_and(|folded| !folded.is_empty() && folded == names::fold(other))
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

pub fn from_hundredths(hundredths: u64) -> f64 {
    hundredths as f64 / HUNDRED as f64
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

pub fn hero_json(stats: &HeroStats) -> Value {
    HeroStat::ALL
        .into_iter()
        .map(|stat| (stat.id(), stats[stat]))
        .collect()
}

pub fn buffs_json(buffs: &[Buff]) -> Value {
    buffs
        .iter()
        .map(|buff| json!({ "stat": buff.stat, "percent": from_hundredths(buff.rate) }))
        .collect()
}
