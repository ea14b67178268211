//! One formation of a rally, and the score by which the planner ranks its joiners.

use std::cell::RefCell;
use std::collections::HashMap;

use super::player::mask;
use super::{Held, March};
use crate::games::wos::engine::advice::{Boost, Formula, Joiner, KEPT_FROM_LEVEL};
use crate::games::wos::engine::battle::TroopPack;
use crate::games::wos::engine::{Formation, Hero};

/// Differences in a score below this are float noise.
pub const NOISE: f64 = 1e-9;

// A score is the log of the formula's multiplier plus these, so each outweighs all that follow it.
pub const PINNED_PLAYER: f64 = 100.0;
const PINNED_HERO: f64 = 10.0;
const RECOMMENDED_HERO: f64 = 1.0;
/// Only breaks the tie with a hero who has the same skill.
const NAMED_HERO: f64 = 1e-6;

#[derive(Clone)]
pub struct Phase<'a> {
    pub formation: Formation<'a>,
    /// The four of `/joiners`.
    pub recommended: Vec<&'a Hero>,
    /// The heroes that officers insist on.
    pub pinned: Vec<&'a Hero>,
    formula: Formula<'a>,
}

/// A hero at a level, prepared for one phase. The masks have a bit for each wanted seat that it can fill.
#[derive(Clone)]
pub(super) struct Rated {
    boost: Boost,
    pinned: u16,
    recommended: u16,
    named: u16,
}

impl<'a> Phase<'a> {
    pub fn new(
        troops: &'a TroopPack,
        formation: Formation<'a>,
        recommended: Vec<&'a Hero>,
    ) -> Self {
        Self {
            formula: Formula::new(troops, &formation),
            formation,
            recommended,
            pinned: Vec::new(),
        }
    }

    /// What these joiners multiply the army's strength by.
    pub fn strength(&self, joiners: impl IntoIterator<Item = Held<'a>>) -> f64 {
        let rated: Vec<_> = joiners.into_iter().map(|held| self.rate(held)).collect();
        self.formula.multiplier(rated.iter().map(|one| &one.boost))
    }

    /// What the planner maximises: pinned heroes first, then the recommended ones, then strength.
    #[cfg(feature = "internals")]
    pub fn score(&self, joiners: &[March<'a>]) -> f64 {
        let rated: Vec<_> = joiners.iter().map(|march| self.rate(march.held)).collect();
        self.score_rated(rated.iter())
    }

    /// The pinned and recommended heroes that would have a seat if somebody free had them.
    pub fn missing(&self, joiners: &[March<'a>]) -> Vec<&'a Hero> {
        let rated: Vec<_> = joiners.iter().map(|march| self.rate(march.held)).collect();
        let (mut pinned, mut recommended, mut wanted_seats) = (0, 0, 0);
        for one in &rated {
            let before = (pinned, recommended);
            pinned = fill(pinned, one.pinned);
            recommended = fill(recommended, one.recommended);
            wanted_seats += usize::from(before != (pinned, recommended));
        }
        let unfilled = |heroes: &[&'a Hero], filled: u16| -> Vec<&'a Hero> {
            let seats = (0..heroes.len()).filter(|seat| filled >> seat & 1 == 0);
            seats.map(|seat| heroes[seat]).collect()
        };
        let mut missing = unfilled(&self.pinned, pinned);
        if wanted_seats < self.recommended.len() {
            let mut others = unfilled(&self.recommended, recommended);
            others.retain(|hero| !missing.contains(hero));
            missing.extend(others);
        }
        missing
    }

    pub(super) fn rate(&self, Held { hero, level, .. }: Held<'a>) -> Rated {
        let counts = level >= KEPT_FROM_LEVEL;
        let recommended = self.recommended.iter();
        Rated {
            boost: self.formula.boost(Joiner { hero, level }),
            pinned: mask(self.pinned.iter().map(|&wanted| wanted == hero)),
            named: mask(recommended.clone().map(|&wanted| counts && wanted == hero)),
            recommended: mask(recommended.map(|wanted| counts && wanted.is_twin_of(hero))),
        }
    }

    pub(super) fn score_rated<'r>(&self, rated: impl Iterator<Item = &'r Rated> + Clone) -> f64 {
        let (mut pinned, mut recommended, mut named) = (0, 0, 0);
        for one in rated.clone() {
            pinned = fill(pinned, one.pinned);
            recommended = fill(recommended, one.recommended);
            named = fill(named, one.named);
        }
        self.formula.multiplier(rated.map(|one| &one.boost)).ln()
            + PINNED_HERO * f64::from(pinned.count_ones())
            + RECOMMENDED_HERO * f64::from(recommended.count_ones())
            + NAMED_HERO * f64::from(named.count_ones())
    }

    /// A seat beside these joiners, to try many heroes in.
    pub(super) fn seat_beside(&self, company: &[March<'a>]) -> Seat<'_, 'a> {
        let company: Vec<_> = company.iter().map(|march| self.rate(march.held)).collect();
        Seat {
            phase: self,
            empty: self.score_rated(company.iter()),
            company,
            known: RefCell::default(),
        }
    }

    /// The seat of one of these joiners, with that joiner taken out.
    pub(super) fn seat_of(&self, joiners: &[March<'a>], player: usize) -> Seat<'_, 'a> {
        let mut company = joiners.to_vec();
        company.retain(|march| march.player != player);
        self.seat_beside(&company)
    }
}

/// Fills the first of the fitting seats that is still empty.
fn fill(filled: u16, fitting: u16) -> u16 {
    let open = fitting & !filled;
    filled | (open & open.wrapping_neg())
}

pub(super) struct Seat<'p, 'a> {
    phase: &'p Phase<'a>,
    company: Vec<Rated>,
    empty: f64,
    /// Gains by hero and level.
    known: RefCell<HashMap<(&'a str, u8), f64>>,
}

impl<'a> Seat<'_, 'a> {
    /// What a hero here adds to the score.
    pub fn gain(&self, held: Held<'a>) -> f64 {
        let mut known = self.known.borrow_mut();
        *known.entry((&held.hero.id, held.level)).or_insert_with(|| {
            let rated = self.phase.rate(held);
            self.phase.score_rated(self.company.iter().chain([&rated])) - self.empty
        })
    }

    /// The strength of all the joiners, with a hero here.
    pub fn strength(&self, held: Held<'a>) -> f64 {
        let rated = self.phase.rate(held);
        let boosts = self.company.iter().chain([&rated]).map(|one| &one.boost);
        self.phase.formula.multiplier(boosts)
    }

    /// The march that gains most. Among equals, the hardest to displace or doubt, and then the first.
    pub fn best(&self, marches: impl Iterator<Item = March<'a>>) -> Option<(f64, March<'a>)> {
        let sureness = |march: &March| {
            (
                march.held.level,
                !march.held.estimated,
                march.held.hero.sheet,
            )
        };
        let rated = marches.map(|march| (self.gain(march.held), march));
        rated.reduce(|best, next| {
            let is_better = next.0 > best.0 + NOISE
                || (next.0 > best.0 - NOISE && sureness(&next.1) > sureness(&best.1));
            if is_better { next } else { best }
        })
    }
}
