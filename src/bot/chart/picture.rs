//! A titled SVG that grows downwards as it is drawn.

use itertools::Itertools;

use super::fonts::Fonts;
use super::style::{
    BACKGROUND, Colour, GAP, INK, INNER_WIDTH, MARGIN, ROW_HEIGHT, SMALL_SIZE, TITLE_SIZE, WIDTH,
};
use super::text;

pub type Point = (f32, f32);

const LINE_SPACING: f32 = 1.25;
const MIDDLE_TO_BASELINE: f32 = 0.36;
const MAX_UPRIGHT_LABEL: f32 = 280.0;

#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Centre,
    Right,
}

pub struct Picture<'a> {
    pub fonts: &'a Fonts,
    /// Where the next part starts.
    pub bottom: f32,
    body: String,
}

/// The height of a row that holds so many lines.
pub fn row_height(lines: usize, size: f32) -> f32 {
    ROW_HEIGHT + size * LINE_SPACING * lines.saturating_sub(1) as f32
}

impl<'a> Picture<'a> {
    pub fn new(fonts: &'a Fonts, title: &str) -> Self {
        let mut picture = Self {
            fonts,
            bottom: MARGIN,
            body: String::new(),
        };
        let lines = fonts.wrap(title, TITLE_SIZE, INNER_WIDTH);
        let (_, middle) = picture.add_row(row_height(lines.len(), TITLE_SIZE));
        picture.write(&lines, (MARGIN, middle), TITLE_SIZE, Align::Left, INK);
        picture.bottom += GAP;
        picture
    }

    /// Makes room below what is drawn, and gives its top and its middle.
    pub fn add_row(&mut self, height: f32) -> (f32, f32) {
        self.bottom += height;
        (self.bottom - height, self.bottom - height / 2.0)
    }

    pub fn fill(&mut self, (x, y): Point, (width, height): Point, colour: Colour) {
        self.body += &format!(
            r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{colour}"/>"#
        );
    }

    pub fn dot(&mut self, (x, y): Point, radius: f32, colour: Colour) {
        self.body += &format!(r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{colour}"/>"#);
    }

    /// A line through the points. What it encloses is filled at the given opacity.
    pub fn line(
        &mut self,
        points: impl IntoIterator<Item = Point>,
        thickness: f32,
        colour: Colour,
        opacity: f32,
    ) {
        let points = points
            .into_iter()
            .map(|(x, y)| format!("{x},{y}"))
            .join(" ");
        self.body += &format!(
            r#"<polyline points="{points}" stroke="{colour}" stroke-width="{thickness}" stroke-linejoin="round" fill="{colour}" fill-opacity="{opacity}"/>"#
        );
    }

    /// `y` is the middle of the lines together.
    pub fn write(
        &mut self,
        lines: &[impl AsRef<str>],
        (x, y): Point,
        size: f32,
        align: Align,
        colour: Colour,
    ) {
        self.body += &format!(r#"<g fill="{colour}">"#);
        for (index, line) in lines.iter().enumerate() {
            let below = index as f32 - (lines.len() - 1) as f32 / 2.0;
            let baseline = y + size * (below * LINE_SPACING + MIDDLE_TO_BASELINE);
            let runs = self.fonts.runs(line.as_ref(), size);
            let width: f32 = runs.iter().map(|run| run.width).sum();
            let mut left = match align {
                Align::Left => x,
                Align::Centre => x - width / 2.0,
                Align::Right => x - width,
            };
            for run in runs {
                self.body += &run.svg((left, baseline), size);
                left += run.width;
            }
        }
        self.body += "</g>";
    }

    /// Adds a row with a label centred on each slot. Labels too wide for that are turned upright.
    /// Where the slots are too narrow even so, they are steps of a scale, and some are skipped.
    pub fn add_labels(&mut self, labels: &[String], left: f32, slot: f32, upright: Align) {
        let fonts = self.fonts;
        let words = labels.iter().flat_map(|label| label.split(' '));
        let needed = words
            .map(|word| fonts.width(word, SMALL_SIZE))
            .fold(0.0, f32::max)
            + GAP / 2.0;
        let centre = |index: usize| left + slot * (index as f32 + 0.5);
        if needed > slot && slot >= SMALL_SIZE * LINE_SPACING && needed > 2.0 * SMALL_SIZE {
            let has_two_lines = slot >= 2.0 * SMALL_SIZE * LINE_SPACING;
            let widest = fonts.widest(labels, SMALL_SIZE);
            let length = if has_two_lines {
                widest.min(MAX_UPRIGHT_LABEL)
            } else {
                widest
            };
            let (top, _) = self.add_row(length + 2.0 * GAP);
            let start = match upright {
                Align::Left => top + GAP + length,
                _ => top + GAP,
            };
            for (index, label) in labels.iter().enumerate() {
                self.body += &format!(
                    r#"<g transform="translate({} {start}) rotate(-90)">"#,
                    centre(index)
                );
                self.write(
                    &fonts.wrap(label, SMALL_SIZE, length),
                    (0.0, 0.0),
                    SMALL_SIZE,
                    upright,
                    INK,
                );
                self.body += "</g>";
            }
            return;
        }
        let step = (needed / slot).ceil().max(1.0);
        let shown = labels.iter().enumerate().step_by(step as usize);
        let shown = shown
            .map(|(index, label)| {
                (
                    index,
                    fonts.wrap(label, SMALL_SIZE, slot * step - GAP / 3.0),
                )
            })
            .collect_vec();
        let lines = shown.iter().map(|(_, lines)| lines.len()).max();
        let (_, middle) = self.add_row(row_height(lines.unwrap_or(0), SMALL_SIZE));
        for (index, lines) in shown {
            self.write(
                &lines,
                (centre(index), middle),
                SMALL_SIZE,
                Align::Centre,
                INK,
            );
        }
    }

    pub fn svg(self) -> String {
        let height = (self.bottom + MARGIN).ceil();
        let background =
            format!(r#"<rect width="{WIDTH}" height="{height}" fill="{BACKGROUND}"/>"#);
        text::document((WIDTH, height), &(background + &self.body))
    }
}
