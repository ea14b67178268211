//! The time, for everything outside the engine.

use jiff::Timestamp;

pub const DAY: i64 = 24 * 60 * 60;

/// Unix time in seconds.
pub fn now() -> i64 {
    Timestamp::now().as_second()
}

pub fn now_ms() -> i64 {
    Timestamp::now().as_millisecond()
}

/// The UTC date, as `YYYY-MM-DD`.
pub fn today() -> String {
    Timestamp::now().strftime("%F").to_string()
}

pub fn days_since(date: jiff::civil::Date) -> i64 {
    let midnight = date.duration_since(jiff::civil::date(1970, 1, 1)).as_secs();
    (now() - midnight) / DAY
}
