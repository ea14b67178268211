//! Choosing a language, and what it does not cover.

use theorycrab::internals::bot::i18n::Lang;

use crate::harness::{TestApp, binary, language};

#[test]
fn discords_locales_find_their_language() {
    for (locale, code) in [
        ("zh-CN", "zh-CN"),
        ("zh-TW", "zh-TW"),
        ("es-419", "es"),
        ("es-ES", "es"),
        ("pt-BR", "pt-BR"),
        ("en-GB", "en"),
        ("fr_FR", "fr"),
    ] {
        assert_eq!(language(locale).code(), code);
    }
    assert_eq!(Lang::from_locale("tr"), None);
}

#[test]
fn a_game_that_a_language_lacks_answers_wholly_in_english() {
    let english = TestApp::new();
    let japanese = english.speaking(language("ja"));
    let power = "/power embla:1053/17/44/6/5/42";
    assert_eq!(
        english.speaking(language("de")).ask(power).text,
        english.ask(power).text
    );
    assert_eq!(
        japanese.refusal("/solgard clash goal:x"),
        english.refusal("/solgard clash goal:x")
    );
    assert!(japanese.ask("/hero Mia").text.contains("ミア"));
}

#[test]
fn a_plans_picture_draws_or_numbers_every_name() {
    let bot = TestApp::new();
    let sheet = bot.file(
        "a.csv",
        "Name,Patrick skill,Philly skill\n冰霜之王,5,5\nYak\u{10fffd},5,5\n",
    );
    bot.ask(&format!("/roster import file:{sheet} confirm:true"));
    bot.ask("/rally save name:Main leaders:Jeronimo,Mia,Alonso");
    let picture = bot.press(&bot.ask("/rally plan"), "Picture").unwrap();
    assert!(picture.text.contains("] Yak\u{10fffd}"), "{}", picture.text);
    assert!(picture.reply.files[0].bytes.starts_with(b"\x89PNG"));
}

#[test]
fn the_command_line_lists_what_a_language_lacks() {
    let folder = tempfile::tempdir().unwrap();
    let output = binary(folder.path())
        .args(["translations", "ja"])
        .output()
        .unwrap();
    let listed = String::from_utf8(output.stdout).unwrap();
    assert!(
        listed.contains("solgard.ftl: the whole file") && !listed.contains("\nwos.ftl"),
        "{listed}"
    );
}
