//! The words of a list that are not cards' names.

use std::collections::{HashMap, HashSet};

use strsim::osa_distance;

use super::Section;
use crate::util::names::fold;

/// A shorter heading with a typo could be a card's name.
const MIN_FORGIVING: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    Section(Section),
    /// `SB:`, which before a card speaks for that line alone.
    SidePrefix,
    /// Units, events, a total: it leaves the cards in the deck or the sideboard that it stands in.
    Group,
    Tokens,
}

impl Heading {
    pub(super) fn section(self) -> Option<Section> {
        match self {
            Self::Section(section) => Some(section),
            Self::SidePrefix => Some(Section::Side),
            Self::Group | Self::Tokens => None,
        }
    }

    /// Whether the cards under it are outside the main deck.
    pub(super) fn sets_apart(self) -> bool {
        matches!(self.section(), Some(Section::Side | Section::Maybe))
    }
}

pub struct Words {
    headings: HashMap<String, Heading>,
    /// The headings that are known even with a typo.
    forgiving: Vec<String>,
    /// What may stand beside a heading's number: `Sideboard (10 cards)`.
    units: HashSet<String>,
    tokens: HashSet<String>,
}

/// Equal for a word and its plural.
fn key(text: &str) -> String {
    let mut key = fold(text);
    key.truncate(key.trim_end_matches('s').len());
    key
}

impl Words {
    pub fn new(headings: &[(Heading, &[&str])], units: &[&str], tokens: &[&str]) -> Self {
        let headings = headings
            .iter()
            .flat_map(|&(heading, words)| words.iter().map(move |word| (key(word), heading)));
        let forgiving = headings.clone().filter(|(word, heading)| {
            heading.sets_apart() && word.is_ascii() && word.len() >= MIN_FORGIVING
        });
        Self {
            forgiving: forgiving.map(|(word, _)| word).collect(),
            headings: headings.collect(),
            units: units.iter().map(|word| key(word)).collect(),
            tokens: tokens.iter().map(|word| key(word)).collect(),
        }
    }

    /// Whatever the decoration and the number: `**Sideboard (10):**`, `// Maybeboard`, `leader2`, `50 cards`.
    pub(super) fn heading(&self, text: &str) -> Option<Heading> {
        let words = text
            .split(|letter: char| !letter.is_alphanumeric())
            .map(|word| word.trim_matches(|letter: char| letter.is_ascii_digit()))
            .filter(|word| !word.is_empty() && !word.eq_ignore_ascii_case("x"));
        let (units, words): (Vec<&str>, Vec<&str>) =
            words.partition(|word| self.units.contains(&key(word)));
        if words.is_empty() {
            return (!units.is_empty()).then_some(Heading::Group);
        }
        let typed = key(&words.concat());
        let misspelt = || {
            let mut long = self.forgiving.iter();
            long.find(|own| own.len().abs_diff(typed.len()) <= 1 && osa_distance(own, &typed) == 1)
        };
        let heading = self.headings.get(&typed);
        heading.or_else(|| self.headings.get(misspelt()?)).copied()
    }

    /// Whether any one word names the sideboard or the cards left out.
    pub(super) fn speaks_of_side(&self, text: &str) -> bool {
        text.split(|letter: char| !letter.is_alphanumeric())
            .filter_map(|word| self.heading(word))
            .any(Heading::sets_apart)
    }

    /// `Shield`, or `Shield token`.
    pub(super) fn is_token(&self, name: &str) -> bool {
        let name = match name.rsplit_once(' ') {
            Some((name, last)) if self.heading(last) == Some(Heading::Tokens) => name,
            _ => name,
        };
        self.tokens.contains(&key(name))
    }
}
