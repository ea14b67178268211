//! xlsx workbooks. Stored values are read; formulas are never evaluated.

use std::borrow::Cow;
use std::io::{self, Cursor, Read};

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};
use rust_xlsxwriter::{Format, Workbook};

use super::{Cell, MAX_UNPACKED_BYTES, Sheet, SheetError, Usage};

const MAX_TAB_NAME_UNITS: usize = 31;
const TEXT_FORMAT: &str = "@";

pub(super) fn read(bytes: &[u8]) -> Result<Vec<Sheet>, SheetError> {
    check_unpacked_size(bytes)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let tabs: Vec<String> = (workbook.sheets_metadata().iter())
        .filter(|tab| tab.visible == SheetVisible::Visible && tab.typ == SheetType::WorkSheet)
        .map(|tab| tab.name.clone())
        .collect();
    let mut used = Usage::default();
    let mut sheets = Vec::new();
    for tab in tabs {
        let mut sheet = Sheet::default();
        // Cell by cell: a whole range is allocated up to its farthest cell, however empty.
        let mut cells = workbook.worksheet_cells_reader(&tab).map_err(damaged)?;
        while let Some(cell) = cells.next_cell().map_err(damaged)? {
            let (row, column) = cell.get_position();
            let position = (row as usize, column as usize);
            sheet.put(position, &text(cell.get_value()), &mut used)?;
        }
        sheet.name = Some(tab);
        sheets.push(sheet);
    }
    Ok(sheets)
}

fn damaged<E>(_: E) -> SheetError {
    SheetError::Damaged
}

/// Unpacks every part to nowhere, since the sizes that an archive declares may be wrong.
fn check_unpacked_size(bytes: &[u8]) -> Result<(), SheetError> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut room = MAX_UNPACKED_BYTES as u64;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        let size = io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(damaged)?;
        room = room.checked_sub(size).ok_or(SheetError::UnpackedTooLarge)?;
    }
    Ok(())
}

fn text<'a>(value: &'a DataRef<'_>) -> Cow<'a, str> {
    match value {
        DataRef::Empty => "".into(),
        DataRef::SharedString(text) => (*text).into(),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            text.into()
        }
        DataRef::Int(number) => number.to_string().into(),
        DataRef::Float(number) => number.to_string().into(),
        DataRef::Bool(true) => "TRUE".into(),
        DataRef::Bool(false) => "FALSE".into(),
        DataRef::Error(error) => error.to_string().into(),
        DataRef::DateTime(date) => {
            let (year, month, day, ..) = date.to_ymd_hms_milli();
            format!("{year:04}-{month:02}-{day:02}").into()
        }
    }
}

pub(super) fn write(tab: &str, rows: &[Vec<Cell>]) -> anyhow::Result<Vec<u8>> {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    if let Some(name) = tab_name(tab) {
        sheet.set_name(name)?;
    }
    let body = Format::new().set_num_format(TEXT_FORMAT);
    let header = body.clone().set_bold();
    for (row, cells) in (0..).zip(rows) {
        let format = if row == 0 { &header } else { &body };
        for (column, cell) in (0..).zip(cells) {
            match cell {
                Cell::Text(text) => sheet.write_string_with_format(row, column, text, format)?,
                Cell::Number(number) => sheet.write_number(row, column, *number)?,
                Cell::Empty => continue,
            };
        }
    }
    sheet.set_freeze_panes(1, 1)?.autofit();
    Ok(workbook.save_to_buffer()?)
}

/// As much of `name` as Excel allows on a tab. It keeps "History" for itself.
fn tab_name(name: &str) -> Option<String> {
    let mut units = 0;
    let name: String = (name.chars())
        .filter(|&c| !"[]:*?/\\'".contains(c))
        .take_while(|c| {
            units += c.len_utf16();
            units <= MAX_TAB_NAME_UNITS
        })
        .collect();
    (!name.trim().is_empty() && !name.eq_ignore_ascii_case("history")).then_some(name)
}
