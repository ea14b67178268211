//! Who may read and write, and writers who meet.

use serde_json::json;

use super::{import, members, names};
use crate::harness::{Answer, TestApp, roster_sheet};
use crate::limits::items;

/// A roster with a linked member, and the officer's replies that carry buttons.
fn officers_replies(officer: &TestApp) -> [Answer; 6] {
    officer.ask("/roster create Secret");
    [
        officer.ask("/roster add name:Snowdrop user:1 heroes:Jessie lv5"),
        officer.ask("/roster delete Secret"),
        import(officer, "Name,Jessie\nSnowbell,lv1\n", "replace:true"),
        officer.ask("/roster history change:2"),
        officer.ask("/roster list"),
        officer.ask("/me show hero:Jessie"),
    ]
}

/// Uses every button and picker, and returns all that was shown.
fn use_everything(user: &TestApp, replies: &[Answer]) -> String {
    let outcome = |control: &serde_json::Value| match user.use_control(
        control,
        control["options"][0]["value"].as_str(),
        &[],
    ) {
        Ok(answer) => answer.message.to_string(),
        Err(refusal) => refusal,
    };
    replies
        .iter()
        .flat_map(Answer::controls)
        .map(outcome)
        .collect()
}

#[test]
fn a_member_can_read_but_neither_command_nor_press_a_change() {
    let officer = TestApp::new();
    let (replies, member) = (officers_replies(&officer), officer.as_member(2));
    let before = officer.json("/roster history");
    assert!(!use_everything(&member, &replies).contains("Snowbell"));
    for line in [
        "create X",
        "rename X",
        "default Secret",
        "delete roster:Secret confirm:true",
        "add X",
        "remove Snowdrop",
        "undo",
        "set member:Snowdrop name:X",
        "link member:Snowdrop user:2",
        "move members:Snowdrop to:Secret",
        &format!(
            "import file:{} confirm:true",
            officer.file("x.csv", roster_sheet(1))
        ),
    ] {
        assert!(
            member
                .refusal(&format!("/roster {line}"))
                .contains("officer"),
            "{line}"
        );
    }
    assert!(
        member
            .refusal("/me set account:Snowdrop hero:Jessie skill:1")
            .contains("not one of your accounts")
    );
    assert!(
        member
            .refusal("/solgard embla stats:1/1/1/1/1/1 member:Snowdrop")
            .contains("not linked to you")
    );
    assert_eq!(member.json("/roster history"), before);
    assert_eq!(names(&members(&member)), ["Snowdrop"]);
    officer.press(&replies[2], "Confirm").unwrap();
}

#[test]
fn the_officer_role_counts_only_while_it_is_held() {
    let owner = TestApp::new();
    owner.ask("/settings officer-role role:55");
    let added = owner
        .as_member(2)
        .with(|caller| caller.roles = vec![55])
        .ask("/roster add Ann");
    assert!(
        owner
            .as_member(2)
            .press(&added, "Undo")
            .unwrap_err()
            .contains("officer")
    );
}

#[test]
fn another_guild_neither_sees_nor_changes_anything() {
    let officer = TestApp::new();
    let (replies, stranger) = (officers_replies(&officer), officer.in_guild(7));
    let before = (officer.json("/roster history"), members(&officer));
    let mut seen = use_everything(&stranger, &replies);
    for line in [
        "show",
        "list",
        "history",
        "who Jessie",
        "export",
        "show member:#2",
        "history change:2",
        "undo",
        "remove #2",
    ] {
        seen += &stranger
            .try_ask(&format!("/roster {line}"))
            .map_or_else(|refusal| refusal, |answer| answer.text);
    }
    assert!(!seen.contains("Snow") && !seen.contains("Secret"), "{seen}");
    for line in [
        "/roster show member:S",
        "/roster show roster:S",
        "/roster remove members:S",
        "/me show account:S",
    ] {
        assert_eq!(
            (officer.complete(line).len(), stranger.complete(line).len()),
            (1, 0),
            "{line}"
        );
    }
    assert_eq!((officer.json("/roster history"), members(&officer)), before);
}

#[test]
fn officers_writing_at_once_from_two_bots_lose_nothing() {
    let bot = TestApp::new();
    bot.ask("/roster add Ann");
    let officers = [
        (
            bot.as_officer(2),
            ["jessie", "jasser", "seoyoon", "patrick"],
        ),
        (bot.as_officer(3), ["sergey", "bahiti", "lumak", "gina"]),
        (
            bot.restarted().as_officer(4),
            ["molly", "zinman", "flint", "philly"],
        ),
    ];
    std::thread::scope(|scope| {
        for (officer, heroes) in &officers {
            scope.spawn(move || {
                for hero in heroes {
                    officer.ask(&format!("/roster set member:Ann hero:{hero} skill:3"));
                    let file =
                        officer.file(hero, format!("Name,{hero}\nAnn,4*\nFan of {hero},lv1\n"));
                    officer.ask(&format!("/roster import file:{file} confirm:true"));
                }
            });
        }
    });
    let saved = members(&bot);
    assert_eq!(items(&saved).len(), 13);
    for hero in officers.iter().flat_map(|(_, heroes)| heroes) {
        assert_eq!(
            saved[0]["heroes"][hero],
            json!({ "stars": 4, "skill": 3 }),
            "{hero}"
        );
    }
    assert_eq!(items(&bot.json("/roster history")["changes"]).len(), 25);
}

#[test]
fn two_officers_confirming_at_once_import_once() {
    let bot = TestApp::new();
    let preview = import(&bot, roster_sheet(20), "");
    let saved = std::thread::scope(|scope| {
        let (bot, preview) = (&bot, &preview);
        let presses = [2, 3].map(|user| {
            scope.spawn(move || bot.as_officer(user).press(preview, "Confirm").is_ok())
        });
        presses.map(|press| press.join().unwrap())
    });
    assert_ne!(saved[0], saved[1]);
    assert_eq!(items(&members(&bot)).len(), 20);
}
