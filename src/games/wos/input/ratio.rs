//! Ratios and other short lists of numbers, as players type them.

use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;
use unicode_normalization::UnicodeNormalization;

use crate::bot::i18n::is_typed_word;
use crate::bot::prelude::*;
use crate::games::wos::engine::{Class, Ratio, RatioError};
use crate::util::pattern;

/// With the mark that shortens it, or the hyphen that ties it to its number.
static WORD: LazyLock<Regex> = LazyLock::new(|| pattern(r"\p{L}[\p{L}\p{M}]*[.'’]?-?"));

/// Infantry, lancers and marksmen in that order, or in any order with the classes named.
pub fn ratio(call: &Call, typed: &str) -> Result<Ratio, Error> {
    let text: String = typed.nfkc().collect();
    let classes = words(&text).filter_map(class).collect_vec();
    let shares = if classes.is_empty() {
        parsed(&with_zeros(&text))
    } else {
        let unknown = |word: &&str| class(word).is_none() && !is_typed_word("typed-wos-and", word);
        if let Some(word) = words(&text).find(unknown) {
            return Err(refusal!(call, "wos-ratio-class", typed = quote(word)));
        }
        let shares = parsed(
            &WORD
                .replace_all(&text, " ")
                .replace(['=', '(', ')', '&'], " "),
        );
        if shares.len() != classes.len() || !classes.iter().all_unique() {
            return Err(refusal!(call, "wos-ratio-pairs", typed = quote(typed)));
        }
        let place = |class| classes.iter().position(|&named| named == class);
        (Class::ALL.map(|class| place(class).map_or(0.0, |place| shares[place]))).into()
    };
    Ratio::new(&shares).map_err(|fault| {
        let key = match fault {
            RatioError::NotANumber => "wos-ratio-not-a-number",
            RatioError::Negative => "wos-ratio-negative",
            RatioError::Zero => "wos-ratio-zero",
            RatioError::NotThree => "wos-ratio-not-three",
        };
        refusal!(call, key, typed = quote(typed))
    })
}

/// Numbers with something between them, and no words but classes. A name such as `1234` or `M1` is not one.
pub fn is_ratio(typed: &str) -> bool {
    typed.contains(char::is_numeric)
        && !typed.chars().all(char::is_numeric)
        && words(typed).count() != 1
        && words(typed).all(|word| class(word).is_some() || is_typed_word("typed-wos-and", word))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    WORD.find_iter(text).map(|word| word.as_str())
}

fn class(word: &str) -> Option<Class> {
    let keys = [
        "typed-wos-infantry",
        "typed-wos-lancers",
        "typed-wos-marksmen",
    ];
    let named = keys.iter().position(|key| is_typed_word(key, word));
    named.map(|index| Class::ALL[index])
}

fn parsed(text: &str) -> Vec<f64> {
    let numbers = numbers(text).into_iter();
    numbers
        .map(|number| number.parse().unwrap_or(f64::NAN))
        .collect()
}

/// An empty place, as in `10,,8` or `60//40`, is a zero: leaving it out would move the rest up.
pub(super) fn with_zeros(typed: &str) -> String {
    let Some(mark) = ["/", ":", ";", ","]
        .into_iter()
        .find(|mark| typed.contains(mark))
    else {
        return typed.to_owned();
    };
    let places = typed.trim().trim_end_matches(mark).split(mark);
    places
        .map(|place| if place.trim().is_empty() { "0" } else { place })
        .join(mark)
}

/// The items of a list of numbers such as `48%/4%/48%`, `48-4-48`, `48,4,48` or `47,5 5 47,5`.
pub(super) fn numbers(typed: &str) -> Vec<String> {
    let mut text = String::new();
    for letter in typed.nfkc().filter(|&letter| letter != '%') {
        let after_digit = text.ends_with(|last: char| last.is_ascii_digit());
        text.push(match letter {
            '/' | ':' | ';' | '|' | '、' => ' ',
            '-' | '–' | '−' if after_digit => ' ',
            '–' | '−' => '-',
            other => other,
        });
    }
    let items = text.split_whitespace().map(|item| item.trim_matches(','));
    let items = items
        .filter(|item| !matches!(*item, "" | "-"))
        .collect_vec();
    if items.len() == Class::ALL.len() {
        return items.iter().map(|item| item.replace(',', ".")).collect();
    }
    items
        .iter()
        .flat_map(|item| item.split(','))
        .map(str::to_owned)
        .collect()
}
