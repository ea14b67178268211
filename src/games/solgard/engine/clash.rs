//! Guild Clash: which team attacks which defence.

use pathfinding::kuhn_munkres::kuhn_munkres;
use pathfinding::matrix::Matrix;

use super::{ClashRules, HUNDRED};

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
pub fn assign(teams: &[u64], defences: &[u64]) -> Vec<Attack> {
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

/// Typical powers of the teams after those known, which are given strongest first and must reach the third.
pub fn estimate_later_teams(rules: &ClashRules, known: &[u64]) -> Vec<u64> {
    let (Some(anchor), Some(&weakest)) =
        (known.get(rules.known_teams.wrapping_sub(1)), known.last())
    else {
        return Vec::new();
    };
    let later = rules
        .later_teams
        .iter()
        .skip(known.len() - rules.known_teams);
    later
        .map(|percent| (anchor * percent / HUNDRED).min(weakest))
        .collect()
}
