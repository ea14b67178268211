//! `/roster`, `/me` and the sheets behind them.

mod export;
mod files;
mod history;
mod import;
mod layouts;
mod me;
mod members;
mod misreadings;
mod rights;
mod safety;

use serde_json::Value;

use crate::harness::{Answer, TestApp};
use crate::limits::items;

/// Made-up sheets in the shapes that officers keep, with their readings in `readings.json`.
fn sample(name: &str) -> String {
    format!(
        "{}/tests/it/roster/samples/{name}",
        env!("CARGO_MANIFEST_DIR")
    )
}

fn try_import(bot: &TestApp, sheet: impl AsRef<[u8]>, options: &str) -> Result<Answer, String> {
    bot.try_ask(&format!(
        "/roster import file:{} {options}",
        bot.file("sheet.csv", sheet)
    ))
}

#[track_caller]
fn import(bot: &TestApp, sheet: impl AsRef<[u8]>, options: &str) -> Answer {
    try_import(bot, sheet, options).unwrap()
}

fn members(bot: &TestApp) -> Value {
    bot.json("/roster show")["members"].take()
}

fn names(members: &Value) -> Vec<&str> {
    items(members)
        .iter()
        .map(|member| member["name"].as_str().unwrap())
        .collect()
}

fn notices(reading: &Value) -> Vec<(u64, &str)> {
    let notices = items(&reading["notices"]).iter();
    notices
        .map(|notice| {
            (
                notice["row"].as_u64().unwrap(),
                notice["kind"].as_str().unwrap(),
            )
        })
        .collect()
}
