//! Heroes by any of their names. A near miss is only ever a suggestion.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::header::HERO;
use super::unit::split_before_unit;
use crate::bot::sheets::headers::{fold, words};

/// "Lumak Bokan" is two words, and "ル ム ボーガン" could be three.
const MAX_NAME_WORDS: usize = 3;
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
            let entry = self.by_name.entry(fold(spelling));
            entry.or_insert_with(|| hero.clone());
        }
    }

    /// The hero of this name, ignoring case, accents, spaces and hyphens.
    pub fn exact(&self, name: &str) -> Option<&HeroEntry> {
        self.by_name.get(&fold(name))
    }

    /// The hero that `text` begins with, and the rest: "Seo-yoon" and "4★".
    pub fn leading<'t>(&self, text: &'t str) -> Option<(&HeroEntry, &'t str)> {
        let is_letter = |c: Option<char>| c.is_some_and(char::is_alphabetic);
        let ends = text.char_indices().map(|(at, c)| at + c.len_utf8());
        ends.take_while(|&end| end <= MAX_NAME_BYTES)
            .map(|end| text.split_at(end))
            .filter(|(name, rest)| {
                is_letter(name.chars().next_back()) && !is_letter(rest.chars().next())
            })
            .filter_map(|(name, rest)| Some((self.exact(name)?, rest)))
            .last()
    }

    /// The one hero that a header names among other words, and a unit word joined to the name.
    pub(super) fn within(&self, header: &str) -> Option<(&HeroEntry, String)> {
        let words = words(header);
        let whole = (1..=MAX_NAME_WORDS)
            .flat_map(|length| words.windows(length))
            .filter_map(|run| Some((self.by_name.get(&run.concat())?, "")));
        let joined = (words.iter().flat_map(|word| split_before_unit(word)))
            .filter_map(|(name, unit)| Some((self.by_name.get(name)?, unit)));
        let heroes = whole.chain(joined).unique_by(|(hero, _)| &hero.id);
        let (hero, unit) = heroes.exactly_one().ok()?;
        Some((hero, unit.to_owned()))
    }

    /// The hero that `text`, or a word of it, may be a misspelling of.
    pub fn near(&self, text: &str) -> Option<&HeroEntry> {
        let mut guesses = words(text);
        guesses.retain(|word| !HERO.contains(&word.as_str()));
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
