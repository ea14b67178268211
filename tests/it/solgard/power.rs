//! `/power`, `/solgard creature` and `/solgard whatif` with typed numbers.

use crate::harness::language;
use serde_json::json;
use theorycrab::internals::bot::i18n::Lang;

use super::{EMBLA, EXAMPLE, VALKYRIE};
use crate::harness::TestApp;

#[test]
fn the_studios_example_is_explained_in_every_language() {
    let bot = TestApp::new().in_direct_message();
    for (lang, total, screens) in [
        (Lang::EN, "3,773", "3,753"),
        (language("ko"), "3,773", "3,753"),
        (language("fr"), "3\u{a0}773", "3\u{a0}753"),
    ] {
        let answer = bot.speaking(lang).ask(EXAMPLE);
        assert_eq!(
            [&answer.json["team_power"], &answer.json["hero_power"]],
            [3773, 1620]
        );
        for shown in [total, screens, "+2", "2021-10-08"] {
            assert!(answer.text.contains(shown), "{shown} in {}", answer.text);
        }
        let creature = bot.speaking(lang).json(VALKYRIE);
        assert_eq!(
            ["stats_power", "lineup_power", "displayed_power"].map(|power| &creature[power]),
            [1456, 2153, 2684]
        );
    }
}

#[test]
fn every_way_of_typing_the_example_gives_its_power() {
    let bot = TestApp::new();
    for red in [
        "Valkyrie 2,684 28/17/0/4/1/17",
        "valkyrie 2.684 28 / 17 / 0 / 4 / 1 / 17",
        "Valkyrie 2 684 28/17/0/4/1/17",
        "Valkyrie 2 684 28 17 0 4 1 17",
        "Valkyrie, 2684, 28, 17, 0, 4, 1, 17",
        "Valkyrie: 2684/28/17/0/4/1/17",
        "Valkyrie 2684 28,17,0,4,1,17",
        "2684 28/17/0/4/1/17",
        "Some New Beast2 2684 28/17/0/4/1/17 25/1/15/21/15/13/16/29/17",
    ] {
        assert_eq!(
            bot.json(&format!("/power {EMBLA} red:{red}"))["team_power"],
            3773,
            "{red}"
        );
    }
    for embla in [
        "embla:53 17 44 6 5 42 buffs:9% Hit Points",
        "embla:53,17,44,6,5,42 buffs:HP+9",
        "embla:53/17/44/6/5/42 buffs:체력 9%",
        "embla:53/17/44/6/5/42 buffs:PV 4,5 %, pv 4.5%",
        "final_stats:88/34/44/10/6/59",
    ] {
        assert_eq!(
            bot.json(&format!("/power {embla} red:Valkyrie 2684 28/17/0/4/1/17"))["team_power"],
            3773,
            "{embla}"
        );
    }
}

#[test]
fn stats_of_three_digits_are_not_taken_for_thousands() {
    let bot = TestApp::new();
    for red in [
        "12 709 145 114 78 50 93 27",
        "12,709,145,114,78,50,93,27",
        "12,709 145, 114, 78, 50, 93, 27",
    ] {
        let answer = bot.json(&format!(
            "/power embla:253 117 144 26 25 142 red:Dwarf 2: {red}"
        ));
        assert_eq!(answer["creatures"][0]["name"], "Dwarf 2");
        assert_eq!(answer["creatures"][0]["displayed_power"], 12_709);
        assert_eq!(answer["stats"]["total"]["hp"], 253 + 145);
    }
}

#[test]
fn displayed_powers_alone_give_a_floor_and_no_team_power() {
    let bot = TestApp::new();
    for embla in ["embla:1 069", EMBLA] {
        let answer = bot.ask(&format!("/power {embla} red:Valkyrie 2684"));
        assert!(answer.text.contains("at least 3,753"), "{}", answer.text);
        assert!(answer.json["team_power"].is_null());
    }
}

#[test]
fn a_convention_is_named_only_when_it_is_used() {
    let bot = TestApp::new();
    assert_eq!(bot.json(EXAMPLE)["conventions"], json!([]));
    let half = bot.ask("/power embla:50/17/44/6/5/42 buffs:hp 9%");
    assert!(
        half.text.contains("round it up") && half.json["conventions"] == json!(["half_rounded_up"])
    );
    let stacked = bot.ask("/power embla:53/17/44/6/5/42 buffs:hp 9%, spell power 3%, hp 6%");
    assert!(stacked.text.contains("several buffs"));
    assert_eq!(stacked.json["team_power"], 1105);
    let lucky = bot.ask("/solgard creature name:Valkyrie stats:25/1/15/21/15/13/16/29/17 attack:7/53/12/1 spell:7/55/10/7");
    assert!(lucky.text.contains("1 or 2 higher"));
}

#[test]
fn the_games_own_figure_is_compared() {
    let answer = TestApp::new().ask(&format!("{EXAMPLE} game_power:3,790"));
    assert!(answer.text.contains("3,790") && answer.text.contains("+17"));
}

#[test]
fn valkyries_factors_are_built_in_and_never_lent() {
    let bot = TestApp::new();
    let values = "attack:7/50/12/1 spell:7/55/10/7";
    let valkyrie = bot.json(&format!("/solgard creature name:valkyrie {values}"));
    assert_eq!(
        [&valkyrie["attack_power"], &valkyrie["spell_power"]],
        [306, 391]
    );
    assert!(
        bot.refusal(&format!("/solgard creature name:Tusker {values}"))
            .contains("not published")
    );
    let tusker =
        bot.json("/solgard creature name:Tusker attack:7x30, 50x0,2, 12×3, 1*50 spell:391");
    assert_eq!(tusker["abilities_power"], 697);
}

#[test]
fn each_mistake_names_its_field_in_every_language() {
    let bot = TestApp::new();
    for (line, field, cause) in [
        ("/power embla:53/17/44/6/5", "embla", "found: 5"),
        ("/power embla:53/-17/44/6/5/42", "embla", "negative"),
        ("/power embla:53/17/44/6/5/420000", "embla", "Potency"),
        ("/power embla:53/17/44/6/5/x", "embla", "not a number"),
        ("/power embla:1069 buffs:hp -9%", "buffs", "negative"),
        ("/power embla:1069 buffs:hp 900%", "buffs", "above 500"),
        ("/power embla:1069 buffs:luck 9%", "buffs", "no stat"),
        ("/power embla:1069 buffs:9%", "buffs", "each stat"),
        (
            "/power embla:1069 buffs:merge 1%",
            "buffs",
            "no percentage buff",
        ),
        ("/power red:Valkyrie 530 28/17/0/4/1/17", "red", "531"),
        ("/power red:Valkyrie -2684", "red", "negative"),
        ("/power red:Valkyrie 2684 28/17/0/4/1", "red", "found: 6"),
        (
            "/power red:Valkyrie 28/17/0/4/1/17",
            "red",
            "displayed power",
        ),
        ("/power red:Valkyrie 2684, Tusker 2000", "red", "Tusker"),
        (
            "/power red:Valkyrie 2684 green:VALKYRIE 2684",
            "green",
            "already",
        ),
        ("/power purple:Nightcast", "purple", "saved"),
        (
            "/power final_stats:88/34/44/10/6/59 red:Valkyrie 2684",
            "final_stats",
            "count once",
        ),
        (
            "/solgard creature name:X stats:25/5/15/21/15/13/16/29/17",
            "stats",
            "Hold",
        ),
        (
            "/solgard creature name:X stats:25/1/15/21/15/13/16/101/17",
            "stats",
            "Crit",
        ),
        (
            "/solgard creature name:X stats:25/1/15/21/15/13/16/0.29/0.17",
            "stats",
            "typed as 29",
        ),
        (
            "/solgard creature name:X displayed:1000 stats:25/1/15/21/15/13/16/29/17",
            "displayed",
            "1,456",
        ),
        (
            "/solgard creature name:X displayed:99999999",
            "displayed",
            "above",
        ),
        (
            "/solgard creature name:X displayed:2684 colour:blue",
            "colour",
            "blue",
        ),
        (
            "/solgard creature name:X attack:7x30/50 spell:391",
            "attack",
            "factors",
        ),
        (
            "/solgard whatif embla:53/17/44/6/5/42 change:mana -45",
            "change",
            "Mana",
        ),
        (
            "/solgard whatif embla:53/17/44/6/5/42 change:strength 3",
            "change",
            "nine",
        ),
        ("/solgard teams powers:41200/12", "powers", "too small"),
        ("/solgard clash defences:Ragnar 41.2k", "defences", "41.2k"),
    ] {
        assert!(
            bot.refusal(line).contains(cause),
            "{line}: {}",
            bot.refusal(line)
        );
        for lang in Lang::all() {
            assert!(
                bot.speaking(lang).refusal(line).starts_with(field),
                "{line}"
            );
        }
    }
    assert_eq!(bot.json("/solgard list")["creatures"], json!([]));
}

#[test]
fn an_upgrade_is_priced_exactly_and_stats_are_ranked() {
    let bot = TestApp::new();
    let whatif = |change: &str| {
        bot.json(&format!("/solgard whatif {EMBLA} red:Valkyrie 2684 28/17/0/4/1/17 25/1/15/21/15/13/16/29/17 {change}"))
    };
    // 1456.25 + 3 x (20 + 4.35 + 1.02) is 1532.36.
    assert_eq!(whatif("change:strength +3")["gain"], 76);
    // 84 Hit Points earn a bonus of 8, where 81 earn 7.
    assert_eq!(whatif("change:hp +3")["gain"], 40);
    assert_eq!(whatif("change:hp 6%")["gain"], 50);
    assert_eq!(
        whatif("change:strength 3, hp 3, potency -2")["after"],
        3773 + 76 + 40 - 5
    );
    assert_eq!(whatif("change:crit +2%")["gain"], 7);
    let ranking = &whatif("")["ranking"];
    assert_eq!(
        ranking[0],
        json!({ "stat": "strength", "per_point": 25.37 })
    );
    assert_eq!(ranking[1], json!({ "stat": "barrier", "per_point": 25.0 }));
}

#[test]
fn odd_text_in_any_option_is_answered_or_refused() {
    let bot = TestApp::new();
    bot.ask(&format!("{EXAMPLE} save:true"));
    let options = [
        "/power embla",
        "/power buffs",
        "/power red",
        "/solgard creature name",
        "/solgard creature name:A spell:1 attack",
        "/solgard whatif change",
        "/solgard whatif creature",
        "/solgard best without",
        "/solgard teams powers",
        "/solgard clash defences",
    ];
    let texts = [
        "/",
        ",",
        "%",
        "-",
        "x",
        "🦀",
        "0",
        "1x1",
        "hp .",
        "hp 1e9%",
        "９９９",
        "hp 99999999999999999999",
        "@everyone 500",
        "```",
        "é:1/2",
    ];
    for option in options {
        let refused = texts
            .iter()
            .filter(|text| bot.try_ask(&format!("{option}:{text}")).is_err())
            .count();
        assert!(refused > 0 || option.ends_with("name"), "{option}");
    }
}
