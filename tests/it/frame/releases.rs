//! What users stored with each release. A fixture is never edited: `tests/fixtures/furnish.txt` makes the next one.

use serde_json::json;

use crate::harness::TestApp;
use crate::limits::items;

pub fn release_0_1() -> TestApp {
    TestApp::from_database(
        concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/release-0.1.db").as_ref(),
    )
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
        ("rally_plan_rallies", 1),
        ("rally_seats", 5),
        ("rally_absences", 1),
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
    let bot = release_0_1();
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
        ("/rally show", "/absent", json!(["Hailstone"])),
        ("/power", "/team_power", json!(3773)),
        ("/solgard ranking", "/ranking/0/power", json!(44100)),
        ("/spam collection", "/cards/2/number", json!(204)),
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
