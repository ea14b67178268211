//! A list in text, line by line.

use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;

use super::entry::{Entry, count_first, trimmed};
use super::split::{Word, words};
use super::{Heading, Item, ListError, Piece, Reader, Section};
use crate::util::pattern;

/// Several times those of the longest real list.
const MAX_WORDS: usize = 4000;
const COMMENT_MARKS: [&str; 3] = ["//", "#", "~~"];

static TICK_BOXES: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?:\[[ xX]?\][ \t]*)+"));
/// A picklist's name, then its printings on the same line or the next.
static PRINTINGS: LazyLock<Regex> = LazyLock::new(|| {
    let id = "[A-Z][A-Z0-9]{1,5} [0-9]{1,4}F?";
    pattern(&format!(r"^([^\r\n]+?)[ \t\r\n]+({id}(?:[,;] *{id})*)"))
});

fn is_comment(text: &str) -> bool {
    let text = text.trim_start_matches([' ', '-', '*', '>', '\u{feff}']);
    let is_added = text
        .strip_prefix('+')
        .is_some_and(|rest| rest.starts_with(|letter: char| letter.is_ascii_digit()));
    is_added || COMMENT_MARKS.iter().any(|mark| text.starts_with(mark))
}

fn counts(words: &[Word]) -> usize {
    words.iter().filter(|word| word.is_count).count()
}

impl<'a> Piece<'a> {
    pub(super) fn entry(&self) -> Option<&Entry<'a>> {
        match &self.item {
            Item::Entry(entry) => Some(entry),
            _ => None,
        }
    }

    pub(super) fn has_count(&self) -> bool {
        self.entry().is_some_and(|entry| entry.count.is_some())
    }

    fn is_label(&self) -> bool {
        self.text.trim_end_matches([' ', '*', '_']).ends_with(':')
    }

    /// A comment is no card, but a count in it must still be accounted for.
    fn commented_out(mut self) -> Self {
        if let Item::Entry(entry) = &mut self.item
            && is_comment(&self.text)
        {
            match entry.count {
                Some(_) => entry.section = Some(Section::Maybe),
                None => self.item = Item::Comment,
            }
        }
        self
    }

    /// Whether `next` is more of this piece. Where the line holds one card, all that follows its name is.
    fn goes_on_with(&self, next: &Self, one_card: bool) -> bool {
        if next.has_count() || next.is_label() {
            return false;
        }
        let subtitle = || self.text.trim_end().ends_with(',') || next.text.trim().starts_with('|');
        match (&self.item, &next.item) {
            (Item::Comment, Item::Entry(_)) => true,
            (Item::Entry(own), Item::Heading(_)) => one_card && !own.is_known(),
            (Item::Entry(own), Item::Entry(_)) if !own.is_known() => true,
            (Item::Entry(own), Item::Entry(next)) if next.is_known() => {
                one_card && own.count.is_some() && !own.token
            }
            (Item::Entry(_), Item::Entry(_)) => one_card || subtitle(),
            _ => false,
        }
    }
}

impl<'a> Reader<'_, 'a> {
    pub(super) fn text(&self, text: &str) -> Result<Vec<Vec<Piece<'a>>>, ListError> {
        let text = self.without_tick_boxes(text);
        if words(&text.replace(char::is_whitespace, " ")).len() > MAX_WORDS {
            return Err(ListError::TooLong);
        }
        text.split(['\n', '\r', '\u{2028}'])
            .filter(|line| line.contains(char::is_alphanumeric))
            .map(|line| self.line(&line.split_whitespace().join(" ")))
            .collect()
    }

    /// Writes a picklist's `[ ] [ ] System Shock`, with its line of printings, as `2 System Shock (JTL 175)`.
    fn without_tick_boxes(&self, text: &str) -> String {
        if !["[ ]", "[]", "[x]", "[X]"]
            .iter()
            .any(|one| text.contains(one))
        {
            return text.to_owned();
        }
        let mut parts = TICK_BOXES.split(text);
        let mut plain = parts.next().unwrap_or_default().to_owned();
        for (boxes, part) in TICK_BOXES.find_iter(text).zip(parts) {
            // One box before a count is a checklist's bullet.
            if count_first(part).is_none() {
                plain += &format!(" {} ", boxes.as_str().matches('[').count());
            }
            let Some((whole, [name, ids])) = PRINTINGS.captures(part).map(|found| found.extract())
            else {
                plain += part;
                continue;
            };
            let mut ids = ids.split([',', ';']).map(str::trim);
            plain += name;
            plain.extend(
                ids.find(|id| self.cards.by_number(id).is_some())
                    .map(|id| format!(" ({id})")),
            );
            plain += &part[whole.len()..];
        }
        plain
    }

    fn line(&self, text: &str) -> Result<Vec<Piece<'a>>, ListError> {
        let piece = |text: &str, item| Piece {
            text: text.to_owned(),
            item,
        };
        if let Some((_, item)) = self.item(text, false) {
            self.count_pieces(1)?;
            return Ok(vec![piece(text, item).commented_out()]);
        }
        let words = words(text);
        let comment = (0..words.len())
            .find(|&at| is_comment(&text[words[at].bytes.clone()]))
            .filter(|&at| counts(&words[..at]) <= 2 && counts(&words[at..]) <= 1);
        let pieces = match comment {
            Some(0) => {
                self.count_pieces(1)?;
                let first = self.words.heading(&text[words[0].bytes.clone()]);
                let item = match first.filter(|heading| heading.sets_apart()) {
                    Some(heading) if counts(&words) == 0 => Item::Heading(heading),
                    _ => Item::Entry(Entry::unknown(text)),
                };
                vec![piece(text, item).commented_out()]
            }
            // A comment that ends a line is not cut up, or a word in it might pass for a heading.
            Some(at) if counts(&words[at..]) == 0 => {
                let (before, comment) = text.split_at(words[at].bytes.start);
                let item = self
                    .words
                    .heading(comment)
                    .map_or(Item::Comment, Item::Heading);
                let mut pieces = self.line(before.trim_end())?;
                pieces.push(piece(comment, item));
                pieces
            }
            _ => self.split(text, &words)?,
        };
        Ok(joined(pieces))
    }
}

/// Joins the pieces that only look apart, so that no part of an unknown name is taken for a card or a heading.
fn joined(pieces: Vec<Piece<'_>>) -> Vec<Piece<'_>> {
    let one_card = pieces.iter().filter(|piece| piece.has_count()).count() <= 1;
    let mut line: Vec<Piece> = Vec::new();
    for next in pieces.into_iter().map(Piece::commented_out) {
        match line.last_mut() {
            Some(last) if last.goes_on_with(&next, one_card) => {
                last.text += &next.text;
                if let Item::Entry(entry) = &mut last.item {
                    *entry = Entry {
                        count: entry.count,
                        section: entry.section,
                        ..Entry::unknown(&last.text)
                    };
                }
            }
            _ => line.push(next),
        }
    }
    // A heading that ends one card's line says where that card goes: `2 Vanquish [Sideboard]`.
    if one_card
        && let [.., card, last] = &mut line[..]
        && card.has_count()
        && !last.is_label()
        && let (Item::Entry(entry), Item::Heading(heading)) = (&mut card.item, &last.item)
    {
        entry.section = Heading::section(*heading).or(entry.section);
        line.pop();
    }
    line.retain(|piece| !trimmed(&piece.text).is_empty());
    line
}
