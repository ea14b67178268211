//! Charts as plain data, drawn to PNG for a phone's screen.
//!
//! Every string is already worded, and may be a user's own text. A value that is not finite is a gap.

mod bars;
mod grids;
mod series;
mod style;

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

impl Chart {
    /// Takes tens of milliseconds, so call it off the async threads.
    pub fn png(&self) -> anyhow::Result<Vec<u8>> {
        Ok(charts_rs::svg_to_png(&self.svg()?)?)
    }

    pub fn svg(&self) -> anyhow::Result<String> {
        style::load_font()?;
        Ok(match self {
            Self::Bars { title, bars } => bars::horizontal(title, bars),
            Self::Columns { title, bars } => bars::vertical(title, bars),
            Self::Lines {
                title,
                labels,
                series,
            } => series::lines(title, labels, series),
            Self::Radar {
                title,
                axes,
                max,
                series,
            } => series::radar(title, axes, *max, series),
            Self::Heat {
                title,
                even,
                columns,
                rows,
                cells,
            } => grids::heat(title, *even, columns, rows, cells),
            Self::Table {
                title,
                header,
                rows,
            } => grids::table(title, header, rows),
        }?)
    }
}
