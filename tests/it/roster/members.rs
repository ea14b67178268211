//! Rosters and members, one command at a time.

use serde_json::json;

use super::{import, members, names};
use crate::harness::TestApp;

#[test]
fn the_first_roster_is_made_on_first_use_and_is_the_default() {
    let bot = TestApp::new();
    bot.ask("/roster add name:Ann");
    bot.ask("/roster create Farms");
    let rosters = json!([{ "name": "Main", "members": 1, "default": true }, { "name": "Farms", "members": 0, "default": false }]);
    assert_eq!(bot.json("/roster list")["rosters"], rosters);
    bot.ask("/roster default farms");
    bot.ask("/roster rename Academy");
    assert_eq!(bot.json("/roster show")["roster"], "Academy");
    assert!(
        bot.refusal("/roster create MAIN")
            .contains("already a roster")
    );
    assert!(
        bot.refusal("/roster show roster:Farms")
            .contains("Academy, Main")
    );
}

#[test]
fn a_guild_has_twenty_five_rosters() {
    let bot = TestApp::new();
    for number in 1..=25 {
        bot.ask(&format!("/roster create Team {number}"));
    }
    assert!(
        bot.refusal("/roster create One more")
            .contains("25 rosters")
    );
    assert_eq!(
        bot.pick(&bot.ask("/roster list"), "#25").unwrap().json["roster"],
        "Team 25"
    );
}

#[test]
fn stars_and_skill_are_set_apart() {
    let bot = TestApp::new();
    bot.ask("/roster add name:Ann heroes:Jessie 4*, Jasser 3 Seo yoon/패트릭 없음; Lumak Bokan: 2★, lv1");
    bot.ask("/roster set member:ann hero:jessy skill:5");
    bot.ask("/roster set member:Ann heroes:Jasser ?");
    let heroes = json!({ "jessie": { "stars": 4, "skill": 5 }, "seoyoon": {}, "patrick": null, "lumak": { "stars": 2, "skill": 1 } });
    assert_eq!(members(&bot)[0]["heroes"], heroes);
    for (options, cause) in [
        ("heroes:Jessie 1, Patrik 2, Sergei 3", "Sergey"),
        ("heroes:Jessie 80", "own level"),
        ("heroes:Jessie 7*", "cannot be read"),
        ("skill:3", "which hero"),
        ("id:9E+08", "not a game ID"),
    ] {
        let refusal = bot.refusal(&format!("/roster set member:Ann {options}"));
        assert!(refusal.contains(cause), "{refusal}");
    }
    assert_eq!(members(&bot)[0]["heroes"], heroes);
}

#[test]
fn a_near_name_is_suggested_and_never_acted_on() {
    let bot = TestApp::new();
    bot.ask("/roster add name:FrostOtter");
    assert!(
        bot.refusal("/roster remove FrostOtter, FrostOtter2")
            .contains("Did you mean")
    );
    assert_eq!(names(&members(&bot)), ["FrostOtter"]);
}

#[test]
fn namesakes_need_ids_and_are_told_apart_by_them() {
    let bot = TestApp::new();
    bot.ask("/roster add name:Ann id:11");
    assert!(
        bot.refusal("/roster add name:ann")
            .contains("different game ID")
    );
    assert!(
        bot.refusal("/roster add name:Bob id:11")
            .contains("game ID 11")
    );
    bot.ask("/roster add name:Ann id:22");
    assert!(
        bot.refusal("/roster show member:Ann")
            .contains("several members")
    );
    let choices = bot.complete("/roster show member:an");
    assert_eq!(
        bot.json(&format!("/roster show member:{}", choices[1]))["id"],
        "22"
    );
    assert_eq!(bot.json("/roster show member:11")["id"], "11");
}

#[test]
fn one_members_change_is_checked_against_everyone_and_touches_nobody_else() {
    let bot = TestApp::new();
    import(
        &bot,
        "Name,ID,Jessie\nÉmile,11,lv1\n\"Frosty, 2|3\",,lv2\nBob,33,lv3\n",
        "confirm:true",
    );
    bot.ask("/roster create Farms");
    bot.ask("/roster add name:BOB roster:Farms");
    let before = members(&bot);
    for (line, cause) in [
        ("/roster add name:ÉMILE", "different game ID"),
        ("/roster add name:frosty, 2|3 id:44", "different game ID"),
        ("/roster set member:33 id:11", "game ID 11"),
        (
            "/roster set member:11 name:Frosty, 2|3",
            "different game ID",
        ),
        (
            "/roster move members:BOB roster:Farms to:Main",
            "different game ID",
        ),
    ] {
        let refusal = bot.refusal(line);
        assert!(refusal.contains(cause), "{line}: {refusal}");
    }
    bot.ask("/roster set member:33 name:bob id:34");
    let after = members(&bot);
    assert_eq!(names(&after), ["Émile", "Frosty, 2|3", "bob"]);
    assert_eq!((&after[0], &after[1]), (&before[0], &before[1]));
    assert_eq!(after[2]["heroes"], before[2]["heroes"]);
}

#[test]
fn many_members_move_at_once_whatever_their_names_hold() {
    let bot = TestApp::new();
    import(
        &bot,
        "Name,Jessie\nAnn,lv1\n\"Frosty, Jr\",lv2\nBob,lv3\nCat,lv4\n☃️,lv5\n",
        "confirm:true",
    );
    bot.ask("/roster create Farms");
    assert_eq!(
        bot.complete("/roster move to:Farms members:Ann, Bo"),
        ["Ann, Bob"]
    );
    bot.ask("/roster move members:Frosty, Jr, ☃️, ann bob to:Farms");
    assert_eq!(names(&members(&bot)), ["Cat"]);
    let holders = bot.json("/roster who hero:제시 roster:Farms");
    assert_eq!(
        names(&holders["holders"]),
        ["☃️", "Bob", "Frosty, Jr", "Ann"]
    );

    bot.ask("/roster add name:Ann");
    assert!(
        bot.refusal("/roster move members:Cat, Ann to:Farms")
            .contains("two members called Ann")
    );
    assert_eq!(names(&members(&bot)), ["Cat", "Ann"]);
}
