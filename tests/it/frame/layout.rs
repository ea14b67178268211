//! Holds the source tree to the layout of docs/architecture.md.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;
use theorycrab::internals::games;

const LAYERS: [&str; 5] = ["util", "bot", "guild", "games", "cli"];

type Module = Vec<String>;

struct Source {
    folder: PathBuf,
    text: String,
    imports: BTreeSet<Module>,
}

static TREE: LazyLock<BTreeMap<Module, Source>> = LazyLock::new(|| {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let module = |file: &Path| -> Module {
        let path = file.strip_prefix(&root).unwrap().with_extension("");
        let parts = path.iter().map(|part| part.to_str().unwrap().to_owned());
        parts.filter(|part| part != "mod").collect()
    };
    let files = LAYERS.iter().flat_map(|layer| files(&root.join(layer)));
    let files: BTreeMap<Module, PathBuf> = files.map(|file| (module(&file), file)).collect();
    let patterns = Patterns::new();
    let read = |(module, file): (&Module, &PathBuf)| {
        let text = std::fs::read_to_string(file).unwrap();
        let paths = patterns.paths(&text).into_iter();
        let imports = paths
            .filter_map(|path| resolve(module, &path, &files))
            .collect();
        (
            module.clone(),
            Source {
                folder: file.parent().unwrap().to_owned(),
                text,
                imports,
            },
        )
    };
    files.iter().map(read).collect()
});

fn files(path: &Path) -> Vec<PathBuf> {
    match path.read_dir() {
        Ok(entries) => entries
            .flat_map(|entry| files(&entry.unwrap().path()))
            .collect(),
        Err(_) => vec![path.to_owned()],
    }
}

struct Patterns {
    import: Regex,
    inline: Regex,
}

impl Patterns {
    fn new() -> Self {
        Self {
            import: Regex::new(r"(?m)^ *(?:pub\S* )?use ([^;]+);").unwrap(),
            inline: Regex::new(r"[ (<&\[]((?:crate|super)(?:::[A-Za-z0-9_]+)+)").unwrap(),
        }
    }

    /// Those of `use` lines, and those written out in the code.
    fn paths(&self, text: &str) -> Vec<String> {
        let code = text
            .lines()
            .filter(|line| !line.trim_start().starts_with("//"))
            .join("\n");
        let mut paths = self
            .import
            .captures_iter(&code)
            .flat_map(|found| flatten(&found[1]))
            .collect_vec();
        let rest = self.import.replace_all(&code, "");
        paths.extend(
            self.inline
                .captures_iter(&rest)
                .map(|found| found[1].to_owned()),
        );
        paths
    }
}

/// `a::{b, c::d}` as `a::b` and `a::c::d`.
fn flatten(tree: &str) -> Vec<String> {
    let Some((prefix, inner)) = tree
        .trim()
        .strip_suffix('}')
        .and_then(|open| open.split_once('{'))
    else {
        return tree.split_whitespace().take(1).map(str::to_owned).collect();
    };
    let mut depth = 0;
    let parts = inner.split(|letter| {
        depth += i32::from(letter == '{') - i32::from(letter == '}');
        letter == ',' && depth == 0
    });
    parts
        .flat_map(flatten)
        .map(|path| format!("{prefix}{path}"))
        .collect()
}

/// The file that a path leads into, if it is ours.
fn resolve(from: &Module, path: &str, files: &BTreeMap<Module, PathBuf>) -> Option<Module> {
    let mut module = from.clone();
    for part in path.split("::") {
        match part {
            "crate" => module.clear(),
            "super" => module.truncate(module.len() - 1),
            "self" => {}
            name => module.push(name.to_owned()),
        }
    }
    while !files.contains_key(&module) {
        module.pop()?;
    }
    (module != *from).then_some(module)
}

fn imports_where(is_wrong: impl Fn(&Module, &Module) -> bool) -> Vec<String> {
    let all = TREE
        .iter()
        .flat_map(|(from, source)| source.imports.iter().map(move |to| (from, to)));
    assert!(
        all.clone().count() > TREE.len(),
        "the imports were not read"
    );
    let wrong = all.filter(|(from, to)| is_wrong(from, to));
    wrong
        .map(|(from, to)| format!("{} -> {}", from.join("::"), to.join("::")))
        .collect()
}

fn is_engine(module: &Module) -> bool {
    module[0] == "games" && module.get(2).is_some_and(|part| part == "engine")
}

#[test]
fn imports_point_down_and_no_game_imports_another() {
    let height = |module: &Module| LAYERS.iter().position(|layer| *layer == module[0]);
    let wrong = imports_where(|from, to| {
        let is_other_game =
            from[0] == "games" && to[0] == "games" && from.len() > 1 && from.get(1) != to.get(1);
        height(to) > height(from) || is_other_game
    });
    assert_eq!(wrong, [""; 0]);
}

#[test]
fn an_engine_imports_only_itself_and_pure_helpers_and_does_no_io() {
    let is_pure = |to: &Module| is_engine(to) || (to[0] == "util" && to.last().unwrap() != "clock");
    assert_eq!(
        imports_where(|from, to| is_engine(from) && !is_pure(to)),
        [""; 0]
    );
    let io = [
        "std::fs", "std::io", "std::net", "std::env", "::now(", "tokio", "sqlx", "reqwest",
        "poise", "tracing", "println!",
    ];
    for (module, source) in TREE.iter().filter(|(module, _)| is_engine(module)) {
        assert_eq!(
            io.iter().find(|name| source.text.contains(*name)),
            None,
            "{module:?}"
        );
    }
}

#[test]
fn nothing_below_the_games_names_one() {
    let names = games::ALL
        .iter()
        .map(|game| game.id)
        .chain(["whiteout", "hero"])
        .collect_vec();
    for (module, source) in TREE
        .iter()
        .filter(|(module, _)| LAYERS[..3].contains(&module[0].as_str()))
    {
        let text = source.text.to_lowercase();
        let mut words = text.split(|letter: char| !letter.is_alphabetic());
        assert_eq!(words.find(|word| names.contains(word)), None, "{module:?}");
    }
}

#[test]
fn no_circle_of_files_crosses_a_folder() {
    let modules = TREE.keys().collect_vec();
    let circles = pathfinding::prelude::strongly_connected_components(&modules, |&module| {
        &TREE[module].imports
    });
    assert!(circles.len() > 1);
    for circle in circles {
        assert!(
            circle
                .iter()
                .map(|&module| &TREE[module].folder)
                .all_equal(),
            "{circle:?}"
        );
    }
}
