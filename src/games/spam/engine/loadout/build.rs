//! Puts a card's abilities, Tox and talent together.

use super::moves::Holder;
use super::passives::{PERCENT_HEAL_USED, Passives};
use super::{Loadout, Move, Standing, schedule};
use crate::games::spam::engine::card::{Ability, Card, Effect, Element, Talent, Target};
use crate::games::spam::engine::figures::Field;
use crate::games::spam::engine::rules::{Perk, SpamRules, TalentRule, Trigger};
use crate::games::spam::engine::shop::Economy;
use crate::games::spam::engine::{TURNS, percent};

/// Standings are whole multiples of one over this.
const STANDING_STEPS: f64 = 64.0;

/// Makes loadouts from the cards of one version.
pub struct LoadoutBuilder<'a> {
    pub cards: &'a [Card],
    pub field: &'a Field,
    pub rules: &'a SpamRules,
}

impl LoadoutBuilder<'_> {
    /// The card with the talent in `slot`, which changes nothing if the model does not count it.
    pub fn loadout(&self, card: &Card, slot: Option<u8>) -> Loadout {
        let talent = slot.and_then(|slot| card.talent(slot)).and_then(|talent| {
            let rule = self.rules.talents.get(&talent.id)?;
            (!matches!(rule.when, Trigger::Event | Trigger::Transforms)).then_some((talent, rule))
        });
        let passives = self.passives(card, talent);
        let mut economy = Economy::default();
        economy.raise_income(1, f64::from(card.income) + passives.spamtons);
        (1..=TURNS).for_each(|turn| economy.raise_luck(turn, passives.luck));

        let mut holder = Holder {
            field: self.field,
            rules: self.rules,
            passives: &passives,
            economy: &mut economy,
        };
        let mut moves: Vec<Move> = card
            .abilities
            .iter()
            .map(|ability| holder.ability(ability, ready_from(1, ability)))
            .collect();
        let poison = moves
            .iter()
            .map(|cast| holder.poison(cast))
            .max_by(|a, b| total(a).total_cmp(&total(b)));
        moves.extend(poison);
        let mut upkeep = Move::upkeep([true; TURNS]);
        upkeep.heal_per_max_hp = PERCENT_HEAL_USED * passives.ancient_healing;
        passives
            .each_turn
            .iter()
            .for_each(|&(gets, amount)| upkeep.gain(gets, amount));
        moves.push(upkeep);
        if let Some((talent, rule)) = talent {
            moves.extend(self.talent_moves(&mut holder, card, talent, rule));
        }
        moves.retain(Move::does_something);
        moves.sort_by_key(|cast| cast.phase);

        let flipped =
            talent.is_some_and(|(_, rule)| matches!(rule.perk, Some(Perk::FlipsResistances)));
        Loadout {
            number: card.number,
            talent: slot,
            hp: card.hp.into(),
            resistances: card.resistances.map(|share| {
                if flipped {
                    -percent(share)
                } else {
                    percent(share)
                }
            }),
            shield: passives.shield,
            berserk: passives.berserk,
            economy,
            standing: self.standing(card),
            moves,
        }
    }

    /// The card with its damage and nothing else: no other action and no Tox.
    pub fn bare_loadout(&self, card: &Card) -> Loadout {
        let mut bare = Card {
            tox: Box::default(),
            ..card.clone()
        };
        for ability in &mut bare.abilities {
            let damaging = |effect| {
                matches!(
                    effect,
                    Effect::Hit
                        | Effect::MissingHpHit
                        | Effect::PercentHit
                        | Effect::Absorb
                        | Effect::SetHp
                )
            };
            ability.actions = ability
                .actions
                .iter()
                .filter(|action| damaging(action.effect))
                .copied()
                .collect();
            ability.acts_as = Box::default();
        }
        self.loadout(&bare, None)
    }

    fn passives(&self, card: &Card, talent: Option<(&Talent, &TalentRule)>) -> Passives {
        let mut passives = Passives::default();
        for tox in &card.tox {
            if let Some(family) = self.rules.family(&tox.id) {
                passives.add(family, tox.value);
            }
        }
        let granted = match talent.map(|(talent, rule)| (talent, &rule.perk)) {
            Some((_, Some(Perk::Echo(echo)))) => {
                return Passives {
                    echo: *echo,
                    ..passives
                };
            }
            Some((_, Some(Perk::OneOf(ids)))) => ids.as_slice(),
            Some((talent, None)) => talent.grants.as_slice(),
            _ => &[],
        };
        for (family, value) in granted.iter().filter_map(|id| self.rules.tox(id)) {
            passives.add(family, value / granted.len() as f64);
        }
        passives
    }

    fn talent_moves(
        &self,
        holder: &mut Holder,
        card: &Card,
        talent: &Talent,
        rule: &TalentRule,
    ) -> Vec<Move> {
        let first_turn = if let Trigger::Turn(turn) = rule.when {
            usize::from(turn).max(1)
        } else {
            1
        };
        let ready = schedule(|turn| turn == first_turn || rule.when == Trigger::EachTurn);
        let mut cast = Move::upkeep(ready);
        match &rule.perk {
            None => {
                for action in &talent.actions {
                    if action.effect == Effect::Income && rule.when == Trigger::Start {
                        holder.economy.raise_income(1, action.mean());
                    } else {
                        holder.add(&mut cast, action, rule.on.unwrap_or(Target::Caster));
                    }
                }
            }
            Some(Perk::CastsEverything) => {
                return card
                    .abilities
                    .iter()
                    .map(|ability| holder.ability(ability, ready))
                    .collect();
            }
            Some(Perk::Learns(id)) => {
                return self
                    .lent(id, card.element)
                    .map(|ability| holder.ability(&ability, ready_from(first_turn, &ability)))
                    .into_iter()
                    .collect();
            }
            Some(Perk::FullHeal(chance)) => {
                cast.heal_per_max_hp = PERCENT_HEAL_USED * percent(*chance)
            }
            Some(Perk::Spamtons(amount)) => holder.economy.earn(first_turn, *amount),
            Some(Perk::Windfall { at, gain }) => holder.economy.windfall = Some((*at, *gain)),
            Some(Perk::EvenOdds) => holder.economy.even_odds = true,
            Some(Perk::RefundsFirst) => holder.economy.refunds_first = true,
            Some(Perk::Echo(_) | Perk::OneOf(_) | Perk::FlipsResistances) => {}
        }
        vec![cast]
    }

    /// Another card's ability, in the borrower's element.
    fn lent(&self, id: &str, element: Element) -> Option<Ability> {
        let mut ability = self
            .cards
            .iter()
            .flat_map(|card| &card.abilities)
            .find(|ability| ability.id == id)?
            .clone();
        ability
            .actions
            .iter_mut()
            .for_each(|action| action.element = Some(element));
        Some(ability)
    }

    fn standing(&self, card: &Card) -> Standing {
        let stepped = |figure: f64| ((figure * STANDING_STEPS).round() / STANDING_STEPS) as f32;
        Standing {
            per_turn: stepped(self.field.per_turn(card)),
            effective_hp: stepped(self.field.effective_hp(card)),
            by_element: self.field.per_turn_by_element(card).map(stepped),
        }
    }
}

/// Every `cooldown` turns, counting `first_turn` as the first, until the uses run out.
fn ready_from(first_turn: usize, ability: &Ability) -> [bool; TURNS] {
    let cooldown = usize::from(ability.cooldown.max(1));
    schedule(|turn| {
        let held = (turn + 1).saturating_sub(first_turn);
        held > 0
            && held % cooldown == 0
            && (ability.uses == 0 || held / cooldown <= usize::from(ability.uses))
    })
}

fn total(poison: &Move) -> f64 {
    poison.fixed_damage * poison.turns().count() as f64
}
