//! The subcommands that need nothing saved.

use crate::harness::language;
use itertools::Itertools;
use proptest::prelude::*;
use serde_json::json;

use super::{assert_near, assert_says, bot, number};
use crate::harness::seeded;

#[test]
fn every_view_answers_in_every_language_with_the_same_data() {
    let bot = bot();
    let lines = [
        "card name:204",
        "card name:206 view:abilities",
        "card name:190 view:rounds",
        "deck cards:1 2 3 4 talents:false view:turns",
        "deck cards:DECK:27-32-206-236 talents:false",
        "best",
        "best sort:model",
        "best cards:1 2 3 82 102 view:next",
        "card name:190",
        "card name:2 sort:model",
        "deck cards:1 2 3 4 sort:model",
        "tiers sort:model",
        "method",
        "best cards:1 2 3 4.1 97",
        "tiers",
        "tiers tier:S rarity:other",
        "hit roll:40 points:-1 shield:25 resistance:70",
        "patch",
        "patch view:scores",
        "artists",
        "artists name:Atto",
        "collection",
    ];
    for line in lines {
        let answers = ["en", "ko", "fr"]
            .map(|code| bot.speaking(language(code)).ask(&format!("/spam {line}")));
        assert!(
            answers.iter().map(|answer| &answer.json).all_equal(),
            "{line}"
        );
        assert!(
            answers.iter().map(|answer| &answer.text).all_unique(),
            "{line}"
        );
    }
}

#[test]
fn a_card_shows_its_art_with_the_artist_and_its_real_rate() {
    let bot = bot();
    let card = bot.ask("/spam card name:Water Spirit");
    assert!(
        card.reply
            .thumbnail
            .as_ref()
            .unwrap()
            .starts_with("https://www.spamgame.com/data/img/")
    );
    assert_says(card.description(), "[Atto](https://x.com/Atto_Wnd)");
    assert_says(&card.text, "54% of 632 games");
    assert_says(&card.text, "Peto_SPAM");
    assert_says(
        &bot.press(&card, "By the model").unwrap().text,
        "model score",
    );
    assert_says(&card.text, "not affiliated with Ticroco");
    assert!(
        bot.press(&card, "Chart").unwrap().reply.files[0]
            .bytes
            .starts_with(b"\x89PNG")
    );
    assert_says(&bot.press(&card, "overtime").unwrap().text, "round 24");
}

#[test]
fn names_work_in_french_and_english() {
    let bot = bot();
    for name in [
        "Esprit Lumière",
        "esprit lumiere",
        "LIGHT SPIRIT",
        "Light Spirt",
        "#6",
    ] {
        assert_eq!(
            bot.json(&format!("/spam card name:{name}"))["number"],
            6,
            "{name}"
        );
    }
    assert_says(
        &bot.speaking(language("fr"))
            .ask("/spam card name:Light Spirit")
            .reply
            .title,
        "Esprit Lumière",
    );
    assert_eq!(bot.complete("/spam card name:ephi")[0], "Ephial");
    assert_eq!(
        bot.complete("/spam deck cards:Pyro, ephi")[0],
        "Pyro, Ephial"
    );
}

#[test]
fn card_points_to_spam_for_a_name_that_is_only_spams() {
    let bot = bot();
    let shown = bot
        .press(&bot.ask("/card name:Ephial"), "/spam card")
        .unwrap();
    assert_eq!(shown.json["number"], 204);
}

#[test]
fn a_deck_reads_the_same_however_it_is_typed() {
    let bot = bot();
    let typed = [
        "DECK:39-45.2-97-204",
        "deck: 39 - 45.2 - 97 - 204",
        "`DECK:39–45.2–97–204`",
        "39,45.2,97,204",
        "#39 #45.2 #97 #204",
        "Sylvan, Protecteur de la Verdure, Aldrin & Gorakar.2, Pyro, Ephial",
        "sylvan / aldrin et gorakar.2 / pyro ephial",
    ];
    for cards in typed {
        assert_eq!(
            bot.json(&format!("/spam best cards:{cards} pin:{cards}"))["decks"][0]["code"],
            "DECK:39-45.2-97-204",
            "{cards}"
        );
    }
}

#[test]
fn a_bad_deck_is_refused_with_its_cause() {
    let bot = bot();
    let mistakes = [
        ("DECK:1-2-3", "you gave 3"),
        ("1 2 3 4 5", "you gave 5"),
        ("DECK:1-2-3-Fire Spirit", "Fire Spirit is there twice"),
        ("DECK:1-2-3-7", "No card has number 7"),
        ("DECK:1-2-3-99999999999", "99999999999"),
        ("Pyro, Ephial, Amber, Gloubiboulga", "Gloubiboulga"),
        ("DECK:1.4-2-3-4", "no talent slot \"4\""),
        ("DECK:1.0-2-3-4", "no talent slot \"0\""),
        ("DECK:1.x-2-3-4", "no talent slot \"x\""),
        ("DECK:1.1.2-2-3-4", "only one talent"),
        ("DECK:", "No SPAM card"),
        ("Ephial 2, Lums, Amber", "Ephial.2 for the talent"),
        (
            "Ephial (Nothing), Lums, Amber, Pyro",
            "no talent slot \"Nothing\"",
        ),
    ];
    for (cards, cause) in mistakes {
        assert_says(&bot.refusal(&format!("/spam deck cards:{cards}")), cause);
    }
}

#[test]
fn a_deck_gets_its_best_plan_talents_and_swaps() {
    let bot = bot();
    let best = bot.ask("/spam deck cards:DECK:236-32-206-27 sort:model");
    assert_eq!(best.json["cards"], json!([236, 32, 206, 27]));
    assert_says(&best.text, "50% of 366 games");
    let as_typed = bot.press(&best, "typed talents").unwrap();
    assert!(number(&as_typed.json["strength"]) < number(&best.json["strength"]));

    let swap = &as_typed.json["swaps"][0];
    let swapped = bot
        .pick(
            &as_typed,
            &format!("{}@1.23", swap["code"].as_str().unwrap()),
        )
        .unwrap();
    assert_eq!(swapped.json["strength"], swap["strength"]);
}

#[test]
fn the_best_of_all_cards_comes_from_the_pack_and_opens_as_a_deck() {
    let bot = bot().in_direct_message();
    let best = bot.ask("/spam best sort:model");
    assert_eq!(best.json["stored"], true);
    let first = &best.json["decks"][0];
    let opened = bot
        .pick(&best, &format!("{}@1.23", first["code"].as_str().unwrap()))
        .unwrap();
    assert_near(number(&opened.json["index"]), 100.0, 1e-9);
    assert_eq!(opened.json["swaps"], json!([]));

    let star = &first["cards"][0];
    let without = bot.json(&format!("/spam best sort:model exclude:{star}"));
    assert!(
        without["decks"]
            .as_array()
            .unwrap()
            .iter()
            .all(|deck| !deck["cards"].as_array().unwrap().contains(star))
    );
}

#[test]
fn pins_and_exclusions_are_checked() {
    let bot = bot();
    let pinned = bot.json("/spam best pin:1.2, 2, 3 exclude:4");
    assert_eq!(pinned["decks_scored"], 18);
    assert!(
        pinned["decks"]
            .as_array()
            .unwrap()
            .iter()
            .all(|deck| deck["code"].as_str().unwrap().starts_with("DECK:1.2-2"))
    );
    let mistakes = [
        ("pin:1 2 3 4 5", "5 cannot be pinned"),
        ("pin:1 1", "twice"),
        ("pin:1 exclude:Fire Spirit", "both pinned and excluded"),
        ("cards:1 2 3 4 exclude:4", "leave 3"),
        ("cards:1 2 3 3", "this collection has 3"),
        ("cards:1 2 3 4 collection:true", "Choose one"),
        ("view:next", "first save yours"),
    ];
    for (options, cause) in mistakes {
        assert_says(&bot.refusal(&format!("/spam best {options}")), cause);
    }
}

#[test]
fn tiers_and_artists_list_every_card() {
    let bot = bot();
    let tiers = bot.json("/spam tiers sort:model");
    let scores = tiers["cards"]
        .as_array()
        .unwrap()
        .iter()
        .map(|card| number(&card["score"]))
        .collect_vec();
    assert!(scores.len() == 22 && scores.iter().rev().is_sorted());
    assert_eq!(
        bot.json("/spam tiers element:water rarity:divine")["cards"],
        json!([])
    );
    let artists = bot.json("/spam artists");
    assert_eq!(
        artists["artists"]
            .as_array()
            .unwrap()
            .iter()
            .map(|artist| artist["cards"].as_array().unwrap().len())
            .sum::<usize>(),
        22
    );
    assert_says(&bot.refusal("/spam artists name:Rembrandt"), "No artist");
}

#[test]
fn no_list_makes_the_bot_fail() {
    let bot = bot();
    proptest!(seeded(150), |(list in r"(DECK:|Pyro|Roi|é|[0-9]{1,6}|[-.,/ #&]|\PC){1,14}")| {
        if let Ok(answer) = bot.try_ask(&format!("/spam collection cards:{list}")) {
            prop_assert!(answer.json["cards"].is_array());
        }
    });
}

#[test]
fn a_talent_may_be_named_in_brackets_and_a_range_is_queried() {
    let bot = bot();
    let saved = bot.json("/spam collection add:Ephial (Cavalry) · Lums #2");
    assert_eq!(saved["cards"].as_array().unwrap().len(), 3);
    let ephial = saved["cards"]
        .as_array()
        .unwrap()
        .iter()
        .find(|card| card["number"] == 204);
    assert_eq!(ephial.unwrap()["talents"].as_array().unwrap().len(), 1);
    assert_says(
        &bot.refusal("/spam collection add:Pyro, 1-6"),
        "could be a range",
    );
}

#[test]
fn a_deck_shows_its_damage_mix_and_average_resistances() {
    let bot = bot();
    let deck = bot.ask("/spam deck cards:1 2 3 4");
    let mix = deck.json["damage_mix"].as_array().unwrap();
    assert_near(mix.iter().map(number).sum(), 1.0, 1e-9);
    assert_eq!(mix[4..], [0.0; 3]);
    let cards = super::pack(&bot).library.cards[..4].to_vec();
    let fire: i16 = cards.iter().map(|card| card.resistances[0]).sum();
    assert_near(
        number(&deck.json["mean_resistance"][0]),
        f64::from(fire) / 400.0,
        1e-9,
    );
    for reply in [deck.text, bot.ask("/spam method").text] {
        assert_says(&reply, "Damage mix: ");
        assert_says(&reply, "Average resistances: ");
    }
}
