//! Saved collections, and the searches over them.

use itertools::Itertools;
use serde_json::json;

use super::{assert_near, assert_says, bot, each, number, pack};

#[test]
fn a_collection_is_edited_and_survives_a_restart() {
    let bot = bot().as_member(2);
    bot.ask("/spam collection add:Pyro, Ephial.2, 113.1.3, 1");
    bot.ask("/spam collection add:Ephial.1 remove:113.3, Fire Spirit");
    let saved = bot.restarted().json("/spam collection")["cards"].take();
    assert_eq!(each(&saved, "number"), [97, 113, 204]);
    assert_eq!(
        each(&saved, "talents"),
        [json!([]), json!([1]), json!([1, 2])]
    );

    assert_says(&bot.refusal("/spam collection cards:2.9"), "no talent slot");
    assert_eq!(bot.json("/spam collection")["cards"], saved);
    assert_says(&bot.refusal("/spam best"), "this collection has 3");

    let form = bot.press(&bot.ask("/spam collection"), "Edit").unwrap();
    assert_says(&form.message.to_string(), "97 113.1 204.1.2");
    assert_eq!(
        bot.submit(&form, &[("cards", "1\n2\n\n3\n4")])
            .unwrap()
            .json["cards"]
            .as_array()
            .unwrap()
            .len(),
        4
    );
    assert_eq!(bot.json("/spam collection remove:all")["cards"], json!([]));
    assert_eq!(
        bot.json("/spam collection add:all talents:true")["cards"][21]["talents"],
        json!([1, 2, 3])
    );
}

#[test]
fn a_collection_belongs_to_its_member_and_guild() {
    let bot = bot();
    bot.as_member(2).ask("/spam collection add:1 2 3 4");
    assert_eq!(
        bot.as_member(3).json("/spam collection")["cards"],
        json!([])
    );
    assert_eq!(
        bot.as_member(2).in_guild(7).json("/spam collection")["cards"],
        json!([])
    );
    bot.as_member(3)
        .refusal("/spam collection member:user2 remove:all");
    assert_eq!(
        bot.as_member(3).json("/spam best member:user2")["decks"][0]["code"],
        "DECK:1-2-3-4"
    );
    assert_eq!(
        bot.json("/spam collection member:user2 add:5")["cards"]
            .as_array()
            .unwrap()
            .len(),
        5
    );
}

#[test]
fn the_best_deck_uses_only_what_is_owned() {
    let bot = bot();
    let saved = bot.ask("/spam collection add:1.3 2 27 32 97 204 206 236");
    let best = bot.press(&saved, "best deck").unwrap();
    assert_eq!(best.json["decks_scored"], 70);
    for deck in best.json["decks"].as_array().unwrap() {
        for (card, talent) in deck["cards"]
            .as_array()
            .unwrap()
            .iter()
            .zip(deck["talents"].as_array().unwrap())
        {
            assert!([1, 2, 27, 32, 97, 204, 206, 236].contains(&card.as_u64().unwrap()));
            assert!(talent.is_null() || (card, talent) == (&json!(1), &json!(3)));
        }
    }
    let by_model = bot.press(&best, "By the model").unwrap();
    assert_eq!(by_model.json["decks_scored"], 70);
    assert_eq!(
        bot.press(&by_model, "Every card").unwrap().json["stored"],
        true
    );
}

#[test]
fn the_models_next_card_gives_what_it_promises() {
    let bot = bot();
    bot.ask("/spam collection add:1 2 3 96 204");
    let next = bot
        .press(&bot.ask("/spam best sort:model"), "get next")
        .unwrap()
        .json;
    assert_eq!(next["next"].as_array().unwrap().len(), 17);
    let first = &next["next"][0];
    bot.ask(&format!("/spam collection add:{}", first["number"]));
    let strength = number(&bot.json("/spam best sort:model")["decks"][0]["strength"]);
    assert_near(strength, number(&first["deck"]["strength"]), 1e-6);
    assert_near(
        strength / number(&next["strength"]) - 1.0,
        number(&first["gain"]),
        1e-9,
    );
}

#[test]
fn stored_leaders_answer_only_when_their_talents_are_unlocked() {
    let bot = bot();
    let pack = pack(&bot);
    let leaders = &pack.library.ranking.leaders[..5];
    let picks = || leaders.iter().flat_map(|leader| leader.deck.0);
    let with_talents = bot.json(&format!(
        "/spam best sort:model cards:{}",
        picks().join(" ")
    ));
    assert_eq!(with_talents["stored"], true);
    assert_eq!(
        number(&with_talents["decks"][0]["strength"]),
        leaders[0].strength
    );

    let without = bot.json(&format!(
        "/spam best sort:model cards:{}",
        picks().map(|pick| pick.number).join(" ")
    ));
    assert!(
        each(&without["decks"], "talents")
            .iter()
            .all(|talents| *talents == json!([null, null, null, null]))
    );
    assert!(number(&without["decks"][0]["strength"]) < leaders[0].strength);
}

#[test]
fn a_list_with_one_wrong_name_adds_the_rest_and_reports_it() {
    let bot = bot();
    let added = bot.ask("/spam collection add:Pyro, Gloubiboulga, Ephial.2, 999, Lums.7, Amber");
    assert_eq!(each(&added.json["cards"], "number"), [25, 97, 204]);
    for wrong in ["Gloubiboulga", "number 999", "slot \"7\""] {
        assert_says(&added.text, wrong);
    }
    let replaced = bot.ask("/spam collection cards:Pyro, Ephxxxl, 1");
    assert_eq!(each(&replaced.json["cards"], "number"), [1, 25, 97, 204]);
    assert_says(&replaced.text, "none was removed");
    assert_says(
        &bot.ask("/spam best cards:1, 2, Gloubiboulga, 3, 4").text,
        "Gloubiboulga",
    );
    assert_says(
        &bot.refusal("/spam best cards:1, 2, Gloubiboulga, 3"),
        "Gloubiboulga",
    );
    bot.refusal(&format!("/spam collection add:2, {}", "Zzyzx, ".repeat(20)));
}

#[test]
fn a_form_that_was_open_during_a_change_saves_nothing() {
    let bot = bot();
    bot.ask("/spam collection add:1 2 3");
    let form = bot.ask("/spam collection edit:true");
    bot.ask("/spam collection add:4");
    assert_says(
        &bot.submit(&form, &[("cards", "1 2")]).unwrap_err(),
        "after this form was opened",
    );
    assert_eq!(
        each(&bot.json("/spam collection")["cards"], "number"),
        [1, 2, 3, 4]
    );
}
