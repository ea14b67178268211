//! What a language still lacks.

use std::collections::HashSet;

use fluent_syntax::ast::Entry;
use include_dir::File;
use serde::Serialize;

use super::{Lang, source};

#[derive(Serialize)]
pub struct Gap {
    pub file: String,
    /// Whether the language has no such file at all.
    pub whole: bool,
    pub keys: Vec<String>,
}

impl Lang {
    /// By English file, the messages and attributes that this language does not have.
    pub fn gaps(self) -> Vec<Gap> {
        let own: HashSet<String> = self.files().flat_map(keys).collect();
        let gap = |file: &'static File| {
            let name = file.path().file_name()?;
            let keys: Vec<String> = keys(file)
                .into_iter()
                .filter(|key| !own.contains(key))
                .collect();
            (!keys.is_empty()).then(|| Gap {
                file: name.to_string_lossy().into_owned(),
                whole: !self.files().any(|own| own.path().ends_with(name)),
                keys,
            })
        };
        Self::EN.files().filter_map(gap).collect()
    }
}

fn keys(file: &'static File) -> Vec<String> {
    let text = source(file);
    let resource = fluent_syntax::parser::parse_runtime(text.as_str());
    let mut keys = Vec::new();
    for entry in resource.unwrap_or_else(|(readable, _)| readable).body {
        if let Entry::Message(message) = entry {
            let id = message.id.name;
            keys.extend(message.value.map(|_| id.to_owned()));
            keys.extend(
                message
                    .attributes
                    .iter()
                    .map(|attribute| format!("{id}.{}", attribute.id.name)),
            );
        }
    }
    keys
}
