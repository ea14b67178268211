//! Finding cards by what is printed on them, and by what their text does.

use std::ops::RangeInclusive;

use serde::Deserialize;

use super::ability::{Ability, Count, Effect, Keyword, Noun, Side, Token, Trigger, Verb};
use super::verdict::Verdict;
use super::{Arena, Aspect, Card, Kind, Rarity};
use crate::util::names::fold;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stat {
    Cost,
    Power,
    Hp,
}

/// What an effect does, in the terms that players search by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Does {
    Draw,
    #[serde(alias = "tutor")]
    Search,
    Discard,
    Mill,
    Damage,
    Indirect,
    #[serde(alias = "destroy", alias = "kill")]
    Defeat,
    Capture,
    #[serde(alias = "return")]
    Bounce,
    Steal,
    /// Any way to get rid of an enemy unit.
    #[serde(alias = "remove")]
    Removal,
    /// Removal that hits every unit of some kind.
    Wipe,
    Exhaust,
    Ready,
    Attack,
    Heal,
    Buff,
    Debuff,
    Recover,
    #[serde(alias = "resource")]
    Ramp,
    Discount,
    /// Any token unit.
    #[serde(alias = "token")]
    Create,
    #[serde(skip)]
    Gives(Token),
    #[serde(skip)]
    Gain(Keyword),
}

impl Does {
    fn by(self, effect: &Effect) -> bool {
        let (verb, target) = (effect.verb, &effect.target);
        let (mine, hostile) = (effect.actor != Side::Enemy, target.side != Side::Friendly);
        let on_unit = matches!(target.noun, Noun::Unit | Noun::UnitOrBase) && target.zone.is_none();
        // An opponent who must defeat "a unit they control" loses it all the same.
        let hurts = target.noun != Noun::This && (hostile || !mine);
        match self {
            Self::Draw => verb == Verb::Draw && mine,
            Self::Search => verb == Verb::Search,
            Self::Discard => verb == Verb::Discard,
            Self::Mill => verb == Verb::Mill,
            Self::Damage => {
                matches!(
                    verb,
                    Verb::Damage | Verb::DividedDamage | Verb::IndirectDamage
                ) && hurts
            }
            Self::Indirect => verb == Verb::IndirectDamage,
            Self::Defeat => verb == Verb::Defeat && hurts,
            Self::Capture => verb == Verb::Capture,
            Self::Bounce => verb == Verb::ReturnToHand && on_unit,
            Self::Steal => verb == Verb::TakeControl && mine,
            Self::Removal => {
                let ways = [
                    Self::Defeat,
                    Self::Capture,
                    Self::Bounce,
                    Self::Steal,
                    Self::Damage,
                ];
                let shrinks = matches!(verb, Verb::Stats(_, ..0));
                on_unit && hurts && (shrinks || ways.iter().any(|way| way.by(effect)))
            }
            Self::Wipe => target.count == Count::Each && Self::Removal.by(effect),
            Self::Exhaust => verb == Verb::Exhaust && hurts,
            Self::Ready => verb == Verb::Ready,
            Self::Attack => verb == Verb::Attack,
            Self::Heal => verb == Verb::Heal,
            Self::Buff => matches!(verb, Verb::Stats(power, hp) if power > 0 || hp > 0),
            Self::Debuff => matches!(verb, Verb::Stats(power, hp) if power < 0 || hp < 0) && hurts,
            Self::Recover => {
                matches!(verb, Verb::ReturnToHand | Verb::Play)
                    && target.zone == Some(Noun::DiscardPile)
            }
            Self::Ramp => matches!(verb, Verb::Resource | Verb::Create(Token::Credit)) && mine,
            Self::Discount => matches!(verb, Verb::Discount | Verb::Free),
            Self::Create => {
                matches!(verb, Verb::Create(token) if !matches!(token, Token::Credit | Token::Force))
            }
            Self::Gives(token) => verb == Verb::Give(token) || verb == Verb::Create(token),
            Self::Gain(keyword) => verb == Verb::Gain(keyword),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Test {
    Stat(Stat, RangeInclusive<i32>),
    Aspect(Aspect),
    /// Without any aspect.
    Neutral,
    Kind(Kind),
    Arena(Arena),
    Rarity(Rarity),
    Unique,
    Set(String),
    /// As printed.
    Trait(String),
    /// One that the card always has.
    Keyword(Keyword),
    When(Trigger),
    Does(Does),
    Verdict(Verdict),
    /// Part of the title, folded.
    Name(String),
}

fn abilities(card: &Card) -> impl Iterator<Item = &Ability> {
    card.rules
        .abilities
        .iter()
        .chain(&card.back_rules.abilities)
}

impl Test {
    pub fn passes(&self, card: &Card, verdict: Option<Verdict>) -> bool {
        match self {
            Self::Stat(stat, range) => {
                let figure = match stat {
                    Stat::Cost => (card.kind != Kind::Base).then_some(i32::from(card.cost)),
                    Stat::Power => card.power.map(i32::from),
                    Stat::Hp => card.hp.map(i32::from),
                };
                figure.is_some_and(|figure| range.contains(&figure))
            }
            Self::Aspect(aspect) => card.aspects.contains(aspect),
            Self::Neutral => card.aspects.is_empty(),
            Self::Kind(kind) => card.kind == *kind,
            Self::Arena(arena) => card.arena == Some(*arena),
            Self::Rarity(rarity) => card.rarity == *rarity,
            Self::Unique => card.unique,
            Self::Set(code) => card.printed_in(code),
            Self::Trait(name) => card.traits.contains(name),
            // A bounty is stored as the ability that it pays out.
            Self::Keyword(Keyword::Bounty) => Self::When(Trigger::Bounty).passes(card, verdict),
            Self::Keyword(keyword) => {
                let mut printed = card.rules.keywords.iter().chain(&card.back_rules.keywords);
                printed.any(|(own, _)| own == keyword)
            }
            Self::When(trigger) => abilities(card).any(|own| own.triggers.contains(trigger)),
            Self::Does(does) => abilities(card)
                .flat_map(|ability| &ability.effects)
                .any(|effect| !effect.payment && does.by(effect)),
            Self::Verdict(wanted) => verdict == Some(*wanted),
            Self::Name(part) => fold(&card.title()).contains(part),
        }
    }
}

/// A card must pass one of the tests or, if the term is negated, none.
#[derive(Clone, Debug, PartialEq)]
pub struct Term {
    pub negated: bool,
    pub tests: Vec<Test>,
}

/// A card must meet every term.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Query(pub Vec<Term>);

impl Query {
    pub fn matches(&self, card: &Card, verdict: Option<Verdict>) -> bool {
        let mut terms = self.0.iter();
        terms.all(|term| term.tests.iter().any(|test| test.passes(card, verdict)) != term.negated)
    }
}
