//! Guild Clash: which team attacks which defence.

use std::cmp::Reverse;

use itertools::Itertools;
use pathfinding::kuhn_munkres::kuhn_munkres;
use pathfinding::matrix::Matrix;
use serde::{Deserialize, Serialize};

use super::points::{Defence, best_to_beat};
use super::{ClashRules, HUNDRED};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Goal {
    #[default]
    Safest,
    Closest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attack {
    pub team: usize,
    pub defence: usize,
    /// The team's power less the defence's.
    pub gap: i64,
}

impl Attack {
    pub fn is_uphill(&self) -> bool {
        self.gap < 0
    }
}

/// Pairs teams with defences one to one, until either side runs out, in the order of the defences.
///
/// As few attacks as possible are uphill; among such plans, the gaps add up to the least.
pub fn closest(teams: &[u64], defences: &[u64]) -> Vec<Attack> {
    // The solver needs at least as many columns as rows.
    let (rows, columns) = (
        teams.len().min(defences.len()),
        teams.len().max(defences.len()),
    );
    if rows == 0 {
        return Vec::new();
    }
    let attack = |(row, column): (usize, usize)| {
        let (team, defence) = if teams.len() < defences.len() {
            (row, column)
        } else {
            (column, row)
        };
        Attack {
            team,
            defence,
            gap: teams[team].cast_signed() - defences[defence].cast_signed(),
        }
    };
    // One uphill attack costs more than all the gaps of any plan.
    let uphill_cost = teams.iter().chain(defences).sum::<u64>().cast_signed() + 1;
    let merit =
        |attack: Attack| -attack.gap.abs() - if attack.is_uphill() { uphill_cost } else { 0 };
    let (_, chosen) = kuhn_munkres(&Matrix::from_fn(rows, columns, |cell| merit(attack(cell))));
    let mut attacks: Vec<_> = chosen.into_iter().enumerate().map(attack).collect();
    attacks.sort_by_key(|attack| attack.defence);
    attacks
}

/// Pairs teams with defences one to one, until either side runs out, in the order of the defences.
///
/// The defences that are matched or outpowered score the most, and the smallest relative lead over them is as large as
/// it can be, up to enough. Also tells whether every choice of defences was ruled out.
pub fn safest(rules: &ClashRules, teams: &[u64], defences: &[Defence]) -> (Vec<Attack>, bool) {
    let mut free = (0..teams.len())
        .sorted_by_key(|&team| (teams[team], Reverse(team)))
        .collect_vec();
    let (is_beaten, exhaustive) = best_to_beat(rules, teams, defences);
    let (beaten, uphill): (Vec<usize>, Vec<usize>) = (0..defences.len())
        .sorted_by_key(|&defence| defences[defence].power)
        .partition(|&defence| is_beaten[defence]);
    let attack = |team: usize, defence: usize| Attack {
        team,
        defence,
        gap: teams[team].cast_signed() - defences[defence].power.cast_signed(),
    };

    // The strongest teams, in the order of the defences, give the best leads. Where one leads by more than enough, the
    // weakest team that is still enough goes instead.
    let strongest = free[free.len() - beaten.len()..].to_vec();
    let mut attacks = Vec::new();
    for (defence, team) in beaten.into_iter().zip(strongest) {
        let enough = (defences[defence].power * (HUNDRED + rules.enough_lead)).div_ceil(HUNDRED);
        let needed = teams[team].min(enough);
        let weakest = free.partition_point(|&team| teams[team] < needed);
        attacks.push(attack(free.remove(weakest), defence));
    }
    // Damage scores too, so teams that are left take on the weakest of the rest.
    let left = &free[free.len().saturating_sub(uphill.len())..];
    attacks.extend(
        left.iter()
            .zip(uphill)
            .map(|(&team, defence)| attack(team, defence)),
    );
    attacks.sort_by_key(|attack| attack.defence);
    (attacks, exhaustive)
}
