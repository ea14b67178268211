//! Lists of names, as people type them.

use super::{Fit, Index};

const SEPARATORS: [char; 12] = [
    ',', '+', '/', ';', '|', '\n', '，', '、', '＋', '／', '；', '&',
];
pub(super) const CONJUNCTIONS: [&str; 3] = ["and", "et", "그리고"];
/// The most words that one name is taken to have in a list split by spaces.
const MOST_WORDS: usize = 6;

/// Splits a list for autocomplete: all that is finished, separator included, and the item being typed.
pub fn split_last(typed: &str) -> (&str, &str) {
    let last = typed
        .rsplit(SEPARATORS)
        .next()
        .unwrap_or_default()
        .trim_start();
    typed.split_at(typed.len() - last.len())
}

impl<T: Copy + PartialEq> Index<T> {
    /// The items of a list. Spaces separate names too, where the words do not make one name.
    pub fn split(&self, typed: &str) -> Vec<String> {
        typed
            .split(SEPARATORS)
            .flat_map(|item| self.split_words(item))
            .collect()
    }

    /// As [`split_last`], for a list that may be split by spaces.
    pub fn split_last<'a>(&self, typed: &'a str) -> (&'a str, &'a str) {
        let (_, mut last) = split_last(typed);
        let begins_a_name = |text: &str| {
            self.names
                .iter()
                .any(|(name, _)| name.joined.starts_with(&super::fold(text)))
        };
        while !begins_a_name(last) {
            let mut gaps = last
                .match_indices(char::is_whitespace)
                .map(|(gap, _)| gap)
                .take(MOST_WORDS);
            match gaps.find(|&gap| self.exact(&last[..gap]).is_some()) {
                Some(gap) => last = last[gap..].trim_start(),
                None => break,
            }
        }
        typed.split_at(typed.len() - last.len())
    }

    fn split_words(&self, item: &str) -> Vec<String> {
        let words: Vec<&str> = item.split_whitespace().collect();
        let (mut names, mut rest) = (Vec::new(), words.as_slice());
        while !rest.is_empty() {
            let is_one_name = |count: &usize| {
                let text = rest[..*count].join(" ");
                self.exact(&text).is_some() || !self.ranked(&text, Fit::Close).is_empty()
            };
            let count = (2..=rest.len().min(MOST_WORDS))
                .rev()
                .find(is_one_name)
                .unwrap_or(1);
            let name = rest[..count].join(" ");
            if !CONJUNCTIONS.contains(&name.to_lowercase().as_str()) {
                names.push(name);
            }
            rest = &rest[count..];
        }
        // Words that all mean nothing are one unknown name, and the error should quote it whole.
        let known = |name: &String| !self.ranked(name, Fit::Close).is_empty();
        if names.len() > 1 && !names.iter().any(known) {
            vec![words.join(" ")]
        } else {
            names
        }
    }
}
