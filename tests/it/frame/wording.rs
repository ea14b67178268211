//! Every command, in every language.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::path::Path;

use fluent_syntax::ast::Entry;
use theorycrab::internals::bot::i18n::Lang;
use theorycrab::internals::bot::terminal;

use crate::harness::TestApp;
use crate::limits;

/// Each message and attribute of a language, with the variables that it uses.
fn keys(lang: Lang) -> BTreeMap<String, BTreeSet<String>> {
    let variable =
        regex::Regex::new(r#"VariableReference \{ id: Identifier \{ name: "(\w+)""#).unwrap();
    let mut keys = BTreeMap::new();
    for file in Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("data/locales")
        .join(lang.code())
        .read_dir()
        .unwrap()
    {
        let path = file.unwrap().path();
        let resource = fluent_syntax::parser::parse(std::fs::read_to_string(&path).unwrap());
        for entry in resource
            .unwrap_or_else(|(_, errors)| panic!("{}: {errors:?}", path.display()))
            .body
        {
            let Entry::Message(message) = entry else {
                continue;
            };
            let id = &message.id.name;
            let attributes = message
                .attributes
                .iter()
                .map(|attribute| (format!("{id}.{}", attribute.id.name), &attribute.value));
            for (key, pattern) in message
                .value
                .iter()
                .map(|value| (id.clone(), value))
                .chain(attributes)
            {
                let used = variable
                    .captures_iter(&format!("{pattern:?}"))
                    .map(|found| found[1].to_owned())
                    .collect();
                assert!(
                    keys.insert(key.clone(), used).is_none(),
                    "{key} is defined twice"
                );
            }
        }
    }
    keys
}

/// Only English, Korean and French have these.
const OPTIONAL_FILES: [&str; 4] = ["cli", "swu", "solgard", "spam"];

#[test]
fn every_language_has_every_message_and_uses_no_variable_that_english_lacks() {
    let english = keys(Lang::EN);
    for lang in Lang::all() {
        for gap in lang.gaps() {
            let is_optional = OPTIONAL_FILES.iter().any(|name| gap.file.contains(name))
                && !["ko", "fr"].contains(&lang.code());
            let is_left_out = (gap.whole && is_optional) || gap.file.starts_with("typed-");
            assert!(is_left_out, "{lang:?} lacks {:?}", gap.keys);
        }
        for (key, used) in keys(lang) {
            assert!(
                english.get(&key).is_some_and(|known| used.is_subset(known)),
                "{lang:?} differs in {key}"
            );
        }
    }
}

#[test]
fn the_registration_is_within_discords_limits_in_every_language() {
    let registered = super::interface::registered();
    for command in limits::items(&registered)
        .iter()
        .filter(|command| command["type"] != 3)
    {
        assert!(
            limits::check_definition(command) <= 8000,
            "{}",
            command["name"]
        );
        let key = format!("cmd-{}", command["name"].as_str().unwrap());
        let locales = command["description_localizations"]
            .as_object()
            .unwrap()
            .keys();
        let described: HashSet<_> = locales
            .filter_map(|locale| Lang::from_locale(locale))
            .collect();
        assert_eq!(
            described,
            Lang::all().skip(1).filter(|lang| lang.has(&key)).collect()
        );
    }
}

#[test]
fn every_command_has_help_with_an_example_of_itself_in_every_language() {
    let bot = TestApp::new();
    for lang in Lang::all() {
        let mut areas = BTreeMap::new();
        for spec in bot
            .app
            .catalog
            .listed()
            .filter(|spec| lang.has(&spec.key()))
        {
            let example = lang.text(&format!("{}.example", spec.key()), &[]);
            assert_eq!(
                terminal::parse(&bot.app.catalog, lang, &example)
                    .unwrap()
                    .spec
                    .path,
                spec.path
            );
            assert!(
                bot.speaking(lang)
                    .ask(&format!("/help {}", spec.path))
                    .text
                    .contains(&example)
            );
            let ask = || bot.speaking(lang).ask(&format!("/help {}", spec.area));
            let area = areas.entry(&spec.area).or_insert_with(ask);
            assert!(area.description().contains(&example), "{example}");
        }
    }
}

fn sources(folder: &Path) -> Vec<String> {
    let read = |path: &Path| {
        if path.is_dir() {
            sources(path)
        } else {
            vec![std::fs::read_to_string(path).unwrap()]
        }
    };
    folder
        .read_dir()
        .unwrap()
        .flat_map(|entry| read(&entry.unwrap().path()))
        .collect()
}

#[test]
fn every_key_written_in_the_source_has_wording_and_gets_its_variables() {
    let english = keys(Lang::EN);
    let call = regex::Regex::new(r#"\b(?:t|refusal)!\(\s*[\w.:]+,\s*"([\w.-]+)""#).unwrap();
    let mut checked = 0;
    for source in sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")) {
        for found in call
            .captures_iter(&source)
            .filter(|found| &found[1] != "key")
        {
            let mut depth = 1;
            let inside = |letter: &char| {
                depth += i32::from(*letter == '(') - i32::from(*letter == ')');
                depth > 0
            };
            let arguments: String = source[found.get_match().end()..]
                .chars()
                .take_while(inside)
                .collect();
            for variable in english
                .get(&found[1])
                .unwrap_or_else(|| panic!("no wording for {}", &found[1]))
            {
                assert!(
                    arguments.contains(&format!("{variable} =")),
                    "{} is not given ${variable}",
                    &found[1]
                );
            }
            checked += 1;
        }
    }
    assert!(checked > 100);
}
