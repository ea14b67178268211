//! SPAM. Behaviour is tested on a fixed pack of 22 cards of version 1.23, which [`bot`] uses.

mod built_in;
mod collection;
mod commands;
mod corpus;
mod evaluators;
mod figures;
mod publisher;
mod renumbering;
mod results;
mod search;
mod sync;

use std::sync::{Arc, LazyLock};

use serde_json::Value;
use theorycrab::internals::games::spam::pack::SpamPack;

use crate::harness::TestApp;

static PACK: LazyLock<SpamPack> = LazyLock::new(crate::frozen::pack);

const CARDS: &str = include_str!("../../fixtures/spam/cards.json");
const RESULTS: &str = include_str!("../../fixtures/spam/results.json");

/// A bot with the fixed pack.
fn bot() -> TestApp {
    let bot = TestApp::new();
    save(&bot, "cards.json", CARDS);
    save(&bot, "results.json", RESULTS);
    bot
}

/// Puts a file in the bot's data folder.
fn save(bot: &TestApp, name: &str, text: &str) -> String {
    std::fs::create_dir_all(bot.folder().join("packs/spam")).unwrap();
    bot.file(&format!("packs/spam/{name}"), text)
}

fn pack(bot: &TestApp) -> Arc<SpamPack> {
    bot.app.packs.get().unwrap()
}

/// One field of each entry of a list.
fn each(list: &Value, field: &str) -> Vec<Value> {
    let entries = list.as_array().unwrap().iter();
    entries.map(|entry| entry[field].clone()).collect()
}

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
