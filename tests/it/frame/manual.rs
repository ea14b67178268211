//! docs/commands.md is made from the commands' own definitions.

use std::fmt::Write;
use std::path::Path;

use itertools::Itertools;
use theorycrab::internals::bot::app::{Kind, OptionSpec, Spec};
use theorycrab::internals::bot::i18n::Lang;
use theorycrab::internals::{games, guild};

const INTRODUCTION: &str = "# Commands

Generated from the commands' definitions by `UPDATE_DOCS=1 cargo test commands_md`. Options in bold are required. Every
command also runs at a terminal: see [the command line](cli.md).
";

fn english(key: &str) -> String {
    theorycrab::internals::util::markup::plain(&Lang::EN.text(key, &[]))
}

fn takes(option: &OptionSpec) -> String {
    match &option.kind {
        Kind::Text => format!("text, up to {}", option.max_length),
        Kind::Integer(range) | Kind::Number(range) => {
            format!("{} to {}", range.start(), range.end())
        }
        Kind::Boolean => "true, false".into(),
        Kind::Choice(choices) => choices.join(", "),
        Kind::Mention => "mention".into(),
        Kind::File => "file".into(),
    }
}

fn section(spec: &Spec) -> String {
    let key = spec.key();
    let who = match (spec.officers_only, spec.guild_only) {
        (true, _) => " Officers only.",
        (_, true) => " In a server only.",
        _ => "",
    };
    let mut text = format!(
        "\n### /{}\n\n{}.{who}\n\n`{}`\n",
        spec.path,
        english(&key).trim_end_matches('.'),
        english(&format!("{key}.example"))
    );
    if !spec.options.is_empty() {
        text += "\n| Option | Takes | Meaning |\n|---|---|---|\n";
    }
    for option in &spec.options {
        let name = if option.required {
            format!("**{}**", option.name)
        } else {
            option.name.clone()
        };
        writeln!(
            text,
            "| {name} | {} | {} |",
            takes(option),
            english(&format!("{key}.{}", option.name)).replace('|', "\\|")
        )
        .unwrap();
    }
    text
}

#[test]
fn commands_md_matches_the_definitions() {
    let mut manual = INTRODUCTION.to_owned();
    for (area, specs) in &guild::catalog(games::ALL)
        .listed()
        .chunk_by(|spec| &spec.area)
    {
        write!(
            manual,
            "\n## {}\n{}",
            english(&format!("area-{area}")),
            specs.map(section).join("")
        )
        .unwrap();
    }
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/commands.md");
    if std::env::var_os("UPDATE_DOCS").is_some() {
        std::fs::write(&path, &manual).unwrap();
    }
    assert!(
        std::fs::read_to_string(path)
            .unwrap()
            .lines()
            .eq(manual.lines()),
        "run UPDATE_DOCS=1 cargo test commands_md"
    );
}
