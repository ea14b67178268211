//! The ability grammar: rules text in, typed effects out.
//!
//! A sentence is an optional trigger and cost, any conditions, then clauses of verb, amount and
//! target. It counts as read only if every word of every clause was.

mod action;
mod amount;
mod effect;
mod frame;
mod noun;
mod qualifier;
mod reader;
mod sentence;
mod state;
mod waiver;
mod words;

use itertools::Itertools;
use winnow::Parser;
use winnow::combinator::opt;

pub use effect::*;
use reader::Reader;
pub use waiver::Waiver;
use words::{Parsed, Words, eat, require, sees};

/// Twice the longest sentence printed. It bounds the depth of the grammar's recursion.
const MAX_SENTENCE_WORDS: usize = 100;

pub fn parse(text: &str) -> Rules {
    let mut rules = Rules::default();
    let (mut reader, mut unread_at) = (Reader::default(), Vec::new());
    for line in words::lines(text) {
        let mut rest = line.as_slice();
        while let Ok(Some(keyword)) = opt(printed_keyword).parse_next(&mut rest) {
            rules.keywords.push(keyword);
        }
        reader.start_line();
        for words in rest
            .split(|word| word.text == ".")
            .filter(|words| !words.is_empty())
        {
            if words.len() > MAX_SENTENCE_WORDS {
                rules.unread += 1;
                unread_at.push(rules.sentences());
                continue;
            }
            rules
                .mentions
                .extend(sentence::mentions(&words[1..]).flat_map(|named| named.traits));
            rules.waiver = rules
                .waiver
                .take()
                .or_else(|| waiver::waiver(words).map(Box::new));
            if let Ok(steps) = sentence::sentence(&mut { words }) {
                rules.read += 1;
                reader.read(steps);
            } else {
                rules.unread += 1;
                unread_at.push(rules.sentences());
                // The sentences after it still belong to its trigger.
                let heading = sentence::heading(&mut { words });
                reader.read(heading.into_iter().flatten().take(1).collect());
            }
        }
    }
    (rules.abilities, rules.unread_at) = (reader.finish(), unread_at.into());
    rules.mentions = rules.mentions.into_iter().sorted().dedup().collect();
    rules
}

/// The sentences of a text that the grammar cannot read, as they are printed.
pub fn unread(text: &str) -> Vec<String> {
    let text = words::REMINDER.replace_all(text, "");
    let sentences = text.lines().flat_map(|line| line.split_inclusive('.'));
    sentences
        .filter(|sentence| parse(sentence).unread > 0)
        .map(|sentence| sentence.trim().to_owned())
        .collect()
}

/// A keyword that opens a line and stands by itself.
fn printed_keyword(input: &mut Words) -> Parsed<(Keyword, u8)> {
    let keyword = words::keyword(input)?;
    opt(state::bracketed).parse_next(input)?;
    require(!sees(input, "-|:"))?;
    require(eat(input, ",|.") || input.first().is_none_or(|next| next.capital))?;
    Ok(keyword)
}
