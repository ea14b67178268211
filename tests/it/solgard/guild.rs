//! Sheets, the ranking and Guild Clash.

use crate::harness::language;
use serde_json::{Value, json};
use theorycrab::internals::bot::i18n::Lang;

use super::EXAMPLE;
use crate::harness::TestApp;

const SHEET: &str = "Member,Team 1,Team 2,Team 3\nAstrid,41200,39850,36100\n비요른,45000,30000,\n";

fn import(bot: &TestApp, sheet: impl AsRef<[u8]>) -> Value {
    bot.json(&format!(
        "/solgard import file:{}",
        bot.file("teams.csv", sheet)
    ))
}

fn pairs(plan: &Value) -> Vec<(u64, u64)> {
    let power = |side: &Value| side["power"].as_u64().unwrap();
    plan["attacks"]
        .as_array()
        .unwrap()
        .iter()
        .map(|attack| (power(&attack["team"]), power(&attack["defence"])))
        .collect()
}

#[test]
fn sheets_as_officers_keep_them_read_alike() {
    let bot = TestApp::new();
    let members = json!([{ "name": "Astrid", "powers": [41200, 39850, 36100] }, { "name": "비요른", "powers": [45000, 30000] }]);
    for sheet in [
        SHEET,
        "Clash, week 12\n\nPseudo;Équipe 1;Équipe 2;Équipe 3;Total équipes\nAstrid;41 200;39.850;36100;117150\n\n비요른;30000;45000;-;75000\nTotal;86200;69850;36100;\n",
        "#\t닉네임\t팀 1\t팀 2\t팀 3\t엠블라 전투력\n1\tAstrid\t41,200\t39,850\t36,100\t9000\n2\t비요른\t45,000\t30,000\t0\t9000\n",
        "Name,Team,Power\nAstrid,1,41200\nAstrid,2,39850\n비요른,1,45000\nAstrid,3,36100\n비요른,2,30000\n",
    ] {
        let read = import(&bot, sheet);
        assert_eq!(
            (&read["members"], &read["notices"]),
            (&members, &json!([])),
            "{sheet}"
        );
    }
}

#[test]
fn a_doubtful_row_is_reported_and_an_import_can_be_undone() {
    let bot = TestApp::new();
    let sheet = "Player,Power\nAstrid,41.2k\n,39000\nSif,100000000\nLeif,30000\nleif,31000\n";
    let path = bot.file("odd.csv", sheet);
    for lang in ["en", "ko", "fr"].map(language) {
        assert!(
            bot.speaking(lang)
                .ask(&format!("/solgard import file:{path} preview:true"))
                .text
                .contains("41.2k")
        );
    }
    assert_eq!(bot.json("/solgard ranking")["ranking"], json!([]));
    let read = import(&bot, sheet);
    assert_eq!(
        read["members"],
        json!([{ "name": "Leif", "powers": [31000] }])
    );
    assert_eq!(
        read["notices"]
            .as_array()
            .unwrap()
            .iter()
            .map(|notice| &notice["row"])
            .collect::<Vec<_>>(),
        [2, 3, 4, 6]
    );
    bot.ask("/roster undo");
    assert_eq!(bot.json("/solgard ranking")["ranking"], json!([]));
    assert!(
        bot.refusal(&format!(
            "/solgard import file:{}",
            bot.file("bare.csv", "Astrid,41200\n")
        ))
        .contains("header")
    );
    let rounded = import(
        &bot,
        "Member,Team 1,Team 2\nAstrid,4.12E+04,39850\nSif,,30000\n",
    );
    assert_eq!(rounded["notices"][0]["text"], "4.12E+04");
    bot.as_member(2)
        .refusal(&format!("/solgard import file:{path}"));
}

#[test]
fn an_export_comes_back_unchanged_and_leaves_computed_teams_alive() {
    let bot = TestApp::new();
    import(&bot, format!("{SHEET}=1+1,500,,\n"));
    bot.ask(&format!("{EXAMPLE} save:true"));
    for (guild, (lang, format)) in (1..).zip([
        (Lang::EN, "xlsx"),
        (language("ko"), "csv"),
        (language("fr"), "csv"),
    ]) {
        let export = bot
            .speaking(lang)
            .ask(&format!("/solgard export format:{format}"));
        for target in [bot.in_guild(guild), bot.clone()] {
            assert_eq!(
                import(&target, &export.reply.files[0].bytes)["members"],
                export.json["members"]
            );
        }
    }
    bot.ask("/solgard embla buffs:none");
    assert_eq!(
        bot.json("/solgard ranking")["ranking"][2],
        json!({ "rank": 3, "member": "user1", "power": 3703, "basis": "computed" })
    );
}

#[test]
fn the_ranking_takes_the_stronger_of_the_typed_and_the_saved_team() {
    let bot = TestApp::new();
    let first = || bot.json("/solgard ranking")["ranking"][0]["power"].clone();
    bot.ask("/solgard teams powers:2 000, 3 000");
    assert_eq!(first(), 3000);
    bot.ask("/power embla:1069 red:Valkyrie 2684 save:true");
    assert!(bot.ask("/solgard ranking").text.contains("≥3,753"));
    bot.ask("/solgard teams powers:4,000");
    assert_eq!(first(), 4000);
}

#[test]
fn a_clash_is_planned_from_defences_however_they_are_pasted() {
    let bot = TestApp::new();
    import(&bot, SHEET);
    let form = bot.ask("/solgard clash goal:closest");
    for defences in [
        "Ragnar 50000 39900, Viking 2 36100",
        "1. Ragnar: 50,000 / 39,900\r\n\r\n2. Viking 2: 36,100",
        "Ragnar - 50 000 39 900; Viking 2\t36.100",
        "50000,39900,36100",
    ] {
        let plan = bot.submit(&form, &[("defences", defences)]).unwrap();
        assert_eq!(
            pairs(&plan.json),
            [(45_000, 50_000), (41_200, 39_900), (36_100, 36_100)],
            "{defences}"
        );
        assert_eq!(plan.text.matches("!-5,000").count(), 1, "{}", plan.text);
        assert_eq!(plan.text.contains("Viking 2"), defences.contains("Viking"));
        assert_eq!(bot.press(&plan, "By member").unwrap().json, plan.json);
    }
}

#[test]
fn a_defence_far_from_the_others_is_pointed_out() {
    let bot = TestApp::new();
    import(&bot, SHEET);
    let is_flagged = |defences: &str| {
        bot.ask(&format!("/solgard clash defences:{defences}"))
            .text
            .contains("far from")
    };
    assert!(is_flagged("Player 123 41200 39850"));
    assert!(!is_flagged("Player 123: 41200 39850"));
}

#[test]
fn members_can_be_set_aside_and_their_teams_limited_or_estimated() {
    let bot = TestApp::new();
    import(&bot, SHEET);
    let plan = |options: &str| {
        bot.json(&format!(
            "/solgard clash defences:44000 33000 31000 29000 goal:closest {options}"
        ))
    };
    assert_eq!(
        pairs(&plan("attacks:1")),
        [(45_000, 44_000), (41_200, 33_000)]
    );
    assert_eq!(plan("skip:비요른")["unattacked"][0]["power"], 44_000);
    let estimated = plan("skip:비요른 estimate:true");
    assert_eq!(
        pairs(&estimated),
        [
            (41_200, 44_000),
            (33_934, 33_000),
            (32_129, 31_000),
            (29_963, 29_000)
        ]
    );
    assert_eq!(estimated["attacks"][1]["team"]["basis"], "estimated");
}

#[test]
fn a_full_clash_fits_a_phone_in_every_language() {
    let bot = TestApp::new();
    let powers = |seed: u64, count: u64| {
        (0..count)
            .map(|team| format!(",{}", 31_000 + (seed * 7 + team) * 4513 % 19_000))
            .collect::<String>()
    };
    let rows: String = (0..18)
        .map(|member| format!("\nA rather long name {member}{}", powers(member, 7)))
        .collect();
    import(&bot, format!("Member{}{rows}", ",Team".repeat(7)));
    let defences: String = (0..18)
        .map(|enemy| format!(" 적군{enemy}{}", powers(enemy + 40, 3)))
        .collect();
    for lang in ["en", "ko", "fr"].map(language) {
        let plan = bot
            .speaking(lang)
            .json(&format!("/solgard clash defences:{defences}"));
        assert_eq!(pairs(&plan).len(), 54);
    }
}

#[test]
fn other_figures_in_a_sheet_are_no_teams() {
    let bot = TestApp::new();
    for (sheet, powers) in [
        (
            "Name,Team power,Boss attack damage\nAnn,41200,152000",
            &[41200][..],
        ),
        (
            "Name,Power,Max power,Attack date\nAnn,41200,43000,2026-12-01",
            &[41200],
        ),
        ("Name,Power,Guild power rank\nAnn,41200,1", &[41200]),
        (
            "Name,Team 1,Team 2,Team power\nAnn,41200,40000,81200",
            &[41200, 40000],
        ),
        (
            "Name,Attack 1,Attack 2,Defence 1,Defence 2\nAnn,41200,40000,41200,40000",
            &[41200, 40000],
        ),
        (
            "Name,Team,Team 2,Team 3\nAnn,41200,40000,39000",
            &[41200, 40000, 39000],
        ),
        ("Name,Team,,\nAnn,41200,40000,39000", &[41200, 40000, 39000]),
        ("Name,Power 1,Power 2\nAnn,41200,40000", &[41200, 40000]),
    ] {
        assert_eq!(
            import(&bot, sheet)["members"][0]["powers"],
            json!(powers),
            "{sheet}"
        );
    }
    let history = bot.file(
        "history.csv",
        "Name,Power 2026-11,Power 2026-12\nAnn,40000,41200",
    );
    assert!(
        bot.refusal(&format!("/solgard import file:{history}"))
            .contains("Several columns")
    );
}

#[test]
fn powers_typed_before_their_names_are_refused() {
    let refusal = TestApp::new().refusal("/solgard clash defences:41200 Ragnar, 35000 Sif");
    assert!(refusal.contains("name before its powers"), "{refusal}");
}
