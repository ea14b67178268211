//! Modifiers: those of one kind add up in a pool, and the pools multiply or divide a hit.

use super::lanes::{Lanes, Runs, pick};
use crate::games::wos::engine::{HitKind, Kind};

/// The modifiers come first in `Kind`.
const MODIFIERS: usize = Kind::Hit as usize;
const POOLS: usize = 2 * MODIFIERS;

/// Troop skills have pools of their own, apart from hero skills.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pool {
    kind: Kind,
    of_troops: bool,
}

impl Pool {
    pub fn new(kind: Kind, of_troops: bool) -> Self {
        Self { kind, of_troops }
    }

    pub fn on_taker(self) -> bool {
        use Kind::*;
        matches!(
            self.kind,
            DefDown
                | HpDown
                | TakenUp
                | DefUp
                | HpUp
                | TakenDown
                | NormalTakenDown
                | SkillTakenDown
        )
    }

    pub fn only(self) -> Option<HitKind> {
        match self.kind {
            Kind::NormalUp | Kind::NormalTakenDown => Some(HitKind::Normal),
            Kind::SkillUp | Kind::SkillTakenDown => Some(HitKind::Extra),
            _ => None,
        }
    }

    fn multiplies(self) -> bool {
        use Kind::*;
        matches!(
            self.kind,
            AtkUp | LethUp | DmgUp | NormalUp | SkillUp | DefDown | HpDown | TakenUp
        )
    }

    /// What a hit is multiplied by when the pool grows from one worth to another.
    fn change(self, from: f64, to: f64) -> f64 {
        if self.multiplies() {
            to / from
        } else {
            from / to
        }
    }

    fn index(self) -> usize {
        self.kind as usize + MODIFIERS * usize::from(self.of_troops)
    }
}

/// All that stays the same about one kind of hit by one stack on another.
#[derive(Clone, Copy, Debug)]
pub struct Constants {
    /// Kills for each unit of the dealer's force, with the constant pools applied.
    pub rate: f64,
    worth: [f64; POOLS],
}

/// A modifier's share in one hit.
#[derive(Clone, Copy, Debug)]
pub struct Term {
    pub pool: Pool,
    pub group: Option<u64>,
    pub value: f64,
    pub runs: Runs,
}

/// The modifiers that apply to one hit, beyond the constant ones.
#[derive(Debug, Default)]
pub struct Terms(Vec<Term>);

impl Constants {
    pub fn new(rate: f64) -> Self {
        Self {
            rate,
            worth: [1.0; POOLS],
        }
    }

    pub fn add(&mut self, pool: Pool, value: f64) {
        let worth = &mut self.worth[pool.index()];
        self.rate *= pool.change(*worth, *worth + value);
        *worth += value;
    }
}

impl Terms {
    pub fn add(&mut self, mut term: Term) {
        if term.group.is_some() {
            for rival in self.0.iter_mut().filter(|rival| rival.group == term.group) {
                if rival.value >= term.value {
                    term.runs &= !rival.runs;
                } else {
                    rival.runs &= !term.runs;
                }
            }
        }
        // Equal values in different runs need only one pass over the lanes.
        let twin = self.0.iter_mut().find(|twin| {
            twin.runs & term.runs == 0
                && (twin.pool, twin.group, twin.value) == (term.pool, term.group, term.value)
        });
        match twin {
            Some(twin) => twin.runs |= term.runs,
            // Kept in order of pool, which is quicker than sorting so few.
            None => {
                let mut at = self.0.len();
                self.0.push(term);
                while at > 0 && self.0[at - 1].pool.index() > term.pool.index() {
                    self.0.swap(at - 1, at);
                    at -= 1;
                }
            }
        }
    }

    /// Sets `kills` to the force times the terms that differ between `runs`, returns what the others
    /// come to, and forgets them all.
    pub fn apply(
        &mut self,
        constants: &Constants,
        runs: Runs,
        force: &Lanes,
        kills: &mut Lanes,
    ) -> f64 {
        let (terms, mut force) = (&mut self.0, Some(force));
        let mut rate = 1.0;
        for terms in terms.chunk_by(|a, b| a.pool == b.pool) {
            let pool = terms[0].pool;
            let constant = constants.worth[pool.index()];
            let everywhere = terms.iter().filter(|term| term.runs == runs);
            let shared = everywhere.fold(constant, |worth, term| worth + term.value);
            rate *= pool.change(constant, shared);
            let mut partial = terms.iter().filter(|term| term.runs != runs);
            let Some(&Term { value, runs, .. }) = partial.next() else {
                continue;
            };
            if partial.clone().next().is_none() {
                let change = pool.change(shared, shared + value);
                kills.scale(force.take(), move |lane, kills| {
                    kills * pick(runs, lane, change, 1.0)
                });
                continue;
            }
            let mut worth = Lanes::splat(shared);
            let add = |worth: &mut Lanes, value, runs| {
                worth.update(move |lane, worth| worth + pick(runs, lane, value, 0.0))
            };
            add(&mut worth, value, runs);
            partial.for_each(|term| add(&mut worth, term.value, term.runs));
            let worth = &worth.0;
            if pool.multiplies() {
                kills.scale(force.take(), move |lane, kills| kills * worth[lane]);
                rate /= shared;
            } else {
                kills.scale(force.take(), move |lane, kills| kills / worth[lane]);
                rate *= shared;
            }
        }
        if let Some(force) = force {
            *kills = *force;
        }
        terms.clear();
        rate
    }
}
