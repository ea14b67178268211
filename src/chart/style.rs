//! The look that all charts share, and the fitting of text into it.

use std::sync::OnceLock;

use charts_rs::{Align, Canvas, ChartBase, Color, Rect, Text};
use unicode_normalization::UnicodeNormalization;

const FONT: &str = "Noto Sans CJK KR";
const FONT_DATA: &[u8] = include_bytes!("../../data/fonts/NotoSansKR-subset.otf");

// A phone shows the picture about 320 points wide, so text needs a thirtieth of the width to be read.
pub const WIDTH: f32 = 800.0;
pub const MARGIN: f32 = 24.0;
pub const INNER_WIDTH: f32 = WIDTH - 2.0 * MARGIN;
pub const GAP: f32 = 12.0;
pub const TEXT_SIZE: f32 = 27.0;
pub const SMALL_SIZE: f32 = 23.0;
pub const LINE_HEIGHT: f32 = 44.0;
const TITLE_SIZE: f32 = 32.0;
const TITLE_HEIGHT: f32 = 56.0;
/// Where the drawing starts, under the title.
pub const TOP: f32 = MARGIN + TITLE_HEIGHT;
const LONGEST_TEXT: usize = 200;
/// Leaves room for the ranges and sums that are computed in `f32`.
const LARGEST_VALUE: f64 = 1e15;

const fn rgb(hex: u32) -> Color {
    let [_, r, g, b] = hex.to_be_bytes();
    Color {
        r,
        g,
        b,
        a: u8::MAX,
    }
}

// The background is opaque, so the picture reads the same in Discord's light and dark themes.
pub const BACKGROUND: Color = rgb(0x1e_1f_24);
pub const PANEL: Color = rgb(0x2b_2d_35);
pub const RULE: Color = rgb(0x4a_4d_58);
pub const INK: Color = rgb(0xf2_f3_f5);
pub const SKY: Color = rgb(0x56_b4_e9);
pub const AMBER: Color = rgb(0xf5_b0_2e);
pub const CORAL: Color = rgb(0xf0_70_4a);
/// Told apart with the common kinds of colour blindness too.
pub const PALETTE: [Color; 6] = [SKY, AMBER, rgb(0x2f_c4_96), rgb(0xe0_8c_c0), CORAL, INK];

pub fn load_font() -> anyhow::Result<()> {
    static LOADED: OnceLock<Result<(), String>> = OnceLock::new();
    LOADED
        .get_or_init(|| charts_rs::add_fonts(&[FONT_DATA]).map_err(|error| error.to_string()))
        .clone()
        .map_err(anyhow::Error::msg)
}

pub fn plottable(value: f64) -> Option<f32> {
    value
        .is_finite()
        .then(|| value.clamp(-LARGEST_VALUE, LARGEST_VALUE) as f32)
}

/// One line of bounded length, without the characters that XML forbids.
pub fn plain(text: &str) -> String {
    let is_blank =
        |c: char| c.is_control() || c.is_whitespace() || matches!(c, '\u{fffe}' | '\u{ffff}');
    text.chars()
        .take(LONGEST_TEXT)
        .nfc()
        .map(|c| if is_blank(c) { ' ' } else { c })
        .collect()
}

pub fn text_width(text: &str, size: f32) -> f32 {
    charts_rs::measure_text_width_family(FONT, size, &plain(text))
        .map_or(0.0, |bounds| bounds.width())
}

pub fn widest<'a>(texts: impl IntoIterator<Item = &'a String>, size: f32) -> f32 {
    texts
        .into_iter()
        .map(|text| text_width(text, size))
        .fold(0.0, f32::max)
}

/// Cuts the text short, with an ellipsis, if it is wider than `width`.
pub fn fit(text: &str, size: f32, width: f32) -> String {
    let text = plain(text);
    if text_width(&text, size) <= width {
        return text;
    }
    text.char_indices()
        .map(|(end, _)| format!("{}…", &text[..end]))
        .take_while(|short| text_width(short, size) <= width)
        .last()
        .unwrap_or_default()
}

/// A long title shrinks before it is cut.
fn fit_title(title: &str) -> (String, f32) {
    let fitting_size =
        (TITLE_SIZE * INNER_WIDTH / text_width(title, TITLE_SIZE).max(1.0)).floor() - 1.0;
    let size = fitting_size.clamp(SMALL_SIZE, TITLE_SIZE);
    (fit(title, size, INNER_WIDTH), size)
}

/// Gives one of the library's charts our look.
pub fn dress(chart: &mut ChartBase, title: &str, height: f32) {
    chart.width = WIDTH;
    chart.height = height;
    chart.margin = MARGIN.into();
    chart.background_color = BACKGROUND;
    chart.font_family = FONT.into();
    (chart.title.text, chart.title.font.size) = fit_title(title);
    chart.title.font.color = INK;
    chart.title.font.weight = None;
    chart.title.align = Align::Left;
    chart.title.height = TITLE_HEIGHT;
    chart.grid.stroke_color = RULE;
    chart.series.colors = PALETTE.into();
    for font in [
        &mut chart.legend.font,
        &mut chart.x_axis.font,
        &mut chart.series.label.font,
    ] {
        font.size = SMALL_SIZE;
        font.color = INK;
    }
}

/// A titled canvas, for the charts whose values arrive already worded.
pub struct Picture(Canvas);

impl Picture {
    pub fn new(title: &str, drawing_height: f32) -> Self {
        let height = TOP + drawing_height + MARGIN;
        let mut picture = Self(Canvas::new(WIDTH, height));
        picture.fill((0.0, 0.0), (WIDTH, height), BACKGROUND);
        let (title, size) = fit_title(title);
        picture.write(
            &title,
            (MARGIN, MARGIN + size / 2.0),
            size,
            Align::Left,
            INK,
        );
        picture
    }

    pub fn fill(&mut self, (left, top): (f32, f32), (width, height): (f32, f32), colour: Color) {
        self.0.rect(Rect {
            fill: Some(colour.into()),
            left,
            top,
            width,
            height,
            ..Rect::default()
        });
    }

    /// `y` is the middle of the line.
    pub fn write(
        &mut self,
        text: &str,
        (x, y): (f32, f32),
        size: f32,
        align: Align,
        colour: Color,
    ) {
        const MIDDLE_TO_BASELINE: f32 = 0.36;
        let anchor = match align {
            Align::Left => "start",
            Align::Center => "middle",
            Align::Right => "end",
        };
        self.0.text(Text {
            text: plain(text),
            font_family: Some(FONT.into()),
            font_size: Some(size),
            font_color: Some(colour),
            x: Some(x),
            y: Some(y + size * MIDDLE_TO_BASELINE),
            text_anchor: Some(anchor.into()),
            ..Text::default()
        });
    }

    /// Centres each label on its slot, skipping evenly those that would overlap.
    pub fn write_across(&mut self, labels: &[&String], (left, y): (f32, f32), slot: f32) {
        const WIDEST_LABEL: f32 = 90.0;
        let needed = widest(labels.iter().copied(), SMALL_SIZE).min(WIDEST_LABEL) + GAP / 2.0;
        let step = (needed / slot).ceil().max(1.0);
        for (index, label) in labels.iter().enumerate().step_by(step as usize) {
            let label = fit(label, SMALL_SIZE, slot * step - GAP / 2.0);
            let x = left + slot * (index as f32 + 0.5);
            self.write(&label, (x, y), SMALL_SIZE, Align::Center, INK);
        }
    }

    pub fn svg(self) -> charts_rs::Result<String> {
        self.0.svg()
    }
}
