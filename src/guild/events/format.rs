//! Events in words.

use super::input::{
    HOUR, InputError, MAX_EVERY_WEEKS, MAX_REMINDER_DAYS, MAX_REMINDERS, MAX_YEARS_AHEAD, MINUTE,
    WEEK,
};
use super::store::{Answer, Signup};
use crate::bot::prelude::*;
use crate::util::clock::DAY;

const UNITS: [(i64, &str, &str); 5] = [
    (WEEK, "w", "event-weeks"),
    (DAY, "d", "event-days"),
    (HOUR, "h", "event-hours"),
    (MINUTE, "m", "event-minutes"),
    (1, "s", "event-seconds"),
];

/// The largest unit that counts the length exactly.
fn unit(seconds: i64) -> (i64, &'static str, &'static str) {
    let mut units = UNITS.into_iter();
    units.find(|unit| seconds % unit.0 == 0).unwrap_or(UNITS[4])
}

/// `2 days`.
pub fn length(lang: Lang, seconds: i64) -> String {
    let (size, _, key) = unit(seconds);
    t!(lang, key, count = seconds / size)
}

/// `2d`, which can be typed back.
pub fn typed_length(seconds: i64) -> String {
    let (size, letter, _) = unit(seconds);
    format!("{}{letter}", seconds / size)
}

pub fn reminders(lang: Lang, reminders_s: &[i64]) -> String {
    let word = |&before: &i64| match before {
        0 => t!(lang, "event-reminder-at-start"),
        _ => t!(lang, "event-reminder-before", length = length(lang, before)),
    };
    match reminders_s {
        [] => t!(lang, "event-reminders-none"),
        _ => t!(
            lang,
            "event-reminders",
            list = lang.list(reminders_s.iter().map(word))
        ),
    }
}

pub fn answer(lang: Lang, answer: Answer) -> String {
    t!(lang, format!("event-answer-{}", answer.id()))
}

pub fn counts(lang: Lang, signups: &[Signup]) -> String {
    let count = |answer| signups.iter().filter(|own| own.answer == answer).count();
    let [yes, maybe, no] = Answer::ALL.map(count);
    t!(lang, "event-counts", yes = yes, maybe = maybe, no = no)
}

/// As many of the names as fit in `room`, and how many more there are.
pub fn names(lang: Lang, names: &[&str], room: usize) -> String {
    let mut used = 0;
    let fits = |name: &&&str| {
        used += markup::length(&markup::markdown(name)) + 2;
        used <= room
    };
    let shown = names.iter().take_while(fits).count();
    let list = lang.list(&names[..shown]);
    match names.len() - shown {
        0 => list,
        more => t!(lang, "event-and-more", list = list, count = more),
    }
}

pub fn input_error(lang: Lang, typed: &str, error: InputError) -> Error {
    let typed = quote(typed);
    let cause = match error {
        InputError::BadTime => t!(lang, "event-bad-time", typed = typed),
        InputError::UnknownWord(word) => t!(lang, "event-unknown-word", typed = quote(&word)),
        InputError::Past(start) => t!(lang, "event-past", time = markup::moment_with_utc(start)),
        InputError::TooFar => t!(lang, "event-too-far", years = MAX_YEARS_AHEAD),
        InputError::BadInterval => {
            return refusal!(
                lang,
                "event-bad-every",
                typed = typed,
                weeks = MAX_EVERY_WEEKS
            );
        }
        InputError::BadReminders => {
            return refusal!(
                lang,
                "event-bad-reminders",
                typed = typed,
                limit = MAX_REMINDERS,
                days = MAX_REMINDER_DAYS
            );
        }
    };
    Error::User(format!("{cause}\n{}", t!(lang, "event-time-examples")))
}
