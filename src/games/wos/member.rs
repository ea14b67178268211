//! What a roster's member holds in this game.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::bot::holdings::Holdings;
use crate::bot::i18n::is_typed_word;
use crate::bot::prelude::*;
use crate::games::wos::engine::TroopLevel;
use crate::guild::roster::store::Member;

pub const MAX_STARS: u8 = 5;
pub const MAX_SKILL: u8 = 5;
/// The stars that unlock the last skill level.
pub const STARS_FOR_MAX_SKILL: u8 = 4;

const HEROES: &str = "heroes";
const TROOPS: &str = "troops";
/// This game's keys among a member's holdings.
pub const KEYS: &[&str] = &[HEROES, TROOPS];

/// What is known of a hero that a member owns. Stars only cap the skill, so both are kept as given.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Levels {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stars: Option<u8>,
    /// The level of the first expedition skill.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub skill: Option<u8>,
}

impl Levels {
    /// These levels, with the gaps filled from `older`.
    pub fn or(self, older: Self) -> Self {
        Self {
            stars: self.stars.or(older.stars),
            skill: self.skill.or(older.skill),
        }
    }

    pub fn skill_outruns_stars(self) -> bool {
        self.skill == Some(MAX_SKILL) && self.stars.is_some_and(|n| n < STARS_FOR_MAX_SKILL)
    }
}

/// By hero id. `None` is stated as not owned; nothing is known of a hero without a key.
pub type Heroes = BTreeMap<String, Option<Levels>>;

/// Records a hero. A level that is not given keeps its saved value.
pub fn update_hero(heroes: &mut Heroes, hero: &str, given: Option<Levels>) {
    let saved = heroes.entry(hero.to_owned()).or_default();
    *saved = given.map(|levels| levels.or(saved.unwrap_or_default()));
}

/// An id here may be missing from the hero pack.
pub fn heroes(member: &Member) -> Heroes {
    heroes_in(&member.holdings)
}

pub fn heroes_in(held: &Holdings) -> Heroes {
    (held.get(HEROES).and_then(|heroes| heroes.read().ok())).unwrap_or_default()
}

pub fn owned(member: &Member) -> Vec<(String, Levels)> {
    (heroes(member).into_iter())
        .filter_map(|(hero, levels)| Some((hero, levels?)))
        .collect()
}

pub fn change_heroes(member: &mut Member, change: impl FnOnce(&mut Heroes)) -> Result<(), Error> {
    let mut heroes: Heroes = member.holding(HEROES)?.unwrap_or_default();
    change(&mut heroes);
    if heroes.is_empty() {
        member.holdings.remove(HEROES);
    } else {
        member.set_holding(HEROES, &heroes)?;
    }
    Ok(())
}

pub fn troop_level(member: &Member) -> Option<TroopLevel> {
    troop_level_in(&member.holdings)
}

pub fn troop_level_in(held: &Holdings) -> Option<TroopLevel> {
    held.get(TROOPS)?.read().ok()
}

pub fn set_troop_level(member: &mut Member, level: Option<TroopLevel>) -> Result<(), Error> {
    match level {
        Some(level) => member.set_holding(TROOPS, &level)?,
        None => drop(member.holdings.remove(TROOPS)),
    }
    Ok(())
}

/// As [`TroopLevel::parse`], with any language's words for tier and fire crystal.
pub fn parse_troop_level(typed: &str) -> Option<TroopLevel> {
    let words = names::words(typed);
    let is_number = |word: &String| word.starts_with(char::is_numeric);
    let parts = words
        .chunk_by(|a, b| !is_number(a) && !is_number(b))
        .map(|run| match run.concat() {
            word if is_typed_word("typed-wos-tier", &word) => "t".to_owned(),
            word if is_typed_word("typed-wos-crystal", &word) => "fc".to_owned(),
            other => other,
        });
    TroopLevel::parse(&itertools::join(parts, " "))
}

pub fn read_troop_level(call: &Call, typed: &str) -> Result<TroopLevel, Error> {
    parse_troop_level(typed)
        .ok_or_else(|| refusal!(call, "roster-bad-troops", typed = quote(typed)))
}
