//! Cuts a line that holds several things, as a list does when a slash command has removed its line breaks.
//!
//! Each way to cut the line has a cost, and the cheapest wins. So the cards' names decide that `2 Wing Leader` is a
//! card, that `Leader 1 Boba Fett` opens with a heading, and whether the 2 of `(SOR) 2` is a number or a count.

use std::ops::Range;

use super::entry::{Entry, count_first, count_word, trimmed};
use super::{Item, ListError, Piece, Reader};

/// The longest title, with a count, a printing and tags.
const MAX_WORDS: usize = 24;
/// A count, a number in the name, and a collector number.
const MAX_NUMBERS: usize = 3;
const MAX_NOTE: usize = 40;

const PIECE: u32 = 1;
const BARE_COUNT: u32 = 1;
const NO_COUNT: u32 = 2;
/// A heading's bare number is likelier the count of the card after it.
const HEADING_NUMBER: u32 = 4;
const STRAY_NUMBER: u32 = 5;
const GUESS: u32 = 6;
const UNKNOWN: u32 = 12;
const UNKNOWN_WORD: u32 = 4;

pub(super) struct Word {
    /// With the punctuation before it.
    pub bytes: Range<usize>,
    /// It is a count, or opens with one as `3xJTL_165` does.
    pub is_count: bool,
}

/// A short note in brackets is one word, so that nothing in it is taken for a heading.
fn ends_in_bracket(word: &str, rest: &str) -> bool {
    let is_open = word.rfind(['(', '[']) > word.rfind([')', ']']);
    let room = MAX_NOTE.saturating_sub(word.len());
    is_open
        && rest
            .chars()
            .take(room)
            .any(|letter| matches!(letter, ')' | ']'))
}

pub(super) fn words(line: &str) -> Vec<Word> {
    let (mut words, mut start, mut end) = (Vec::<Word>::new(), 0, 0);
    for part in line.split_inclusive([' ', ',', ';', ':']) {
        end += part.len();
        let word = &line[start..end];
        if part.contains(char::is_alphanumeric) && !ends_in_bracket(word, &line[end..]) {
            words.push(Word {
                bytes: start..end,
                is_count: count_word(word)
                    .or(count_first(trimmed(word)).map(|found| found.0))
                    .is_some(),
            });
            start = end;
        }
    }
    if let Some(last) = words.last_mut() {
        last.bytes.end = line.len();
    }
    words
}

struct Line<'t> {
    text: &'t str,
    words: &'t [Word],
    /// For each word, whether it is a heading by itself.
    headings: Vec<bool>,
}

impl Line<'_> {
    fn text(&self, words: Range<usize>) -> &str {
        &self.text[self.words[words.start].bytes.start..self.words[words.end - 1].bytes.end]
    }

    /// What it costs to leave these words unread, unless they hold what must stand apart.
    fn unknown_cost(&self, span: Range<usize>) -> Option<u32> {
        let words = &self.words[span.clone()];
        let counts = words.iter().filter(|word| word.is_count).count();
        let (opens, closes) = (words[0].is_count, words[words.len() - 1].is_count);
        let heading = |at: usize| self.headings[at] && self.text(at..at + 1).contains(':');
        let apart = counts > usize::from(opens || closes) || span.clone().any(heading);
        // An opening count is free, so that an unknown card keeps it from the name before.
        let free = count_word(self.text(span.start..span.start + 1)).is_some();
        let cost = UNKNOWN + UNKNOWN_WORD * (words.len() - usize::from(free)) as u32;
        let uncounted = if counts == 0 { NO_COUNT } else { 0 };
        (!apart || words.len() == 1).then_some(cost + uncounted)
    }
}

type Cut<'a> = Vec<(Range<usize>, Item<'a>)>;

impl<'a> Reader<'_, 'a> {
    /// The pieces keep the line's spaces, so that neighbours can be joined again.
    pub(super) fn split(&self, text: &str, words: &[Word]) -> Result<Vec<Piece<'a>>, ListError> {
        let is_heading = |word: &Word| self.words.heading(&text[word.bytes.clone()]).is_some();
        let line = Line {
            text,
            words,
            headings: words.iter().map(is_heading).collect(),
        };
        let mut cut = self.cheapest(&line, &|_| false);
        self.count_pieces(cut.len())?;

        // Guessing is slow, so it is kept to the unknown words and to stretches that could be a whole line.
        let (mut unknown, mut edges) = (vec![false; words.len()], vec![false; words.len() + 1]);
        for (span, item) in &cut {
            (edges[span.start], edges[span.end]) = (true, true);
            unknown[span.clone()].fill(matches!(item, Item::Entry(entry) if !entry.is_known()));
        }
        for at in (0..words.len()).filter(|&at| line.headings[at]) {
            edges[at..=at + 1].fill(true);
        }
        if unknown.contains(&true) {
            cut = self.cheapest(&line, &|span| {
                edges[span.start] && edges[span.end] && unknown[span].contains(&true)
            });
        }
        let pieces = cut.into_iter().map(|(span, item)| Piece {
            text: line.text(span).to_owned(),
            item,
        });
        Ok(pieces.collect())
    }

    fn cheapest(&self, line: &Line, guess: &dyn Fn(Range<usize>) -> bool) -> Cut<'a> {
        let length = line.words.len();
        // For each word, the cheapest reading of the rest: its cost, and its first piece's end and item.
        let mut best: Vec<(u32, usize, Option<Item<'a>>)> = vec![(0, length, None); length + 1];
        for start in (0..length).rev() {
            let mut numbers = 0;
            best[start].0 = u32::MAX;
            for end in start + 1..=length.min(start + MAX_WORDS) {
                numbers += usize::from(line.words[end - 1].is_count);
                if numbers > MAX_NUMBERS {
                    break;
                }
                let (cost, item) = match self.item(line.text(start..end), guess(start..end)) {
                    Some((cost, item)) => (Some(cost), Some(item)),
                    None => (line.unknown_cost(start..end), None),
                };
                if let Some(total) = cost.map(|cost| cost + best[end].0)
                    && total < best[start].0
                {
                    best[start] = (total, end, item);
                }
            }
        }
        let (mut cut, mut start) = (Vec::new(), 0);
        while start < length {
            let (end, item) = (best[start].1, best[start].2.take());
            let unknown = || Item::Entry(Entry::unknown(line.text(start..end)));
            cut.push((start..end, item.unwrap_or_else(unknown)));
            start = end;
        }
        cut
    }

    /// The text as one heading or one card, with the cost of reading it so.
    pub(super) fn item(&self, text: &str, guess: bool) -> Option<(u32, Item<'a>)> {
        if let Some(heading) = self.words.heading(text) {
            let is_bare = |word: &&str| !word.contains(['(', '[']) && count_word(word).is_some();
            let numbers = text.split([' ', ':']).filter(is_bare).count() as u32;
            return Some((PIECE + HEADING_NUMBER * numbers, Item::Heading(heading)));
        }
        let entry = self.entry(text, guess)?;
        let costs = [
            (entry.count.is_none(), NO_COUNT),
            (entry.bare_count, BARE_COUNT),
            (entry.stray_number, STRAY_NUMBER),
            (!entry.exact && !entry.token, GUESS),
        ];
        let extra: u32 = costs.iter().filter(|cost| cost.0).map(|cost| cost.1).sum();
        Some((PIECE + extra, Item::Entry(entry)))
    }
}
