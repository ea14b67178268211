//! Everything that a cast can raise, numbered, so that a gain is one addition with no branch.
//!
//! A card's stat is the sum of its own, the team's, and the carry's or the tank's if it is that card.

use crate::games::spam::engine::DECK_SIZE;
use crate::games::spam::engine::card::{ELEMENTS, RESISTED};
use crate::games::spam::engine::loadout::{Gets, Recipient, Stat};

// Within a set of stats.
pub const CRIT_CHANCE: usize = 0;
pub const CRIT_BONUS: usize = 1;
pub const ACCURACY: usize = 2;
pub const BASE: usize = 3;
pub const MAX_HP: usize = 4;
pub const RESISTANCES: usize = 5;
const STATS: usize = RESISTANCES + RESISTED;

pub const POINTS: usize = 0;
pub const CONTROL: usize = POINTS + ELEMENTS;
pub const TEAM: usize = CONTROL + 1;
/// What is given to a chosen ally: the tank gets HP and resistances, and the carry the rest.
pub const CHOSEN: usize = TEAM + STATS;
const SEATS: usize = CHOSEN + STATS;
pub const REGISTERS: usize = of_seat(DECK_SIZE);

/// The start of a seat's own stats.
pub const fn of_seat(seat: usize) -> usize {
    SEATS + seat * STATS
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Register {
    first: u8,
    per_seat: u8,
}

impl Register {
    /// None for a move's own growth, which is kept beside the move.
    pub fn of(gets: Gets) -> Option<Self> {
        let (first, per_seat) = match gets {
            Gets::Growth => return None,
            Gets::Points(element) => (POINTS + element as usize, 0),
            Gets::Control => (CONTROL, 0),
            Gets::Stat(Recipient::Caster, stat) => (SEATS + place(stat), STATS),
            Gets::Stat(Recipient::Team, stat) => (TEAM + place(stat), 0),
            Gets::Stat(Recipient::Chosen, stat) => (CHOSEN + place(stat), 0),
        };
        Some(Self {
            first: first as u8,
            per_seat: per_seat as u8,
        })
    }

    #[inline(always)]
    pub fn for_caster(self, seat: usize) -> usize {
        usize::from(self.first) + usize::from(self.per_seat) * seat
    }
}

fn place(stat: Stat) -> usize {
    match stat {
        Stat::CritChance => CRIT_CHANCE,
        Stat::CritBonus => CRIT_BONUS,
        Stat::Accuracy => ACCURACY,
        Stat::Base => BASE,
        Stat::MaxHp => MAX_HP,
        Stat::Resistance(element) => RESISTANCES + element as usize,
    }
}
