//! A member's own entries, and erasing them.

use serde_json::json;

use super::{import, members, names};
use crate::harness::TestApp;

/// Whether the database's files hold the text anywhere, freed pages included.
fn stored(bot: &TestApp, text: &str) -> bool {
    if crate::storage::server().is_some() {
        return bot.sql("SELECT schema_to_xml(current_schema(), TRUE, FALSE, '')")[0]
            .contains(text);
    }
    bot.sql("PRAGMA wal_checkpoint(TRUNCATE)");
    String::from_utf8_lossy(&std::fs::read(bot.folder().join("bot.db")).unwrap()).contains(text)
}

#[test]
fn a_member_joins_by_a_form_and_goes_on_by_pickers() {
    let bot = TestApp::new().as_member(2);
    let form = bot.press(&bot.ask("/me show"), "Join").unwrap();
    let page = bot
        .submit(
            &form,
            &[
                ("name", "Ann"),
                ("id", ""),
                ("heroes", "Jasser 4 stars\nPatrick no"),
            ],
        )
        .unwrap();
    let levels = bot.pick(&page, "jessie").unwrap();
    assert!(levels.json["heroes"].get("jessie").is_none());
    let page = bot.pick(&levels, "5").unwrap();
    let heroes = json!({ "jasser": { "stars": 4 }, "patrick": null, "jessie": { "skill": 5 } });
    assert_eq!(
        members(&bot),
        json!([{ "name": "Ann", "id": null, "heroes": heroes }])
    );

    let form = bot.press(&page, "Edit").unwrap();
    let shown = form.controls().next().unwrap()["value"].as_str().unwrap();
    assert!(
        bot.submit(&form, &[("heroes", shown)])
            .unwrap()
            .text
            .contains("Nothing differs")
    );
}

#[test]
fn each_account_is_set_apart_and_one_player_on_two_rosters_together() {
    let officer = TestApp::new();
    let ann = officer.as_member(2);
    ann.ask("/me set name:Ann");
    ann.ask("/me add Ann farm");
    officer.ask("/roster create Trap 2");
    officer.ask("/roster add name:Ann user:2 roster:Trap 2");
    ann.ask("/me set hero:Jessie skill:5");
    ann.ask("/me set hero:Jessie skill:2 account:ann farm");
    let skills: Vec<_> = (0..3)
        .map(|at| ann.json("/me show")["members"][at]["heroes"]["jessie"]["skill"].take())
        .collect();
    assert_eq!(skills, [5, 2, 5]);
}

#[test]
fn a_listed_member_is_claimed_only_with_an_officers_approval() {
    let officer = TestApp::new();
    officer.ask("/roster add name:Ann id:11");
    let ann = officer
        .as_member(2)
        .with(|caller| caller.name = "ann".into());
    for line in [
        "/me set hero:Jessie skill:1",
        "/me set name:Other id:11",
        "/me add name:Ann id:12",
    ] {
        assert!(ann.refusal(line).contains("/me link"), "{line}");
    }
    let request = ann.ask("/me link Ann");
    assert!(!request.reply.private && ann.press(&request, "Approve").is_err());
    officer.press(&request, "Approve").unwrap();
    ann.ask("/me set hero:Jessie skill:1");
    assert_eq!(
        members(&officer),
        json!([{ "name": "Ann", "id": "11", "heroes": { "jessie": { "skill": 1 } } }])
    );
}

#[test]
fn forgetting_leaves_no_trace_and_undo_cannot_bring_it_back() {
    const USER: u64 = 777_000_111_222_333;
    let officer = TestApp::new();
    let (user, sheet) = (
        officer.as_member(USER),
        "Name,ID,Jessie\nSnowdrop,424242,lv1\nBob,2,lv2\n",
    );
    import(&officer, sheet, "confirm:true");
    officer.ask("/roster remove Snowdrop");
    import(&officer, sheet, "confirm:true");
    for line in [
        format!("member:Bob user:{USER}"),
        "member:Bob user:3".into(),
        format!("member:Snowdrop user:{USER}"),
    ] {
        officer.ask(&format!("/roster link {line}"));
    }
    user.ask("/me set name:Snowflake");
    user.ask("/me add Snowfarm");
    officer.ask("/roster remove Snowfarm");
    import(&officer, sheet, "");

    let question = user.ask("/me forget");
    assert!(stored(&officer, "Snow"));
    user.press(&question, "Erase").unwrap();
    for trace in ["Snow", "424242", &USER.to_string()] {
        assert!(!stored(&officer, trace), "{trace}");
    }
    assert!(
        officer
            .runtime
            .block_on(officer.app.store.guilds_knowing(USER))
            .unwrap()
            .is_empty()
    );
    assert_eq!(names(&members(&officer)), ["Bob"]);
    while officer.try_ask("/roster undo").is_ok() {}
    assert_eq!(members(&officer), json!([]));
}

#[test]
fn forgetting_keeps_to_this_guild_unless_asked() {
    let user = TestApp::new().as_member(2);
    for guild in [1, 2, 3] {
        user.in_guild(guild).ask("/me set name:Snowdrop");
    }
    let done = user.in_guild(1).ask("/me forget confirm:true");
    assert_eq!(
        (members(&user.in_guild(1)), &done.json["other_guilds"]),
        (json!([]), &json!(2))
    );
    assert_eq!(names(&members(&user.in_guild(2))), ["Snowdrop"]);
    user.in_direct_message().ask("/me forget confirm:true");
    assert!(!stored(&user, "Snowdrop"));
}

#[test]
fn erasing_a_guild_takes_its_history_and_previews() {
    let bot = TestApp::new();
    for options in ["confirm:true", ""] {
        import(&bot, "Name,Jessie\nSnowdrop,lv1\n", options);
    }
    bot.ask("/settings forget confirm:true");
    assert!(!stored(&bot, "Snowdrop"));
}
