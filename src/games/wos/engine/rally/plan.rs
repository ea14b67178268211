//! A plan: joiners and reserves for each rally.

use itertools::Itertools;

use super::open_seats::OpenSeats;
use super::player::Duties;
use super::{March, Planner, anneal, exact};
use crate::games::wos::engine::SEATS;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Team<'a> {
    pub joiners: Vec<March<'a>>,
    /// What the same players send in each later phase.
    pub later: Vec<Vec<March<'a>>>,
    /// They go only in place of a joiner who does not turn up.
    pub reserves: Vec<March<'a>>,
}

impl<'a> Team<'a> {
    /// The joiners of each phase.
    pub fn phases(&self) -> impl Iterator<Item = &[March<'a>]> {
        std::iter::once(&self.joiners)
            .chain(&self.later)
            .map(Vec::as_slice)
    }

    pub fn seats(&self, player: usize) -> bool {
        self.joiners.iter().any(|march| march.player == player)
    }
}

#[derive(Clone, Debug)]
pub struct Plan<'a> {
    /// One for each rally.
    pub teams: Vec<Team<'a>>,
    /// No other way to fill the seats that were searched is better.
    pub proven: bool,
}

impl<'a> Planner<'a> {
    /// Keeps every joiner who can still go. An empty seat goes to a reserve of its rally, else to the best free player.
    ///
    /// With no earlier teams, this is the plan with the highest total score that the search finds.
    pub fn fill(&self, earlier: &[Team<'a>]) -> Plan<'a> {
        let (mut duties, mut teams) = self.keep(earlier);
        self.seat_reserves(&mut teams, &mut duties);
        let settled = teams.iter().map(|team| team.joiners.len()).collect_vec();

        let mut proven = self.search(&mut teams, &mut duties);
        // Another rally's reserves are called on last.
        if self.has_open_seat(&teams) && teams.iter().any(|team| !team.reserves.is_empty()) {
            for (rally, team) in teams.iter().enumerate() {
                team.reserves
                    .iter()
                    .for_each(|&march| duties.release(rally, march));
            }
            proven = self.search(&mut teams, &mut duties);
            for (rally, team) in teams.iter_mut().enumerate() {
                team.reserves.retain(|&march| duties.take(rally, march));
            }
        }
        self.fill_later_phases(&mut teams, &mut duties, &settled);
        self.name_reserves(&mut teams, &mut duties);
        let proven = proven && self.rallies.iter().all(|rally| rally.later.is_empty());
        Plan { teams, proven }
    }

    /// One team for each rally, without the marches that the rules or the roster no longer allow.
    pub fn standing(&self, teams: &[Team<'a>]) -> Vec<Team<'a>> {
        self.keep(teams).1
    }

    pub(super) fn keep(&self, earlier: &[Team<'a>]) -> (Duties<'a>, Vec<Team<'a>>) {
        let mut duties = Duties::new(self);
        let mut teams = earlier.to_vec();
        teams.resize(self.rallies.len(), Team::default());
        for (rally, team) in teams.iter_mut().enumerate() {
            team.joiners.truncate(SEATS);
            team.joiners.retain(|&march| duties.take(rally, march));
        }
        for (rally, team) in teams.iter_mut().enumerate() {
            team.reserves.retain(|&march| duties.take(rally, march));
            team.later
                .resize(self.rallies[rally].later.len(), Vec::new());
            for marches in &mut team.later {
                marches.retain(|march| team.joiners.iter().any(|own| own.player == march.player));
            }
        }
        (duties, teams)
    }

    fn has_open_seat(&self, teams: &[Team]) -> bool {
        let mut rallies = self.rallies.iter().zip(teams);
        rallies.any(|(rally, team)| !rally.off && team.joiners.len() < SEATS)
    }

    /// Fills the open seats from the free players, and returns whether no other way is better.
    fn search(&self, teams: &mut [Team<'a>], duties: &mut Duties<'a>) -> bool {
        if !self.has_open_seat(teams) {
            return true;
        }
        let seats = OpenSeats::new(self, duties, teams);
        let mut seating = anneal::search(&seats);
        let proven = exact::prove(&seats, &mut seating);

        let mut found = Vec::new();
        for (rally, seated) in seating.iter().enumerate() {
            // The most valuable first, as the fourth is the one that a stray skill pushes out.
            let alone = |offer: usize| seats.score(rally, &[offer]);
            for &offer in seated
                .iter()
                .sorted_by(|&&a, &&b| alone(b).total_cmp(&alone(a)))
            {
                let march = seats.offers[offer].march;
                duties.take(rally, march);
                found.push((rally, teams[rally].joiners.len()));
                teams[rally].joiners.push(march);
            }
        }
        for (rally, seat) in found {
            self.improve_seat(rally, &mut teams[rally].joiners, seat, duties);
        }
        proven
    }

    /// The search takes any of equal marches. This takes the surest, and any better one that it passed over.
    fn improve_seat(
        &self,
        rally: usize,
        joiners: &mut [March<'a>],
        seat: usize,
        duties: &mut Duties<'a>,
    ) {
        let (own, chosen) = (&self.rallies[rally], joiners[seat]);
        duties.release(rally, chosen);
        let may_replace =
            |march: &March| march.player == chosen.player || !own.pinned.contains(&chosen.player);
        let open = duties
            .open(self, rally)
            .filter(|march| march.held.hero.can_join());
        let best = own
            .first
            .seat_of(joiners, chosen.player)
            .best(open.filter(may_replace));
        joiners[seat] = best.map_or(chosen, |(_, march)| march);
        duties.take(rally, joiners[seat]);
    }
}
