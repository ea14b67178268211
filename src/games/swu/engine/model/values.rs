//! The hand-edited half of the model: starting values, and curated leader profiles.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::super::CardId;
use super::super::ability::{Measure, Token};
use super::{Covariance, Factor, Pattern, Profile};

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Values {
    pub schema: u32,
    pub source: String,
    pub date: jiff::civil::Date,
    /// RE for one unit of each pattern, grouped by tier.
    pub tiers: BTreeMap<String, BTreeMap<Pattern, f64>>,
    pub factors: BTreeMap<Factor, f64>,
    /// What an amount that depends on the game is taken to be.
    pub measures: BTreeMap<Measure, f64>,
    /// RE of each token unit.
    pub token_units: BTreeMap<Token, f64>,
    pub sizes: Sizes,
    pub derived_profiles: DerivedProfiles,
    pub profiles: BTreeMap<CardId, Profile>,
    /// Fitted, and kept in a file of its own.
    #[serde(skip)]
    pub covariance: Covariance,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sizes {
    /// Targets hit when the player may pick any number.
    pub any_number: f64,
    /// What each target after the first adds.
    pub further_target: f64,
    /// A limit on cost, power or HP this high excludes next to nothing.
    pub open_limit: f64,
    /// Cards that a search of the whole deck is worth looking at.
    pub whole_deck: f64,
    /// Damage or a bonus beyond this is mostly wasted.
    pub largest_amount: f64,
    /// What having a choice adds to the mean of the options.
    pub choice: f64,
    /// Stat points assumed for each resource of an upgrade whose stats are unknown.
    pub unknown_points: f64,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DerivedProfiles {
    /// For a pattern that feeds what the leader does.
    pub multiplier: f64,
    pub trait_bonus: f64,
    pub keyword_bonus: f64,
    /// For each pattern of a leader's own, the patterns of cards that go well with it.
    pub partners: BTreeMap<Pattern, Vec<Pattern>>,
}

impl Values {
    pub fn validate(&self) -> Result<(), String> {
        if self.schema != 1 || self.source.is_empty() {
            return Err(format!(
                "the values of {} need schema 1 and a source",
                self.date
            ));
        }
        for pattern in Pattern::ALL {
            if self
                .tiers
                .values()
                .filter(|tier| tier.contains_key(pattern))
                .count()
                != 1
            {
                return Err(format!(
                    "the pattern {pattern:?} must be in exactly one tier"
                ));
            }
        }
        if let Some(factor) = Factor::ALL
            .iter()
            .find(|factor| !self.factors.contains_key(factor))
        {
            return Err(format!("the factor {factor:?} has no value"));
        }
        if !self.covariance.is_sound() {
            return Err("a weight of the covariance is negative".to_owned());
        }
        let mut numbers = self
            .tiers
            .values()
            .flat_map(BTreeMap::values)
            .chain(self.factors.values());
        if !numbers.all(|number| number.is_finite() && *number != 0.0) {
            return Err("a value or a factor is zero, or not a number".to_owned());
        }
        Ok(())
    }

    /// A pattern's tier and its starting value.
    pub(super) fn start(&self, pattern: Pattern) -> (&str, f64) {
        let mut tiers = self.tiers.iter();
        tiers
            .find_map(|(tier, values)| Some((tier.as_str(), *values.get(&pattern)?)))
            .unwrap_or_default()
    }
}
