//! `/joiners`, `/hero`, `/counter` and `/settings wos`, as users call them.

use crate::harness::language;
use proptest::prelude::*;
use serde_json::{Value, json};
use theorycrab::internals::bot::i18n::Lang;

use super::PACK;
use crate::harness::{TestApp, seeded};

const JMA: &str = "/joiners leaders:Jeronimo,Mia,Alonso";
const VIEWS: [&str; 6] = [
    "summary",
    "ranking",
    "slots",
    "leaders",
    "sheet",
    "assumptions",
];

fn near(value: &Value, figure: f64) -> bool {
    (value.as_f64().unwrap() - figure).abs() < 1e-3
}

fn ranked(answer: &Value, hero: &str) -> bool {
    answer["ranking"]
        .as_array()
        .unwrap()
        .iter()
        .any(|row| row["hero"] == hero)
}

#[test]
fn the_full_question_gives_every_field() {
    let line =
        format!("{JMA} ratio:48/4/48 mode:rally widgets:10,10,8 enemy:60/40/0 model:classic");
    let answer = TestApp::new().ask(&line);
    let json = &answer.json;
    assert!(near(&json["slots"]["A"], 1.9) && near(&json["widget_total"], 1.4625));
    assert_eq!(
        (&json["ranking"][0]["hero"], &json["ranking"][0]["sheet"]),
        (&json!("patrick"), &json!(true))
    );
    assert_eq!(
        json["sheet_only"]["heroes"],
        json!(["patrick", "philly", "lingxue", "lumak"])
    );
    assert!(near(&json["sheet_only"]["total"], 2.184));
    assert_eq!(json["all"]["heroes"][2], "flint");
    assert_eq!(
        (&json["sheet_rows"], &json["counter"]["verdict"]),
        (&json!([11]), &json!("banned"))
    );
    assert!(ranked(json, "jessie") && ranked(json, "jasser") && !ranked(json, "mia"));

    let text = &answer.text;
    let place = |part| {
        text.find(part)
            .unwrap_or_else(|| panic!("no {part} in {text}"))
    };
    assert!(
        place("Patrick, Philly, Ling Xue, Lumak Bokan") < place("×2.184")
            && place("×2.184") < place("row 11")
    );
    for part in [
        "Widgets ×1.463",
        "only add (attack +30%)",
        "Do not send 48/4/48",
        "Jessie* gives only ×1.132",
    ] {
        place(part);
    }
}

#[test]
fn leaders_and_ratios_are_read_as_people_type_them() {
    let bot = TestApp::new();
    let clean = bot.json("/joiners leaders:Wu Ming,Ling Xue,Alonso ratio:50/20/30");
    for leaders in [
        "wu ming ling xue alonso",
        "Alonso + Wu-Ming + LINGXUE",
        "무명, 료우키, 阿隆索",
        "Ｗｕ Ming/Ling Xue/Alosno",
    ] {
        assert_eq!(
            bot.json(&format!("/joiners leaders:{leaders}")),
            clean,
            "{leaders}"
        );
    }
    let ratio = |typed| bot.json(&format!("{JMA} ratio:{typed}"))["ratio"].clone();
    for typed in [
        "48/4/48",
        "48:4:48",
        "48 4 48",
        "48%/4%/48%",
        "48, 4, 48",
        "48,4,48",
        "48-4-48",
        "４８／４／４８",
        "12/1/12",
    ] {
        assert_eq!(ratio(typed), json!([48.0, 4.0, 48.0]), "{typed}");
    }
    assert_eq!(ratio("5:2:3"), json!([50.0, 20.0, 30.0]));
    assert_eq!(ratio("47,5/5/47,5"), json!([47.5, 5.0, 47.5]));
    assert_eq!(
        [ratio("60/40"), ratio("50/50")],
        [json!([60.0, 40.0, 0.0]), json!([50.0, 0.0, 50.0])]
    );
    assert!(
        bot.ask(&format!("{JMA} ratio:49/49"))
            .text
            .contains("49/2/49")
    );
    assert_eq!(
        bot.json("/joiners leaders:Greg")["leaders"],
        json!(["greg"])
    );
}

#[test]
fn each_mistake_is_named() {
    let bot = TestApp::new();
    let mistakes = [
        ("Jeronimo,Flint", "same class (infantry)"),
        ("Mia,Mia", "listed twice"),
        ("Jeronimo,Zorblax", "no hero called “Zorblax”"),
        ("Jeronimo,Mia,Alonso,Greg", "You gave 4"),
        (",", "You gave 0"),
        ("Mia ratio:0/0/0", "zero"),
        ("Mia ratio:60/-10/50", "negative"),
        ("Mia ratio:60/x/40", "not a number"),
        ("Mia ratio:NaN/1/inf", "not a number"),
        ("Mia ratio:55/45", "three numbers"),
        ("Mia enemy:1/2/3/4", "three numbers"),
        ("Mia widgets:11", "“11” is not a widget level"),
        ("Mia widgets:10,10", "more widget levels"),
    ];
    for (options, fault) in mistakes {
        let error = bot.refusal(&format!("/joiners leaders:{options}"));
        assert!(error.contains(fault), "{options}: {error}");
    }
}

#[test]
fn widgets_follow_the_order_typed_even_through_a_button() {
    let bot = TestApp::new();
    let answer = bot.ask("/joiners leaders:Alonso,Jessie,Jeronimo widgets:8,10,2");
    assert!(near(&answer.json["widget_total"], 1.125 * 1.05));
    assert!(answer.text.contains("Jessie has no widget"));
    assert_eq!(bot.press(&answer, "Leaders").unwrap().json, answer.json);
    let idle = bot.ask(&format!("{JMA} widgets:10,10,8 mode:defender"));
    assert!(
        idle.json["widget_total"] == 1.0
            && idle.text.contains("Mia's widget (attack) does not fire")
    );
}

#[test]
fn each_part_of_a_class_locked_skill_gets_its_own_verdict() {
    let answer = TestApp::new().ask("/joiners leaders:Hector ratio:60/30/10 model:classic");
    let verdicts = answer.json["class_locked"]
        .as_array()
        .unwrap()
        .iter()
        .map(|part| json!([part["hero"], part["skill"], part["verdict"]]));
    assert_eq!(
        verdicts.collect::<Value>(),
        json!([["hector", 2, "fine"], ["hector", 2, "weak"]])
    );
    assert!(
        answer
            .text
            .contains("Weak bonus: Hector's skill 2 needs marksmen")
    );
}

#[test]
fn a_disagreement_between_the_models_is_told_and_can_be_followed() {
    let bot = TestApp::new();
    assert!(
        !bot.ask(&format!("{JMA} model:classic"))
            .text
            .contains("differs:")
    );
    let classic = bot.ask("/joiners leaders:Gatot,Sonya,Bradley ratio:60/40 model:classic");
    assert!(
        classic
            .text
            .contains("The tested model differs: Renee, Mia, Jessie*, Patrick")
    );
    let tested = bot.press(&classic, "Use tested").unwrap();
    assert!(near(&tested.json["sheet_only"]["total"], 3.630));
}

#[test]
fn the_guilds_settings_are_defaults_that_only_officers_change() {
    let bot = TestApp::new();
    assert!(
        bot.as_member(2)
            .refusal("/settings wos gen:8")
            .contains("officer")
    );
    bot.ask("/settings wos gen:8");
    assert_eq!(
        bot.json("/settings wos model:tested"),
        json!({ "gen": 8, "model": "tested", "method": "tested" })
    );
    let answer = bot.json(JMA);
    assert!(ranked(&answer, "hendrik") && answer["model"] == "tested");
    assert!(!ranked(&bot.json(&format!("{JMA} gen:3")), "hendrik"));
    assert_eq!(bot.json("/joiners leaders:Gregory")["gen"], 10);
    assert_eq!(bot.in_guild(7).json(JMA)["gen"], 3);
    assert_eq!(bot.in_direct_message().json(JMA)["model"], "classic");
    bot.ask("/settings wos gen:0");
    assert_eq!(bot.json(JMA)["gen"], 3);
}

#[test]
fn repeats_let_a_leaders_hero_join() {
    let bot = TestApp::new();
    assert!(ranked(&bot.json(&format!("{JMA} repeats:true")), "mia"));
    assert!(near(
        &bot.json(&format!("{JMA} procs:none"))["slots"]["CRIT"],
        1.5
    ));
}

#[test]
fn autocomplete_finishes_the_last_leader_from_the_free_classes() {
    let bot = TestApp::new();
    assert_eq!(
        bot.complete("/joiners leaders:Jeronimo,Mi")[0],
        "Jeronimo,Mia"
    );
    assert_eq!(
        bot.complete("/joiners leaders:wu ming mia Gre"),
        ["Wu Ming,Mia,Greg"]
    );
    assert_eq!(
        bot.speaking(language("ko")).complete("/hero name:패트"),
        ["패트릭"]
    );
    for value in bot.complete("/joiners leaders:Jeronimo,Mia,") {
        bot.ask(&format!("/joiners leaders:{value}"));
    }
}

#[test]
fn every_hero_is_described_in_every_language() {
    let bot = TestApp::new();
    for lang in Lang::all() {
        for hero in &PACK.heroes {
            let answer = bot
                .speaking(lang)
                .ask(&format!("/hero {}", hero.name(lang.code())));
            assert_eq!(answer.json["id"], hero.id);
            assert!(
                hero.skills
                    .iter()
                    .all(|skill| answer.description().contains(&skill.name))
            );
        }
    }
    assert!(
        bot.ask("/hero Jessie")
            .text
            .contains("lethality +5/10/15/20/25%")
    );
    assert!(bot.ask("/hero Gina").text.contains("Never send first"));
    assert!(
        bot.speaking(language("ko"))
            .ask("/hero Natalia")
            .text
            .contains("매 턴, 40% 확률 → 전 부대 받는 피해 −10/20/30/40/50%")
    );
}

#[test]
fn a_hero_is_found_by_any_name_and_shown_only_by_a_confirmed_one() {
    let bot = TestApp::new();
    for name in ["ミア", "米娅", "米婭", "Миа", "Мия"] {
        assert_eq!(bot.json(&format!("/hero {name}"))["id"], "mia", "{name}");
    }
    assert_eq!(bot.json("/hero Walis Bokan")["id"], "lumak");
    let name = |id, code| PACK.hero(id).unwrap().name(code);
    assert_eq!(
        ["zh-CN", "zh-TW", "ru", "de"].map(|code| name("mia", code)),
        ["米娅", "米婭", "Миа", "Mia"]
    );
    assert_eq!(bot.json("/hero Брэдли")["id"], "bradley");
    assert_eq!(name("bradley", "ru"), "Bradley");
}

#[test]
fn renee_reads_as_extra_lancer_damage() {
    let text = TestApp::new().ask("/hero Renee").text;
    assert!(
        text.contains("lancers: 40/80/120/160/200% extra damage"),
        "{text}"
    );
    assert!(!text.contains("health"), "{text}");
}

#[test]
fn every_view_fits_a_message_in_every_language() {
    let bot = TestApp::new();
    let questions = [
        "Ahmose,Gordon,Vulcanus ratio:94/2/4 widgets:10,10,10 enemy:60/40 gen:17 model:tested",
        "Gisela,Flora,Vulcanus ratio:60/40 mode:defender enemy:40/20/40",
        "Jeronimo enemy:1/1/8",
        "Smith",
    ];
    for lang in Lang::all() {
        let cut = lang.text("reply-cut", &[]);
        for question in questions {
            for view in VIEWS {
                let answer = bot
                    .speaking(lang)
                    .ask(&format!("/joiners leaders:{question} view:{view}"));
                assert!(!answer.description().contains(&cut), "{question} {view}");
            }
        }
    }
}

#[test]
fn the_usual_answer_writes_nothing_and_its_four_can_be_simulated() {
    let bot = TestApp::new();
    bot.ask(JMA);
    let full = bot.ask(&format!(
        "{JMA} ratio:48/4/48 mode:defender widgets:10,10,8 enemy:60/40/0 model:classic"
    ));
    let ranking = format!(
        "{JMA} ratio:48/4/48 mode:defender widgets:10,10,8 enemy:60/40/0 model:classic view:ranking"
    );
    assert_eq!(
        bot.press(&full, "Ranking").unwrap().json,
        bot.json(&ranking)
    );
    assert!(bot.sql("SELECT id FROM buttons").is_empty());
    let simulated = bot
        .press(&bot.ask("/joiners leaders:Jessie"), "Simulate")
        .unwrap();
    assert!(
        simulated.text.contains("Formula from the battle rules"),
        "{}",
        simulated.text
    );
    assert_eq!(
        bot.press(&simulated, "Summary").unwrap().json["leaders"],
        json!(["jessie"])
    );
}

#[test]
fn counter_reads_the_guide_from_either_side() {
    let bot = TestApp::new();
    let wall = bot.ask("/counter 60/40");
    assert!(
        wall.text.contains("40/20/40")
            && wall.text.contains("3 to 4 rallies")
            && wall.text.contains("Bradley")
    );
    let place = |part| wall.text.find(part).unwrap();
    assert!(place("40/20/40") < place("Best in simulation"));
    let silent = bot.ask("/counter 70/30 ratio:50/20/30").text;
    assert!(silent.contains("not approval") && silent.contains("several rallies"));
    assert_eq!(
        bot.json("/counter 50/50 mode:defender")["hold_with"],
        json!([[60.0, 40.0, 0.0], [70.0, 30.0, 0.0]])
    );
}

#[test]
fn no_text_breaks_the_command() {
    let bot = TestApp::new();
    let numbers = "[0-9/:%,. eE+−-]{1,12}|1e308/1e308/1e-320|\\PC{1,8}";
    proptest!(seeded(150), |(ratio in numbers, widgets in "[0-9, -]{0,6}", extra in "\\PC{0,6}")| {
        for line in [format!("{JMA} ratio:{ratio}"), format!("{JMA} widgets:{widgets}"), format!("/joiners leaders:Mia{extra}")] {
            if let Ok(answer) = bot.try_ask(&line) {
                prop_assert!(answer.json["sheet_only"]["total"].as_f64().is_some_and(|total| total > 1.0));
            }
        }
    });
}

#[test]
fn an_empty_place_in_a_ratio_or_among_widgets_is_a_zero() {
    let bot = TestApp::new();
    let answer =
        |options: &str| bot.json(&format!("/joiners leaders:Jeronimo,Mia,Alonso {options}"));
    assert_eq!(
        answer("ratio:60//40 widgets:10,,8"),
        answer("ratio:60/0/40 widgets:10,0,8")
    );
    assert_eq!(answer("ratio:/50/50"), answer("ratio:0/50/50"));
}
