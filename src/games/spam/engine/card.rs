//! What is printed on a card.

use serde::{Deserialize, Serialize};

/// Elements that points and hits can have: the six, and Ether.
pub const ELEMENTS: usize = 7;
/// Elements that a card can resist.
pub const RESISTED: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Element {
    Fire,
    Water,
    Earth,
    Nature,
    Light,
    Shadow,
    Ether,
}

impl Element {
    /// All but Ether, in the order of [`Card::resistances`].
    pub const SIX: [Self; RESISTED] = [
        Self::Fire,
        Self::Water,
        Self::Earth,
        Self::Nature,
        Self::Light,
        Self::Shadow,
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rarity {
    Common,
    Rare,
    Epic,
    Legendary,
    Divine,
    #[serde(other)]
    Other,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Card {
    /// Its number in one version. The publisher renumbers cards, so nothing may be kept by it.
    pub number: u16,
    /// The publisher's UUID, which never changes.
    pub id: String,
    /// The publisher's name, which is French.
    pub name: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub name_en: Option<String>,
    pub element: Element,
    pub rarity: Rarity,
    pub hp: u16,
    /// Spamtons a turn.
    pub income: i16,
    /// Percent, in the order of [`Element::SIX`].
    pub resistances: [i16; RESISTED],
    /// Path of the illustration on the publisher's server.
    pub art: String,
    pub artist: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub artist_link: Option<String>,
    pub abilities: Box<[Ability]>,
    pub tox: Box<[Tox]>,
    pub talents: Box<[Talent]>,
}

impl Card {
    pub fn talent(&self, slot: u8) -> Option<&Talent> {
        self.talents.iter().find(|talent| talent.slot == slot)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ability {
    pub id: String,
    pub name: String,
    pub text_hash: u32,
    pub target: Target,
    pub cooldown: u8,
    /// Percent.
    pub accuracy: f64,
    /// Percent.
    pub crit_chance: f64,
    pub crit_multiplier: f64,
    /// Zero is unlimited.
    #[serde(default, skip_serializing_if = "is_default")]
    pub uses: u8,
    /// Percent chance of staying ready.
    #[serde(default, skip_serializing_if = "is_default")]
    pub echo: f64,
    #[serde(default, skip_serializing_if = "is_default")]
    pub cost: Cost,
    /// Ids of the Tox that apply to this cast alone.
    #[serde(default, skip_serializing_if = "is_default")]
    pub acts_as: Box<[String]>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub acts_as_on_crit: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub extras: Box<[Extra]>,
    pub actions: Box<[CardAction]>,
}

/// What an ability does that has no figure, and that the model leaves out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Extra {
    Taunt,
    EndsTaunt,
    ClearsSpamtons,
    ChangesElement,
    GivesTox,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Cost {
    pub hp: u16,
    /// In the order of [`Element::SIX`].
    pub points: [u16; RESISTED],
}

/// Whom an ability is cast on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Target {
    /// Chosen or random: the model's enemies are all alike.
    Enemy,
    AllEnemies,
    Caster,
    Ally,
    /// An ally that pays for what the caster gains.
    Sacrifice,
    RandomAlly,
    AllAllies,
    OtherAllies,
    RandomCard,
    AllCards,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct CardAction {
    pub effect: Effect,
    /// Set when the action does not land on the ability's target.
    #[serde(default, skip_serializing_if = "is_default")]
    pub on: Option<Target>,
    pub min: f64,
    pub max: f64,
    /// Without one, points and resistances go to all six elements.
    #[serde(default, skip_serializing_if = "is_default")]
    pub element: Option<Element>,
    /// One of the six elements, drawn at each cast.
    #[serde(default, skip_serializing_if = "is_default")]
    pub random: bool,
    /// Which option of a choice this belongs to, from 1.
    #[serde(default, skip_serializing_if = "is_default")]
    pub option: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub on_crit: bool,
}

impl CardAction {
    pub fn mean(&self) -> f64 {
        self.min.midpoint(self.max)
    }

    /// The elements the action is in, each with its share of the amount.
    pub fn elements(&self) -> Vec<(Element, f64)> {
        match self.element {
            Some(element) => vec![(element, 1.0)],
            None if self.random => Element::SIX
                .map(|element| (element, 1.0 / RESISTED as f64))
                .into(),
            None => Element::SIX.map(|element| (element, 1.0)).into(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Effect {
    Hit,
    /// A hit, plus half the caster's missing HP.
    MissingHpHit,
    /// A percentage of the target's max HP.
    PercentHit,
    Absorb,
    /// Sets the target's HP to a percentage.
    SetHp,
    Heal,
    PercentHeal,
    Points,
    /// Points, and one more for each earlier cast.
    GrowingPoints,
    CritChance,
    CritMultiplier,
    MissChance,
    BaseDamage,
    /// Raises this ability's own base after each cast.
    Growth,
    Resistance,
    MaxHp,
    MultiplyHp,
    Cooldown,
    ResetCooldowns,
    Income,
    Spamtons,
    Luck,
    Revive,
    #[serde(other)]
    Unknown,
}

/// A Tox that a card starts with.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tox {
    /// Family and rarity, as in `Berserk_C`.
    pub id: String,
    pub name: String,
    pub value: f64,
    pub text_hash: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Talent {
    pub slot: u8,
    pub id: String,
    pub name: String,
    pub text_hash: u32,
    /// Id of the Tox it gives.
    #[serde(default, skip_serializing_if = "is_default")]
    pub grants: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub actions: Box<[CardAction]>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
