//! The whole pack: version 1.31, and the results of 1.23.

use itertools::Itertools;
use serde_json::json;
use theorycrab::internals::games::spam::engine::card::Extra;
use theorycrab::internals::games::spam::engine::ranking::Tier;

use super::{PACK, assert_near, assert_says, each, number};
use crate::harness::TestApp;

#[test]
fn the_estimates_are_the_worked_figures() {
    let bot = TestApp::new();
    assert_near(
        number(&bot.json("/spam card name:85")["estimate"]),
        0.6251,
        5e-5,
    );
    let best = bot.json("/spam best");
    assert_eq!(
        each(&best["decks"], "cards")[..2],
        [json!([68, 92, 94, 117]), json!([2, 44, 56, 85])]
    );
    for (deck, estimate) in each(&best["decks"], "estimate")
        .iter()
        .zip([0.7268, 0.7134])
    {
        assert_near(number(deck), estimate, 5e-5);
    }
    let method = bot.json("/spam method");
    assert_eq!(method["win_rates"]["estimate"]["compared"], 61);
    // With a deck's own games in its cards' totals this would be 0.45.
    assert_near(
        number(&method["win_rates"]["estimate"]["spearman"]),
        0.15,
        0.01,
    );
    assert!(PACK.results.unknown_ids(&PACK.library).is_empty());
}

#[test]
fn a_collection_that_holds_a_proven_deck_is_offered_it_first_with_its_record() {
    let bot = TestApp::new();
    bot.ask("/spam collection add:DECK:2-44-56-85, 1, 3, 4, 5, 6, 95, 130, 140");
    let best = bot.ask("/spam best");
    assert_eq!(best.json["decks"][0]["code"], "DECK:2-44-56-85");
    assert_says(
        best.description().lines().next().unwrap(),
        "74% of 163 games",
    );
}

#[test]
fn the_patch_from_1_23_has_24_new_cards_93_changed_and_none_removed() {
    let bot = TestApp::new();
    let patch = bot.ask("/spam patch from:1.23 to:1.31");
    assert_says(&patch.reply.title, "24 new, 93 changed, none removed");
    let tiers = bot.json("/spam tiers");
    let count = |field: &str, value| {
        each(&tiers["cards"], field)
            .iter()
            .filter(|own| **own == value)
            .count()
    };
    // Two more cards have too few games for a rate.
    assert_eq!(
        (
            count("changed_since_results", json!(true)),
            count("basis", json!("model"))
        ),
        (53, 26)
    );
}

#[test]
fn every_ability_says_what_it_does_and_fits_a_message() {
    let bot = TestApp::new();
    for card in &PACK.library.cards {
        let shown = bot
            .ask(&format!("/spam card name:{} view:abilities", card.id))
            .text;
        for ability in &card.abilities {
            assert!(
                ability.actions.len() + ability.acts_as.len() + ability.extras.len() > 0,
                "{}",
                ability.id
            );
            assert!(!ability.extras.contains(&Extra::Taunt) || shown.contains("Taunt"));
        }
    }
}

#[test]
fn the_stored_search_is_whole_and_up_to_date() {
    let (ranking, model) = (&PACK.library.ranking, PACK.model());
    let summary = &ranking.summary;
    assert_eq!(summary.decks_scored, 20_811_575);
    assert!(summary.best >= summary.beam_best);
    assert_eq!(ranking.leaders.len(), 300);
    for leader in &ranking.leaders {
        // Fails if the model or its data changed and `calibrate spam` was not run.
        assert_near(
            model.play(&leader.deck, None).strength,
            leader.strength,
            1e-6,
        );
    }
    let in_tier = |tier| {
        ranking
            .ratings
            .iter()
            .filter(|rating| rating.tier == tier)
            .count()
    };
    assert_eq!(
        [Tier::S, Tier::A, Tier::B, Tier::C, Tier::D].map(in_tier),
        [15, 30, 61, 30, 15]
    );
}

#[test]
fn every_name_can_stand_in_a_list() {
    let bot = TestApp::new();
    let french = PACK
        .library
        .cards
        .iter()
        .map(|card| card.name.as_str())
        .collect_vec();
    let english = PACK
        .library
        .cards
        .iter()
        .map(|card| PACK.english_name(card))
        .collect_vec();
    for (names, separator) in [
        (&french, ", "),
        (&english, ","),
        (&french, " "),
        (&english, " / "),
    ] {
        let saved = bot.json(&format!("/spam collection cards:{}", names.join(separator)));
        assert_eq!(
            saved["cards"].as_array().unwrap().len(),
            names.len(),
            "{separator:?}"
        );
    }
}

#[test]
fn the_patch_from_1_21_to_1_23_changes_61_cards() {
    let bot = TestApp::new();
    let patch = bot.json("/spam patch from:1.21 to:1.23");
    let cards = patch["changed"]
        .as_array()
        .unwrap()
        .iter()
        .map(|card| card["changes"].as_array().unwrap())
        .collect_vec();
    assert_eq!(cards.len(), 61);
    let with = |what: &str| {
        cards
            .iter()
            .filter(|changes| {
                changes
                    .iter()
                    .any(|change| change["what"].as_str().unwrap().starts_with(what))
            })
            .count()
    };
    assert_eq!(
        ["hp", "income", "resistance", "ability", "tox", "talent"].map(with),
        [9, 4, 3, 27, 4, 25]
    );
    assert_eq!(
        cards
            .iter()
            .filter(|changes| changes
                .iter()
                .all(|change| change["change"]["what"] == "text"))
            .count(),
        1
    );

    let moves = patch["scores"].as_array().unwrap();
    assert!(number(&moves[0]["change"]) > 0.0 && number(&moves[moves.len() - 1]["change"]) < 0.0);
    assert_says(&bot.refusal("/spam patch from:1.5"), "1.21, 1.23");
    assert_says(
        &bot.refusal("/spam patch to:1.21"),
        "Two different versions",
    );
}
