//! One cell under a hero: `4★`, `Lv.5`, `4성 5렙`, `max`, `yes`, `-` and the like.

use std::cmp::Reverse;
use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;
use unicode_normalization::UnicodeNormalization;

use super::Unit;
use crate::bot::i18n::typed_words;
use crate::games::wos::member::{Levels, MAX_SKILL, MAX_STARS};
use crate::util::pattern;

const MAX_HERO_LEVEL: u8 = 80;
/// Nothing longer is a level, so nothing longer is worth matching.
const MAX_CELL_BYTES: usize = 80;

/// Signs belong to no language. An `x` is a tick to some and a cross to others.
const TICKS: [&str; 8] = ["✓", "✔", "✅", "☑", "○", "◯", "〇", "⭕"];
const CROSSES: [&str; 7] = ["-", "--", "–", "—", "−", "ー", "❌"];
const NUMBER: &str = r"[0-9]+(?:[.,][0-9]+)?(?:e\+0+)?";

static OWNED: LazyLock<Vec<String>> = LazyLock::new(|| listed("typed-sheet-owned"));
static NOT_OWNED: LazyLock<Vec<String>> = LazyLock::new(|| listed("typed-sheet-not-owned"));
static MAX: LazyLock<Vec<String>> = LazyLock::new(|| listed("typed-sheet-max"));
/// Words that say both "the highest" and "level".
static MAX_LEVEL: LazyLock<Vec<String>> = LazyLock::new(|| listed("typed-sheet-max-level"));

/// One marked figure at the start of a text. The group's initial tells stars from skill.
static MARKED: LazyLock<Regex> = LazyLock::new(|| {
    let [stars, skill, level, max, max_level] = ["stars", "skill", "level", "max", "max-level"]
        .map(|kind| {
            let words = listed(&format!("typed-sheet-{kind}")).into_iter();
            let longest_first = words.sorted_by_key(|word| Reverse(word.len()));
            longest_first.map(|word| regex::escape(&word)).join("|")
        });
    let number = format!("{NUMBER}|{max_level}|{max}");
    let (star, skill) = (
        format!("[★☆]|{stars}"),
        format!(r"(?:(?:{skill})\s*)?(?:{level})|{skill}"),
    );
    pattern(&format!(
        r"^(?:(?<s1>{number})\s*(?:{star})|(?:{star}):?\s*(?<s2>[0-9](?:[.,][0-9])?)|(?<drawn>[★☆]+)|(?:{skill})[.:]?\s*(?<k1>{number})(?:{level})?|(?<k2>{number})\s*(?:{skill})|(?<k3>{max_level}))[\s,/+()]*"
    ))
});
static BARE: LazyLock<Regex> = LazyLock::new(|| pattern(&format!("^(?:{NUMBER})$")));

fn listed(wording: &str) -> Vec<String> {
    typed_words(wording)
        .iter()
        .map(|word| plain(word))
        .collect()
}

fn is_one_of(words: &[String], text: &str) -> bool {
    words.iter().any(|word| word == text)
}

fn is_max(text: &str) -> bool {
    is_one_of(&MAX, text) || is_one_of(&MAX_LEVEL, text)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    Empty,
    NotOwned,
    Owned(Levels),
    /// Owned, but the figure given for the skill can only be the hero's own level.
    HeroLevel(Levels),
    Unreadable,
}

/// Reads a cell. `unit` is asked only about a bare number, since a mark in the cell outranks it.
pub fn read_cell(text: &str, unit: impl FnOnce() -> Unit) -> Value {
    let text = text.trim();
    if text.is_empty() {
        return Value::Empty;
    }
    if text.len() > MAX_CELL_BYTES {
        return Value::Unreadable;
    }
    let bare = |figure: f64| match unit() {
        Unit::Stars => combine(Some(figure), None),
        Unit::Skill => combine(None, Some(figure)),
    };
    // Nearly every cell of a large sheet.
    if let &[digit @ b'0'..=b'9'] = text.as_bytes() {
        return bare((digit - b'0').into()).unwrap_or(Value::Unreadable);
    }
    let text = plain(text);
    let text = text.strip_suffix('.').unwrap_or(&text);
    let value =
        if text.bytes().all(|byte| byte.is_ascii_digit()) || BARE.is_match(text) || is_max(text) {
            figure(text).and_then(bare)
        } else if TICKS.contains(&text) || is_one_of(&OWNED, text) {
            Some(Value::Owned(Levels::default()))
        } else if CROSSES.contains(&text) || is_one_of(&NOT_OWNED, text) {
            Some(Value::NotOwned)
        } else {
            marked(text)
        };
    value.unwrap_or(Value::Unreadable)
}

/// Lower case, with half-width digits and one kind of filled star.
fn plain(text: &str) -> String {
    (text.nfkc().flat_map(char::to_lowercase))
        .filter(|&c| c != '\u{fe0f}' && (c.is_whitespace() || !c.is_control()))
        .map(|c| {
            if "*⭐🌟".contains(c) {
                '★'
            } else if c == '’' {
                '\''
            } else {
                c
            }
        })
        .collect()
}

fn figure(text: &str) -> Option<f64> {
    match is_max(text) {
        true => Some(MAX_SKILL.into()),
        false => text.replace(',', ".").parse().ok(),
    }
}

fn marked(mut text: &str) -> Option<Value> {
    let (mut stars, mut skill) = (None, None);
    while !text.is_empty() {
        let found = MARKED.captures(text)?;
        let group = |names: &[&str]| names.iter().find_map(|name| found.name(name));
        let earlier = if let Some(drawn) = group(&["drawn"]) {
            stars.replace(drawn.as_str().matches('★').count() as f64)
        } else if let Some(number) = group(&["s1", "s2"]) {
            stars.replace(figure(number.as_str())?)
        } else {
            skill.replace(figure(group(&["k1", "k2", "k3"])?.as_str())?)
        };
        if earlier.is_some() {
            return None;
        }
        text = &text[found[0].len()..];
    }
    combine(stars, skill)
}

fn combine(stars: Option<f64>, skill: Option<f64>) -> Option<Value> {
    if stars.is_some_and(|stars| stars > MAX_STARS.into())
        || skill.is_some_and(|skill| skill.fract() != 0.0 || skill > MAX_HERO_LEVEL.into())
    {
        return None;
    }
    // The fraction of a star is the steps towards the next one.
    let stars = stars.map(|stars| stars as u8);
    match skill.map(|skill| skill as u8) {
        Some(0) if stars.unwrap_or(0) == 0 => Some(Value::NotOwned),
        Some(0) => None,
        Some(level) if level > MAX_SKILL => Some(Value::HeroLevel(Levels { stars, skill: None })),
        skill => Some(Value::Owned(Levels { stars, skill })),
    }
}
