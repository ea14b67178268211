//! What the paper model sees of a card: all that is printed on it but its name, number and set.

use std::collections::BTreeMap;

use super::super::ability::Verb;
use super::super::{Arena, Aspect, Card, Kind, Rarity};
use super::covariance::Group;
use super::curve::{POINTS_PER_RE, points};
use super::terms::terms;
use super::theory::Theory;
use super::{Factor, Pattern, Values};

/// About what played units get: a body, points for each resource, and less in space.
const USUAL_BODY: f64 = 2.0;
const USUAL_POINTS_PER_COST: f64 = 1.55;
const SPACE_SHORTFALL: f64 = 0.5;
/// Counts and surpluses beyond these tell nothing more.
const MAX_COUNT: usize = 4;
const MAX_SURPLUS: f64 = 2.0;
/// A keyword that a card has only sometimes, or gives away, against a printed one.
const GRANTED_KEYWORD: f64 = 0.6;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Feature {
    Aspect(Aspect),
    NoAspect,
    DoubleAspect,
    Coloured,
    Aligned,
    Kind(Kind),
    Arena(Arena),
    Rarity(Rarity),
    Unique,
    Trait(String),
    Mention(String),
    Keyword(Pattern),
    Pattern(Pattern),
    Factor(Factor),
    Triggered(Pattern, Factor),
    HasTier(String),
    TierWorth(String),
    LogCost,
    StatSurplus,
    Toughness,
    /// Stats and abilities at their starting values, less the cost, scaled down for dear cards.
    Surplus,
    Sentences,
    Effects,
}

impl Feature {
    pub fn group(&self) -> Group {
        match self {
            Self::Aspect(_) => Group::Aspect,
            Self::NoAspect | Self::DoubleAspect | Self::Coloured | Self::Aligned => {
                Group::AspectShape
            }
            Self::Pattern(_) | Self::HasTier(_) => Group::Pattern,
            Self::Triggered(..) => Group::Triggered,
            Self::Kind(_) => Group::Kind,
            Self::Arena(_) => Group::Arena,
            Self::Rarity(_) => Group::Rarity,
            Self::Trait(_) => Group::Trait,
            Self::Mention(_) => Group::Mention,
            Self::Keyword(_) => Group::Keyword,
            Self::Factor(_) => Group::Factor,
            Self::TierWorth(_) => Group::TierWorth,
            Self::Unique => Group::Unique,
            Self::LogCost => Group::LogCost,
            Self::StatSurplus => Group::StatSurplus,
            Self::Toughness => Group::Toughness,
            Self::Surplus => Group::Surplus,
            Self::Sentences => Group::Sentences,
            Self::Effects => Group::Effects,
        }
    }
}

pub(super) type Features = BTreeMap<Feature, f64>;

pub(super) fn features(card: &Card, values: &Values) -> Features {
    let mut features: Features = flags(card).into_iter().map(|flag| (flag, 1.0)).collect();
    let start = Theory::default();
    let (mut tiers, mut keywords) = (
        BTreeMap::<&str, f64>::new(),
        BTreeMap::<Pattern, f64>::new(),
    );
    for term in terms(card, &card.rules, values) {
        let tier = values.start(term.pattern).0;
        *tiers.entry(tier).or_default() += start.worth(&term, values);
        if tier == values.start(Pattern::Ambush).0 {
            *keywords.entry(term.pattern).or_default() += if term.triggers.is_empty() {
                1.0
            } else {
                GRANTED_KEYWORD
            };
        }
        let triggered = term
            .triggers
            .iter()
            .map(|&trigger| Feature::Triggered(term.pattern, trigger));
        let factors = term
            .triggers
            .iter()
            .chain(&term.factors)
            .map(|&factor| Feature::Factor(factor));
        let kinds = [
            Feature::Pattern(term.pattern),
            Feature::HasTier(tier.to_owned()),
        ];
        features.extend(
            triggered
                .chain(factors)
                .chain(kinds)
                .map(|flag| (flag, 1.0)),
        );
    }
    features.extend(
        keywords
            .into_iter()
            .map(|(keyword, count)| (Feature::Keyword(keyword), count.sqrt())),
    );
    let root = |worth: f64| worth.abs().sqrt().copysign(worth);
    features.extend(
        tiers
            .iter()
            .map(|(&tier, &worth)| (Feature::TierWorth(tier.to_owned()), root(worth))),
    );

    let cost = f64::from(card.cost);
    let mut body = start.body(card, values).total;
    if card.kind == Kind::Unit {
        let shortfall = if card.arena == Some(Arena::Space) {
            SPACE_SHORTFALL
        } else {
            0.0
        };
        body = (points(card) - (USUAL_BODY + USUAL_POINTS_PER_COST * cost - shortfall))
            / POINTS_PER_RE;
        features.insert(Feature::StatSurplus, body);
    }
    let surplus = (body + tiers.values().sum::<f64>()) / (1.0 + cost).sqrt();
    let acts = |verb| {
        !matches!(
            verb,
            Verb::AttachOnly | Verb::Limit | Verb::Reveal | Verb::Choose
        )
    };
    features.extend([
        (Feature::LogCost, cost.ln_1p()),
        (
            Feature::Toughness,
            f64::from(card.hp.unwrap_or(0)) - f64::from(card.power.unwrap_or(0)),
        ),
        (Feature::Surplus, surplus.clamp(-MAX_SURPLUS, MAX_SURPLUS)),
        (
            Feature::Sentences,
            card.rules.sentences().min(MAX_COUNT) as f64,
        ),
        (
            Feature::Effects,
            card.rules
                .effects()
                .filter(|effect| acts(effect.verb))
                .count()
                .min(MAX_COUNT) as f64,
        ),
    ]);
    features
}

fn flags(card: &Card) -> Vec<Feature> {
    let aspects = &card.aspects;
    let is_alignment = |aspect: &Aspect| matches!(aspect, Aspect::Heroism | Aspect::Villainy);
    let shape = [
        (Feature::NoAspect, aspects.is_empty()),
        (
            Feature::DoubleAspect,
            (1..aspects.len()).any(|at| aspects[..at].contains(&aspects[at])),
        ),
        (Feature::Coloured, !aspects.iter().all(is_alignment)),
        (Feature::Aligned, aspects.iter().any(is_alignment)),
        (Feature::Unique, card.unique),
    ];
    (shape
        .into_iter()
        .filter_map(|(flag, holds)| holds.then_some(flag)))
    .chain([Feature::Kind(card.kind), Feature::Rarity(card.rarity)])
    .chain(card.arena.map(Feature::Arena))
    .chain(aspects.iter().copied().map(Feature::Aspect))
    .chain(card.traits.iter().cloned().map(Feature::Trait))
    .chain(card.rules.mentions.iter().cloned().map(Feature::Mention))
    .collect()
}
