//! The one answer of `/joiners`, and the commands that must agree with it.

use itertools::Itertools;
use serde_json::{Value, json};
use theorycrab::internals::games::wos::engine::{Mode, cell_admits};

use super::{PACK, fixed_bot};
use crate::harness::TestApp;
use crate::limits::items;

const WALL: &str = "/joiners leaders:Gatot,Sonya,Bradley mode:defender";
const JMA: &str = "/joiners leaders:Jeronimo,Mia,Alonso";

fn import(bot: &TestApp, sheet: &str) {
    let file = bot.file("roster.csv", sheet);
    bot.ask(&format!("/roster import file:{file} confirm:true"));
}

fn four(answer: &Value) -> Vec<&str> {
    let heroes = items(&answer["recommended"]["heroes"]).iter();
    heroes.map(|id| id.as_str().unwrap()).collect()
}

#[test]
fn the_reply_opens_with_the_four_the_ratio_the_source_and_a_chat_line() {
    let bot = fixed_bot().with(|caller| caller.local = false);
    let answer = bot.ask(WALL);
    assert_eq!(
        answer.description().lines().collect_vec(),
        [
            "**Renee, Patrick, Mia, Hendrik**",
            "Garrison at 60/40/0 · Community sheet, row 30",
            "`Garrison 60/40/0. First hero: Renee, Patrick, Mia, Hendrik`",
        ]
    );
}

#[test]
fn without_a_ratio_it_is_the_sheets_and_the_slot_model_keeps_its_own() {
    let bot = fixed_bot();
    let answer = bot.ask(JMA);
    let advice = &answer.json["recommended"];
    assert_eq!(
        (&advice["ratio"], &advice["row"]),
        (&json!([48.0, 4.0, 48.0]), &json!(11))
    );
    assert_eq!(answer.json["ratio"], json!([50.0, 20.0, 30.0]));
    assert!(
        answer.text.contains("Newer than generation 3: Reina"),
        "{}",
        answer.text
    );
    assert_eq!(
        bot.press(&answer, "60/40/0").unwrap().json["recommended"]["row"],
        7
    );
    assert_eq!(
        bot.press(&answer, "Ranking").unwrap().json["ratio"],
        advice["ratio"]
    );
    assert_eq!(
        bot.json(&format!("{JMA} gen:3"))["recommended"]["ratio"],
        json!([60.0, 40.0, 0.0])
    );
}

#[test]
fn each_method_names_itself_and_a_guild_keeps_the_model_that_it_chose() {
    let bot = fixed_bot();
    let basis =
        |options: &str| bot.json(&format!("{WALL} {options}"))["recommended"]["basis"].take();
    assert_eq!([basis(""), basis("ratio:30/30/40")], ["sheet", "formula"]);
    bot.ask("/settings wos model:classic");
    let classic = bot.json(WALL);
    assert_eq!(classic["recommended"]["basis"], "classic");
    assert_eq!(
        classic["recommended"]["heroes"],
        classic["sheet_only"]["heroes"]
    );
    assert_eq!(
        [basis("model:tested"), basis("model:recommended")],
        ["tested", "sheet"]
    );
    bot.ask("/settings wos model:recommended");
    assert_eq!(basis(""), "sheet");
}

#[test]
fn simulation_never_sends_renee_twice() {
    let answer = fixed_bot().json(&format!("{WALL} model:simulated"));
    assert_eq!(answer["recommended"]["basis"], "simulation");
    assert_eq!(four(&answer).iter().filter(|&&id| id == "renee").count(), 1);
}

#[test]
fn one_line_gives_a_swap_that_is_worth_three_percent() {
    let answer = fixed_bot().ask("/joiners leaders:Jeronimo,Mia,Bradley ratio:48/4/48");
    assert_eq!(four(&answer.json), ["norah", "norah", "norah", "hendrik"]);
    assert!(answer.json["recommended"]["swap"]["gain"].as_f64().unwrap() >= 0.03);
    assert_eq!(
        answer.text.matches("in place of Norah").count(),
        1,
        "{}",
        answer.text
    );
}

#[test]
fn a_rows_notes_and_a_ban_on_repeats_are_obeyed() {
    let bot = fixed_bot();
    let led_by_mia = bot.json("/joiners leaders:Jeronimo,Mia,Greg ratio:60/40");
    assert_eq!(four(&led_by_mia), ["patrick", "philly", "zinman", "reina"]);
    let once = bot.json("/joiners leaders:Jeronimo,Mia,Bradley ratio:48/4/48 repeats:false");
    let once = four(&once);
    assert!(
        once.len() == 4 && once.iter().all_unique() && !once.contains(&"mia"),
        "{once:?}"
    );
}

#[test]
fn a_roster_sends_what_it_holds_of_the_four_and_the_formula_fills_the_rest() {
    let bot = fixed_bot();
    import(
        &bot,
        "Name,Renee skill,Patrick skill,Mia skill,Hendrik skill,Jessie skill\n\
         Ann,5,5,,,\nBob,5,4,,,\nCat,5,,5,,\nDan,5,,,1,5\nEve,,,,5,\n",
    );
    let whole = bot.json(&format!("{WALL} roster:Main"));
    assert_eq!(four(&whole), ["renee", "patrick", "mia", "hendrik"]);
    assert_eq!(whole["recommended"]["basis"], "sheet");
    let short = bot.ask(&format!("{WALL} roster:Main captain:Eve"));
    assert_eq!(four(&short.json), ["renee", "patrick", "mia", "jessie"]);
    assert_eq!(short.json["missing"], json!(["hendrik"]));
    assert_eq!(short.json["recommended"]["basis"], "formula");
    for part in [
        "Bob=Renee, Ann=Patrick, Cat=Mia, Dan=Jessie",
        "recommended four: Hendrik",
    ] {
        assert!(short.text.contains(part), "{}", short.text);
    }
}

#[test]
fn every_row_of_the_real_sheet_is_followed_with_or_without_a_full_roster() {
    let bot = TestApp::new();
    let joiners = PACK.heroes.iter().filter(|hero| hero.sheet).collect_vec();
    let header = joiners
        .iter()
        .map(|hero| format!(",{} skill", hero.name("en")))
        .join("");
    let members = (1..=5).map(|number| format!("Chief {number}{}", ",5".repeat(joiners.len())));
    import(&bot, &format!("Name{header}\n{}", { members }.join("\n")));
    for row in &PACK.sheet {
        let leaders = row
            .leaders
            .iter()
            .map(|cell| cell.last().unwrap())
            .join(",");
        let mode = if row.suits(Mode::Rally) {
            "rally"
        } else {
            "defender"
        };
        let line = format!(
            "/joiners leaders:{leaders} ratio:{} mode:{mode} gen:{}",
            row.ratios[0], row.generation
        );
        let answer = bot.json(&line);
        // Where two rows speak for one formation, the one marked as best wins.
        let used = PACK
            .sheet
            .iter()
            .find(|used| answer["recommended"]["row"] == used.row)
            .unwrap();
        assert_eq!(
            (used.generation, four(&answer).len()),
            (row.generation, 4),
            "{line}"
        );
        for (cell, id) in used.joiners.iter().zip(four(&answer)) {
            assert!(cell_admits(cell, PACK.hero(id).unwrap()), "{line}: {id}");
        }
        let held = bot.json(&format!("{line} roster:Main"));
        assert_eq!(
            four(&held).iter().sorted().collect_vec(),
            four(&answer).iter().sorted().collect_vec(),
            "{line}"
        );
    }
}

#[test]
fn a_ratio_may_name_its_classes_in_any_order() {
    let bot = fixed_bot();
    let ratio = |typed: &str| bot.json(&format!("{JMA} ratio:{typed}"))["ratio"].take();
    for typed in [
        "10% infantry / 20% lancer / 70% marksman",
        "70 marksmen, 10 infantry and 20 lancers",
        "Lancers=20 Inf.=10 Archers=70",
        "70m/20l/10i",
        "mm-70 lan-20 inf-10",
        "marksman/lancer/infantry 70/20/10",
        "10/20/70 (inf/lancer/mm)",
        "궁병70 창병20 보병10",
        "70 % de tireurs, 10 % d'infanterie et 20 % de lanciers",
    ] {
        assert_eq!(ratio(typed), json!([10.0, 20.0, 70.0]), "{typed}");
    }
    assert_eq!(ratio("50 lancers 50 infantry"), json!([50.0, 50.0, 0.0]));
    for (typed, fault) in [
        (
            "50 infantry 50 wizards",
            "“wizards” is not a number or a class",
        ),
        ("50 infantry 20 30", "each class once"),
        ("50 inf 50 infantry", "each class once"),
        ("infantry 110 lancers -10", "negative"),
    ] {
        let error = bot.refusal(&format!("{JMA} ratio:{typed}"));
        assert!(error.contains(fault), "{typed}: {error}");
    }
    let fight = bot.json("/battle fight army:Mia enemy:40 lancers 60 infantry runs:1");
    assert_eq!(fight["enemy"]["troops"][1]["count"], 400_000);
}

#[test]
fn the_simulator_answers_a_ratio_that_the_guide_lacks() {
    let answer = fixed_bot().ask("/counter enemy:10/10/80 ratio:50/20/30");
    let simulated = &answer.json["simulated"];
    let [margin, best] = ["margin", "best_margin"].map(|key| simulated[key].as_f64().unwrap());
    assert!(0.0 < margin && margin <= best, "{simulated}");
    assert_eq!(
        (
            &answer.json["verdict"],
            items(&simulated["best_ratio"]).len()
        ),
        (&json!("no_row"), 3)
    );
    assert!(
        answer.description().starts_with("**Simulated:**"),
        "{}",
        answer.text
    );
}
