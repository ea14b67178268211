//! An attached spreadsheet, for any command that takes one.

use crate::bot::prelude::*;
use crate::bot::sheets;
use crate::bot::sheets::{
    MAX_CELLS, MAX_COLUMNS, MAX_ROWS, MAX_TABS, MAX_TEXT_BYTES, MAX_UNPACKED_BYTES, MEGABYTE,
    Sheet, SheetError,
};

/// The visible tabs of the attached workbook, or the one sheet of a text file.
pub async fn sheets(call: &Call, file: &Upload) -> Result<Vec<Sheet>, Error> {
    read(call, call.upload(file)?.to_vec(), &file.name).await
}

/// As [`sheets`], for bytes from anywhere. `name` stands for them in a refusal.
pub async fn read(call: &Call, bytes: Vec<u8>, name: &str) -> Result<Vec<Sheet>, Error> {
    let country = t!(call, "sheet-country");
    let read = call.compute(move || sheets::read(&bytes, &country)).await?;
    let file = quote(name);
    read.map_err(|error| match error {
        SheetError::Empty => refusal!(call, "sheet-empty", file = file),
        SheetError::Damaged => refusal!(call, "sheet-damaged", file = file),
        SheetError::OldOrLocked => refusal!(call, "sheet-old-or-locked", file = file),
        SheetError::NotASheet => refusal!(call, "sheet-not-a-sheet", file = file),
        SheetError::UnclearSeparator => refusal!(call, "sheet-unclear-separator", file = file),
        SheetError::UnclosedQuote { row } => refusal!(call, "sheet-unclosed-quote", row = row),
        SheetError::UnpackedTooLarge => {
            refusal!(
                call,
                "sheet-unpacked-too-large",
                file = file,
                limit = MAX_UNPACKED_BYTES / MEGABYTE
            )
        }
        SheetError::TooManyTabs => {
            refusal!(call, "sheet-too-many-tabs", file = file, limit = MAX_TABS)
        }
        SheetError::GridTooLarge => {
            let [rows, columns, cells] =
                [MAX_ROWS, MAX_COLUMNS, MAX_CELLS].map(|limit| call.lang.integer(limit));
            refusal!(
                call,
                "sheet-grid-too-large",
                file = file,
                rows = rows,
                columns = columns,
                cells = cells,
                text = MAX_TEXT_BYTES / MEGABYTE
            )
        }
    })
}
