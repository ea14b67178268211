//! What the simulator makes of two troop ratios.

use serde::Serialize;

use crate::games::wos::engine::battle::{Army, Opponent, Plan, SEED, Search, Side, TroopPack};
use crate::games::wos::engine::{Formation, Mode, Ratio};

/// Armies without heroes leave little to luck.
const RUNS: u64 = 256;

/// Between armies that are equal but for their ratios, and have no heroes. A margin is one's own
/// survivors less the enemy's.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct RatioCheck {
    /// On each side.
    pub troops: u64,
    /// For one's own ratio, if it was given.
    pub margin: Option<f64>,
    pub wins: Option<f64>,
    pub best_ratio: Ratio,
    pub best_margin: f64,
}

impl RatioCheck {
    pub fn new(troops: &TroopPack, own: Option<Ratio>, enemy: Ratio, mode: Mode) -> Self {
        let army = |ratio| {
            let formation = Formation {
                leaders: Vec::new(),
                ratio,
                mode,
            };
            Army::assumed(troops, &formation, &[])
        };
        let (usual, enemy) = (army(Ratio::default()), army(enemy));
        let given = own.map(|ratio| Plan::of(&army(ratio)));
        let opponent = Opponent::Army(&enemy, Side::from(mode).foe());
        let search = Search::new(troops, &usual, opponent, RUNS, SEED).beside(given.clone());
        let (comparison, _) = search.ratio(&[]);
        let given = given.and_then(|plan| comparison.standing(&plan));
        Self {
            troops: usual.total(),
            margin: given.map(|standing| standing.score),
            wins: given.and_then(|standing| standing.wins),
            best_ratio: comparison.best().plan.ratio,
            best_margin: comparison.best().score,
        }
    }
}
