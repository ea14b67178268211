//! Decks that users save for themselves.

use std::sync::LazyLock;

use serde_json::{Value, json};

use super::{BOT, column};
use crate::harness::TestApp;

const FIRST: &str = "1 JTL_271 1 JTL_019 3 Takedown 2 Wing Leader Sideboard 1 Waylay";
const SECOND: &str = "1 JTL_009 1 JTL_019 2 Vanquish";

fn bot() -> TestApp {
    LazyLock::force(&BOT).fork().as_member(7)
}

fn main_deck(bot: &TestApp) -> Value {
    bot.json("/swu deck saved:boba")["main"].clone()
}

#[test]
fn a_saved_deck_is_its_owners_alone_wherever_they_ask() {
    let bot = bot();
    let saved = bot.ask(&format!("/swu deck list:{FIRST} save:Bóba"));
    assert!(saved.reply.private && saved.text.contains("Saved as “Bóba”"));
    for owner in [bot.in_guild(200), bot.in_direct_message()] {
        let list = owner.ask("/swu decks");
        assert_eq!(column(&list.json["decks"], "name"), ["Bóba"]);
        let opened = owner.pick(&list, "Bóba").unwrap();
        assert!(list.reply.private && opened.reply.private && opened.json == saved.json);
        assert_eq!(owner.complete("/swu deck saved:bo"), ["Bóba"]);
    }
    let other = bot.as_officer(8);
    assert_eq!(other.json("/swu decks")["decks"], json!([]));
    assert!(
        other
            .refusal("/swu deck saved:Bóba")
            .contains("no deck named")
    );
    assert!(
        other
            .press(&bot.ask("/swu deck saved:boba"), "Delete")
            .is_err()
    );
    assert_eq!(main_deck(&bot), saved.json["main"]);
    assert!(bot.sql("SELECT CAST(id AS TEXT) FROM guilds").is_empty());
}

#[test]
fn a_pasted_list_is_saved_and_a_button_saves_nothing_again() {
    let bot = bot();
    let form = bot.in_direct_message().ask("/swu deck save:Boba");
    let first = bot
        .in_direct_message()
        .submit(&form, &[("list", FIRST)])
        .unwrap();
    bot.ask(&format!("/swu deck list:{SECOND} save:Boba"));
    bot.press(&first, "Every card").unwrap();
    assert_eq!(main_deck(&bot), json!({ "SOR_078": 2 }));
    assert!(
        bot.refusal("/swu deck list:nothing here save:Boba")
            .contains("No deck")
    );
    assert!(
        bot.refusal(&format!("/swu deck list:{FIRST} save:\u{200b}!"))
            .contains("needs a letter")
    );
    assert_eq!(main_deck(&bot), json!({ "SOR_078": 2 }));
}

#[test]
fn replacing_and_deleting_can_be_undone_but_not_over_newer_work() {
    let bot = bot();
    let first = bot.ask(&format!("/swu deck list:{FIRST} save:Boba")).json["main"].clone();
    let opened = bot.ask("/swu deck saved:Boba");
    let replaced = bot.ask(&format!("/swu deck list:{SECOND} save:Boba"));
    assert!(
        bot.press(&opened, "Delete")
            .unwrap_err()
            .contains("saved again since")
    );
    bot.press(&replaced, "Undo").unwrap();
    assert_eq!(main_deck(&bot), first);
    assert!(bot.press(&replaced, "Undo").is_err());

    let deleted = bot.ask("/swu decks delete:boba");
    assert_eq!(deleted.json["decks"], json!([]));
    bot.press(&deleted, "Undo").unwrap();
    assert_eq!(main_deck(&bot), first);
    let deleted = bot
        .press(&bot.ask("/swu deck saved:Boba"), "Delete")
        .unwrap();
    bot.ask(&format!("/swu deck list:{SECOND} save:Boba"));
    assert!(
        bot.press(&deleted, "Undo")
            .unwrap_err()
            .contains("saved again since")
    );
    assert_eq!(main_deck(&bot), json!({ "SOR_078": 2 }));
}

#[test]
fn a_full_list_of_decks_refuses_one_more_and_still_takes_a_change() {
    let bot = bot();
    for number in 1..=25 {
        bot.ask(&format!("/swu deck list:2 SOR_078 save:Deck {number}"));
    }
    assert!(
        bot.refusal("/swu deck list:2 SOR_078 save:More")
            .contains("already have 25")
    );
    bot.ask("/swu deck list:3 SOR_078 save:Deck 25");
    assert_eq!(
        bot.json("/swu decks")["decks"].as_array().unwrap().len(),
        25
    );
}

#[test]
fn forgetting_a_user_erases_their_decks_and_the_buttons_that_hold_them() {
    let (bot, list) = (bot(), super::deck::export());
    for user in [&bot, &bot.as_member(8)] {
        user.ask(&format!("/swu deck list:{list} save:Boba"));
    }
    let deleted = bot.ask("/swu decks delete:Boba");
    bot.ask(&format!("/swu deck list:{FIRST} save:Other"));
    bot.ask("/me forget confirm:true");
    assert!(bot.press(&deleted, "Undo").is_err());
    assert_eq!(
        bot.sql("SELECT CAST(user_id AS TEXT) FROM swu_decks"),
        ["8"]
    );
}

/// A card's id changes when a sync finds that it is a reprint. The number printed on it does not.
#[test]
fn a_deck_stored_under_a_later_printing_opens_as_the_same_cards() {
    let bot = bot();
    let saved = bot.json("/swu deck list:1 JTL_009 1 JTL_019 3 SOR_033 save:Boba");
    bot.sql("UPDATE swu_decks SET list = REPLACE(list, 'SOR_033', 'SEC_030')");
    assert_eq!(bot.json("/swu deck saved:Boba"), saved);
}

#[test]
fn a_saved_deck_takes_a_side_in_a_private_matchup() {
    let bot = bot();
    bot.ask(&format!(
        "/swu deck list:{} save:Mine",
        super::deck::export()
    ));
    let matchup = bot.ask("/swu matchup first:mine second:Boba3");
    assert!(matchup.reply.private && matchup.reply.title.contains("Mine"));
    assert_eq!(matchup.json["first"]["leader"], "JTL_009");
    assert!(
        bot.complete("/swu matchup first:Min")
            .contains(&"Mine".to_owned())
    );
}

#[test]
fn the_odds_count_a_saved_decks_cards() {
    let bot = bot();
    bot.ask(&format!(
        "/swu deck list:{} save:Boba",
        super::deck::export()
    ));
    let odds = bot.ask(r#"/swu odds deck:Boba cards:"system shock" or devastator"#);
    assert!(odds.reply.private);
    assert_eq!(odds.json, bot.json("/swu odds copies:6 size:51"));
    assert!(
        bot.refusal("/swu odds deck:Boba cards:takedown")
            .contains("No card of that")
    );
}
