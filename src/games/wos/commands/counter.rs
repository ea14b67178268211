//! `/counter`: the troop ratios that beat an enemy's, by the players' guide and by simulation.

use serde::Serialize;

use crate::bot::prelude::*;
use crate::games::wos::engine::advice::RatioCheck;
use crate::games::wos::engine::battle::TroopPack;
use crate::games::wos::engine::{
    CounterRow, Mode, Ratio, Verdict, counter_row, garrisons, matchup,
};
use crate::games::wos::format::counter::{listed, matchup_lines, no_row, row_lines};
use crate::games::wos::pack::Wos;
use crate::games::wos::{format, input};

command! { counter() => show, Counter {
    enemy: String,
    ratio: Option<String>,
    mode: Option<Mode>,
}}

#[derive(Serialize)]
struct Report<'a> {
    enemy: Ratio,
    ratio: Option<Ratio>,
    mode: Mode,
    verdict: Option<Verdict>,
    row: Option<&'a CounterRow>,
    hold_with: Option<Vec<Ratio>>,
    do_not_hold_with: Option<Vec<Ratio>>,
    simulated: RatioCheck,
}

async fn show(call: &Call, options: Counter) -> Result<Reply, Error> {
    let (lang, pack, troops) = (call.lang, call.pack::<Wos>()?, call.pack::<TroopPack>()?);
    let enemy = input::ratio(call, &options.enemy)?;
    let own = options.ratio.map(|typed| input::ratio(call, &typed));
    let (own, mode) = (own.transpose()?, options.mode.unwrap_or_default());
    let simulated = call.search(move || RatioCheck::new(&troops, own, enemy, mode));
    let simulated = simulated.await?;

    let found = own.map(|own| matchup(&pack.counters, own, enemy, mode));
    let (defence, title) = match mode {
        Mode::Rally => (Some(enemy), "wos-counter-title"),
        Mode::Defender => (own, "wos-counter-title-defender"),
    };
    let row = defence.and_then(|defence| counter_row(&pack.counters, defence));
    let [hold, avoid] = [Verdict::Favourable, Verdict::Threat]
        .map(|verdict| garrisons(&pack.counters, enemy, verdict));
    let (guide, has_answer) = match (&found, mode, row) {
        (Some(found), ..) => (
            matchup_lines(lang, &pack, found),
            !matches!(found.verdict, Verdict::NoRow | Verdict::Silent),
        ),
        (None, Mode::Rally, Some(row)) => (row_lines(lang, &pack, row), !row.counters.is_empty()),
        (None, Mode::Rally, None) => (vec![no_row(lang, &pack, enemy)], false),
        (None, Mode::Defender, _) => {
            let first = listed(lang, "wos-counter-hold-with", &hold);
            let first = first.unwrap_or_else(|| t!(lang, "wos-counter-no-hold"));
            let second = listed(lang, "wos-counter-do-not-hold", &avoid);
            (
                [first].into_iter().chain(second).collect(),
                !hold.is_empty(),
            )
        }
    };
    let reply = Reply::new(t!(call, title, enemy = enemy.to_string()));
    let lines = simulated_lines(lang, own, simulated);
    let reply = match has_answer {
        true => reply.lines(guide).lines(lines),
        false => reply.lines(lines).lines(guide),
    };
    let uncovered = (defence.is_some() && row.is_none()).then_some(Verdict::NoRow);
    let report = Report {
        enemy,
        ratio: own,
        mode,
        verdict: found.map(|found| found.verdict).or(uncovered),
        row,
        hold_with: (mode == Mode::Defender).then_some(hold),
        do_not_hold_with: (mode == Mode::Defender).then_some(avoid),
        simulated,
    };
    Ok(reply
        .notes(has_answer.then(|| t!(call, "wos-counter-guide-first")))
        .note(t!(call, "wos-counter-note"))
        .footer(t!(
            call,
            "wos-counter-date",
            date = &pack.counters_origin.date
        ))
        .data(call, || format::json(&report)))
}

fn simulated_lines(lang: Lang, own: Option<Ratio>, check: RatioCheck) -> Vec<String> {
    let share = |margin: f64| match margin / check.troops as f64 {
        lead if lead > 0.0 => format!("+{}", lang.percent(lead, 0)),
        behind => lang.percent(behind, 0),
    };
    let verdict = own.zip(check.margin.zip(check.wins));
    let verdict = verdict.map(|(own, (margin, wins))| {
        let (ratio, wins) = (own.to_string(), lang.percent(wins, 0));
        t!(
            lang,
            "wos-counter-simulated",
            ratio = ratio,
            wins = wins,
            margin = share(margin)
        )
    });
    let (ratio, margin) = (format::rounded(check.best_ratio), share(check.best_margin));
    let best = t!(
        lang,
        "wos-counter-simulated-best",
        ratio = ratio,
        margin = margin
    );
    verdict.into_iter().chain([best]).collect()
}
