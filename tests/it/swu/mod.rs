//! Star Wars Unlimited: the commands on the frozen pack, and syncing on invented data.

mod archetypes;
mod card;
mod corpus;
mod deck;
mod fixtures;
mod links;
mod lists;
mod matches;
mod mock;
mod odds;
mod rankings;
mod saved;
mod saved_decks;
mod search;
mod sync;
mod verdicts;

use std::sync::LazyLock;

use serde_json::Value;

use crate::harness::TestApp;

/// One bot for all the tests that only read, as the pack is slow to load in a debug build.
static BOT: LazyLock<TestApp> =
    LazyLock::new(|| TestApp::with_settings(&mock::settings(&mock::Mock::start().url)));

fn column<'a>(rows: &'a Value, field: &str) -> Vec<&'a Value> {
    rows.as_array()
        .unwrap()
        .iter()
        .map(|row| &row[field])
        .collect()
}

fn number(value: &Value) -> f64 {
    value
        .as_f64()
        .unwrap_or_else(|| panic!("{value} is not a number"))
}
