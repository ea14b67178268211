//! Turns a card's keywords and effects into priced terms: pattern × quantity × factors.

use super::super::ability::{
    Ability, Count, Effect, Keyword, Link, Measure, Noun, Rules, Side, Span, Target, Trigger, Verb,
};
use super::super::{Card, Kind};
use super::classify::{keyword_pattern, patterns, takes_any_credit};
use super::{Factor, Pattern, Values};

#[derive(Clone, Debug)]
pub(super) struct Term {
    pub pattern: Pattern,
    /// Units of the pattern. Negative when the opponent gets them.
    pub quantity: f64,
    /// Their values add up. Empty for a printed keyword.
    pub triggers: Vec<Factor>,
    /// Their values multiply.
    pub factors: Vec<Factor>,
    /// The number to show, or `None` if it depends on the game.
    pub printed: Option<u32>,
    pub targets: Count,
    /// It counts only for what it adds to the effects that it could replace.
    pub alternative: bool,
    /// Terms with the same number are one ability that the player may decline to pay for.
    pub bargain: Option<usize>,
}

/// An upgrade that goes on your base.
pub(super) fn fortifies(card: &Card) -> bool {
    card.rules
        .keywords
        .iter()
        .any(|&(keyword, _)| keyword == Keyword::Fortify)
}

/// An upgrade that is meant for an enemy unit.
pub(super) fn is_hostile(card: &Card) -> bool {
    let points = i32::from(card.power.unwrap_or(0)) + i32::from(card.hp.unwrap_or(0));
    let hurts = |effect: &Effect| {
        matches!(
            effect.verb,
            Verb::Exhaust
                | Verb::Forbid
                | Verb::ForbidBaseAttack
                | Verb::LoseAbilities
                | Verb::Damage
        ) || matches!(effect.verb, Verb::Stats(power, hp) if power <= 0 && hp <= 0)
    };
    let hostile = |ability: &Ability| {
        let on_bearer = |effect: &&Effect| {
            !effect.payment
                && (effect.target.noun == Noun::Attached
                    || (ability.granted_to.is_some() && effect.target.noun == Noun::This))
        };
        ability.triggers.contains(&Trigger::Bounty)
            || ability.effects.iter().filter(on_bearer).any(hurts)
    };
    card.kind == Kind::Upgrade
        && (points < 0 || (points == 0 && card.rules.abilities.iter().any(hostile)))
}

pub(super) fn terms(card: &Card, rules: &Rules, values: &Values) -> Vec<Term> {
    let keywords = rules.keywords.iter().filter_map(|&(keyword, number)| {
        let pattern = keyword_pattern(keyword)?;
        Some(Term {
            pattern,
            quantity: f64::from(number) * power_scale(card, pattern, values),
            triggers: Vec::new(),
            factors: Vec::new(),
            printed: Some(number.into()),
            targets: Count::One,
            alternative: false,
            bargain: None,
        })
    });
    let pricer = Pricer {
        card,
        values,
        hostile: is_hostile(card),
    };
    let abilities = rules
        .abilities
        .iter()
        .enumerate()
        .flat_map(|(at, ability)| pricer.ability(at, ability));
    keywords.chain(abilities).collect()
}

/// Ambush and Overwhelm do more on a unit that hits harder. Their values are those at the usual power.
fn power_scale(card: &Card, pattern: Pattern, values: &Values) -> f64 {
    let grows = card.kind == Kind::Unit && matches!(pattern, Pattern::Ambush | Pattern::Overwhelm);
    let powers = card.power.zip(values.measures.get(&Measure::Power));
    powers
        .filter(|_| grows)
        .map_or(1.0, |(power, usual)| f64::from(power.max(1)) / usual)
}

struct Pricer<'a> {
    card: &'a Card,
    values: &'a Values,
    hostile: bool,
}

impl Pricer<'_> {
    fn ability(&self, at: usize, ability: &Ability) -> Vec<Term> {
        let effects = &ability.effects;
        let may_decline = |effect: &Effect| {
            effect.payment && (effect.optional || ability.triggers.contains(&Trigger::Action))
        };
        let bargain = effects.iter().any(may_decline).then_some(at);
        let is_handback = |effect: &Effect| {
            effect.verb == Verb::TakeControl
                && effect.actor == Side::Enemy
                && effect.lasts == Some(Span::Delayed)
        };
        let borrowed = effects.iter().any(is_handback);
        let mut all: Vec<Term> = Vec::new();
        // Taking a unit only to defeat it is one removal, not two.
        let is_detour = |effect: &Effect| {
            let defeats_it = |other: &Effect| {
                other.verb == Verb::Defeat && other.target == effect.target && !other.conditional
            };
            // A token upgrade is taken only to be moved, most often between your own units.
            let moves_it = |other: &Effect| other.verb == Verb::Attach && other.target.token;
            effect.verb == Verb::TakeControl
                && effects
                    .iter()
                    .any(|other| defeats_it(other) || moves_it(other))
        };
        for effect in effects
            .iter()
            .filter(|effect| !is_handback(effect) && !is_detour(effect))
        {
            let mut terms = self.effect(ability, effect);
            for term in &mut terms {
                term.bargain = bargain;
                if effects.iter().any(takes_any_credit) && !effect.conditional {
                    term.factors.push(Factor::Conditional);
                }
                if borrowed && term.pattern == Pattern::TakeControl {
                    term.factors.push(Factor::Borrowed);
                }
                match effect.link {
                    Some(Link::Instead) => term.quantity *= self.share_beyond(term, &all),
                    Some(Link::Option) => term.quantity *= self.share_of_options(effects),
                    None => {}
                }
            }
            all.extend(terms.into_iter().filter(|term| term.quantity != 0.0));
        }
        all
    }

    /// An alternative adds only what it has over the effect that it replaces, and a little for the choice.
    fn share_beyond(&self, term: &Term, before: &[Term]) -> f64 {
        let worth = |term: &Term| term.quantity * self.values.start(term.pattern).1;
        let replaced = before
            .iter()
            .rfind(|other| other.pattern == term.pattern)
            .or(before.last());
        match replaced.map(worth) {
            Some(replaced) if replaced > 0.0 && worth(term) > 0.0 => {
                (1.0 - replaced / worth(term)).max(self.values.sizes.choice)
            }
            _ => 1.0,
        }
    }

    fn share_of_options(&self, effects: &[Effect]) -> f64 {
        let options = effects
            .iter()
            .filter(|effect| effect.link == Some(Link::Option))
            .count();
        let picks = effects
            .iter()
            .find(|effect| effect.verb == Verb::ChooseOption)
            .map_or(1, |choice| choice.amount);
        (f64::from(picks) / options as f64 * (1.0 + self.values.sizes.choice)).min(1.0)
    }

    fn effect(&self, ability: &Ability, effect: &Effect) -> Vec<Term> {
        let target = &effect.target;
        let on_bearer = target.noun == Noun::Attached
            || (ability.granted_to.is_some() && target.noun == Noun::This);
        let side = if on_bearer && self.hostile {
            Side::Enemy
        } else {
            target.side
        };
        // The opponent collects a bounty, unless you put it on their unit.
        let bounty_is_yours = self.hostile
            || ability
                .granted_to
                .as_ref()
                .is_some_and(|to| to.side != Side::Friendly);
        let sign = if ability.triggers.contains(&Trigger::Bounty) && !bounty_is_yours {
            -1.0
        } else {
            1.0
        };
        let term = |(pattern, weight): (Pattern, f64)| {
            let amount = (self.amount(effect, pattern) * weight.abs())
                .min(self.largest(pattern))
                .copysign(weight);
            let counts_cards = matches!(
                pattern,
                Pattern::Draw | Pattern::Discard | Pattern::DiscardOwn | Pattern::Mill
            );
            let (cards, targets) = match target.count {
                Count::Several(cards) if counts_cards => (u32::from(cards), Count::One),
                count => (
                    1,
                    if is_one_amount(pattern) {
                        Count::One
                    } else {
                        count
                    },
                ),
            };
            let scale = if target.noun == Noun::This && !on_bearer {
                power_scale(self.card, pattern, self.values)
            } else {
                1.0
            };
            Term {
                pattern,
                quantity: sign * amount * scale * self.reach(target, pattern),
                triggers: self.triggers(ability),
                factors: self.factors(ability, effect, pattern),
                printed: effect
                    .per
                    .is_none()
                    .then_some(u32::from(effect.amount) * weight.abs() as u32 * cards),
                targets,
                alternative: effect.link.is_some(),
                bargain: None,
            }
        };
        patterns(effect, side).into_iter().map(term).collect()
    }

    fn largest(&self, pattern: Pattern) -> f64 {
        if pattern == Pattern::Search {
            self.values.sizes.whole_deck
        } else {
            self.values.sizes.largest_amount
        }
    }

    fn amount(&self, effect: &Effect, pattern: Pattern) -> f64 {
        let typical = |measure| self.values.measures.get(&measure).copied().unwrap_or(1.0);
        let measured = match effect.per {
            Some(Measure::All) if pattern == Pattern::Search => self.values.sizes.whole_deck,
            Some(Measure::Power) if self.card.kind == Kind::Unit => {
                self.card.power.map_or(0.0, f64::from).max(1.0)
            }
            Some(measure) => typical(measure),
            None => 1.0,
        };
        match effect.verb {
            Verb::Create(token) => {
                self.values.token_units.get(&token).unwrap_or(&1.0)
                    * f64::from(effect.amount)
                    * measured
            }
            Verb::Free if effect.target.noun == Noun::This => f64::from(self.card.cost),
            Verb::Free => effect
                .target
                .at_most
                .map_or(typical(Measure::Cost), f64::from),
            Verb::SetStat => 1.0,
            _ => f64::from(effect.amount) * measured,
        }
    }

    /// How many targets it reaches, less for a limit on their size.
    fn reach(&self, target: &Target, pattern: Pattern) -> f64 {
        let sizes = &self.values.sizes;
        let many = match target.count {
            _ if is_one_amount(pattern) => 1.0,
            Count::One | Count::Each => 1.0,
            Count::Several(number) => (1.0
                + f64::from(number.saturating_sub(1)) * sizes.further_target)
                .min(sizes.largest_amount),
            // A limit on any number of targets is on their total, so it sets the size alone.
            Count::AnyNumber if target.at_most.is_some() => 1.0,
            Count::AnyNumber => sizes.any_number,
        };
        let limited = target.at_most.filter(|_| is_aimed(pattern));
        many * limited.map_or(1.0, |most| {
            ((f64::from(most) + 1.0) / (sizes.open_limit + 1.0)).min(1.0)
        })
    }

    fn triggers(&self, ability: &Ability) -> Vec<Factor> {
        if ability.triggers.is_empty() {
            return vec![if self.card.kind == Kind::Event {
                Factor::Event
            } else {
                Factor::Constant
            }];
        }
        let factor = |trigger: &Trigger| match trigger {
            Trigger::Played => Factor::Played,
            Trigger::Piloted => Factor::Piloted,
            Trigger::Attack => Factor::Attack,
            Trigger::AttackEnds => Factor::AttackEnds,
            Trigger::Defense => Factor::Defense,
            Trigger::Defeated => Factor::Defeated,
            Trigger::Deployed => Factor::Deployed,
            Trigger::Action => Factor::Action,
            Trigger::Bounty => Factor::Bounty,
            Trigger::Regroup => Factor::Regroup,
            Trigger::YouPlay => Factor::YouPlay,
            Trigger::Reaction => Factor::Reaction,
        };
        ability.triggers.iter().map(factor).collect()
    }

    fn factors(&self, ability: &Ability, effect: &Effect, pattern: Pattern) -> Vec<Factor> {
        let target = &effect.target;
        let receiver = ability.granted_to.as_ref();
        let as_pilot = self.card.kind == Kind::Unit && target.noun == Noun::Attached;
        let narrowed = |target: &Target| target.narrowed || !target.traits.is_empty();
        let everyone = target.count == Count::Each && !is_mass(pattern) && !is_one_amount(pattern);
        let takes_aim = !is_price(pattern) && pattern != Pattern::Search;
        let both_sides = effect.actor == Side::Any
            || (target.count == Count::Each && target.side == Side::Any && !is_one_amount(pattern));
        let on_enemy = self.hostile && (receiver.is_some() || target.noun == Noun::Attached);
        let lasting = !on_enemy && !matches!(pattern, Pattern::Shrink | Pattern::MassShrink);
        [
            (Factor::Conditional, effect.conditional),
            (
                Factor::Granted,
                (receiver.is_some() && !fortifies(self.card) && !on_enemy) || as_pilot,
            ),
            (Factor::Hostile, on_enemy),
            (
                Factor::Fortified,
                receiver.is_some() && fortifies(self.card),
            ),
            (
                Factor::Temporary,
                lasting && matches!(effect.lasts, Some(Span::Attack | Span::Phase)),
            ),
            (Factor::Delayed, effect.lasts == Some(Span::Delayed)),
            (
                Factor::OpponentPicks,
                target.opponent_picks && (is_aimed(pattern) || pattern == Pattern::Discard),
            ),
            (Factor::OneArena, takes_aim && target.one_arena),
            (
                Factor::Narrowed,
                takes_aim && (narrowed(target) || receiver.is_some_and(narrowed)),
            ),
            (
                Factor::Each,
                (everyone && !matches!(target.noun, Noun::Base | Noun::Player))
                    || receiver.is_some_and(|to| to.count == Count::Each),
            ),
            (
                Factor::Shared,
                both_sides && pattern != Pattern::MassDamage && pattern != Pattern::MassDefeat,
            ),
        ]
        .into_iter()
        .filter_map(|(factor, applies)| applies.then_some(factor))
        .collect()
    }
}

fn is_mass(pattern: Pattern) -> bool {
    matches!(
        pattern,
        Pattern::MassDefeat | Pattern::MassDamage | Pattern::MassEnemyDamage | Pattern::MassShrink
    )
}

/// Its amount is the whole effect, whatever the number of targets.
fn is_one_amount(pattern: Pattern) -> bool {
    use Pattern::*;
    matches!(
        pattern,
        DividedDamage | Search | Scry | SeeHand | IgnoreAspects | AttachOnly | Disclose
    )
}

/// It is worth more, the better the unit that it hits.
fn is_aimed(pattern: Pattern) -> bool {
    use Pattern::*;
    is_mass(pattern)
        || matches!(
            pattern,
            Defeat
                | Capture
                | TakeControl
                | Bounce
                | DefeatUpgrade
                | UnitDamage
                | DividedDamage
                | Shrink
                | Exhaust
                | ReadyUnit
        )
}

fn is_price(pattern: Pattern) -> bool {
    use Pattern::*;
    matches!(
        pattern,
        AttachOnly
            | Disclose
            | DamageOwn
            | Sacrifice
            | CaptureOwn
            | BounceOwn
            | DiscardOwn
            | ExhaustOwn
    )
}
