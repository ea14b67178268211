//! March times, countdowns and arrivals as players type them. All are in seconds.

use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;
use unicode_normalization::UnicodeNormalization;

use crate::bot::i18n::{is_typed_word, typed_words};
use crate::bot::prelude::*;
use crate::games::wos::engine::rally::{MAX_SECONDS, MAX_TIMED_MARCHES};
use crate::util::clock::DAY;
use crate::util::pattern;

pub const SECONDS: i64 = 1;
pub const MINUTES: i64 = 60;
const HOURS: i64 = 60 * MINUTES;
/// How far ahead an arrival may be.
const MAX_DAYS_AHEAD: i64 = 366;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TimeError {
    /// These have the text at fault.
    Length(String),
    TooLong(String),
    Arrival(String),
    March(String),
    Count(usize),
}

impl TimeError {
    pub fn refusal(self, lang: Lang) -> Error {
        match self {
            Self::Length(typed) => refusal!(lang, "rally-bad-length", typed = quote(&typed)),
            Self::TooLong(typed) => {
                refusal!(
                    lang,
                    "rally-long-length",
                    typed = quote(&typed),
                    minutes = MAX_SECONDS / MINUTES
                )
            }
            Self::Arrival(typed) => refusal!(lang, "rally-bad-arrival", typed = quote(&typed)),
            Self::March(typed) => refusal!(lang, "rally-bad-march", typed = quote(&typed)),
            Self::Count(count) => refusal!(
                lang,
                "rally-march-count",
                count = count,
                limit = MAX_TIMED_MARCHES
            ),
        }
    }
}

/// A length that says what its numbers are: `1:10`, `00:01:10`, `70s`, `1m 10s` or `1m10`.
static LENGTH: LazyLock<String> = LazyLock::new(|| {
    let words = |key| {
        let longest_first = typed_words(key)
            .iter()
            .sorted_by_key(|word| std::cmp::Reverse(word.len()));
        longest_first.map(|word| regex::escape(word)).join("|")
    };
    let (minutes, seconds) = (words("typed-march-minutes"), words("typed-march-seconds"));
    format!(
        "(?i:(?<clock>[0-9]{{1,2}}(?::[0-9]{{2}}){{1,2}})\
         |(?<minutes>[0-9]{{1,4}}) ?(?:{minutes})(?: ?(?<more>[0-9]{{1,2}}) ?(?:{seconds})?)?\
         |(?<seconds>[0-9]{{1,6}}) ?(?:{seconds}))"
    )
});

fn plain(typed: &str) -> String {
    typed
        .nfkc()
        .collect::<String>()
        .split_whitespace()
        .join(" ")
}

/// A length of any size. A bare number counts in `unit`.
fn any_length(text: &str, unit: i64) -> Option<i64> {
    static WHOLE: LazyLock<Regex> = LazyLock::new(|| pattern(&format!("^{}$", *LENGTH)));
    if let Ok(bare) = text.parse::<u32>() {
        return Some(i64::from(bare) * unit);
    }
    let found = WHOLE.captures(text)?;
    let number = |name| {
        found
            .name(name)
            .and_then(|digits| digits.as_str().parse().ok())
            .unwrap_or(0_i64)
    };
    match found.name("clock") {
        Some(clock) => sexagesimal(clock.as_str()),
        None => Some(number("minutes") * MINUTES + number("more") + number("seconds")),
    }
}

fn sexagesimal(text: &str) -> Option<i64> {
    let mut parts = text
        .split(':')
        .map(|part| part.parse::<u8>().ok().map(i64::from));
    let first = parts.next()??;
    parts.try_fold(first, |sum, part| {
        Some(sum * 60 + part.filter(|&part| part < 60)?)
    })
}

/// A bare number counts in `unit`.
pub fn length(typed: &str, unit: i64) -> Result<i64, TimeError> {
    match any_length(&plain(typed), unit) {
        Some(seconds) if seconds <= MAX_SECONDS => Ok(seconds),
        Some(_) => Err(TimeError::TooLong(typed.to_owned())),
        None => Err(TimeError::Length(typed.to_owned())),
    }
}

/// `14:05:00` or `14:05` in UTC, `in 10m`, or a Discord timestamp.
pub fn arrival(typed: &str, now: i64) -> Result<i64, TimeError> {
    static CLOCK: LazyLock<Regex> = LazyLock::new(|| {
        pattern("(?i)^([0-9]{1,2})[:h]([0-9]{2})(?::([0-9]{2}))? ?(?:utc|gmt|z)?$")
    });
    static STAMP: LazyLock<Regex> = LazyLock::new(|| pattern("^<t:([0-9]{1,12})(?::[a-zA-Z])?>$"));
    let text = plain(typed);
    let moment = if let Some(found) = CLOCK.captures(&text) {
        let seconds = found.get(3).map_or("0", |digits| digits.as_str());
        let time = sexagesimal(&format!("{}:{}:{seconds}", &found[1], &found[2]));
        time.filter(|&time| time < DAY)
            .map(|time| now + (time - now).rem_euclid(DAY))
    } else if let Some(found) = STAMP.captures(&text) {
        found[1].parse().ok()
    } else {
        let mut words = text
            .split(' ')
            .filter(|word| !is_typed_word("typed-march-from-now", word));
        any_length(&words.join(" "), MINUTES)
            // Bare digits could be a time of day without its colon.
            .filter(|_| {
                !text
                    .bytes()
                    .all(|byte| byte.is_ascii_digit() || byte == b':')
            })
            .map(|ahead| now + ahead)
    };
    let is_ahead = |moment: &i64| (now..now + MAX_DAYS_AHEAD * DAY).contains(moment);
    moment
        .filter(is_ahead)
        .ok_or_else(|| TimeError::Arrival(typed.to_owned()))
}

/// A countdown as the game shows it. From an hour up it can only be a time of day.
pub fn landing(typed: &str, now: i64) -> Result<i64, TimeError> {
    match any_length(&plain(typed), SECONDS) {
        Some(left) if left < HOURS => Ok(now + left),
        _ => arrival(typed, now).map_err(|_| TimeError::Length(typed.to_owned())),
    }
}

/// Names, each with its march time if one follows it: `Frostbite 0:42, Yak 1:10`. Commas may be left out after a time.
///
/// A bare number is seconds, unless `is_name` says that it ends a name, as in `Chief 2`.
pub fn marches(
    typed: &str,
    is_name: impl Fn(&str) -> bool,
) -> Result<Vec<(String, Option<i64>)>, TimeError> {
    static TIMED: LazyLock<Regex> = LazyLock::new(|| {
        pattern(&format!(
            r"^(?<name>.+?)(?: ?[=:-] ?| )\(?(?<time>{})\)?(?: |$)",
            *LENGTH
        ))
    });
    let mut marches = Vec::new();
    for item in names::split_list(typed).map(plain) {
        let mut rest = item.as_str();
        // A name alone, or a time alone, is never taken apart.
        while let Some(found) = TIMED
            .captures(rest)
            .filter(|_| !is_name(rest) && any_length(rest, SECONDS).is_none())
        {
            marches.push((
                found["name"].to_owned(),
                Some(length(&found["time"], SECONDS)?),
            ));
            rest = &rest[found.get_match().end()..];
        }
        let last = rest.rsplit_once([' ', '=']).filter(|_| !is_name(rest));
        match last {
            _ if rest.is_empty() => {}
            _ if !is_name(rest) && any_length(rest, SECONDS).is_some() => {
                return Err(TimeError::March(item));
            }
            Some((name, time)) if time.starts_with(|first: char| first.is_ascii_digit()) => {
                marches.push((name.to_owned(), Some(length(time, SECONDS)?)));
            }
            _ => marches.push((rest.to_owned(), None)),
        }
    }
    match marches.len() {
        1..=MAX_TIMED_MARCHES => Ok(marches),
        count => Err(TimeError::Count(count)),
    }
}
