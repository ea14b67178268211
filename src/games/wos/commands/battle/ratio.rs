//! `/battle ratio`: the best troop ratio against an enemy, with a map of all ratios.

use itertools::Itertools;
use serde::Serialize;

use super::forces::Forces;
use super::options::{BattleFight, BattleRatio};
use super::show::{Page, finish};
use crate::bot::chart::{Cell, Chart};
use crate::bot::prelude::*;
use crate::games::wos::engine::battle::{
    ArmyRecord, Comparison, MapPoint, Plan, SEED, Search, Standing,
};
use crate::games::wos::format::rounded;
use crate::games::wos::input;
use crate::games::wos::input::army::write_joiners;

/// Percentage points between the cells of the map, which must be legible on a phone.
const MAP_STEP: usize = 10;

#[derive(Serialize)]
struct Found<'a> {
    #[serde(flatten)]
    comparison: &'a Comparison<'a>,
    best: &'a Standing<'a>,
    given: Option<&'a Standing<'a>>,
    map: &'a [MapPoint],
}

/// The typed ratio is only scored. It shapes neither the enemy, the joiners nor the search, so it cannot move the best.
pub async fn ratio(call: &Call, options: BattleRatio) -> Result<Reply, Error> {
    let mut battle = BattleFight::from(&options);
    let typed = battle.ratio.take().map(|typed| input::ratio(call, &typed));
    let typed = typed.transpose()?;
    let mut forces = Forces::read(call, &battle, None).await?;
    let usual = forces.own.record.clone();
    if let Some(ratio) = typed {
        forces.own.record.set_ratio(ratio);
    }
    finish(call, move |lang| report(lang, &forces, &usual, battle)).await
}

fn report(lang: Lang, forces: &Forces, usual: &ArmyRecord, battle: BattleFight) -> Reply {
    let ([own, enemy], usual) = (forces.armies(), usual.army(&forces.heroes));
    let current = Plan::of(&own);
    let search = Search::new(
        &forces.troops,
        &usual,
        forces.opponent(&enemy),
        battle.runs(),
        SEED,
    );
    let (comparison, map) = search
        .beside(Some(current.clone()))
        .ratio(&[Plan::of(&usual)]);
    let (best, given) = (comparison.best(), comparison.standing(&current));
    let data = Found {
        comparison: &comparison,
        best,
        given,
        map: &map,
    };

    let page = Page::new(lang);
    let counts = best
        .plan
        .counts
        .map(|count| lang.integer(count))
        .join(" / ");
    let ties = comparison.standings[1..]
        .iter()
        .filter(|standing| standing.tie);
    let ties = lang.list(ties.map(|standing| rounded(standing.plan.ratio)));
    let mut reply = Reply::new(t!(lang, "battle-ratio-title")).lines(
        [
            t!(
                lang,
                "battle-ratio-best",
                ratio = rounded(best.plan.ratio),
                counts = counts
            ),
            page.verdict(best, &comparison),
        ]
        .into_iter()
        .chain((!ties.is_empty()).then(|| t!(lang, "battle-ratio-ties", ratios = ties))),
    );
    if let Some(given) = given.filter(|given| given.plan != best.plan) {
        let line = t!(
            lang,
            "battle-ratio-given",
            ratio = rounded(given.plan.ratio)
        );
        reply = reply.lines([line, page.verdict(given, &comparison)]);
    }
    // Whatever would follow the new ratio is pinned, so that the fight is against the same enemy.
    let with_best = BattleFight {
        ratio: Some(best.plan.counts.iter().join("/")),
        joiners: Some(write_joiners(&forces.own.record.joiners)),
        enemy_ratio: Some(forces.enemy.record.troops.iter().join("/")),
        enemy_joiners: Some(write_joiners(&forces.enemy.record.joiners)),
        ..battle
    };
    let reply = reply
        .note(t!(lang, "battle-ratio-map"))
        .note(page.effort(&comparison))
        .chart(heat_map(lang, &map, own.total()))
        .button(Button::new(t!(lang, "battle-button-fight"), &with_best).primary());
    page.close_battle(reply, forces, data)
}

/// Infantry down, lancers across; marksmen are the rest.
fn heat_map(lang: Lang, map: &[MapPoint], troops: u64) -> Chart {
    let percents = || (0..=100u8).step_by(MAP_STEP);
    let cell = |infantry, lancers| {
        let wanted = [infantry, lancers].map(f64::from);
        let point = map
            .iter()
            .find(|point| point.ratio.percent()[..wanted.len()] == wanted);
        let value = point.map_or(f64::NAN, |point| point.score / troops as f64 * 100.0);
        Cell {
            value,
            text: point.map(|_| lang.decimal(value, 0)).unwrap_or_default(),
        }
    };
    let labels = percents().map(|percent| percent.to_string()).collect_vec();
    Chart::Heat {
        even: None,
        title: markup::plain(&t!(lang, "battle-chart-ratio")),
        columns: labels.clone(),
        rows: labels,
        cells: percents()
            .map(|infantry| percents().map(|lancers| cell(infantry, lancers)).collect())
            .collect(),
    }
}
