//! Whole-pack work at the command line: calibrating, exporting and simulating.

use std::io::{BufWriter, Write, stdout};
use std::sync::Arc;

use indicatif::ProgressBar;
use serde::Serialize;

use crate::bot::error::Error;
use crate::bot::i18n::Lang;
use crate::bot::packs::Packs;
use crate::util::markup;

pub struct Batch {
    pub packs: Arc<Packs>,
    pub lang: Lang,
    pub json: bool,
    pub progress: ProgressBar,
}

impl Batch {
    /// Prints flat records as CSV, or with `--json` as one array.
    pub fn print_rows(&self, rows: &[impl Serialize]) -> Result<(), Error> {
        if self.json {
            return print_json(&rows);
        }
        let mut sheet = csv::Writer::from_writer(Vec::new());
        for row in rows {
            sheet.serialize(row)?;
        }
        print(String::from_utf8(sheet.into_inner()?)?.trim_end())
    }
}

/// Prints a line of results. Unlike `println!`, it does not panic when the reader has gone.
pub fn print(text: &str) -> Result<(), Error> {
    let mut out = BufWriter::new(stdout().lock());
    writeln!(out, "{}", markup::plain(text))?;
    Ok(out.flush()?)
}

/// Prints one line of JSON.
pub fn print_json(value: &impl Serialize) -> Result<(), Error> {
    print(&serde_json::to_string(value)?)
}
