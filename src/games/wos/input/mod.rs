//! Heroes, ratios and widgets as players type them.

pub mod army;
pub mod complete;
pub mod rally;
mod ratio;
pub mod times;

use itertools::Itertools;
use poise::ChoiceParameter;

pub use self::ratio::{is_ratio, ratio};
use self::ratio::{numbers, with_zeros};
use crate::bot::prelude::*;
use crate::games::wos::engine::advice::{Method, Scope, usual_ratio};
use crate::games::wos::engine::{
    Class, Formation, Hero, Leader, MAX_WIDGET_LEVEL, Mode, Procs, Profile, SameClass,
};
use crate::games::wos::format;
use crate::games::wos::pack::Wos;
use crate::games::wos::settings;

choices!(Mode { Rally = "rally", Defender = "defender" });
choices!(Profile { Classic = "classic", Tested = "tested" });
choices!(Method { Classic = "classic", Tested = "tested", Simulated = "simulated", Recommended = "recommended" });
choices!(Procs { All = "all", None = "none" });

pub fn hero<'a>(call: &Call, pack: &'a Wos, typed: &str) -> Result<&'a Hero, Error> {
    let name = |index: usize| format::name(call.lang, &pack.heroes[index]).to_owned();
    let date = Some(pack.heroes_origin.date.as_str());
    let found = call.resolve(&pack.names, typed, "wos-unknown-hero", date, name)?;
    Ok(&pack.heroes[found[0]])
}

/// A list split by commas, plus signs, slashes or spaces.
pub fn heroes<'a>(call: &Call, pack: &'a Wos, typed: &str) -> Result<Vec<&'a Hero>, Error> {
    call.split(&pack.names, typed)
        .iter()
        .map(|name| hero(call, pack, name))
        .collect()
}

/// `widgets` are in the order that the leaders were typed. Without a ratio, it is the sheet's for these leaders.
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
    let ratio = typed_ratio.map(|typed| ratio(call, typed)).transpose()?;
    let levels = widgets
        .map(|typed| widget_levels(call, typed, heroes.len()))
        .transpose()?
        .unwrap_or_default();
    let leader = |(hero, level): (&'a Hero, u8)| {
        if hero.widget.is_none() && level > 0 {
            call.remark(t!(
                call,
                "wos-widget-ignored",
                hero = format::name(call.lang, hero)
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
    let mut formation = Formation::new(
        leaders.collect(),
        ratio.unwrap_or_default(),
        mode.unwrap_or_default(),
    )
    .map_err(|SameClass(one, other)| {
        let [first, second] = [one, other].map(|hero| format::name(call.lang, hero));
        if one == other {
            return refusal!(call, "wos-leader-twice", hero = first);
        }
        let class = format::classes(call.lang, one.class.into());
        refusal!(
            call,
            "wos-same-class",
            first = first,
            second = second,
            class = class
        )
    })?;
    if ratio.is_none() {
        formation.ratio = usual_ratio(pack, &formation, stated_generation(call, &formation, None));
    }
    Ok(formation)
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

/// The option, else the guild's setting.
pub fn method(call: &Call, option: Option<Method>) -> Method {
    option
        .or_else(|| Method::from_name(settings::model(call)?))
        .unwrap_or_default()
}

pub fn scope(
    call: &Call,
    formation: &Formation,
    model: Option<Method>,
    generation: Option<u8>,
) -> Scope {
    Scope {
        method: method(call, model),
        generation: stated_generation(call, formation, generation),
        ..Scope::default()
    }
}

/// The slot model: the option, else the guild's setting, else classic.
pub fn profile(call: &Call, option: Option<Profile>) -> Profile {
    option
        .or_else(|| Profile::from_name(settings::model(call)?))
        .unwrap_or_default()
}

/// The generation that the user or the guild has stated. A setting older than a leader is out of date.
pub fn stated_generation(call: &Call, formation: &Formation, option: Option<u8>) -> Option<u8> {
    option.or(settings::generation(call).map(|setting| setting.max(formation.generation())))
}
