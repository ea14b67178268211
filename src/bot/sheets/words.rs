//! Lists of words that a sheet may hold, in every language. They come from `typed-….ftl`.

use std::collections::HashSet;

use itertools::Itertools;

use crate::bot::i18n::typed_words;
use crate::util::names::{is_unspaced, words};

/// The most words that one entry of a list has.
pub const MAX_TERM_WORDS: usize = 4;

pub struct Words {
    keys: HashSet<String>,
    /// The entries that may stand inside a longer run of letters.
    unspaced: Vec<String>,
}

impl Words {
    pub fn of(wording: &str) -> Self {
        let keys: HashSet<String> = typed_words(wording).iter().map(|word| key(word)).collect();
        let joins = |key: &&String| key.chars().any(is_unspaced) && key.chars().nth(1).is_some();
        Self {
            unspaced: keys.iter().filter(joins).cloned().collect_vec(),
            keys,
        }
    }

    /// Whether the text is one of the words and no more.
    pub fn is(&self, text: &str) -> bool {
        self.keys.contains(&key(text))
    }

    /// As [`Self::is`], with or without a remark: "Name (as in game)".
    pub fn titles(&self, header: &str) -> bool {
        let before_remark = header.split_once(['(', '（', '/', '\n']);
        self.is(header) || before_remark.is_some_and(|(title, _)| self.is(title))
    }

    /// Whether one of them stands among a text's [`words`]. "Start" does not hold "star".
    pub fn among(&self, words: &[String]) -> bool {
        let mut runs = (1..=MAX_TERM_WORDS).flat_map(|length| words.windows(length));
        runs.any(|run| self.keys.contains(&run.concat())) || {
            let joined = words.concat();
            !joined.is_ascii() && self.unspaced.iter().any(|term| joined.contains(term))
        }
    }
}

/// The text without its case, accents, spaces and punctuation.
pub fn key(text: &str) -> String {
    words(text).concat()
}
