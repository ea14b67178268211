//! What the publisher's card file does not say: the shop's Tox, and when each talent acts.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::card::{Card, Effect, Element, Target};

/// Rarities on sale: common, rare, epic and legendary.
pub const SHOP_RARITIES: usize = 4;

#[derive(Clone, Debug)]
pub struct SpamRules {
    /// By rising Luck.
    pub luck: Vec<LuckOdds>,
    /// By the part of a Tox's id before its rarity.
    pub tox: BTreeMap<String, ToxFamily>,
    pub talents: BTreeMap<String, TalentRule>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LuckOdds {
    pub luck: f64,
    pub odds: [f64; SHOP_RARITIES],
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ToxFamily {
    pub en: String,
    pub fr: String,
    pub effect: ToxEffect,
    pub element: Option<Element>,
    common: Option<Grade>,
    rare: Option<Grade>,
    epic: Option<Grade>,
    legendary: Option<Grade>,
}

impl ToxFamily {
    pub fn grades(&self) -> [Option<Grade>; SHOP_RARITIES] {
        [self.common, self.rare, self.epic, self.legendary]
    }
}

/// One rarity of a Tox.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Grade {
    #[serde(default)]
    pub value: f64,
    /// None if it is never sold.
    pub price: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ToxEffect {
    Berserk,
    Heart,
    ResistanceHeart,
    Lucky,
    Spamland,
    Aoe,
    Vampirism,
    Shield,
    Vitalheart,
    AncientHealing,
    Poison,
    Brute,
    Multiplier,
    Optimisation,
    Inversion,
    Recoil,
    /// Hinders the cards it hits.
    Control,
    /// Hastens the cards it heals.
    Haste,
    /// Needs a death, a target or an enemy's move, which the model does not have.
    LeftOut,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TalentRule {
    pub en: String,
    pub when: Trigger,
    /// Whom its actions land on, if not the holder.
    pub on: Option<Target>,
    /// Stands for the talent's actions where the publisher's are placeholders.
    pub perk: Option<Perk>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Trigger {
    Start,
    EachTurn,
    Turn(u8),
    /// A death, a kill, a hit, low HP or anything else that the model does not play: not counted.
    Event,
    /// Turns the card into another: never recommended.
    Transforms,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Perk {
    /// Percent Echo on every ability.
    Echo(f64),
    /// One of these Tox, at random.
    OneOf(Vec<String>),
    /// Gains the ability with this id, in the holder's element.
    Learns(String),
    /// Percent chance of a full heal.
    FullHeal(f64),
    Spamtons(f64),
    Windfall {
        at: u16,
        gain: u16,
    },
    CastsEverything,
    FlipsResistances,
    EvenOdds,
    RefundsFirst,
}

impl SpamRules {
    /// The family of a Tox id such as `Berserk_C`. Some ids name no rarity.
    pub fn family(&self, id: &str) -> Option<&ToxFamily> {
        self.tox
            .get(id.rsplit_once('_').map_or(id, |(family, _)| family))
    }

    /// A Tox's family and value.
    pub fn tox(&self, id: &str) -> Option<(&ToxFamily, f64)> {
        let family = self.family(id)?;
        let rarity = ["_C", "_R", "_E", "_L"]
            .iter()
            .position(|suffix| id.ends_with(suffix))?;
        Some((family, family.grades()[rarity]?.value))
    }

    /// Names of the card's abilities, Tox and talents that the model does not know.
    pub fn unknown_parts<'c>(&self, card: &'c Card) -> Vec<&'c str> {
        let abilities = card.abilities.iter().filter(|ability| {
            ability
                .actions
                .iter()
                .any(|action| action.effect == Effect::Unknown)
        });
        let tox = card.tox.iter().filter(|tox| self.family(&tox.id).is_none());
        let talents = card
            .talents
            .iter()
            .filter(|talent| !self.talents.contains_key(&talent.id));
        abilities
            .map(|ability| &*ability.name)
            .chain(tox.map(|tox| &*tox.name))
            .chain(talents.map(|talent| &*talent.name))
            .collect()
    }

    /// The chance of each rarity in one offer. The table is interpolated, and its rows need not sum to 100.
    pub fn odds(&self, luck: f64) -> [f64; SHOP_RARITIES] {
        let next = self.luck.partition_point(|row| row.luck <= luck);
        let (low, high) = (
            &self.luck[next.saturating_sub(1)],
            &self.luck[next.min(self.luck.len() - 1)],
        );
        let along = if high.luck > low.luck {
            (luck - low.luck) / (high.luck - low.luck)
        } else {
            0.0
        };
        let odds: [f64; SHOP_RARITIES] = std::array::from_fn(|rarity| {
            low.odds[rarity] + along * (high.odds[rarity] - low.odds[rarity])
        });
        let total: f64 = odds.iter().sum();
        odds.map(|share| share / total)
    }
}
