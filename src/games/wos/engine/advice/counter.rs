//! What the simulator makes of two troop ratios.

use serde::Serialize;

use crate::games::wos::engine::battle::{Army, Matchup, Opponent, SEED, Search, Side, TroopPack};
use crate::games::wos::engine::{Formation, Mode, Ratio};

/// Runs for each of the search's finalists, and for the figures that are shown.
const SEARCH_RUNS: u64 = 256;
const RUNS: u64 = 2048;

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
        let side = Side::from(mode);
        let search = Search::new(
            troops,
            &usual,
            Opponent::Army(&enemy, side.foe()),
            SEARCH_RUNS,
            SEED,
        );
        let best_ratio = search.ratio(&[]).0.best().plan.ratio;
        let fight =
            |ratio| Matchup::between(troops, &army(ratio), side, &enemy).simulate(RUNS, SEED);
        let given = own.map(fight);
        Self {
            troops: usual.total(),
            margin: given.as_ref().map(|sample| sample.margin(side)),
            wins: given.as_ref().map(|sample| sample.wins(side)),
            best_ratio,
            best_margin: fight(best_ratio).margin(side),
        }
    }
}
