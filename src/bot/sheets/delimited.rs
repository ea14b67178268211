//! CSV and TSV.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::UTF_8;

use super::{Cell, Sheet, SheetError, Usage};

pub const SEPARATORS: &[u8] = b",;\t|";
/// Stands in for the separator of a file with one column.
const NO_SEPARATOR: u8 = 0x1f;
/// Without it Excel reads UTF-8 as a legacy code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// Excel shows longer numbers in exponent notation, and saves them so.
const SAFE_DIGITS: usize = 11;
/// Text has far fewer than one control character in this many.
const CHARS_PER_CONTROL: usize = 20;

pub(super) fn read(bytes: &[u8], country: &str) -> Result<Sheet, SheetError> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // The detector panics on anything but a lower-case domain.
    let domain =
        Some(country.as_bytes()).filter(|domain| domain.iter().all(u8::is_ascii_lowercase));
    // A byte-order mark overrides the guess.
    let (text, encoding, malformed) = detector.guess(domain, Utf8Detection::Allow).decode(bytes);
    if text.trim().is_empty() {
        return Err(SheetError::Empty);
    }
    let controls = text
        .chars()
        .filter(|c| c.is_control() && !c.is_whitespace());
    if malformed || controls.count() * CHARS_PER_CONTROL > text.len() {
        return Err(SheetError::NotASheet);
    }

    let separator = separator(&text)?;
    let mut sheet = Sheet {
        separator: separator.map(char::from),
        code_page: (encoding.output_encoding() != UTF_8).then(|| encoding.name()),
        ..Sheet::default()
    };
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(separator.unwrap_or(NO_SEPARATOR))
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let mut record = csv::StringRecord::new();
    let (mut used, mut row, mut start) = (Usage::default(), 0, 0);
    while (reader.read_record(&mut record)).map_err(|_| SheetError::NotASheet)? {
        let end = reader.position().byte() as usize;
        row += blank_lines_at(text.as_bytes(), start);
        if end == text.len() && swallows_rows(&record, &text.as_bytes()[start..]) {
            return Err(SheetError::UnclosedQuote { row: row + 1 });
        }
        for (column, field) in record.iter().enumerate() {
            sheet.put((row, column), unguard(field), &mut used)?;
        }
        (row, start) = (row + 1, end);
    }
    Ok(sheet)
}

/// `None` for a file of one column, such as a list of names.
fn separator(text: &str) -> Result<Option<u8>, SheetError> {
    let sniffed = csv_nose::Sniffer::new().sniff_bytes(text.as_bytes());
    let sniffed = sniffed.ok().map(|sniffed| sniffed.dialect.delimiter);
    let lines = || {
        text.split(['\r', '\n'])
            .filter(|line| !line.trim().is_empty())
    };
    let holds = |line: &str, marks: &[u8]| line.bytes().any(|byte| marks.contains(&byte));
    let separated = lines().filter(|line| holds(line, SEPARATORS)).count();
    match sniffed {
        Some(mark) if SEPARATORS.contains(&mark) && holds(text, &[mark]) => Ok(Some(mark)),
        // Splitting at slashes would cut names in two, and not splitting would make names of whole rows.
        Some(mark) if mark != b' ' && lines().all(|line| holds(line, &[mark])) => {
            Err(SheetError::UnclearSeparator)
        }
        _ if 2 * separated < lines().count() => Ok(None),
        _ => Err(SheetError::UnclearSeparator),
    }
}

/// The CSV reader skips blank lines, but a spreadsheet numbers them.
fn blank_lines_at(text: &[u8], start: usize) -> usize {
    (start..text.len())
        .take_while(|&at| matches!(text[at], b'\r' | b'\n'))
        .filter(|&at| !text[..=at].ends_with(b"\r\n"))
        .count()
}

/// Whether the file's last cell opens a quote that takes in the lines below it.
fn swallows_rows(record: &csv::StringRecord, raw: &[u8]) -> bool {
    let last = record.iter().next_back().unwrap_or_default();
    let quotes = raw.iter().filter(|&&byte| byte == b'"').count();
    quotes % 2 == 1 && last.trim_end().contains(['\r', '\n'])
}

pub(super) fn write(rows: &[Vec<Cell>]) -> anyhow::Result<Vec<u8>> {
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .quote_style(csv::QuoteStyle::NonNumeric)
        .flexible(true)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    for row in rows {
        let fields = row.iter().map(|cell| match cell {
            Cell::Text(text) => guard(text).into_owned(),
            Cell::Number(number) => number.to_string(),
            Cell::Empty => String::new(),
        });
        writer.write_record(fields)?;
    }
    Ok(writer.into_inner().map_err(|error| error.into_error())?)
}

/// Whether a spreadsheet would run `text` as a formula, or rewrite it as a number or a date.
/// Leading apostrophes are looked past, so that guarding can always be reversed.
fn needs_guard(text: &str) -> bool {
    let text = text.trim_start_matches('\'');
    let numeric = text.starts_with(|c: char| c.is_ascii_digit())
        && (text.chars()).all(|c| c.is_ascii_digit() || ".,/-:%eE ".contains(c));
    let plain = text.len() <= SAFE_DIGITS
        && !text.starts_with('0')
        && text.bytes().all(|byte| byte.is_ascii_digit());
    text.starts_with(['=', '+', '-', '@', '\t', '\r']) || (numeric && !plain)
}

fn guard(text: &str) -> Cow<'_, str> {
    if needs_guard(text) {
        format!("'{text}").into()
    } else {
        text.into()
    }
}

fn unguard(text: &str) -> &str {
    let guarded = text.strip_prefix('\'').filter(|rest| needs_guard(rest));
    guarded.unwrap_or(text)
}
