//! A saved plan laid over the roster and the sign-ups as they are now.

use std::collections::HashMap;

use itertools::Itertools;

use super::snapshot::Snapshot;
use crate::games::wos::commands::marches;
use crate::games::wos::engine::rally::{March, Phase, Planner, Presence, Rally, Team};
use crate::games::wos::input;
use crate::games::wos::store::rally::{SavedPhase, SavedPlan, SavedRally, SavedTeam, Seat};
use crate::guild::events::Answer;
use crate::guild::roster::store::Member;

pub struct Orders<'a> {
    pub snapshot: &'a Snapshot,
    pub plan: &'a SavedPlan,
    /// One for each of the planner's players.
    pub members: &'a [Member],
    pub planner: Planner<'a>,
    /// These two have one item for each of the planner's rallies.
    pub sources: Vec<Source<'a>>,
    pub teams: Vec<Team<'a>>,
    /// The rallies whose leaders the pack lacks.
    pub outdated: Vec<&'a SavedRally>,
}

/// What one of the planner's rallies was read from.
pub struct Source<'a> {
    pub saved: &'a SavedTeam,
    /// One for each phase.
    pub phases: Vec<PhaseSource<'a>>,
}

pub struct PhaseSource<'a> {
    pub saved: &'a SavedPhase,
    pub rally: &'a SavedRally,
    /// An index into the members.
    pub captain: Option<usize>,
}

impl<'a> Orders<'a> {
    /// Seats whose member has left, is absent or no longer has the hero come out empty.
    pub fn new(snapshot: &'a Snapshot, plan: &'a SavedPlan) -> Self {
        let mut orders = Self {
            snapshot,
            plan,
            members: &snapshot.members,
            planner: Planner {
                players: marches::players(&snapshot.pack, &snapshot.members),
                rallies: Vec::new(),
                marches: plan.marches.into(),
            },
            sources: Vec::new(),
            teams: Vec::new(),
            outdated: Vec::new(),
        };
        for (player, member) in snapshot.members.iter().enumerate() {
            orders.planner.players[player].presence = match snapshot.answer_of(member) {
                _ if plan.absent.contains(&member.id) => Presence::Away,
                Some(Answer::Maybe | Answer::Out) => Presence::Away,
                None if snapshot.answers.is_some() => Presence::Unanswered,
                _ => Presence::Coming,
            };
        }
        let captains = marches::captains(&snapshot.members, &snapshot.rallies);
        let places: HashMap<_, _> = snapshot
            .members
            .iter()
            .map(|member| member.id)
            .zip(0..)
            .collect();
        for team in &plan.teams {
            orders.add(team, &captains, &places);
        }
        orders.teams = orders.planner.standing(&orders.teams);
        orders
    }

    /// A deleted rally is left out, with its team if it was the first phase.
    fn add(
        &mut self,
        saved: &'a SavedTeam,
        captains: &[Option<usize>],
        places: &HashMap<i64, usize>,
    ) {
        let Snapshot {
            pack,
            troops,
            rallies,
            ..
        } = self.snapshot;
        let (mut sources, mut phases) = (Vec::new(), Vec::new());
        for own in &saved.phases {
            let Some((rally, &captain)) = rallies
                .iter()
                .zip(captains)
                .find(|(rally, _)| rally.id == own.rally)
            else {
                continue;
            };
            let Some(formation) = input::rally::read(pack, &rally.setup) else {
                self.outdated.push(rally);
                continue;
            };
            let recommended = own.recommended.iter().filter_map(|id| pack.hero(id));
            let mut phase = Phase::new(troops, formation, recommended.collect());
            phase.pinned = input::rally::pinned_heroes(pack, &rally.setup);
            phases.push(phase);
            sources.push(PhaseSource {
                saved: own,
                rally,
                captain,
            });
        }
        if sources
            .first()
            .is_none_or(|first| first.rally.id != saved.rally())
        {
            return;
        }
        let place = |id: &i64| places.get(id).copied();
        let replaced = sources[0].captain;
        if let Some(stand_in) = saved.stand_in.as_ref().and_then(place) {
            sources[0].captain = Some(stand_in);
            for later in &mut sources[1..] {
                later.captain = later
                    .captain
                    .map(|own| if Some(own) == replaced { stand_in } else { own });
            }
        }
        // Whoever leads a later phase is a captain too, and so takes no seat.
        for captain in sources[1..].iter().filter_map(|later| later.captain) {
            if Some(captain) != sources[0].captain {
                self.planner.players[captain].presence = Presence::Away;
            }
        }
        let march = |seat: &Seat| {
            let player = place(&seat.member)?;
            let heroes = &self.planner.players[player].heroes;
            let held = *heroes.iter().find(|held| held.hero.id == seat.hero)?;
            Some(March { player, held })
        };
        let mut joiners = sources
            .iter()
            .map(|phase| phase.saved.joiners.iter().filter_map(march).collect_vec());
        let team = Team {
            joiners: joiners.next().unwrap_or_default(),
            later: joiners.collect(),
            reserves: saved.reserves.iter().filter_map(march).collect(),
        };
        let rally = Rally {
            first: phases.remove(0),
            later: phases,
            captain: sources[0].captain,
            pinned: saved.pinned.iter().filter_map(place).collect(),
            least_troops: sources
                .iter()
                .filter_map(|phase| phase.rally.setup.least_troops)
                .max(),
            off: sources[0]
                .captain
                .is_some_and(|captain| self.is_absent(&self.members[captain])),
        };
        self.teams.push(team);
        self.planner.rallies.push(rally);
        self.sources.push(Source {
            saved,
            phases: sources,
        });
    }

    /// The plan with its empty seats filled, and whether no other way to fill them is better.
    pub fn filled(&self) -> (SavedPlan, bool) {
        let found = self.planner.fill(&self.teams);
        (self.with_teams(&found.teams), found.proven)
    }

    pub fn with_teams(&self, teams: &[Team]) -> SavedPlan {
        let id = |player: usize| self.members[player].id;
        let seats = |marches: &[March]| {
            let seat = |march: &March| Seat {
                member: id(march.player),
                hero: march.held.hero.id.clone(),
            };
            marches.iter().map(seat).collect_vec()
        };
        let phase = |(source, joiners): (&PhaseSource, &[March])| SavedPhase {
            joiners: seats(joiners),
            ..source.saved.clone()
        };
        let team = |(source, team, rally): (&Source, &Team, &Rally)| SavedTeam {
            phases: source.phases.iter().zip(team.phases()).map(phase).collect(),
            reserves: seats(&team.reserves),
            captain: rally.captain.map(id),
            off: rally.off,
            ..source.saved.clone()
        };
        SavedPlan {
            teams: itertools::izip!(&self.sources, teams, &self.planner.rallies)
                .map(team)
                .collect(),
            ..self.plan.clone()
        }
    }

    /// The saved rally that a team is named after.
    pub fn rally(&self, index: usize) -> &'a SavedRally {
        self.sources[index].phases[0].rally
    }

    pub fn index_of(&self, rally: i64) -> Option<usize> {
        (0..self.teams.len()).find(|&index| self.rally(index).id == rally)
    }

    /// The teams that are not called off.
    pub fn marching(&self) -> Vec<usize> {
        (0..self.teams.len())
            .filter(|&index| !self.planner.rallies[index].off)
            .collect()
    }

    pub fn off(&self) -> Vec<&'a SavedRally> {
        let off = (0..self.teams.len()).filter(|&index| self.planner.rallies[index].off);
        off.map(|index| self.rally(index))
            .chain(self.outdated.iter().copied())
            .collect()
    }

    /// A team's captains and joiners.
    pub fn seated(&self, index: usize) -> impl Iterator<Item = &'a Member> {
        let captains = self.sources[index]
            .phases
            .iter()
            .filter_map(|phase| phase.captain);
        let joiners = self.teams[index].joiners.iter().map(|march| march.player);
        let members = self.members;
        captains
            .chain(joiners)
            .unique()
            .map(move |player| &members[player])
    }

    pub fn is_absent(&self, member: &Member) -> bool {
        self.plan.absent.contains(&member.id)
            || self.snapshot.answer_of(member) == Some(Answer::Out)
    }

    pub fn absent(&self) -> Vec<&'a Member> {
        self.members
            .iter()
            .filter(|member| self.is_absent(member))
            .collect()
    }

    /// One of its rallies has been saved differently since it was planned.
    pub fn is_stale(&self) -> bool {
        let mut phases = self.sources.iter().flat_map(|source| &source.phases);
        phases.any(|phase| phase.saved.version != phase.rally.version)
    }

    /// How many joiners' seats have come out empty since the plan was saved.
    pub fn vacated(&self) -> usize {
        let lost = |index: usize| {
            self.sources[index].phases[0].saved.joiners.len() - self.teams[index].joiners.len()
        };
        self.marching().into_iter().map(lost).sum()
    }
}
