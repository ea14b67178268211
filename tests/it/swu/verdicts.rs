//! Verdicts and rankings on invented cards, whose play is known to the deck.

use std::fs;
use std::time::Duration;

use itertools::Itertools;
use serde_json::{Value, json};

use super::column;
use super::fixtures::{DRONES, SyncedBot, row, rows, set};

const DECKS: u32 = 1000;
/// A card's number, the sideboards that hold it, and its verdict.
const CARDS: [(u32, u32, &str); 7] = [
    (121, 100, "staple"),
    (122, 99, "played"),
    (123, 20, "played"),
    (124, 19, "niche"),
    (125, 2, "niche"),
    (126, 1, "unplayed"),
    (127, 0, "unplayed"),
];

fn synced() -> SyncedBot {
    let synced = SyncedBot::new();
    let folder = synced.bot.folder().join("saved");
    let write = |path: &str, text: String| {
        fs::create_dir_all(folder.join(path).parent().unwrap()).unwrap();
        fs::write(folder.join(path), text).unwrap();
    };
    let extras = CARDS.map(|(number, ..)| row(number, &format!("Extra {number}"), "Unit"));
    write("cards/law.json", set(&[rows(), extras.to_vec()].concat()));
    write("cards/ash.json", set(&[row(50, "Newcomer", "Unit")]));
    let main: Value = DRONES.map(|number| (format!("LAW_{number}"), 3)).collect();
    let mut decks = (0..DECKS).map(|id| {
        let held = CARDS.iter().filter(|&&(_, decks, _)| id < decks);
        let side: serde_json::Map<String, Value> = held.map(|(number, ..)| (format!("LAW_{number}"), 1.into())).collect();
        json!({ "id": id, "event": "open", "leader": "LAW_001", "base": "LAW_020", "wins": 1, "losses": 1, "main": main, "side": side })
    });
    write("tournaments/decks.jsonl", decks.join("\n"));
    let events = json!([{ "id": "open", "date": "2026-03-21", "format": "premier" }]);
    write("tournaments/events.json", events.to_string());
    write(
        "tournaments/matches.csv",
        "deck_a,deck_b,round,result\n".into(),
    );
    synced.sync(Some(&folder), Duration::ZERO).unwrap();
    synced
}

#[test]
fn the_share_of_decks_decides_verdicts_rankings_and_comparisons() {
    let bot = synced().bot;
    for (number, _, verdict) in CARDS {
        assert_eq!(
            bot.json(&format!("/card LAW {number}"))["verdict"],
            verdict,
            "{number}"
        );
    }
    assert!(
        bot.ask("/card LAW 121")
            .text
            .contains("in 10% of Premier decks, usually one copy, mostly in the sideboard")
    );
    assert_eq!(bot.json("/card Newcomer")["verdict"], "untested");

    let found = bot.json("/swu search extra");
    assert_eq!(
        column(&found["cards"], "id"),
        CARDS
            .map(|(number, ..)| format!("LAW_{number}"))
            .iter()
            .map(String::as_str)
            .collect_vec()
    );
    assert_eq!(
        column(&bot.json("/swu search is:niche")["cards"], "id"),
        ["LAW_124", "LAW_125"]
    );

    let compared = |first, second| bot.json(&format!("/swu compare first:{first} second:{second}"));
    for (first, second) in [("LAW 123", "LAW 121"), ("Newcomer", "LAW 121")] {
        let answer = compared(first, second);
        assert_eq!(
            (&answer["best"], &answer["basis"]),
            (&json!("LAW_121"), &json!("play"))
        );
    }
    // One deck in a hundred is chance, and the two are printed alike.
    assert_eq!(compared("LAW 122", "LAW 121")["basis"], "too_close");
}
