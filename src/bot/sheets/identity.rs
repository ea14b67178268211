//! Members' names and game IDs, as they are stored and compared.

use std::sync::LazyLock;

use regex::Regex;
use unicode_normalization::UnicodeNormalization;

use super::words::{Words, key};
use crate::util::pattern;

pub const MAX_NAME_CHARS: usize = 64;
const MAX_ID_CHARS: usize = 32;

/// What people write for an ID that they do not know. Taken as IDs, these would merge different members.
static PLACEHOLDERS: LazyLock<Words> = LazyLock::new(|| Words::of("typed-sheet-no-id"));

/// A whole number as a spreadsheet may dress it: `900,000,011` or `900000011.0`.
static FORMATTED_NUMBER: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^([0-9]{1,3}(?:[.,'’][0-9]{3})+|[0-9]+)(?:[.,]00?)?$"));

/// A name as typed, but trimmed, in NFC, without direction marks, and with plain spaces for no-break ones and line
/// breaks. It is empty if nothing of it can be seen.
pub fn clean_name(text: &str) -> String {
    let is_gap = |c: char| c.is_control() || matches!(c, '\u{a0}' | '\u{2007}' | '\u{202f}');
    let kept = text.chars().filter(|&c| !is_stray_mark(c));
    let name: String = kept
        .map(|c| if is_gap(c) { ' ' } else { c })
        .nfc()
        .collect();
    match name.chars().all(|c| c.is_whitespace() || is_invisible(c)) {
        true => String::new(),
        false => name.trim().to_owned(),
    }
}

/// Two clean names are the same name when their keys are equal. Case, invisible marks and the kind of apostrophe do
/// not count.
pub fn name_key(name: &str) -> String {
    if name.is_ascii() {
        return name.to_ascii_lowercase().replace('`', "'");
    }
    let plain = |c: char| match c {
        '’' | '‘' | 'ʼ' | '`' | '´' | '′' | '＇' | '‛' => '\'',
        '\u{2000}'..='\u{200a}' | '\u{3000}' => ' ',
        _ => c,
    };
    let visible = name.chars().filter(|&c| !is_invisible(c)).map(plain);
    let key: String = visible.flat_map(char::to_lowercase).nfc().collect();
    key.trim().to_owned()
}

pub fn same_name(a: &str, b: &str) -> bool {
    a == b || name_key(a) == name_key(b)
}

/// What copying from a chat or a web page leaves in a name.
fn is_stray_mark(c: char) -> bool {
    matches!(c, '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
}

/// Unicode's default-ignorable characters, and the blank Braille cell. Some shape an emoji, so a name keeps them.
#[rustfmt::skip]
fn is_invisible(c: char) -> bool {
    matches!(c,
        '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}' | '\u{180b}'..='\u{180f}'
        | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{2800}' | '\u{3164}'
        | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{ffa0}' | '\u{1d173}'..='\u{1d17a}' | '\u{e0000}'..='\u{e0fff}')
}

/// A game ID without its spaces. `None` for a placeholder, or for what is no longer an ID, such as
/// `9E+08`.
pub fn clean_id(text: &str) -> Option<String> {
    let id: String = text
        .nfkc()
        .filter(|&c| !c.is_whitespace() && !is_invisible(c))
        .collect();
    let id = match FORMATTED_NUMBER.captures(&id) {
        Some(number) => number[1].chars().filter(char::is_ascii_digit).collect(),
        None => id,
    };
    let well_formed = id.chars().count() <= MAX_ID_CHARS
        && (id.chars()).all(|c| c.is_alphanumeric() || "-_#".contains(c));
    (well_formed && !is_placeholder(&id)).then_some(id)
}

pub fn is_placeholder(text: &str) -> bool {
    key(text).is_empty() || PLACEHOLDERS.is(text)
}
