//! Lists of names, as people type them.

use super::{Fit, Index};

const SEPARATORS: [char; 7] = [',', ';', '|', '\n', '，', '、', '；'];
/// These also separate names, but belong to figures such as `4/5` and `+3`.
const JOINERS: [char; 5] = ['+', '/', '&', '＋', '／'];
/// The most words that one name is taken to have in a list split by spaces.
const MAX_WORDS: usize = 6;
/// The most pieces that separators cut one name into.
const MAX_PIECES: usize = 6;

fn separates_names(letter: char) -> bool {
    SEPARATORS.contains(&letter) || JOINERS.contains(&letter)
}

/// The items of a list, trimmed, and none of them empty.
pub fn split_list(typed: &str) -> impl Iterator<Item = &str> {
    (typed.split(SEPARATORS).map(str::trim)).filter(|item| !item.is_empty())
}

/// The items of a list of names that may themselves hold separators, such as `Frosty, Jr`.
pub fn split_around(typed: &str, is_name: impl Fn(&str) -> bool) -> Vec<&str> {
    let (mut items, mut rest) = (Vec::new(), typed);
    while !rest.trim().is_empty() {
        let gaps = (rest.match_indices(separates_names)).map(|(at, gap)| (at, at + gap.len()));
        let ends: Vec<_> = (gaps.chain([(rest.len(), rest.len())]))
            .take(MAX_PIECES)
            .collect();
        let longest = ends.iter().rfind(|(end, _)| is_name(rest[..*end].trim()));
        let &(end, next) = longest.unwrap_or(&ends[0]);
        items.extend(Some(rest[..end].trim()).filter(|item| !item.is_empty()));
        rest = &rest[next..];
    }
    items
}

/// Splits a list for autocomplete: all that is finished, separator included, and the item being typed.
pub fn split_last(typed: &str) -> (&str, &str) {
    let last = typed
        .rsplit(separates_names)
        .next()
        .unwrap_or_default()
        .trim_start();
    typed.split_at(typed.len() - last.len())
}

impl<T: Copy + PartialEq> Index<T> {
    /// The items of a list. Spaces separate names too, where the words do not make one name.
    /// The `conjunctions` between names are left out.
    pub fn split(&self, typed: &str, conjunctions: &[&str]) -> Vec<String> {
        typed
            .split(separates_names)
            .flat_map(|item| self.split_joined(item, conjunctions))
            .flat_map(|item| self.split_words(item, conjunctions))
            .collect()
    }

    /// Splits `ジェシーとミア`, where a script without spaces puts a conjunction between two exact names.
    fn split_joined<'a>(&self, item: &'a str, conjunctions: &[&str]) -> Vec<&'a str> {
        let is_name = |text: &&str| self.exact(text).is_some();
        let unspaced = conjunctions
            .iter()
            .filter(|word| word.chars().all(super::is_unspaced));
        unspaced
            .filter(|&&word| item.contains(word) && !is_name(&item))
            .map(|&word| item.split(word).collect::<Vec<_>>())
            .find(|parts| parts.iter().all(is_name))
            .unwrap_or_else(|| vec![item])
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
                .take(MAX_WORDS);
            match gaps.find(|&gap| self.exact(&last[..gap]).is_some()) {
                Some(gap) => last = last[gap..].trim_start(),
                None => break,
            }
        }
        typed.split_at(typed.len() - last.len())
    }

    fn split_words(&self, item: &str, conjunctions: &[&str]) -> Vec<String> {
        let words: Vec<&str> = item.split_whitespace().collect();
        let is_conjunction = |word: &str| conjunctions.contains(&word.to_lowercase().as_str());
        let (mut names, mut rest) = (Vec::new(), words.as_slice());
        while !rest.is_empty() {
            let is_one_name = |count: &usize| {
                let text = rest[..*count].join(" ");
                // "Mia y" is one slip from Mia, but its "y" joins her to the next name.
                let joins = [rest[0], rest[count - 1]].into_iter().any(is_conjunction);
                self.exact(&text).is_some()
                    || (!joins && !self.ranked(&text, Fit::Close).is_empty())
            };
            let count = (2..=rest.len().min(MAX_WORDS))
                .rev()
                .find(is_one_name)
                .unwrap_or(1);
            let name = rest[..count].join(" ");
            if !is_conjunction(&name) {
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
