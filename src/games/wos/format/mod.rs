//! The game's terms in the user's language.

pub mod counter;
pub mod rally;
pub mod skill;

use itertools::Itertools;
use poise::ChoiceParameter;
use serde::Serialize;
use serde_json::Value;

use crate::bot::prelude::*;
use crate::games::wos::engine::advice::{Advice, Basis};
use crate::games::wos::engine::battle::{
    ArmyError, MAX_BONUS, MAX_JOINERS, MAX_LEADERS, MAX_TROOPS,
};
use crate::games::wos::engine::{Classes, Hero, Mode, Pack, Ratio, Slot, Stat};

/// The joiner that most players send, and the yardstick for the others.
pub const USUAL_JOINER: &str = "jessie";

pub fn name(lang: Lang, hero: &Hero) -> &str {
    hero.name(lang.code())
}

pub fn names<'a>(lang: Lang, heroes: impl IntoIterator<Item = &'a Hero>) -> String {
    lang.list(heroes.into_iter().map(|hero| name(lang, hero)))
}

/// Heroes of which any one will do.
pub fn choice<'a>(lang: Lang, heroes: impl IntoIterator<Item = &'a Hero>) -> String {
    heroes.into_iter().map(|hero| name(lang, hero)).join("/")
}

/// Where a four comes from.
pub fn basis(lang: Lang, advice: &Advice) -> String {
    match advice.basis {
        Basis::Sheet => t!(lang, "wos-sheet-row", row = advice.row.unwrap_or_default()),
        Basis::Formula => t!(lang, "wos-basis-formula"),
        Basis::Simulation => t!(lang, "wos-basis-simulation"),
        Basis::Classic => t!(lang, "wos-basis-slots", model = "classic"),
        Basis::Tested => t!(lang, "wos-basis-slots", model = "tested"),
    }
}

/// For a button, or to store.
pub fn ids<'a>(heroes: impl IntoIterator<Item = &'a Hero>) -> String {
    heroes.into_iter().map(|hero| &hero.id).join(",")
}

/// The other heroes whose first skill is the same.
pub fn twins<'a>(pack: &'a Pack, hero: &'a Hero) -> impl Iterator<Item = &'a Hero> {
    pack.heroes
        .iter()
        .filter(move |other| *other != hero && other.joins_like(hero))
}

pub fn classes(lang: Lang, classes: Classes) -> String {
    if classes == Classes::ALL {
        return t!(lang, "wos-class-all");
    }
    classes
        .iter()
        .map(|class| t!(lang, format!("wos-class-{}", class.letter())))
        .join("+")
}

pub fn slot(lang: Lang, slot: Slot) -> String {
    t!(lang, format!("wos-slot-{}", slot.code()))
}

pub fn stat(lang: Lang, stat: Stat) -> String {
    let same = match stat {
        Stat::Attack => Slot::Attack,
        Stat::Defence => Slot::Defence,
        Stat::Lethality => Slot::Lethality,
        Stat::Health => Slot::Health,
    };
    slot(lang, same)
}

pub fn mode(lang: Lang, mode: Mode) -> String {
    t!(lang, format!("wos-mode-{}", mode.name()))
}

pub fn badge(lang: Lang, sheet: bool) -> String {
    t!(
        lang,
        if sheet {
            "wos-badge-sheet"
        } else {
            "wos-badge-theory"
        }
    )
}

pub fn ratios(lang: Lang, ratios: &[Ratio]) -> String {
    either(lang, ratios.iter())
}

/// In whole percents, which read the same in every language.
pub fn rounded(ratio: Ratio) -> String {
    ratio.percent().map(f64::round).iter().join("/")
}

pub fn either(lang: Lang, items: impl Iterator<Item = impl ToString>) -> String {
    let or = |one: String, other: String| t!(lang, "wos-either", one = one, other = other);
    items
        .map(|item| item.to_string())
        .reduce(or)
        .unwrap_or_default()
}

pub fn times(lang: Lang, multiplier: f64) -> String {
    format!("×{}", lang.decimal(multiplier, 3))
}

/// With a decimal only where there is one: 15, 12.5.
pub fn trimmed(lang: Lang, value: f64) -> String {
    lang.decimal(value, usize::from((value * 10.0).round() % 10.0 != 0.0))
}

/// 0.125 as +12.5%.
pub fn plus_percent(lang: Lang, share: f64) -> String {
    let places = usize::from((share * 1000.0).round() % 10.0 != 0.0);
    format!("+{}", lang.percent(share, places))
}

pub fn data_dates(lang: Lang, pack: &Pack) -> String {
    t!(
        lang,
        "wos-dates",
        heroes = &pack.heroes_origin.date,
        sheet = &pack.sheet_origin.date
    )
}

/// For commands and for files alike.
pub fn army_error(lang: Lang, error: ArmyError) -> String {
    match error {
        ArmyError::Empty => t!(lang, "battle-error-empty"),
        ArmyError::TooLarge => t!(
            lang,
            "battle-error-too-large",
            most = lang.integer(MAX_TROOPS)
        ),
        ArmyError::Tier { tier, most } => t!(lang, "battle-error-tier", tier = tier, most = most),
        ArmyError::Crystal { level, most } => {
            t!(lang, "battle-error-crystal", level = level, most = most)
        }
        ArmyError::Bonus(bonus) => {
            t!(
                lang,
                "battle-error-stat",
                typed = format!("{bonus:?}"),
                most = lang.decimal(MAX_BONUS, 0)
            )
        }
        ArmyError::SkillLevel { level, most } => {
            t!(lang, "battle-error-level", level = level, most = most)
        }
        ArmyError::TooManyLeaders => t!(lang, "battle-error-leaders", most = MAX_LEADERS),
        ArmyError::TooManyJoiners => t!(lang, "battle-error-joiners", most = MAX_JOINERS),
    }
}

/// A result as `--json` prints it.
pub fn json(result: &impl Serialize) -> Value {
    serde_json::to_value(result).unwrap_or_default()
}
