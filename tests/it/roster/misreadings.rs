//! Sheets that invite a wrong reading.

use rust_xlsxwriter::{ExcelDateTime, Format, Workbook};
use serde_json::{Value, json};

use super::{import, members, names, notices, sample, try_import};
use crate::harness::{TestApp, language};
use crate::limits::items;

#[test]
fn a_column_is_a_level_only_if_its_header_says_no_more() {
    let bot = TestApp::new();
    for header in [
        "Jeronimo EW",
        "Needs Jessie",
        "Jessie target skill",
        "Jessie skill (goal)",
        "Jessie skill 2",
        "Jessie 4★?",
        "Jessie exploration skill",
        "Jessie or Mia",
        "제시 목표 스킬",
        "제시전용장비",
        "ジェシーの目標スキル",
    ] {
        let answer = import(
            &bot,
            format!("Name,Jasser skill,{header}\nAnn,2,5\nBob,4,yes\n"),
            "",
        );
        assert_eq!(
            answer.json["members"][0]["heroes"],
            json!({ "jasser": { "skill": 2 } }),
            "{header}"
        );
        assert_eq!(answer.json["doubtful_columns"], json!([header]));
        assert!(answer.text.contains("may measure something else"));
    }
    for sheet in [
        ",Skill,Target\nName,Jessie,Jessie\nAnn,2,5\n",
        "Name,Hero,Skill,Target skill\nAnn,Jessie,2,5\n",
        "Name,Jessie skill,Which heroes do you need?\nAnn,2,Jasser\n",
        "Name,3. What is your Jessie's first expedition skill level? (1-5)\nAnn,2\n",
        "Name,Hero 1,Hero 1 skill,Hero 2,Hero 2 skill\nAnn,,,Jessie,2\n",
        "Name,Jessie (Gen 1) skill 1\nAnn,2\n",
        "Name,Skill,\n,Jessie,Jasser\nAnn,2,\n",
    ] {
        let heroes = import(&bot, sheet, "").json["members"][0]["heroes"].take();
        assert_eq!(heroes, json!({ "jessie": { "skill": 2 } }), "{sheet}");
    }
}

#[test]
fn row_numbers_are_not_game_ids() {
    let bot = TestApp::new();
    let first = import(
        &bot,
        "ID,Name,Jasser skill\n1,Pinecone,5\n2,Sleetfox,\n3,Yak,\n",
        "confirm:true",
    );
    assert_eq!(notices(&first.json), [(1, "row_numbers")]);
    import(
        &bot,
        "ID,Name,Jessie skill\n4,Sleetfox,4\n1,Yak,5\n2,Pinecone,5\n",
        "confirm:true",
    );
    assert_eq!(
        names(&bot.json("/roster who Jasser")["holders"]),
        ["Pinecone"]
    );
    let both = import(
        &bot,
        "ID,Name,FID\n1,Ann,900001\n2,Bob,900002\n3,Cat,900003\n",
        "",
    );
    assert_eq!(both.json["members"][2]["id"], "900003");
}

#[test]
fn names_that_differ_by_marks_or_apostrophes_are_one_member() {
    let bot = TestApp::new();
    for spellings in [
        ["قمر الشتاء", "D'Hiver", "Flake❄\u{fe0f}", "Ice\u{ad}cap"],
        [
            "\u{2068}قمر الشتاء\u{2069}",
            "D’Hiver",
            "Flake❄",
            "\u{200b}icecap",
        ],
    ] {
        let rows: String = spellings.map(|name| format!("{name},5\n")).concat();
        import(&bot, format!("Name,Jessie skill\n{rows}"), "confirm:true");
        assert_eq!(items(&members(&bot)).len(), 4);
    }
    for blank in ["\u{200b}", "\u{3164}", "\u{2800} \u{fe0f}"] {
        assert!(
            bot.refusal(&format!("/roster add name:{blank}"))
                .contains("A name needs")
        );
    }
    bot.ask("/roster add name:O’Frost, Jr");
    assert_eq!(
        bot.json("/roster remove members:O'Frost, Jr")["names"],
        json!(["O’Frost, Jr"])
    );
}

#[test]
fn twins_that_were_saved_apart_can_still_be_changed_and_removed() {
    let bot = TestApp::new();
    bot.ask("/roster add name:D'Hiver");
    bot.ask("/roster add name:Twin");
    bot.sql("UPDATE roster_members SET name = 'D’Hiver' WHERE name = 'Twin'");
    bot.ask("/roster add name:Yak");
    import(&bot, "Name,Jessie skill\nD’Hiver,5\n", "confirm:true");
    bot.ask("/roster remove members:D'Hiver");
    assert_eq!(
        names(&bot.json("/roster who Jessie")["holders"]),
        ["D’Hiver"]
    );
}

#[test]
fn hidden_struck_and_divider_rows_are_left_out_with_a_notice() {
    let bot = TestApp::new();
    for (file, expected) in [
        ("row-out-of-sight.xlsx", vec![(3, "hidden_row")]),
        ("crossed-row.xlsx", vec![(3, "struck_out")]),
        ("merged-banner.xlsx", vec![(2, "divider"), (4, "divider")]),
    ] {
        let read = bot.json(&format!("/roster import file:{}", sample(file)));
        assert_eq!(
            (names(&read["members"]), notices(&read)),
            (vec!["Pinecone", "Yak"], expected)
        );
    }
    for sheet in [
        "| Name | Jessie skill |\n|---|:---:|\n| Pinecone | 5 |\n| Yak | 3 |\n",
        "Name,Jessie skill\nR4 officers,\nPinecone,5\n--- Night shift ---,\nFarms:,\nYak,3\n",
    ] {
        assert_eq!(
            names(&import(&bot, sheet, "").json["members"]),
            ["Pinecone", "Yak"]
        );
    }
}

#[test]
fn a_workbooks_marks_belong_to_their_own_tab_and_cell() {
    let mut workbook = Workbook::new();
    let notes = workbook.add_worksheet();
    notes
        .write(0, 0, "Read me")
        .unwrap()
        .set_row_hidden(1)
        .unwrap();
    let (sheet, plain) = (workbook.add_worksheet(), Format::new());
    sheet
        .write_row(0, 0, ["Name", "Jessie skill", "Jasser skill"])
        .unwrap();
    sheet.write_row(1, 0, ["Ann", "5"]).unwrap();
    let struck = Format::new().set_font_strikethrough();
    sheet.write_with_format(1, 2, 4, &struck).unwrap();
    sheet
        .merge_range(2, 0, 2, 2, "Night shift", &plain)
        .unwrap();
    let read = import(&TestApp::new(), workbook.save_to_buffer().unwrap(), "").json;
    assert_eq!(
        read["members"],
        json!([{ "name": "Ann", "id": null, "heroes": { "jessie": { "skill": 5 } } }])
    );
    assert_eq!(notices(&read), [(2, "struck_out"), (3, "divider")]);
}

#[test]
fn the_answer_with_the_later_timestamp_wins() {
    let bot = TestApp::new();
    let skill = |read: &Value| read["members"][0]["heroes"]["jessie"]["skill"].clone();
    for (header, [late, middle, early]) in [
        (
            "Timestamp",
            [
                "2026-11-20 09:00:00",
                "2026-10-02 18:30:00",
                "2026-09-14 07:15:00",
            ],
        ),
        (
            "Timestamp",
            [
                "3/2/2026 1:05:00 PM",
                "3/2/2026 12:30:00 PM",
                "3/2/2026 11:00:00 AM",
            ],
        ),
        (
            "Horodateur",
            ["02/12/2026 10:00", "25/11/2026 10:00", "03/11/2026 10:00"],
        ),
        (
            "타임스탬프",
            [
                "2026. 11. 2 오후 1:00:00",
                "2026. 11. 2 오전 11:00:00",
                "2026. 9. 30 오후 9:00:00",
            ],
        ),
        (
            "Tidsstempel",
            [
                "01.12.2026 10.00.00",
                "05.11.2026 10.00.00",
                "02.11.2026 10.00.00",
            ],
        ),
    ] {
        let rows = [
            format!("{late},Ann,5\n"),
            format!("{middle},Bob,2\n"),
            format!("{early},Ann,3\n"),
        ];
        let reversed: String = rows.iter().rev().cloned().collect();
        for rows in [rows.concat(), reversed] {
            let read = import(&bot, format!("{header},Name,Jessie skill\n{rows}"), "").json;
            assert_eq!(skill(&read), 5, "{rows}");
        }
    }
    let unclear = "Timestamp,Name,Jessie skill\n1/2/2026 9:00,Ann,3\n2/1/2026 9:00,Ann,5\n";
    assert!(notices(&import(&bot, unclear, "").json).contains(&(3, "unclear_dates")));

    let (mut workbook, time) = (
        Workbook::new(),
        Format::new().set_num_format("yyyy-mm-dd hh:mm"),
    );
    let sheet = workbook.add_worksheet();
    sheet
        .write_row(0, 0, ["Timestamp", "Name", "Jessie skill"])
        .unwrap();
    for (row, at, level) in [
        (1, "2026-11-20 18:00:00", "5"),
        (2, "2026-11-20 09:00:00", "3"),
    ] {
        let at = ExcelDateTime::parse_from_str(at).unwrap();
        sheet.write_with_format(row, 0, &at, &time).unwrap();
        sheet.write_row(row, 1, ["Ann", level]).unwrap();
    }
    assert_eq!(
        skill(&import(&bot, workbook.save_to_buffer().unwrap(), "").json),
        5
    );
}

#[test]
fn members_are_read_without_heroes_and_keep_theirs() {
    let bot = TestApp::new();
    for sheet in [
        "Pinecone\nIce Cap\n눈꽃\n",
        "Name\r\nPinecone\r\nIce Cap\r\n눈꽃\r\n",
        "1. Pinecone\n2. Ice Cap\n3. 눈꽃\n",
        "Officers:\n- Pinecone\n\nMembers:\n- Ice Cap\n- 눈꽃\n",
        "Tidsstempel,Your character name (keep it until Friday),Alliance name\n,Pinecone,FRZ\n,Ice Cap,FRZ\n,눈꽃,FRZ\n",
    ] {
        let read = import(&bot, sheet, "").json;
        assert_eq!(
            names(&read["members"]),
            ["Pinecone", "Ice Cap", "눈꽃"],
            "{sheet}"
        );
    }
    let nick = import(&bot, "Ann\nNick\nChief\n", "").json;
    assert_eq!(names(&nick["members"]), ["Ann", "Nick", "Chief"]);
    let commas = import(&bot, "Pinecone\nFrosty, Jr\nJessie\nYak\n", "").json;
    assert_eq!(
        names(&commas["members"]),
        ["Pinecone", "Frosty, Jr", "Jessie", "Yak"]
    );

    bot.ask("/roster add name:Yak heroes:Jessie lv5");
    let export = "ID,Name,FC Level,State\n900000011,Jessie,FC 5,9999\n900000012,Yak,30,9999\n";
    import(&bot, export, "replace:true confirm:true");
    assert_eq!(
        members(&bot),
        json!([
            { "name": "Yak", "id": "900000012", "heroes": { "jessie": { "skill": 5 } } },
            { "name": "Jessie", "id": "900000011", "heroes": {} },
        ])
    );
    for table in [
        "Name,Ann,Bob\nJessie,5,4\nJasser,3,3\n",
        "Name Jessie\nAnn 5\nBob 4\n",
    ] {
        assert!(try_import(&bot, table, "").is_err(), "{table}");
    }
}

#[test]
fn a_forms_question_may_list_heroes_in_one_cell() {
    let bot = TestApp::new();
    for list in [
        "Jessie, Lumak Bokan",
        "Jessie;Lumak Bokan;",
        "Jessie and Lumak Bokan",
    ] {
        let sheet = format!(
            "Timestamp,What is your in-game name?,Which of these heroes do you have?\n\
             12/21/2026,Pinecone,\"{list}\"\n12/20/2026,Pinecone,\"Patrick, Philly\"\n"
        );
        let heroes = import(&bot, sheet, "").json["members"][0]["heroes"].take();
        assert_eq!(heroes, json!({ "jessie": {}, "lumak": {} }), "{list}");
    }
    let sheet = "Name,Which heroes do you have at 4 stars or more?\nAnn,\"Jessie, Mia\"\n";
    let heroes = import(&bot, sheet, "").json["members"][0]["heroes"].take();
    assert_eq!(heroes, json!({ "jessie": {}, "mia": {} }));
}

#[test]
fn headers_are_read_in_scripts_without_spaces_and_in_any_case() {
    let bot = TestApp::new();
    for sheet in [
        "プレイヤー名,ジェシーの星,ジェシー遠征スキルレベル,Jasser\nAnn,4,5,なし\n",
        "ИМЯ,Jessie (ЗВЁЗДЫ),Уровень навыка Jessie,Jasser\nAnn,4,5,Нет\n",
        "Игрок,Jessie,Jasser\nAnn,4 звезды ур. 5,нет\n",
        "あなたの名前は？,Jessie,Jasser\nAnn,星4 レベル5,いいえ\n",
    ] {
        let heroes = import(&bot, sheet, "").json["members"][0]["heroes"].take();
        assert_eq!(
            heroes,
            json!({ "jessie": { "stars": 4, "skill": 5 }, "jasser": null }),
            "{sheet}"
        );
    }
}

#[test]
fn a_guessed_code_page_is_named_and_follows_the_language() {
    let bot = TestApp::new();
    let korean = encoding_rs::EUC_KR
        .encode("Name,Jessie skill\r\n눈,5\r\n")
        .0;
    let answer = import(&bot.speaking(language("ko")), korean, "");
    assert_eq!(
        (
            names(&answer.json["members"]),
            answer.text.contains("EUC-KR")
        ),
        (vec!["눈"], true)
    );

    let file = bot.file(
        "teams.csv",
        b"Member,Power\r\nLo\xefc,41200\r\nTotal,41201\r\nYak,41202\r\n",
    );
    let text = bot
        .ask(&format!("/solgard import file:{file} preview:true"))
        .text;
    assert!(
        text.contains("Loïc")
            && text.contains("Text read as windows-1252")
            && text.contains("Row 3 was skipped as a total"),
        "{text}"
    );
}

#[test]
fn solgard_skips_the_same_rows_and_checks_the_limit_first() {
    let bot = TestApp::new();
    let ask = |sheet: String| {
        bot.try_ask(&format!(
            "/solgard import file:{}",
            bot.file("teams.csv", sheet)
        ))
    };
    let sheet = "Timestamp,ID,Member,Power\n2026-11-20 09:00,1,D’Hiver,41200\n,,=== Farms ===,\n\
                 2026-10-20 09:00,2,'Total,30000\n2026-09-20 09:00,3,D'Hiver,39000\n";
    assert_eq!(
        ask(sheet.into()).unwrap().json["members"],
        json!([{ "name": "D'Hiver", "powers": [41200] }, { "name": "Total", "powers": [30000] }])
    );
    let rows: String = (0..10_000).map(|n| format!("Chief {n},41200\n")).collect();
    assert!(
        ask(format!("Member,Power\n{rows}"))
            .unwrap_err()
            .contains("more than 1,000 members")
    );
}

#[test]
fn a_troop_level_is_set_imported_and_exported() {
    let bot = TestApp::new();
    let levels = |bot: &TestApp| -> Vec<Value> {
        (items(&members(bot)).iter())
            .map(|member| member["troop_level"].clone())
            .collect()
    };
    let sheet = "Name,Furnace,Troop level\nAnn,FC8,fc 5\nBob,30,9티어\nCat,30,30\n";
    assert_eq!(
        notices(&import(&bot, sheet, "confirm:true").json),
        [(4, "unreadable_value")]
    );
    assert!(
        bot.ask("/roster set member:Cat troops:t11 fc8")
            .text
            .contains("troops T11 FC8")
    );
    bot.as_member(2).ask("/me set troops:10-3");
    bot.ask("/roster set member:Bob troops:-");
    assert!(
        bot.refusal("/me set troops:30")
            .contains("not a troop level")
    );
    let expected = [json!("FC5"), Value::Null, json!("T11 FC8"), json!("FC3")];
    assert_eq!(levels(&bot), expected);
    for (guild, code) in (1..).zip(["en", "ko", "fr"]) {
        let file = bot
            .speaking(language(code))
            .ask("/roster export")
            .reply
            .files
            .remove(0);
        import(&bot.in_guild(guild), file.bytes, "confirm:true");
        assert_eq!(levels(&bot.in_guild(guild)), expected, "{code}");
    }
}

#[test]
fn a_posted_file_or_list_is_imported_by_the_message_command() {
    let bot = TestApp::new();
    let file = bot.file("posted.csv", "Name,Jessie skill\nAnn,5\n");
    let preview = bot.ask(&format!(
        "/roster import-message text:our sheet file:{file}"
    ));
    bot.press(&preview, "Confirm").unwrap();
    let pasted = bot.ask("/roster import-message text:```\nBob\nCat\n```");
    bot.press(&pasted, "Confirm").unwrap();
    assert_eq!(names(&members(&bot)), ["Ann", "Bob", "Cat"]);
    assert!(
        bot.refusal("/roster import-message text:hello")
            .contains("no file and no list")
    );
    assert!(
        bot.as_member(2)
            .refusal(&format!("/roster import-message file:{file}"))
            .contains("officer")
    );
}

#[test]
fn a_lone_full_stop_is_no_level() {
    let bot = TestApp::new();
    import(
        &bot,
        "Name,Jessie skill,Patrick skill\nAnn,.,4\nBob,5.,0\n",
        "confirm:true",
    );
    let members = members(&bot);
    assert_eq!(members[0]["heroes"], json!({ "patrick": { "skill": 4 } }));
    assert_eq!(
        members[1]["heroes"],
        json!({ "jessie": { "skill": 5 }, "patrick": null })
    );
}
