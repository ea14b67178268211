//! Spreadsheets as grids of text: CSV, TSV and xlsx in, CSV and xlsx out.

mod archive;
mod delimited;
pub mod headers;
pub mod identity;
pub mod labels;
pub mod list;
pub mod members;
mod timestamps;
pub mod words;
mod workbook;

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};

use crate::bot::discord::definition::choices;
use crate::util::markup;
pub use delimited::SEPARATORS;
pub use identity::{MAX_NAME_CHARS, clean_id, clean_name, name_key, same_name};

pub const MEGABYTE: usize = 1 << 20;
pub const MAX_UNPACKED_BYTES: usize = 32 * MEGABYTE;
pub const MAX_TABS: usize = 200;
pub const MAX_ROWS: usize = 100_000;
pub const MAX_COLUMNS: usize = 500;
/// Over all the tabs of a file, counting the gaps between values.
pub const MAX_CELLS: usize = 1_000_000;
pub const MAX_TEXT_BYTES: usize = 8 * MEGABYTE;

const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";
/// Shared by `.xls` files and by workbooks with a password.
const COMPOUND_SIGNATURE: &[u8] = b"\xD0\xCF\x11\xE0";

/// Always the user's to mend, so it is not an `Error` that `?` could pass off as ours.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SheetError {
    Empty,
    UnpackedTooLarge,
    TooManyTabs,
    GridTooLarge,
    Damaged,
    /// An `.xls` file, or a workbook with a password.
    OldOrLocked,
    NotASheet,
    /// A text file whose cells are not separated as a spreadsheet would.
    UnclearSeparator,
    UnclosedQuote {
        row: usize,
    },
}

/// One tab of a workbook, or a whole text file.
#[derive(Clone, Debug, Default)]
pub struct Sheet {
    /// The tab's name. Text files have none.
    pub name: Option<String>,
    /// The legacy code page of a text file. It is inferred, so worth showing.
    pub code_page: Option<&'static str>,
    /// What a text file was split at. It is inferred too.
    pub separator: Option<char>,
    /// `rows[i]` is the row that a spreadsheet numbers `i + 1`. Rows may be short.
    pub rows: Vec<Vec<String>>,
    hidden_rows: HashSet<usize>,
    struck_cells: HashSet<(usize, usize)>,
    /// The width of each merge across columns, by its first cell.
    spans: HashMap<(usize, usize), usize>,
}

impl Sheet {
    /// The trimmed text of a cell, empty if there is none.
    pub fn cell(&self, row: usize, column: usize) -> &str {
        let cell = self.rows.get(row).and_then(|cells| cells.get(column));
        cell.map_or("", |text| text.trim())
    }

    /// Whether a workbook's row was hidden, by hand or by a filter.
    pub fn is_hidden(&self, row: usize) -> bool {
        self.hidden_rows.contains(&row)
    }

    pub fn is_struck(&self, row: usize, column: usize) -> bool {
        self.struck_cells.contains(&(row, column))
    }

    /// How many columns a cell is merged across.
    pub fn span(&self, row: usize, column: usize) -> usize {
        self.spans.get(&(row, column)).copied().unwrap_or(1)
    }

    /// How many of a row's cells hold something.
    pub fn filled(&self, row: usize) -> usize {
        (self.rows[row].iter().filter(|text| !text.is_empty())).count()
    }

    fn put(
        &mut self,
        (row, column): (usize, usize),
        text: &str,
        used: &mut Usage,
    ) -> Result<(), SheetError> {
        // Blanks count too, as it takes time to find that they are blank.
        used.bytes += text.len();
        if used.bytes > MAX_TEXT_BYTES {
            return Err(SheetError::GridTooLarge);
        }
        if text.trim().is_empty() {
            return Ok(());
        }
        if row >= MAX_ROWS || column >= MAX_COLUMNS {
            return Err(SheetError::GridTooLarge);
        }
        used.cells += grow(&mut self.rows, row + 1) + grow(&mut self.rows[row], column + 1);
        if used.cells > MAX_CELLS {
            return Err(SheetError::GridTooLarge);
        }
        self.rows[row][column] = markup::clean(text);
        Ok(())
    }
}

/// What a file's grids hold so far. A small workbook can repeat one long text in every cell.
#[derive(Default)]
struct Usage {
    cells: usize,
    bytes: usize,
}

/// Lengthens `items` to at least `len`, and returns by how much.
fn grow<T: Default>(items: &mut Vec<T>, len: usize) -> usize {
    let added = len.saturating_sub(items.len());
    items.resize_with(items.len() + added, T::default);
    added
}

/// The visible tabs of a workbook, or the one sheet of a text file. The content decides which.
///
/// `country`, a domain such as `kr`, tilts the guess at a text file's code page.
pub fn read(bytes: &[u8], country: &str) -> Result<Vec<Sheet>, SheetError> {
    let mut sheets = match bytes {
        [] => return Err(SheetError::Empty),
        _ if bytes.starts_with(COMPOUND_SIGNATURE) => return Err(SheetError::OldOrLocked),
        _ if bytes.starts_with(ZIP_SIGNATURE) => workbook::read(bytes)?,
        _ => vec![delimited::read(bytes, country)?],
    };
    sheets.retain(|sheet| !sheet.rows.is_empty());
    if sheets.is_empty() {
        return Err(SheetError::Empty);
    }
    Ok(sheets)
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    #[default]
    Xlsx,
    Csv,
}

choices!(Format { Xlsx = "xlsx", Csv = "csv" });

impl Format {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Xlsx => "xlsx",
            Self::Csv => "csv",
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Cell {
    /// Stays text in a spreadsheet, even if it looks like a formula or a number.
    Text(String),
    Number(u64),
    Empty,
}

/// A file of `rows`, the first being the header, that [`read`] gives back unchanged.
pub fn write(format: Format, tab: &str, rows: &[Vec<Cell>]) -> anyhow::Result<Vec<u8>> {
    match format {
        Format::Xlsx => workbook::write(tab, rows),
        Format::Csv => delimited::write(rows),
    }
}
