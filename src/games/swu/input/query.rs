//! Search terms as card players write them: `cost<=3 aspect:cunning -trait:rebel does:draw,search`.

use std::ops::RangeInclusive;

use itertools::Itertools;
use serde::de::{DeserializeOwned, IntoDeserializer, value};
use unicode_normalization::UnicodeNormalization;

use crate::bot::i18n::is_typed_word;
use crate::bot::prelude::*;
use crate::games::swu::engine::ability::{Keyword, Token, Trigger};
use crate::games::swu::engine::search::{Does, Query, Stat, Term, Test};
use crate::games::swu::engine::{Arena, Aspect, Kind};
use crate::games::swu::pack::{Swu, colour};
use crate::util::names::fold;

const MAX_TESTS: usize = 20;
const OPERATORS: [char; 7] = [':', '=', '<', '>', '!', '≤', '≥'];
const QUOTES: [char; 3] = ['"', '“', '”'];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Field {
    Stat(Stat),
    Aspect,
    Type,
    Trait,
    Keyword,
    Does,
    When,
    Set,
    Rarity,
    Is,
    Name,
}

/// With the name that ends its keys in the wording.
const FIELDS: [(Field, &str); 13] = [
    (Field::Stat(Stat::Cost), "cost"),
    (Field::Stat(Stat::Power), "power"),
    (Field::Stat(Stat::Hp), "hp"),
    (Field::Aspect, "aspect"),
    (Field::Type, "type"),
    (Field::Trait, "trait"),
    (Field::Keyword, "keyword"),
    (Field::Does, "does"),
    (Field::When, "when"),
    (Field::Set, "set"),
    (Field::Rarity, "rarity"),
    (Field::Is, "is"),
    (Field::Name, "name"),
];

#[derive(Clone, Debug, PartialEq)]
pub enum QueryError {
    UnknownTerm(String),
    UnknownValue(Field, String),
    TooLong,
}

impl QueryError {
    pub fn refusal(self, lang: Lang) -> Error {
        let (term, help) = match self {
            Self::TooLong => return refusal!(lang, "swu-search-too-long", limit = MAX_TESTS),
            Self::UnknownTerm(term) => (term, "terms"),
            Self::UnknownValue(Field::Stat(_), term) => (term, "number"),
            Self::UnknownValue(field, term) => {
                let named = FIELDS.iter().find(|(own, _)| *own == field);
                (term, named.map_or("terms", |&(_, name)| name))
            }
        };
        let unknown = t!(lang, "swu-search-unknown", term = quote(&term));
        Error::User(unknown + "\n" + &t!(lang, format!("swu-search-help-{help}")))
    }
}

pub fn parse(pack: &Swu, typed: &str) -> Result<Query, QueryError> {
    let words = words(&typed.nfkc().collect::<String>());
    if words.iter().flat_map(|word| word.split(',')).count() > MAX_TESTS {
        return Err(QueryError::TooLong);
    }
    let mut words = words.into_iter().peekable();
    let mut terms = Vec::<Term>::new();
    while let Some(word) = words.next() {
        if is_typed_word("typed-swu-and", &word) {
            continue;
        }
        let alternative = words.next_if(|_| is_typed_word("typed-swu-or", &word));
        let (word, is_alternative) = alternative.map_or((word, false), |next| (next, true));
        // A value of two words needs no quotes: `trait:bounty hunter`.
        let longer = words
            .peek()
            .filter(|next| word.contains(OPERATORS) && !next.contains(OPERATORS))
            .filter(|next| next.starts_with(char::is_alphabetic))
            .and_then(|next| term(pack, &format!("{word} {next}")).ok());
        let term = match longer {
            Some(term) => {
                words.next();
                term
            }
            None => term(pack, &word)?,
        };
        match terms.last_mut() {
            _ if !is_alternative => terms.push(term),
            Some(last) if !last.negated && !term.negated => last.tests.extend(term.tests),
            _ => return Err(QueryError::UnknownTerm(word)),
        }
    }
    if terms.is_empty() {
        return Err(QueryError::UnknownTerm(typed.to_owned()));
    }
    Ok(Query(terms))
}

/// Splits at spaces, except in quotes and around an operator.
fn words(typed: &str) -> Vec<String> {
    let (mut words, mut quoted) = (Vec::<String>::new(), false);
    for word in typed.split_whitespace() {
        let goes_on = |last: &str| {
            let more_values = last.ends_with(',') && !word.contains(OPERATORS);
            let opens = word.starts_with(OPERATORS) && !last.contains(OPERATORS);
            (last.ends_with(OPERATORS) && !last.ends_with('!')) || opens || more_values
        };
        match words.last_mut() {
            Some(last) if quoted => *last = format!("{last} {word}"),
            Some(last) if goes_on(last) => last.push_str(word),
            _ => words.push(word.to_owned()),
        }
        quoted ^= word.matches(QUOTES).count() % 2 == 1;
    }
    words
}

fn term(pack: &Swu, word: &str) -> Result<Term, QueryError> {
    let (negated, rest) = word
        .strip_prefix('-')
        .map_or((false, word), |rest| (true, rest));
    let is_name = |at: &usize| rest.starts_with(QUOTES) || rest[*at..].trim_matches('!').is_empty();
    let (field, operator, values) = match rest.find(OPERATORS).filter(|at| !is_name(at)) {
        None => (Field::Name, ":", rest),
        Some(at) => {
            let (key, after) = rest.split_at(at);
            let values = after.trim_start_matches(OPERATORS);
            let is_key = |name| is_typed_word(&format!("typed-swu-term-{name}"), key);
            let field = FIELDS.iter().find(|(_, name)| is_key(name));
            let field = field.ok_or_else(|| QueryError::UnknownTerm(word.to_owned()))?;
            (field.0, &after[..after.len() - values.len()], values)
        }
    };
    let operator = operator.trim_start_matches(':');
    let (negated, operator) = match operator {
        "!=" | "!" | "<>" => (!negated, ""),
        "=" | "==" => (negated, ""),
        _ => (negated, operator),
    };
    let values = values.split(|letter| letter == ',' && field != Field::Name);
    let tests = values.filter(|value| !value.is_empty()).map(|value| {
        let value = value.trim_matches(QUOTES).to_lowercase();
        match field {
            Field::Stat(stat) => Some(Test::Stat(stat, range(operator, &value)?)),
            _ if operator.is_empty() => test(pack, field, &value),
            _ => None,
        }
    });
    match tests.collect::<Option<Vec<Test>>>() {
        Some(tests) if !tests.is_empty() => Ok(Term { negated, tests }),
        _ => Err(QueryError::UnknownValue(field, word.to_owned())),
    }
}

/// `3`, `2-4` or `5+`, or a number after a comparison.
fn range(operator: &str, value: &str) -> Option<RangeInclusive<i32>> {
    let number = |text: &str| text.parse::<i8>().ok().map(i32::from);
    Some(match operator {
        "<" => i32::MIN..=number(value)? - 1,
        "<=" | "=<" | "≤" => i32::MIN..=number(value)?,
        ">" => number(value)? + 1..=i32::MAX,
        ">=" | "=>" | "≥" => number(value)?..=i32::MAX,
        "" if value.ends_with('+') => number(value.trim_end_matches('+'))?..=i32::MAX,
        "" => match value.split_once('-').filter(|(low, _)| !low.is_empty()) {
            Some((low, high)) => number(low)?..=number(high)?,
            None => number(value)?..=number(value)?,
        },
        _ => return None,
    })
}

/// By the name that the pack gives it. Cards are in English, so their keywords and tokens are too.
fn variant<T: DeserializeOwned>(name: &str) -> Option<T> {
    let name = name.split([' ', '_']).join("-");
    let read = |name: &str| -> Result<T, value::Error> { T::deserialize(name.into_deserializer()) };
    read(&name)
        .or_else(|_| read(name.trim_end_matches('s')))
        .ok()
}

fn typed<T: Copy>(word: &str, things: &[(T, &str)]) -> Option<T> {
    let thing = things.iter().find(|(_, key)| is_typed_word(key, word));
    thing.map(|&(thing, _)| thing)
}

fn aspect(word: &str) -> Option<Aspect> {
    let aspects = [
        (Aspect::Vigilance, "typed-swu-vigilance"),
        (Aspect::Command, "typed-swu-command"),
        (Aspect::Aggression, "typed-swu-aggression"),
        (Aspect::Cunning, "typed-swu-cunning"),
        (Aspect::Heroism, "typed-swu-heroism"),
        (Aspect::Villainy, "typed-swu-villainy"),
    ];
    colour(word).or_else(|| typed(word, &aspects))
}

fn kind_or_arena(word: &str) -> Option<Test> {
    let kinds = [
        (Kind::Leader, "typed-swu-leader"),
        (Kind::Base, "typed-swu-base"),
        (Kind::Unit, "typed-swu-unit"),
        (Kind::Event, "typed-swu-event"),
        (Kind::Upgrade, "typed-swu-upgrade"),
    ];
    let arenas = [
        (Arena::Ground, "typed-swu-ground"),
        (Arena::Space, "typed-swu-space"),
    ];
    let kind = typed(word, &kinds).or_else(|| variant(word));
    kind.map(Test::Kind)
        .or_else(|| typed(word, &arenas).map(Test::Arena))
}

fn test(pack: &Swu, field: Field, word: &str) -> Option<Test> {
    let (folded, mut cards) = (fold(word), pack.catalog.cards.iter());
    match field {
        Field::Stat(_) => None,
        Field::Aspect if is_typed_word("typed-swu-neutral", word) => Some(Test::Neutral),
        Field::Aspect => aspect(word).map(Test::Aspect),
        Field::Type => kind_or_arena(word),
        Field::Trait => {
            let mut traits = cards.flat_map(|card| &card.traits).unique();
            let name = traits.find(|name| {
                [folded.as_str(), folded.trim_end_matches('s')].contains(&fold(name).as_str())
            });
            name.cloned().map(Test::Trait)
        }
        // The pack keeps only the condition of a Coordinate ability.
        Field::Keyword => variant(word)
            .filter(|&keyword| keyword != Keyword::Coordinate)
            .map(Test::Keyword),
        Field::Does => (variant::<Does>(word))
            .or_else(|| variant::<Token>(word).map(Does::Gives))
            .or_else(|| variant::<Keyword>(word).map(Does::Gain))
            .map(Test::Does),
        Field::When => variant::<Trigger>(word).map(Test::When),
        Field::Set => {
            let mut sets = pack.legality.sets.iter();
            let set = pack
                .legality
                .set(word)
                .or_else(|| sets.find(|set| fold(&set.name) == folded));
            set.map(|set| Test::Set(set.code.clone()))
        }
        Field::Rarity => variant(word).map(Test::Rarity),
        Field::Is if word == "unique" => Some(Test::Unique),
        Field::Is => variant(word)
            .map(Test::Verdict)
            .or_else(|| kind_or_arena(word)),
        Field::Name => {
            let test = Test::Name(folded.clone());
            (!folded.is_empty() && cards.any(|card| test.passes(card, None))).then_some(test)
        }
    }
}
