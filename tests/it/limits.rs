//! Discord's limits and our own for phones, written out apart from the code that must keep them.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use serde_json::Value;
use unicode_width::UnicodeWidthStr;

pub fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

pub fn controls(message: &Value) -> impl Iterator<Item = &Value> {
    items(&message["components"])
        .iter()
        .flat_map(|row| items(&row["components"]))
}

#[track_caller]
fn sized(text: &Value, allowed: RangeInclusive<usize>) -> usize {
    let text = text.as_str().unwrap_or_default();
    let length = text.encode_utf16().count();
    assert!(
        allowed.contains(&length),
        "length {length} is outside {allowed:?}: {text}"
    );
    assert!(
        !text.contains(|letter| ('\u{fdd0}'..='\u{fdef}').contains(&letter)),
        "markup left in {text:?}"
    );
    length
}

pub fn check_message(message: &Value) {
    assert_eq!(message["allowed_mentions"]["parse"], serde_json::json!([]));
    assert!((1..=10).contains(&items(&message["embeds"]).len()));
    assert!(items(&message["attachments"]).len() <= 10);
    let mut total = 0;
    for embed in items(&message["embeds"]) {
        total += sized(&embed["title"], 0..=256)
            + sized(&embed["description"], 0..=4096)
            + sized(&embed["footer"]["text"], 0..=2048);
        let mut in_code = false;
        for line in embed["description"].as_str().unwrap_or_default().lines() {
            in_code ^= line == "```";
            assert!(
                !in_code || line.width() <= 32,
                "too wide for a phone: {line}"
            );
        }
        assert!(!in_code, "a code block is left open");
    }
    assert!((1..=6000).contains(&total));

    assert!(items(&message["components"]).len() <= 5);
    assert!(
        items(&message["components"])
            .iter()
            .all(|row| (1..=5).contains(&items(&row["components"]).len()))
    );
    let mut ids = HashSet::new();
    for control in controls(message) {
        sized(&control["custom_id"], 1..=100);
        assert!(ids.insert(&control["custom_id"]), "an id is repeated");
        if control["type"] == 2 {
            sized(&control["label"], 1..=80);
            continue;
        }
        sized(&control["placeholder"], 0..=150);
        let options = items(&control["options"]);
        assert!((1..=25).contains(&options.len()));
        assert_eq!(
            options
                .iter()
                .map(|option| &option["value"])
                .collect::<HashSet<_>>()
                .len(),
            options.len()
        );
        for option in options {
            sized(&option["label"], 1..=100);
            sized(&option["value"], 1..=100);
        }
    }
}

pub fn check_modal(modal: &Value) {
    sized(&modal["custom_id"], 1..=100);
    sized(&modal["title"], 1..=45);
    assert!((1..=5).contains(&items(&modal["components"]).len()));
    for input in controls(modal) {
        sized(&input["label"], 1..=45);
        assert!(
            !input["label"].as_str().unwrap().ends_with('…'),
            "a label was cut: {}",
            input["label"]
        );
        sized(&input["placeholder"], 0..=100);
        sized(&input["value"], 0..=4000);
    }
}

/// Checks a command or an option, and returns its share of a command's 8,000 characters.
pub fn check_definition(node: &Value) -> usize {
    let longest = |node: &Value, key: &str, most: usize| {
        let translations = node[format!("{key}_localizations")]
            .as_object()
            .into_iter()
            .flat_map(|all| all.values());
        translations
            .chain([&node[key]])
            .map(|text| sized(text, 1..=most))
            .max()
            .unwrap()
    };
    let name = node["name"].as_str().unwrap();
    assert!(
        name.chars().all(|letter| letter.is_ascii_lowercase()
            || letter.is_ascii_digit()
            || "-_".contains(letter)),
        "{name}"
    );
    let (options, choices) = (items(&node["options"]), items(&node["choices"]));
    assert!(options.len() <= 25 && choices.len() <= 25, "{name}");
    assert!(
        options.is_sorted_by_key(|option| option["required"] != true),
        "{name}: required options come first"
    );
    longest(node, "name", 32)
        + longest(node, "description", 100)
        + choices
            .iter()
            .map(|choice| longest(choice, "name", 100) + choice["value"].to_string().len())
            .sum::<usize>()
        + options.iter().map(check_definition).sum::<usize>()
}
