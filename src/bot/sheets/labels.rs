//! Text in the column of names that names nobody: totals, rules and the titles of sections.

use std::sync::LazyLock;

use super::headers;
use super::identity::MAX_NAME_CHARS;
use super::words::Words;
use crate::util::names::words;

/// Lines are drawn with these, and names seldom begin and end with two of them.
const DASHES: [char; 8] = ['-', '=', '–', '—', '─', '━', '═', '―'];
const OTHER_STROKES: [char; 8] = ['_', '*', '~', '#', ':', '+', '|', ' '];
const MIN_RULE_CHARS: usize = 3;
const ESCAPE: char = '\'';

static TOTAL: LazyLock<Words> = LazyLock::new(|| Words::of("typed-sheet-total"));
static SECTION: LazyLock<Words> = LazyLock::new(|| Words::of("typed-sheet-section"));

/// Whether a cell labels a row of totals. A decorated "xX_Total_Xx" or "[Total]" is a player.
pub fn is_total(text: &str) -> bool {
    let before_figure = text.split([':', '：', '(']).next().unwrap_or_default();
    let label = before_figure.trim_end_matches(['.', ' ']);
    label.len() <= MAX_NAME_CHARS
        && label.chars().all(|c| c.is_alphabetic() || c == ' ')
        && TOTAL.is(label)
}

/// A drawn line, such as the one under the header of a Markdown table.
pub fn is_rule(text: &str) -> bool {
    let is_stroke = |c: char| DASHES.contains(&c) || OTHER_STROKES.contains(&c);
    text.chars().all(is_stroke) && (text.chars().count() >= MIN_RULE_CHARS || text == ":-")
}

/// Whether text that stands alone in its row is a title, such as "--- Farms ---", "Officers:" or "R4 officers".
pub fn is_section_title(text: &str) -> bool {
    let is_dash = |c: char| DASHES.contains(&c);
    let framed = text.chars().take(2).all(is_dash) && text.chars().rev().take(2).all(is_dash);
    let words = words(
        headers::shortened(text)
            .split('(')
            .next()
            .unwrap_or_default(),
    );
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    let rest = match words[..] {
        ["r", "1" | "2" | "3" | "4" | "5", ref rest @ ..] => rest,
        [] => return framed,
        _ => &words[..],
    };
    framed || text.ends_with([':', '：']) || rest.iter().all(|word| SECTION.is(word))
}

fn is_mistakable(name: &str) -> bool {
    let name = name.trim_start_matches(ESCAPE);
    !name.is_empty() && (is_total(name) || is_rule(name) || is_section_title(name))
}

/// An apostrophe keeps a member called Total from being skipped as a row of totals.
pub fn escape(name: &str) -> String {
    match is_mistakable(name) {
        true => format!("{ESCAPE}{name}"),
        false => name.to_owned(),
    }
}

/// The name in a cell that [`escape`] marked.
pub fn escaped(text: &str) -> Option<&str> {
    text.strip_prefix(ESCAPE).filter(|name| is_mistakable(name))
}
