//! One card of a list: its count, its name, and what is written after the name.

use itertools::Itertools;

use super::{Reader, Section};
use crate::games::swu::engine::{Card, CardId};
use crate::util::names::fold;

pub(super) const GAPS: [char; 5] = [' ', ',', ';', '|', ':'];
const TIMES: [char; 3] = ['x', 'X', '×'];
/// As the card source names a printing's finish.
const VARIANTS: [&str; 5] = ["Foil", "Hyperspace", "Showcase", "Prestige", "Promo"];
/// No card may be played more often, so a larger number after a set's code is a collector number.
const MAX_COPIES: u32 = 15;
/// A name with a typo differs in length from the real one by no more than this.
const MAX_TYPO_LETTERS: usize = 2;

#[derive(Clone, Default)]
pub(super) struct Entry<'a> {
    /// `None` if no number is given: it is then one copy, or no card at all.
    pub count: Option<u32>,
    pub name: String,
    pub set: Option<String>,
    /// Where a mark of its own puts it, as in `2 Vanquish (SB)`.
    pub section: Option<Section>,
    /// The cards that it may mean.
    pub cards: Vec<&'a Card>,
    pub exact: bool,
    pub token: bool,
    /// The JSON key that held it, if that names no section.
    pub unknown_key: Option<String>,
    /// Its count is a bare number after the name, which might open the next card instead.
    pub bare_count: bool,
    /// It ends in a collector number that is another card's.
    pub stray_number: bool,
}

/// What has been taken off the end of an entry, apart from its count and its marks.
#[derive(Default)]
struct Numbers<'a> {
    cards: Vec<&'a Card>,
    /// An id stood by itself, so it is this card's or else another entry.
    bare_id: bool,
    /// The number after a set's code and a space, which may be a count.
    spaced: Option<u32>,
}

impl<'a> Entry<'a> {
    /// Text that names no card.
    pub fn unknown(text: &str) -> Self {
        let text = trimmed(text);
        let opening = text.split(|letter: char| !letter.is_ascii_digit()).take(1);
        let (count, name) = count_first(text).unzip();
        Self {
            count: count.or(opening.chain(text.split(GAPS)).find_map(count_word)),
            name: name.unwrap_or(text).to_owned(),
            ..Self::default()
        }
    }

    pub fn is_known(&self) -> bool {
        self.token || !self.cards.is_empty()
    }

    fn settle(mut self, found: Vec<&'a Card>, numbers: &Numbers<'a>) -> Option<Self> {
        let mut printed = numbers.cards.iter();
        if let Some(&card) = printed.find(|card| found.iter().any(|own| own.id == card.id)) {
            self.cards = vec![card];
            return Some(self);
        }
        // Where a name and a number disagree, the number is the likelier mistake.
        match numbers.spaced {
            _ if numbers.bare_id => return None,
            Some(number @ ..=MAX_COPIES) if self.count.is_none() => {
                (self.count, self.bare_count) = (Some(number), true);
            }
            spaced => self.stray_number = spaced.is_some(),
        }
        self.cards = found;
        Some(self)
    }
}

/// Without bullets, quotes and separators.
pub(super) fn trimmed(text: &str) -> &str {
    let is_edge =
        |letter: char| !letter.is_alphanumeric() && !matches!(letter, ')' | ']' | '}' | '*' | '^');
    text.trim_start_matches(|letter: char| !letter.is_alphanumeric())
        .trim_end_matches("**")
        .trim_end_matches(is_edge)
}

fn number(text: &str, digits: usize) -> Option<u32> {
    let plain = text.len() <= digits && text.bytes().all(|byte| byte.is_ascii_digit());
    text.parse().ok().filter(|_| plain)
}

/// `3`, `3x` or `(x3)`.
pub(super) fn count_word(word: &str) -> Option<u32> {
    let word = word.trim_matches(|letter: char| !letter.is_alphanumeric());
    number(word.trim_matches(TIMES).trim(), 2)
}

/// `3 Name`, `3x Name`, `x3 Name`, `3 x Name`, `3 | Name`; but neither `4-LOM` nor the X of `3 X-Wing`.
pub(super) fn count_first(text: &str) -> Option<(u32, &str)> {
    let text = text.strip_prefix(TIMES).unwrap_or(text);
    let (digits, rest) = text.split_at(text.find(|letter: char| !letter.is_ascii_digit())?);
    let rest = rest.strip_prefix(TIMES).or_else(|| {
        let rest = rest.trim_start_matches('"').strip_prefix(GAPS)?;
        let times = rest.strip_prefix(TIMES);
        Some(times.filter(|name| name.starts_with(' ')).unwrap_or(rest))
    })?;
    Some((number(digits, 3)?, trimmed(rest)))
}

/// `(3) Name` or `[3] Name`. Without the opening bracket, the number may only be the line's.
fn bracketed_count(text: &str) -> Option<(u32, &str)> {
    let text = text.trim_start_matches([' ', '-', '*', '•']);
    let (count, name) = text.strip_prefix(['(', '['])?.split_once([')', ']'])?;
    Some((count_word(count)?, trimmed(name)))
}

/// What comes before the last word or bracket, that word or the bracket's contents, and the opening bracket.
fn last_part(text: &str) -> Option<(&str, &str, Option<char>)> {
    let bracket = [('(', ')'), ('[', ']'), ('{', '}')]
        .into_iter()
        .find_map(|(open, close)| Some((open, text.strip_suffix(close)?)));
    let (before, last) = match bracket {
        Some((open, text)) => text.rsplit_once(open)?,
        None => text.rsplit_once(GAPS)?,
    };
    let open = bracket.map(|(open, _)| open);
    Some((trimmed(before), last.trim_matches([' ', '"']), open))
}

/// A builder's mark for a foil, a label, a colour or a price: `*F*`, `#removal`, `^Have^`, `$0.25`.
fn is_tag(word: &str) -> bool {
    let foil = word.len() <= "*FF*".len() && word.starts_with('*') && word.ends_with('*');
    let label = word
        .strip_prefix(['#', '^'])
        .is_some_and(|label| !label.starts_with(|letter: char| letter.is_ascii_digit()));
    let variant = VARIANTS.iter().any(|name| name.eq_ignore_ascii_case(word));
    foil || label || variant || word.starts_with(['$', '€', '£'])
}

impl<'a> Reader<'_, 'a> {
    /// The text as one card, if all of it is understood. With `guess`, its name may be misspelt.
    pub(super) fn entry(&self, text: &str, guess: bool) -> Option<Entry<'a>> {
        let (count, name) = bracketed_count(text).or(count_first(trimmed(text))).unzip();
        let mut name = name.unwrap_or(trimmed(text));
        let mut numbers = Numbers::default();
        let mut entry = Entry {
            count,
            ..Entry::default()
        };
        loop {
            let found = self.exact(name);
            if !found.is_empty() {
                (entry.name, entry.exact) = (name.to_owned(), true);
                return entry.settle(found, &numbers);
            }
            match self.peel(name, &mut entry, &mut numbers) {
                Some(rest) if !rest.is_empty() => name = rest,
                _ => break,
            }
        }
        entry.name = name.to_owned();
        if self.words.is_token(name) {
            entry.token = true;
            return Some(entry);
        }
        // Only a name's last word may be a number, as in Execute Order 66.
        let from_end = name
            .rsplit(GAPS)
            .positions(|word| count_word(word).is_some())
            .max();
        if !guess || from_end > Some(0) || !self.may_guess() {
            return None;
        }
        let mut found = self.cards.nearly(name);
        if entry.count.is_none() {
            // A lone word is likelier a heading than part of a card's name.
            let length = fold(name).len();
            let as_long = |name: &str| fold(name).len().abs_diff(length) <= MAX_TYPO_LETTERS;
            found.retain(|card| as_long(&card.name) || as_long(&card.title()));
        }
        // The name may be in another language.
        if found.is_empty() {
            found.push(*numbers.cards.first().filter(|_| from_end.is_none())?);
        }
        entry.settle(found, &numbers)
    }

    pub(super) fn exact(&self, name: &str) -> Vec<&'a Card> {
        let numbered = self.cards.by_number(name);
        numbered.map_or_else(|| self.cards.exactly(name), |card| vec![card])
    }

    /// Takes a count, a set, a number or a tag off the text, and returns the rest.
    fn peel<'t>(
        &self,
        text: &'t str,
        entry: &mut Entry<'a>,
        numbers: &mut Numbers<'a>,
    ) -> Option<&'t str> {
        let (before, last, bracket) = last_part(text)?;
        if let Some(bracket) = bracket {
            return self.note(last, bracket, entry, numbers).map(|()| before);
        }
        if is_tag(last) {
            return (!self.words.speaks_of_side(last)).then_some(before);
        }
        if self.cards.is_set(last) {
            entry.set = Some(last.to_uppercase());
            return Some(before);
        }
        if let Some((rest, code, _)) = last_part(before)
            && let Some(id) = CardId::new(code, last.trim_start_matches('#'))
            && let card = self.cards.by_number(id.as_str())
            && (card.is_some() || self.cards.is_set(code))
        {
            entry.set = Some(id.set().to_owned());
            numbers.cards.extend(card);
            numbers.spaced = number(last, 4);
            return Some(rest);
        }
        if let Some(count) = count_word(last).filter(|_| entry.count.is_none()) {
            let spaced_times = before.strip_suffix(" x").or(before.strip_suffix(" X"));
            entry.count = Some(count);
            entry.bare_count = spaced_times.is_none() && !last.starts_with(TIMES);
            return Some(spaced_times.unwrap_or(before));
        }
        let (first, after) = text.split_once(GAPS)?;
        let (card, rest) = [(last, before), (first, trimmed(after))]
            .into_iter()
            .find_map(|(id, rest)| Some((self.cards.by_number(id)?, rest)))
            .filter(|_| !numbers.bare_id)?;
        numbers.cards.push(card);
        numbers.bare_id = true;
        Some(rest)
    }

    /// Reads a bracket. `None` if it may hold a count or a heading that would be lost.
    fn note(
        &self,
        inside: &str,
        bracket: char,
        entry: &mut Entry<'a>,
        numbers: &mut Numbers<'a>,
    ) -> Option<()> {
        let has_digit = inside.contains(|letter: char| letter.is_ascii_digit());
        let heading = self.words.heading(inside);
        if let Some(section) = heading.and_then(|heading| heading.section()) {
            entry.section = Some(section);
            // Square brackets are also how some programs write a heading.
            return (bracket == '(' && !has_digit).then_some(());
        }
        if self.words.speaks_of_side(inside) {
            return None;
        }
        if self.cards.is_set(inside) {
            entry.set = Some(inside.to_uppercase());
        } else if let Some(count) = count_word(inside) {
            return entry.count.replace(count).is_none().then_some(());
        } else if let Some(id) = CardId::parse(inside) {
            entry.set = Some(id.set().to_owned());
            numbers.cards.extend(self.cards.by_number(inside));
        } else if has_digit {
            numbers.cards.push(self.cards.by_number(inside)?);
        }
        Some(())
    }
}
