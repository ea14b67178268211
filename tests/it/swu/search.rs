//! `/swu search`, and the message commands.

use std::collections::BTreeSet;

use serde_json::json;
use theorycrab::internals::games::swu::engine::ability::Keyword;
use theorycrab::internals::games::swu::engine::{Aspect, Card, Kind};
use theorycrab::internals::games::swu::pack::Swu;

use super::deck::export;
use super::mock::{Mock, settings};
use super::{BOT, column};
use crate::harness::{TestApp, language};

fn found(query: &str) -> BTreeSet<String> {
    let answer = BOT.json(&format!("/swu search query:{query}"));
    let ids = column(&answer["cards"], "id").into_iter();
    ids.map(|id| id.as_str().unwrap().to_owned()).collect()
}

#[test]
fn terms_find_exactly_the_cards_that_meet_them() {
    let pack = BOT.app.packs.get::<Swu>().unwrap();
    let has_trait = |card: &Card, name: &str| card.traits.iter().any(|own| own == name);
    let ambush = |card: &Card| {
        let mut keywords = card.rules.keywords.iter().chain(&card.back_rules.keywords);
        keywords.any(|&(keyword, _)| keyword == Keyword::Ambush)
    };
    type Wanted<'a> = &'a dyn Fn(&Card) -> bool;
    let cases: [(&[&str], Wanted); 3] = [
        (
            &[
                "cost<=3 aspect:cunning trait:rebel",
                "c < 4, A:Yellow and tr=rebels",
                "coût:0-3 affinité:fourberie trait:rebel",
            ],
            &|card| {
                card.cost <= 3
                    && card.aspects.contains(&Aspect::Cunning)
                    && has_trait(card, "REBEL")
            },
        ),
        (
            &[
                "keyword:ambush -trait:bounty hunter power>=5",
                "k:ambush trait!=\"Bounty Hunter\" power:5+",
            ],
            &|card| ambush(card) && !has_trait(card, "BOUNTY HUNTER") && card.power >= Some(5),
        ),
        (
            &[
                "type:event,upgrade set:jtl cost=6",
                "t:event or t:upgrade s:JTL cost:6",
            ],
            &|card| {
                matches!(card.kind, Kind::Event | Kind::Upgrade)
                    && card.printed_in("JTL")
                    && card.cost == 6
            },
        ),
    ];
    for (queries, wanted) in cases {
        let cards = pack.catalog.cards.iter().filter(|card| wanted(card));
        let expected: BTreeSet<String> = cards.map(|card| card.id.to_string()).collect();
        assert!(!expected.is_empty(), "{queries:?}");
        for query in queries {
            assert_eq!(found(query), expected, "{query}");
        }
    }
}

#[test]
fn effects_are_searched_as_they_were_parsed() {
    for (query, is, is_not) in [
        ("does:draw", "Mission Briefing", "Vanquish"),
        ("does:defeat", "Vanquish", "Waylay"),
        ("does:removal", "Waylay", "Mission Briefing"),
        ("does:wipe", "Hyperspace Disaster", "Vanquish"),
        ("does:heal", "Repair", "Takedown"),
        ("does:experience when:played", "Wing Leader", "Repair"),
        ("does:ramp", "Resupply", "Takedown"),
    ] {
        let cards = found(query);
        let holds =
            |name| cards.contains(BOT.json(&format!("/card {name}"))["id"].as_str().unwrap());
        assert!(holds(is) && !holds(is_not), "{query}");
    }
}

#[test]
fn legal_cards_come_first_and_the_others_are_marked_or_left_out() {
    let all = BOT.ask("/swu search cad bane");
    let legal = column(&all.json["cards"], "legal");
    assert!(legal.iter().rev().map(|legal| legal.as_bool()).is_sorted());
    assert!(all.text.contains("Cad Bane (ASH) †"));
    let premier = BOT.json("/swu search cad bane format:premier");
    assert!(
        column(&premier["cards"], "legal")
            .iter()
            .all(|legal| **legal == true)
    );
    assert!(
        BOT.ask("/swu search type:event arena:space")
            .text
            .contains("No card meets")
    );
}

#[test]
fn a_term_that_is_not_understood_is_named_in_every_language() {
    let terms = [
        "flavour:sweet",
        "cost<=many",
        "aspect>red",
        "type:qq",
        "trait:qq",
        "keyword:coordinate",
        "does:juggle",
        "when:qq",
        "set:qq",
        "rarity:qq",
        "is:qq",
        "qqqq",
        "hp:",
    ];
    for (term, code) in terms
        .into_iter()
        .zip(["en", "ko", "fr"].into_iter().cycle())
    {
        let refusal = BOT
            .speaking(language(code))
            .refusal(&format!("/swu search cost:2 {term}"));
        assert!(
            refusal.contains(term) && !refusal.contains("cost:2 "),
            "{refusal}"
        );
    }
    assert!(
        BOT.refusal(&format!("/swu search {}", "a ".repeat(21)))
            .contains("at most")
    );
}

#[test]
fn each_bracketed_name_in_a_message_is_looked_up() {
    let answer = BOT.ask("/look_up_cards text:Is [[Takedown]] or [[no glory]] better than [[Qqqq Zzzz]] and [[takedown]]?");
    assert_eq!(column(&answer.json["cards"], "id"), ["SOR_077", "JTL_043"]);
    assert_eq!(answer.json["unknown"], json!(["Qqqq Zzzz"]));
    assert_eq!(answer.reply.images.len(), 2);
    assert_eq!(BOT.pick(&answer, "JTL_043").unwrap().json["id"], "JTL_043");
    for text in ["try [[Boba3]] today", "Boba3"] {
        assert_eq!(
            BOT.json(&format!("/look_up_cards text:{text}"))["id"],
            "JTL_009"
        );
    }
    for line in [
        "/look_up_cards text:good morning, everyone",
        "/look_up_cards",
    ] {
        assert!(BOT.refusal(line).contains("[[Boba Fett]]"));
    }
    let many: String = (130..160)
        .map(|number| format!("[[JTL {number}]]"))
        .collect();
    assert!(
        BOT.ask(&format!("/look_up_cards text:{many}"))
            .text
            .contains("Left out: 20")
    );
}

#[test]
fn a_messages_deck_is_found_in_its_text_its_file_or_its_link() {
    let mock = Mock::start();
    let bot = TestApp::with_settings(&settings(&mock.url));
    mock.serve("/api/getDeckJson/abc", export());
    let (file, picture) = (
        bot.file("deck.json", export()),
        bot.file("deck.png", [0x89, 0x50]),
    );
    let expected = bot.json(&format!("/swu deck file:{file}"));
    for options in [
        format!(
            "text:My deck:\n```json\n{}\n```\nAny advice? file:{picture}",
            export()
        ),
        format!("text:Have a look file:{file}"),
        "text:Thoughts on <https://swudb.com/deck/abc>?".to_owned(),
    ] {
        assert!(
            bot.json(&format!("/check_deck {options}")) == expected,
            "{options}"
        );
    }
    assert!(bot.refusal("/check_deck").contains("holds no deck"));
}
