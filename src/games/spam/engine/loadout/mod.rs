//! A card with one talent, reduced to what the evaluators need. Percentages are shares here.

mod build;
mod moves;
mod passives;

pub use build::LoadoutBuilder;
pub use passives::PERCENT_HEAL_USED;

use super::TURNS;
use super::card::{ELEMENTS, Element, RESISTED};
use super::shop::Economy;

#[derive(Clone, Debug, PartialEq)]
pub struct Loadout {
    pub number: u16,
    /// The talent's slot.
    pub talent: Option<u8>,
    pub hp: f64,
    pub resistances: [f64; RESISTED],
    pub shield: f64,
    /// For the whole side.
    pub berserk: f64,
    pub economy: Economy,
    pub standing: Standing,
    pub moves: Vec<Move>,
}

/// The printed figures that pick a deck's carry, tank and main element.
/// They are rounded to a binary fraction, so both evaluators add them exactly and break ties alike.
#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    pub per_turn: f32,
    pub effective_hp: f32,
    pub by_element: [f32; ELEMENTS],
}

/// The order of a turn. Within a phase, cards go by number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Phase {
    #[default]
    Upkeep,
    Points,
    Buffs,
    StrikesWithPoints,
    Strikes,
}

pub const PHASES: usize = Phase::Strikes as usize + 1;

/// An ability, or anything else that happens on a schedule.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Move {
    pub phase: Phase,
    /// Whether it is ready, from turn 1.
    pub ready: [bool; TURNS],
    pub accuracy: f64,
    /// Casts each time it is ready, with Echo.
    pub repeats: f64,
    pub crit_chance: f64,
    /// What a crit adds: the multiplier less one.
    pub crit_bonus: f64,
    /// What one element point adds.
    pub per_point: f64,
    pub hp_cost: f64,
    pub point_cost: [f64; RESISTED],
    /// On each target, after its resistance.
    pub hits: Vec<Roll>,
    pub heals: Vec<Roll>,
    /// The heals land on the card that is hit, so only the difference counts.
    pub nets: bool,
    /// Damage to each target that takes neither points nor crits.
    pub flat_hit: f64,
    /// The same, as a share of the caster's max HP.
    pub hit_per_max_hp: f64,
    pub heal_per_max_hp: f64,
    /// Damage that nothing raises: Poison and executions.
    pub fixed_damage: f64,
    pub enemies_hit: f64,
    /// Hits' worth of damage to its own side, Recoil included.
    pub allies_hit: f64,
    pub aoe: f64,
    pub vampirism: f64,
    pub gains: Vec<Gain>,
}

/// A hit or a heal in one element.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Roll {
    pub element: Element,
    pub amount: f64,
    pub weight: f64,
}

/// A lasting change, made once the move's hits and heals have landed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gain {
    pub gets: Gets,
    pub scale: Scale,
    pub amount: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gets {
    /// Sorts before points, so that a gain scaled by points is made before they rise.
    Stat(Recipient, Stat),
    Points(Element),
    /// The base of this move alone.
    Growth,
    /// Casts that hinder the enemy or hasten an ally.
    Control,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Recipient {
    Caster,
    Team,
    /// The tank for HP and resistances, and the carry for anything else.
    Chosen,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stat {
    CritChance,
    CritBonus,
    Accuracy,
    Base,
    MaxHp,
    Resistance(Element),
}

/// What a gain's amount is multiplied by, as things stood when the cast began.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Scale {
    Flat,
    CritChance,
    Growth,
    MaxHp,
    Points(Element),
}

impl Move {
    /// A move that cannot miss or crit, and does nothing yet.
    fn upkeep(ready: [bool; TURNS]) -> Self {
        Self {
            ready,
            accuracy: 1.0,
            repeats: 1.0,
            ..Self::default()
        }
    }

    fn gain(&mut self, gets: Gets, amount: f64) {
        self.gains.push(Gain {
            gets,
            scale: Scale::Flat,
            amount,
        });
    }

    fn strikes(&self) -> bool {
        self.hits_something()
            || !self.heals.is_empty()
            || self.heal_per_max_hp > 0.0
            || self.fixed_damage > 0.0
    }

    pub fn hits_something(&self) -> bool {
        !self.hits.is_empty() || self.flat_hit > 0.0 || self.hit_per_max_hp > 0.0
    }

    fn does_something(&self) -> bool {
        self.ready.contains(&true) && (self.strikes() || !self.gains.is_empty())
    }

    fn turns(&self) -> impl Iterator<Item = usize> + use<> {
        let ready = self.ready;
        (1..=TURNS).filter(move |turn| ready[turn - 1])
    }
}

fn schedule(ready_on: impl Fn(usize) -> bool) -> [bool; TURNS] {
    std::array::from_fn(|index| ready_on(index + 1))
}
