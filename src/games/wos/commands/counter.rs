//! `/counter`: the troop ratios that beat a garrison, and those that must never be sent at it.

use itertools::Itertools;

use crate::bot::prelude::*;
use crate::games::wos::engine::{
    CounterRow, Matchup, Mode, Pack, Rallies, Ratio, Status, Verdict, counter_row, matchup,
};
use crate::games::wos::format;
use crate::games::wos::input;
use crate::games::wos::pack::Wos;

command! { counter() => show, Counter {
    enemy: String,
    ratio: Option<String>,
    mode: Option<Mode>,
}}

async fn show(call: &Call, options: Counter) -> Result<Reply, Error> {
    let (lang, pack) = (call.lang, call.pack::<Wos>()?);
    let enemy = input::ratio(call, &options.enemy)?;
    let own = options
        .ratio
        .map(|typed| input::ratio(call, &typed))
        .transpose()?;
    let mode = options.mode.unwrap_or_default();
    let found = own.map(|own| matchup(&pack.counters, own, enemy, mode));
    let garrisons = |verdict| {
        let garrisons = pack.counters.iter().map(|row| row.defence);
        garrisons
            .filter(|&own| matchup(&pack.counters, own, enemy, Mode::Defender).verdict == verdict)
            .collect_vec()
    };

    let defence = if mode == Mode::Rally {
        Some(enemy)
    } else {
        own
    };
    let row = defence.and_then(|defence| counter_row(&pack.counters, defence));
    let lines = match (&found, mode) {
        (Some(found), _) => matchup_lines(lang, &pack, found),
        (None, Mode::Rally) => row.map_or_else(
            || vec![no_row(lang, &pack, enemy)],
            |row| row_lines(lang, &pack, row),
        ),
        (None, Mode::Defender) => {
            let hold = listed(
                lang,
                "wos-counter-hold-with",
                &garrisons(Verdict::Favourable),
            );
            let avoid = listed(lang, "wos-counter-do-not-hold", &garrisons(Verdict::Threat));
            [hold.unwrap_or_else(|| t!(lang, "wos-counter-no-hold"))]
                .into_iter()
                .chain(avoid)
                .collect()
        }
    };
    let title = if mode == Mode::Rally {
        "wos-counter-title"
    } else {
        "wos-counter-title-defender"
    };
    Ok(Reply::new(t!(call, title, enemy = enemy.to_string()))
        .lines(lines)
        .note(t!(call, "wos-counter-note"))
        .footer(t!(call, "wos-counter-date", date = &pack.counters_origin.date))
        .data(call, || {
            let verdict = found.map(|found| found.verdict).or(defence.filter(|_| row.is_none()).map(|_| Verdict::NoRow));
            let defending = |verdict| (mode == Mode::Defender).then(|| garrisons(verdict));
            json!({
                "enemy": enemy, "ratio": own, "mode": mode, "verdict": verdict, "row": row,
                "hold_with": defending(Verdict::Favourable), "do_not_hold_with": defending(Verdict::Threat),
            })
        }))
}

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

fn no_row(lang: Lang, pack: &Pack, defence: Ratio) -> String {
    let known = pack.counters.iter().map(|row| row.defence).join(", ");
    t!(
        lang,
        "wos-verdict-no-row",
        defence = defence.to_string(),
        known = known
    )
}

fn listed(lang: Lang, key: &str, ratios: &[Ratio]) -> Option<String> {
    (!ratios.is_empty()).then(|| t!(lang, key, ratios = format::ratios(lang, ratios)))
}

fn row_lines(lang: Lang, pack: &Pack, row: &CounterRow) -> Vec<String> {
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
