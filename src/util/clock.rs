//! The time, for everything outside the engine.

use time::UtcDateTime;

pub const DAY: i64 = 24 * 60 * 60;

/// Unix time in seconds.
pub fn now() -> i64 {
    UtcDateTime::now().unix_timestamp()
}

/// The UTC date, as `YYYY-MM-DD`.
pub fn today() -> String {
    UtcDateTime::now().date().to_string()
}
