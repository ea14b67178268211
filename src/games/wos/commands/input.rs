//! Heroes, ratios and widgets as players type them.

use itertools::Itertools;
use poise::ChoiceParameter;
use unicode_normalization::UnicodeNormalization;

use super::words;
use crate::bot::prelude::*;
use crate::games::wos::engine::{
    Class, Formation, Hero, Leader, MAX_WIDGET_LEVEL, Mode, Profile, Ratio, RatioError, SameClass,
};
use crate::games::wos::pack::Wos;
use crate::games::wos::settings;

pub fn hero<'a>(call: &Call, pack: &'a Wos, typed: &str) -> Result<&'a Hero, Error> {
    let name = |index: usize| words::name(call.lang, &pack.heroes[index]).to_owned();
    let date = Some(pack.heroes_origin.date.as_str());
    let found = call.resolve(&pack.names, typed, "wos-unknown-hero", date, name)?;
    Ok(&pack.heroes[found[0]])
}

/// A list split by commas, plus signs, slashes or spaces.
pub fn heroes<'a>(call: &Call, pack: &'a Wos, typed: &str) -> Result<Vec<&'a Hero>, Error> {
    pack.names
        .split(typed)
        .iter()
        .map(|name| hero(call, pack, name))
        .collect()
}

/// `widgets` are in the order that the leaders were typed.
pub fn formation<'a>(
    call: &Call,
    pack: &'a Wos,
    leaders: &str,
    typed_ratio: Option<&str>,
    mode: Option<Mode>,
    widgets: Option<&str>,
) -> Result<Formation<'a>, Error> {
    let heroes = heroes(call, pack, leaders)?;
    if !(1..=Class::ALL.len()).contains(&heroes.len()) {
        return Err(refusal!(call, "wos-leader-count", count = heroes.len()));
    }
    let ratio = typed_ratio
        .map(|typed| ratio(call, typed))
        .transpose()?
        .unwrap_or_default();
    let levels = widgets
        .map(|typed| widget_levels(call, typed, heroes.len()))
        .transpose()?
        .unwrap_or_default();
    let leader = |(hero, level): (&'a Hero, u8)| {
        if hero.widget.is_none() && level > 0 {
            call.remark(t!(
                call,
                "wos-widget-ignored",
                hero = words::name(call.lang, hero)
            ));
        }
        Leader {
            hero,
            widget: hero.widget.as_ref().map_or(0, |_| level),
        }
    };
    let leaders = heroes
        .into_iter()
        .zip(levels.into_iter().chain(std::iter::repeat(0)))
        .map(leader);
    Formation::new(leaders.collect(), ratio, mode.unwrap_or_default()).map_err(
        |SameClass(one, other)| {
            let [first, second] = [one, other].map(|hero| words::name(call.lang, hero));
            if one == other {
                return refusal!(call, "wos-leader-twice", hero = first);
            }
            let class = words::classes(call.lang, one.class.into());
            refusal!(
                call,
                "wos-same-class",
                first = first,
                second = second,
                class = class
            )
        },
    )
}

pub fn ratio(call: &Call, typed: &str) -> Result<Ratio, Error> {
    let numbers = numbers(&with_zeros(typed))
        .iter()
        .map(|number| number.parse().unwrap_or(f64::NAN))
        .collect_vec();
    Ratio::new(&numbers).map_err(|fault| {
        let key = match fault {
            RatioError::NotANumber => "wos-ratio-not-a-number",
            RatioError::Negative => "wos-ratio-negative",
            RatioError::Zero => "wos-ratio-zero",
            RatioError::NotThree => "wos-ratio-not-three",
        };
        refusal!(call, key, typed = quote(typed))
    })
}

fn widget_levels(call: &Call, typed: &str, leaders: usize) -> Result<Vec<u8>, Error> {
    let level = |number: &String| {
        let level = number
            .parse()
            .ok()
            .filter(|&level| level <= MAX_WIDGET_LEVEL);
        level.ok_or_else(|| {
            refusal!(
                call,
                "wos-widget-level",
                typed = quote(number),
                max = MAX_WIDGET_LEVEL
            )
        })
    };
    // A level has no decimals, so a comma always separates.
    let levels: Vec<u8> = numbers(&with_zeros(typed).replace(',', " "))
        .iter()
        .map(level)
        .try_collect()?;
    if levels.len() > leaders {
        return Err(refusal!(
            call,
            "wos-widget-count",
            levels = levels.len(),
            leaders = leaders
        ));
    }
    if levels.len() < leaders {
        call.remark(t!(call, "wos-widget-missing"));
    }
    Ok(levels)
}

/// An empty place, as in `10,,8` or `60//40`, is a zero: leaving it out would move the rest up.
fn with_zeros(typed: &str) -> String {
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
fn numbers(typed: &str) -> Vec<String> {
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

/// The option, else the guild's setting, else classic.
pub fn profile(call: &Call, option: Option<Profile>) -> Profile {
    option
        .or_else(|| Profile::from_name(settings::model(call)?))
        .unwrap_or_default()
}

/// The generation that the user or the guild has stated. A setting older than a leader is out of date.
pub fn stated_generation(call: &Call, formation: &Formation, option: Option<u8>) -> Option<u8> {
    option.or(settings::generation(call).map(|setting| setting.max(formation.generation())))
}

/// The stated generation, else the newest leader's.
pub fn generation(call: &Call, formation: &Formation, option: Option<u8>) -> u8 {
    stated_generation(call, formation, option).unwrap_or_else(|| formation.generation())
}
