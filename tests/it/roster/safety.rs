//! Old buttons, open forms and other members never cost anyone their work.

use serde_json::json;

use super::{import, members, names};
use crate::harness::{TestApp, roster_sheet};
use crate::limits::items;

#[test]
fn taking_a_removed_members_name_and_forgetting_erases_only_ones_own() {
    for lines in [
        &["/me add name:Frostbite"][..],
        &["/me add name:Other", "/me set name:Frostbite id:7001"],
    ] {
        let officer = TestApp::new();
        officer.ask("/roster add name:Frostbite id:7001 heroes:Jessie lv5");
        let removed = officer.ask("/roster remove Frostbite");
        let preview = import(&officer, "Name,Jessie\nYak,lv1\n", "");
        for line in lines.iter().chain(&["/me forget confirm:true"]) {
            officer.as_member(2).ask(line);
        }
        officer.press(&removed, "Undo").unwrap();
        assert_eq!(
            members(&officer)[0]["heroes"],
            json!({ "jessie": { "skill": 5 } })
        );
        officer.press(&preview, "All changes").unwrap();
    }
}

#[test]
fn a_button_from_before_the_guild_was_erased_reaches_nothing() {
    let bot = TestApp::new();
    let added = bot.ask("/roster add name:Ann");
    let request = bot.as_member(2).ask("/me link Ann");
    let question = bot.ask("/roster delete Main");
    bot.ask("/settings forget confirm:true");
    import(&bot, "Name,Jessie\nAnn,lv1\n", "confirm:true");
    for (reply, label) in [
        (&added, "Undo"),
        (&request, "Approve"),
        (&question, "Delete"),
    ] {
        assert!(bot.press(reply, label).is_err(), "{label}");
    }
    assert_eq!(bot.json("/roster show")["users"], json!([null]));
}

#[test]
fn members_cannot_push_out_or_block_an_officers_undo() {
    let officer = TestApp::new();
    officer.ask("/roster add name:Ann user:2 heroes:Jessie lv1, Jasser lv1");
    let saved = import(
        &officer,
        "Name,Jessie,Jasser\nAnn,lv2,lv2\nBob,lv3,\n",
        "confirm:true",
    );
    officer.as_member(2).ask("/me set hero:Jessie skill:3");
    officer.sql(
        "WITH RECURSIVE numbers (n) AS (SELECT 4 UNION ALL SELECT n + 1 FROM numbers WHERE n < 600)
         INSERT INTO roster_changes
             (guild_id, number, made_at, user_id, action, roster_id, rosters, members, bytes, undone, by_officer)
         SELECT guild_id, n, made_at, user_id, action, roster_id, rosters, members, bytes, undone, by_officer
         FROM roster_changes, numbers WHERE number = 3",
    );
    officer.sql("UPDATE roster_counters SET last_change = 600");
    officer.as_member(2).ask("/me set hero:Jessie skill:5");
    assert_eq!(
        items(&officer.json("/roster history")["changes"]).len(),
        502
    );

    assert!(
        officer
            .press(&saved, "Undo")
            .unwrap_err()
            .contains("change:2 partly:true")
    );
    officer.ask("/roster undo change:2 partly:true");
    assert_eq!(
        members(&officer),
        json!([{ "name": "Ann", "id": null, "heroes": { "jessie": { "skill": 5 }, "jasser": { "skill": 1 } } }])
    );
}

#[test]
fn a_form_that_was_open_during_another_change_saves_nothing() {
    let officer = TestApp::new();
    officer.ask("/roster add name:Ann user:2 heroes:Jessie lv1");
    for (user, line, skill) in [
        (officer.clone(), "/roster set member:Ann", 4),
        (officer.as_member(2), "/me set", 5),
    ] {
        let form = user.ask(line);
        officer
            .as_officer(3)
            .ask(&format!("/roster set member:Ann hero:Jessie skill:{skill}"));
        let stale = user
            .submit(&form, &[("heroes", "Jessie lv1\nMia lv2")])
            .unwrap();
        for told in [&format!("→ Lv{skill}"), "@3", "Mia lv2"] {
            assert!(stale.text.contains(told), "{}", stale.text);
        }
        assert_eq!(
            members(&officer)[0]["heroes"],
            json!({ "jessie": { "skill": skill } })
        );

        let form = user.press(&stale, "Open the form").unwrap();
        officer.ask(&format!("/roster add name:Other {skill}"));
        assert!(
            user.submit(&form, &[("heroes", "Jessie lv2")])
                .unwrap()
                .text
                .contains("Saved")
        );
    }
}

#[test]
fn an_old_delete_button_asks_again() {
    let bot = TestApp::new();
    bot.ask("/roster add name:Ann");
    let question = bot.ask("/roster delete Main");
    import(&bot, roster_sheet(3), "confirm:true");
    let again = bot.press(&question, "Delete").unwrap();
    assert!(
        again.text.contains("Imported into Main") && again.text.contains("4 members"),
        "{}",
        again.text
    );
    assert_eq!(items(&members(&bot)).len(), 4);
    bot.press(&again, "Delete").unwrap();
    assert_eq!(bot.json("/roster list")["rosters"], json!([]));
}

#[test]
fn an_old_approve_button_takes_no_link_away() {
    let bot = TestApp::new();
    bot.ask("/roster add name:Ann");
    let [first, second] = [2, 3].map(|user| bot.as_member(user).ask("/me link Ann"));
    bot.press(&first, "Approve").unwrap();
    assert!(
        bot.press(&second, "Approve")
            .unwrap_err()
            .contains("Discord @2")
    );
    assert_eq!(bot.json("/roster show")["users"], json!(["2"]));
}

#[test]
fn an_officer_approves_in_one_step_the_claims_that_were_shown() {
    let bot = TestApp::new();
    import(&bot, roster_sheet(5), "confirm:true");
    let claim = |user: u64, chief: u8| bot.as_member(user).ask(&format!("/me link Chief {chief}"));
    for (user, chief) in [(11, 1), (12, 2), (13, 3), (14, 3), (15, 4), (16, 5)] {
        claim(user, chief);
    }
    bot.as_member(16).ask("/me forget confirm:true");
    let review = bot.ask("/roster claims");
    assert!(bot.as_member(11).press(&review, "Approve 3").is_err());
    claim(17, 4);
    claim(18, 5);
    let done = bot.press(&review, "Approve 3").unwrap();
    assert_eq!(
        bot.json("/roster show")["users"],
        json!(["11", "12", null, null, null])
    );

    let wrong = done.reply.selects[0].choices[0].value.clone();
    let rest = bot.pick(&done, &wrong).unwrap();
    bot.press(&rest, "Approve 2").unwrap();
    bot.press(&done, "Undo").unwrap();
    assert_eq!(
        bot.json("/roster show")["users"],
        json!([null, null, "14", null, "18"])
    );
}

#[test]
fn replies_say_where_a_member_was_and_how_to_change_one() {
    let bot = TestApp::new();
    bot.ask("/roster add name:Yak id:900000012");
    assert!(
        bot.refusal("/roster add name:Yak id:900000012")
            .contains("/roster set")
    );
    bot.ask("/roster create name:Academy");
    bot.ask("/roster add name:Pinecone id:900000011 roster:Academy");
    assert!(
        bot.ask("/roster remove 900000011")
            .text
            .contains("From Academy: Pinecone")
    );
    assert_eq!(names(&members(&bot)), ["Yak"]);
}

#[test]
fn moving_a_full_roster_to_where_it_is_changes_nothing() {
    let bot = TestApp::new();
    import(&bot, roster_sheet(1_000), "confirm:true");
    let ids = itertools::join(5001..=6000, ",");
    let moved = bot.json(&format!("/roster move members:{ids} to:Main"));
    assert_eq!(
        (items(&moved["names"]).len(), moved["change"].is_null()),
        (1_000, true)
    );
}
