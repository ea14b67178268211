//! Sixteen loadouts laid side by side, one to a lane. A lane holds zero for whatever its loadout does not do,
//! and what no lane does is left out.

use std::collections::BTreeMap;

use super::lanes::{LANES, Lanes};
use super::registers::Register;
use crate::games::spam::engine::card::{Element, RESISTED};
use crate::games::spam::engine::figures::Field;
use crate::games::spam::engine::loadout::{
    Gets, Loadout, Move, PHASES, Recipient, Roll, Scale, Stat,
};
use crate::games::spam::engine::plain::{AOE_NEIGHBOURS, COST_SLACK};
use crate::games::spam::engine::{DECK_SIZE, TURNS};

pub struct Block {
    pub hp: Lanes,
    pub resistances: [Lanes; RESISTED],
    /// Effective HP per HP, before any change of resistance.
    pub toughness: Lanes,
    pub shield: Lanes,
    pub berserk: Lanes,
    pub per_turn: Lanes,
    pub effective_hp: Lanes,
    pub by_element: [Lanes; RESISTED],
    /// Each lane's economy, as numbered by the tables.
    pub economies: [u32; LANES],
    pub casts: [Vec<Cast>; PHASES],
}

/// Up to sixteen moves of one phase.
pub struct Cast {
    /// Bit `t` is set if any lane is ready on turn `t + 1`.
    pub turns: u16,
    /// Casts on each turn, with Echo.
    pub repeats: [Lanes; TURNS],
    /// None if no lane can miss. Lanes that cannot are far above 1, out of reach of any debuff.
    pub accuracy: Option<Lanes>,
    pub crit_chance: Lanes,
    /// 1 in the lanes that can crit.
    pub crit_cap: Lanes,
    pub crit_bonus: Lanes,
    pub per_point: Lanes,
    pub hp_cost: Option<Price>,
    pub point_costs: Vec<(usize, Price)>,
    pub hits: Rolls,
    pub heals: Rolls,
    pub nets: Option<Lanes>,
    /// Flat, and per max HP.
    pub flat_hit: Option<(Lanes, Lanes)>,
    pub heal_per_max_hp: Option<Lanes>,
    pub fixed_damage: Option<Lanes>,
    pub enemies_hit: Lanes,
    pub allies_hit: Option<Lanes>,
    pub splash: Lanes,
    pub vampirism: Option<Lanes>,
    pub flat_registers: Vec<Register>,
    pub flat_gains: Vec<Lanes>,
    pub growth: Option<Lanes>,
    pub scaled_gains: Vec<(Option<Register>, Scale, Lanes)>,
    /// For each seat that it is cast from, a bit for each seat whose resistances it changes.
    pub toughens: [u8; DECK_SIZE],
}

pub struct Price {
    pub paid: Lanes,
    /// More than this must be held.
    pub needs: Lanes,
}

/// A cast's hits or heals, summed by element.
pub type Rolls = Vec<Rolled>;

pub struct Rolled {
    pub element: Element,
    pub amount: Lanes,
    /// What one point of base adds to the amount.
    pub per_base: Lanes,
}

const OUT_OF_REACH: f64 = 1e9;

impl Block {
    pub fn new(field: &Field, loadouts: [&Loadout; LANES], economies: [u32; LANES]) -> Self {
        let each = |figure: &dyn Fn(&Loadout) -> f64| {
            Lanes(loadouts.map(|loadout| figure(loadout) as f32))
        };
        let idle = Move {
            accuracy: 1.0,
            ..Move::default()
        };
        let casts = std::array::from_fn(|phase| {
            let nth = |index: usize| {
                loadouts.map(|loadout| {
                    loadout
                        .moves
                        .iter()
                        .filter(|cast| cast.phase as usize == phase)
                        .nth(index)
                })
            };
            let slots = (0..)
                .map(nth)
                .take_while(|moves| moves.iter().any(Option::is_some));
            slots
                .map(|moves| Cast::new(moves.map(|cast| cast.unwrap_or(&idle))))
                .collect()
        });
        Self {
            hp: each(&|loadout| loadout.hp),
            toughness: each(&|loadout| 1.0 / field.share_taken(loadout.resistances)),
            resistances: std::array::from_fn(|element| {
                each(&|loadout| loadout.resistances[element])
            }),
            shield: each(&|loadout| loadout.shield),
            berserk: each(&|loadout| loadout.berserk),
            per_turn: each(&|loadout| loadout.standing.per_turn.into()),
            effective_hp: each(&|loadout| loadout.standing.effective_hp.into()),
            by_element: std::array::from_fn(|element| {
                each(&|loadout| loadout.standing.by_element[element].into())
            }),
            economies,
            casts,
        }
    }
}

impl Cast {
    fn new(moves: [&Move; LANES]) -> Self {
        let each = |figure: &dyn Fn(&Move) -> f64| Lanes(moves.map(|cast| figure(cast) as f32));
        let any = |figure: &dyn Fn(&Move) -> f64| {
            Some(each(figure)).filter(|&lanes| lanes != Lanes::ZERO)
        };
        let price = |cost: &dyn Fn(&Move) -> f64, slack: f64| {
            let needs = each(&|cast| {
                if cost(cast) > 0.0 {
                    cost(cast) + slack
                } else {
                    -OUT_OF_REACH
                }
            });
            any(cost).map(|paid| Price { paid, needs })
        };
        let mut gains: BTreeMap<(Gets, Scale), Lanes> = BTreeMap::new();
        for (lane, cast) in moves.iter().enumerate() {
            for gain in &cast.gains {
                gains.entry((gain.gets, gain.scale)).or_default().0[lane] += gain.amount as f32;
            }
        }
        let toughened = |seat: usize| {
            let seats = gains.keys().map(|(gets, _)| match gets {
                Gets::Stat(Recipient::Caster, Stat::Resistance(_)) => 1 << seat,
                Gets::Stat(_, Stat::Resistance(_)) => (1 << DECK_SIZE) - 1,
                _ => 0,
            });
            seats.fold(0, |all, seats| all | seats)
        };
        let toughens = std::array::from_fn(toughened);
        let growth = gains.remove(&(Gets::Growth, Scale::Flat));
        let (flat, scaled): (Vec<_>, Vec<_>) = gains
            .into_iter()
            .partition(|((_, scale), _)| *scale == Scale::Flat);
        let repeats: [Lanes; TURNS] = std::array::from_fn(|turn| {
            each(&|cast| if cast.ready[turn] { cast.repeats } else { 0.0 })
        });
        let can_miss = moves.iter().any(|cast| cast.accuracy < 1.0);
        Self {
            turns: (0..TURNS)
                .filter(|&turn| repeats[turn] != Lanes::ZERO)
                .map(|turn| 1 << turn)
                .sum(),
            repeats,
            accuracy: can_miss.then(|| {
                each(&|cast| {
                    if cast.accuracy < 1.0 {
                        cast.accuracy
                    } else {
                        OUT_OF_REACH
                    }
                })
            }),
            crit_chance: each(&|cast| cast.crit_chance),
            crit_cap: each(&|cast| f64::from(cast.crit_chance > 0.0)),
            crit_bonus: each(&|cast| cast.crit_bonus),
            per_point: each(&|cast| cast.per_point),
            hp_cost: price(&|cast| cast.hp_cost, COST_SLACK),
            point_costs: (0..RESISTED)
                .filter_map(|element| {
                    Some((
                        element,
                        price(&|cast| cast.point_cost[element], -COST_SLACK)?,
                    ))
                })
                .collect(),
            hits: rolls(moves.map(|cast| cast.hits.as_slice())),
            heals: rolls(moves.map(|cast| cast.heals.as_slice())),
            nets: any(&|cast| f64::from(cast.nets)),
            flat_hit: any(&|cast| cast.flat_hit + cast.hit_per_max_hp).map(|_| {
                (
                    each(&|cast| cast.flat_hit),
                    each(&|cast| cast.hit_per_max_hp),
                )
            }),
            heal_per_max_hp: any(&|cast| cast.heal_per_max_hp),
            fixed_damage: any(&|cast| cast.fixed_damage),
            enemies_hit: each(&|cast| cast.enemies_hit),
            allies_hit: any(&|cast| {
                if cast.hits_something() {
                    cast.allies_hit
                } else {
                    0.0
                }
            }),
            splash: each(&|cast| 1.0 + AOE_NEIGHBOURS * cast.aoe),
            vampirism: any(&|cast| cast.vampirism),
            flat_registers: flat
                .iter()
                .filter_map(|((gets, _), _)| Register::of(*gets))
                .collect(),
            flat_gains: flat.into_iter().map(|(_, amount)| amount).collect(),
            growth,
            toughens,
            scaled_gains: scaled
                .into_iter()
                .map(|((gets, scale), amount)| (Register::of(gets), scale, amount))
                .collect(),
        }
    }
}

fn rolls(lanes: [&[Roll]; LANES]) -> Rolls {
    let mut by_element: BTreeMap<Element, Rolled> = BTreeMap::new();
    for (lane, rolls) in lanes.iter().enumerate() {
        for roll in *rolls {
            let element = roll.element;
            let sum = by_element.entry(element).or_insert(Rolled {
                element,
                amount: Lanes::ZERO,
                per_base: Lanes::ZERO,
            });
            sum.amount.0[lane] += (roll.amount * roll.weight) as f32;
            sum.per_base.0[lane] += roll.weight as f32;
        }
    }
    by_element.into_values().collect()
}
