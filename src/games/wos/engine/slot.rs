//! Slots: bonuses in one slot add, and different slots multiply.

use serde::{Deserialize, Serialize};

use super::Classes;

/// Named in the packs and in JSON by the letters that the community uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Slot {
    #[serde(rename = "A")]
    Damage,
    #[serde(rename = "An")]
    NormalDamage,
    #[serde(rename = "B")]
    Attack,
    #[serde(rename = "E")]
    Lethality,
    #[serde(rename = "F")]
    EnemyDefence,
    #[serde(rename = "G")]
    EnemyDamageTaken,
    #[serde(rename = "CRIT")]
    Crit,
    #[serde(rename = "C")]
    Health,
    #[serde(rename = "D")]
    DamageTaken,
    #[serde(rename = "DEF")]
    Defence,
    #[serde(rename = "H")]
    EnemyAttack,
    #[serde(rename = "I")]
    EnemyLethality,
    #[serde(rename = "J")]
    EnemyDamage,
    #[serde(rename = "DODGE")]
    Dodge,
    /// Not shared: each such part is a damage factor of its own.
    #[serde(rename = "XD")]
    OwnDamage,
    /// Not shared: each such part is a survival factor of its own.
    #[serde(rename = "XS")]
    OwnSurvival,
}

impl Slot {
    /// The slots that heroes share, damage first. A slot's place here is `slot as usize`.
    pub const SHARED: [Self; 14] = [
        Self::Damage,
        Self::NormalDamage,
        Self::Attack,
        Self::Lethality,
        Self::EnemyDefence,
        Self::EnemyDamageTaken,
        Self::Crit,
        Self::Health,
        Self::DamageTaken,
        Self::Defence,
        Self::EnemyAttack,
        Self::EnemyLethality,
        Self::EnemyDamage,
        Self::Dodge,
    ];

    pub fn code(self) -> &'static str {
        [
            "A", "An", "B", "E", "F", "G", "CRIT", "C", "D", "DEF", "H", "I", "J", "DODGE", "XD",
            "XS",
        ][self as usize]
    }

    pub fn is_shared(self) -> bool {
        self < Self::OwnDamage
    }

    pub fn is_survival(self) -> bool {
        self >= Self::Health && self != Self::OwnDamage
    }
}

/// One bonus of a skill, as the joiner model sees it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Part {
    pub slot: Slot,
    /// The expected value at level 5: 0.25 is +25%.
    pub v: f64,
    /// The classes that it is locked to.
    pub cls: Option<Classes>,
    /// An extra hit, whose slot is in doubt.
    #[serde(default)]
    pub proc: bool,
    /// Rolled once for each troop class present, and the rolls do not stack.
    #[serde(default)]
    pub rolls: bool,
}
