//! The time at which each answer to a form was sent, as spreadsheets write it in any country.

use std::sync::LazyLock;

use itertools::Itertools;

use super::words::Words;
use super::{Sheet, headers};
use crate::util::names::words;

const MAX_TIMESTAMP_BYTES: usize = 60;
const MONTHS: [&str; 12] = [
    "jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec",
];
/// As a spreadsheet counts them, the days from 2009 to 2064.
const DAY_NUMBERS: std::ops::Range<f64> = 40_000.0..60_000.0;
const DAY_SECONDS: f64 = 86_400.0;

static HEADER: LazyLock<Words> = LazyLock::new(|| Words::of("typed-sheet-timestamp"));
static MORNING: LazyLock<Words> = LazyLock::new(|| Words::of("typed-sheet-morning"));
static AFTERNOON: LazyLock<Words> = LazyLock::new(|| Words::of("typed-sheet-afternoon"));

/// Year, month, day, hour, minute and second. It is only ever compared.
pub type Moment = [u32; 6];

/// Each row's moment, or else that of the row above.
pub struct Timestamps {
    pub moments: Vec<Moment>,
    /// The other reading, where nothing shows whether the day or the month comes first.
    pub rival: Option<Vec<Moment>>,
}

/// Reads the column headed as a timestamp, or else a first column of dates with times.
pub fn read(sheet: &Sheet, header: usize, rows: &[usize]) -> Option<Timestamps> {
    let titles = sheet.rows.get(header)?;
    let headed = (titles.iter()).position(|title| HEADER.titles(headers::shortened(title)));
    let cells = rows.iter().map(|&row| sheet.cell(row, headed.unwrap_or(0)));
    let readings = cells.clone().map(parse).collect_vec();
    let dated = readings.iter().flatten().collect_vec();
    let has_time = dated.iter().any(|[moment, _]| moment[3..] != [0; 3]);
    let is_plain = has_time && 2 * dated.len() > rows.len();
    if dated.is_empty() || (headed.is_none() && !is_plain) {
        return None;
    }
    // Dots come with the day first, everywhere.
    let dotted = |text: &str| {
        text.split(' ')
            .next()
            .is_some_and(|date| date.contains('.'))
    };
    let orders: &[usize] = if cells.clone().any(dotted) {
        &[1]
    } else {
        &[0, 1]
    };
    let possible = |&order: &usize| dated.iter().all(|both| both[order][1] <= 12);
    let filled = |order: usize| {
        let mut last = Moment::default();
        let moment = |both: &Option<[Moment; 2]>| {
            last = both.map_or(last, |both| both[order]);
            last
        };
        readings.iter().map(moment).collect_vec()
    };
    let mut candidates = orders
        .iter()
        .copied()
        .filter(possible)
        .map(filled)
        .collect_vec();
    // A form's answers come in order, or in reverse.
    let in_order = |moments: &Vec<Moment>| moments.is_sorted() || moments.iter().rev().is_sorted();
    if candidates.iter().any(in_order) {
        candidates.retain(in_order);
    }
    let mut candidates = candidates.into_iter();
    Some(Timestamps {
        moments: candidates.next()?,
        rival: candidates.next(),
    })
}

/// The moment with the month read first, and with the day read first.
fn parse(text: &str) -> Option<[Moment; 2]> {
    if text.len() > MAX_TIMESTAMP_BYTES {
        return None;
    }
    if let Ok(days) = text.replace(',', ".").parse::<f64>() {
        let moment = [0, 0, days as u32, 0, 0, (days.fract() * DAY_SECONDS) as u32];
        return DAY_NUMBERS.contains(&days).then_some([moment; 2]);
    }
    let words = words(text);
    let numbers = words.iter().filter_map(|word| word.parse::<u32>().ok());
    let named_month = (1u32..).zip(MONTHS).find_map(|(number, month)| {
        words
            .iter()
            .any(|word| word.starts_with(month))
            .then_some(number)
    });
    let full = |year: u32| if year < 100 { year + 2000 } else { year };
    let numbers = numbers.collect_vec();
    let (dates, time) = match (named_month, &numbers[..]) {
        (Some(month), [day, year, time @ ..]) => ([[full(*year), month, *day]; 2], time),
        (None, [year @ 1000..=9999, month, day, time @ ..]) => ([[*year, *month, *day]; 2], time),
        (None, [a, b, year, time @ ..]) => ([[full(*year), *a, *b], [full(*year), *b, *a]], time),
        _ => return None,
    };
    let [hour, minute, second] = [0, 1, 2].map(|at| time.get(at).copied().unwrap_or(0));
    let hour = match (MORNING.among(&words), AFTERNOON.among(&words)) {
        (true, _) => hour % 12,
        (_, true) => hour % 12 + 12,
        _ => hour,
    };
    let is_date = |&[_, month, day]: &[u32; 3]| (1..=12).contains(&month) && day <= 31;
    (dates.iter().any(is_date))
        .then(|| dates.map(|[year, month, day]| [year, month, day, hour, minute, second]))
}
