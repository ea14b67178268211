//! Measuring fours by simulation, against opponents that are made exactly as strong.

use rayon::prelude::*;

use crate::games::wos::engine::battle::{Army, LANES, Matchup, Side, TroopPack};
use crate::games::wos::engine::{Formation, Hero};
use crate::util::stats::mean;

/// Handicaps are natural logarithms. The draw is looked for within this much either way.
const MAX_HANDICAP: f64 = 4.0;
const HALVINGS: usize = 8;
/// The margin's slope is measured this far on either side of the draw.
const SLOPE_STEP: f64 = 0.05;

pub struct Duel<'a> {
    troops: &'a TroopPack,
    own: Army<'a>,
    side: Side,
    draws: Vec<Draw<'a>>,
}

struct Draw<'a> {
    enemy: &'a Army<'a>,
    /// The help that the army needs to draw.
    handicap: f64,
    /// Troops of margin for each unit of handicap there.
    slope: f64,
}

impl<'a> Duel<'a> {
    /// Finds the handicap at which the formation draws with each enemy when `four` join it.
    pub fn new(
        troops: &'a TroopPack,
        formation: &Formation<'a>,
        four: &[&'a Hero],
        enemies: &'a [Army<'a>],
        runs: u64,
        seed: u64,
    ) -> Self {
        let duel = Self {
            troops,
            own: Army::assumed(troops, formation, four),
            side: formation.mode.into(),
            draws: Vec::new(),
        };
        let draw = |enemy: &'a Army<'a>| {
            let margin = |handicap, runs| duel.margin(&duel.own, enemy, handicap, runs, seed);
            let (mut near, mut step) = (0.0, MAX_HANDICAP);
            for _ in 0..HALVINGS {
                step /= 2.0;
                near -= step.copysign(margin(near, LANES as u64));
            }
            let [below, above] = [-SLOPE_STEP, SLOPE_STEP].map(|step| margin(near + step, runs));
            let slope = ((above - below) / (2.0 * SLOPE_STEP)).max(1.0);
            let rest = ((above + below) / 2.0 / slope).clamp(-SLOPE_STEP, SLOPE_STEP);
            Draw {
                enemy,
                handicap: near - rest,
                slope,
            }
        };
        let draws = enemies.par_iter().map(draw).collect();
        Self { draws, ..duel }
    }

    /// The logarithm of how many times stronger the army is than its enemies, on average.
    #[cfg(feature = "internals")]
    pub fn strength(&self) -> f64 {
        mean(self.draws.iter().map(|draw| -draw.handicap)).unwrap_or_default()
    }

    /// What another four adds to [`Self::strength`]. It is accurate for small gaps, and keeps the order of large ones.
    pub fn gain(&self, four: &[&'a Hero], runs: u64, seed: u64) -> f64 {
        let own = Army {
            joiners: four.to_vec(),
            ..self.own.clone()
        };
        let gains = self
            .draws
            .iter()
            .map(|draw| self.margin(&own, draw.enemy, draw.handicap, runs, seed) / draw.slope);
        mean(gains).unwrap_or_default()
    }

    fn margin(&self, own: &Army, enemy: &Army, handicap: f64, runs: u64, seed: u64) -> f64 {
        Matchup::between(self.troops, own, self.side, enemy)
            .favouring(self.side, handicap.exp())
            .simulate(runs, seed)
            .margin(self.side)
    }
}
