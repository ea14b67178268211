//! Heat maps and tables.

use itertools::Itertools;

use super::Cell;
use super::picture::{Align, Picture, row_height};
use super::style::{
    AMBER, BACKGROUND, GAP, INK, INNER_WIDTH, MARGIN, PANEL, SKY, SMALL_SIZE, plottable,
};

const MAX_HEAT_ROWS: usize = 40;
const MAX_HEAT_COLUMNS: usize = 24;
const MAX_ROW_LABEL_WIDTH: f32 = 240.0;
const MIN_CELL_TEXT_SIZE: f32 = 17.0;
const DARK_INK_FROM: f32 = 0.6;
const SEAM: f32 = 2.0;
const MAX_TABLE_ROWS: usize = 150;
const MAX_TABLE_COLUMNS: usize = 8;

pub fn heat(
    picture: &mut Picture,
    even: Option<f32>,
    columns: &[String],
    rows: &[String],
    cells: &[Vec<Cell>],
) {
    let fonts = picture.fonts;
    let columns = &columns[..columns.len().min(MAX_HEAT_COLUMNS)];
    let rows = &rows[..rows.len().min(MAX_HEAT_ROWS)];
    let cells = cells
        .iter()
        .take(rows.len())
        .map(|row| &row[..row.len().min(columns.len())])
        .collect_vec();
    let all = || cells.iter().copied().flatten();
    let values = all().filter_map(|cell| plottable(cell.value));
    let (low, high) = values.minmax().into_option().unwrap_or_default();
    let zero = even.unwrap_or(low);
    let reach = (high - zero).max(zero - low).max(f32::MIN_POSITIVE);
    let label_width = fonts.widest(rows, SMALL_SIZE).min(MAX_ROW_LABEL_WIDTH);
    let left = MARGIN + label_width + GAP;
    let slot = (INNER_WIDTH - label_width - GAP) / columns.len().max(1) as f32;
    let widest = fonts
        .widest(all().map(|cell| &cell.text), SMALL_SIZE)
        .max(1.0);
    let text_size = SMALL_SIZE * ((slot - 3.0 * SEAM) / widest).min(1.0);

    picture.add_labels(columns, left, slot, Align::Left);
    for (label, cells) in rows.iter().zip(cells) {
        let label = fonts.wrap(label, SMALL_SIZE, label_width);
        let height = row_height(label.len(), SMALL_SIZE);
        let (top, y) = picture.add_row(height);
        picture.write(&label, (left - GAP, y), SMALL_SIZE, Align::Right, INK);
        for (column, cell) in cells.iter().enumerate() {
            let Some(value) = plottable(cell.value) else {
                continue;
            };
            let (warmth, x) = ((value - zero) / reach, left + slot * column as f32);
            let shade = PANEL.mix(if warmth < 0.0 { SKY } else { AMBER }, warmth.abs());
            picture.fill((x, top), (slot - SEAM, height - SEAM), shade);
            if text_size >= MIN_CELL_TEXT_SIZE {
                let ink = if warmth.abs() > DARK_INK_FROM {
                    BACKGROUND
                } else {
                    INK
                };
                picture.write(
                    &[&cell.text],
                    (x + (slot - SEAM) / 2.0, y),
                    text_size,
                    Align::Centre,
                    ink,
                );
            }
        }
    }
}

pub fn table(picture: &mut Picture, header: &[String], rows: &[Vec<String>]) {
    let fonts = picture.fonts;
    let body = rows.iter().take(MAX_TABLE_ROWS).map(Vec::as_slice);
    let rows = std::iter::once(header).chain(body).collect_vec();
    let wanted = |column: usize| {
        fonts.widest(rows.iter().filter_map(|row| row.get(column)), SMALL_SIZE) + 2.0 * GAP + 1.0
    };
    let widths = share_width(
        (0..header.len().min(MAX_TABLE_COLUMNS))
            .map(wanted)
            .collect(),
    );
    for (index, row) in rows.iter().enumerate() {
        let cells = row.iter().zip(&widths);
        let cells = cells
            .map(|(text, width)| fonts.wrap(text, SMALL_SIZE, width - 2.0 * GAP))
            .collect_vec();
        let height = row_height(cells.iter().map(Vec::len).max().unwrap_or(0), SMALL_SIZE);
        let (top, y) = picture.add_row(height);
        if index % 2 == 0 {
            picture.fill((MARGIN, top), (INNER_WIDTH, height), PANEL);
        }
        let (mut left, ink) = (MARGIN, if index == 0 { AMBER } else { INK });
        for (lines, width) in cells.iter().zip(&widths) {
            picture.write(lines, (left + GAP, y), SMALL_SIZE, Align::Left, ink);
            left += width;
        }
    }
}

/// Narrow columns get what they want, and the wide ones share the rest.
fn share_width(mut widths: Vec<f32>) -> Vec<f32> {
    let narrowest_first = (0..widths.len()).sorted_by(|&a, &b| widths[a].total_cmp(&widths[b]));
    let (mut left, count) = (INNER_WIDTH, widths.len());
    for (done, column) in narrowest_first.enumerate() {
        widths[column] = widths[column].min(left / (count - done) as f32);
        left -= widths[column];
    }
    widths
        .iter()
        .map(|width| width + left / count as f32)
        .collect()
}
