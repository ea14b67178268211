//! Aligned tables that fit a phone.

use std::ops::Range;

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::bot::request::{Options, Request};
use crate::util::markup;

/// Phones wrap code blocks that are wider.
const WIDTH: usize = 32;
/// With less room than this, the last column goes on a line of its own.
const NARROWEST_LAST_COLUMN: usize = 8;

#[derive(Clone, Debug)]
pub struct Column {
    header: String,
    right: bool,
}

impl Column {
    pub fn left(header: impl Into<String>) -> Self {
        Self {
            header: header.into(),
            right: false,
        }
    }

    pub fn right(header: impl Into<String>) -> Self {
        Self {
            header: header.into(),
            right: true,
        }
    }
}

/// Names belong in the last column: it wraps, and fonts that draw Hangul at odd widths cannot shift anything after it.
#[derive(Clone, Debug)]
pub struct Table {
    columns: Vec<Column>,
    rows: Vec<Vec<String>>,
    page_size: Option<usize>,
    /// The request that turns pages, where repeating the original would repeat its effect.
    pub pager: Option<Request>,
}

impl Table {
    /// The header line is left out when every header is empty.
    pub fn new(columns: impl IntoIterator<Item = Column>) -> Self {
        Self {
            columns: columns.into_iter().collect(),
            rows: Vec::new(),
            page_size: None,
            pager: None,
        }
    }

    pub fn row(self, cells: impl IntoIterator<Item = String>) -> Self {
        self.rows([cells])
    }

    pub fn rows(
        mut self,
        rows: impl IntoIterator<Item = impl IntoIterator<Item = String>>,
    ) -> Self {
        self.rows
            .extend(rows.into_iter().map(|cells| cells.into_iter().collect()));
        self
    }

    /// Shows `rows` at a time, with buttons that run the same request for another page.
    pub fn paged(self, rows: usize) -> Self {
        Self {
            page_size: Some(rows.max(1)),
            ..self
        }
    }

    /// As [`Self::paged`], with buttons that run another request, which must show the same table.
    pub fn paged_by(self, rows: usize, options: &impl Options) -> Self {
        Self {
            pager: Some(Request::of(options)),
            ..self.paged(rows)
        }
    }

    pub fn pages(&self) -> usize {
        self.page_size
            .map_or(1, |size| self.rows.len().div_ceil(size).max(1))
    }

    /// The lines of one page. A page past the end shows the last.
    pub fn page(&self, page: usize) -> Vec<String> {
        let size = self.page_size.unwrap_or(self.rows.len());
        let start = page.min(self.pages() - 1) * size;
        self.draw(start..self.rows.len().min(start + size))
    }

    pub fn whole(&self) -> Vec<String> {
        self.draw(0..self.rows.len())
    }

    fn draw(&self, range: Range<usize>) -> Vec<String> {
        let Some(last) = self.columns.len().checked_sub(1) else {
            return Vec::new();
        };
        let header: Vec<String> = self
            .columns
            .iter()
            .map(|column| column.header.clone())
            .collect();
        let header = header
            .iter()
            .any(|text| !text.is_empty())
            .then_some(&header);
        let cells = |row: &Vec<String>| {
            (0..=last)
                .map(|at| {
                    row.get(at)
                        .map_or_else(String::new, |cell| markup::monospace(cell))
                })
                .collect()
        };
        let rows: Vec<Vec<String>> = header
            .into_iter()
            .chain(&self.rows[range])
            .map(cells)
            .collect();
        let widths: Vec<usize> = (0..=last)
            .map(|at| rows.iter().map(|row| row[at].width()).max().unwrap_or(0))
            .collect();
        let indent: usize = widths[..last].iter().map(|width| width + 1).sum();
        let room = WIDTH.saturating_sub(indent);

        let mut lines = Vec::with_capacity(rows.len());
        for row in &rows {
            let mut line = String::with_capacity(WIDTH);
            for at in 0..last {
                pad(&mut line, &row[at], widths[at], self.columns[at].right);
                line.push(' ');
            }
            if widths[last] <= room {
                pad(
                    &mut line,
                    &row[last],
                    widths[last],
                    self.columns[last].right,
                );
                line.truncate(line.trim_end().len());
                lines.push(line);
            } else if room >= NARROWEST_LAST_COLUMN {
                for part in wrap(&row[last], room) {
                    lines.push(format!("{line}{part}").trim_end().to_owned());
                    line = " ".repeat(indent);
                }
            } else {
                lines.extend(
                    wrap(&row[last], WIDTH)
                        .into_iter()
                        .chain(wrap(line.trim_end(), WIDTH))
                        .map(str::to_owned),
                );
            }
        }
        lines
    }
}

/// A bar of `cells` characters, filled to `share` of 1.
pub fn bar(share: f64, cells: usize) -> String {
    let filled = (share.clamp(0.0, 1.0) * cells as f64).round() as usize;
    "█".repeat(filled) + &"░".repeat(cells - filled)
}

fn pad(line: &mut String, cell: &str, width: usize, right: bool) {
    let gap = width - cell.width();
    let (before, after) = if right { (gap, 0) } else { (0, gap) };
    line.extend(std::iter::repeat_n(' ', before));
    line.push_str(cell);
    line.extend(std::iter::repeat_n(' ', after));
}

/// Breaks at spaces where it can.
fn wrap(mut text: &str, width: usize) -> Vec<&str> {
    let mut parts = Vec::new();
    loop {
        let mut used = 0;
        let overflow = text.char_indices().find(|(_, letter)| {
            used += letter.width().unwrap_or(0);
            used > width
        });
        let Some((end, letter)) = overflow else {
            parts.push(text);
            return parts;
        };
        let end = if letter == ' ' {
            end
        } else {
            text[..end].rfind(' ').filter(|&gap| gap > 0).unwrap_or(end)
        };
        parts.push(text[..end].trim_end());
        text = text[end..].trim_start();
        if text.is_empty() {
            return parts;
        }
    }
}
