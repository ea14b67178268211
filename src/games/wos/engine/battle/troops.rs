//! The troop pack: base values, troop skills, the bear and what leaders add.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::games::wos::engine::{BattleSkill, ByLevel, Class, Hero, Rarity, Ratio, When};

const SCHEMA: u32 = 1;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TroopPack {
    schema: u32,
    pub source: String,
    pub date: String,
    crystal_multiplier: Vec<f64>,
    pub base: Base,
    pub bear: Bear,
    pub assumed: Assumed,
    pub formula: FormulaWeights,
    leader_bonus: BTreeMap<String, [f64; 2]>,
    #[serde(rename = "skill")]
    pub skills: Vec<TroopSkill>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Base {
    pub defence: f64,
    pub lethality: f64,
    /// From this tier on, the values are estimates.
    pub provisional_from: Option<u8>,
    infantry: Vec<[f64; 2]>,
    lancer: Vec<[f64; 2]>,
    marksman: Vec<[f64; 2]>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bear {
    pub troops: u64,
    pub defence: f64,
    pub health: f64,
    pub turns: u32,
    pub common_ratio: Ratio,
    pub trap_attack: f64,
}

/// What stands in for an army of which only the heroes are known.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Assumed {
    pub troops: u64,
    pub bear_march: u64,
    pub tier: u8,
    pub crystal: u8,
    pub bonus: f64,
    /// The ratios of the opponents that a simulated four meets.
    pub opponents: Vec<Ratio>,
}

/// What the joiners' formula assumes of a battle. Lists are by the enemy's class.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FormulaWeights {
    pub turns: f64,
    pub dealt_to: [f64; 3],
    pub taken_from: [f64; 3],
    pub taken_from_target: f64,
    pub behind: [f64; 3],
    /// These two are by the army's own class.
    pub delayed_mark: [f64; 3],
    pub damage_worth: [f64; 3],
    pub ambushed: f64,
    pub normal_share: f64,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TroopSkill {
    pub name: String,
    pub class: Class,
    unlock: Unlock,
    #[serde(default)]
    at: Vec<u8>,
    pub battle: BattleSkill,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Unlock {
    Tier,
    Crystal,
    /// The level comes with the army.
    T12,
}

#[derive(Debug, thiserror::Error)]
#[error("troops.toml: {0}")]
pub struct TroopPackError(String);

impl TroopPack {
    pub fn parse(text: &str) -> Result<Self, TroopPackError> {
        let pack: Self = toml::from_str(text).map_err(|error| TroopPackError(error.to_string()))?;
        pack.check().map_err(TroopPackError)?;
        Ok(pack)
    }

    pub fn max_tier(&self) -> u8 {
        u8::try_from(self.base.infantry.len()).unwrap_or(u8::MAX)
    }

    pub fn is_provisional(&self, tier: u8) -> bool {
        self.base
            .provisional_from
            .is_some_and(|first| tier >= first)
    }

    pub fn max_crystal(&self) -> u8 {
        u8::try_from(self.crystal_multiplier.len() - 1).unwrap_or(u8::MAX)
    }

    /// Base attack and health, or nothing for a tier or crystal level that the pack lacks.
    pub fn attack_health(&self, class: Class, tier: u8, crystal: u8) -> Option<[f64; 2]> {
        let values = self.tiers()[class.index()].get(usize::from(tier).checked_sub(1)?)?;
        let multiplier = self.crystal_multiplier.get(usize::from(crystal))?;
        Some(values.map(|value| (value * multiplier).round()))
    }

    /// Percent of attack and defence, then of lethality and health, from a maxed leader.
    /// A generation newer than the pack gets the highest bonus known.
    pub fn leader_bonus(&self, hero: &Hero) -> [f64; 2] {
        let group = match hero.rarity {
            Rarity::Rare => "rare".to_owned(),
            Rarity::Epic => "epic".to_owned(),
            Rarity::Legendary => hero.generation.to_string(),
        };
        let bonuses = &self.leader_bonus;
        let highest = || bonuses.values().max_by(|a, b| a[0].total_cmp(&b[0]));
        let bonus = bonuses.get(&hero.id).or(bonuses.get(&group));
        bonus.or_else(highest).copied().unwrap_or_default()
    }

    fn tiers(&self) -> [&[[f64; 2]]; 3] {
        [&self.base.infantry, &self.base.lancer, &self.base.marksman]
    }

    fn check(&self) -> Result<(), String> {
        require(self.schema == SCHEMA, "this version reads schema 1")?;
        require(!self.source.is_empty(), "the source must be named")?;
        let tiers = self.tiers();
        require(
            tiers.iter().all(|class| class.len() == tiers[0].len()),
            "every class needs the same tiers",
        )?;
        let Self {
            base,
            bear,
            assumed,
            ..
        } = self;
        let singles = [
            base.defence,
            base.lethality,
            bear.defence,
            bear.health,
            assumed.bonus,
        ];
        let mut values = tiers
            .into_iter()
            .flatten()
            .flatten()
            .chain(&self.crystal_multiplier)
            .chain(&singles);
        require(
            values.all(|value| value.is_finite() && *value >= 1.0),
            "base values and multipliers start at 1",
        )?;
        let mut percents = self
            .leader_bonus
            .values()
            .flatten()
            .chain([&bear.trap_attack]);
        require(
            percents.all(|percent| percent.is_finite() && *percent >= 0.0),
            "a bonus is a percentage from 0 up",
        )?;
        require(
            [
                bear.troops,
                bear.turns.into(),
                assumed.troops,
                assumed.bear_march,
            ]
            .iter()
            .all(|&count| count > 0),
            "troops and turns start at 1",
        )?;
        let weights = &self.formula;
        let shares = [
            weights.taken_from_target,
            weights.ambushed,
            weights.normal_share,
        ];
        let mut shares = itertools::chain!(
            shares,
            weights.dealt_to,
            weights.taken_from,
            weights.delayed_mark
        );
        require(
            shares.all(|share| (0.0..=1.0).contains(&share))
                && weights.behind.iter().all(|&worth| worth >= 0.0)
                && weights.damage_worth.iter().all(|&worth| worth > 0.0)
                && weights.turns >= 1.0,
            "the formula's shares go from 0 to 1, and its turns start at 1",
        )?;
        require(
            self.attack_health(Class::Infantry, assumed.tier, assumed.crystal)
                .is_some(),
            "the assumed tier or crystal level has no values",
        )?;
        self.skills.iter().try_for_each(|skill| {
            skill
                .check()
                .map_err(|fault| format!("skill {}: {fault}", skill.name))
        })
    }
}

impl TroopSkill {
    /// Zero while the skill is locked.
    pub fn level(&self, tier: u8, crystal: u8, t12: u8) -> u8 {
        let reached = match self.unlock {
            Unlock::Tier => tier,
            Unlock::Crystal => crystal,
            Unlock::T12 => return t12,
        };
        self.at
            .iter()
            .map(|&needed| u8::from(needed <= reached))
            .fold(0, u8::saturating_add)
    }

    fn check(&self) -> Result<(), String> {
        let battle = &self.battle;
        let listed = !self.at.is_empty() || matches!(self.unlock, Unlock::T12);
        require(listed && self.at.is_sorted(), "at must rise")?;
        require(battle.every != Some(0), "every starts at 1")?;
        require(
            battle.by.is_some() || matches!(battle.when, When::Start | When::Turn),
            "attack and attacked need by",
        )?;
        let sized = battle.fx.iter().filter(|effect| effect.kind.has_size());
        let positive = |value: &f64| value.is_finite() && *value > 0.0;
        let whole = sized
            .map(|effect| &effect.v)
            .chain(&battle.chance)
            .all(|by_level| match by_level {
                ByLevel::Flat(value) | ByLevel::Rising { per_level: value } => positive(value),
                ByLevel::Each(values) => {
                    values.len() == self.at.len() && values.iter().all(positive)
                }
            });
        require(whole, "give a positive percentage for each entry of at")
    }
}

fn require(holds: bool, rule: &str) -> Result<(), String> {
    if holds { Ok(()) } else { Err(rule.to_owned()) }
}
