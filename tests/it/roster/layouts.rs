//! What is read from a sheet.

use serde_json::{Value, json};

use super::{import, names, notices, sample};
use crate::harness::TestApp;
use crate::limits::items;

#[test]
fn every_sample_gives_its_reading() {
    let bot = TestApp::new();
    let readings: Value = serde_json::from_str(include_str!("samples/readings.json")).unwrap();
    for (file, reading) in readings.as_object().unwrap() {
        let read = bot.json(&format!("/roster import file:{}", sample(file)));
        for (field, expected) in reading.as_object().unwrap() {
            assert_eq!(&read[field], expected, "{field} of {file}");
        }
    }
}

#[test]
fn one_member_reads_the_same_in_every_layout() {
    let bot = TestApp::new();
    let ann = json!([{ "name": "Ann Lee", "id": null, "heroes": {
        "jessie": { "stars": 4, "skill": 5 }, "seoyoon": { "stars": 3, "skill": 2 },
    }}]);
    for sheet in [
        "Name,Jessie,Seo-yoon\nAnn Lee,4★ Lv.5,lv2 / 3*\n",
        "Name\tJessie\tSeo yoon\nAnn Lee\t★★★★☆ Lv 5\t3 stars, skill 2\n",
        "Nom;Jessie (étoiles);Jessie (compétence);Seo-yoon (étoiles);Seo-yoon (compétence)\nAnn Lee;4,2;5;3;2\n",
        "닉네임,제시성급,제시스킬,서윤성급,서윤스킬\nAnn Lee,4,만렙,３,2\n",
        "NAME,JessieStars,JessieSkill,seoyoon_star_level,seoyoon_lvl\nAnn Lee,4.0,5.0,3,2\n",
        ",Jessie,,Seo-yoon,\nName,Stars,Skill,Stars,Skill\nAnn Lee,4,5,3,2\n",
        "Name,Jessie,,,Seo-yoon,,\n,★,Skill,Widget,★,Skill,Widget\nAnn Lee,4,5,1,3,2,4\n",
        ",Stars,,Skill,\nName,Jessie,Seo-yoon,Jessie,Seo-yoon\nAnn Lee,4,3,5,2\n",
        "Name,Jessie stars,Jessie level,Jessie skill,Jessie skill 2,Jessie gear,Seo-yoon\nAnn Lee,4,80,5,1,3,3* lv2\n",
        "Stars and skills,,,\nName,Hero,Stars,Skill\nAnn Lee,Jessie,4,5\n,Seo-yoon,3,2\n",
        "Start,Furnace level,Player,Hero name,Stars,Level\n1,30,Ann Lee,Jessie,4,5\n1,30,ann lee,Seo-yoon,3,2\n",
        "Name,Hero 1,Stars 1,Skill 1,Hero 2,Stars 2,Skill 2\nAnn Lee,Jessie,4,5,Seo-yoon,3,2\n",
        "Name,Heroes\nAnn Lee,\"Jessie 4* Lv5, Seo-yoon (3* Lv2)\"\n",
        "Discord name,What is your in-game name?,Jessie,Seo-yoon\nann#1,Ann Lee,4* lv5,3* lv2\n",
        "Name,In-game name,Jessie,Seo-yoon\nAnna,Ann Lee,4* lv5,3* lv2\n",
        "```csv\nName,Jessie,Seo-yoon\nAnn Lee,4* lv5,3* lv2\n```\n",
        "Name,ID,Jessie,Jessie steps,Seo-yoon (expedition not exploration)\nAnn Lee,,4* lv5,2,3* lv2\nTotal (1),1,1,,1\n",
        "No,Name,Jessie,Seo-yoon\n1,Ann Lee,4* lv5,3* lv2\nTotal,,1,1\n",
    ] {
        let read = import(&bot, sheet, "").json;
        assert_eq!(
            (&read["members"], notices(&read)),
            (&ann, vec![]),
            "{sheet}"
        );
    }
}

#[test]
fn a_doubtful_cell_is_never_stored() {
    let bot = TestApp::new();
    for cell in [
        "x",
        "4/5",
        "2026-04-05",
        "6★",
        "4.5",
        "81",
        "-1",
        "4★ 5",
        "3★ 4★",
        "NaN",
        "inf",
        "#REF!",
        "about 4",
        "4★ Lv0",
        "1e3",
    ] {
        let read = import(
            &bot,
            format!("Name,Jessie skill,Jasser skill\nAnn,{cell},3\nBob,1,2\n"),
            "",
        )
        .json;
        assert_eq!(
            read["members"][0]["heroes"],
            json!({ "jasser": { "skill": 3 } }),
            "{cell}"
        );
        assert_eq!(notices(&read), [(2, "unreadable_value")], "{cell}");
    }
}

#[test]
fn rows_are_numbered_as_a_spreadsheet_shows_them() {
    let bot = TestApp::new();
    for end in ["\n", "\r\n", "\r"] {
        let sheet = [
            "",
            "Name,Jessie skill,Notes",
            "",
            "",
            "Ann,5,\"two",
            "lines\"",
            "",
            "Bob,?,",
            "",
        ]
        .join(end);
        let read = import(&bot, sheet, "").json;
        assert_eq!(
            (&read["header_row"], notices(&read)),
            (&json!(2), vec![(7, "unreadable_value")])
        );
    }
}

#[test]
fn a_repeated_header_may_reorder_the_heroes() {
    let sheet =
        "Name,Jessie skill,Jasser skill\nAnn,5,1\n,,\nName,Jasser skill,Jessie skill\nChief,2,4\n";
    let read = import(&TestApp::new(), sheet, "").json;
    assert_eq!(names(&read["members"]), ["Ann", "Chief"]);
    assert_eq!(
        read["members"][1]["heroes"],
        json!({ "jasser": { "skill": 2 }, "jessie": { "skill": 4 } })
    );
}

#[test]
fn placeholders_and_rounded_ids_do_not_merge_members() {
    let sheet = "Name;ID;Jessie skill\nAnn;-;1\nBob;-;2\nCat;9E+08;3\nDan;9E+08;4\nEve;900,000,011;5\nFay;900000012.0;5\n";
    let read = import(&TestApp::new(), sheet, "").json;
    let ids: Vec<_> = items(&read["members"])
        .iter()
        .map(|member| member["id"].as_str())
        .collect();
    assert_eq!(
        ids,
        [None, None, None, None, Some("900000011"), Some("900000012")]
    );
    assert_eq!(
        notices(&read),
        [(4, "unreadable_value"), (5, "unreadable_value")]
    );
}

#[test]
fn what_was_not_read_is_named() {
    let sheet = "Name,ID,Jessy,Jasser stars,Jasser skill,\nAnn,1,5,4,no,left over\nAnn,2,5,0,0,\nAnn,,5,1,1,\n";
    let answer = import(&TestApp::new(), sheet, "");
    assert_eq!(
        notices(&answer.json),
        [(2, "conflicting_values"), (4, "ambiguous_name")]
    );
    assert_eq!(
        answer.json["members"][1]["heroes"],
        json!({ "jasser": null })
    );
    assert!(
        answer.text.contains("Jessy → Jessie") && answer.text.contains("no header: column F"),
        "{}",
        answer.text
    );
}

#[test]
fn the_officer_can_say_that_plain_numbers_are_stars() {
    let read = import(
        &TestApp::new(),
        "Name,Jessie,Jasser skill\nAnn,4,3\n",
        "unit:stars",
    )
    .json;
    assert_eq!(
        read["members"][0]["heroes"],
        json!({ "jessie": { "stars": 4 }, "jasser": { "skill": 3 } })
    );
    assert_eq!(notices(&read), []);
}

#[test]
fn notices_past_a_bound_are_only_counted() {
    let sheet = format!("Name,Hero,Skill\n{}", "Ann,Jessie,x\n".repeat(5_010));
    let read = import(&TestApp::new(), sheet, "").json;
    assert_eq!(
        (items(&read["notices"]).len(), &read["unlisted_notices"]),
        (5_000, &json!(10))
    );
}
