//! `/card`, and every way of naming one.

use jiff::civil::date;
use proptest::prelude::*;
use serde_json::json;
use theorycrab::internals::bot::i18n::Lang;
use theorycrab::internals::games::swu::engine::{CardId, Format, Status};
use theorycrab::internals::games::swu::pack::Swu;

use super::{BOT, column, number};
use crate::harness::{language, seeded};

#[test]
fn boba_fett_is_the_legal_most_played_one_with_seven_more_a_pick_away() {
    let answer = BOT.ask("/card Boba Fett");
    assert_eq!(answer.json["id"], "JTL_009");
    assert_eq!(
        answer.json["legal"],
        json!({ "premier": true, "eternal": true, "twin_suns": true })
    );
    assert!(answer.json["theoretical"].is_null() && answer.json["adjusted"].is_null());
    assert_eq!(answer.reply.images.len(), 2);
    assert!(
        answer
            .text
            .contains(&Lang::EN.percent(number(&answer.json["results"]["share"]), 1))
    );
    assert!(!answer.json["lifts"].as_array().unwrap().is_empty());
    let others = [
        "SOR_015", "SHD_008", "LAW_007", "SOR_179", "JTL_189", "LAW_214", "HMW_225",
    ];
    assert_eq!(
        answer.json["others"].as_array().unwrap().len(),
        others.len()
    );
    for id in others {
        assert_eq!(BOT.pick(&answer, id).unwrap().json["id"], id);
    }
    assert!(
        BOT.press(&answer, "Details")
            .unwrap()
            .text
            .contains("8 cards named Boba Fett")
    );
}

#[test]
fn the_verdict_comes_first_and_from_play() {
    let staple = BOT.ask("/card Hyperspace Disaster");
    assert_eq!(staple.json["verdict"], "staple");
    let lines: Vec<&str> = staple.description().lines().collect();
    assert!(
        lines[0].starts_with("**Staple**")
            && lines[1].contains("legal")
            && lines[2].starts_with("Run by")
    );
    assert!(staple.reply.images.len() == 1 && !staple.description().contains("```"));
    assert_eq!(BOT.json("/card Inspector's Shuttle")["verdict"], "unplayed");
    assert!(
        BOT.ask("/card SOR 077")
            .text
            .contains("of SEC-period Premier decks")
    );
    for name in ["Boba3", "ECL"] {
        assert!(BOT.json(&format!("/card {name}"))["verdict"].is_null());
    }
}

#[test]
fn a_sentence_says_where_the_print_and_the_results_disagree() {
    let last = |line: &str, verdict: &str| {
        let top = BOT.json(line);
        let cards = top["cards"].as_array().unwrap().iter();
        cards
            .filter(|card| card["verdict"] == verdict)
            .cloned()
            .collect::<Vec<_>>()
    };
    let page = |card: Option<&serde_json::Value>| {
        BOT.ask(&format!("/card {}", card.unwrap()["id"].as_str().unwrap()))
    };
    let staples = last("/swu top sort:theoretical", "staple");
    assert!(
        page(staples.last())
            .text
            .contains("plays better than it reads")
    );
    assert!(!page(staples.first()).text.contains("better than it"));
    let unplayed = last("/swu top sort:theoretical", "unplayed");
    assert!(
        page(unplayed.first())
            .text
            .contains("reads better than it plays")
    );
}

#[test]
fn each_total_of_the_score_is_the_sum_of_the_rows_above_it() {
    let row = regex::Regex::new(r"(?m)^ *([+-]\d+\.\d\d) (= )?").unwrap();
    for line in [
        "JTL 041",
        "JTL 143 leader:Boba3",
        "JTL 189 leader:Blue Boba3",
        "HMW 225",
    ] {
        let answer = BOT
            .press(&BOT.ask(&format!("/card {line}")), "Score")
            .unwrap();
        let (mut sum, mut totals) = (0.0, 0);
        for found in row.captures_iter(answer.description()) {
            let value: f64 = found[1].parse().unwrap();
            if found.get(2).is_some() {
                assert!((sum - value).abs() < 0.04, "{}", answer.text);
                (sum, totals) = (value, totals + 1);
            } else {
                sum += value;
            }
        }
        assert!(
            totals >= 3 && answer.text.contains("Pull towards 0"),
            "{}",
            answer.text
        );
    }
}

#[test]
fn a_card_is_found_as_players_name_it() {
    for (typed, id) in [
        ("Boba3", "JTL_009"),
        ("boba 1", "SOR_015"),
        ("Han2", "SHD_013"),
        ("Yellow Boba", "JTL_009"),
        ("JTL 451", "JTL_189"),
        ("jtl_189", "JTL_189"),
        ("JTL-189", "JTL_189"),
        ("jtl189", "JTL_189"),
        ("Han Solo JTL 017", "JTL_017"),
        ("Boba Fett (JTL_189)", "JTL_189"),
        ("TS26_4", "TS26_004"),
        ("P25 73", "SOR_005"),
        ("chirrut imwe blind but not deaf", "LOF_067"),
        ("ECL", "SOR_022"),
        ("dath vader dark lord", "SOR_010"),
        ("Boba Fett unit", "JTL_189"),
        ("Boba Fett, For a Price (LAW)", "LAW_214"),
        ("boba fett’s armor", "SHD_224"),
        ("Darth Sidious Playing Both Sides", "TWI_017"),
        ("no glory", "JTL_043"),
        ("Zeb Orellios, Spectre Four", "LAW_045"),
    ] {
        assert_eq!(BOT.json(&format!("/card {typed}"))["id"], id, "{typed}");
    }
    for (typed, name) in [
        ("vader", "Darth Vader"),
        ("C-3P0", "C-3PO"),
        ("Red Leader", "Red Leader"),
        ("luke", "Luke Skywalker"),
    ] {
        assert_eq!(BOT.json(&format!("/card {typed}"))["name"], name, "{typed}");
    }
    for typed in ["Han Solo SOR", "Han Solo:SOR"] {
        let answer = BOT.ask(&format!("/card name:{typed}"));
        let other = if answer.json["id"] == "SOR_017" {
            "SOR_198"
        } else {
            "SOR_017"
        };
        assert!(answer.json["id"] == "SOR_017" || answer.json["id"] == "SOR_198");
        assert_eq!(BOT.pick(&answer, other).unwrap().json["id"], other);
    }
}

#[test]
fn a_guess_is_owned_up_to_and_a_miss_says_how_new_the_cards_are() {
    assert!(
        BOT.ask("/card Bobba Fett")
            .text
            .contains("Read “Bobba Fett” as Boba Fett")
    );
    assert!(!BOT.ask("/card boba fett").text.contains("Read “"));
    assert!(BOT.refusal("/card qqqqzzzz").contains("goes up to"));
    assert!(
        BOT.refusal("/card JTL 189 leader:System Shock")
            .contains("No leader")
    );
}

#[test]
fn a_name_that_is_only_spams_points_to_its_command() {
    let name = &BOT.json("/spam card name:204")["name"];
    assert!(
        BOT.ask(&format!("/card {}", name.as_str().unwrap()))
            .text
            .contains("/spam card")
    );
}

#[test]
fn autocomplete_offers_what_the_command_would_answer() {
    assert_eq!(BOT.complete("/card name:boba")[0], "JTL_009");
    assert_eq!(BOT.complete("/card name:").len(), 25);
    assert_eq!(BOT.complete("/card name:JTL 189 leader:boba fett").len(), 4);
}

#[test]
fn the_lines_add_up_to_the_score() {
    for name in ["JTL 189", "JTL 043", "SOR 173", "ASH 066", "HMW 225"] {
        let card = BOT.json(&format!("/card {name}"));
        let sum: f64 = column(&card["breakdown"], "value")
            .into_iter()
            .map(number)
            .sum();
        assert!((sum - number(&card["theoretical"])).abs() < 1e-6, "{name}");
    }
}

#[test]
fn picking_a_leader_shows_the_shift_and_what_its_decks_do() {
    let card = BOT.ask("/card JTL 143");
    let with_boba = BOT.pick(&card, "JTL_009").unwrap();
    assert!(number(&with_boba.json["leader"]["shift"]) > 0.0);
    let play = &with_boba.json["leader"];
    assert!(
        with_boba
            .text
            .contains(&format!("{} of {}", play["decks"], play["of"]))
    );
    // A Cunning card suits a yellow base, and costs 2 more on a blue one.
    let score =
        |leader| number(&BOT.json(&format!("/card JTL 189 leader:{leader}"))["leader"]["score"]);
    assert!((score("Yellow Boba3") - score("Blue Boba3") - 2.0).abs() < 1e-9);
}

#[test]
fn buttons_name_cards_by_their_printed_numbers_and_never_by_a_nickname() {
    for line in [
        "/card no glory leader:Yellow Boba",
        "/swu compare first:no glory second:takedown leader:Yellow Boba",
    ] {
        let answer = BOT.ask(line);
        let buttons = answer.reply.buttons.iter().map(|button| &button.request);
        let values: Vec<String> = buttons
            .flat_map(|request| request.typed_options())
            .map(|(_, value)| value.into_owned())
            .collect();
        assert!(values.iter().any(|value| value.starts_with("JTL_009 ")));
        assert!(
            values
                .iter()
                .all(|value| !value.contains("Boba") && !value.contains("glory"))
        );
    }
}

#[test]
fn legality_follows_rotation_suspension_and_reprints() {
    let pack = BOT.app.packs.get::<Swu>().unwrap();
    let status = |id, format, day| {
        pack.legality.status(
            pack.catalog.get(CardId::parse(id).unwrap()).unwrap(),
            format,
            day,
        )
    };
    let rotation = date(2026, 3, 13);
    assert_eq!(
        status("SOR_179", Format::Premier, date(2026, 3, 12)),
        Status::Legal
    );
    assert_eq!(
        status("SOR_179", Format::Premier, rotation),
        Status::Rotated { since: rotation }
    );
    assert_eq!(
        status("JTL_140", Format::Eternal, date(2026, 10, 8)),
        Status::Suspended {
            since: date(2026, 4, 21)
        }
    );
    assert_eq!(
        status("JTL_140", Format::Eternal, date(2026, 10, 9)),
        Status::Legal
    );
    assert_eq!(
        status("HMW_225", Format::Eternal, rotation),
        Status::Unreleased {
            until: date(2026, 10, 9)
        }
    );
    assert_eq!(
        status("TS26_004", Format::Premier, date(2026, 10, 9)),
        Status::Excluded
    );

    let bane = BOT.ask("/card ASH 011");
    assert_eq!(
        bane.json["legal"],
        json!({ "premier": false, "eternal": true, "twin_suns": true })
    );
    assert!(bane.text.contains("suspended since 2026-08-31"));
    let reprint = BOT.json("/card SOR 033");
    assert_eq!(
        (&reprint["legal"]["premier"], &reprint["printing"]),
        (&json!(true), &json!("SEC_030"))
    );
}

#[test]
fn the_reply_says_what_the_score_rests_on() {
    assert!(
        BOT.ask("/card SOR 179")
            .text
            .contains("Premier results stand in")
    );
    assert!(
        BOT.ask("/card HMW 225")
            .text
            .contains("no tournament results")
    );
    let dear = &BOT.json("/swu top cost:9 arena:ground")["cards"][0]["id"];
    assert!(
        BOT.ask(&format!("/card {} view:score", dear.as_str().unwrap()))
            .text
            .contains("designers' line")
    );
    let pack = BOT.app.packs.get::<Swu>().unwrap();
    let mut playable = pack
        .catalog
        .cards
        .iter()
        .filter(|card| card.kind.is_playable());
    let unread = playable
        .find(|card| card.rules.sentences_parsed() < card.rules.sentences())
        .unwrap();
    assert!(
        BOT.ask(&format!("/card {} view:score", unread.id))
            .text
            .contains("not scored")
    );
}

#[test]
fn cards_of_every_kind_answer_in_every_language() {
    let pack = BOT.app.packs.get::<Swu>().unwrap();
    let odd = ["TWI_017", "HMW_004", "JTL_031", "JTL_256", "HMW_037"].map(str::to_owned);
    let ids = pack
        .catalog
        .cards
        .iter()
        .step_by(41)
        .map(|card| card.id.to_string())
        .chain(odd);
    for (id, lang) in ids.zip(["en", "ko", "fr"].map(language).into_iter().cycle()) {
        for view in ["", " view:details", " view:score leader:Boba3"] {
            assert_eq!(
                BOT.speaking(lang).json(&format!("/card {id}{view}"))["id"],
                id
            );
        }
    }
    for name in ["JTL 189", "JTL 009"] {
        let chart = BOT
            .press(&BOT.ask(&format!("/card {name}")), "Chart")
            .unwrap();
        assert!(chart.reply.files[0].bytes.starts_with(b"\x89PNG"));
    }
}

#[test]
fn the_built_in_pack_is_small_and_holds_no_rules_text() {
    use theorycrab::internals::bot::packs::Pack;
    assert!(
        Swu::FILES
            .iter()
            .map(|(_, file)| file.text().len())
            .sum::<usize>()
            < 4_000_000
    );
    assert!(BOT.app.packs.get::<Swu>().unwrap().texts.is_empty());
    assert!(!Swu::FILES[0].1.text().contains("When Played"));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn any_name_is_answered_or_refused(name in "(boba|red|SOR|JTL|unit|[0-9]|[ (,\\]_-]|\\PC){1,8}") {
        if let Ok(answer) = BOT.try_ask(&format!("/card name:{name}")) {
            prop_assert!(!answer.reply.title.is_empty());
        }
    }
}
