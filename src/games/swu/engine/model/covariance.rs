//! How much each kind of printed fact counts in the paper model.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// Features that share their weights.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Group {
    Aspect,
    AspectShape,
    Kind,
    Arena,
    Rarity,
    Unique,
    Trait,
    Mention,
    Keyword,
    Pattern,
    Factor,
    Triggered,
    TierWorth,
    LogCost,
    StatSurplus,
    Toughness,
    Surplus,
    Sentences,
    Effects,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct GroupWeights {
    /// In the linear part of the kernel.
    pub linear: f64,
    /// In the distance between two cards.
    pub distance: f64,
}

/// Where a fit starts.
const UNFITTED: GroupWeights = GroupWeights {
    linear: 0.02,
    distance: 0.1,
};

/// The default is unfitted.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Covariance {
    /// The periods that it was fitted on.
    pub periods: Vec<String>,
    /// The variance of what near neighbours share.
    pub(super) shared: f64,
    /// The variance of a well-observed card's luck.
    pub(super) noise: f64,
    pub(super) groups: BTreeMap<Group, GroupWeights>,
}

impl Default for Covariance {
    fn default() -> Self {
        Self {
            periods: Vec::new(),
            shared: 1.0,
            noise: 1.0,
            groups: BTreeMap::new(),
        }
    }
}

impl Covariance {
    pub(super) fn of(&self, group: Group) -> GroupWeights {
        self.groups.get(&group).copied().unwrap_or(UNFITTED)
    }

    pub(super) fn is_sound(&self) -> bool {
        let sound = |own: &GroupWeights| own.linear >= 0.0 && own.distance >= 0.0;
        self.shared >= 0.0 && self.noise > 0.0 && self.groups.values().all(sound)
    }
}
