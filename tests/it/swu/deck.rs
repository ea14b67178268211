//! `/swu deck` on pasted and attached lists.

use itertools::Itertools;
use proptest::prelude::*;
use serde_json::{Value, json};
use theorycrab::internals::games::swu::engine::{Card, CardId};
use theorycrab::internals::games::swu::pack::Swu;

use super::{BOT, column, number};
use crate::harness::{Answer, language, seeded};

/// Seventeen playsets, with names that start with digits or hold commas.
const MAIN: [&str; 17] = [
    "JTL_133", "JTL_143", "JTL_162", "JTL_165", "JTL_175", "JTL_240", "JTL_242", "LAW_050",
    "LAW_173", "LAW_174", "LAW_191", "SEC_133", "SEC_164", "SEC_171", "SEC_172", "SEC_183",
    "JTL_189",
];

fn card(id: &str) -> Card {
    BOT.app
        .packs
        .get::<Swu>()
        .unwrap()
        .catalog
        .get(CardId::parse(id).unwrap())
        .unwrap()
        .clone()
}

pub fn export() -> String {
    let deck = MAIN.map(|id| json!({ "id": id, "count": 3 }));
    let side = [json!({ "id": "JTL_043", "count": 2 })];
    let export = json!({ "leader": { "id": "JTL_271", "count": 1 }, "secondleader": null, "base": { "id": "JTL_19" }, "deck": deck, "sideboard": side });
    serde_json::to_string_pretty(&export).unwrap()
}

/// The deck with each line written by `line`.
fn written(line: impl Fn(u32, &Card) -> String) -> String {
    let main = MAIN.iter().map(|id| line(3, &card(id))).join("\n");
    let (leader, base, side) = (
        line(1, &card("JTL_009")),
        line(1, &card("JTL_019")),
        line(2, &card("JTL_043")),
    );
    format!("Leader\n{leader}\n\nBase\n{base}\n\nDeck\n{main}\n\nSideboard\n{side}\n")
}

fn plain() -> String {
    written(|count, card| format!("{count} {}", card.title()))
}

fn paste(list: &str) -> Result<Answer, String> {
    BOT.submit(&BOT.ask("/swu deck"), &[("list", list)])
}

fn faults(list: &str) -> Vec<Value> {
    column(&paste(list).unwrap().json["faults"], "fault")
        .into_iter()
        .cloned()
        .collect()
}

#[test]
fn one_deck_reads_the_same_however_it_is_written() {
    let expected = paste(&export()).unwrap().json;
    assert_eq!(
        expected["legal"],
        json!({ "premier": true, "eternal": true, "twin_suns": false })
    );
    assert_eq!(
        (&expected["leaders"], &expected["base"]),
        (&json!(["JTL_009"]), &json!("JTL_019"))
    );
    assert_eq!(
        expected["curve"]
            .as_array()
            .unwrap()
            .iter()
            .map(number)
            .sum::<f64>(),
        51.0
    );

    let melee = written(|count, card| {
        format!(
            "{count} | {} | {}",
            card.name,
            card.subtitle.as_deref().unwrap_or_default()
        )
    });
    let (rest, side) = melee.split_once("Sideboard").unwrap();
    let picklist = written(|count, card| {
        format!(
            "{}  {}\n      P26 9999, {}\n",
            "[ ] ".repeat(count as usize),
            card.name,
            card.id.as_str().replace('_', " ")
        )
    });
    let lists = [
        format!("Sideboard{side}\n{}", rest.replace("Deck\n", "MainDeck\n")),
        format!("Picklist: Boba\n\n{picklist}\n-----\nNeeded tokens: Shield\n"),
        format!(
            "Boba Fett\n{}",
            plain().replace("Sideboard", "**Sideboard (2):**")
        ),
        format!("```json\n{}\n```", export()),
        plain().to_uppercase().replace('\n', "\r\n"),
        plain().replace('\n', " "),
        plain()
            .replace("Leader\n1 ", "Leader: ")
            .replace("Base\n1 ", "Base: ")
            .replace("Deck\n", ""),
        plain().replace("System Shock", "Sistem Shock"),
        written(|count, card| format!("{count}x{}", card.id)),
        written(|count, card| format!("{count}x {} ({})", card.title(), card.id.set())),
        written(|count, card| {
            format!(
                "{count} {} [{}]",
                card.name,
                card.id.as_str().replace('_', "-")
            )
        }),
        written(|count, card| format!("- {} x{count}", card.title())),
        written(|count, card| format!("{count};\"{}\"", card.title())),
        written(|count, card| format!("{count}\t{}", card.title())),
    ];
    for list in lists {
        assert!(paste(&list).unwrap().json == expected, "misread:\n{list}");
    }
    let notepad: Vec<u8> = format!("\u{feff}{}", plain())
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    assert!(
        BOT.json(&format!(
            "/swu deck file:{}",
            BOT.file("notepad.txt", notepad)
        )) == expected
    );
}

#[test]
fn each_broken_rule_is_named() {
    let list = written(|count, card| format!("{count} {}", card.id));
    assert!(faults(&list).is_empty());
    for (from, to, fault) in [
        ("3 JTL_133", "1 JTL_133", "too_few_cards"),
        ("2 JTL_043", "1 JTL_133", "too_many_copies"),
        ("2 JTL_043", "11 JTL_256", "sideboard_too_large"),
        ("3 JTL_133", "3 SOR_179", "not_legal"),
        ("1 JTL_009", "1 ASH_011", "not_legal"),
        ("1 JTL_019", "1 JTL_024", "too_few_cards"),
        ("1 JTL_019", "", "bases"),
        ("1 JTL_009", "", "leaders"),
        ("2 JTL_043", "1 LAW_007", "misplaced"),
    ] {
        let list = list.replace(from, to);
        assert_eq!(faults(&list), [fault], "{to}");
        for lang in ["en", "ko", "fr"].map(language) {
            let bot = BOT.speaking(lang);
            assert!(
                bot.submit(&bot.ask("/swu deck"), &[("list", &list)])
                    .unwrap()
                    .text
                    .contains('•')
            );
        }
    }
    assert!(
        faults(
            &list
                .replace("1 JTL_019", "1 JTL_025")
                .replace("3 JTL_133\n3 JTL_143", "")
        )
        .is_empty()
    );
    assert!(faults(&list.replace("3 JTL_133", "15 JTL_256")).is_empty());
    assert!(
        paste(&list.replace("JTL_133", "SOR_179"))
            .unwrap()
            .text
            .contains("It is legal in Eternal")
    );
}

#[test]
fn two_leaders_make_it_twin_suns() {
    let pack = BOT.app.packs.get::<Swu>().unwrap();
    let cards = pack
        .catalog
        .cards
        .iter()
        .filter(|card| card.kind.is_playable() && card.id.set() == "SOR")
        .take(80);
    let cards = cards.map(|card| format!("1 {}", card.id)).join("\n");
    let list = |second: &str| format!("1 JTL_009\n1 {second}\n1 JTL_019\n{cards}");
    let legal = paste(&list("SOR_010")).unwrap().json;
    assert_eq!(
        (&legal["format"], &legal["legal"]["twin_suns"]),
        (&json!("twin_suns"), &json!(true))
    );
    assert_eq!(faults(&list("SOR_005")), ["heroism_with_villainy"]);
    assert_eq!(faults(&list("JTL_271")), ["same_leader_twice"]);
}

#[test]
fn a_line_that_names_no_one_card_is_reported_and_never_guessed() {
    for (line, reason) in [
        ("3 Qqqq Zzzz", "matches no card"),
        ("3 Boba Fett", "needs a subtitle"),
    ] {
        let answer = paste(&plain().replace("3 System Shock", line)).unwrap();
        assert_eq!(answer.json["unread"], json!([line]));
        assert!(
            answer.json["legal"]["premier"].is_null() && answer.text.contains(reason),
            "{}",
            answer.text
        );
        assert!(BOT.press(&answer, "Every card").unwrap().json == answer.json);
    }
    assert!(
        paste("good morning\nhow are you")
            .unwrap_err()
            .contains("No deck was found")
    );
    assert!(
        paste(&export()[..200])
            .unwrap_err()
            .contains("breaks at line")
    );
    let huge = BOT.file("huge.txt", "1 JTL_133\n".repeat(50_000));
    assert!(
        BOT.refusal(&format!("/swu deck file:{huge}"))
            .contains("too long")
    );
}

#[test]
fn swaps_come_from_winning_decks_and_fit_the_deck() {
    let answer = paste(&plain()).unwrap();
    let swaps = answer.json["advice"]["swaps"].as_array().unwrap();
    assert!(!swaps.is_empty());
    for swap in swaps {
        assert!(
            MAIN.contains(&swap["remove"].as_str().unwrap())
                && !MAIN.contains(&swap["add"].as_str().unwrap())
        );
        assert!(number(&swap["add_share"]) > number(&swap["remove_share"]));
    }
    let cards = answer.json["cards"].as_array().unwrap();
    let off_aspect = cards
        .iter()
        .filter(|card| card["off_aspect"] == true)
        .map(|card| &card["id"]);
    assert_eq!(off_aspect.collect_vec(), ["JTL_189"]);
    assert!(cards.iter().map(|card| number(&card["score"])).is_sorted());
    assert!(
        paste(&plain().replace("Boba Fett, Any Methods Necessary", "HMW_001"))
            .unwrap()
            .json["advice"]
            .is_null()
    );
}

#[test]
fn a_maybeboard_leaves_a_deck_legal_and_never_makes_it_so() {
    let maybe = "Maybeboard\n3 System Shock\nSideboard";
    let legal = paste(&plain().replace("Sideboard", maybe)).unwrap();
    assert_eq!(legal.json["legal"]["premier"], true);
    assert!(legal.text.contains("Not counted"));
    let short = plain().replace("3 System Shock\n", "");
    assert_eq!(
        faults(&short.replace("Sideboard", maybe)),
        ["too_few_cards"]
    );
    assert_eq!(
        faults(&(plain() + "SB: 1 System Shock")),
        ["too_many_copies"]
    );
}

#[test]
fn a_card_has_the_same_score_in_a_deck_as_on_its_own_page() {
    let answer = paste(&plain()).unwrap();
    for slot in answer.json["cards"].as_array().unwrap() {
        let page = BOT.pick(&answer, slot["id"].as_str().unwrap()).unwrap();
        assert!((number(&page.json["leader"]["adjusted"]) - number(&slot["score"])).abs() < 1e-9);
        assert!(
            page.text
                .contains(&BOT.call().lang.signed(number(&slot["score"]), 2))
        );
    }
}

#[test]
fn a_whole_deck_gets_its_chance_its_matchups_and_its_distance_from_the_build() {
    let answer = paste(&plain()).unwrap();
    let review = &answer.json["review"];
    let chance = BOT.call().lang.percent(number(&review["win_chance"]), 0);
    assert!(
        answer
            .description()
            .lines()
            .nth(1)
            .unwrap()
            .contains(&chance)
    );
    assert!(answer.text.contains("Best against") && answer.text.contains("It lacks"));
    for opponent in column(&review["matchups"], "leader") {
        let leader = BOT.json(&format!("/card {}", opponent.as_str().unwrap()));
        assert_eq!(leader["legal"]["premier"], true);
    }
    for code in ["en", "ko", "fr"] {
        for view in ["", "view:matchups", "view:changes", "view:cards"] {
            let line = format!("/swu deck list:{} {view}", export());
            assert!(BOT.speaking(language(code)).json(&line) == answer.json);
        }
    }
    let changes = BOT.press(&answer, "Changes").unwrap();
    assert_eq!(
        BOT.press(&changes, "Usual build").unwrap().json["leader"],
        "JTL_009"
    );
    let part = paste("1 JTL_009\n1 JTL_019\n3 Takedown").unwrap();
    assert!(part.json["review"].is_null() && part.text.contains("needs a whole deck"));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_list_is_answered_or_refused(list in "(3 JTL_133|999x|\\[ \\]|Leader|Sideboard:|\\{|Boba|\n|[ |(),]|\\PC){1,30}") {
        if let Ok(answer) = paste(&list) {
            prop_assert!(answer.reply.form.is_some() || !answer.json["main"].as_object().unwrap().is_empty());
        }
    }
}
