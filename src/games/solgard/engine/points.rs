//! Guild Clash: which defences to beat when not all of them can be.
//!
//! A defence scores in proportion to its power, and scores more once all of its defender's are beaten. Without that
//! bonus, taking the most valuable defence that still has a team is exact. So the search does that as if every bonus
//! were won, which bounds the score, and branches on a defender who was only partly taken.

use std::cmp::Reverse;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::ClashRules;

/// The search stops here with the best choice so far.
const MAX_BRANCHES: usize = 20_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Defence {
    /// Empty if the powers were pasted without names.
    pub enemy: String,
    /// Its place among that enemy's defences, from 1.
    pub number: usize,
    pub power: u64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Bonus {
    Undecided,
    Required,
    Forgone,
}

struct Search<'a> {
    rules: &'a ClashRules,
    defences: &'a [Defence],
    /// For each defence, how many of the strongest teams are at least as strong.
    able: Vec<usize>,
    /// Each defender's defences.
    defenders: Vec<Vec<usize>>,
    best: Vec<bool>,
    best_points: u64,
    branches: usize,
}

/// For each defence, whether to beat it; and whether the search ran to its end.
pub fn best_to_beat(rules: &ClashRules, teams: &[u64], defences: &[Defence]) -> (Vec<bool>, bool) {
    let strongest = teams
        .iter()
        .copied()
        .k_largest(defences.len())
        .collect_vec();
    let able = (defences.iter())
        .map(|defence| strongest.partition_point(|&team| team >= defence.power))
        .collect_vec();
    // A defence with no name is a defender by itself.
    let defender = |&at: &usize| {
        (
            &defences[at].enemy,
            defences[at].enemy.is_empty().then_some(at),
        )
    };
    let defenders = (0..defences.len())
        .into_group_map_by(defender)
        .into_values()
        .sorted()
        .collect_vec();
    let bonus = |own: &Vec<usize>| match own.iter().all(|&at| able[at] > 0) {
        true => Bonus::Undecided,
        false => Bonus::Forgone,
    };
    let mut bonuses = defenders.iter().map(bonus).collect_vec();
    let mut search = Search {
        rules,
        defences,
        able,
        defenders,
        best: vec![false; defences.len()],
        best_points: 0,
        branches: 0,
    };
    search.branch(&mut bonuses);
    (search.best, search.branches <= MAX_BRANCHES)
}

impl Search<'_> {
    fn branch(&mut self, bonuses: &mut [Bonus]) {
        self.branches += 1;
        if self.branches > MAX_BRANCHES {
            return;
        }
        let Some((taken, bound)) = self.take_greedily(bonuses) else {
            return;
        };
        let (mut points, mut partly_taken) = (0, None);
        for (defender, own) in self.defenders.iter().enumerate() {
            let beaten = own.iter().filter(|&&at| taken[at]);
            let power: u64 = beaten.map(|&at| self.defences[at].power).sum();
            let is_cleared = own.iter().all(|&at| taken[at]);
            points += power * self.worth(is_cleared);
            if !is_cleared && power > 0 && bonuses[defender] == Bonus::Undecided {
                partly_taken = partly_taken.max(Some((power, defender)));
            }
        }
        if points > self.best_points {
            (self.best, self.best_points) = (taken, points);
        }
        if let Some((_, defender)) = partly_taken.filter(|_| bound > self.best_points) {
            for bonus in [Bonus::Required, Bonus::Forgone] {
                bonuses[defender] = bonus;
                self.branch(bonuses);
            }
            bonuses[defender] = Bonus::Undecided;
        }
    }

    /// In proportion to the points for one unit of power.
    fn worth(&self, with_bonus: bool) -> u64 {
        self.rules.defence_points + u64::from(with_bonus) * self.rules.defender_points
    }

    /// The defences worth most if every bonus not forgone is won, and that worth. None if those required cannot be beaten.
    fn take_greedily(&self, bonuses: &[Bonus]) -> Option<(Vec<bool>, u64)> {
        let wanted = self
            .defenders
            .iter()
            .zip(bonuses)
            .flat_map(|(own, &bonus)| {
                let worth = self.worth(bonus != Bonus::Forgone);
                (own.iter()).map(move |&at| {
                    (
                        bonus == Bonus::Required,
                        worth * self.defences[at].power,
                        at,
                    )
                })
            });
        let mut taken = vec![false; self.defences.len()];
        let (mut busy, mut bound) = (taken.clone(), 0);
        for (required, worth, at) in
            wanted.sorted_unstable_by_key(|&(required, worth, at)| (Reverse((required, worth)), at))
        {
            match busy[..self.able[at]].iter().rposition(|&busy| !busy) {
                Some(team) => (busy[team], taken[at], bound) = (true, true, bound + worth),
                None if required => return None,
                None => {}
            }
        }
        Some((taken, bound))
    }
}
