//! Words that people type. Every language's are accepted, whichever the reply is in.

use std::collections::HashMap;
use std::sync::LazyLock;

use fluent_syntax::ast::{Entry, PatternElement};
use include_dir::File;

use super::{Lang, source};
use crate::util::names::fold;

/// Only the small files named `typed-….ftl` are read, so this loads no language.
static WORDS: LazyLock<HashMap<&str, Vec<&str>>> = LazyLock::new(|| {
    let files = Lang::all()
        .flat_map(Lang::files)
        .filter(|file| is_typed(file));
    let mut words: HashMap<&str, Vec<&str>> = HashMap::new();
    for text in files.map(|file| &*source(file).leak()) {
        let resource = fluent_syntax::parser::parse_runtime(text);
        for entry in resource.unwrap_or_else(|(readable, _)| readable).body {
            let Entry::Message(message) = entry else {
                continue;
            };
            for element in message
                .value
                .into_iter()
                .flat_map(|pattern| pattern.elements)
            {
                if let PatternElement::TextElement { value } = element {
                    let listed = value
                        .split(',')
                        .map(str::trim)
                        .filter(|word| !word.is_empty());
                    words.entry(message.id.name).or_default().extend(listed);
                }
            }
        }
    }
    words
});

pub(super) fn is_typed(file: &File) -> bool {
    let name = file.path().file_name().unwrap_or_default();
    name.to_string_lossy().starts_with("typed-")
}

/// The words that a message such as `typed-none` lists, English first.
pub fn typed_words(key: &str) -> &'static [&'static str] {
    debug_assert!(WORDS.contains_key(key), "no typed words for {key}");
    WORDS.get(key).map_or(&[], Vec::as_slice)
}

/// Whether the text is one of those words, whatever its case, accents and punctuation.
pub fn is_typed_word(key: &str, text: &str) -> bool {
    let folded = fold(text);
    let is_same = |word: &&str| *word == text || (!folded.is_empty() && fold(word) == folded);
    typed_words(key).iter().any(is_same)
}
