//! Members' names and game IDs, as they are stored and compared.

use std::sync::LazyLock;

use regex::Regex;
use unicode_normalization::UnicodeNormalization;

use super::headers::fold;

pub const MAX_NAME_CHARS: usize = 64;
const MAX_ID_CHARS: usize = 32;

/// What people write for an ID that they do not know, folded. Taken as IDs, these would merge
/// different members.
const PLACEHOLDERS: &[&str] = &[
    "", "0", "x", "no", "na", "nan", "none", "null", "tbd", "tba", "unknown", "nein", "non",
    "inconnu", "없음", "모름",
];

/// A whole number as a spreadsheet may dress it: `900,000,011` or `900000011.0`.
static FORMATTED_NUMBER: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^([0-9]{1,3}(?:[.,'’][0-9]{3})+|[0-9]+)(?:[.,]00?)?$").expect("a valid pattern")
});

/// A name as typed, but trimmed, in NFC, and with plain spaces for no-break ones and line breaks.
pub fn clean_name(text: &str) -> String {
    let is_gap = |c: char| c.is_control() || matches!(c, '\u{a0}' | '\u{2007}' | '\u{202f}');
    let spaced = text.chars().map(|c| if is_gap(c) { ' ' } else { c });
    spaced.nfc().collect::<String>().trim().to_owned()
}

/// Two clean names are the same name when their keys are equal.
pub fn name_key(name: &str) -> String {
    lower(name).collect()
}

pub fn same_name(a: &str, b: &str) -> bool {
    lower(a).eq(lower(b))
}

fn lower(name: &str) -> impl Iterator<Item = char> {
    name.chars().flat_map(char::to_lowercase)
}

/// A game ID without its spaces. `None` for a placeholder, or for what is no longer an ID, such as
/// `9E+08`.
pub fn clean_id(text: &str) -> Option<String> {
    let id: String = text.nfkc().filter(|c| !c.is_whitespace()).collect();
    let id = match FORMATTED_NUMBER.captures(&id) {
        Some(number) => number[1].chars().filter(char::is_ascii_digit).collect(),
        None => id,
    };
    let well_formed = id.chars().count() <= MAX_ID_CHARS
        && (id.chars()).all(|c| c.is_alphanumeric() || "-_#".contains(c));
    (well_formed && !is_placeholder(&id)).then_some(id)
}

pub fn is_placeholder(text: &str) -> bool {
    PLACEHOLDERS.contains(&fold(text).as_str())
}
