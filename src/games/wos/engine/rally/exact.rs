//! Branch and bound over every team of every rally, which proves a plan the best when the roster is small.

use itertools::Itertools;

use super::open_seats::{OpenSeats, Seating};
use super::phase::NOISE;

/// With more possible teams than this, in all rallies together, no proof is tried.
const MAX_TEAMS: usize = 12_000;
/// Teams tried beside others, after which the search gives up.
const MAX_STEPS: usize = 300_000;

/// A rally's score, and the offers that give it.
type Scored = (f64, Vec<usize>);

/// Improves `best` as far as the limits allow, and returns whether no better plan exists.
pub fn prove(seats: &OpenSeats, best: &mut Seating) -> bool {
    let counts = seats
        .rallies
        .iter()
        .map(|rally| subsets(seats.offers.len(), rally.open));
    if counts.sum::<f64>() > MAX_TEAMS as f64 {
        return false;
    }
    let teams = (0..seats.rallies.len())
        .map(|rally| teams_of(seats, rally))
        .collect_vec();
    let mut search = Search {
        seats,
        best_total: seats.total(best),
        best,
        seating: Vec::new(),
        steps: MAX_STEPS,
    };
    search.choose(&teams, 0.0).is_some()
}

/// The ways to choose up to `most` of `count` things.
fn subsets(count: usize, most: usize) -> f64 {
    let ways = |size: usize| {
        (0..size)
            .map(|n| (count - n) as f64 / (n + 1) as f64)
            .product::<f64>()
    };
    (0..=most.min(count)).map(ways).sum()
}

/// Every team of different players, the empty one included, best first.
fn teams_of(seats: &OpenSeats, rally: usize) -> Vec<Scored> {
    let offers = (0..seats.offers.len())
        .filter(|&offer| seats.closed[seats.player(offer)] >> rally & 1 == 0)
        .collect_vec();
    let is_distinct = |team: &Vec<usize>| {
        let same = |one: usize, other: usize| seats.player(one) == seats.player(other);
        (0..team.len()).all(|seat| !team[..seat].iter().any(|&other| same(team[seat], other)))
    };
    (0..=seats.rallies[rally].open)
        .flat_map(|size| offers.iter().copied().combinations(size))
        .filter(is_distinct)
        .map(|team| (seats.score(rally, &team), team))
        .sorted_by(|a, b| b.0.total_cmp(&a.0))
        .collect()
}

struct Search<'s, 'p, 'a> {
    seats: &'s OpenSeats<'p, 'a>,
    best: &'s mut Seating,
    best_total: f64,
    seating: Seating,
    steps: usize,
}

impl Search<'_, '_, '_> {
    /// Tries the teams of each remaining rally in turn. `None` when out of steps.
    fn choose(&mut self, remaining: &[Vec<Scored>], total: f64) -> Option<()> {
        let Some((teams, rest)) = remaining.split_first() else {
            self.best_total = total;
            self.best.clone_from(&self.seating);
            return Some(());
        };
        let ceiling: f64 = rest.iter().map(|teams| teams[0].0).sum();
        for (score, team) in teams {
            if total + score + ceiling <= self.best_total + NOISE {
                break;
            }
            self.steps = self.steps.checked_sub(1)?;
            if team.iter().all(|&offer| self.is_free(offer)) {
                self.seating.push(team.clone());
                self.choose(rest, total + score)?;
                self.seating.pop();
            }
        }
        Some(())
    }

    fn is_free(&self, offer: usize) -> bool {
        let (player, seated) = (self.seats.player(offer), self.seating.iter().flatten());
        let marches = seated
            .clone()
            .filter(|&&other| self.seats.player(other) == player);
        marches.count() < self.seats.spare[player] && seated.copied().all(|other| other != offer)
    }
}
