//! Every command, starting from its example in the help.

use std::sync::{Arc, LazyLock};

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use theorycrab::internals::bot::app::{Kind, Spec};
use theorycrab::internals::bot::i18n::Lang;
use theorycrab::internals::bot::packs::Packs;
use theorycrab::internals::bot::terminal;
use theorycrab::internals::util::clock;
use theorycrab::internals::{games, guild};

use crate::harness::{Answer, TestApp, seeded};
use crate::limits::items;

/// A guild in which every example finds what it names, on a database of its own.
pub fn furnished() -> TestApp {
    static FURNISHED: LazyLock<TestApp> = LazyLock::new(furnish);
    FURNISHED.fork()
}

fn furnish() -> TestApp {
    let bot = TestApp::new();
    for line in include_str!("../../fixtures/furnish.txt")
        .lines()
        .filter(|line| line.starts_with('/'))
    {
        bot.ask(&with_files(line));
    }
    bot
}

/// Points a line's attachment at the fixture of that name.
pub fn with_files(line: &str) -> String {
    line.replace(
        "file:",
        concat!("file:", env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/"),
    )
}

/// Searches at their full budget are too slow for an unoptimised build.
pub fn economy(spec: &Spec) -> Option<(&'static str, &'static str)> {
    spec.option("runs").and(Some(("runs", "64")))
}

/// With an id for each mention, as Discord would send it.
pub fn example(spec: &Spec, lang: Lang) -> String {
    let mut line = lang.text(&format!("{}.example", spec.key()), &[]);
    line.extend(economy(spec).map(|(option, value)| format!(" {option}:{value}")));
    regex::Regex::new(r":@\w+")
        .unwrap()
        .replace_all(&line, ":78")
        .into_owned()
}

/// Presses every button, and picks the first entry of every picker.
fn use_every_control(bot: &TestApp, answer: &Answer) {
    for control in answer
        .controls()
        .filter(|control| control["type"] != 4 && control["disabled"] != true)
    {
        let picked = items(&control["options"])
            .first()
            .and_then(|option| option["value"].as_str());
        let mut parts = control["custom_id"].as_str().unwrap().split('|');
        let economy = parts
            .nth(5)
            .and_then(|command| economy(bot.app.catalog.get(command)?));
        if let Err(refusal) = bot.use_control(control, picked, economy.as_slice()) {
            assert!(
                !refusal.contains(&bot.call().lang.text("error-stale", &[])),
                "{control}"
            );
        }
    }
}

/// Without what depends on when the test runs.
fn timeless(text: &str) -> String {
    let moment = regex::Regex::new(r"\d{4}-\d\d-\d\d \d\d:\d\d(:\d\d)?|\d\d:\d\d:\d\d").unwrap();
    let plan = regex::Regex::new(r"clash:[0-9a-f]{12}").unwrap();
    moment
        .replace_all(&plan.replace_all(text, "clash:[id]"), "[time]")
        .replace(&clock::today(), "[today]")
}

/// English replies are also held to their snapshots, and their buttons are pressed.
/// `INSTA_UPDATE=always cargo test` rewrites those.
fn walk(area: &str, lang: Lang) {
    let template = furnished();
    let mut refused = Vec::new();
    for spec in template
        .app
        .catalog
        .listed()
        .filter(|spec| spec.area == area)
    {
        let (bot, line) = (template.fork().speaking(lang), example(spec, lang));
        match bot.try_ask(&with_files(&line)) {
            Ok(answer) => {
                if lang == Lang::EN {
                    insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
                        insta::assert_snapshot!(spec.id.as_str(), format!("{line}\n\n{}", timeless(&answer.text)));
                    });
                    use_every_control(&bot, &answer);
                }
            }
            Err(refusal) => refused.push((line, refusal)),
        }
    }
    assert!(refused.is_empty(), "{refused:#?}");
}

/// The same three tests for each area of the help, so that `cargo test examples::spam` runs one area's.
macro_rules! areas {
    ($($area:ident)*) => {
        $(mod $area {
            use super::*;

            #[test]
            fn every_example_and_its_buttons_work_in_english() {
                walk(stringify!($area), Lang::EN);
            }

            #[test]
            fn every_example_works_in_every_translation() {
                let title = concat!("area-", stringify!($area));
                let catalog = guild::catalog(games::ALL);
                let first = catalog.listed().find(|spec| spec.area == stringify!($area)).expect(title);
                for lang in Lang::all().skip(1).filter(|lang| lang.has(&first.key())) {
                    walk(stringify!($area), lang);
                }
            }

            #[test]
            fn arbitrary_text_in_any_option_never_panics_or_breaks_a_limit() {
                type_anything(stringify!($area));
            }
        })*

        #[test]
        fn every_area_is_walked() {
            for spec in guild::catalog(games::ALL).specs {
                assert!([$(stringify!($area)),*].contains(&spec.area.as_str()), "{}", spec.area);
            }
        }
    };
}
areas!(wos roster event rally battle swu solgard spam general);

#[test]
fn every_example_is_answered_from_the_data_that_ships() {
    let template = furnished();
    let packs = Arc::new(Packs::new(template.folder().join("no-packs")));
    for spec in template.app.catalog.listed() {
        let bot = template.fork_with(packs.clone());
        bot.ask(&with_files(&example(spec, Lang::EN)));
    }
}

/// Any text at all, text made of what our parsers look for, or the example's own value with a piece changed.
fn hostile(usual: String, limit: usize) -> impl Strategy<Value = String> {
    const PIECE: &str = r"(Mia|Jessie|Boba|hp|DECK:|SOR_|[0-9]{1,22}|-1|0|1e999|NaN|inf|[ ,./:%+*x=-]|[\n`_|@<>\\]|[가İßⅧ½٣😀\u{202e}\u{fdd2}\u{0}])";
    let pieces = || prop::collection::vec(PIECE, 1..8).prop_map(|pieces| pieces.concat());
    let length = usual.chars().count();
    let spliced = (0..=length, 0..4usize, pieces()).prop_map(move |(at, cut, piece)| {
        usual
            .chars()
            .take(at)
            .chain(piece.chars())
            .chain(usual.chars().skip(at + cut))
            .collect()
    });
    let longest = pieces().prop_map(move |piece| piece.chars().cycle().take(limit).collect());
    prop_oneof![1 => any::<String>(), 2 => pieces(), 3 => spliced, 1 => longest]
}

fn type_anything(area: &str) {
    let template = furnished();
    let catalog = &template.app.catalog;
    let mut runner = TestRunner::new(seeded(1));
    for spec in catalog.specs.iter().filter(|spec| spec.area == area) {
        let bot = template.fork();
        let line = if spec.hidden {
            format!("/{}", spec.path)
        } else {
            with_files(&example(spec, Lang::EN))
        };
        let usual = terminal::parse(catalog, Lang::EN, &line).unwrap().request;
        for option in spec
            .options
            .iter()
            .filter(|option| option.kind != Kind::File)
        {
            let (own, others): (Vec<_>, Vec<_>) = usual
                .typed_options()
                .partition(|(name, _)| *name == option.name);
            let others: String = others
                .iter()
                .map(|(name, value)| format!(" {name}:{value}"))
                .collect();
            let texts = hostile(
                own.first()
                    .map(|(_, value)| value.to_string())
                    .unwrap_or_default(),
                option.max_length,
            );
            for round in 0..if option.kind == Kind::Text { 12 } else { 2 } {
                let line = format!(
                    "/{}{others} {}:{}",
                    spec.path,
                    option.name,
                    texts.new_tree(&mut runner).unwrap().current()
                );
                let bot = bot.speaking(Lang::all().cycle().nth(round).unwrap());
                let _ = bot.try_ask(&line);
                if spec.completer(&option.name).is_some()
                    && terminal::parse(catalog, Lang::EN, &line).is_ok()
                {
                    assert!(bot.complete(&line).len() <= 25);
                }
            }
        }
    }
}
