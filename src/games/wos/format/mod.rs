//! The game's terms in the user's language.

pub mod skill;

use itertools::Itertools;
use poise::ChoiceParameter;

use crate::bot::prelude::*;
use crate::games::wos::engine::advice::{Advice, Basis};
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

pub fn either(lang: Lang, mut items: impl Iterator<Item = impl std::fmt::Display>) -> String {
    items.join(&format!(" {} ", t!(lang, "wos-or")))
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
    format!("+{}%", trimmed(lang, share * 100.0))
}

pub fn data_dates(lang: Lang, pack: &Pack) -> String {
    t!(
        lang,
        "wos-dates",
        heroes = &pack.heroes_origin.date,
        sheet = &pack.sheet_origin.date
    )
}
