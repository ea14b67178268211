//! What the planner is given: players, their heroes, and the rallies.

use serde::Serialize;

use super::Phase;
use crate::games::wos::engine::{Hero, MAX_SKILL_LEVEL, TroopLevel};

pub const MAX_RALLIES: usize = 10;
pub const MAX_PHASES: usize = 3;

/// A hero that a player owns, and the level of its first skill.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Held<'a> {
    pub hero: &'a Hero,
    pub level: u8,
    /// The roster does not give the level.
    pub estimated: bool,
}

impl<'a> Held<'a> {
    /// Without a skill level, takes the highest that the stars allow; without stars, the lowest.
    pub fn new(hero: &'a Hero, stars: Option<u8>, skill: Option<u8>) -> Self {
        let level = skill.unwrap_or(stars.unwrap_or(0).saturating_add(1));
        Self {
            hero,
            level: level.clamp(1, MAX_SKILL_LEVEL),
            estimated: skill.is_none(),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Presence {
    #[default]
    Coming,
    /// Keeps a seat from an earlier time, but is given none.
    Unanswered,
    Away,
}

#[derive(Clone, Debug, Default)]
pub struct Player<'a> {
    pub heroes: Vec<Held<'a>>,
    pub troops: Option<TroopLevel>,
    pub presence: Presence,
}

#[derive(Clone)]
pub struct Rally<'a> {
    pub first: Phase<'a>,
    /// The same people go on to these, in order.
    pub later: Vec<Phase<'a>>,
    /// An index into the players.
    pub captain: Option<usize>,
    /// The players who must have a seat here, whatever their troop level.
    pub pinned: Vec<usize>,
    pub least_troops: Option<TroopLevel>,
    /// It keeps its joiners in case a captain is found, but takes no new ones.
    pub off: bool,
}

impl<'a> Rally<'a> {
    #[cfg(feature = "internals")]
    pub fn new(first: Phase<'a>) -> Self {
        Self {
            first,
            later: Vec::new(),
            captain: None,
            pinned: Vec::new(),
            least_troops: None,
            off: false,
        }
    }

    pub fn phases(&self) -> impl Iterator<Item = &Phase<'a>> {
        std::iter::once(&self.first).chain(&self.later)
    }

    /// A player whose troop level is unknown does not meet a least level.
    fn admits(&self, index: usize, player: &Player) -> bool {
        let meets = |least| player.troops.is_some_and(|own| own.meets(least));
        self.least_troops.is_none_or(meets) || self.pinned.contains(&index)
    }
}

/// One player sending one hero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct March<'a> {
    /// An index into the players.
    pub player: usize,
    pub held: Held<'a>,
}

#[derive(Clone)]
pub struct Planner<'a> {
    pub players: Vec<Player<'a>>,
    /// At most [`MAX_RALLIES`], all marching at once.
    pub rallies: Vec<Rally<'a>>,
    /// For each player.
    pub marches: usize,
}

/// What each player can still do, given the marches that they have been dealt.
#[derive(Clone, Debug)]
pub(super) struct Duties<'a>(Vec<Duty<'a>>);

#[derive(Clone, Debug)]
struct Duty<'a> {
    spare: usize,
    is_coming: bool,
    /// Bit `r` is set if they are in rally `r` already, or may not join it.
    closed: u16,
    busy: Vec<&'a Hero>,
}

impl<'a> Duties<'a> {
    pub fn new(planner: &Planner<'a>) -> Self {
        let duty = |(index, player): (usize, &Player)| {
            let rallies = planner.rallies.iter();
            let leads = rallies.clone().any(|rally| rally.captain == Some(index));
            let joins = !leads && player.presence != Presence::Away;
            Duty {
                spare: if joins { planner.marches } else { 0 },
                is_coming: player.presence == Presence::Coming,
                closed: mask(rallies.map(|rally| !rally.admits(index, player))),
                busy: Vec::new(),
            }
        };
        Self(planner.players.iter().enumerate().map(duty).collect())
    }

    /// The marches that a player can still be given.
    pub fn spare(&self, player: usize) -> usize {
        let duty = &self.0[player];
        if duty.is_coming { duty.spare } else { 0 }
    }

    pub fn closed(&self, player: usize) -> u16 {
        self.0[player].closed
    }

    pub fn is_busy(&self, player: usize, hero: &Hero) -> bool {
        self.0[player].busy.contains(&hero)
    }

    /// Deals a march if it is allowed.
    pub fn take(&mut self, rally: usize, March { player, held }: March<'a>) -> bool {
        let duty = &mut self.0[player];
        let allowed =
            duty.spare > 0 && duty.closed >> rally & 1 == 0 && !duty.busy.contains(&held.hero);
        if allowed {
            duty.spare -= 1;
            duty.closed |= 1 << rally;
            duty.busy.push(held.hero);
        }
        allowed
    }

    pub fn release(&mut self, rally: usize, March { player, held }: March<'a>) {
        let duty = &mut self.0[player];
        duty.spare += 1;
        duty.closed &= !(1 << rally);
        duty.busy.retain(|&hero| hero != held.hero);
    }

    /// The players who could still be given a seat in a rally.
    pub fn free(&self, rally: usize) -> impl Iterator<Item = usize> {
        (0..self.0.len())
            .filter(move |&player| self.spare(player) > 0 && self.closed(player) >> rally & 1 == 0)
    }

    /// A player's heroes that are not marching yet.
    pub fn idle(&self, planner: &Planner<'a>, player: usize) -> impl Iterator<Item = March<'a>> {
        let heroes = planner.players[player].heroes.iter();
        heroes
            .filter(move |held| !self.is_busy(player, held.hero))
            .map(move |&held| March { player, held })
    }

    /// The marches that could still go to a rally, in the players' order.
    pub fn open(&self, planner: &Planner<'a>, rally: usize) -> impl Iterator<Item = March<'a>> {
        self.free(rally)
            .flat_map(move |player| self.idle(planner, player))
    }
}

/// Bit `n` is the n-th flag.
pub(super) fn mask(flags: impl Iterator<Item = bool>) -> u16 {
    let bits = flags.enumerate();
    bits.map(|(bit, set)| u16::from(set) << bit).sum()
}

pub(super) fn all_marches<'a>(players: &[Player<'a>]) -> impl Iterator<Item = March<'a>> {
    let players = players.iter().enumerate();
    players.flat_map(|(player, one)| one.heroes.iter().map(move |&held| March { player, held }))
}
