//! Charts as plain data, drawn to PNG for a phone's screen.
//!
//! Every string is already worded, and may be a user's own text. A value that is not finite is a gap.

mod bars;
mod fonts;
mod grids;
mod picture;
mod series;
mod style;
mod text;

use anyhow::Context;
use resvg::tiny_skia::{Pixmap, Transform};

use super::i18n::Lang;
use fonts::Fonts;
use picture::Picture;

#[derive(Clone, Debug)]
pub enum Chart {
    /// Horizontal bars from zero, top to bottom. The first 40 are drawn.
    Bars { title: String, bars: Vec<Bar> },
    /// Vertical columns from zero, left to right. The first 40 are drawn.
    Columns { title: String, bars: Vec<Bar> },
    /// Up to six lines, each with one value per label of the x axis.
    Lines {
        title: String,
        labels: Vec<String>,
        series: Vec<Series>,
    },
    /// Up to six outlines over 3 to 12 axes, which all run from zero to `max`.
    Radar {
        title: String,
        axes: Vec<String>,
        max: f64,
        series: Vec<Series>,
    },
    /// `cells[row][column]`, brighter where higher. Up to 40 rows and 24 columns are drawn.
    Heat {
        title: String,
        /// The value that is neither good nor bad, if there is one. Cells below it turn blue.
        even: Option<f32>,
        columns: Vec<String>,
        rows: Vec<String>,
        cells: Vec<Vec<Cell>>,
    },
    /// Up to 150 rows of 8 columns. Long cells wrap.
    Table {
        title: String,
        header: Vec<String>,
        rows: Vec<Vec<String>>,
    },
}

#[derive(Clone, Debug)]
pub struct Bar {
    pub label: String,
    pub value: f64,
    /// The value as the reader should see it, such as `+12.5%`.
    pub text: String,
    pub highlighted: bool,
}

impl Bar {
    pub fn new(label: impl Into<String>, value: f64, text: impl Into<String>) -> Self {
        Self {
            label: label.into(),
            value,
            text: text.into(),
            highlighted: false,
        }
    }

    #[must_use]
    pub fn highlight(self, highlighted: bool) -> Self {
        Self {
            highlighted,
            ..self
        }
    }
}

#[derive(Clone, Debug)]
pub struct Series {
    pub name: String,
    pub values: Vec<f64>,
}

#[derive(Clone, Debug)]
pub struct Cell {
    pub value: f64,
    /// Written in the cell where it fits.
    pub text: String,
}

pub struct Drawing {
    pub png: Vec<u8>,
    /// Each text that no font can draw, after the number that stands for it in the picture.
    pub numbered: Vec<String>,
}

impl Chart {
    /// Takes tens of milliseconds, so call it off the async threads.
    pub fn draw(mut self, lang: Lang) -> anyhow::Result<Drawing> {
        let fonts = Fonts::default();
        let numbered = self.make_drawable(&fonts);
        let tree = fonts.parse(&self.lay_out(&fonts, lang))?;
        let size = tree.size().to_int_size();
        let mut pixels =
            Pixmap::new(size.width(), size.height()).context("the picture has no size")?;
        resvg::render(&tree, Transform::identity(), &mut pixels.as_mut());
        Ok(Drawing {
            png: pixels.encode_png()?,
            numbered,
        })
    }

    fn make_drawable(&mut self, fonts: &Fonts) -> Vec<String> {
        let mut missing: Vec<String> = Vec::new();
        for label in self.texts() {
            *label = text::plain(label);
            if !fonts.can_draw(label) {
                if !missing.contains(label) {
                    missing.push(label.clone());
                }
                let before = missing.iter().take_while(|&known| known != label).count();
                *label = format!("[{}]", before + 1);
            }
        }
        (1..)
            .zip(missing)
            .map(|(number, name): (u32, _)| format!("[{number}] {name}"))
            .collect()
    }

    fn texts(&mut self) -> Vec<&mut String> {
        let (title, mut texts): (_, Vec<&mut String>) = match self {
            Self::Bars { title, bars } | Self::Columns { title, bars } => (
                title,
                bars.iter_mut()
                    .flat_map(|bar| [&mut bar.label, &mut bar.text])
                    .collect(),
            ),
            Self::Lines {
                title,
                labels,
                series,
            }
            | Self::Radar {
                title,
                axes: labels,
                series,
                ..
            } => {
                let names = series.iter_mut().map(|series| &mut series.name);
                (title, names.chain(labels).collect())
            }
            Self::Heat {
                title,
                columns,
                rows,
                cells,
                ..
            } => {
                let cells = cells.iter_mut().flatten().map(|cell| &mut cell.text);
                (title, cells.chain(rows).chain(columns).collect())
            }
            Self::Table {
                title,
                header,
                rows,
            } => (title, rows.iter_mut().flatten().chain(header).collect()),
        };
        texts.push(title);
        texts
    }

    fn lay_out(&self, fonts: &Fonts, lang: Lang) -> String {
        let (Self::Bars { title, .. }
        | Self::Columns { title, .. }
        | Self::Lines { title, .. }
        | Self::Radar { title, .. }
        | Self::Heat { title, .. }
        | Self::Table { title, .. }) = self;
        let mut picture = Picture::new(fonts, title);
        match self {
            Self::Bars { bars, .. } => bars::horizontal(&mut picture, bars),
            Self::Columns { bars, .. } => bars::vertical(&mut picture, bars),
            Self::Lines { labels, series, .. } => series::lines(&mut picture, lang, labels, series),
            Self::Radar {
                axes, max, series, ..
            } => series::radar(&mut picture, axes, *max, series),
            Self::Heat {
                even,
                columns,
                rows,
                cells,
                ..
            } => grids::heat(&mut picture, *even, columns, rows, cells),
            Self::Table { header, rows, .. } => grids::table(&mut picture, header, rows),
        }
        picture.svg()
    }
}

/// Whether this machine's fonts have every letter of a text.
pub fn can_draw(text: &str) -> bool {
    Fonts::default().can_draw(text)
}
