//! Where a creature's power comes from.

use itertools::Itertools;

use crate::bot::prelude::*;
use crate::games::solgard::engine::{
    Ability, AbilityTerm, Breakdown, Creature, CreatureStat, HeroStat, Rules, from_hundredths,
};
use crate::games::solgard::format;

pub fn reply(call: &Call, rules: &Rules, creature: &Creature, parts: &Breakdown) -> Reply {
    let lang = call.lang;
    let totals = [
        ("stats", parts.stats_power),
        ("abilities", parts.abilities_power),
        ("lineup", parts.lineup_power),
        ("contribution", parts.contribution_power),
        ("displayed", parts.displayed_power),
    ];
    let totals = totals.map(|(part, power)| {
        [
            power.map_or_else(|| "?".into(), |power| lang.integer(power)),
            t!(call, format!("solgard-part-{part}")),
        ]
    });
    let mut reply = Reply::new(format::creature_label(call, creature))
        .table(Table::new([Column::right(""), Column::left("")]).rows(totals))
        .text(t!(call, advice(creature, parts)));

    let table = || {
        Table::new([
            Column::right(t!(call, "solgard-column-value")),
            Column::right(t!(call, "solgard-column-power")),
            Column::left(""),
        ])
    };
    let row = |value: u64, hundredths: u64, name: String| {
        [
            value.to_string(),
            lang.decimal(from_hundredths(hundredths), 2),
            name,
        ]
    };
    if let Some(stats) = &creature.stats {
        let terms = CreatureStat::with_terms().map(|stat| {
            row(
                stats[stat],
                rules.creature.term(stats, stat),
                format::word(call, stat.id()),
            )
        });
        reply = reply
            .heading(t!(
                call,
                "solgard-stats-at-hold",
                hold = stats[CreatureStat::Hold]
            ))
            .table(table().rows(terms));
    }
    if let [attack, spell] = &creature.abilities[..] {
        reply = reply
            .heading(t!(call, "solgard-part-abilities"))
            .text(t!(call, "solgard-attack", sum = ability_sum(lang, attack)))
            .text(t!(call, "solgard-spell", sum = ability_sum(lang, spell)));
    }
    if let Some(stats) = &creature.contribution {
        let terms = HeroStat::ALL.map(|stat| {
            row(
                stats[stat],
                stats[stat] * rules.hero.factor(stat),
                format::word(call, stat.id()),
            )
        });
        reply = reply
            .heading(t!(call, "solgard-part-contribution"))
            .table(table().rows(terms));
    }
    reply
        .notes(doubts(call, creature, parts))
        .footer(format::footer(call, rules))
}

/// The key of the line that says what is still missing.
fn advice(creature: &Creature, parts: &Breakdown) -> &'static str {
    if parts.displayed_power.or(parts.lineup_power).is_none() {
        "solgard-advice-displayed"
    } else if creature.contribution.is_none() {
        "solgard-advice-contribution"
    } else if creature.stats.is_none() {
        "solgard-advice-stats"
    } else {
        "solgard-advice-complete"
    }
}

fn ability_sum(lang: Lang, ability: &Ability) -> String {
    let power = markup::bold(&lang.integer(ability.power()));
    let Ability::Terms(terms) = ability else {
        return power;
    };
    let terms = terms
        .iter()
        .map(|&AbilityTerm(value, factor)| format!("{value}×{}", format::hundredths(lang, factor)));
    format!("{} → {power}", terms.format(" + "))
}

/// Where the game could disagree.
pub fn doubts(call: &Call, creature: &Creature, parts: &Breakdown) -> Vec<String> {
    let conflict = parts
        .conflicting_sum
        .zip(parts.displayed_power)
        .map(|(sum, displayed)| {
            t!(
                call,
                "solgard-parts-conflict",
                name = &creature.name,
                sum = call.lang.integer(sum),
                displayed = call.lang.integer(displayed)
            )
        });
    let cut = parts
        .ability_cut
        .then(|| t!(call, "solgard-convention-ability", name = &creature.name));
    conflict.into_iter().chain(cut).collect()
}
