//! Exported files, and names that could be taken for something else.

use proptest::prelude::*;
use serde_json::{Value, json};
use theorycrab::internals::bot::i18n::Lang;
use theorycrab::internals::games::wos::pack::Wos;

use super::{import, members, names, sample};
use crate::harness::{TestApp, seeded};

fn exported(bot: &TestApp, format: &str) -> Vec<u8> {
    let mut files = bot
        .ask(&format!("/roster export format:{format}"))
        .reply
        .files;
    assert_eq!(files.len(), 1);
    files.remove(0).bytes
}

/// Exports in both formats, and imports each into an empty guild and back into this one.
#[track_caller]
fn assert_round_trip(bot: &TestApp) {
    let saved = bot.json("/roster show");
    for format in ["xlsx", "csv"] {
        let (file, other) = (exported(bot, format), bot.in_guild(999));
        import(&other, &file, "confirm:true");
        assert_eq!(
            other.json("/roster show")["members"],
            saved["members"],
            "{format}"
        );
        assert_eq!(
            other.json("/roster show")["users"],
            saved["users"],
            "{format}"
        );
        other.ask("/settings forget confirm:true");
        assert_eq!(
            import(bot, &file, "replace:true confirm:true").json["change"],
            Value::Null
        );
    }
}

#[test]
fn every_sample_survives_export_and_import() {
    let bot = TestApp::new();
    let readings: Value = serde_json::from_str(include_str!("samples/readings.json")).unwrap();
    for (guild, (file, reading)) in (1..).zip(readings.as_object().unwrap()) {
        let bot = bot.in_guild(guild);
        bot.ask(&format!(
            "/roster import file:{} confirm:true",
            sample(file)
        ));
        assert_eq!(members(&bot), reading["members"], "{file}");
        assert_round_trip(&bot);
    }
}

#[test]
fn every_hero_and_a_discord_link_survive_in_every_language() {
    let bot = TestApp::new();
    let pack = bot.app.packs.get::<Wos>().unwrap();
    let levels = ["4* lv5", "0*", "lv1", "yes", "no"].iter().cycle();
    let heroes: Vec<_> = pack
        .heroes
        .iter()
        .zip(levels)
        .map(|(hero, level)| format!("{} {level}", hero.id))
        .collect();
    bot.ask(&format!(
        "/roster add name:Ann id:0012345678901234567 user:1234567890123456789 heroes:{}",
        heroes.join(",")
    ));
    assert_eq!(
        members(&bot)[0]["heroes"].as_object().unwrap().len(),
        pack.heroes.len()
    );
    for lang in Lang::all() {
        assert_round_trip(&bot.speaking(lang));
    }
}

#[test]
fn any_names_survive() {
    let bot = TestApp::new();
    let name = prop_oneof![
        "(Total|R4|---|Farms|a:|'Total|Name|합계|Jessie|Stars|007|'007|1e5|3/4|=1\\+1|'=x|-|```|_x000D_|TRUE|#1)",
        "[a-c '\",;|#=@*`]{1,8}",
        "\\PC{1,8}",
    ];
    proptest!(seeded(12), |(names in prop::collection::vec(name, 1..8))| {
        bot.ask("/settings forget confirm:true");
        bot.ask("/roster add name:Ann Lee");
        for name in names {
            // Blank and repeated names are refused.
            let _ = bot.try_ask(&format!("/roster add name:{name}"));
        }
        assert_round_trip(&bot);
    });
}

#[test]
fn a_name_is_never_a_formula_a_mention_or_markdown() {
    let bot = TestApp::new();
    let preview = bot.ask(&format!(
        "/roster import file:{}",
        sample("07-pasted-awkward-names.txt")
    ));
    for escaped in [r"\_snow_fox\_", r"\*\*BIG\*\*bear", r"\@everyone"] {
        assert!(
            preview.description().contains(escaped),
            "{}",
            preview.description()
        );
    }
    bot.press(&preview, "Confirm").unwrap();
    let csv = String::from_utf8(exported(&bot, "csv")).unwrap();
    assert!(csv.starts_with('\u{feff}'));
    for guarded in ["\"'=Glacier=\"", "\"'@everyone\"", "\"'007\""] {
        assert!(csv.contains(guarded), "{csv}");
    }
    bot.ask("/roster add name:a```b");
    assert_eq!(
        bot.ask("/roster show").description().matches("```").count(),
        2
    );
}

#[test]
fn a_hero_that_the_pack_lacks_is_flagged_and_kept() {
    let bot = TestApp::new();
    bot.ask("/roster add name:Ann heroes:Jessie lv5, Jasser lv2");
    bot.sql("UPDATE roster_members SET heroes = replace(heroes, 'jasser', 'oldtimer')");
    import(
        &bot,
        "Name,Jessie skill\nAnn,4\n",
        "replace:true confirm:true",
    );
    assert_eq!(
        members(&bot)[0]["heroes"],
        json!({ "jessie": { "skill": 4 }, "oldtimer": { "skill": 2 } })
    );
    assert!(
        bot.ask("/roster show")
            .text
            .contains("missing from the current hero data")
    );
    assert!(
        bot.ask("/roster show member:Ann")
            .text
            .contains("oldtimer (!)")
    );
    assert_eq!(names(&bot.json("/roster who oldtimer")["holders"]), ["Ann"]);
    assert!(
        String::from_utf8(exported(&bot, "csv"))
            .unwrap()
            .contains("oldtimer skill")
    );
}
