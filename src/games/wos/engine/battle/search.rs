//! Searches for the best joiners and troop ratio.
//!
//! Every option meets the same dice, so differences between options are far less noisy than their
//! scores. Work is counted in turns fought and never in time, so a search is repeatable.

use serde::Serialize;

use super::{Army, Estimate, JoinerPool, LANES, MapPoint, Matchup, Side, Stock, TroopPack};
use crate::games::wos::engine::{Hero, Ratio};

/// Runs for each finalist, unless the caller asks otherwise.
pub const SEARCH_RUNS: u64 = 4_000;
pub const MAX_SEARCH_RUNS: u64 = 20_000;
/// A search's budget, in turns of one batch, for each run asked for and at most.
const STEPS_PER_RUN: u64 = 75;
const MAX_STEPS: u64 = 200_000;
/// How many of a search's own options reach the final.
pub(super) const FINALISTS: usize = 5;

#[derive(Clone, Copy, Debug)]
pub enum Opponent<'a> {
    /// The enemy, and the side that it is on.
    Army(&'a Army<'a>, Side),
    Bear,
}

/// One way to field the army.
#[derive(Clone, Debug, Serialize)]
pub struct Plan<'a> {
    pub ratio: Ratio,
    #[serde(rename = "troops")]
    pub counts: [u64; 3],
    pub joiners: Vec<&'a Hero>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Standing<'a> {
    #[serde(flatten)]
    pub plan: Plan<'a>,
    /// Own survivors less the enemy's, or the damage done to the bear.
    pub score: f64,
    /// Share of the runs. The bear cannot be beaten.
    pub wins: Option<f64>,
    /// How far the score is below the best one's, measured run by run.
    pub behind: Estimate,
    /// The gap to the best is inside the noise. True of the best itself.
    pub tie: bool,
}

/// The final of a search, fought on fresh dice so that lucky qualifiers lose their luck.
#[derive(Clone, Debug, Serialize)]
pub struct Comparison<'a> {
    /// Best first.
    pub standings: Vec<Standing<'a>>,
    /// For each finalist.
    pub runs: usize,
    /// In the whole search.
    pub battles: u64,
}

pub struct Search<'a> {
    pack: &'a TroopPack,
    army: &'a Army<'a>,
    pub(super) opponent: Opponent<'a>,
    pub(super) runs: u64,
    pub(super) seed: u64,
    pub(super) steps: u64,
    /// Turns that a batch took in the latest round.
    pub(super) batch_cost: u64,
    pub(super) battles: u64,
    pub(super) guest: Option<Plan<'a>>,
}

impl<'a> Plan<'a> {
    pub fn of(army: &Army<'a>) -> Self {
        Self {
            ratio: army.ratio(),
            counts: army.counts(),
            joiners: army.joiners.clone(),
        }
    }

    pub fn with_joiners(&self, joiners: &[&'a Hero]) -> Self {
        Self {
            joiners: joiners.to_vec(),
            ..*self
        }
    }

    /// Equal for plans that field the same troops and heroes.
    pub(super) fn key(&self) -> ([u64; 3], Vec<&'a str>) {
        let mut ids: Vec<&str> = self.joiners.iter().map(|hero| hero.id.as_str()).collect();
        ids.sort_unstable();
        (self.counts, ids)
    }
}

impl PartialEq for Plan<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}

impl<'a> Comparison<'a> {
    pub fn best(&self) -> &Standing<'a> {
        &self.standings[0]
    }

    pub fn standing(&self, plan: &Plan<'a>) -> Option<&Standing<'a>> {
        self.standings
            .iter()
            .find(|standing| standing.plan == *plan)
    }
}

impl<'a> Search<'a> {
    /// `runs` is the most that any option gets, and scales the whole budget.
    pub fn new(
        pack: &'a TroopPack,
        army: &'a Army<'a>,
        opponent: Opponent<'a>,
        runs: u64,
        seed: u64,
    ) -> Self {
        let runs = runs.clamp(LANES as u64, MAX_SEARCH_RUNS);
        let steps = (runs * STEPS_PER_RUN).min(MAX_STEPS);
        let mut search = Self {
            pack,
            army,
            opponent,
            runs,
            seed,
            steps,
            batch_cost: 1,
            battles: 0,
            guest: None,
        };
        search.narrow(vec![Plan::of(army)], 1, 0.0);
        search
    }

    /// Also scores a plan in the final, without letting it change the result.
    pub fn beside(self, guest: Option<Plan<'a>>) -> Self {
        Self { guest, ..self }
    }

    /// The best four joiners, in a final with the `rivals`.
    pub fn joiners(mut self, pool: &JoinerPool<'a>, rivals: &[Plan<'a>]) -> Comparison<'a> {
        const QUALIFYING: f64 = 0.8;
        let fours = self.best_fours(&Plan::of(self.army), pool, QUALIFYING);
        self.decide(fours, rivals, 1.0 - QUALIFYING)
    }

    /// The best ratio for as many troops as the army has, and a map of all ratios.
    pub fn ratio(mut self, rivals: &[Plan<'a>]) -> (Comparison<'a>, Vec<MapPoint>) {
        const QUALIFYING: f64 = 0.8;
        let stock = Stock::unlimited(self.army.total());
        let (ratios, map) = self.best_ratios(&self.army.joiners, stock, QUALIFYING);
        (self.decide(ratios, rivals, 1.0 - QUALIFYING), map)
    }

    /// The best ratio and joiners together. Each depends on the other, so they are improved in turn
    /// from `start`, and then the best of each are tried in every pairing. The troops of `start` meet
    /// them in the final.
    pub fn both(mut self, start: &Plan<'a>, stock: Stock, pool: &JoinerPool<'a>) -> Comparison<'a> {
        const STAGE: f64 = 1.0 / 6.0;
        let (mut fours, mut ratios) = (Vec::new(), vec![start.clone()]);
        for _ in 0..2 {
            fours = self.best_fours(&ratios[0], pool, STAGE);
            ratios = self.best_ratios(&fours[0].joiners, stock, STAGE).0;
        }
        let pairings = itertools::iproduct!(&fours, &ratios)
            .map(|(four, ratio)| ratio.with_joiners(&four.joiners));
        let mut finalists = self.shortlist(pairings.collect(), FINALISTS, STAGE);
        // Near ratios score so alike that they would crowd every other four out of the final.
        let best = finalists[0].clone();
        finalists.extend(fours.iter().map(|four| best.with_joiners(&four.joiners)));
        let rival = start.with_joiners(&best.joiners);
        self.decide(finalists, &[rival], STAGE)
    }

    pub(super) fn matchup(&self, plan: &Plan<'a>) -> Matchup {
        let army = Army {
            joiners: plan.joiners.clone(),
            ..self.army.with_counts(plan.counts)
        };
        match self.opponent {
            Opponent::Army(enemy, side) => Matchup::between(self.pack, &army, side.foe(), enemy),
            Opponent::Bear => Matchup::bear(self.pack, &army),
        }
    }

    pub(super) fn side(&self) -> Side {
        match self.opponent {
            Opponent::Army(_, side) => side.foe(),
            Opponent::Bear => Side::Attacker,
        }
    }

    /// How many batches a share of the budget pays for.
    pub(super) fn batches(&self, share: f64) -> usize {
        (self.steps as f64 * share / self.batch_cost as f64) as usize
    }
}
