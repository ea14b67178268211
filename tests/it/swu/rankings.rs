//! `/swu top`, `compare`, `leader`, `meta`, `curve` and `method`.

use crate::harness::language;
use serde_json::{Value, json};
use theorycrab::internals::bot::i18n::Lang;

use super::{BOT, column, number};

fn card(row: &Value) -> Value {
    BOT.json(&format!("/card {}", row["id"].as_str().unwrap()))
}

#[test]
fn top_keeps_only_what_passes_every_filter_best_first() {
    let top = BOT.json("/swu top cost:2 aspect:cunning arena:ground type:unit set:A Lawless Time");
    let rows = top["cards"].as_array().unwrap();
    assert!(
        rows.len() > 3
            && rows
                .iter()
                .rev()
                .map(|row| number(&row["share"]))
                .is_sorted()
    );
    for row in rows {
        let card = card(row);
        assert_eq!(
            (&card["cost"], &card["arena"], &card["adjusted"]),
            (&json!(2), &json!("ground"), &row["score"])
        );
        assert!(
            card["aspects"]
                .as_array()
                .unwrap()
                .contains(&json!("cunning"))
        );
    }
    assert_eq!(BOT.json("/swu top set:sor")["format"], "eternal");
    assert!(
        BOT.ask("/swu top type:event arena:space")
            .text
            .contains("No legal card")
    );
    assert!(BOT.refusal("/swu top set:qqq").contains("JTL"));
}

#[test]
fn top_opens_with_staples_unless_a_score_is_asked_for() {
    let top = BOT.json("/swu top");
    assert!(
        column(&top["cards"], "verdict")[..15]
            .iter()
            .all(|verdict| **verdict == "staple")
    );
    let by_score = BOT.json("/swu top sort:adjusted");
    assert!(
        column(&by_score["cards"], "score")
            .into_iter()
            .rev()
            .map(number)
            .is_sorted()
    );
}

#[test]
fn compare_goes_by_play_and_never_advises_a_suspended_card() {
    let pair = "/swu compare first:Inspector's Shuttle second:Hyperspace Disaster";
    let by_play = BOT.json(pair);
    assert_eq!(
        (&by_play["best"], &by_play["basis"]),
        (&by_play["cards"][1]["id"], &json!("play"))
    );
    let by_print = BOT.json(&format!("{pair} sort:theoretical"));
    assert_eq!(by_print["best"], by_print["cards"][0]["id"]);
    let leaders = BOT.ask("/swu compare first:ASH 011 second:JTL 009");
    assert_eq!(leaders.json["best"], "JTL_009");
    assert!(leaders.text.contains("suspended since"));
    let untested = BOT.ask("/swu compare first:HMW 225 second:Hyperspace Disaster");
    assert!(
        untested
            .text
            .contains("Hyperspace Disaster has proved itself")
    );
}

#[test]
fn top_for_a_leader_stays_in_its_aspects() {
    let top = BOT.json("/swu top leader:Yellow Boba3 cost:8");
    assert!(column(&top["cards"], "id").contains(&&json!("JTL_143")));
    for row in top["cards"].as_array().unwrap() {
        let aspects = card(row)["aspects"].to_string();
        assert!(
            !["heroism", "command", "vigilance"]
                .iter()
                .any(|other| aspects.contains(other)),
            "{row}"
        );
    }
}

#[test]
fn underplayed_cards_had_their_chance_and_few_took_it() {
    let top = BOT.json("/swu top underplayed:true");
    let shares = column(&top["cards"], "share");
    assert!(shares.len() > 100 && shares.into_iter().all(|share| number(share) < 0.02));
}

#[test]
fn compare_prefers_cards_with_a_score_and_refuses_one_card_twice() {
    let pair = BOT.json("/swu compare first:Boba Fett second:Boba Fett LAW");
    assert_eq!(column(&pair["cards"], "id"), ["JTL_189", "LAW_214"]);
    assert_eq!(
        pair["cards"][0]["adjusted"],
        card(&pair["cards"][0])["adjusted"]
    );
    assert!(
        BOT.refusal("/swu compare first:JTL 189 second:JTL 451")
            .contains("Two of the names")
    );
}

#[test]
fn a_matchup_reads_the_same_from_both_sides() {
    let boba = BOT.json("/swu leader name:Boba3");
    let first = &boba["matchups"][0];
    let rival = BOT.json(&format!(
        "/swu leader name:{}",
        first["id"].as_str().unwrap()
    ));
    let back = rival["matchups"]
        .as_array()
        .unwrap()
        .iter()
        .find(|row| row["id"] == "JTL_009")
        .unwrap();
    assert_eq!(
        (&first["wins"], &first["losses"]),
        (&back["losses"], &back["wins"])
    );
    assert!(number(&first["matches"]) > 100.0 && number(&boba["staples"][0]["share"]) > 0.9);
}

#[test]
fn the_metas_leaders_and_archetypes_each_cover_every_deck() {
    for (line, decks) in [
        ("/swu meta period:ash", 4273.0),
        ("/swu meta period:sec", 9776.0),
    ] {
        let meta = BOT.json(line);
        for list in ["leaders", "archetypes"] {
            assert_eq!(
                column(&meta[list], "decks")
                    .into_iter()
                    .map(number)
                    .sum::<f64>(),
                decks
            );
        }
    }
    assert!(BOT.refusal("/swu meta period:SOR").contains("LAW"));
}

#[test]
fn the_curve_marks_where_it_falls_back() {
    let ground = &BOT.json("/swu curve")["ground"];
    let played = &ground[3];
    assert!(played["fallback"] == false && number(&played["points"]) < number(&played["design"]));
    assert_eq!(
        (&ground[8]["points"], &ground[8]["fallback"]),
        (&json!(20.0), &json!(true))
    );
}

#[test]
fn the_method_gives_the_current_figures() {
    let method = BOT.ask("/swu method");
    assert!(
        method
            .text
            .contains(&Lang::EN.decimal(number(&method.json["report"]["paper"]["spearman"]), 2))
    );
    assert!(method.text.contains("do not predict matches"));
}

#[test]
fn every_view_gives_the_same_data_in_every_language() {
    for line in [
        "/swu top sort:forecast cost:7 format:twin_suns",
        "/swu top sort:played leader:HMW 001 cost:7",
        "/swu top underplayed:true cost:7",
        "/swu compare first:JTL 009 second:SOR 022 third:HMW 225 leader:Boba3",
        "/swu compare first:JTL 189 second:SOR 179",
        "/swu leader name:Boba1",
        "/swu leader name:HMW 001",
        "/swu leader name:Boba3 view:staples",
        "/swu leader name:Boba3 view:matchups",
        "/swu meta view:archetypes format:eternal",
        "/swu curve format:eternal",
        "/swu method format:eternal",
    ] {
        let data = BOT.json(line);
        for lang in [language("ko"), language("fr")] {
            assert!(BOT.speaking(lang).json(line) == data, "{line}");
        }
    }
}

#[test]
fn charts_are_drawn() {
    let lines = [
        "leader name:Boba3 view:chart",
        "meta view:chart",
        "meta view:matchups",
        "curve view:chart",
    ];
    for (line, lang) in lines.into_iter().zip(Lang::all().cycle()) {
        assert!(
            BOT.speaking(lang).ask(&format!("/swu {line}")).reply.files[0]
                .bytes
                .starts_with(b"\x89PNG")
        );
    }
}
