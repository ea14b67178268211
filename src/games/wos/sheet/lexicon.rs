//! Heroes by any of their names. A near miss is only ever a suggestion.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::title::is_hero_word;
use super::{Unit, Value, read_cell};
use crate::bot::i18n::is_typed_word;
use crate::bot::sheets::words::key;
use crate::util::names::{is_unspaced, split_list, words};

/// What may stand between a hero and its levels, or before the next hero.
const GAPS: [char; 10] = [' ', '\t', '/', ':', '=', '+', '&', '：', '・', '\u{3000}'];
const MAX_NAME_BYTES: usize = 40;
/// Jaro-Winkler similarity from which a name is worth suggesting.
const CLOSE: f64 = 0.84;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HeroEntry {
    pub id: String,
    /// In English.
    pub name: String,
}

#[derive(Debug, Default)]
pub struct Lexicon {
    by_name: BTreeMap<String, HeroEntry>,
}

impl Lexicon {
    pub fn add<'a>(&mut self, id: &'a str, name: &'a str, others: impl Iterator<Item = &'a str>) {
        let hero = HeroEntry {
            id: id.to_owned(),
            name: name.to_owned(),
        };
        for spelling in [id, name].into_iter().chain(others) {
            let entry = self.by_name.entry(key(spelling));
            entry.or_insert_with(|| hero.clone());
        }
    }

    /// The hero of this name, ignoring case, accents, spaces and hyphens.
    pub fn exact(&self, name: &str) -> Option<&HeroEntry> {
        self.by_key(&key(name))
    }

    pub(super) fn by_key(&self, key: &str) -> Option<&HeroEntry> {
        self.by_name.get(key)
    }

    /// The hero that `text` begins with, and the rest: "Seo-yoon" and "4★".
    fn leading<'t>(&self, text: &'t str) -> Option<(&HeroEntry, &'t str)> {
        let is_letter = |c: Option<char>| c.is_some_and(char::is_alphabetic);
        let ends = text.char_indices().map(|(at, c)| at + c.len_utf8());
        ends.take_while(|&end| end <= MAX_NAME_BYTES)
            .map(|end| text.split_at(end))
            .filter(|(name, rest)| {
                is_letter(name.chars().next_back())
                    && (!is_letter(rest.chars().next()) || name.ends_with(is_unspaced))
            })
            .filter_map(|(name, rest)| Some((self.exact(name)?, rest)))
            .last()
    }

    /// The heroes in a list such as "Jessie 4★, Lv5; Jasser and Mia", each with the text of its levels. An item that
    /// names no hero comes with its own text.
    pub fn items(&self, list: &str) -> Vec<(Option<&HeroEntry>, String)> {
        let is_and = |word: &str| is_typed_word("typed-and", word);
        let mut items: Vec<(Option<&HeroEntry>, String)> = Vec::new();
        for piece in split_list(list) {
            let mut rest = match piece.split_once(' ') {
                Some((first, rest)) if is_and(first) => rest.trim_start(),
                _ => piece,
            };
            if self.leading(rest).is_none() {
                match items.last_mut() {
                    Some((Some(_), levels))
                        if read_cell(rest, || Unit::Skill) != Value::Unreadable =>
                    {
                        levels.push_str(if levels.is_empty() { "" } else { "," });
                        levels.push_str(rest);
                    }
                    _ => items.push((None, rest.to_owned())),
                }
                continue;
            }
            while let Some((hero, after)) = self.leading(rest) {
                let mut starts = after.match_indices(GAPS).map(|(at, gap)| at + gap.len());
                let next = starts.find(|&at| {
                    after[at..].starts_with(char::is_alphabetic)
                        && self.leading(&after[at..]).is_some()
                });
                let (levels, later) = after.split_at(next.unwrap_or(after.len()));
                let levels = levels.split(' ').filter(|word| !is_and(word)).join(" ");
                let levels = levels
                    .trim_matches(GAPS)
                    .trim_matches(['(', ')', '（', '）']);
                items.push((Some(hero), levels.trim_start_matches("- ").to_owned()));
                rest = later;
            }
        }
        items
    }

    /// The hero that `text`, or a word of it, may be a misspelling of.
    pub fn near(&self, text: &str) -> Option<&HeroEntry> {
        let mut guesses = words(text);
        guesses.retain(|word| !is_hero_word(word));
        guesses.truncate(MAX_NAME_BYTES);
        guesses.push(guesses.concat());
        guesses.retain(|guess| guess.len() <= MAX_NAME_BYTES);
        (guesses.iter().cartesian_product(&self.by_name))
            .map(|(guess, (name, hero))| (strsim::jaro_winkler(guess, name), hero))
            .filter(|&(similarity, _)| similarity >= CLOSE)
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .map(|(_, hero)| hero)
    }
}
