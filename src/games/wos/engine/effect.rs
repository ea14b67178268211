//! A skill as the game runs it, turn by turn. Battles execute these, and descriptions are composed from them.

use serde::Deserialize;

use super::Classes;

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BattleSkill {
    pub when: When,
    /// The own stacks that trigger it.
    pub by: Option<Classes>,
    /// Percent. Without one the skill always fires.
    pub chance: Option<ByLevel>,
    /// Fires on every n-th turn or attack.
    pub every: Option<u32>,
    /// The first turn or attack on which it fires; `every` if left out.
    pub first: Option<u32>,
    /// The attack only prepares it: it fires as the next turn starts, if the stack is still there.
    #[serde(default)]
    pub next_turn: bool,
    pub fx: Vec<Effect>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum When {
    Start,
    Turn,
    Attack,
    Attacked,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Effect {
    pub kind: Kind,
    /// Percent. Zero for the kinds that have no size.
    #[serde(default)]
    pub v: ByLevel,
    #[serde(default)]
    pub who: Who,
    #[serde(default)]
    pub vs: Vs,
    /// The classes that an extra hit lands on; the target if left out.
    pub at: Option<Classes>,
    /// Limits a modifier to one kind of hit.
    pub only: Option<HitKind>,
    #[serde(default)]
    pub delay: u32,
    pub turns: Option<u32>,
    pub uses: Option<u32>,
    /// The value is multiplied by this for each use.
    pub decay: Option<f64>,
    /// Copies do not add: only the largest counts.
    #[serde(default)]
    pub max: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    AtkUp,
    LethUp,
    DmgUp,
    NormalUp,
    SkillUp,
    AtkDown,
    LethDown,
    DmgDown,
    DefDown,
    HpDown,
    TakenUp,
    DefUp,
    HpUp,
    TakenDown,
    NormalTakenDown,
    SkillTakenDown,
    /// An extra hit of skill damage, after the normal one.
    Hit,
    /// A separate hit of normal damage. It is worked out at once, and lands after its delay whatever
    /// has become of the stack that dealt it.
    Strike,
    Shield,
    /// A stack's own pause, which leaves out its normal attack.
    Skip,
    /// The stack does nothing at all.
    Stun,
    Dodge,
    Ambush,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum HitKind {
    Normal,
    Extra,
}

impl Kind {
    /// Whether an effect of this kind needs a value.
    pub fn has_size(self) -> bool {
        !matches!(self, Self::Skip | Self::Stun | Self::Dodge | Self::Ambush)
    }
}

/// One number for all skill levels, or one for each.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(
    untagged,
    expecting = "a number, a list with one number for each level, or per_level"
)]
pub enum ByLevel {
    Flat(f64),
    Each(Vec<f64>),
    Rising { per_level: f64 },
}

impl ByLevel {
    /// The value at a level counted from 1. A level past the list gets its last value.
    pub fn at(&self, level: u8) -> f64 {
        match self {
            Self::Flat(value) => *value,
            Self::Rising { per_level } => per_level * f64::from(level),
            Self::Each(values) => values
                .iter()
                .take(level.into())
                .next_back()
                .copied()
                .unwrap_or_default(),
        }
    }
}

impl Default for ByLevel {
    fn default() -> Self {
        Self::Flat(0.0)
    }
}

/// The stacks that carry an effect: `own:il`, `foe:m`, `actor` or `target`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub enum Who {
    Own(Classes),
    Foe(Classes),
    Actor,
    Target,
}

impl Default for Who {
    fn default() -> Self {
        Self::Own(Classes::ALL)
    }
}

impl TryFrom<String> for Who {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        match text.split_once(':') {
            Some(("own", classes)) => classes.parse().map(Self::Own),
            Some(("foe", classes)) => classes.parse().map(Self::Foe),
            None if text == "actor" => Ok(Self::Actor),
            None if text == "target" => Ok(Self::Target),
            _ => Err(format!(
                "{text:?} is not own:CLASSES, foe:CLASSES, actor or target"
            )),
        }
    }
}

/// The opposing stacks that an effect works against: classes, `actor` or `target`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub enum Vs {
    Classes(Classes),
    Actor,
    Target,
}

impl Default for Vs {
    fn default() -> Self {
        Self::Classes(Classes::ALL)
    }
}

impl TryFrom<String> for Vs {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        match text.as_str() {
            "actor" => Ok(Self::Actor),
            "target" => Ok(Self::Target),
            classes => classes.parse().map(Self::Classes),
        }
    }
}
