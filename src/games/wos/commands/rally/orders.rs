//! A saved plan laid over the roster as it is now.

use itertools::Itertools;

use super::lookup;
use crate::games::wos::commands::marches;
use crate::games::wos::engine::Pack;
use crate::games::wos::engine::rally::{March, Muster, Rally, Team};
use crate::games::wos::store::rally::{PlannedRally, SavedPlan, SavedRally, Seat};
use crate::guild::roster::store::{Matcher, Member};

pub struct Orders<'a> {
    pub pack: &'a Pack,
    pub plan: &'a SavedPlan,
    /// One for each of the muster's players.
    pub members: &'a [Member],
    pub muster: Muster<'a>,
    /// These two have one item for each of the muster's rallies.
    pub marching: Vec<&'a SavedRally>,
    pub teams: Vec<Team<'a>>,
    /// The rallies whose captain is absent, or whose leaders the pack lacks.
    pub off: Vec<&'a SavedRally>,
    /// How many joiners' seats have come out empty since they were planned.
    pub vacated: usize,
}

impl<'a> Orders<'a> {
    /// Seats whose member has left, is absent or no longer has the hero come out empty.
    pub fn new(pack: &'a Pack, plan: &'a SavedPlan, members: &'a [Member]) -> Self {
        let is_absent = |player: usize| plan.absent.contains(&members[player].id);
        let mut players = marches::players(pack, members);
        for (_, player) in players
            .iter_mut()
            .enumerate()
            .filter(|&(index, _)| is_absent(index))
        {
            player.heroes.clear();
        }
        let march = |seat: &Seat| {
            let player = members.iter().position(|member| member.id == seat.member)?;
            let held = *players[player]
                .heroes
                .iter()
                .find(|held| held.hero.id == seat.hero)?;
            Some(March { player, held })
        };
        let (mut rallies, mut marching, mut teams, mut off) =
            (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        let mut planned = 0;
        for PlannedRally { rally, seats } in &plan.rallies {
            let captain = captain_among(members, rally);
            let Some(formation) =
                lookup::read(pack, &rally.setup).filter(|_| !captain.is_some_and(is_absent))
            else {
                off.push(rally);
                continue;
            };
            let seated = |reserve| {
                seats
                    .iter()
                    .filter(|seat| seat.reserve == reserve)
                    .filter_map(march)
                    .collect()
            };
            planned += seats.iter().filter(|seat| !seat.reserve).count();
            teams.push(Team {
                joiners: seated(false),
                reserves: seated(true),
            });
            rallies.push(Rally { formation, captain });
            marching.push(rally);
        }
        let muster = Muster {
            players,
            rallies,
            marches: plan.marches.into(),
            model: plan.profile.into(),
        };
        let teams = muster.standing(&teams);
        Self {
            vacated: planned - teams.iter().map(|team| team.joiners.len()).sum::<usize>(),
            teams,
            pack,
            plan,
            members,
            muster,
            marching,
            off,
        }
    }

    /// The plan with its empty seats filled, and whether no other way to fill them is better.
    pub fn filled(&self) -> (SavedPlan, bool) {
        let found = self.muster.repair(&self.teams);
        let seat = |march: &March, reserve| Seat {
            member: self.members[march.player].id,
            hero: march.held.hero.id.clone(),
            reserve,
        };
        let mut plan = self.plan.clone();
        for planned in &mut plan.rallies {
            let team = self
                .marching
                .iter()
                .position(|rally| rally.id == planned.rally.id)
                .map(|index| &found.teams[index]);
            let joiners = team
                .iter()
                .flat_map(|team| &team.joiners)
                .map(|march| seat(march, false));
            let reserves = team
                .iter()
                .flat_map(|team| &team.reserves)
                .map(|march| seat(march, true));
            planned.seats = joiners.chain(reserves).collect();
        }
        (plan, found.proven)
    }

    pub fn absent(&self) -> Vec<&'a Member> {
        self.members
            .iter()
            .filter(|member| self.plan.absent.contains(&member.id))
            .collect_vec()
    }
}

/// The captain's place among a roster's members. The same player may have an entry on several rosters.
pub fn captain_among(members: &[Member], rally: &SavedRally) -> Option<usize> {
    let captain = rally.captain.as_ref()?;
    let place = |id| members.iter().position(|member| member.id == id);
    place(captain.id).or_else(|| {
        place(
            Matcher::new(members)
                .find(&captain.name, captain.game_id.as_deref())
                .ok()??
                .id,
        )
    })
}
