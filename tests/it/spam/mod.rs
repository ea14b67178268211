//! SPAM.

mod collection;
mod commands;
mod corpus;
mod evaluators;
mod figures;
mod publisher;
mod search;
mod sync;

use std::sync::LazyLock;

use serde_json::Value;
use theorycrab::internals::bot::packs::embedded;
use theorycrab::internals::games::spam::pack::SpamPack;

static PACK: LazyLock<SpamPack> = LazyLock::new(|| embedded().unwrap());

#[track_caller]
fn assert_near(actual: f64, expected: f64, within: f64) {
    assert!(
        (actual - expected).abs() <= within,
        "{actual} is not within {within} of {expected}"
    );
}

#[track_caller]
fn number(value: &Value) -> f64 {
    value
        .as_f64()
        .unwrap_or_else(|| panic!("{value} is not a number"))
}

#[track_caller]
fn assert_says(text: &str, part: &str) {
    assert!(text.contains(part), "no {part:?} in:\n{text}");
}
