//! Fights and searches, as users ask for them.

use crate::harness::language;
use serde_json::{Value, json};
use theorycrab::internals::bot::i18n::Lang;

use crate::harness::TestApp;

const TRIO: &str = "army:Jeronimo,Mia,Alonso";

fn with_example() -> TestApp {
    let bot = TestApp::new();
    bot.ask("/battle army name:Archers troops:0/0/1000 tier:6 stats:100/100/50/50 leaders:Jasser");
    bot.ask("/battle army name:Wall troops:2000/0/0 tier:6 stats:100/100/50/50");
    bot
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

#[test]
fn saved_armies_fight_the_worked_example_from_either_side() {
    let bot = with_example();
    let attack = bot.ask("/battle fight army:Archers enemy:Wall");
    assert!(
        attack.text.contains("You lose") && attack.text.contains("not a forecast"),
        "{}",
        attack.text
    );
    assert_eq!(
        (
            number(&attack.json["margin"]),
            number(&attack.json["turns"])
        ),
        (-1271.0, 61.0)
    );
    assert_eq!(attack.json["wins_interval"], json!([0.0, 0.0]));
    assert_eq!(attack.json["troops_by_turn"].as_array().unwrap().len(), 62);
    assert!(attack.reply.files[0].bytes.starts_with(b"\x89PNG"));
    let defence = bot.json("/battle fight army:Wall enemy:Archers mode:defender");
    assert_eq!(
        [
            &defence["wins"],
            &defence["attacker_wins"],
            &defence["margin"]
        ]
        .map(number),
        [1.0, 0.0, 1271.0]
    );
}

#[test]
fn leaders_alone_get_assumed_stats_and_untested_skills_are_marked() {
    let answer = TestApp::new()
        .in_direct_message()
        .ask(&format!("/battle fight {TRIO} widgets:10,0,0 runs:500"));
    let (fight, text) = (&answer.json, &answer.text);
    assert_eq!(
        [&fight["army"]["source"], &fight["enemy"]["source"]],
        ["assumed", "mirror"]
    );
    // 500% and Jeronimo's 260.2%, times his widget's 15%.
    assert!((number(&fight["army"]["stats"][0][0]) - 889.23).abs() < 1e-6);
    assert!(text.contains("assumed") && text.contains("889"), "{text}");
    assert!(
        text.contains("Jeronimo†, Mia, Alonso") && text.contains("Jeronimo 1, 2, 3"),
        "{text}"
    );
    let interval = [0, 1].map(|end| number(&fight["wins_interval"][end]));
    assert!(
        interval[0] < 0.5 && 0.5 < interval[1] && interval[1] - interval[0] < 0.1,
        "{interval:?}"
    );
}

#[test]
fn leaders_borrow_the_strength_of_the_saved_army_that_they_meet() {
    let fight = with_example()
        .json("/battle fight army:Wall enemy:Logan enemy_ratio:60/40/0 enemy_joiners:none runs:64");
    let enemy = &fight["enemy"];
    assert_eq!(
        (&enemy["source"], &enemy["stats"]),
        (&json!("borrowed"), &fight["army"]["stats"])
    );
    assert_eq!(
        (&enemy["troops"][1]["count"], &enemy["joiners"]),
        (&json!(800), &json!([]))
    );
}

#[test]
fn a_saved_rally_brings_its_ratio_and_side() {
    let bot = TestApp::new();
    bot.ask("/rally save name:Castle leaders:Logan,Philly,Zinman ratio:60/40/0 mode:defender");
    let fight = bot.json(&format!(
        "/battle fight army:castle enemy:{} runs:64",
        &TRIO[5..]
    ));
    assert_eq!(
        [&fight["army"]["mode"], &fight["enemy"]["mode"]],
        ["defender", "rally"]
    );
    assert_eq!(fight["army"]["troops"][1]["count"], 400_000);
}

#[test]
fn the_four_of_joiners_comes_first_and_is_set_against_the_best() {
    let bot = TestApp::new();
    let answer = bot.ask(&format!(
        "/battle joiners {TRIO} ratio:48/4/48 joiners:Smith runs:128"
    ));
    let found = &answer.json;
    assert_eq!(
        found["slot_model"]["joiners"],
        json!(["patrick", "philly", "lingxue", "lumak"])
    );
    assert_eq!(found["sheet_row"], 11);
    assert_eq!(found["best"]["joiners"].as_array().unwrap().len(), 4);
    assert!(number(&found["best"]["score"]) >= number(&found["sheet"]["score"]));
    assert_eq!(found["given"]["tie"], false);
    let advice = bot.json("/joiners leaders:Jeronimo,Mia,Alonso ratio:48/4/48");
    assert_eq!(
        found["recommended"]["heroes"],
        advice["recommended"]["heroes"]
    );
    let text = answer.description();
    assert!(
        text.starts_with("**Community sheet, row 11:**") && text.contains("Yours"),
        "{text}"
    );
    let fight = bot.press(&answer, "Fight").unwrap().json;
    let standing = &found["recommended"]["standing"];
    let shown = if standing["tie"] == true {
        standing
    } else {
        &found["best"]
    };
    assert_eq!(
        (&fight["army"]["joiners"], &fight["enemy"]["joiners"]),
        (&shown["joiners"], &found["enemy"]["joiners"])
    );
}

#[test]
fn the_best_ratio_comes_with_a_map_and_fights_as_it_scored() {
    let bot = with_example();
    let answer = bot.ask("/battle ratio army:Wall enemy:50/20/30 runs:64");
    let found = &answer.json;
    assert!(number(&found["best"]["score"]) > number(&found["given"]["score"]));
    assert!(
        found["map"].as_array().unwrap().len() >= 66
            && answer.reply.files[0].bytes.starts_with(b"\x89PNG")
    );
    assert_eq!(
        bot.press(&answer, "Fight").unwrap().json["margin"],
        found["best"]["score"]
    );
}

#[test]
fn the_best_ratio_is_the_same_whatever_was_typed() {
    let bot = TestApp::new();
    let [untyped, lancers, marksmen] = ["", "ratio:20/80/0", "ratio:5/5/90"]
        .map(|ratio| bot.json(&format!("/battle ratio {TRIO} {ratio} runs:64")));
    assert_eq!([&lancers["best"], &marksmen["best"]], [&untyped["best"]; 2]);
    assert_eq!(lancers["given"]["troops"], json!([200_000, 800_000, 0]));
    assert!(number(&marksmen["given"]["score"]) < number(&marksmen["best"]["score"]));
}

#[test]
fn tier_12_fights_and_is_called_provisional() {
    let bot = with_example();
    let saved = bot.ask("/battle army name:New troops:2000/0/0 tier:T12 stats:100/100/50/50");
    let fight = bot.ask("/battle fight army:New enemy:Wall");
    assert!(number(&fight.json["margin"]) > 0.0 && fight.json["army"]["provisional"] == true);
    assert!(saved.text.contains("provisional") && fight.text.contains("provisional"));
    assert!(
        !bot.ask("/battle fight army:Wall")
            .text
            .contains("provisional")
    );
}

#[test]
fn the_bear_plan_stays_within_the_troops_and_the_march() {
    let bot = TestApp::new();
    let found = bot.json(&format!(
        "/battle bear {TRIO} troops:90k/60k/20k march:100000 runs:128"
    ));
    let sent = [0, 1, 2].map(|class| number(&found["best"]["troops"][class]));
    assert!(
        sent[1] <= 60_000.0 && sent[2] == 20_000.0 && sent.iter().sum::<f64>() == 100_000.0,
        "{sent:?}"
    );
    let few = bot.ask(&format!("/battle bear {TRIO} troops:10/20/30 runs:64"));
    assert_eq!(few.json["best"]["troops"], json!([10, 20, 30]));
    assert!(few.text.contains("send them all"), "{}", few.text);
}

#[test]
fn every_reply_says_in_every_language_that_it_is_no_forecast() {
    let bot = TestApp::new();
    bot.ask("/battle army name:A troops:500/200/300 tier:8 stats:900/0/900/0 leaders:Jeronimo");
    for (lang, warning) in [
        (Lang::EN, "not a forecast"),
        (language("ko"), "예측이 아니라"),
        (language("fr"), "pas une prévision"),
    ] {
        for command in ["fight", "joiners", "ratio", "bear"] {
            let text = bot
                .speaking(lang)
                .ask(&format!("/battle {command} army:A runs:64"))
                .text;
            assert!(text.contains(warning) && text.contains('†'), "{text}");
        }
    }
}

#[test]
fn mistakes_are_refused_with_the_cause() {
    let bot = TestApp::new();
    for (line, cause) in [
        ("fight army:Nobody Known", "not a saved army or rally"),
        ("fight army:Mia runs:20001", "20"),
        ("fight army:Mia runs:0", "runs"),
        ("ratio army:Mia enemy_ratio:0/0/0", "ratio"),
        ("bear army:Mia troops:0/0/0", "no troops"),
    ] {
        let error = bot.refusal(&format!("/battle {line}"));
        assert!(error.contains(cause), "{line}: {error}");
    }
}
