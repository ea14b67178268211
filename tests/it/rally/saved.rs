//! Buttons that were shown before something changed.

use serde_json::json;

use super::{MAIN, alliance, seats};

#[test]
fn restore_never_replaces_a_newer_rally() {
    let bot = alliance(3);
    let deleted = bot.ask("/rally delete name:Main");
    bot.ask("/rally save name:main leaders:Flint");
    let before = bot.json("/rally list");
    let refusal = bot.press(&deleted, "Save it again").unwrap_err();
    assert!(refusal.contains("Flint") && refusal.contains("Nothing was changed"));
    assert_eq!(bot.json("/rally list"), before);

    bot.ask("/rally delete name:Main");
    assert_eq!(
        bot.press(&deleted, "Save it again").unwrap().json["captain"],
        "Chief 1"
    );
    bot.ask("/rally save name:Main ratio:60/40");
    assert!(
        bot.press(&deleted, "Save it again")
            .unwrap_err()
            .contains("already")
    );
    assert_eq!(
        bot.json("/rally list")["rallies"][0]["ratio"],
        json!([60.0, 40.0, 0.0])
    );
}

#[test]
fn no_rally_id_comes_again_even_after_the_guild_is_erased() {
    let bot = alliance(3);
    let deleted = bot.ask("/rally delete name:Main");
    let used = bot.sql("SELECT CAST(id AS TEXT) FROM rallies");
    bot.ask("/settings forget confirm:true");
    bot.ask(MAIN);
    bot.ask("/rally delete name:Main");
    assert!(
        bot.press(&deleted, "Save it again")
            .unwrap_err()
            .contains("no longer kept")
    );
    assert!(!used.contains(&bot.sql("SELECT CAST(id AS TEXT) FROM rallies")[0]));
}

#[test]
fn only_the_last_twenty_deleted_rallies_are_kept() {
    let bot = alliance(3);
    for _ in 0..23 {
        bot.ask("/rally save name:Spare leaders:Mia");
        bot.ask("/rally delete name:Spare");
    }
    assert_eq!(bot.sql("SELECT name FROM rallies").len(), 22);
}

#[test]
fn an_old_planning_button_shows_the_newer_plan_and_asks_again() {
    let bot = alliance(20);
    let list = bot.ask("/rally list");
    let first = bot.ask("/rally plan");
    let newer = bot.as_officer(3).json("/rally plan rallies:East Wall");
    for (old, label) in [(&list, "Make a new plan"), (&first, "Re-plan everyone")] {
        let answer = bot.press(old, label).unwrap();
        assert!(
            answer.text.contains("has changed since that button"),
            "{label}"
        );
        assert_eq!(seats(&bot.json("/rally show")), seats(&newer));
    }
    let asked_again = bot.press(&first, "Re-plan").unwrap();
    assert!(
        !bot.press(&asked_again, "Re-plan")
            .unwrap()
            .text
            .contains("has changed since")
    );
    let afresh = bot
        .press(&bot.ask("/rally list"), "Make a new plan")
        .unwrap();
    assert_eq!(seats(&afresh.json).len(), 8);
}
