//! Previews, and what an import does to a roster.

use serde_json::json;
use theorycrab::internals::bot::i18n::Lang;
use theorycrab::internals::util::clock;
use theorycrab::internals::util::clock::DAY;

use super::{import, members, names, try_import};
use crate::harness::{TestApp, roster_sheet};

const ANN_AND_BOB: &str = "Name,ID,Jessie,Jasser\nAnn,1,4* lv3,lv2\nBob,2,lv5,\n";

#[test]
fn a_preview_saves_nothing_until_confirmed_even_across_a_restart() {
    let bot = TestApp::new();
    let preview = import(&bot, ANN_AND_BOB, "");
    assert_eq!(
        (&preview.json["added"], members(&bot)),
        (&json!(["Ann", "Bob"]), json!([]))
    );
    let bot = bot.restarted();
    bot.press(&preview, "Confirm").unwrap();
    assert_eq!(members(&bot), preview.json["members"]);
    assert!(
        bot.press(&preview, "Confirm")
            .unwrap_err()
            .contains("already saved")
    );
}

#[test]
fn what_the_sheet_does_not_mention_is_kept() {
    let bot = TestApp::new();
    import(&bot, ANN_AND_BOB, "confirm:true");
    let answer = import(&bot, "Name,Jessie skill,Jasser\nANN,5,\n", "confirm:true");
    assert!(
        answer.text.contains("Jessie 4★ Lv3 → 4★ Lv5"),
        "{}",
        answer.text
    );
    let ann = json!({ "name": "Ann", "id": "1", "heroes": { "jessie": { "stars": 4, "skill": 5 }, "jasser": { "skill": 2 } } });
    assert_eq!(
        (&members(&bot)[0], names(&members(&bot))),
        (&ann, vec!["Ann", "Bob"])
    );
}

#[test]
fn players_who_swap_names_keep_their_own_heroes() {
    let bot = TestApp::new();
    import(&bot, ANN_AND_BOB, "confirm:true");
    import(&bot, "Name,ID,Jessie\nAnn,2,\nBob,1,\n", "confirm:true");
    assert_eq!(
        bot.json("/roster show member:Ann")["heroes"],
        json!({ "jessie": { "skill": 5 } })
    );
}

#[test]
fn a_row_that_fits_two_members_is_refused() {
    let bot = TestApp::new();
    import(&bot, "Name,ID,Jessie\nAnn,1,\nAnn,2,\n", "confirm:true");
    assert!(
        try_import(&bot, "Name,Jessie\nAnn,lv5\n", "")
            .unwrap_err()
            .contains("Add an ID column")
    );
}

#[test]
fn nobody_is_removed_before_the_officer_has_seen_the_name() {
    let bot = TestApp::new();
    import(&bot, ANN_AND_BOB, "confirm:true");
    let preview = import(&bot, "Name,Jessie\nAnn,lv5\n", "replace:true confirm:true");
    assert!(
        preview.text.contains("To remove (1): Bob"),
        "{}",
        preview.text
    );
    assert_eq!(names(&members(&bot)), ["Ann", "Bob"]);
    bot.press(&preview, "Confirm, and remove 1").unwrap();
    assert_eq!(
        members(&bot),
        json!([{ "name": "Ann", "id": "1", "heroes": { "jessie": { "skill": 5 } } }])
    );
}

#[test]
fn confirm_waits_beside_the_full_list_when_too_many_would_be_removed_to_name() {
    let bot = TestApp::new();
    import(&bot, roster_sheet(100), "confirm:true");
    let preview = import(&bot, ANN_AND_BOB, "replace:true");
    assert!(
        preview
            .reply
            .buttons
            .iter()
            .all(|button| !button.label.contains("Confirm"))
    );
    let list = bot.press(&preview, "See all names").unwrap();
    assert!(list.text.contains("- Chief 100"));
    bot.press(&list, "Confirm, and remove 100").unwrap();
    assert_eq!(names(&members(&bot)), ["Ann", "Bob"]);
}

#[test]
fn a_roster_that_changed_is_previewed_again() {
    let bot = TestApp::new();
    let preview = import(&bot, ANN_AND_BOB, "replace:true");
    bot.as_member(2).ask("/me set hero:Jessie skill:5");
    let again = bot.press(&preview, "Confirm").unwrap();
    assert_eq!(
        (&again.json["saved"], &again.json["removed"]),
        (&json!(false), &json!(["user2"]))
    );
    assert_eq!(names(&members(&bot)), ["user2"]);
    bot.press(&again, "Confirm").unwrap();
    assert_eq!(names(&members(&bot)), ["Ann", "Bob"]);
}

#[test]
fn a_roster_holds_a_thousand_members_and_an_import_past_that_saves_nobody() {
    let bot = TestApp::new();
    import(&bot, roster_sheet(999), "confirm:true");
    assert!(
        try_import(&bot, ANN_AND_BOB, "confirm:true")
            .unwrap_err()
            .contains("1,000 members")
    );
    assert!(bot.refusal("/roster show member:Ann").contains("No member"));
    bot.ask("/roster add name:Ann");
    assert!(
        bot.refusal("/roster add name:Bob")
            .contains("1,000 members")
    );
}

#[test]
fn previews_are_few_and_expire() {
    let bot = TestApp::new();
    let previews: Vec<_> = (0..7).map(|_| import(&bot, ANN_AND_BOB, "")).collect();
    assert_eq!(bot.sql("SELECT COUNT(*) FROM roster_previews"), ["5"]);
    bot.press(&previews[6], "Cancel").unwrap();
    bot.press(&previews[5], "All changes").unwrap();
    assert!(
        bot.press(&previews[0], "Confirm").is_err() && bot.press(&previews[6], "Confirm").is_err()
    );
    bot.runtime
        .block_on(bot.app.store.prune_rosters(clock::now() + 2 * DAY))
        .unwrap();
    assert!(
        bot.press(&previews[5], "Confirm")
            .unwrap_err()
            .contains("expired")
    );
}

#[test]
fn the_busiest_preview_fits_one_message_in_every_language() {
    let bot = TestApp::new();
    let sheet = |numbers: std::ops::Range<u8>, cells: &str| {
        let rows: String = numbers
            .map(|n| format!("{n} {},{cells}\n", "Long name ".repeat(3)))
            .collect();
        format!(
            "Name,Jessie,Jasser,Patrick,Sergey,Jeronimmo,{},Rank\n{rows}Total,1\n",
            "Remark ".repeat(30)
        )
    };
    import(&bot, sheet(0..40, "1,1,1,1,,,"), "confirm:true");
    for lang in Lang::all() {
        let bot = bot.speaking(lang);
        let preview = import(
            &bot,
            sheet(20..60, "4* lv5,3* lv5,80,ask me later about this one,,,,x"),
            "replace:true",
        );
        let last_line = preview
            .reply
            .blocks
            .iter()
            .rev()
            .find_map(|block| match block {
                theorycrab::internals::bot::reply::Block::Text(text) => {
                    Some(theorycrab::internals::util::markup::markdown(text))
                }
                _ => None,
            });
        assert!(
            preview.description().ends_with(&last_line.unwrap()),
            "{}",
            preview.description()
        );
        let notices = bot
            .press(&preview, &lang.text("import-button-notices", &[]))
            .unwrap();
        assert!(
            notices
                .text
                .lines()
                .any(|line| line.trim_start().starts_with("41 "))
        );
    }
}

#[test]
fn a_known_name_under_another_id_is_pointed_out() {
    let bot = TestApp::new();
    assert!(
        !import(&bot, ANN_AND_BOB, "confirm:true")
            .text
            .contains("Same name")
    );
    let preview = import(&bot, "Name,ID,Jessie\nann,11,5\nCy,3,5\n", "").text;
    assert!(
        preview.contains("Same name, another game ID (1): ann."),
        "{preview}"
    );
}

#[test]
fn the_word_hero_is_no_misspelling_of_a_hero() {
    let preview = import(
        &TestApp::new(),
        "Name,Jessie,Hero Power,Jaser\nAnn,5,9,4\n",
        "",
    )
    .text;
    assert!(
        preview.contains("Jaser → Jasser") && !preview.contains("Hervor"),
        "{preview}"
    );
}
