//! What a header or a title says its numbers are.

use serde::{Deserialize, Serialize};

use crate::bot::sheets::headers::words;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Unit {
    Stars,
    Skill,
}

const STAR_SIGNS: [char; 4] = ['★', '☆', '⭐', '🌟'];
#[rustfmt::skip]
const STARS: &[&str] = &[
    "stars", "star", "starlevel", "starrating", "sterne", "stern", "etoiles", "etoile", "звезды",
    "성급", "별", "星",
];
#[rustfmt::skip]
const SKILL: &[&str] = &[
    "skills", "skill", "skilllevel", "skilllvl", "skilllv", "competence", "competences", "fahigkeit",
    "навык", "스킬", "スキル", "技能",
];
/// Taken for the skill, unless the hero also has a column that says "skill".
#[rustfmt::skip]
const LEVEL: &[&str] = &[
    "levels", "level", "lvl", "lv", "niveau", "niv", "stufe", "nivel", "уровень", "레벨", "렙", "レベル",
    "等级",
];
/// Other things that sheets count for a hero or a member, often from 1 to 5 as well.
#[rustfmt::skip]
const OTHER_MEASURES: &[&str] = &[
    "widget", "widgets", "gear", "weapon", "exclusive", "power", "shard", "shards", "fragments",
    "step", "steps", "note", "notes", "comment", "comments", "second", "third", "furnace", "fc", "town",
    "city", "castle", "troop", "troops", "vip", "puissance", "equipement", "fourneau", "kampfkraft",
    "ausrustung", "전투력", "장비", "전용", "무기", "조각", "용광로", "비고",
];
const LATER_SKILLS: [[&str; 2]; 8] = [
    ["s", "2"],
    ["s", "3"],
    ["skill", "2"],
    ["skill", "3"],
    ["스킬", "2"],
    ["스킬", "3"],
    ["2", "nd"],
    ["3", "rd"],
];

/// The kinds of unit word in a text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Mentions {
    stars: bool,
    skill: bool,
    level: bool,
}

impl Mentions {
    pub(super) fn of(text: &str) -> Self {
        let words = words(text);
        Self {
            stars: text.contains(STAR_SIGNS) || mentions(&words, STARS),
            skill: mentions(&words, SKILL),
            level: mentions(&words, LEVEL),
        }
    }

    /// The one unit meant. "Star level" is stars; "stars and skill" settles nothing.
    pub(super) fn unit(self) -> Option<Unit> {
        match (self.stars, self.skill) {
            (true, true) => None,
            (true, false) => Some(Unit::Stars),
            (false, _) => (self.skill || self.level).then_some(Unit::Skill),
        }
    }

    pub(super) fn any(self) -> bool {
        self != Self::default()
    }

    pub(super) fn says_skill(self) -> bool {
        self.skill
    }

    pub(super) fn says_only_level(self) -> bool {
        self.level && !self.skill && !self.stars
    }
}

/// Whole words, so that "Start" is not stars. Korean, Japanese and Chinese run words together.
fn mentions(words: &[String], list: &[&str]) -> bool {
    let joins = |term: &str| !term.is_ascii() && !matches!(term, "별" | "전용");
    words
        .iter()
        .any(|word| (list.iter()).any(|&term| word == term || (joins(term) && word.contains(term))))
}

/// Whether a header is about something other than stars or the first expedition skill.
pub(super) fn measures_something_else(header: &str) -> bool {
    let words = words(header);
    // A form may ask for the "expedition skill, not exploration".
    let explores =
        mentions(&words, &["exploration", "탐험"]) && !mentions(&words, &["expedition", "원정"]);
    explores
        || mentions(&words, OTHER_MEASURES)
        || (words.windows(2)).any(|pair| LATER_SKILLS.iter().any(|later| pair == later))
}

/// Splits a word such as "jessiestars" or "제시스킬" before each unit word that could end it.
pub(super) fn split_before_unit(word: &str) -> impl Iterator<Item = (&str, &str)> {
    (STARS.iter().chain(SKILL).chain(LEVEL))
        .filter_map(|term| word.find(term))
        .map(|at| word.split_at(at))
}
