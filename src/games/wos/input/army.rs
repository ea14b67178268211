//! The fields of an army, as people type them and as they are written back into a form.

use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;
use unicode_normalization::UnicodeNormalization;

use crate::bot::i18n::{is_typed_word, typed_words};
use crate::bot::prelude::*;
use crate::games::wos::engine::battle::{
    ArmyError, ArmyRecord, Bonuses, MAX_JOINERS, MAX_TROOPS, TroopPack,
};
use crate::games::wos::engine::{MAX_SKILL_LEVEL, Stat};
use crate::games::wos::format;
use crate::games::wos::input;
use crate::games::wos::pack::Wos;
use crate::util::numbers;
use crate::util::numbers::NumberError;
use crate::util::pattern;

/// Buttons write an empty list so.
const NOBODY: &str = "none";

/// A pattern for any of the words of a message.
fn any_of(key: &str) -> String {
    typed_words(key)
        .iter()
        .map(|word| regex::escape(word))
        .join("|")
}

pub fn check(call: &Call, record: &ArmyRecord) -> Result<(), Error> {
    let (heroes, troops) = (call.pack::<Wos>()?, call.pack::<TroopPack>()?);
    let checked = record.army(&heroes).check(&troops);
    checked.map_err(|fault| army_refusal(call, fault))
}

fn army_refusal(call: &Call, fault: ArmyError) -> Error {
    Error::User(format::army_error(call.lang, fault))
}

/// The game shortens counts, so `480k` and `1.2M` are written out.
fn spelled(typed: &str) -> std::borrow::Cow<'_, str> {
    static SHORTENED: LazyLock<Regex> = LazyLock::new(|| {
        let unit = any_of("typed-wos-ten-thousand");
        pattern(&format!(
            r"(?i)([0-9]+(?:[.,][0-9]{{1,2}})?) ?(k|m|{unit})\b"
        ))
    });
    SHORTENED.replace_all(typed, |found: &regex::Captures| {
        let unit = match &found[2] {
            "m" | "M" => 1e6,
            "k" | "K" => 1e3,
            _ => 1e4,
        };
        numbers::decimal(&found[1]).map_or_else(
            |_| found[0].to_owned(),
            |number| format!("{:.0}", number * unit),
        )
    })
}

/// The size of one march.
pub fn count(typed: &str) -> Option<u64> {
    let count = numbers::whole(&spelled(typed)).ok();
    count.filter(|count| (1..=MAX_TROOPS).contains(count))
}

/// Infantry, lancers and marksmen.
pub fn troops(call: &Call, typed: &str) -> Result<[u64; 3], Error> {
    let counts = numbers::exactly::<3>(&spelled(typed))
        .map_err(|error| number_error(call, "troops", typed, error))?;
    match counts.into_iter().fold(0, u64::saturating_add) {
        0 => Err(army_refusal(call, ArmyError::Empty)),
        total if total > MAX_TROOPS => Err(army_refusal(call, ArmyError::TooLarge)),
        _ => Ok(counts),
    }
}

/// A tier and a fire crystal level for all classes, or one pair for each.
pub fn tiers(call: &Call, typed: &str) -> Result<[[u8; 2]; 3], Error> {
    static TIER: LazyLock<Regex> = LazyLock::new(|| {
        let [tier, crystal] = ["typed-wos-tier", "typed-wos-crystal"].map(any_of);
        pattern(&format!(
            r"(?i)^(?:{tier})?\s*([0-9]{{1,2}})\s*(?:{tier})?(?:(?:[\s,/-]*(?:{crystal})\s*|[\s,/]+)([0-9]{{1,2}}))?$"
        ))
    });
    let read = |text: &str| {
        let found = TIER.captures(text.trim())?;
        let number = |group| {
            found
                .get(group)
                .map_or(Some(0), |digits| digits.as_str().parse().ok())
        };
        Some([number(1)?, number(2)?])
    };
    let text: String = typed.nfkc().collect();
    let each = || {
        text.split(['/', ',', ';', '\n'])
            .map(read)
            .collect::<Option<Vec<_>>>()?
            .try_into()
            .ok()
    };
    let tiers = read(&text).map(|tier| [tier; 3]).or_else(each);
    tiers.ok_or_else(|| refusal!(call, "battle-error-tier-form", typed = quote(typed)))
}

/// The twelve percentages of a report, or four for all classes.
pub fn stats(call: &Call, typed: &str) -> Result<Bonuses, Error> {
    // A space may group thousands and a comma may be a decimal mark, so they part numbers only when
    // the count does not come out otherwise.
    static PARTINGS: LazyLock<[Regex; 3]> =
        LazyLock::new(|| [r"[/;|\n\t%]|, ", r"[/;|\s%]|, ", r"[/;|\s%,]"].map(pattern));
    let text: String = typed.nfkc().collect();
    let readings = PARTINGS.each_ref().map(|parting| {
        let words = parting
            .split(&text)
            .map(|word| word.trim().trim_matches(','))
            .filter(|word| !word.is_empty());
        let numbers: Vec<f64> = words.map(percentage).try_collect()?;
        match numbers.as_chunks::<{ Stat::ALL.len() }>() {
            (&[all], []) => Ok([all; 3]),
            (&[infantry, lancers, marksmen], []) => Ok([infantry, lancers, marksmen]),
            _ => Err(NumberError::Count(numbers.len())),
        }
    });
    let [first, by_spaces, by_commas] = readings;
    let error = |error| number_error(call, "stats", typed, error);
    first
        .or(by_spaces.clone())
        .or_else(|_| match (by_spaces, by_commas) {
            (Err(count @ NumberError::Count(_)), Err(_)) => Err(error(count)),
            (_, by_commas) => by_commas.map_err(error),
        })
}

/// Reports show at most two decimals, so three digits after a comma are thousands.
fn percentage(word: &str) -> Result<f64, NumberError> {
    match numbers::decimal(word) {
        Err(NumberError::Ambiguous) if word.contains(',') => {
            numbers::whole(word).map(|whole| whole as f64)
        }
        read => read,
    }
}

/// Names, each of which may be followed by its skill levels: `Jeronimo 5/5/3, Mia 4, Alonso`.
pub fn leaders(call: &Call, pack: &Wos, typed: &str) -> Result<Vec<(String, [u8; 3])>, Error> {
    static LEVELS: LazyLock<Regex> = LazyLock::new(|| pattern(r"\(?[0-9](?:[ /.-]?[0-9])*\)?"));
    if is_nobody(typed) {
        return Ok(Vec::new());
    }
    let mut leaders = Vec::new();
    let mut groups = LEVELS.find_iter(typed);
    for names in LEVELS.split(typed) {
        let named = !names::fold(names).is_empty();
        if named {
            let heroes = input::heroes(call, pack, names)?;
            leaders.extend(
                heroes
                    .into_iter()
                    .map(|hero| (hero.id.clone(), [MAX_SKILL_LEVEL; 3])),
            );
        }
        let Some(group) = groups.next() else { break };
        let digits = group
            .as_str()
            .bytes()
            .filter(u8::is_ascii_digit)
            .map(|digit| digit - b'0')
            .collect_vec();
        match (leaders.last_mut().filter(|_| named), &digits[..]) {
            (Some((_, levels)), &[all]) => *levels = [all; 3],
            (Some((_, levels)), &[first, second]) => *levels = [first, second, 0],
            (Some((_, levels)), &[first, second, third]) => *levels = [first, second, third],
            _ => {
                return Err(refusal!(
                    call,
                    "battle-error-levels-form",
                    typed = quote(group.as_str())
                ));
            }
        }
    }
    // The same rules as for a rally's leaders: at most three, and one of a class.
    input::formation(
        call,
        pack,
        &leaders.iter().map(|(id, _)| id).join(","),
        None,
        None,
        None,
    )?;
    leaders.sort_by_key(|(id, _)| pack.hero(id).map(|hero| hero.class));
    Ok(leaders)
}

pub fn joiners(call: &Call, pack: &Wos, typed: &str) -> Result<Vec<String>, Error> {
    let heroes = if is_nobody(typed) {
        Vec::new()
    } else {
        input::heroes(call, pack, typed)?
    };
    if heroes.len() > MAX_JOINERS {
        return Err(army_refusal(call, ArmyError::TooManyJoiners));
    }
    Ok(heroes.into_iter().map(|hero| hero.id.clone()).collect())
}

/// Ids as the value of a `joiners` option.
pub fn write_joiners<'a>(ids: impl IntoIterator<Item = &'a String>) -> String {
    Some(ids.into_iter().join(","))
        .filter(|list| !list.is_empty())
        .unwrap_or_else(|| NOBODY.to_owned())
}

pub fn write_tiers(tiers: [[u8; 2]; 3]) -> String {
    let shown = if tiers.iter().all_equal() {
        &tiers[..1]
    } else {
        &tiers
    };
    let write = |&[tier, crystal]: &[u8; 2]| match crystal {
        0 => format!("T{tier}"),
        _ => format!("T{tier} FC{crystal}"),
    };
    shown.iter().map(write).join(" / ")
}

fn is_nobody(typed: &str) -> bool {
    matches!(typed, "-" | "0") || is_typed_word("typed-wos-nobody", typed)
}

fn number_error(call: &Call, option: &str, typed: &str, error: NumberError) -> Error {
    let fault = match error {
        NumberError::NotANumber(word) => t!(
            call,
            "battle-number-unreadable",
            option = option,
            typed = quote(&word)
        ),
        NumberError::Negative => t!(call, "battle-number-negative", option = option),
        NumberError::Fraction => t!(call, "battle-number-fraction", option = option),
        NumberError::TooLarge => t!(call, "battle-number-too-large", option = option),
        NumberError::Ambiguous => t!(
            call,
            "battle-number-ambiguous",
            option = option,
            typed = quote(typed)
        ),
        NumberError::Count(count) => {
            t!(call, "battle-number-count", option = option, count = count)
        }
    };
    Error::User(format!(
        "{fault} {}",
        t!(call, format!("battle-{option}-hint"))
    ))
}
