//! History and undo.

use serde_json::json;
use theorycrab::internals::bot::i18n::Lang;
use theorycrab::internals::util::clock;
use theorycrab::internals::util::clock::DAY;

use super::{import, members, names};
use crate::harness::{TestApp, roster_sheet};
use crate::limits::items;

fn state(bot: &TestApp) -> [Vec<String>; 2] {
    [
        bot.sql("SELECT json_array(id, name, position) FROM rosters WHERE NOT deleted ORDER BY id"),
        bot.sql("SELECT json_array(id, roster_id, name, game_id, user_id, heroes, holdings) FROM roster_members ORDER BY id"),
    ]
}

#[test]
fn every_kind_of_change_is_listed_and_undone_in_turn() {
    let bot = TestApp::new();
    bot.ask("/roster add name:Ann user:1");
    let sheet = bot.file("sheet.csv", roster_sheet(3));
    let lines = [
        "/roster create Farms",
        &format!("/roster import file:{sheet} confirm:true"),
        "/solgard embla stats:53/17/44/6/5/42",
        "/roster set member:Chief 1 name:Bob heroes:Jessie no, Mia 3*",
        "/roster link member:Bob user:7",
        "/roster move members:Ann, Bob to:Farms",
        "/roster rename name:Academy roster:Farms",
        "/roster default Academy",
        "/roster remove Ann, Chief 2",
        "/roster delete roster:Academy confirm:true",
    ];
    let mut states = Vec::new();
    for line in lines {
        states.push(state(&bot));
        bot.ask(line);
        assert_ne!(states.last(), Some(&state(&bot)), "{line}");
    }
    for lang in Lang::all() {
        let reader = bot.as_member(9).speaking(lang);
        for change in items(&reader.json("/roster history")["changes"]) {
            assert_eq!(change["user"], "1");
            reader.ask(&format!("/roster history change:{}", change["number"]));
        }
    }
    assert!(bot.ask("/roster history").text.contains("Jessie Lv5 → no"));
    while let Some(earlier) = states.pop() {
        bot.ask("/roster undo");
        assert_eq!(state(&bot), earlier, "{}", lines[states.len()]);
    }
    bot.ask("/roster undo");
    assert!(bot.refusal("/roster undo").contains("nothing to undo"));
}

#[test]
fn an_undo_button_reverses_its_own_change_and_keeps_later_ones() {
    let bot = TestApp::new();
    bot.ask("/roster add name:Ann user:2 heroes:Jessie lv1");
    let saved = import(&bot, "Name,Jessie\nAnn,lv2\nBob,lv3\n", "confirm:true");
    bot.as_member(2).ask("/me set hero:Jasser skill:4");
    let undone = bot.press(&saved, "Undo").unwrap();
    assert_eq!(
        members(&bot),
        json!([{ "name": "Ann", "id": null, "heroes": { "jessie": { "skill": 1 }, "jasser": { "skill": 4 } } }])
    );
    assert!(
        bot.press(&saved, "Undo")
            .unwrap_err()
            .contains("already been undone")
    );

    let redone = bot.press(&undone, "Redo").unwrap();
    bot.as_member(2).ask("/me set hero:Jessie skill:5");
    assert!(
        bot.press(&redone, "Undo")
            .unwrap_err()
            .contains("Ann was changed again")
    );
    assert_eq!(names(&members(&bot)), ["Ann", "Bob"]);
}

#[test]
fn the_only_roster_comes_back_even_after_a_preview_made_another() {
    let bot = TestApp::new();
    bot.ask("/roster add name:Ann");
    let question = bot.ask("/roster delete Main");
    assert_eq!(names(&members(&bot)), ["Ann"]);
    bot.press(&question, "Delete").unwrap();
    import(&bot, roster_sheet(1), "");
    bot.ask("/roster undo");
    assert_eq!(
        bot.json("/roster list")["rosters"],
        json!([{ "name": "Main", "members": 1, "default": true }])
    );
}

#[test]
fn the_history_is_bounded_by_count_size_and_age() {
    let bot = TestApp::new();
    let numbers = || bot.sql("SELECT number FROM roster_changes ORDER BY number");
    bot.ask("/roster add name:Ann");
    bot.ask("/roster add name:Bob");
    bot.sql(
        "WITH RECURSIVE numbers (n) AS (SELECT 3 UNION ALL SELECT n + 1 FROM numbers WHERE n < 500)
         INSERT INTO roster_changes (guild_id, number, made_at, action, roster_id, rosters, members, bytes, undone)
         SELECT guild_id, n, made_at, action, roster_id, rosters, members, bytes, undone
         FROM roster_changes, numbers WHERE number = 2",
    );
    bot.sql("UPDATE roster_counters SET last_change = 500");
    bot.ask("/roster add name:Cat");
    assert_eq!((numbers().len(), numbers()[0].as_str()), (500, "2"));
    bot.sql("UPDATE roster_changes SET bytes = 17000000");
    bot.ask("/roster delete roster:Main confirm:true");
    assert_eq!(numbers(), ["502"]);

    let left_after = |days: i64| {
        bot.runtime
            .block_on(bot.app.store.prune_rosters(clock::now() + days * DAY))
            .unwrap();
        bot.sql("SELECT (SELECT COUNT(*) FROM rosters) + (SELECT COUNT(*) FROM roster_edits)")
    };
    assert_eq!(left_after(89), ["4"]);
    assert_eq!(left_after(91), ["0"]);
}

#[test]
fn undoing_someone_elses_change_says_so() {
    let bot = TestApp::new();
    bot.ask("/roster add name:Ann");
    bot.as_officer(2).ask("/roster add name:Bob");
    let warned = || bot.ask("/roster undo").text.contains("someone else's");
    assert_eq!([warned(), warned()], [true, false]);
}
