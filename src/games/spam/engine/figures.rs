//! A card's own figures, before element points, against the average opponent.

use serde::Serialize;

use super::card::{Ability, Card, CardAction, ELEMENTS, Effect, RESISTED, Target};
use super::game::RESISTANCE_CAP;
use super::percent;
use crate::util::stats::mean;

/// Cards on a side, on average over ten turns.
pub const CARDS_ALIVE: f64 = 3.0;
/// Limited uses are spread over this many turns.
const TYPICAL_MATCH: f64 = 10.0;
/// An Echo of 100% would never end.
const MAX_ECHO: f64 = 0.9;
/// Accuracy is wasted on most cards, so a choice prefers anything else of the same size.
const ACCURACY_APPEAL: f64 = 0.5;

/// The average opponent: means over all cards.
#[derive(Clone, Debug, Serialize)]
pub struct Field {
    pub hp: f64,
    pub income: f64,
    /// Shares, by element.
    pub resistance: [f64; ELEMENTS],
    /// Each element's share of all damage.
    pub mix: [f64; ELEMENTS],
}

impl Field {
    pub fn of(cards: &[Card]) -> Self {
        let resisted = |card: &Card, element: usize| {
            card.resistances
                .get(element)
                .map_or(0.0, |&share| percent(share))
        };
        let mut field = Self {
            hp: mean(cards.iter().map(|card| card.hp.into())).unwrap_or_default(),
            income: mean(cards.iter().map(|card| card.income.into())).unwrap_or_default(),
            resistance: std::array::from_fn(|element| {
                mean(cards.iter().map(|card| resisted(card, element))).unwrap_or_default()
            }),
            mix: [0.0; ELEMENTS],
        };
        let damage = sum(cards.iter().map(|card| field.unresisted_per_turn(card)));
        let total: f64 = damage.iter().sum();
        field.mix = damage.map(|part| {
            if total > 0.0 {
                part / total
            } else {
                1.0 / ELEMENTS as f64
            }
        });
        field
    }

    pub fn per_cast(&self, ability: &Ability) -> f64 {
        self.resist(self.unresisted(ability, &self.chosen_actions(ability)))
            .iter()
            .sum()
    }

    pub fn ability_per_turn(&self, ability: &Ability) -> f64 {
        self.per_cast(ability) * casts_per_turn(ability)
    }

    pub fn per_turn(&self, card: &Card) -> f64 {
        self.per_turn_by_element(card).iter().sum()
    }

    pub fn per_turn_by_element(&self, card: &Card) -> [f64; ELEMENTS] {
        self.resist(self.unresisted_per_turn(card))
    }

    pub fn effective_hp(&self, card: &Card) -> f64 {
        f64::from(card.hp) / self.share_taken(card.resistances.map(percent))
    }

    /// The share of the field's damage that gets through these resistances.
    pub fn share_taken(&self, resistances: [f64; RESISTED]) -> f64 {
        let cap = percent(RESISTANCE_CAP);
        1.0 - resistances
            .iter()
            .zip(self.mix)
            .map(|(resistance, share)| resistance.clamp(-cap, cap) * share)
            .sum::<f64>()
    }

    /// The ability's actions, with a choice settled: most damage, or else the largest numbers. Ties go to the first.
    pub fn chosen_actions(&self, ability: &Ability) -> Vec<CardAction> {
        let with = |option: u8| -> Vec<CardAction> {
            ability
                .actions
                .iter()
                .filter(|action| [0, option].contains(&action.option))
                .copied()
                .collect()
        };
        let appeal = |actions: &[CardAction]| {
            let size = |action: &CardAction| {
                action.mean().abs()
                    * if action.effect == Effect::MissChance {
                        ACCURACY_APPEAL
                    } else {
                        1.0
                    }
            };
            let damage: f64 = self.unresisted(ability, actions).iter().sum();
            (
                damage,
                if damage > 0.0 {
                    0.0
                } else {
                    actions.iter().map(size).sum()
                },
            )
        };
        let options = ability
            .actions
            .iter()
            .map(|action| action.option)
            .max()
            .unwrap_or(0);
        (2..=options).map(with).fold(with(1), |best, other| {
            if appeal(&other) > appeal(&best) {
                other
            } else {
                best
            }
        })
    }

    fn unresisted_per_turn(&self, card: &Card) -> [f64; ELEMENTS] {
        sum(card.abilities.iter().map(|ability| {
            self.unresisted(ability, &self.chosen_actions(ability))
                .map(|damage| damage * casts_per_turn(ability))
        }))
    }

    fn unresisted(&self, ability: &Ability, actions: &[CardAction]) -> [f64; ELEMENTS] {
        let crit = 1.0 + percent(ability.crit_chance) * (ability.crit_multiplier - 1.0);
        let mut damage = [0.0; ELEMENTS];
        for action in actions {
            let amount = match action.effect {
                Effect::Hit | Effect::MissingHpHit => action.mean() * crit,
                Effect::PercentHit => percent(action.mean()) * self.hp,
                _ => continue,
            };
            for (element, share) in action.elements() {
                damage[element as usize] +=
                    amount * share * percent(ability.accuracy) * enemies_reached(ability.target);
            }
        }
        damage
    }

    fn resist(&self, damage: [f64; ELEMENTS]) -> [f64; ELEMENTS] {
        std::array::from_fn(|element| damage[element] * (1.0 - self.resistance[element]))
    }
}

pub fn enemies_reached(target: Target) -> f64 {
    match target {
        Target::Enemy => 1.0,
        Target::AllEnemies | Target::AllCards => CARDS_ALIVE,
        Target::RandomCard => 0.5,
        _ => 0.0,
    }
}

pub fn allies_reached(target: Target) -> f64 {
    match target {
        Target::Enemy | Target::AllEnemies => 0.0,
        Target::AllAllies | Target::AllCards => CARDS_ALIVE,
        Target::OtherAllies => CARDS_ALIVE - 1.0,
        Target::RandomCard => 0.5,
        _ => 1.0,
    }
}

/// Casts that one ready ability gives, at this percent Echo.
pub fn repeats(echo: f64) -> f64 {
    1.0 / (1.0 - percent(echo).min(MAX_ECHO))
}

fn casts_per_turn(ability: &Ability) -> f64 {
    let unlimited = 1.0 / f64::from(ability.cooldown.max(1));
    let rate = if ability.uses == 0 {
        unlimited
    } else {
        unlimited.min(f64::from(ability.uses) / TYPICAL_MATCH)
    };
    rate * repeats(ability.echo)
}

fn sum(parts: impl Iterator<Item = [f64; ELEMENTS]>) -> [f64; ELEMENTS] {
    parts.fold([0.0; ELEMENTS], |total, part| {
        std::array::from_fn(|element| total[element] + part[element])
    })
}
