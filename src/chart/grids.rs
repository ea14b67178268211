//! Heat maps and tables.

use charts_rs::{Align, Color, Result, THEME_DARK, TableChart};
use itertools::Itertools;

use super::Cell;
use super::style::{
    AMBER, BACKGROUND, GAP, INK, INNER_WIDTH, LINE_HEIGHT, MARGIN, PANEL, Picture, RULE, SKY,
    SMALL_SIZE, TOP, WIDTH, dress, fit, plain, plottable, text_width, widest,
};

const MOST_HEAT_ROWS: usize = 40;
const MOST_HEAT_COLUMNS: usize = 24;
const WIDEST_ROW_LABEL: f32 = 240.0;
const SMALLEST_CELL_TEXT: f32 = 17.0;
const DARK_INK_FROM: f32 = 0.6;
const SEAM: f32 = 2.0;
const MOST_TABLE_ROWS: usize = 150;
const MOST_TABLE_COLUMNS: usize = 8;
const WIDEST_TABLE_COLUMN: f32 = 420.0;
const WIDEST_TABLE: f32 = 1200.0;

pub fn heat(
    title: &str,
    even: Option<f32>,
    columns: &[String],
    rows: &[String],
    cells: &[Vec<Cell>],
) -> Result<String> {
    let columns = columns.iter().take(MOST_HEAT_COLUMNS).collect_vec();
    let rows = &rows[..rows.len().min(MOST_HEAT_ROWS)];
    let cells = cells
        .iter()
        .take(rows.len())
        .map(|row| &row[..row.len().min(columns.len())])
        .collect_vec();
    let all = || cells.iter().copied().flatten();
    let (low, high) = all()
        .filter_map(|cell| plottable(cell.value))
        .minmax()
        .into_option()
        .unwrap_or_default();
    let zero = even.unwrap_or(low);
    let reach = (high - zero).max(zero - low).max(f32::MIN_POSITIVE);
    let label_width = widest(rows, SMALL_SIZE).min(WIDEST_ROW_LABEL);
    let left = MARGIN + label_width + GAP;
    let slot = (INNER_WIDTH - label_width - GAP) / columns.len().max(1) as f32;
    let text_size = SMALL_SIZE
        * ((slot - 3.0 * SEAM) / widest(all().map(|cell| &cell.text), SMALL_SIZE).max(1.0))
            .min(1.0);
    let middle = |row: usize| TOP + LINE_HEIGHT * (row as f32 + 1.5);

    let mut picture = Picture::new(title, LINE_HEIGHT * (rows.len() + 1) as f32);
    picture.write_across(&columns, (left, TOP + LINE_HEIGHT / 2.0), slot);
    for (row, label) in rows.iter().enumerate() {
        let label = fit(label, SMALL_SIZE, label_width);
        picture.write(
            &label,
            (left - GAP, middle(row)),
            SMALL_SIZE,
            Align::Right,
            INK,
        );
    }
    for (row, cells) in cells.iter().enumerate() {
        for (column, cell) in cells.iter().enumerate() {
            let Some(value) = plottable(cell.value) else {
                continue;
            };
            let warmth = (value - zero) / reach;
            let (x, y) = (left + slot * column as f32, middle(row));
            picture.fill(
                (x, y - LINE_HEIGHT / 2.0),
                (slot - SEAM, LINE_HEIGHT - SEAM),
                shade(warmth),
            );
            if text_size >= SMALLEST_CELL_TEXT {
                let ink = if warmth.abs() > DARK_INK_FROM {
                    BACKGROUND
                } else {
                    INK
                };
                picture.write(
                    &cell.text,
                    (x + (slot - SEAM) / 2.0, y),
                    text_size,
                    Align::Center,
                    ink,
                );
            }
        }
    }
    picture.svg()
}

/// From the panel's grey at 0 to amber at 1, and to blue at -1.
fn shade(warmth: f32) -> Color {
    let (end, share) = (if warmth < 0.0 { SKY } else { AMBER }, warmth.abs());
    let mix =
        |grey: u8, full: u8| (f32::from(grey) * (1.0 - share) + f32::from(full) * share) as u8;
    (
        mix(PANEL.r, end.r),
        mix(PANEL.g, end.g),
        mix(PANEL.b, end.b),
    )
        .into()
}

pub fn table(title: &str, header: &[String], rows: &[Vec<String>]) -> Result<String> {
    let columns = header.len().min(MOST_TABLE_COLUMNS);
    if columns == 0 {
        return Picture::new(title, 0.0).svg();
    }
    let cell =
        |row: &[String], column: usize| row.get(column).map(|text| plain(text)).unwrap_or_default();
    let data = std::iter::once(header)
        .chain(rows.iter().take(MOST_TABLE_ROWS).map(Vec::as_slice))
        .map(|row| (0..columns).map(|column| cell(row, column)).collect_vec())
        .collect_vec();
    let width_of = |column: usize| {
        let widths = data.iter().map(|row| text_width(&row[column], SMALL_SIZE));
        widths.fold(SMALL_SIZE, f32::max).min(WIDEST_TABLE_COLUMN) + 3.0 * GAP
    };
    let widths = (0..columns).map(width_of).collect_vec();
    let total: f32 = widths.iter().sum();

    let mut table = TableChart::new_with_theme(data, THEME_DARK);
    dress(&mut table, title, 0.0);
    table.width = total.clamp(WIDTH, WIDEST_TABLE);
    table.spans = widths.iter().map(|width| width / total).collect();
    table.title.margin = Some((GAP, 0.0).into());
    table.border_color = RULE;
    table.header.font.size = SMALL_SIZE;
    table.header.font.color = AMBER;
    table.header.font.weight = None;
    table.header.background_color = PANEL;
    table.header.row_padding = (GAP, GAP / 2.0).into();
    table.header.row_height = LINE_HEIGHT - GAP;
    table.body.font.size = SMALL_SIZE;
    table.body.font.color = INK;
    table.body.background_colors = vec![BACKGROUND, PANEL];
    table.body.row_padding = (GAP, GAP / 2.0).into();
    table.body.row_height = LINE_HEIGHT - GAP;
    table.svg()
}
