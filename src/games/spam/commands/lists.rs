//! Cards as people type them: names, numbers or a deck code, each with talent slots after a dot.

use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;
use unicode_normalization::UnicodeNormalization;

use super::words::Words;
use crate::bot::prelude::*;
use crate::games::spam::engine::card::Card;
use crate::games::spam::engine::deck::Pick;
use crate::games::spam::pack::SpamPack;

const MOST_WORDS_IN_A_NAME: usize = 8;
const SUGGESTIONS: usize = 25;
/// Discord's limit on a suggestion.
const LONGEST_SUGGESTION: usize = 100;

/// A number or a word, then its slots or a talent in brackets; or a separator. Anything else, such as a dash, only parts words.
static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(
        r"(?i:deck)\s*:|(?<word>[\p{L}\p{N}'’]+)(?<slots>\s*\([^()]+\)|(?:\.\w+)*)|[,;+/|&#·\n、]",
    )
    .expect("the pattern is valid")
});

pub struct Listed<'p> {
    pub card: &'p Card,
    pub slots: Vec<u8>,
}

struct Token<'t> {
    word: &'t str,
    slots: &'t str,
    /// A separator or a slot comes after it.
    ends_item: bool,
}

impl Token<'_> {
    fn is_number(&self) -> bool {
        self.word.bytes().all(|byte| byte.is_ascii_digit())
    }
}

/// One card, by its name or number.
pub fn card<'p>(call: &Call, pack: &'p SpamPack, typed: &str) -> Result<&'p Card, Error> {
    let number = match typed.trim_start_matches('#').parse() {
        Ok(number) => number,
        Err(_) => {
            let name = |number| Words::new(call, pack).name_of(number);
            let with_version = |error| match error {
                Error::User(message) => Error::User(
                    message + "\n" + &t!(call, "spam-known-cards", version = &pack.library.version),
                ),
                other => other,
            };
            call.resolve(pack.index(), typed, "spam-unknown-card", None, name)
                .map_err(with_version)?[0]
        }
    };
    pack.library.card(number).ok_or_else(|| {
        refusal!(
            call,
            "spam-unknown-number",
            number = number.to_string(),
            version = &pack.library.version
        )
    })
}

pub fn cards<'p>(call: &Call, pack: &'p SpamPack, typed: &str) -> Result<Vec<Listed<'p>>, Error> {
    let typed: String = typed.nfkc().collect();
    let tokens = tokens(&typed);
    let mut rest = tokens.as_slice();
    let mut listed = Vec::new();
    while !rest.is_empty() {
        let (names, used) = next_names(pack, rest);
        for (index, name) in names.iter().enumerate() {
            let card = card(call, pack, name)?;
            let typed_slots = if index + 1 == names.len() {
                rest[used - 1].slots
            } else {
                ""
            };
            let slots = typed_slots
                .split(['.', '(', ')'])
                .filter(|typed| !typed.trim().is_empty())
                .map(|typed| slot(call, pack, card, typed))
                .try_collect()?;
            listed.push(Listed { card, slots });
        }
        if let ([.., name, next], Some(Listed { card, .. })) =
            (rest.get(..=used).unwrap_or_default(), listed.last())
            && !(name.ends_item || name.is_number())
            && next
                .word
                .parse()
                .is_ok_and(|slot| card.talent(slot).is_some())
        {
            return Err(refusal!(
                call,
                "spam-slot-or-card",
                name = name.word,
                number = next.word
            ));
        }
        rest = &rest[used..];
    }
    if listed.is_empty() {
        return Err(refusal!(call, "spam-unknown-card", typed = quote(&typed)));
    }
    Ok(listed)
}

/// Cards for one deck: none twice, and one talent each at most.
pub fn picks(call: &Call, pack: &SpamPack, typed: &str) -> Result<Vec<Pick>, Error> {
    let (listed, words) = (cards(call, pack, typed)?, Words::new(call, pack));
    if let Some(repeated) = listed
        .iter()
        .duplicates_by(|listed| listed.card.number)
        .next()
    {
        return Err(refusal!(
            call,
            "spam-repeated-card",
            name = words.name(repeated.card)
        ));
    }
    let pick = |listed: &Listed| match listed.slots[..] {
        [] | [_] => Ok(Pick {
            number: listed.card.number,
            talent: listed.slots.first().copied(),
        }),
        _ => Err(refusal!(
            call,
            "spam-one-talent",
            name = words.name(listed.card)
        )),
    };
    listed.iter().map(pick).collect()
}

fn tokens(typed: &str) -> Vec<Token<'_>> {
    let mut tokens: Vec<Token> = Vec::new();
    for found in TOKEN.captures_iter(typed) {
        if let Some((word, slots)) = found.name("word").zip(found.name("slots")) {
            tokens.push(Token {
                word: word.as_str(),
                slots: slots.as_str(),
                ends_item: !slots.is_empty(),
            });
        } else if let Some(last) = tokens.last_mut() {
            last.ends_item = true;
        }
    }
    tokens
}

/// The names that the list starts with, and how many tokens they take.
fn next_names(pack: &SpamPack, tokens: &[Token]) -> (Vec<String>, usize) {
    let joined = |count: usize| tokens[..count].iter().map(|token| token.word).join(" ");
    if tokens[0].is_number() {
        return (vec![joined(1)], 1);
    }
    // A whole name comes first, as some hold a comma or an ampersand.
    let reach = tokens
        .iter()
        .take(MOST_WORDS_IN_A_NAME)
        .take_while_inclusive(|token| token.slots.is_empty())
        .count();
    if let Some(count) = (1..=reach)
        .rev()
        .find(|&count| pack.index().exact(&joined(count)).is_some())
    {
        return (vec![joined(count)], count);
    }
    let count = tokens
        .iter()
        .take_while(|token| !token.is_number())
        .take_while_inclusive(|token| !token.ends_item)
        .count();
    let item = joined(count);
    match pack.index().find(&item) {
        names::Found::Doubtful(_) => (
            pack.index()
                .split(&item, crate::bot::i18n::typed_words("typed-and")),
            count,
        ),
        _ => (vec![item], count),
    }
}

fn slot(call: &Call, pack: &SpamPack, card: &Card, typed: &str) -> Result<u8, Error> {
    let words = Words::new(call, pack);
    let named = card.talents.iter().find(|talent| {
        let english = pack.rules.talents.get(&talent.id).map(|rule| &rule.en);
        english
            .into_iter()
            .chain([&talent.name])
            .any(|name| names::fold(name) == names::fold(typed))
    });
    named
        .map(|talent| talent.slot)
        .or(typed.parse().ok())
        .filter(|&slot| card.talent(slot).is_some())
        .ok_or_else(|| {
            let talents = card
                .talents
                .iter()
                .map(|talent| format!("{} {}", talent.slot, words.talent(&talent.id, &talent.name)))
                .join(", ");
            refusal!(
                call,
                "spam-bad-slot",
                name = words.name(card),
                typed = quote(typed),
                talents = talents
            )
        })
}

fn suggested(pack: &SpamPack, typed: &str) -> Vec<u16> {
    let by_number = typed
        .trim()
        .trim_start_matches('#')
        .parse()
        .ok()
        .filter(|&number| pack.library.card(number).is_some());
    by_number
        .into_iter()
        .chain(pack.index().suggest(typed, SUGGESTIONS))
        .unique()
        .take(SUGGESTIONS)
        .collect()
}

pub async fn complete_card(call: &Call, typed: &str) -> Result<Vec<Suggestion>, Error> {
    let pack = call.pack::<SpamPack>()?;
    let name = |number| Words::new(call, &pack).name_of(number);
    Ok(suggested(&pack, typed)
        .into_iter()
        .map(|number| Suggestion::new(format!("{} #{number}", name(number)), name(number)))
        .collect())
}

/// Completes the last card of a list, by its number where its name would not fit.
pub async fn complete_list(call: &Call, typed: &str) -> Result<Vec<Suggestion>, Error> {
    let pack = call.pack::<SpamPack>()?;
    let (finished, last) = pack.index().split_last(typed);
    let suggest = |number| {
        let name = Words::new(call, &pack).name_of(number);
        let by_name = format!("{finished}{name}");
        let fits = |value: &str| markup::length(value) <= LONGEST_SUGGESTION;
        if fits(&by_name) {
            Some(Suggestion::of(by_name))
        } else {
            Some(Suggestion::new(
                format!("… {name}"),
                format!("{finished}{number}"),
            ))
            .filter(|suggestion| fits(&suggestion.value))
        }
    };
    Ok(suggested(&pack, last)
        .into_iter()
        .filter_map(suggest)
        .collect())
}
