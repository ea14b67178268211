//! What the first release saved and posted by card number still means the same cards.

use std::time::{Duration, UNIX_EPOCH};

use serde_json::{Value, json};
use theorycrab::internals::games::spam;
use theorycrab::internals::games::spam::pack::SpamPack;

use super::{PACK, assert_says, each, save};
use crate::harness::TestApp;

/// Noon on 2026-11-21.
const SYNCED_AT: u64 = 1_795_262_400;

fn id_in(version: &str, number: u16) -> String {
    let edition = PACK.library.edition(version).unwrap();
    (edition.cards.iter().find(|card| card.number == number))
        .unwrap()
        .id
        .clone()
}

fn saved(bot: &TestApp) -> Vec<Value> {
    each(&bot.json("/spam collection")["cards"], "id")
}

/// A member's history as the first release wrote it: each step adds a number, so many seconds from the sync.
fn saved_by_number(steps: &[(u16, i64)]) -> TestApp {
    let bot = TestApp::new();
    for (card, (_, offset)) in (1..).zip(steps) {
        bot.ask(&format!("/spam collection add:{card}"));
        let made_at = SYNCED_AT as i64 + offset;
        bot.sql(&format!("UPDATE roster_changes SET made_at = {made_at} WHERE number = (SELECT MAX(number) FROM roster_changes)"));
    }
    for (card, (number, _)) in (1..).zip(steps) {
        let by_number = |column: &str| {
            format!(
                "{column} = REPLACE({column}, '{}', '{number}')",
                id_in("1.31", card)
            )
        };
        bot.sql(&format!(
            "UPDATE roster_members SET {}",
            by_number("holdings")
        ));
        bot.sql(&format!(
            "UPDATE roster_edits SET {}, {}",
            by_number("old_member"),
            by_number("new_member")
        ));
    }
    bot
}

/// The card file that the first release left after syncing 1.31.
fn leave_synced_cards(bot: &TestApp) {
    let cards: Vec<Value> = (PACK.library.cards.iter())
        .map(|card| json!({ "number": card.number, "name": card.name }))
        .collect();
    let library = json!({ "version": "1.31", "cards": cards });
    let path = save(
        bot,
        "cards.json",
        &format!(r#"{{"schema":1,"written":"2026-11-21","library":{library}}}"#),
    );
    let file = std::fs::File::options().write(true).open(path).unwrap();
    file.set_modified(UNIX_EPOCH + Duration::from_secs(SYNCED_AT))
        .unwrap();
}

fn upgraded(bot: &TestApp) -> TestApp {
    let bot = bot.restarted();
    bot.runtime
        .block_on(spam::GAME.upgrade.unwrap()(&bot.app))
        .unwrap();
    bot
}

#[test]
fn saved_numbers_are_those_of_1_23_and_undo_keeps_to_them() {
    let bot = upgraded(&saved_by_number(&[(27, -10), (32, 10)]));
    let (first, second) = (id_in("1.23", 27), id_in("1.23", 32));
    assert_eq!(saved(&bot), [first.clone(), second.clone()]);
    bot.ask("/spam collection add:150");
    assert!(bot.sql("SELECT holdings FROM roster_members")[0].contains(&first));
    bot.ask("/roster undo");
    assert_eq!(saved(&bot), [first.clone(), second]);
    bot.ask("/roster undo");
    assert_eq!(saved(&bot), [first]);
}

#[test]
fn a_collection_that_only_fits_1_31_is_read_as_such() {
    let bot = saved_by_number(&[(27, 0), (150, 0)]);
    assert_eq!(saved(&bot), [id_in("1.31", 27), id_in("1.31", 150)]);
}

#[test]
fn a_number_saved_after_the_first_release_synced_means_the_card_of_that_version() {
    for syncs_first in [false, true] {
        let bot = saved_by_number(&[(27, -10), (32, 10)]);
        leave_synced_cards(&bot);
        if syncs_first {
            SpamPack::install(&bot.app.packs, &PACK.library, true, None).unwrap();
        }
        let bot = upgraded(&upgraded(&bot));
        assert_eq!(saved(&bot), [id_in("1.23", 27), id_in("1.31", 32)]);
        bot.ask("/roster undo");
        assert_eq!(saved(&bot), [id_in("1.23", 27)]);
    }
}

#[test]
fn released_buttons_and_pickers_open_the_cards_of_1_23() {
    let bot = TestApp::new();
    let press = |id: &str, picked: Option<&str>| {
        bot.use_control(&json!({ "custom_id": id }), picked, &[])
            .unwrap()
            .json
    };
    assert_eq!(
        press("1|1||||spam_card|name=27|view=abilities", None)["id"],
        id_in("1.23", 27)
    );
    assert_eq!(press("1|0|name|||spam_card", Some("204"))["name"], "Ephial");
    assert_eq!(
        press(
            "1|0|cards|||spam_deck|talents=false|view=turns",
            Some("DECK:2-44.1-56-85")
        )["code"],
        "DECK:2-27.1-32-46"
    );
    assert_eq!(
        press("1|0||||spam_best|cards=2 44 56 85 Ephial|exclude=204", None)["decks"][0]["cards"],
        json!([2, 27, 32, 46])
    );
    assert_eq!(bot.json("/spam card name:27")["id"], id_in("1.31", 27));
}

#[test]
fn an_old_deck_code_is_read_as_such_when_it_says_so_or_cannot_be_a_new_one() {
    let bot = TestApp::new();
    let old = bot.ask("/spam deck cards:DECK:27-32-206-236 view:turns");
    assert_eq!(old.json["cards"], json!([14, 18, 96, 107]));
    assert_says(&old.text, "card numbers of 1.23");
    assert_eq!(
        bot.json("/spam deck cards:DECK:2-44-56-85@1.23 view:turns")["cards"],
        json!([2, 27, 32, 46])
    );
    assert_says(&bot.refusal("/spam card name:5@9.9"), "not in the data");
    let slip = bot.ask("/spam collection add:27, 32, 204");
    assert_eq!(each(&slip.json["cards"], "number"), [27, 32]);
    assert_says(&slip.text, "number 204");
}
