//! What users stored with each release. A fixture is never edited: `tests/fixtures/furnish.sh` makes the next one.

use std::path::{Path, PathBuf};

use serde_json::json;
use tempfile::TempDir;

use crate::harness::TestApp;
use crate::limits::items;
use crate::storage;

pub fn fixture(release: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/fixtures/release-{release}.db"))
}

pub fn release_0_1() -> TestApp {
    TestApp::from_database(&fixture("0.1"))
}

#[test]
fn every_row_of_release_0_1_is_still_there() {
    let bot = release_0_1();
    for (table, rows) in [
        ("guilds", 1),
        ("user_languages", 1),
        ("buttons", 1),
        ("roster_counters", 1),
        ("rosters", 2),
        ("roster_members", 7),
        ("roster_changes", 7),
        ("roster_edits", 13),
        ("roster_previews", 1),
        ("rallies", 1),
        ("rally_plans", 1),
        ("solgard_guilds", 1),
        ("armies", 1),
    ] {
        assert_eq!(
            bot.sql(&format!("SELECT 1 FROM {table}")).len(),
            rows,
            "{table}"
        );
    }
}

#[test]
fn release_0_1_answers_as_it_did() {
    answers_as_release_0_1(&release_0_1());
}

pub fn answers_as_release_0_1(bot: &TestApp) {
    for (line, field, expected) in [
        ("/settings wos", "/gen", json!(8)),
        ("/roster show", "/members/4/name", json!("=Glacier=")),
        ("/roster show", "/members/1/heroes/philly/skill", json!(4)),
        ("/roster history", "/changes/0/number", json!(7)),
        ("/rally list", "/rallies/0/ratio", json!([48.0, 4.0, 48.0])),
        ("/rally show", "/rallies/0/captain", json!("Northwind")),
        (
            "/rally show",
            "/rallies/0/joiners/2/member",
            json!("눈보라"),
        ),
        (
            "/rally show",
            "/rallies/0/reserves/0/member",
            json!("user1"),
        ),
        ("/rally show", "/absent", json!(["Hailstone"])),
        ("/power", "/team_power", json!(3773)),
        ("/solgard ranking", "/ranking/0/power", json!(44100)),
        ("/battle army name:Rivals", "/army/stats/2/1", json!(1180.0)),
    ] {
        assert_eq!(bot.json(line).pointer(field), Some(&expected), "{line}");
    }
    assert_eq!(bot.as_member(2).call().lang.code(), "ko");

    let button = json!({ "custom_id": "1|0||pfJBfUieaqjykLIh||joiners" });
    assert!(
        bot.use_control(&button, None, &[])
            .unwrap()
            .text
            .contains("48/4/48")
    );

    while bot.try_ask("/roster undo").is_ok() {}
    assert!(items(&bot.json("/roster show")["members"]).is_empty());
}

/// Each fixture from 0.2 on, and the one that this release would leave.
#[cfg(unix)]
#[test]
fn later_releases_keep_every_row_and_answer_as_they_did() {
    let (fixtures, scratch) = (fixture("0.1").with_file_name(""), TempDir::new().unwrap());
    for entry in std::fs::read_dir(fixtures).unwrap().map(Result::unwrap) {
        if entry.path().is_file() {
            std::fs::copy(entry.path(), scratch.path().join(entry.file_name())).unwrap();
        }
    }
    let made = std::process::Command::new("bash")
        .arg(scratch.path().join("furnish.sh"))
        .args([env!("CARGO_BIN_EXE_theorycrab"), "next"])
        .output()
        .unwrap();
    assert!(made.status.success(), "{made:?}");

    let files = std::fs::read_dir(scratch.path())
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let is_later = |file: &PathBuf| {
        file.extension() == Some("db".as_ref()) && !file.ends_with("release-0.1.db")
    };
    for file in files.filter(is_later).collect::<Vec<_>>() {
        let (bot, file) = (TestApp::from_database(&file), file.to_str().unwrap());
        let tables =
            "SELECT name FROM sqlite_master WHERE type = 'table' AND name <> '_sqlx_migrations'";
        for table in storage::sql(file, tables) {
            let count = format!("SELECT COUNT(*) FROM {table}");
            assert_eq!(
                bot.sql(&count),
                storage::sql(file, &count),
                "{table} of {file}"
            );
        }
        for (line, field, expected) in [
            ("/settings wos", "/gen", json!(8)),
            ("/roster show", "/members/4/name", json!("=Glacier=")),
            ("/roster show", "/members/1/heroes/philly/skill", json!(4)),
            ("/rally list", "/rallies/0/ratio", json!([48.0, 4.0, 48.0])),
            ("/rally show", "/rallies/0/captain", json!("Northwind")),
            ("/rally show", "/absent", json!(["Hailstone"])),
            ("/power", "/team_power", json!(3773)),
            ("/solgard ranking", "/ranking/0/power", json!(44100)),
            ("/battle army name:Rivals", "/army/stats/2/1", json!(1180.0)),
            ("/event list", "/events/0/every_s", json!(2_419_200)),
            ("/swu decks", "/decks/0/name", json!("Boba")),
        ] {
            assert_eq!(
                bot.json(line).pointer(field),
                Some(&expected),
                "{line} on {file}"
            );
        }
        assert_eq!(bot.as_member(2).call().lang.code(), "ko");
    }
}

#[test]
fn the_spam_collection_of_release_0_1_names_the_same_cards() {
    let collection = release_0_1().json("/spam collection");
    let names: Vec<_> = items(&collection["cards"])
        .iter()
        .map(|card| &card["name"])
        .collect();
    assert_eq!(
        names,
        [
            "Hippocampe Nimbé",
            "Maîtresse des Teintes",
            "Ephial",
            "Catimimi",
            "Apprentie de la Mort"
        ]
    );
}
