//! Lists of powers: a member's attack teams, and the enemy's defences.

use std::cmp::Reverse;
use std::collections::HashMap;

use itertools::Itertools;

use super::reader::{MAX_NAME_CHARS, Reader, is_none};
use crate::bot::prelude::*;
use crate::games::solgard::engine::{Defence, MIN_TEAM_POWER};
use crate::util::numbers;

/// A clash has had 54.
const MAX_DEFENCES: usize = 150;
const OUTLIER_RATIO: u64 = 5;

/// Strongest first.
pub fn team_powers(reader: Reader<'_>, text: &str) -> Result<Vec<u64>, Error> {
    if is_none(text) {
        return Ok(Vec::new());
    }
    let mut powers: Vec<u64> = numbers::words(text)
        .map(|power| reader.team_power(power))
        .try_collect()?;
    let limit = reader.rules.clash.attacks;
    if !(1..=limit).contains(&powers.len()) {
        return Err(reader.refuse(t!(reader.call, "solgard-shape-teams", limit = limit)));
    }
    powers.sort_by_key(|&power| Reverse(power));
    Ok(powers)
}

/// Names, each followed by its powers. Line breaks are not needed, as a slash command's option cannot hold them.
pub fn defences(reader: Reader<'_>, text: &str) -> Result<Vec<Defence>, Error> {
    let mut defences: Vec<Defence> = Vec::new();
    let mut counts = HashMap::new();
    for line in text.split(['\n', ';']) {
        let (mut enemy, mut pending) = (String::new(), Vec::new());
        let first = defences.len();
        for word in numbers::words(&line.replace(':', ": ")) {
            let is_figure = word
                .trim_start_matches(['-', '+'])
                .starts_with(|first: char| first.is_ascii_digit())
                && word
                    .chars()
                    .all(|letter| !letter.is_alphabetic() && letter != ':');
            let is_list_number = word
                .strip_suffix(['.', ')'])
                .and_then(|number| numbers::whole(number).ok())
                .is_some_and(|number| number < MIN_TEAM_POWER);
            // The 2 of "Viking 2" belongs to the name.
            let ends_name = !pending.is_empty()
                && numbers::whole(word).is_ok_and(|number| number < MIN_TEAM_POWER);
            if is_list_number
                || word
                    .chars()
                    .all(|letter| letter.is_ascii_punctuation() || "–—•".contains(letter))
            {
                continue;
            }
            if !is_figure || ends_name {
                refuse_rounded(reader, word)?;
                pending.push(word.trim_end_matches(':').to_owned());
                continue;
            }
            if !pending.is_empty() {
                enemy = markup::shorten(&std::mem::take(&mut pending).join(" "), MAX_NAME_CHARS);
            }
            let number = counts
                .entry(enemy.clone())
                .and_modify(|count| *count += 1)
                .or_insert(1);
            defences.push(Defence {
                enemy: enemy.clone(),
                number: *number,
                power: reader.team_power(word)?,
            });
        }
        if !pending.is_empty() {
            if defences
                .get(first)
                .is_some_and(|defence| defence.enemy.is_empty())
            {
                return Err(reader.refuse(t!(reader.call, "solgard-clash-name-first")));
            }
            reader.call.remark(t!(
                reader.call,
                "solgard-clash-no-power",
                typed = quote(&pending.join(" "))
            ));
        }
    }
    if !(1..=MAX_DEFENCES).contains(&defences.len()) {
        return Err(reader.refuse(t!(
            reader.call,
            "solgard-shape-defences",
            limit = MAX_DEFENCES
        )));
    }
    remark_outliers(reader.call, &defences);
    Ok(defences)
}

/// A lost digit, or a number that belongs to a name, would otherwise send a team to the wrong place unnoticed.
fn remark_outliers(call: &Call, defences: &[Defence]) {
    let powers = defences
        .iter()
        .map(|defence| defence.power)
        .sorted()
        .collect_vec();
    let median = powers[powers.len() / 2];
    let odd = powers
        .iter()
        .find(|&&power| power.max(median) > power.min(median) * OUTLIER_RATIO);
    if let Some(&power) = odd {
        call.remark(t!(
            call,
            "solgard-clash-outlier",
            power = call.lang.integer(power)
        ));
    }
}

/// `41.2k` would otherwise pass for a name.
fn refuse_rounded(reader: Reader<'_>, word: &str) -> Result<(), Error> {
    match word.strip_suffix(['k', 'K', '만']).map(numbers::decimal) {
        Some(Ok(_)) => {
            Err(reader.refuse(t!(reader.call, "solgard-not-a-number", typed = quote(word))))
        }
        _ => Ok(()),
    }
}
