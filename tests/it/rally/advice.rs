//! A plan follows the four of `/joiners`, and the officers' pins.

use itertools::Itertools;
use serde_json::{Value, json};
use theorycrab::internals::games::wos::engine::SheetMode;

use super::{MAIN, alliance, each, seats, with_sheet};
use crate::harness::TestApp;
use crate::limits::items;
use crate::wos::PACK;

const HOLD: &str = "leaders:Gatot,Sonya,Bradley ratio:60/40/0 mode:defender";

/// Five members, each with every hero at the top level but for those left out.
fn holding_all_but(left_out: &[&str]) -> TestApp {
    let heroes = PACK
        .heroes
        .iter()
        .filter(|hero| !left_out.contains(&hero.id.as_str()));
    let rows = (1..=5).cartesian_product(heroes);
    let rows = rows.map(|(number, hero)| format!("Chief {number},{},5\n", hero.name("en")));
    with_sheet(&format!("member,hero,level\n{}", rows.collect::<String>()))
}

fn sorted(heroes: &Value) -> Vec<&str> {
    items(heroes)
        .iter()
        .map(|id| id.as_str().unwrap())
        .sorted()
        .collect()
}

fn planned(plan: &Value) -> Vec<&str> {
    each(&plan["rallies"][0]["joiners"], "hero")
        .into_iter()
        .sorted()
        .collect()
}

#[test]
fn for_every_sheet_row_joiners_a_saved_rally_and_a_full_rosters_plan_agree() {
    let bot = holding_all_but(&[]);
    for row in &PACK.sheet {
        let leaders = row.leaders.iter().map(|cell| &cell[0]).join(",");
        let mode = if row.mode == SheetMode::Defender {
            "defender"
        } else {
            "rally"
        };
        let options = format!("leaders:{leaders} ratio:{} mode:{mode}", row.ratios[0]);
        let advice = bot.json(&format!("/joiners {options}"))["recommended"].clone();
        assert_eq!(advice["basis"], "sheet", "row {}", row.row);

        bot.ask(&format!("/rally save name:Main {options}"));
        assert_eq!(
            bot.json("/rally show name:Main")["recommended"],
            advice,
            "row {}",
            row.row
        );
        let plan = bot.json("/rally plan");
        assert_eq!(planned(&plan), sorted(&advice["heroes"]), "row {}", row.row);
        assert_eq!(plan["rallies"][0]["missing"], json!([]));
    }
}

#[test]
fn a_plan_agrees_off_the_sheet_and_under_a_slot_model_too() {
    let bot = holding_all_but(&[]);
    for (options, model) in [
        ("leaders:Flint,Molly ratio:34/33/33", "recommended"),
        (HOLD, "classic"),
        (HOLD, "tested"),
    ] {
        bot.ask(&format!("/settings wos model:{model}"));
        bot.ask(&format!("/rally save name:Main {options}"));
        let advice = bot.json(&format!("/joiners {options}"));
        assert_eq!(
            planned(&bot.json("/rally plan")),
            sorted(&advice["recommended"]["heroes"]),
            "{model}"
        );
    }
}

#[test]
fn gatot_sonya_and_bradley_get_the_sheets_four_or_are_told_what_is_missing() {
    let (full, short) = (holding_all_but(&[]), holding_all_but(&["renee"]));
    for bot in [&full, &short] {
        bot.ask(&format!("/rally save name:Hold {HOLD}"));
    }
    assert_eq!(
        planned(&full.json("/rally plan")),
        ["hendrik", "mia", "patrick", "renee"]
    );

    let plan = short.ask("/rally plan");
    assert!(
        ["hendrik", "mia", "patrick"]
            .iter()
            .all(|id| planned(&plan.json).contains(id))
    );
    assert!(
        plan.text.contains("Missing: Renee") && seats(&plan.json).len() == 4,
        "{}",
        plan.text
    );
    let held = short.json("/rally show name:Hold roster:#1");
    assert_eq!(held["name"], "Hold");
}

#[test]
fn a_low_skill_loses_its_seat_and_is_named_as_the_upgrade() {
    let bot = with_sheet(
        "member,hero,level\nAda,Renee,1\nBo,Patrick,5\nCy,Mia,5\nDi,Hendrik,5\nEd,Sergey,2\nEd,Jessie,5\n",
    );
    bot.ask(&format!("/rally save name:Hold {HOLD}"));
    let plan = bot.ask("/rally plan");
    assert_eq!(planned(&plan.json), ["hendrik", "jessie", "mia", "patrick"]);
    assert_eq!(
        [
            &plan.json["upgrade"]["member"],
            &plan.json["upgrade"]["hero"]
        ],
        ["Ada", "renee"]
    );
    assert!(
        plan.text
            .contains("Best upgrade: Renee 1 to skill 5 for Ada"),
        "{}",
        plan.text
    );
}

#[test]
fn pinned_heroes_are_seated_until_they_are_cleared() {
    let bot = holding_all_but(&[]);
    let saved = bot.json(&format!(
        "/rally save name:Hold {HOLD} joiners:Sergey,Sergey"
    ));
    assert_eq!(saved["pinned_heroes"], json!(["sergey", "sergey"]));
    let plan = bot.json("/rally plan");
    let (pinned, others): (Vec<_>, Vec<_>) =
        planned(&plan).into_iter().partition(|&id| id == "sergey");
    assert!(
        pinned.len() == 2
            && others
                .iter()
                .all(|id| ["hendrik", "mia", "patrick", "renee"].contains(id))
    );
    assert_eq!(plan["rallies"][0]["missing"], json!([]));

    bot.ask("/rally save name:Hold joiners:-");
    assert_eq!(bot.json("/rally show")["stale"], true);
    assert!(!planned(&bot.json("/rally plan")).contains(&"sergey"));
    assert!(
        bot.refusal("/rally save name:Hold joiners:Gina")
            .contains("does nothing")
    );
    assert!(
        bot.refusal("/rally save name:Hold joiners:Mia,Mia,Mia,Mia,Mia")
            .contains("5 cannot")
    );
}

#[test]
fn a_pinned_member_has_their_seat_however_weak() {
    let bot = alliance(20);
    bot.ask("/roster add name:Weakling");
    bot.ask("/roster set member:Weakling hero:Sergey skill:1");
    let has_seat =
        |plan: &Value| seats(plan).contains(&["East Wall", "Weakling", "sergey"].map(String::from));
    let plan = bot.ask("/rally plan pin:Weakling=east wall, Chief 2=Main");
    assert!(has_seat(&plan.json) && has_seat(&bot.press(&plan, "Re-plan").unwrap().json));
    assert!(plan.text.contains("Pinned but not seated") && plan.text.contains("): Chief 2"));

    let fresh = bot.ask("/rally plan");
    assert!(!has_seat(&fresh.json) && fresh.text.contains("pinned members are cleared"));
    assert!(
        bot.refusal("/rally plan pin:Weakling")
            .contains("Frostbite=Main")
    );
    assert!(
        bot.refusal("/rally plan rallies:Main pin:Weakling=East Wall")
            .contains("not in this plan")
    );
}

#[test]
fn a_least_troop_level_keeps_out_lower_and_unknown_ones() {
    let bot = with_sheet("Name,Troops,Patrick skill\nAda,FC5,1\nBo,FC4,2\nCy,FC3,5\nDi,,5\n");
    bot.ask(&format!("{MAIN} troops:FC4"));
    let plan = bot.ask("/rally plan");
    assert_eq!(
        each(&plan.json["rallies"][0]["joiners"], "member"),
        ["Bo", "Ada"]
    );
    assert!(
        plan.text.contains("troop level is unknown: Di"),
        "{}",
        plan.text
    );
    assert_eq!(seats(&bot.json("/rally plan pin:Cy=Main")).len(), 3);
}

#[test]
fn in_a_second_phase_the_same_people_change_heroes() {
    let bot = holding_all_but(&[]);
    bot.ask(MAIN);
    bot.ask(&format!("/rally save name:Hold {HOLD}"));
    let plan = bot.json("/rally plan rallies:Main > Hold");
    let (attack, hold) = (&plan["rallies"][0], &plan["rallies"][0]["later"][0]);
    assert_eq!(items(&plan["rallies"]).len(), 1);
    assert_eq!(
        each(&attack["joiners"], "member"),
        each(&hold["joiners"], "member")
    );
    assert!(attack["missing"] == json!([]) && hold["missing"] == json!([]));

    let mine = bot.ask(&format!(
        "/rally mine member:{}",
        each(&hold["joiners"], "member")[0]
    ));
    assert_eq!(
        each(&mine.json["accounts"][0]["marches"], "rally"),
        ["Main", "Hold"]
    );
    assert!(
        bot.refusal("/rally plan rallies:Main>Hold>Main>Hold")
            .contains("3 phases")
    );
}
