//! Times and lengths of time, as people type them.

use std::sync::LazyLock;

use itertools::Itertools;
use jiff::Timestamp;
use jiff::civil::{Date, Time};
use jiff::tz::{Offset, TimeZone};
use regex::Regex;
use unicode_normalization::UnicodeNormalization;

use crate::bot::i18n::{is_typed_word, typed_words};
use crate::util::clock::DAY;
use crate::util::pattern;

pub const MINUTE: i64 = 60;
pub const HOUR: i64 = 60 * MINUTE;
pub const WEEK: i64 = 7 * DAY;

pub const MAX_YEARS_AHEAD: i64 = 5;
pub const MAX_EVERY_WEEKS: i64 = 53;
pub const MAX_REMINDERS: usize = 5;
pub const MAX_REMINDER_DAYS: i64 = 7;
pub const USUAL_REMINDERS: [i64; 2] = [30 * MINUTE, 5 * MINUTE];

const UNITS: [(&str, i64); 5] = [
    ("typed-event-seconds", 1),
    ("typed-event-minutes", MINUTE),
    ("typed-event-hours", HOUR),
    ("typed-event-days", DAY),
    ("typed-event-weeks", WEEK),
];
const WEEKDAYS: [&str; 7] = [
    "typed-event-monday",
    "typed-event-tuesday",
    "typed-event-wednesday",
    "typed-event-thursday",
    "typed-event-friday",
    "typed-event-saturday",
    "typed-event-sunday",
];
/// Hours ahead of UTC. Those with several meanings, such as CST, IST and BST, are left out.
const ABBREVIATIONS: [(&str, i32); 17] = [
    ("z", 0),
    ("cet", 1),
    ("cest", 2),
    ("eet", 2),
    ("eest", 3),
    ("msk", 3),
    ("sgt", 8),
    ("jst", 9),
    ("kst", 9),
    ("aest", 10),
    ("brt", -3),
    ("edt", -4),
    ("est", -5),
    ("mdt", -6),
    ("mst", -7),
    ("pdt", -7),
    ("pst", -8),
];

macro_rules! patterns {
    ($($name:ident = $pattern:literal;)*) => {
        $(static $name: LazyLock<Regex> = LazyLock::new(|| pattern($pattern));)*
    };
}
patterns! {
    TIMESTAMP = r"^(?:<t:([0-9]{1,18})(?::[a-z])?>|([0-9]{10}))$";
    DATE = r"([0-9]{4})[-/.] ?([0-9]{1,2})[-/.] ?([0-9]{1,2})\.?(?:t([0-9]))?";
    OFFSET = r"(utc *|gmt *| |)([-+−])([0-9]{1,2})(?::?([0-9]{2}))?\)?$";
    TOKEN = r"[0-9]+(?::[0-9]+)*|[^0-9 ,()]+";
    AMOUNT = r"^( *)([0-9]{1,9}(?:\.[0-9]+)?) *([^0-9 ]*)";
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum InputError {
    BadTime,
    /// Neither a day nor a time zone.
    UnknownWord(String),
    Past(i64),
    TooFar,
    BadInterval,
    BadReminders,
}

/// A time after `now`, in Unix seconds. It is UTC unless the text names a zone.
pub fn start(typed: &str, now: i64) -> Result<i64, InputError> {
    let text = tidy(typed);
    let stamp = TIMESTAMP.captures(&text).and_then(|found| {
        let digits = found.get(1).or(found.get(2))?;
        digits.as_str().parse().ok()
    });
    let start = match stamp.or_else(|| Some(now + delay(&text)?)) {
        Some(start) => start,
        None => Written::read(&text)?.next(now).ok_or(InputError::BadTime)?,
    };
    match start {
        _ if start <= now => Err(InputError::Past(start)),
        _ if start - now > MAX_YEARS_AHEAD * 366 * DAY => Err(InputError::TooFar),
        _ => Ok(start),
    }
}

/// The seconds between occurrences, or `None` for an event that does not repeat.
pub fn interval(typed: &str) -> Result<Option<i64>, InputError> {
    let text = tidy(typed);
    let every = match &text {
        text if is_none(text) || is_typed_word("typed-event-once", text) => return Ok(None),
        text if is_typed_word("typed-event-daily", text) => Some(DAY),
        text if is_typed_word("typed-event-weekly", text) => Some(WEEK),
        text => length(text),
    };
    let allowed = |every: &i64| (HOUR..=MAX_EVERY_WEEKS * WEEK).contains(every);
    let every = every.filter(allowed).ok_or(InputError::BadInterval)?;
    Ok(Some(every))
}

/// Seconds before the start, the earliest first. A bare number is minutes.
pub fn reminders(typed: &str) -> Result<Vec<i64>, InputError> {
    const SEPARATORS: [char; 4] = [',', ';', '、', '/'];
    let text = tidy(typed);
    if is_none(&text) {
        return Ok(Vec::new());
    }
    // With no commas, `1h 10m` is a list of two.
    let spaces_separate = !text.contains(SEPARATORS);
    let lists = text.split(SEPARATORS);
    let lists = lists.map(|item| lengths(item, Some(MINUTE), spaces_separate));
    let all: Vec<Vec<i64>> = lists
        .collect::<Option<_>>()
        .ok_or(InputError::BadReminders)?;
    let all = all.concat().into_iter().sorted().dedup().collect_vec();
    let fits = (1..=MAX_REMINDERS).contains(&all.len())
        && all.iter().all(|&before| before <= MAX_REMINDER_DAYS * DAY);
    let earliest_first = fits.then(|| all.into_iter().rev().collect());
    earliest_first.ok_or(InputError::BadReminders)
}

/// Whether the text asks for an option to be cleared.
pub fn is_none(text: &str) -> bool {
    text == "-" || is_typed_word("typed-none", text)
}

fn tidy(typed: &str) -> String {
    let text = typed.nfkc().collect::<String>().to_lowercase();
    text.trim_matches('`').split_whitespace().join(" ")
}

/// `in 90m`.
fn delay(text: &str) -> Option<i64> {
    let words = typed_words("typed-event-in").iter();
    let mut rests = words.flat_map(|word| [text.strip_prefix(*word), text.strip_suffix(*word)]);
    rests.find_map(|rest| length(rest?))
}

fn length(text: &str) -> Option<i64> {
    match lengths(text, None, false)?[..] {
        [only] => Some(only),
        _ => None,
    }
}

/// Amounts in ever smaller units add up to one length: `1h30m`, or `1h30`.
fn lengths(text: &str, bare_unit: Option<i64>, spaces_separate: bool) -> Option<Vec<i64>> {
    let (mut rest, mut last_unit) = (text.trim(), 0);
    let mut lengths: Vec<i64> = Vec::new();
    while !rest.is_empty() {
        let found = AMOUNT.captures(rest)?;
        let (spaced, word) = (!found[1].is_empty(), &found[3]);
        let (unit, may_add) = match word {
            "" if last_unit == HOUR && !spaced => (MINUTE, true),
            "" => (bare_unit?, false),
            _ => {
                let unit = UNITS.iter().find(|(key, _)| is_typed_word(key, word))?;
                (unit.1, !(spaced && spaces_separate))
            }
        };
        let seconds = (found[2].parse::<f64>().ok()? * unit as f64).round() as i64;
        match lengths.last_mut() {
            Some(length) if may_add && unit < last_unit => *length += seconds,
            _ => lengths.push(seconds),
        }
        (rest, last_unit) = (&rest[found[0].len()..], unit);
    }
    Some(lengths)
}

/// A time of day with whatever else was said.
#[derive(Default)]
struct Written {
    date: Option<Date>,
    /// From Monday, 0.
    weekday: Option<usize>,
    days_ahead: Option<usize>,
    /// Hours, minutes and seconds.
    clock: Vec<i8>,
    has_colon: bool,
    /// The word after the hours, as in `14h30`.
    hour_word: Option<String>,
    afternoon: Option<bool>,
    zone: Option<TimeZone>,
}

impl Written {
    fn read(text: &str) -> Result<Self, InputError> {
        let mut written = Self::default();
        let rest = written.take_date_and_offset(text);
        let rest = rest.ok_or(InputError::BadTime)?;
        let tokens = TOKEN.find_iter(&rest).map(|token| token.as_str());
        let (numbers, words): (Vec<&str>, Vec<&str>) =
            tokens.partition(|token| token.starts_with(|first: char| first.is_ascii_digit()));
        written.has_colon = numbers.iter().any(|number| number.contains(':'));
        let parts = numbers.iter().flat_map(|number| number.split(':'));
        let clock: Option<Vec<i8>> = parts.map(|part| part.parse().ok()).collect();
        written.clock = clock.ok_or(InputError::BadTime)?;
        if numbers.is_empty() || numbers.len() > if written.has_colon { 1 } else { 2 } {
            return Err(InputError::BadTime);
        }
        for word in words {
            written.take_word(word)?;
        }
        Ok(written)
    }

    fn take_date_and_offset(&mut self, text: &str) -> Option<String> {
        let (mut rest, mut is_iso) = (text.to_owned(), false);
        if let Some(found) = DATE.captures(text) {
            let (year, month, day) = (found[1].parse(), found[2].parse(), found[3].parse());
            self.date = Some(Date::new(year.ok()?, month.ok()?, day.ok()?).ok()?);
            is_iso = found.get(4).is_some();
            rest = DATE.replace(text, " $4").into_owned();
        }
        let Some(found) = OFFSET.captures(&rest) else {
            return Some(rest);
        };
        let behind = &found[2] != "+";
        // `10:00-11:00` is when the event ends, not a zone.
        if behind && found[1].is_empty() && !is_iso {
            return None;
        }
        let hours: i32 = found[3].parse().ok()?;
        let minutes: i32 = found.get(4).map_or("0", |m| m.as_str()).parse().ok()?;
        if hours > 14 || minutes > 59 {
            return None;
        }
        let seconds = (hours * 60 + minutes) * if behind { -60 } else { 60 };
        self.zone = Some(TimeZone::fixed(Offset::from_seconds(seconds).ok()?));
        Some(rest[..rest.len() - found[0].len()].to_owned())
    }

    fn take_word(&mut self, word: &str) -> Result<(), InputError> {
        let is = |key: &str| is_typed_word(key, word);
        let repeated = if let Some(weekday) = WEEKDAYS.into_iter().position(is) {
            self.weekday.replace(weekday).is_some()
        } else if is("typed-event-today") || is("typed-event-tomorrow") {
            let days = usize::from(is("typed-event-tomorrow"));
            self.days_ahead.replace(days).is_some()
        } else if is("typed-event-am") || is("typed-event-pm") {
            self.afternoon.replace(is("typed-event-pm")).is_some()
        } else if is("typed-event-oclock") {
            self.hour_word.replace(word.to_owned()).is_some()
        } else if is("typed-event-at") || (self.hour_word.is_some() && is("typed-event-minutes")) {
            false
        } else if word.contains(char::is_alphabetic) && !UNITS.iter().any(|unit| is(unit.0)) {
            let zone = zone(word).ok_or_else(|| InputError::UnknownWord(word.to_owned()))?;
            self.zone.replace(zone).is_some()
        } else {
            return Err(InputError::BadTime);
        };
        if repeated {
            return Err(InputError::BadTime);
        }
        Ok(())
    }

    fn time(&self) -> Option<Time> {
        let names_day = self.date.is_some() || self.weekday.or(self.days_ahead).is_some();
        // Alone, `2h` could as well mean in two hours.
        let is_time = |word: &String| {
            names_day || self.clock.len() == 2 || !is_typed_word("typed-event-hours", word)
        };
        let is_clear = self.has_colon
            || self.hour_word.as_ref().is_some_and(is_time)
            || (self.afternoon.is_some() && self.clock.len() == 1);
        let part = |at: usize| self.clock.get(at).copied().unwrap_or(0);
        let hour = match self.afternoon {
            None => part(0),
            Some(afternoon) if (1..=12).contains(&part(0)) => {
                part(0) % 12 + if afternoon { 12 } else { 0 }
            }
            Some(_) => return None,
        };
        let time = Time::new(hour, part(1), part(2), 0).ok();
        time.filter(|_| is_clear && self.clock.len() <= 3)
    }

    /// The moment that was named, or the first after `now` that fits.
    fn next(&self, now: i64) -> Option<i64> {
        let (time, zone) = (self.time()?, self.zone.clone().unwrap_or(TimeZone::UTC));
        let today = zone.to_datetime(Timestamp::from_second(now).ok()?).date();
        let days = || std::iter::successors(Some(today), |day| day.tomorrow().ok()).take(8);
        let moment = |day: Date| {
            let weekday = day.weekday().to_monday_zero_offset() as usize;
            let moment = zone.to_timestamp(day.to_datetime(time)).ok()?;
            let fits = self.weekday.is_none_or(|named| named == weekday);
            fits.then(|| moment.as_second())
        };
        match (self.date, self.days_ahead) {
            (Some(_), Some(_)) => None,
            (Some(date), None) => moment(date),
            (None, Some(ahead)) => moment(days().nth(ahead)?),
            (None, None) => days().filter_map(moment).find(|&moment| moment > now),
        }
    }
}

fn zone(word: &str) -> Option<TimeZone> {
    match ABBREVIATIONS.iter().find(|(name, _)| *name == word) {
        Some((_, hours)) => Offset::from_seconds(hours * 3600).ok().map(TimeZone::fixed),
        None => TimeZone::get(word).ok(),
    }
}
