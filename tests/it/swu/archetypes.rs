//! Archetypes on the built-in pack: their names, suspended leaders, and the match model's figures.

use itertools::Itertools;
use serde_json::json;

use super::{BOT, column, number};

#[test]
fn a_base_beside_a_leader_narrows_its_results() {
    let (any, yellow) = (
        BOT.json("/swu leader name:Boba3"),
        BOT.json("/swu leader name:Yellow Boba"),
    );
    assert!(any["archetype"].is_null() && any["results"] == yellow["results"]);
    let own = &yellow["archetype"];
    assert!(any["bases"].as_array().unwrap().contains(own));
    assert!(number(&own["decks"]) < number(&any["results"]["decks"]));
    assert_eq!(
        BOT.json(&format!("/card {}", own["id"].as_str().unwrap()))["aspects"],
        json!(["cunning"])
    );
}

#[test]
fn an_archetype_is_found_as_players_name_it() {
    for (typed, leader, base) in [
        ("Lando Lake Country", "LAW_018", "JTL_031"),
        ("lake country boba", "JTL_009", "JTL_031"),
        ("Luke Vault", "JTL_012", "JTL_024"),
        ("Blue 27 Krennic", "LAW_008", "LAW_020"),
        ("Jaune Darth Vader JTL", "JTL_006", "ASH_025"),
        ("JTL_009 JTL_019", "JTL_009", "ASH_019"),
    ] {
        let found = BOT.json(&format!("/swu leader name:{typed}"));
        assert_eq!(
            (&found["id"], &found["archetype"]["id"]),
            (&json!(leader), &json!(base)),
            "{typed}"
        );
    }
}

#[test]
fn each_name_that_a_reply_gives_can_be_typed_back() {
    let meta = BOT.json("/swu meta");
    for row in meta["archetypes"]
        .as_array()
        .unwrap()
        .iter()
        .step_by(7)
        .take(15)
    {
        let ids = ["leader", "base"].map(|field| row[field].as_str().unwrap());
        let name = BOT
            .ask(&format!("/swu leader name:{}", ids.iter().join(" ")))
            .reply
            .title;
        let found = BOT.json(&format!("/swu leader name:{name}"));
        assert_eq!([&found["id"], &found["archetype"]["id"]], ids, "{name}");
    }
}

#[test]
fn a_suspended_leader_is_marked_and_never_advised() {
    let meta = BOT.ask("/swu meta period:ASH");
    assert!(meta.text.contains("Cad Bane (ASH) †") && meta.text.contains("† suspended in Premier"));
    let pick = BOT.json("/swu pick");
    for list in ["archetypes", "field"] {
        assert!(!column(&pick[list], "leader").contains(&&json!("ASH_011")));
    }
    assert!(
        BOT.refusal("/swu build leader:ASH 011 format:premier")
            .contains("suspended")
    );
    assert_eq!(BOT.json("/swu build leader:ASH 011")["format"], "eternal");
}

#[test]
fn a_real_build_is_legal_at_the_size_that_its_base_asks_for() {
    for (typed, cards) in [("Yellow Boba", 50), ("Luke Data Vault", 60)] {
        let build = BOT.ask(&format!("/swu build leader:{typed}"));
        let copies = build.json["main"].as_object().unwrap().values();
        assert_eq!(
            copies.map(|copies| copies.as_u64().unwrap()).sum::<u64>(),
            cards
        );
        for file in &build.reply.files {
            let deck = BOT.json(&format!(
                "/swu deck file:{}",
                BOT.file(&file.name, &file.bytes)
            ));
            assert_eq!(
                (&deck["legal"]["premier"], &deck["main"]),
                (&json!(true), &build.json["main"])
            );
        }
    }
}

#[test]
fn the_built_in_model_met_its_targets_on_later_events() {
    let report = &BOT.json("/swu method")["matches"];
    assert!(
        number(&report["log_loss"]) <= 0.655 && number(&report["build_share"]) >= 0.79,
        "{report}"
    );
    for band in report["calibration"].as_array().unwrap() {
        let three_errors = 1.5 / number(&band["matches"]).sqrt();
        assert!(
            (number(&band["predicted"]) - number(&band["won"])).abs() < three_errors,
            "{band}"
        );
    }
}
