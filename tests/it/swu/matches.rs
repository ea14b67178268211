//! The match model, `/swu build`, `matchup` and `pick`, on invented tournaments.

use std::fs;
use std::sync::LazyLock;
use std::time::Duration;

use itertools::Itertools;
use serde_json::{Value, json};

use super::fixtures::{DRONES, SyncedBot, changed, row, rows, set};
use super::{column, number};
use crate::harness::{binary, language};

const SEATS: usize = 24;
const GUNNER: &str = "LAW_118";
const DUD: &str = "LAW_119";

/// Sixteen playsets of drones, and two of one more card.
fn list(leader: &str, last: &str) -> Value {
    let drones: Value = DRONES
        .take(16)
        .map(|number| (format!("LAW_{number}"), 3))
        .collect();
    json!({ "leader": leader, "base": "LAW_020", "main": changed(drones, json!({ last: 2 })), "side": { "LAW_117": 3 } })
}

impl SyncedBot {
    /// All play all. Amber and Jade are alike, and two in three of each play the gunner. Those beat the rest in
    /// four matches of five, unless the day is an upset. A third leader is there once.
    fn tournaments(&self, days: &[(&str, bool)]) -> String {
        let folder = self
            .bot
            .folder()
            .join(days.iter().map(|day| day.0).join("_"));
        let (mut decks, mut matches) = (Vec::new(), Vec::new());
        for (event, &(day, upset)) in days.iter().enumerate() {
            let has_gunner = |seat: usize| !seat.is_multiple_of(3);
            let mut wins = [0; SEATS];
            for (round, [a, b]) in (0..SEATS).array_combinations().enumerate() {
                let a_wins = match has_gunner(a) == has_gunner(b) {
                    true => round % 2 == 0,
                    false => has_gunner(a) ^ (round % 5 == 0) ^ upset,
                };
                wins[if a_wins { a } else { b }] += 1;
                matches.push(format!(
                    "{},{},{}\n",
                    100 * event + a,
                    100 * event + b,
                    if a_wins { "a" } else { "b" }
                ));
            }
            for (seat, wins) in wins.into_iter().enumerate() {
                let leader = if event + seat == 0 {
                    "LAW_003"
                } else {
                    ["LAW_001", "LAW_002"][seat % 2]
                };
                let own = json!({ "id": 100 * event + seat, "event": day, "wins": wins, "losses": SEATS - 1 - wins });
                decks.push(changed(
                    list(leader, if has_gunner(seat) { GUNNER } else { DUD }),
                    own,
                ));
            }
        }
        let extra = [row(3, "Captain Onyx", "Leader"), row(119, "Dud", "Unit")];
        let events: Value = days
            .iter()
            .map(|(day, _)| json!({ "id": day, "date": day }))
            .collect();
        for (path, text) in [
            ("cards/law.json", set(&[rows(), extra.to_vec()].concat())),
            ("tournaments/events.json", events.to_string()),
            ("tournaments/decks.jsonl", decks.iter().join("\n")),
            (
                "tournaments/matches.csv",
                format!("deck_a,deck_b,result\n{}", matches.concat()),
            ),
        ] {
            fs::create_dir_all(folder.join(path).parent().unwrap()).unwrap();
            fs::write(folder.join(path), text).unwrap();
        }
        self.sync(Some(&folder), Duration::ZERO).unwrap()
    }

    fn predict(&self, file: impl AsRef<[u8]>) -> Result<Vec<f64>, String> {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("pairs.jsonl");
        fs::write(&path, file).unwrap();
        let mut command = binary(folder.path());
        let command = command.env("THEORYCRAB_DATA", self.bot.app.packs.folder());
        let output = command.args(["predict", "swu"]).arg(path).output().unwrap();
        let answers = String::from_utf8(output.stdout).unwrap();
        if !output.status.success() {
            assert_eq!((output.status.code(), answers.as_str()), (Some(2), ""));
            return Err(String::from_utf8(output.stderr).unwrap());
        }
        let chance = |line: &str| number(&serde_json::from_str::<Value>(line).unwrap()["a_wins"]);
        Ok(answers.lines().map(chance).collect())
    }
}

static PLAYED: LazyLock<SyncedBot> = LazyLock::new(|| {
    let synced = SyncedBot::new();
    let summary = synced.tournaments(&[("2026-10-17", false), ("2026-10-24", false)]);
    assert!(summary.contains("passed their gate"), "{summary}");
    synced
});

fn pair(a: &Value, b: &Value) -> String {
    json!({ "a": a, "b": b }).to_string()
}

#[test]
fn the_model_finds_the_card_that_wins_and_is_fair_to_both_seats() {
    let (good, bad) = (list("LAW_001", GUNNER), list("LAW_001", DUD));
    let strange = changed(
        list("ZZZ_001", "ZZZ_050"),
        json!({ "base": "ZZZ_020", "side": null }),
    );
    let lines = [
        pair(&good, &bad),
        pair(&bad, &good),
        pair(&good, &good),
        pair(&strange, &good),
    ];
    let chances = PLAYED.predict(lines.join("\n")).unwrap();
    assert!(
        chances[0] > 0.53 && (chances[0] + chances[1] - 1.0).abs() < 1e-12,
        "{chances:?}"
    );
    assert!(
        chances[2] == 0.5 && (0.25..0.6).contains(&chances[3]),
        "{chances:?}"
    );

    let windows = format!("\u{feff}{}\r\n\r\n", lines.join("\r\n"));
    assert_eq!(PLAYED.predict(windows).unwrap(), chances);
    let refusal = PLAYED
        .predict(format!("{}\n{}", lines[0], json!({ "a": good })))
        .unwrap_err();
    assert!(
        refusal.contains("line 2") && refusal.contains("missing field"),
        "{refusal}"
    );
}

#[test]
fn weights_that_fail_on_the_latest_matches_are_not_taken_but_the_lists_are() {
    let synced = SyncedBot::new();
    let probe = pair(&list("LAW_001", GUNNER), &list("LAW_001", DUD));
    let first = synced.tournaments(&[("2026-10-17", false)]);
    assert!(first.contains("the weights stay"), "{first}");
    let before = synced.predict(&probe);
    let second = synced.tournaments(&[("2026-10-24", true)]);
    assert!(second.contains("failed their gate"), "{second}");
    assert_eq!(synced.predict(&probe), before);
    assert_eq!(synced.bot.json("/swu build leader:Jade")["lists"], 24);
}

#[test]
fn a_build_holds_what_recent_winners_play_and_reads_back_as_legal() {
    let bot = &PLAYED.bot;
    let build = bot.ask("/swu build leader:Amber base:Quiet Harbour");
    let expected = list("LAW_001", GUNNER);
    for field in ["leader", "base", "main"] {
        assert_eq!(build.json[field], expected[field]);
    }
    assert_eq!(build.json["side"], json!({ "LAW_117": 3, DUD: 2 }));
    assert_eq!(
        (&build.json["few_lists"], build.reply.files.len()),
        (&json!(false), 2)
    );
    for file in &build.reply.files {
        let deck = bot.json(&format!(
            "/swu deck file:{}",
            bot.file(&file.name, &file.bytes)
        ));
        assert_eq!(deck["legal"]["premier"], true, "{}", file.name);
        assert_eq!(
            (&deck["main"], &deck["side"]),
            (&build.json["main"], &build.json["side"])
        );
    }
    assert!(
        bot.ask("/swu build leader:Onyx")
            .text
            .contains("too few lists")
    );
    assert!(
        bot.refusal("/swu build leader:Amber base:qqq")
            .contains("No base matches")
    );
    assert!(
        bot.refusal("/swu build leader:Amber format:twin_suns")
            .contains("no tournament lists")
    );
}

#[test]
fn a_matchup_reads_the_same_from_both_sides_and_counts_the_real_matches() {
    let ask = |first, second| {
        PLAYED
            .bot
            .json(&format!("/swu matchup first:{first} second:{second}"))
    };
    let (there, back) = (
        ask("Amber", "Green Jade"),
        ask("Jade Quiet Harbour", "Amber"),
    );
    let chance = number(&there["win_chance"]);
    assert!((chance + number(&back["win_chance"]) - 1.0).abs() < 1e-12);
    assert!(number(&there["low"]) < chance && chance < number(&there["high"]));
    assert_eq!(
        (&there["matches"], &there["wins"]),
        (&json!(11 * 12 + 12 * 12), &back["losses"])
    );
    let width = |matchup: &Value| number(&matchup["high"]) - number(&matchup["low"]);
    assert!(width(&ask("Onyx", "Jade")) > 2.0 * width(&there));
}

#[test]
fn a_pick_weighs_the_matchups_by_the_field() {
    let bot = &PLAYED.bot;
    let against = |opponent| {
        number(&bot.json(&format!("/swu matchup first:Amber second:{opponent}"))["win_chance"])
    };
    for field in [
        "Green Jade 30, Onyx 10",
        "75% Jade; Onyx: 25 %",
        "LAW 002 0.3, LAW_003 0.1, Amber 0",
    ] {
        let pick = bot.json(&format!("/swu pick field:{field}"));
        let rows = pick["archetypes"].as_array().unwrap();
        assert!(
            rows.len() == 2 && number(&rows[0]["win_chance"]) >= number(&rows[1]["win_chance"])
        );
        let amber = rows.iter().find(|row| row["leader"] == "LAW_001").unwrap();
        let expected = 0.75 * against("Jade") + 0.25 * against("Onyx");
        assert!(
            (number(&amber["win_chance"]) - expected).abs() < 1e-9,
            "{field}"
        );
    }
    let shares: f64 = column(&bot.json("/swu pick")["field"], "share")
        .into_iter()
        .map(number)
        .sum();
    assert!((shares - 1.0).abs() < 1e-9);
    for (field, cause) in [
        ("Jade 30, Amber", "has no number"),
        ("Jade 0", "is empty"),
        ("Qqq 3", "No leader matches"),
    ] {
        assert!(
            bot.refusal(&format!("/swu pick field:{field}"))
                .contains(cause),
            "{field}"
        );
    }
}

#[test]
fn each_reply_gives_the_same_data_in_every_language() {
    let lines = [
        "build leader:Onyx",
        "matchup first:Amber second:Amber",
        "pick",
        "leader name:Green Amber",
        "method",
    ];
    for (line, code) in lines.into_iter().cartesian_product(["ko", "fr"]) {
        let line = format!("/swu {line}");
        assert!(
            PLAYED.bot.speaking(language(code)).json(&line) == PLAYED.bot.json(&line),
            "{line}"
        );
    }
}
