//! xlsx workbooks. Stored values are read; formulas are never evaluated.

use std::borrow::Cow;

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};
use rust_xlsxwriter::{Format, Workbook};

use super::archive::{self, Meter, damaged};
use super::{Cell, MAX_TABS, Sheet, SheetError, Usage};
use crate::util::markup;

const MAX_TAB_NAME_UNITS: usize = 31;
const TEXT_FORMAT: &str = "@";

pub(super) fn read(bytes: &[u8]) -> Result<Vec<Sheet>, SheetError> {
    let parts = archive::scan(bytes)?;
    let meter = Meter::new(&parts);
    read_tabs(bytes, &meter).map_err(|error| match meter.is_spent() {
        true => SheetError::UnpackedTooLarge,
        false => error,
    })
}

fn read_tabs(bytes: &[u8], meter: &Meter<'_>) -> Result<Vec<Sheet>, SheetError> {
    let mut workbook = Xlsx::new(meter.watch(bytes)).map_err(damaged)?;
    let tabs: Vec<String> = (workbook.sheets_metadata().iter())
        .filter(|tab| tab.visible == SheetVisible::Visible && tab.typ == SheetType::WorkSheet)
        .map(|tab| tab.name.clone())
        .collect();
    if tabs.len() > MAX_TABS {
        return Err(SheetError::TooManyTabs);
    }
    let mut used = Usage::default();
    let mut sheets = Vec::new();
    for tab in tabs {
        let mut sheet = Sheet::default();
        // Cell by cell: a whole range is allocated up to its farthest cell, however empty.
        let mut cells = workbook.worksheet_cells_reader(&tab).map_err(damaged)?;
        if let Some(part) = meter.last_opened() {
            sheet.hidden_rows.clone_from(&part.hidden_rows);
            sheet.spans.clone_from(&part.spans);
        }
        while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(damaged)? {
            let (row, column) = cell.get_position();
            let (position, text) = ((row as usize, column as usize), text(cell.get_value()));
            sheet.put(position, &text, &mut used)?;
            let font = cells
                .styles()
                .get(style)
                .and_then(|style| style.font.as_ref());
            if font.is_some_and(|font| font.strikethrough) && !text.trim().is_empty() {
                sheet.struck_cells.insert(position);
            }
        }
        sheet.name = Some(markup::clean(&tab));
        sheets.push(sheet);
    }
    Ok(sheets)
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
            let (year, month, day, hour, minute, second, _) = date.to_ymd_hms_milli();
            let day = format!("{year:04}-{month:02}-{day:02}");
            match (hour, minute, second) {
                (0, 0, 0) => day.into(),
                _ => format!("{day} {hour:02}:{minute:02}:{second:02}").into(),
            }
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
                Cell::Number(number) => sheet.write_number(row, column, *number as f64)?,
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
