//! Times as people type them.

use theorycrab::internals::guild::events::input::{self, InputError};

/// Wednesday 2027-01-06, 15:00 UTC.
const NOW: &str = "2027-01-06T15:00:00Z";

fn seconds(time: &str) -> i64 {
    time.parse::<jiff::Timestamp>().unwrap().as_second()
}

#[test]
fn a_start_is_read_in_every_usual_form() {
    for (typed, expected) in [
        ("2027-01-09 14:00", "2027-01-09T14:00:00Z"),
        ("2027/1/9 14:00:30 UTC", "2027-01-09T14:00:30Z"),
        ("2027-01-09T14:00Z", "2027-01-09T14:00:00Z"),
        ("2027-01-09T14:00:00-05:00", "2027-01-09T19:00:00Z"),
        ("Sat 2027-01-09 14:00", "2027-01-09T14:00:00Z"),
        ("sat 14:00", "2027-01-09T14:00:00Z"),
        ("Saturday at 2pm", "2027-01-09T14:00:00Z"),
        ("wed 14:00", "2027-01-13T14:00:00Z"),
        ("wed 15:00", "2027-01-13T15:00:00Z"),
        ("wed 16:00", "2027-01-06T16:00:00Z"),
        ("14:00", "2027-01-07T14:00:00Z"),
        ("１６：３０", "2027-01-06T16:30:00Z"),
        ("tomorrow 12:15 a.m.", "2027-01-07T00:15:00Z"),
        ("in 90m", "2027-01-06T16:30:00Z"),
        ("In 1h 30 min", "2027-01-06T16:30:00Z"),
        ("in 1.5 hours", "2027-01-06T16:30:00Z"),
        ("in 20s", "2027-01-06T15:00:20Z"),
        ("<t:1799503200:F>", "2027-01-09T14:00:00Z"),
        ("20:00 Europe/Paris", "2027-01-06T19:00:00Z"),
        ("2027-07-01 20:00 europe/paris", "2027-07-01T18:00:00Z"),
        ("2027-07-01 20:00 America/New_York", "2027-07-02T00:00:00Z"),
        ("20:00 (UTC+5:30)", "2027-01-07T14:30:00Z"),
        ("20:00 GMT-3", "2027-01-06T23:00:00Z"),
        // It is Thursday already in Seoul.
        ("thu 09:00 KST", "2027-01-07T00:00:00Z"),
        ("samedi à 14h", "2027-01-09T14:00:00Z"),
        ("16h30", "2027-01-06T16:30:00Z"),
        ("dans 1h30", "2027-01-06T16:30:00Z"),
        ("토요일 오후 2시 30분", "2027-01-09T14:30:00Z"),
        ("90분 후", "2027-01-06T16:30:00Z"),
    ] {
        let read = input::start(typed, seconds(NOW));
        assert_eq!(read, Ok(seconds(expected)), "{typed}");
    }
}

#[test]
fn a_start_that_could_mean_two_things_is_refused() {
    let read = |typed: &str| input::start(typed, seconds(NOW));
    for typed in [
        "soon",
        "14",
        "2h",
        "90m",
        "25:00",
        "14:60",
        "13pm",
        "01/09/2027 14:00",
        "2027-02-30 14:00",
        "2027-01-09",
        "sun 2027-01-09 14:00",
        "sat sun 14:00",
        "10:00-11:00",
        "14:00 UTC+25",
    ] {
        assert_eq!(read(typed), Err(InputError::BadTime), "{typed}");
    }
    assert_eq!(
        read("14:00 IST"),
        Err(InputError::UnknownWord("ist".into()))
    );
    let past = InputError::Past(seconds("2027-01-06T14:00:00Z"));
    assert_eq!(read("today 14:00"), Err(past));
    assert_eq!(read("9999-01-01 00:00"), Err(InputError::TooFar));
}

#[test]
fn intervals_and_reminders_are_read_within_their_limits() {
    for (typed, hours) in [
        ("48h", 48),
        ("2 days", 48),
        ("4w", 672),
        ("60m", 1),
        ("매주", 168),
    ] {
        assert_eq!(input::interval(typed), Ok(Some(hours * 3600)), "{typed}");
    }
    assert_eq!(input::interval("none"), Ok(None));
    for typed in ["59m", "48", "0", "-2d", "54w", "2d 3w", "1,5h"] {
        assert_eq!(
            input::interval(typed),
            Err(InputError::BadInterval),
            "{typed}"
        );
    }
    for (typed, expected) in [
        ("30m,5m,0", &[1800, 300, 0][..]),
        ("0, 5, 10, 5", &[600, 300, 0]),
        ("1h 10m", &[3600, 600]),
        ("1h 10m, 20s", &[4200, 20]),
        ("30분、5분", &[1800, 300]),
        ("none", &[]),
    ] {
        assert_eq!(input::reminders(typed).unwrap(), expected, "{typed}");
    }
    for typed in ["1,2,3,4,5,6", "8d", "-5m", "soon", ","] {
        assert_eq!(
            input::reminders(typed),
            Err(InputError::BadReminders),
            "{typed}"
        );
    }
}
