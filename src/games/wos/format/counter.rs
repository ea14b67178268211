//! The guide's verdicts on troop ratios.

use crate::bot::prelude::*;
use crate::games::wos::engine::{CounterRow, Matchup, Pack, Rallies, Ratio, Status, Verdict};
use crate::games::wos::format;

/// The verdict, then the row that it rests on.
pub fn matchup_lines(lang: Lang, pack: &Pack, matchup: &Matchup) -> Vec<String> {
    let key = match matchup.verdict {
        Verdict::NoRow => return vec![no_row(lang, pack, matchup.defence)],
        Verdict::Banned => "wos-verdict-banned",
        Verdict::Counter => "wos-verdict-counter",
        Verdict::Favourable => "wos-verdict-favourable",
        Verdict::Threat => "wos-verdict-threat",
        Verdict::Silent => "wos-verdict-silent",
    };
    let verdict = t!(
        lang,
        key,
        attack = matchup.attack.to_string(),
        defence = matchup.defence.to_string()
    );
    [verdict]
        .into_iter()
        .chain(
            matchup
                .row
                .into_iter()
                .flat_map(|row| row_lines(lang, pack, row)),
        )
        .collect()
}

pub fn no_row(lang: Lang, pack: &Pack, defence: Ratio) -> String {
    let known = lang.list(pack.counters.iter().map(|row| row.defence));
    t!(
        lang,
        "wos-verdict-no-row",
        defence = defence.to_string(),
        known = known
    )
}

pub fn listed(lang: Lang, key: &str, ratios: &[Ratio]) -> Option<String> {
    (!ratios.is_empty()).then(|| t!(lang, key, ratios = format::ratios(lang, ratios)))
}

pub fn row_lines(lang: Lang, pack: &Pack, row: &CounterRow) -> Vec<String> {
    let counters = t!(
        lang,
        if row.counters.is_empty() {
            "wos-counter-none"
        } else {
            "wos-counter-send"
        },
        defence = row.defence.to_string(),
        status = format::badge(lang, row.status == Status::Sheet),
        ratios = format::ratios(lang, &row.counters),
    );
    let heroes = format::names(lang, row.heroes.iter().filter_map(|id| pack.hero(id)));
    let rallies = row.rallies.map(|rallies| match rallies {
        Rallies::Several => t!(lang, "wos-counter-several"),
        Rallies::Between([fewest, most]) => {
            t!(lang, "wos-counter-rallies", fewest = fewest, most = most)
        }
    });
    let heroes = (!heroes.is_empty()).then(|| t!(lang, "wos-counter-heroes", heroes = heroes));
    [
        Some(counters),
        listed(lang, "wos-counter-never", &row.banned),
        heroes,
        rallies,
    ]
    .into_iter()
    .flatten()
    .collect()
}
