//! Turns an ability's or a talent's actions into a move.

use super::passives::{PERCENT_HEAL_USED, Passives};
use super::{Gain, Gets, Move, Phase, Recipient, Roll, Scale, Stat, schedule};
use crate::games::spam::engine::card::{Ability, CardAction, Effect, Element, Target};
use crate::games::spam::engine::figures::{Field, allies_reached, enemies_reached, repeats};
use crate::games::spam::engine::game::POINTS_TO_DOUBLE;
use crate::games::spam::engine::rules::SpamRules;
use crate::games::spam::engine::shop::Economy;
use crate::games::spam::engine::{DECK_SIZE, TURNS, percent};

/// Half of the missing HP, of which a quarter is taken to be missing.
const MISSING_HP_BONUS: f64 = 1.0 / 8.0;
/// The target of a set-HP effect has often lost some already.
const SET_HP_USED: f64 = 0.5;
const POISON_TURNS: usize = 3;

/// The card that moves belong to.
pub struct Holder<'a> {
    pub field: &'a Field,
    pub rules: &'a SpamRules,
    pub passives: &'a Passives,
    pub economy: &'a mut Economy,
}

impl Holder<'_> {
    /// The ability's move, on the turns given.
    pub fn ability(&mut self, ability: &Ability, ready: [bool; TURNS]) -> Move {
        let mut passives = self.passives.clone();
        for (family, value) in ability.acts_as.iter().filter_map(|id| self.rules.tox(id)) {
            passives.add(family, value);
        }
        let mut actions = self.field.chosen_actions(ability);
        let mut target = ability.target;
        if target == Target::Sacrifice {
            actions.clear();
        }
        if passives.inversion && target != Target::Caster {
            invert(&mut actions, &mut target);
        }
        let mut cast = Move {
            phase: Phase::Buffs,
            ready,
            accuracy: percent(ability.accuracy),
            repeats: repeats(ability.echo + passives.echo),
            crit_chance: percent(ability.crit_chance),
            crit_bonus: ability.crit_multiplier - 1.0,
            per_point: if passives.multiplier { 2.0 } else { 1.0 } / POINTS_TO_DOUBLE,
            hp_cost: ability.cost.hp.into(),
            point_cost: ability.cost.points.map(f64::from),
            enemies_hit: enemies_reached(target),
            allies_hit: allies_reached(target) + enemies_reached(target) * passives.recoil,
            aoe: passives.aoe,
            vampirism: passives.vampirism,
            ..Move::default()
        };
        for action in &actions {
            self.add(&mut cast, action, target);
        }
        let lands = |effect: Effect| actions.iter().any(|action| action.effect == effect);
        let from_tox = (passives.control && (cast.strikes() || lands(Effect::Hit)))
            || (passives.haste && lands(Effect::Heal));
        if from_tox {
            let on_crit = ability.acts_as_on_crit && !self.passives.control;
            control(
                &mut cast,
                if on_crit {
                    Scale::CritChance
                } else {
                    Scale::Flat
                },
            );
        }
        let gives_points = cast
            .gains
            .iter()
            .any(|gain| matches!(gain.gets, Gets::Points(_)));
        cast.phase = match (cast.strikes(), gives_points) {
            (false, true) => Phase::Points,
            (false, false) => Phase::Buffs,
            (true, true) => Phase::StrikesWithPoints,
            (true, false) => Phase::Strikes,
        };
        cast
    }

    /// Poison from this move's hits. A new dose is taken to renew the old one, not to stack.
    pub fn poison(&self, cast: &Move) -> Move {
        let poisoned = schedule(|turn| {
            cast.hits_something()
                && cast
                    .turns()
                    .any(|hit| (hit + 1..=hit + POISON_TURNS).contains(&turn))
        });
        Move {
            fixed_damage: self.passives.poison * self.field.hp * cast.enemies_hit * cast.accuracy,
            ..Move::upkeep(poisoned)
        }
    }

    pub fn add(&mut self, cast: &mut Move, action: &CardAction, target: Target) {
        let target = action.on.unwrap_or(target);
        let amount = if self.passives.optimisation {
            action.max
        } else {
            action.mean()
        };
        let scale = if action.on_crit {
            Scale::CritChance
        } else {
            Scale::Flat
        };
        let mut stat = |stat: Stat, scale: Scale, amount: f64| {
            let gains = recipients(target).into_iter().map(|(to, share)| Gain {
                gets: Gets::Stat(to, stat),
                scale,
                amount: amount * share,
            });
            cast.gains.extend(gains);
        };
        match action.effect {
            Effect::Hit | Effect::MissingHpHit | Effect::PercentHit => {
                self.hit(cast, action, amount)
            }
            Effect::Absorb => cast.fixed_damage += self.field.hp * enemies_reached(target),
            Effect::SetHp => {
                cast.fixed_damage += SET_HP_USED
                    * self.field.hp
                    * (1.0 - percent(amount)).max(0.0)
                    * enemies_reached(target)
            }
            Effect::Heal => {
                cast.nets |= target == Target::Enemy;
                let cards = if target == Target::Enemy {
                    1.0
                } else {
                    allies_reached(target)
                };
                cast.heals
                    .extend(action.elements().into_iter().map(|(element, share)| Roll {
                        element,
                        amount,
                        weight: share * cards,
                    }));
            }
            Effect::PercentHeal => {
                cast.heal_per_max_hp += PERCENT_HEAL_USED * percent(amount) * allies_reached(target)
            }
            Effect::Points | Effect::GrowingPoints => {
                for (element, share) in action.elements() {
                    cast.gains.push(Gain {
                        gets: Gets::Points(element),
                        scale,
                        amount: amount * share,
                    });
                    if action.effect == Effect::GrowingPoints {
                        cast.gains.push(Gain {
                            gets: Gets::Points(element),
                            scale: Scale::Growth,
                            amount: share,
                        });
                    }
                }
                if action.effect == Effect::GrowingPoints {
                    cast.gain(Gets::Growth, 1.0);
                }
            }
            Effect::Growth => cast.gains.push(Gain {
                gets: Gets::Growth,
                scale,
                amount,
            }),
            Effect::CritChance => stat(Stat::CritChance, scale, percent(amount)),
            Effect::CritMultiplier => stat(Stat::CritBonus, scale, amount),
            Effect::MissChance => stat(Stat::Accuracy, scale, -percent(amount)),
            Effect::BaseDamage => stat(Stat::Base, scale, amount),
            Effect::MaxHp => stat(
                Stat::MaxHp,
                action.element.map_or(scale, Scale::Points),
                amount,
            ),
            Effect::MultiplyHp => stat(Stat::MaxHp, Scale::MaxHp, amount - 1.0),
            Effect::Resistance => {
                for (element, share) in action
                    .elements()
                    .into_iter()
                    .filter(|&(element, _)| element != Element::Ether)
                {
                    stat(Stat::Resistance(element), scale, percent(amount) * share);
                }
            }
            Effect::Cooldown | Effect::ResetCooldowns => control(cast, scale),
            Effect::Income | Effect::Spamtons | Effect::Luck => {
                self.trade(cast, action.effect, amount)
            }
            Effect::Revive | Effect::Unknown => {}
        }
    }

    fn hit(&self, cast: &mut Move, action: &CardAction, amount: f64) {
        for (element, share) in action.elements() {
            let resisted = if self.passives.brute {
                0.0
            } else {
                self.field.resistance[element as usize]
            };
            let weight = share * (1.0 - resisted);
            if action.effect == Effect::PercentHit {
                cast.flat_hit += percent(amount) * self.field.hp * weight;
            } else if amount > 0.0 {
                cast.hits.push(Roll {
                    element,
                    amount,
                    weight,
                });
            }
            if action.effect == Effect::MissingHpHit {
                cast.hit_per_max_hp += MISSING_HP_BONUS * weight;
            }
        }
    }

    fn trade(&mut self, cast: &Move, effect: Effect, amount: f64) {
        let amount = amount * cast.accuracy * cast.repeats;
        for turn in cast.turns() {
            // Upkeep comes before the turn's shop and casts come after it.
            let felt = if cast.phase == Phase::Upkeep {
                turn
            } else {
                turn + 1
            };
            match effect {
                Effect::Spamtons => self.economy.earn(felt, amount),
                Effect::Luck => self.economy.raise_luck(felt, amount),
                _ => self.economy.raise_income(turn + 1, amount),
            }
        }
    }
}

/// Counts the cast as control once, however many such effects it has.
fn control(cast: &mut Move, scale: Scale) {
    match cast
        .gains
        .iter_mut()
        .find(|gain| gain.gets == Gets::Control)
    {
        Some(gain) => gain.scale = gain.scale.min(scale),
        None => cast.gains.push(Gain {
            gets: Gets::Control,
            scale,
            amount: 1.0,
        }),
    }
}

/// Who gets a change of stat. Changes to enemies are ignored.
fn recipients(target: Target) -> Vec<(Recipient, f64)> {
    let one_of_the_team = 1.0 / DECK_SIZE as f64;
    match target {
        Target::Enemy | Target::AllEnemies | Target::Sacrifice => vec![],
        Target::Caster => vec![(Recipient::Caster, 1.0)],

        Target::Ally => vec![(Recipient::Chosen, 1.0)],
        Target::RandomAlly => vec![(Recipient::Team, one_of_the_team)],
        Target::RandomCard => vec![(Recipient::Team, one_of_the_team * allies_reached(target))],
        Target::AllAllies | Target::AllCards => vec![(Recipient::Team, 1.0)],
        Target::OtherAllies => vec![(Recipient::Team, 1.0), (Recipient::Caster, -1.0)],
    }
}

/// Swaps hits with heals, and aims the ability at the side that now suits it.
fn invert(actions: &mut [CardAction], target: &mut Target) {
    let mut swapped = false;
    for action in actions.iter_mut().filter(|action| action.on.is_none()) {
        action.effect = match action.effect {
            Effect::Hit => Effect::Heal,
            Effect::Heal => Effect::Hit,
            _ => continue,
        };
        swapped = true;
    }
    if swapped {
        *target = match *target {
            Target::Enemy => Target::Ally,
            Target::Ally => Target::Enemy,
            fixed => fixed,
        };
    }
}
