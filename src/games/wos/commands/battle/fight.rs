//! `/battle fight`: one army against another, many times.

use itertools::Itertools;
use serde::Serialize;

use super::forces::Forces;
use super::options::BattleFight;
use super::show::{Page, finish};
use crate::bot::chart::{Chart, Series};
use crate::bot::prelude::*;
use crate::games::wos::engine::battle::{MAX_TURNS, Matchup, SEED, Survivors};

/// A longer battle is drawn from every second or third turn.
const CHART_POINTS: usize = 500;

/// From the user's side.
#[derive(Serialize)]
struct Fought {
    wins: f64,
    wins_interval: [f64; 2],
    losses: f64,
    attacker_wins: f64,
    margin: f64,
    margin_noise: f64,
    survivors: Survivors,
    enemy_survivors: Survivors,
    turns: f64,
    runs: usize,
    troops_by_turn: Vec<f64>,
    enemy_troops_by_turn: Vec<f64>,
}

pub async fn fight(call: &Call, options: BattleFight) -> Result<Reply, Error> {
    let forces = Forces::read(call, &options, None).await?;
    finish(call, move |lang| report(lang, &forces, &options)).await
}

fn report(lang: Lang, forces: &Forces, options: &BattleFight) -> Reply {
    let (side, [own, enemy]) = (forces.side(), forces.armies());
    let matchup = Matchup::between(&forces.troops, &own, side, &enemy);
    let sample = matchup.simulate(options.runs(), SEED);
    let (outcome, course) = (sample.outcome(), matchup.course(SEED));
    let sides = [side, side.foe()];
    let [wins, losses] = sides.map(|side| sample.wins(side));
    let [left, enemy_left] =
        sides.map(|side| [outcome.attacker_survivors, outcome.defender_survivors][side as usize]);
    let [by_turn, enemy_by_turn] = sides.map(|side| {
        course
            .iter()
            .map(|troops| troops[side as usize])
            .collect_vec()
    });
    let interval = outcome.interval(wins, matchup.has_chance());
    let data = Fought {
        wins,
        wins_interval: interval,
        losses,
        attacker_wins: outcome.attacker_wins,
        margin: left.mean - enemy_left.mean,
        margin_noise: outcome.margin_noise,
        survivors: left,
        enemy_survivors: enemy_left,
        turns: outcome.turns,
        runs: outcome.runs,
        troops_by_turn: by_turn.clone(),
        enemy_troops_by_turn: enemy_by_turn.clone(),
    };

    let [wins_text, low, high] =
        [wins, interval[0], interval[1]].map(|share| lang.percent(share, 1));
    let headline = match (matchup.has_chance(), wins > 0.0, losses > 0.0) {
        (true, ..) => t!(
            lang,
            "battle-fight-wins",
            wins = wins_text,
            low = low,
            high = high,
            runs = lang.integer(outcome.runs)
        ),
        (false, true, _) => t!(lang, "battle-fight-won"),
        (false, _, true) => t!(lang, "battle-fight-lost"),
        (false, false, false) => t!(lang, "battle-fight-drawn"),
    };
    let survivors = |key, Survivors { mean, low, high }| {
        let [mean, low, high] = [mean, low, high].map(|troops| lang.decimal(troops, 0));
        let range = (low != high).then(|| t!(lang, "battle-fight-range", low = low, high = high));
        [t!(lang, key, mean = mean)]
            .into_iter()
            .chain(range)
            .join(" ")
    };
    let stalled = course.len() > MAX_TURNS as usize;
    let series = [
        ("battle-chart-own", by_turn),
        ("battle-chart-enemy", enemy_by_turn),
    ];
    let step = course.len().div_ceil(CHART_POINTS);
    let chart = Chart::Lines {
        title: markup::plain(&t!(lang, "battle-chart-turns")),
        labels: (0..course.len())
            .step_by(step)
            .map(|turn| turn.to_string())
            .collect(),
        series: series
            .map(|(name, values)| Series {
                name: markup::plain(&t!(lang, name)),
                values: values.into_iter().step_by(step).collect(),
            })
            .into(),
    };
    let reply = Reply::new(t!(lang, "battle-fight-title"))
        .lines([
            headline,
            survivors("battle-fight-left", left),
            survivors("battle-fight-enemy-left", enemy_left),
            t!(
                lang,
                "battle-fight-turns",
                turns = lang.decimal(outcome.turns, 0)
            ),
        ])
        .notes(stalled.then(|| {
            t!(
                lang,
                "battle-fight-stalled",
                turns = lang.integer(MAX_TURNS)
            )
        }))
        .chart(chart)
        .buttons(options.search_buttons(lang));
    Page::new(lang).close_battle(reply, forces, data)
}
