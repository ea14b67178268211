//! Bars and columns.

use charts_rs::{Align, Color, Result};

use super::Bar;
use super::style::{
    AMBER, CORAL, GAP, INK, INNER_WIDTH, LINE_HEIGHT, MARGIN, Picture, RULE, SKY, SMALL_SIZE,
    TEXT_SIZE, TOP, WIDTH, fit, plottable, widest,
};

const MOST_BARS: usize = 40;
/// The share of its slot that a bar covers.
const THICKNESS: f32 = 0.72;
const AXIS_THICKNESS: f32 = 2.0;
const WIDEST_LABEL: f32 = 320.0;
const WIDEST_VALUE: f32 = 220.0;
const TALLEST_COLUMN: f32 = 340.0;

pub fn horizontal(title: &str, bars: &[Bar]) -> Result<String> {
    let bars = &bars[..bars.len().min(MOST_BARS)];
    let label_width = widest(bars.iter().map(|bar| &bar.label), TEXT_SIZE).min(WIDEST_LABEL);
    let value_width = widest(bars.iter().map(|bar| &bar.text), TEXT_SIZE).min(WIDEST_VALUE);
    let left = MARGIN + label_width + GAP;
    let scale = Scale::new(bars, INNER_WIDTH - label_width - value_width - 2.0 * GAP);
    let height = LINE_HEIGHT * bars.len() as f32;
    let thickness = LINE_HEIGHT * THICKNESS;

    let mut picture = Picture::new(title, height);
    picture.fill(
        (left + scale.zero - AXIS_THICKNESS, TOP),
        (AXIS_THICKNESS, height),
        RULE,
    );
    for (index, bar) in bars.iter().enumerate() {
        let y = TOP + LINE_HEIGHT * (index as f32 + 0.5);
        let (start, length) = scale.span(bar);
        picture.fill(
            (left + start, y - thickness / 2.0),
            (length, thickness),
            colour(bar),
        );
        let ink = if bar.highlighted { AMBER } else { INK };
        let label = fit(&bar.label, TEXT_SIZE, label_width);
        picture.write(&label, (left - GAP, y), TEXT_SIZE, Align::Right, ink);
        let text = fit(&bar.text, TEXT_SIZE, value_width);
        picture.write(&text, (WIDTH - MARGIN, y), TEXT_SIZE, Align::Right, ink);
    }
    picture.svg()
}

pub fn vertical(title: &str, bars: &[Bar]) -> Result<String> {
    let bars = &bars[..bars.len().min(MOST_BARS)];
    let slot = INNER_WIDTH / bars.len().max(1) as f32;
    let scale = Scale::new(bars, TALLEST_COLUMN);
    let bottom = TOP + LINE_HEIGHT + TALLEST_COLUMN;
    let values_fit = widest(bars.iter().map(|bar| &bar.text), SMALL_SIZE) <= slot;
    let thickness = slot * THICKNESS;

    let mut picture = Picture::new(title, TALLEST_COLUMN + 2.0 * LINE_HEIGHT);
    picture.fill(
        (MARGIN, bottom - scale.zero),
        (INNER_WIDTH, AXIS_THICKNESS),
        RULE,
    );
    for (index, bar) in bars.iter().enumerate() {
        let x = MARGIN + slot * (index as f32 + 0.5);
        let (start, length) = scale.span(bar);
        let top = bottom - start - length;
        picture.fill((x - thickness / 2.0, top), (thickness, length), colour(bar));
        if values_fit || bar.highlighted {
            let text = fit(&bar.text, SMALL_SIZE, WIDEST_VALUE);
            picture.write(
                &text,
                (x, top - LINE_HEIGHT / 2.0),
                SMALL_SIZE,
                Align::Center,
                INK,
            );
        }
    }
    let labels: Vec<_> = bars.iter().map(|bar| &bar.label).collect();
    picture.write_across(&labels, (MARGIN, bottom + LINE_HEIGHT / 2.0), slot);
    picture.svg()
}

fn colour(bar: &Bar) -> Color {
    match bar {
        Bar {
            highlighted: true, ..
        } => AMBER,
        Bar { value, .. } if *value < 0.0 => CORAL,
        _ => SKY,
    }
}

/// Maps values to pixels along an axis that includes zero.
struct Scale {
    zero: f32,
    range: f32,
    pixels: f32,
}

impl Scale {
    fn new(bars: &[Bar], pixels: f32) -> Self {
        let values = bars.iter().filter_map(|bar| plottable(bar.value));
        let (low, high) = values.fold((0.0_f32, 0.0_f32), |(low, high), value| {
            (low.min(value), high.max(value))
        });
        let range = (high - low).max(f32::MIN_POSITIVE);
        Self {
            zero: -low / range * pixels,
            range,
            pixels,
        }
    }

    /// Where the bar starts, and its length.
    fn span(&self, bar: &Bar) -> (f32, f32) {
        let length = plottable(bar.value).unwrap_or(0.0) / self.range * self.pixels;
        (self.zero + length.min(0.0), length.abs())
    }
}
