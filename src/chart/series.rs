//! Lines and radars.

use charts_rs::{
    Align, ChartBase, LineChart, RadarChart, RadarIndicator, Result, Symbol, THEME_DARK,
};
use itertools::Itertools;

use super::style::{
    GAP, INK, LINE_HEIGHT, PALETTE, Picture, RULE, SMALL_SIZE, dress, fit, plottable,
};
use super::{Bar, Series, bars};

const LINES_HEIGHT: f32 = 600.0;
const RADAR_HEIGHT: f32 = 640.0;
const MOST_POINTS: usize = 1000;
const MOST_MARKED_POINTS: usize = 24;
const FEWEST_AXES: usize = 3;
const MOST_AXES: usize = 12;
const WIDEST_NAME: f32 = 290.0;
const WIDEST_LABEL: f32 = 160.0;
const STROKE: f32 = 4.0;
const GRID_STEPS: usize = 4;

pub fn lines(title: &str, labels: &[String], series: &[Series]) -> Result<String> {
    let labels = fit_labels(labels, MOST_POINTS);
    let series = convert(series, labels.len());
    let values = series
        .iter()
        .flat_map(|series| series.data.iter().flatten().copied());
    let Some((low, high)) = values.minmax().into_option() else {
        return Picture::new(title, 0.0).svg();
    };
    let is_marked = labels.len() <= MOST_MARKED_POINTS;
    let mut chart = LineChart::new_with_theme(series, labels, THEME_DARK);
    dress_series(&mut chart, title, LINES_HEIGHT);
    chart.series.symbol = Some(if is_marked {
        Symbol::Circle(STROKE, None)
    } else {
        Symbol::None
    });
    chart.x_axis.height = LINE_HEIGHT;
    chart.x_axis.name_gap = GAP;
    chart.x_axis.stroke_color = RULE;
    for axis in &mut chart.y_axis_configs {
        axis.font.size = SMALL_SIZE;
        axis.font.color = INK;
        axis.split_number = GRID_STEPS;
        // Lines that stay far above zero would look flat on an axis that starts there.
        if low > high / 2.0 && high > low {
            let unit = 10_f32.powf((high - low).log10().floor());
            axis.min = Some((low / unit).floor() * unit);
        }
    }
    chart.svg()
}

pub fn radar(title: &str, axes: &[String], max: f64, series: &[Series]) -> Result<String> {
    if axes.len() < FEWEST_AXES {
        let values = series.first().map_or(&[][..], |series| &series.values);
        let bars = axes
            .iter()
            .zip(values)
            .map(|(axis, &value)| Bar::new(axis, value, ""));
        return bars::horizontal(title, &bars.collect_vec());
    }
    let max = plottable(max).unwrap_or(0.0).max(f32::EPSILON);
    let axes = fit_labels(axes, MOST_AXES);
    let mut series = convert(series, axes.len());
    for value in series.iter_mut().flat_map(|series| &mut series.data) {
        *value = Some(value.unwrap_or(0.0).clamp(0.0, max));
    }
    let axes = axes.into_iter().map(|name| RadarIndicator {
        name,
        min: 0.0,
        max,
    });
    let mut chart = RadarChart::new_with_theme(series, axes.collect(), THEME_DARK);
    dress_series(&mut chart, title, RADAR_HEIGHT);
    chart.series.fill = true;
    chart.split_number = GRID_STEPS;
    chart.svg()
}

fn dress_series(chart: &mut ChartBase, title: &str, height: f32) {
    dress(chart, title, height);
    chart.series.stroke_width = STROKE;
    chart.legend.align = Align::Left;
    chart.legend.show = Some(
        chart
            .series_list
            .iter()
            .any(|series| !series.name.is_empty()),
    );
    chart.legend.margin = Some(charts_rs::Box {
        top: chart.title.height,
        bottom: 2.0 * GAP,
        ..Default::default()
    });
}

fn fit_labels(labels: &[String], most: usize) -> Vec<String> {
    labels
        .iter()
        .take(most)
        .map(|label| fit(label, SMALL_SIZE, WIDEST_LABEL))
        .collect()
}

/// The library's series, each with exactly `points` values.
fn convert(series: &[Series], points: usize) -> Vec<charts_rs::Series> {
    let convert = |series: &Series| {
        let values = (0..points).map(|index| series.values.get(index).copied().and_then(plottable));
        charts_rs::Series::new_nullable(
            fit(&series.name, SMALL_SIZE, WIDEST_NAME),
            values.collect(),
        )
    };
    series.iter().take(PALETTE.len()).map(convert).collect()
}
