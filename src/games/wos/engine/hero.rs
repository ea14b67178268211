//! A hero, as the pack describes one.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{BattleSkill, ByLevel, Class, Part, Profile, Who};

pub const MAX_SKILL_LEVEL: u8 = 5;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hero {
    pub id: String,
    /// By language code. English is always there.
    pub names: BTreeMap<String, String>,
    #[serde(default)]
    pub aliases: Vec<String>,
    pub class: Class,
    pub rarity: Rarity,
    /// 0 for rare and epic heroes.
    #[serde(rename = "gen")]
    pub generation: u8,
    /// The community sheet lists this hero as a joiner.
    #[serde(default)]
    pub sheet: bool,
    pub widget: Option<Widget>,
    #[serde(rename = "skill")]
    pub skills: Vec<Skill>,
}

impl Hero {
    /// The name in a language, or else in English.
    pub fn name(&self, language: &str) -> &str {
        self.names
            .get(language)
            .or_else(|| self.names.get("en"))
            .unwrap_or(&self.id)
    }

    /// Every name and alias, in every language.
    pub fn spellings(&self) -> impl Iterator<Item = &str> {
        self.names.values().chain(&self.aliases).map(String::as_str)
    }

    /// The only skill that a joiner brings.
    pub fn first_skill(&self) -> &Skill {
        &self.skills[0]
    }

    /// Whether the two are interchangeable as joiners in both profiles, as Jessie and Jasser are.
    pub fn joins_like(&self, other: &Self) -> bool {
        let (own, other) = (self.first_skill(), other.first_skill());
        own.calc == other.calc && own.parts(Profile::Tested) == other.parts(Profile::Tested)
    }

    /// Whether one can take the other's seat in a battle. A skill that does not stack has no twin, as
    /// another hero's would add to it.
    pub fn is_twin_of(&self, other: &Self) -> bool {
        let [own, theirs] = [self, other].map(|hero| hero.first_skill().battle.as_ref());
        let stacks = |skill: &BattleSkill| skill.fx.iter().all(|effect| !effect.max);
        self == other || (own == theirs && own.is_some_and(stacks))
    }

    /// Whether the first skill does anything in a fight.
    pub fn can_join(&self) -> bool {
        !self.first_skill().calc.is_empty()
    }
}

/// Ids are unique in a pack.
impl PartialEq for Hero {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for Hero {}

/// Results name a hero by id.
impl Serialize for Hero {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.id)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rarity {
    Rare,
    Epic,
    Legendary,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Skill {
    pub name: String,
    /// The parts in the classic profile. Empty for a skill that does nothing in a fight.
    #[serde(default)]
    pub calc: Vec<Part>,
    /// Replaces `calc` in the tested profile. Empty there means shown but not scored.
    pub tested: Option<Vec<Part>>,
    pub battle: Option<BattleSkill>,
    /// Real battle reports exercise `battle`. Otherwise it is read from the skill's text.
    #[serde(default)]
    pub seen: bool,
}

impl Skill {
    pub fn parts(&self, profile: Profile) -> &[Part] {
        match (profile, &self.tested) {
            (Profile::Tested, Some(tested)) => tested,
            _ => &self.calc,
        }
    }

    /// How much of a part's level-5 value a level gives. Most skills grow by fifths, but not all.
    pub fn growth(&self, part: &Part, level: u8) -> f64 {
        let Some(battle) = self.battle.as_ref().filter(|_| level < MAX_SKILL_LEVEL) else {
            return 1.0;
        };
        let grown = |values: &ByLevel| values.at(level) / values.at(MAX_SKILL_LEVEL);
        let mut sized = battle.fx.iter().filter(|effect| effect.kind.has_size());
        let same_troops = sized
            .clone()
            .find(|effect| Some(effect.who) == part.cls.map(Who::Own));
        let size = same_troops
            .or_else(|| sized.next())
            .map_or(1.0, |effect| grown(&effect.v));
        size * battle.chance.as_ref().map_or(1.0, grown)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Widget {
    pub side: Mode,
    pub stat: Stat,
    pub name: Option<String>,
}

/// Attacking in a rally, or defending in a garrison.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    #[default]
    Rally,
    Defender,
}

impl Mode {
    pub fn other(self) -> Self {
        match self {
            Self::Rally => Self::Defender,
            Self::Defender => Self::Rally,
        }
    }
}

/// In the order of a battle report.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stat {
    Attack,
    #[serde(alias = "defense")]
    Defence,
    Lethality,
    Health,
}

impl Stat {
    pub const ALL: [Self; 4] = [Self::Attack, Self::Defence, Self::Lethality, Self::Health];
}
