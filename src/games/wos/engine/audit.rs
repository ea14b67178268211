//! Where the leaders' own skills land.

use serde::Serialize;

use super::{Classes, Fit, Formation, Hero, MAX_SKILL_LEVEL, Model, Slot, Tally, settled};

const FILLING_FROM: f64 = 1.4;
const SATURATED_FROM: f64 = 1.6;
/// A slot's bar is full at this value.
const BAR_FULL_AT: f64 = 1.9;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Saturation {
    Empty,
    Open,
    Filling,
    Saturated,
}

impl Saturation {
    pub fn of(value: f64) -> Self {
        match settled(value) {
            value if value >= SATURATED_FROM => Self::Saturated,
            value if value >= FILLING_FROM => Self::Filling,
            value if value > 1.0 => Self::Open,
            _ => Self::Empty,
        }
    }
}

/// How much of a slot's bar to draw, from 0 to 1.
pub fn slot_bar(value: f64) -> f64 {
    ((value - 1.0) / (BAR_FULL_AT - 1.0)).min(1.0)
}

/// One part of a leader's skill, and what it adds.
#[derive(Clone, Debug, Serialize)]
pub struct Source<'a> {
    pub hero: &'a Hero,
    /// From 1.
    pub skill: usize,
    pub slot: Slot,
    pub value: f64,
    pub classes: Option<Classes>,
    /// For a class-locked part.
    pub verdict: Option<Fit>,
}

#[derive(Clone, Debug)]
pub struct Audit<'a> {
    pub tally: Tally<'a>,
    pub sources: Vec<Source<'a>>,
}

impl<'a> Audit<'a> {
    pub fn of(formation: &Formation<'a>, model: Model) -> Self {
        let ratio = formation.ratio;
        let mut audit = Self {
            tally: Tally::new(ratio),
            sources: Vec::new(),
        };
        for hero in formation.heroes() {
            for skill in 0..hero.skills.len() {
                for bonus in model.bonuses(hero, skill, MAX_SKILL_LEVEL, ratio) {
                    audit.sources.push(Source {
                        hero,
                        skill: skill + 1,
                        slot: bonus.slot,
                        value: audit.tally.gain(&bonus),
                        classes: bonus.part.cls,
                        verdict: bonus.part.cls.map(|classes| Fit::of(classes, ratio)),
                    });
                    audit.tally.add(&[bonus]);
                }
            }
        }
        audit
    }

    pub fn slots(&self) -> impl Iterator<Item = (Slot, f64)> + Clone {
        Slot::SHARED
            .into_iter()
            .map(|slot| (slot, self.tally.slot(slot)))
    }

    pub fn class_locked(&self) -> impl Iterator<Item = &Source<'a>> {
        self.sources
            .iter()
            .filter(|source| source.verdict.is_some())
    }
}
