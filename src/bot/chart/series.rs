//! Lines and radars.

use std::f32::consts::TAU;

use itertools::Itertools;

use super::picture::{Align, Picture, Point, row_height};
use super::style::{
    AXIS_THICKNESS, GAP, INK, INNER_WIDTH, MARGIN, PALETTE, ROW_HEIGHT, RULE, SMALL_SIZE, WIDTH,
    plottable,
};
use super::{Bar, Series, bars};
use crate::bot::i18n::Lang;

const LINES_HEIGHT: f32 = 400.0;
const RADAR_RADIUS: f32 = 190.0;
const RADAR_OPACITY: f32 = 0.2;
const MAX_POINTS: usize = 1000;
const MAX_MARKED_POINTS: usize = 24;
const MIN_AXES: usize = 3;
const MAX_AXES: usize = 12;
const STROKE: f32 = 4.0;
const GRID_STEPS: u8 = 4;

pub fn lines(picture: &mut Picture, lang: Lang, labels: &[String], series: &[Series]) {
    let labels = &labels[..labels.len().min(MAX_POINTS)];
    let values = |series: &Series| {
        series
            .values
            .iter()
            .take(labels.len())
            .map(|&value| plottable(value))
            .collect_vec()
    };
    let rows = series.iter().take(PALETTE.len()).map(values).collect_vec();
    let Some((&low, &high)) = rows.iter().flatten().flatten().minmax().into_option() else {
        return;
    };
    add_legend(picture, series);
    let (ticks, places) = ticks(low, high);
    let (lowest, highest) = (ticks[0], ticks[ticks.len() - 1]);
    let texts = ticks
        .iter()
        .map(|&tick| lang.decimal(tick.into(), places))
        .collect_vec();
    let left = MARGIN + picture.fonts.widest(&texts, SMALL_SIZE) + GAP;
    let slot = (WIDTH - MARGIN - left) / labels.len() as f32;
    picture.add_row(ROW_HEIGHT / 2.0 + LINES_HEIGHT);
    let bottom = picture.bottom;
    let y = |value: f32| bottom - LINES_HEIGHT * (value - lowest) / (highest - lowest);
    for (&tick, text) in ticks.iter().zip(&texts) {
        picture.fill(
            (left, y(tick)),
            (WIDTH - MARGIN - left, AXIS_THICKNESS),
            RULE,
        );
        picture.write(
            &[text],
            (left - GAP, y(tick)),
            SMALL_SIZE,
            Align::Right,
            INK,
        );
    }
    for (row, colour) in rows.iter().zip(PALETTE) {
        let place = |(index, value): (usize, &Option<f32>)| {
            Some((left + slot * (index as f32 + 0.5), y((*value)?)))
        };
        let points = row.iter().enumerate().map(place).collect_vec();
        for stretch in points.split(Option::is_none) {
            picture.line(stretch.iter().flatten().copied(), STROKE, colour, 0.0);
        }
        if labels.len() <= MAX_MARKED_POINTS {
            for point in points.into_iter().flatten() {
                picture.dot(point, 1.5 * STROKE, colour);
            }
        }
    }
    picture.add_labels(labels, left, slot, Align::Right);
}

/// At least two round numbers that span the values, and the decimal places that tell them apart.
fn ticks(low: f32, high: f32) -> (Vec<f32>, usize) {
    // Lines that stay far above zero would look flat on an axis that starts there.
    let low = if low > high / 2.0 && high > low {
        low
    } else {
        low.min(0.0)
    };
    let rough = ((high - low) / f32::from(GRID_STEPS))
        .max(high.abs() / 1e4)
        .max(1e-4);
    let unit = 10_f32.powf(rough.log10().floor());
    let step = [1.0, 2.0, 5.0]
        .map(|times| times * unit)
        .into_iter()
        .find(|&step| step >= rough);
    let step = step.unwrap_or(10.0 * unit);
    let first = (low / step).floor() as i32;
    let last = ((high / step).ceil() as i32).max(first + 1);
    let places = (-step.log10() - 0.01).ceil().max(0.0) as usize;
    (
        (first..=last).map(|tick| tick as f32 * step).collect(),
        places,
    )
}

pub fn radar(picture: &mut Picture, axes: &[String], max: f64, series: &[Series]) {
    if axes.len() < MIN_AXES {
        let values = series.first().map_or(&[][..], |series| &series.values);
        let bars = axes
            .iter()
            .zip(values)
            .map(|(axis, &value)| Bar::new(axis, value, ""));
        return bars::horizontal(picture, &bars.collect_vec());
    }
    add_legend(picture, series);
    let (axes, max) = (
        &axes[..axes.len().min(MAX_AXES)],
        plottable(max).unwrap_or(0.0).max(f32::EPSILON),
    );
    let label_width = INNER_WIDTH / 2.0 - RADAR_RADIUS - GAP;
    let labels = axes
        .iter()
        .map(|axis| picture.fonts.wrap(axis, SMALL_SIZE, label_width))
        .collect_vec();
    let label_height = row_height(labels.iter().map(Vec::len).max().unwrap_or(0), SMALL_SIZE);
    let (_, middle) = picture.add_row(2.0 * (RADAR_RADIUS + label_height));
    let direction = |axis: usize| (TAU * axis as f32 / axes.len() as f32).sin_cos();
    let point = |axis: usize, share: f32| -> Point {
        let (right, up) = direction(axis);
        (
            WIDTH / 2.0 + right * share * RADAR_RADIUS,
            middle - up * share * RADAR_RADIUS,
        )
    };
    let round = || (0..axes.len()).chain([0]);
    for step in 1..=GRID_STEPS {
        let share = f32::from(step) / f32::from(GRID_STEPS);
        picture.line(
            round().map(|axis| point(axis, share)),
            AXIS_THICKNESS,
            RULE,
            0.0,
        );
    }
    for (axis, label) in labels.iter().enumerate() {
        let ((x, y), (right, up)) = (point(axis, 1.0), direction(axis));
        picture.line([point(axis, 0.0), (x, y)], AXIS_THICKNESS, RULE, 0.0);
        let align = match right {
            ..-0.1 => Align::Right,
            0.1.. => Align::Left,
            _ => Align::Centre,
        };
        let place = (
            x + right * GAP,
            y - up * row_height(label.len(), SMALL_SIZE) / 2.0,
        );
        picture.write(label, place, SMALL_SIZE, align, INK);
    }
    for (series, colour) in series.iter().zip(PALETTE) {
        let value = |axis: usize| {
            series
                .values
                .get(axis)
                .copied()
                .and_then(plottable)
                .unwrap_or(0.0)
        };
        let outline = round().map(|axis| point(axis, value(axis).clamp(0.0, max) / max));
        picture.line(outline, STROKE, colour, RADAR_OPACITY);
    }
}

/// The series' names, side by side while they fit.
fn add_legend(picture: &mut Picture, series: &[Series]) {
    let (mut left, mut y) = (WIDTH, 0.0);
    for (series, colour) in series
        .iter()
        .zip(PALETTE)
        .filter(|(series, _)| !series.name.is_empty())
    {
        let lines = picture
            .fonts
            .wrap(&series.name, SMALL_SIZE, INNER_WIDTH - 2.0 * GAP);
        let width = picture.fonts.width(&series.name, SMALL_SIZE) + 2.0 * GAP;
        if left + width > WIDTH - MARGIN {
            (left, y) = (
                MARGIN,
                picture.add_row(row_height(lines.len(), SMALL_SIZE)).1,
            );
        }
        picture.dot((left + 2.0 * STROKE, y), 2.0 * STROKE, colour);
        picture.write(&lines, (left + 2.0 * GAP, y), SMALL_SIZE, Align::Left, INK);
        left += width + 2.0 * GAP;
    }
}
