//! Regular expressions that are written in the source.

use regex::Regex;

pub fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("the pattern is valid")
}
