//! What each release promised: its commands, the JSON fields of its examples, and buttons that it posted.
//!
//! A record is never edited. `RECORD_INTERFACE=FILE cargo test released_commands` writes the next one.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsStr;

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use theorycrab::internals::bot::app::Kind;
use theorycrab::internals::bot::discord::registration;
use theorycrab::internals::bot::i18n::Lang;
use theorycrab::internals::{games, guild};

use super::examples::{economy, example, furnished, with_files};
use super::releases::release_0_1;
use crate::harness::TestApp;
use crate::limits::items;

#[derive(Default, Serialize, Deserialize)]
struct Interface {
    /// As registered with Discord, without the wording.
    commands: Value,
    /// For each example, every `path:type` in its JSON.
    fields: BTreeMap<String, BTreeSet<String>>,
    /// One id for each command and set of options that a button carried, with the JSON fields of its answer.
    buttons: BTreeMap<String, BTreeSet<String>>,
}

fn released() -> Interface {
    let file = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/tests/fixtures/interface-0.1.json"
    );
    serde_json::from_slice(&std::fs::read(file).unwrap()).unwrap()
}

pub fn registered() -> Value {
    let catalog = guild::catalog(games::ALL);
    json!(registration::definitions(guild::commands(games::ALL), &catalog).unwrap())
}

fn without_wording(value: &Value) -> Value {
    match value {
        Value::Array(items) => items.iter().map(without_wording).collect(),
        Value::Object(fields) => fields
            .iter()
            .filter(|(name, _)| !name.contains("description") && !name.contains("localiz"))
            .filter(|(_, value)| !value.is_null() && **value != json!([]))
            .map(|(name, value)| (name.clone(), without_wording(value)))
            .collect(),
        other => other.clone(),
    }
}

/// A key that is data, such as a card's id, is written `*`.
fn fields(path: &str, value: &Value) -> BTreeSet<String> {
    let leaf = |kind: &str| BTreeSet::from([format!("{path}:{kind}")]);
    match value {
        Value::Null => BTreeSet::new(),
        Value::Bool(_) => leaf("boolean"),
        Value::Number(_) => leaf("number"),
        Value::String(_) => leaf("text"),
        Value::Array(items) => items
            .iter()
            .flat_map(|item| fields(&format!("{path}[]"), item))
            .collect(),
        Value::Object(entries) => entries
            .iter()
            .flat_map(|(key, value)| {
                let is_field = key.starts_with(|first: char| first.is_ascii_lowercase());
                fields(
                    &format!("{path}.{}", if is_field { key } else { "*" }),
                    value,
                )
            })
            .collect(),
    }
}

/// The top-level JSON fields of a press's answer. It may be refused, but never as a button that the bot does not know.
fn press(template: &TestApp, id: &str) -> BTreeSet<String> {
    let bot = template.fork();
    let spec = bot.app.catalog.get(id.split('|').nth(5).unwrap());
    let economy = economy(spec.unwrap_or_else(|| panic!("{id} leads nowhere")));
    match bot.use_control(&json!({ "custom_id": id }), None, economy.as_slice()) {
        Ok(answer) => (answer.json.as_object().into_iter().flatten())
            .map(|(key, _)| key.clone())
            .collect(),
        Err(refusal) => {
            assert_ne!(refusal, Lang::EN.text("error-stale", &[]), "{id}");
            BTreeSet::new()
        }
    }
}

fn assert_kept(path: &str, old: &Value, new: &Value) {
    for (key, was) in old.as_object().unwrap() {
        let (path, is) = (format!("{path} {key}"), &new[key]);
        match key.as_str() {
            "options" | "choices" => assert_all_kept(&path, was, is),
            "contexts" | "integration_types" => {
                assert!(
                    items(was).iter().all(|one| items(is).contains(one)),
                    "{path}"
                )
            }
            "max_value" | "max_length" => assert!(is.as_f64() >= was.as_f64(), "{path}"),
            "min_value" => assert!(is.as_f64() <= was.as_f64(), "{path}"),
            "required" => assert!(was == true || is != true, "{path}"),
            "autocomplete" => assert!(was == false || is == true, "{path}"),
            _ => assert_eq!(is, was, "{path}"),
        }
    }
    for option in items(&new["options"]) {
        let known = items(&old["options"])
            .iter()
            .any(|own| own["name"] == option["name"]);
        assert!(
            known || option["required"] != true,
            "{path} requires {}",
            option["name"]
        );
    }
}

fn assert_all_kept(path: &str, old: &Value, new: &Value) {
    for was in items(old) {
        let path = format!("{path} {}", was["name"]);
        let is = items(new).iter().find(|is| is["name"] == was["name"]);
        assert_kept(&path, was, is.unwrap_or_else(|| panic!("{path} is gone")));
    }
}

#[test]
fn released_commands_and_options_are_still_registered() {
    if let Some(file) = std::env::var_os("RECORD_INTERFACE") {
        record(&file);
    }
    assert_all_kept("", &released().commands, &registered());
}

#[test]
fn released_examples_keep_their_json_fields() {
    let template = furnished();
    let mut lost = Vec::new();
    for (line, promised) in released().fields {
        let given = fields("", &template.fork().json(&with_files(&line)));
        lost.extend(
            promised
                .difference(&given)
                .map(|field| format!("{line} {field}")),
        );
    }
    assert!(lost.is_empty(), "{lost:#?}");
}

#[test]
fn released_buttons_still_lead_to_their_answers() {
    let template = release_0_1();
    let mut lost = Vec::new();
    for (id, promised) in released().buttons {
        let given = press(&template, &id);
        lost.extend(
            promised
                .difference(&given)
                .map(|field| format!("{id} {field}")),
        );
    }
    assert!(lost.is_empty(), "{lost:#?}");
}

/// A button names options and choices by their places. A new one goes last, in the command and in the record.
#[test]
fn options_and_choices_keep_their_places() {
    let mut lines = Vec::new();
    for spec in guild::catalog(games::ALL).specs {
        let names = spec.options.iter().map(|option| &option.name).join(" ");
        lines.extend((!names.is_empty()).then(|| format!("{}: {names}", spec.id)));
        for option in &spec.options {
            if let Kind::Choice(choices) = &option.kind {
                lines.push(format!(
                    "{}.{}: {}",
                    spec.id,
                    option.name,
                    choices.join(" ")
                ));
            }
        }
    }
    let file = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/tests/fixtures/option-order.txt"
    );
    let recorded = std::fs::read_to_string(file).unwrap_or_default();
    for old in recorded.lines() {
        let is_kept = |line: &String| format!("{line} ").starts_with(&format!("{old} "));
        assert!(lines.iter().any(is_kept), "posted buttons rely on {old}");
    }
    let current = lines.iter().sorted().join("\n") + "\n";
    if std::env::var_os("UPDATE_DOCS").is_some() {
        std::fs::write(file, current).unwrap();
    } else {
        assert!(
            recorded.lines().eq(current.lines()),
            "run `UPDATE_DOCS=1 cargo test places`"
        );
    }
}

fn record(file: &OsStr) {
    let (template, stored) = (furnished(), release_0_1());
    let mut record = Interface {
        commands: without_wording(&registered()),
        ..Interface::default()
    };
    let mut ids = Vec::new();
    for spec in template.app.catalog.listed() {
        let line = example(spec, Lang::EN);
        let answer = template.fork().ask(&with_files(&line));
        let buttons = answer.controls().filter(|control| control["type"] == 2);
        ids.extend(buttons.filter_map(|button| Some(button["custom_id"].as_str()?.to_owned())));
        record.fields.insert(line, fields("", &answer.json));
    }
    let shape = |id: &String| {
        let mut parts = id.split('|').skip(5);
        let command = parts.next();
        command
            .into_iter()
            .chain(parts.map(|part| &part[..1]))
            .join("|")
    };
    ids.retain(|id| id.split('|').nth(3) == Some(""));
    for id in ids.into_iter().unique_by(shape) {
        record.buttons.insert(id.clone(), press(&stored, &id));
    }
    std::fs::write(file, serde_json::to_string_pretty(&record).unwrap() + "\n").unwrap();
}
