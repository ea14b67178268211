//! Naming reserves, and seating them.

use itertools::Itertools;

use super::phase::NOISE;
use super::player::Duties;
use super::{March, Planner, Team};
use crate::games::wos::engine::{SEATS, settled};

/// For each rally.
pub const RESERVES: usize = 2;

impl<'a> Planner<'a> {
    /// Gives each empty seat to the reserve of that rally who fills it best, with their best hero for it.
    pub(super) fn seat_reserves(&self, teams: &mut [Team<'a>], duties: &mut Duties<'a>) {
        for (rally, team) in teams.iter_mut().enumerate() {
            while !self.rallies[rally].off && team.joiners.len() < SEATS {
                let seat = self.rallies[rally].first.seat_beside(&team.joiners);
                let choices = team.reserves.iter().flat_map(|&named| {
                    std::iter::once(named).chain(duties.idle(self, named.player))
                });
                let Some((_, march)) = seat.best(choices) else {
                    break;
                };
                for named in team
                    .reserves
                    .extract_if(.., |named| named.player == march.player)
                {
                    duties.release(rally, named);
                }
                duties.take(rally, march);
                team.joiners.push(march);
            }
        }
    }

    /// Deals the best stand-ins to the rallies in turn, until each has its reserves.
    pub(super) fn name_reserves(&self, teams: &mut [Team<'a>], duties: &mut Duties<'a>) {
        for turn in 0..RESERVES {
            for (rally, team) in teams.iter_mut().enumerate() {
                if team.reserves.len() == turn
                    && !self.rallies[rally].off
                    && let Some(march) = self.best_reserve(rally, &team.joiners, duties)
                {
                    duties.take(rally, march);
                    team.reserves.push(march);
                }
            }
        }
    }

    /// The free player who can best fill any one of the seats, with the hero that is the most use in all of them.
    fn best_reserve(
        &self,
        rally: usize,
        joiners: &[March<'a>],
        duties: &Duties<'a>,
    ) -> Option<March<'a>> {
        let phase = &self.rallies[rally].first;
        let seats = joiners
            .iter()
            .map(|march| phase.seat_of(joiners, march.player))
            .collect_vec();
        let cover = |player: usize| -> f64 {
            let bests = seats
                .iter()
                .filter_map(|seat| seat.best(duties.idle(self, player)));
            settled(bests.map(|(gain, _)| gain).sum())
        };
        let covers = duties.free(rally).map(|player| (cover(player), player));
        let (_, player) = covers
            .filter(|&(cover, _)| cover > NOISE)
            .min_by(|a, b| b.0.total_cmp(&a.0))?;
        let worth = |march: &March<'a>| seats.iter().map(|seat| seat.gain(march.held)).sum::<f64>();
        duties
            .idle(self, player)
            .min_by(|a, b| worth(b).total_cmp(&worth(a)))
    }
}
