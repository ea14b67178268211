//! `/swu curve`: the stats that played units have at each cost.

use std::ops::RangeInclusive;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::bot::chart::{Chart, Series};
use crate::bot::prelude::*;
use crate::games::swu::engine::model::{Curve, design_points};
use crate::games::swu::engine::{Arena, Format};
use crate::games::swu::format;
use crate::games::swu::pack::{Swu, today};

const COSTS: RangeInclusive<u8> = 1..=9;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum CurveView {
    Chart,
}
choices!(CurveView { Chart = "chart" });

command! { swu_curve() => show, ShowCurve {
    format: Option<Format>,
    view: Option<CurveView>,
}}

async fn show(call: &Call, options: ShowCurve) -> Result<Reply, Error> {
    let (pack, lang) = (call.pack::<Swu>()?, call.lang);
    let format = options.format.unwrap_or_default();
    let scorer = pack.scorer(format);
    let curve = scorer.curve();
    let mut reply = Reply::new(t!(
        lang,
        "swu-curve-title",
        format = format::format_name(lang, format)
    ))
    .text(t!(lang, "swu-curve-about"));
    reply = match options.view {
        None => with_table(lang, curve, reply).button(Button::new(
            t!(lang, "swu-button-chart"),
            &ShowCurve {
                view: Some(CurveView::Chart),
                ..options
            },
        )),
        Some(CurveView::Chart) => reply.chart(chart(lang, curve)).button(Button::new(
            t!(lang, "swu-button-table"),
            &ShowCurve {
                view: None,
                ..options
            },
        )),
    };
    reply = format::fitted_on(
        lang,
        &pack,
        format,
        today(),
        reply.note(t!(lang, "swu-curve-line")),
    );
    Ok(reply.data(call, || Curves {
        format,
        ground: rows(curve, Arena::Ground),
        space: rows(curve, Arena::Space),
    }))
}

#[derive(Serialize)]
struct Curves {
    format: Format,
    ground: Vec<Row>,
    space: Vec<Row>,
}

#[derive(Serialize)]
struct Row {
    cost: u8,
    points: f64,
    fallback: bool,
    design: f64,
}

fn rows(curve: &Curve, arena: Arena) -> Vec<Row> {
    let row = |cost| {
        let expected = curve.expected(arena, cost);
        Row {
            cost,
            points: expected.points,
            fallback: expected.fallback,
            design: design_points(arena, cost),
        }
    };
    COSTS.map(row).collect()
}

fn with_table(lang: Lang, curve: &Curve, reply: Reply) -> Reply {
    let cell = |arena, cost| {
        let expected = curve.expected(arena, cost);
        format!(
            "{}{}",
            if expected.fallback { "†" } else { "" },
            lang.decimal(expected.points, 1)
        )
    };
    let rows = COSTS.map(|cost| {
        [
            cost.to_string(),
            cell(Arena::Ground, cost),
            cell(Arena::Space, cost),
        ]
    });
    let columns =
        ["swu-row-cost", "swu-col-ground", "swu-col-space"].map(|key| Column::right(t!(lang, key)));
    let mut cells = COSTS.cartesian_product([Arena::Ground, Arena::Space]);
    let fell_back = cells.any(|(cost, arena)| curve.expected(arena, cost).fallback);
    reply
        .table(Table::new(columns).rows(rows))
        .notes(fell_back.then(|| t!(lang, "swu-curve-fallback")))
}

/// A cost with too few played units is a gap.
fn chart(lang: Lang, curve: &Curve) -> Chart {
    let played = |key, arena| {
        let points = COSTS
            .map(|cost| curve.expected(arena, cost))
            .map(|cell| if cell.fallback { f64::NAN } else { cell.points });
        Series {
            name: t!(lang, key),
            values: points.collect(),
        }
    };
    let line = Series {
        name: t!(lang, "swu-curve-designers"),
        values: COSTS
            .map(|cost| design_points(Arena::Ground, cost))
            .collect(),
    };
    Chart::Lines {
        title: t!(lang, "swu-chart-curve"),
        labels: COSTS.map(|cost| cost.to_string()).collect(),
        series: vec![
            played("swu-col-ground", Arena::Ground),
            played("swu-col-space", Arena::Space),
            line,
        ],
    }
}
