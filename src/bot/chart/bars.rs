//! Bars and columns.

use itertools::Itertools;

use super::Bar;
use super::picture::{Align, Picture, row_height};
use super::style::{
    AMBER, AXIS_THICKNESS, CORAL, Colour, GAP, INK, INNER_WIDTH, MARGIN, ROW_HEIGHT, RULE, SKY,
    SMALL_SIZE, TEXT_SIZE, WIDTH, plottable,
};

const MAX_BARS: usize = 40;
/// The share of its slot that a bar covers.
const THICKNESS: f32 = 0.72;
const MAX_LABEL_WIDTH: f32 = 320.0;
const MAX_VALUE_WIDTH: f32 = 220.0;
const COLUMN_HEIGHT: f32 = 340.0;

pub fn horizontal(picture: &mut Picture, bars: &[Bar]) {
    let (fonts, bars) = (picture.fonts, &bars[..bars.len().min(MAX_BARS)]);
    let label_width = fonts
        .widest(bars.iter().map(|bar| &bar.label), TEXT_SIZE)
        .min(MAX_LABEL_WIDTH);
    let value_width = fonts
        .widest(bars.iter().map(|bar| &bar.text), TEXT_SIZE)
        .min(MAX_VALUE_WIDTH);
    let left = MARGIN + label_width + GAP;
    let scale = Scale::new(bars, INNER_WIDTH - label_width - value_width - 2.0 * GAP);
    let thickness = ROW_HEIGHT * THICKNESS;
    for bar in bars {
        let label = fonts.wrap(&bar.label, TEXT_SIZE, label_width);
        let text = fonts.wrap(&bar.text, TEXT_SIZE, value_width);
        let height = row_height(label.len().max(text.len()), TEXT_SIZE);
        let (top, y) = picture.add_row(height);
        picture.fill(
            (left + scale.zero - AXIS_THICKNESS, top),
            (AXIS_THICKNESS, height),
            RULE,
        );
        let (start, length) = scale.span(bar);
        picture.fill(
            (left + start, y - thickness / 2.0),
            (length, thickness),
            colour(bar),
        );
        let ink = if bar.highlighted { AMBER } else { INK };
        picture.write(&label, (left - GAP, y), TEXT_SIZE, Align::Right, ink);
        picture.write(&text, (WIDTH - MARGIN, y), TEXT_SIZE, Align::Right, ink);
    }
}

pub fn vertical(picture: &mut Picture, bars: &[Bar]) {
    let bars = &bars[..bars.len().min(MAX_BARS)];
    let slot = INNER_WIDTH / bars.len().max(1) as f32;
    let scale = Scale::new(bars, COLUMN_HEIGHT);
    let values_fit = picture
        .fonts
        .widest(bars.iter().map(|bar| &bar.text), SMALL_SIZE)
        <= slot;
    let thickness = slot * THICKNESS;
    picture.add_row(ROW_HEIGHT + COLUMN_HEIGHT);
    let bottom = picture.bottom;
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
            picture.write(
                &[&bar.text],
                (x, top - ROW_HEIGHT / 2.0),
                SMALL_SIZE,
                Align::Centre,
                INK,
            );
        }
    }
    let labels = bars.iter().map(|bar| bar.label.clone()).collect_vec();
    picture.add_labels(&labels, MARGIN, slot, Align::Right);
}

fn colour(bar: &Bar) -> Colour {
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
