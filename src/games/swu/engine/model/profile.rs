//! What each leader makes better or worse.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::super::Card;
use super::super::ability::{Keyword, Noun, Side, Verb};
use super::terms::terms;
use super::{Pattern, Values};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Profile {
    pub multipliers: BTreeMap<Pattern, f64>,
    /// Flat RE, by trait in capitals.
    pub traits: BTreeMap<String, f64>,
    pub keywords: BTreeMap<Keyword, f64>,
    /// RE off the cost of each event.
    pub event_discount: f64,
}

impl Profile {
    /// The curated profile if there is one, else one derived from both sides of the leader.
    pub fn of(leader: &Card, values: &Values) -> Self {
        values
            .profiles
            .get(&leader.id)
            .cloned()
            .unwrap_or_else(|| Self::derived(leader, values))
    }

    fn derived(leader: &Card, values: &Values) -> Self {
        let rates = &values.derived_profiles;
        let mut profile = Self::default();
        for rules in [&leader.rules, &leader.back_rules] {
            for term in terms(leader, rules, values) {
                let partners = rates.partners.get(&term.pattern).into_iter().flatten();
                profile
                    .multipliers
                    .extend(partners.map(|&partner| (partner, rates.multiplier)));
            }
            let traits = rules.mentions.iter().filter(|name| !is_aspect(name));
            profile
                .traits
                .extend(traits.map(|name| (name.to_uppercase(), rates.trait_bonus)));
            for effect in rules
                .effects()
                .filter(|effect| effect.target.side != Side::Enemy)
            {
                profile.keywords.extend(
                    effect
                        .target
                        .keyword
                        .map(|keyword| (keyword, rates.keyword_bonus)),
                );
                if effect.verb == Verb::Discount && effect.target.noun == Noun::Event {
                    profile.event_discount =
                        f64::from(effect.amount) * values.start(Pattern::Discount).1;
                }
            }
        }
        profile
    }
}

fn is_aspect(name: &str) -> bool {
    [
        "vigilance",
        "command",
        "aggression",
        "cunning",
        "heroism",
        "villainy",
    ]
    .contains(&name)
}
