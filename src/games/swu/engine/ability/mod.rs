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
mod words;

use itertools::Itertools;
use winnow::Parser;
use winnow::combinator::opt;

pub use effect::*;
use reader::Reader;
use words::{Parsed, Words, eat, require, sees};

/// Twice the longest sentence printed. It bounds the depth of the grammar's recursion.
const LONGEST_SENTENCE: usize = 100;

pub fn parse(text: &str) -> Rules {
    let mut rules = Rules::default();
    let mut reader = Reader::default();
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
            if words.len() > LONGEST_SENTENCE {
                rules.unread += 1;
                continue;
            }
            rules
                .mentions
                .extend(sentence::mentions(&words[1..]).flat_map(|named| named.traits));
            if let Ok(steps) = sentence::sentence(&mut { words }) {
                rules.read += 1;
                reader.read(steps);
            } else {
                rules.unread += 1;
                // The sentences after it still belong to its trigger.
                let heading = sentence::heading(&mut { words });
                reader.read(heading.into_iter().flatten().take(1).collect());
            }
        }
    }
    rules.abilities = reader.finish();
    rules.mentions = rules.mentions.into_iter().sorted().dedup().collect();
    rules
}

/// A keyword that opens a line and stands by itself.
fn printed_keyword(input: &mut Words) -> Parsed<(Keyword, u8)> {
    let keyword = words::keyword(input)?;
    opt(state::bracketed).parse_next(input)?;
    require(!sees(input, "-|:"))?;
    require(eat(input, ",|.") || input.first().is_none_or(|next| next.capital))?;
    Ok(keyword)
}
