//! What a header says its column holds.
//!
//! Sheets count many things for a hero, often from 1 to 5. So a column is a hero's stars or skill only if every word
//! of its header is known to say no more than that.

use std::collections::HashMap;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{HeroEntry, Lexicon};
use crate::bot::i18n::typed_words;
use crate::bot::sheets::headers::shortened;
use crate::bot::sheets::words::{MAX_TERM_WORDS, key};
use crate::util::names::{is_unspaced, words};

const STAR_SIGNS: [char; 4] = ['★', '☆', '⭐', '🌟'];
/// No name or word that is looked for inside a run of letters is longer.
const MAX_TERM_BYTES: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Unit {
    Stars,
    Skill,
}

#[derive(Clone, Copy, PartialEq)]
enum Word<'a> {
    Name(&'a HeroEntry),
    Hero,
    Stars,
    Skill,
    /// Taken for the skill, unless the hero also has a column that says "skill".
    Level,
    Generation,
    /// Says nothing, as "your" or "current".
    Filler,
}

static WORDS: LazyLock<HashMap<String, Word<'static>>> = LazyLock::new(|| {
    // Where two languages share a word, the later kind wins.
    let kinds = [
        ("typed-sheet-filler", Word::Filler),
        ("typed-sheet-generation", Word::Generation),
        ("typed-sheet-hero", Word::Hero),
        ("typed-sheet-level", Word::Level),
        ("typed-sheet-skill", Word::Skill),
        ("typed-sheet-stars", Word::Stars),
    ];
    let listed = |(wording, kind)| {
        typed_words(wording)
            .iter()
            .map(move |word| (key(word), kind))
    };
    kinds.into_iter().flat_map(listed).collect()
});

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Title<'a> {
    /// The first hero that it names.
    pub hero: Option<&'a HeroEntry>,
    says_hero: bool,
    stars: bool,
    pub skill: bool,
    level: bool,
    /// It holds an unknown word or a second hero.
    has_other_words: bool,
    /// It holds a number, as in "Skill 2" or "4 stars or more".
    has_number: bool,
}

impl<'a> Title<'a> {
    pub fn read(text: &str, lexicon: &'a Lexicon) -> Self {
        let text = without_question_number(shortened(text));
        let words = words(text);
        let mut title = Self {
            stars: text.contains(STAR_SIGNS),
            ..Self::default()
        };
        let mut at = 0;
        while at < words.len() {
            let lengths = (1..=MAX_TERM_WORDS.min(words.len() - at)).rev();
            let mut runs = lengths.filter_map(|length| {
                Some((look_up(lexicon, &words[at..at + length].concat())?, length))
            });
            let (word, length) = runs.next().unzip();
            match word {
                Some(word) => title.add(word),
                None if words[at].starts_with(char::is_numeric) => {
                    title.has_number |= !is_harmless_number(lexicon, &words, at);
                }
                None => title.add_joined(&words[at], lexicon),
            }
            at += length.unwrap_or(1);
        }
        title
    }

    fn add(&mut self, word: Word<'a>) {
        match word {
            Word::Name(hero) => self.has_other_words |= *self.hero.get_or_insert(hero) != hero,
            Word::Hero => self.says_hero = true,
            Word::Stars => self.stars = true,
            Word::Skill => self.skill = true,
            Word::Level => self.level = true,
            Word::Generation | Word::Filler => {}
        }
    }

    /// Reads words that run together, as in "JessieStars", "제시스킬" or "ジェシーのスキル".
    fn add_joined(&mut self, run: &str, lexicon: &'a Lexicon) {
        let known = |at: usize| {
            let ends = (at + 1..=run.len().min(at + MAX_TERM_BYTES)).rev();
            ends.filter_map(move |end| {
                let text = run.get(at..end)?;
                let word = look_up(lexicon, text)?;
                (text.starts_with(is_unspaced) || word != Word::Filler).then_some((word, text))
            })
        };
        // "Jessies" names a hero too, so the longest word is not always the one that lets the rest be read.
        let mut readable_from = vec![true; run.len() + 1];
        for at in (0..run.len()).rev() {
            readable_from[at] = run.is_char_boundary(at)
                && known(at).any(|(_, text)| readable_from[at + text.len()]);
        }
        let (whole, mut found, mut at) = (readable_from[0], Vec::new(), 0);
        while let Some(first) = run[at..].chars().next() {
            let next = known(at).find(|(_, text)| !whole || readable_from[at + text.len()]);
            at += next.map_or(first.len_utf8(), |(_, text)| text.len());
            found.extend(next);
        }
        self.has_other_words |= !whole;
        // Among unknown letters these are chance: the "star" of "start", or one syllable of a Korean word.
        let is_sure = |text: &str| {
            text.starts_with(is_unspaced) && !matches!(text.parse::<char>(), Ok('가'..='힣'))
        };
        for (word, text) in found {
            if whole || is_sure(text) {
                self.add(word);
            }
        }
    }

    /// What two titles say of units together.
    pub fn with_units_of(self, other: Self) -> Self {
        Self {
            stars: self.stars || other.stars,
            skill: self.skill || other.skill,
            level: self.level || other.level,
            ..self
        }
    }

    /// The one unit meant. "Star level" is stars; "stars and skill" settles nothing.
    pub fn unit(self) -> Option<Unit> {
        match (self.stars, self.skill) {
            (true, true) => None,
            (true, false) => Some(Unit::Stars),
            (false, _) => (self.skill || self.level).then_some(Unit::Skill),
        }
    }

    pub fn has_unit(self) -> bool {
        self.stars || self.skill || self.level
    }

    pub fn says_only_level(self) -> bool {
        self.level && !self.skill && !self.stars
    }

    /// Whether it holds anything that may change its meaning.
    pub fn says_more(self) -> bool {
        self.has_other_words || self.has_number
    }

    /// Whether it may ask who has reached a level: "Which heroes do you have at 4 stars or more?".
    pub fn may_list_heroes(self) -> bool {
        self.says_hero && self.hero.is_none() && !self.has_other_words
    }

    /// Whether its cells name heroes: "Hero", or "Which of these heroes do you have?".
    pub fn lists_heroes(self) -> bool {
        self.may_list_heroes() && !self.has_unit() && !self.has_number
    }
}

/// Whether the word means "hero", and so is no misspelt name.
pub(super) fn is_hero_word(word: &str) -> bool {
    WORDS.get(word) == Some(&Word::Hero)
}

fn look_up<'a>(lexicon: &'a Lexicon, key: &str) -> Option<Word<'a>> {
    (lexicon.by_key(key).map(Word::Name)).or_else(|| WORDS.get(key).copied())
}

/// "Skill 1", "(0-5)", "Hero 2" and "Gen 2" change nothing. "Skill 2" and "4 stars?" do.
fn is_harmless_number(lexicon: &Lexicon, words: &[String], at: usize) -> bool {
    let is_lowest = |word: &String| matches!(word.as_str(), "0" | "1");
    let beside = &words[at.saturating_sub(1)..words.len().min(at + 2)];
    is_lowest(&words[at])
        || words[..at].last().is_some_and(|word| is_hero_word(word))
        || (words[at] == "5" && words[at.saturating_sub(2)..at].iter().any(is_lowest))
        || (beside.iter()).any(|word| look_up(lexicon, word) == Some(Word::Generation))
}

/// A form numbers its questions: "3. Jessie", "Q3) Jessie".
fn without_question_number(text: &str) -> &str {
    let numbered = text.strip_prefix(['Q', 'q']).unwrap_or(text);
    let rest = numbered.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = (rest.len() < numbered.len()).then_some(rest);
    (rest.and_then(|rest| rest.strip_prefix(['.', ')', ':']))).unwrap_or(text)
}
