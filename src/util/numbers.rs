//! Numbers as people type them: `12345`, `12,345`, `12.345`, `12 345` and `12'345`.

use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;
use unicode_normalization::UnicodeNormalization;

use crate::util::pattern;

const GROUP_MARKS: [char; 5] = [',', '.', ' ', '\'', '’'];
const DECIMAL_MARKS: [char; 2] = ['.', ','];
const GROUP_LENGTH: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NumberError {
    /// With the offending text.
    NotANumber(String),
    Negative,
    Fraction,
    TooLarge,
    /// The text can be read in two ways.
    Ambiguous,
    /// The list holds this many numbers, which is not the count asked for.
    Count(usize),
}

/// A whole number, zero or more. A mark before exactly three digits groups thousands.
pub fn whole(text: &str) -> Result<u64, NumberError> {
    let text = unsigned(text)?;
    let digits = match (ungroup(&text), split_fraction(&text)) {
        (Some(digits), _) => digits,
        // Spreadsheets write 31519 as 31519.00.
        (None, Some((digits, fraction))) if fraction.bytes().all(|digit| digit == b'0') => digits,
        (None, Some(_)) => return Err(NumberError::Fraction),
        (None, None) => return Err(NumberError::NotANumber(text)),
    };
    digits.parse().map_err(|_| NumberError::TooLarge)
}

/// A finite number, zero or more, with a decimal point or comma. `1,234` and `1.234` are ambiguous.
pub fn decimal(text: &str) -> Result<f64, NumberError> {
    let text = unsigned(text)?;
    let plain = match (ungroup(&text), split_fraction(&text)) {
        (Some(_), Some(_)) => return Err(NumberError::Ambiguous),
        (Some(digits), None) => digits,
        (None, Some((digits, fraction))) => format!("{digits}.{fraction}"),
        (None, None) => return Err(NumberError::NotANumber(text)),
    };
    let number = plain.parse().ok().filter(|number: &f64| number.is_finite());
    number.ok_or(NumberError::TooLarge)
}

/// Splits at spaces, commas, slashes, semicolons and bars, except within a number such as `12 345`.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    static WORD: LazyLock<Regex> = LazyLock::new(|| {
        let grouped = r"[-+]?[1-9][0-9]{0,2}(?:(?:,[0-9]{3})+|(?:[ \u{a0}\u{2009}\u{202f}][0-9]{3})+)(?-u:\b)";
        pattern(&format!(r"{grouped}[^\s,/;|]*|[^\s,/;|]+"))
    });
    WORD.find_iter(text).map(|word| word.as_str())
}

/// Exactly `N` whole numbers, each of which may end in `%`.
///
/// Without slashes, a comma or a space may part two numbers or group one. The count decides which.
pub fn exactly<const N: usize>(text: &str) -> Result<[u64; N], NumberError> {
    let text: String = text
        .nfkc()
        .collect::<String>()
        .replace(" %", "")
        .replace('%', "");
    let read = |text: &str| words(text).map(whole).collect::<Result<Vec<_>, _>>();
    let partings: &[&[char]] = if text.contains('/') {
        &[&[]]
    } else {
        &[&[], &[' '], &[','], &[' ', ',']]
    };
    let readings = partings
        .iter()
        .filter_map(|&marks| read(&text.replace(marks, "/")).ok());
    let fitting = readings.filter_map(|numbers| <[u64; N]>::try_from(numbers).ok());
    match fitting.unique().at_most_one() {
        Ok(Some(numbers)) => Ok(numbers),
        Ok(None) => Err(NumberError::Count(read(&text)?.len())),
        Err(_) => Err(NumberError::Ambiguous),
    }
}

/// Folds full-width digits and the narrow spaces of French, and takes off the sign.
fn unsigned(text: &str) -> Result<String, NumberError> {
    let text: String = text.nfkc().collect();
    let text = text.trim();
    match text.strip_prefix(['-', '−', '–']) {
        Some(rest) if rest.trim_start().starts_with(|c: char| c.is_ascii_digit()) => {
            Err(NumberError::Negative)
        }
        _ => Ok(text.strip_prefix('+').unwrap_or(text).to_owned()),
    }
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// The digits of a whole number, plain or grouped in thousands with one kind of mark.
fn ungroup(text: &str) -> Option<String> {
    let Some(mark) = text.chars().find(|c| GROUP_MARKS.contains(c)) else {
        return is_digits(text).then(|| text.to_owned());
    };
    let (first, rest) = text.split_once(mark)?;
    let is_grouped = is_digits(first)
        && first.len() <= GROUP_LENGTH
        && !first.starts_with('0')
        && rest
            .split(mark)
            .all(|group| is_digits(group) && group.len() == GROUP_LENGTH);
    is_grouped.then(|| text.replace(mark, ""))
}

/// The digits before and after a decimal mark.
fn split_fraction(text: &str) -> Option<(String, &str)> {
    let mark = text.chars().rfind(|c| DECIMAL_MARKS.contains(c))?;
    let (before, after) = text.split_once(mark)?;
    let digits = if before.is_empty() {
        "0".to_owned()
    } else {
        ungroup(before)?
    };
    is_digits(after).then_some((digits, after))
}
