//! A plan: joiners and reserves for each rally.

use std::cmp::Reverse;

use itertools::Itertools;

use super::board::{Board, NOISE};
use super::player::Duties;
use super::{Held, March, Muster, anneal, exact};
use crate::games::wos::engine::{Hero, SEATS, settled};

/// For each rally.
const RESERVES: usize = 2;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Team<'a> {
    pub joiners: Vec<March<'a>>,
    /// They go only in place of a joiner who does not turn up.
    pub reserves: Vec<March<'a>>,
}

#[derive(Clone, Debug)]
pub struct Plan<'a> {
    /// One for each rally.
    pub teams: Vec<Team<'a>>,
    /// No other way to fill the open seats is better.
    pub proven: bool,
}

/// The game counts the four highest-level first skills, useful or not.
#[derive(Clone, Debug)]
pub struct Risk<'a> {
    /// The joiner with the lowest level, who would be pushed out.
    pub joiner: March<'a>,
    /// For each player with a march to spare who could do it, the hero that would cost the most.
    pub by: Vec<March<'a>>,
}

impl<'a> Muster<'a> {
    /// The plan with the highest product of the rallies' multipliers that the search finds.
    #[cfg(feature = "internals")]
    pub fn plan(&self) -> Plan<'a> {
        self.repair(&vec![Team::default(); self.rallies.len()])
    }

    /// Keeps every joiner who can still go, and fills the other seats the best way.
    pub fn repair(&self, earlier: &[Team<'a>]) -> Plan<'a> {
        let (mut duties, mut joiners) = self.keep(earlier);
        let board = Board::new(self, &duties, &joiners);
        let mut seating = anneal::search(&board);
        let proven = exact::prove(&board, &mut seating);

        let found = seating
            .iter()
            .enumerate()
            .flat_map(|(rally, seated)| seated.iter().map(move |&offer| (rally, offer)));
        let mut found = found
            .map(|(rally, offer)| (rally, board.offers[offer].march))
            .collect_vec();
        for index in 0..found.len() {
            let (rally, chosen) = found[index];
            let (mut duties, mut company) = (duties.clone(), joiners[rally].clone());
            for &(there, march) in found[..index].iter().chain(&found[index + 1..]) {
                duties.take(there, march);
                company.extend((there == rally).then_some(march));
            }
            found[index].1 =
                self.surest(rally, chosen, &company, &duties, &earlier[rally].reserves);
        }
        for (rally, march) in found {
            duties.take(rally, march);
            joiners[rally].push(march);
        }
        let mut teams = joiners
            .into_iter()
            .map(|joiners| Team {
                joiners,
                reserves: Vec::new(),
            })
            .collect_vec();
        self.name_reserves(&mut teams, earlier, duties);
        Plan { teams, proven }
    }

    /// The teams without the marches that the rules or the roster no longer allow.
    pub fn standing(&self, teams: &[Team<'a>]) -> Vec<Team<'a>> {
        let (mut duties, joiners) = self.keep(teams);
        let team = |(rally, (joiners, earlier)): (usize, (_, &Team<'a>))| Team {
            joiners,
            reserves: self.keep_reserves(rally, earlier, &mut duties),
        };
        joiners
            .into_iter()
            .zip(teams)
            .enumerate()
            .map(team)
            .collect()
    }

    fn keep_reserves(
        &self,
        rally: usize,
        earlier: &Team<'a>,
        duties: &mut Duties<'a>,
    ) -> Vec<March<'a>> {
        let current = earlier
            .reserves
            .iter()
            .filter_map(|&march| self.current(march));
        current.filter(|&march| duties.take(rally, march)).collect()
    }

    /// The joiners who still own their hero and are free to go, at the levels they have now.
    fn keep(&self, teams: &[Team<'a>]) -> (Duties<'a>, Vec<Vec<March<'a>>>) {
        let mut duties = Duties::of_captains(self);
        let staying = teams.iter().enumerate().map(|(rally, team)| {
            let current = team.joiners.iter().filter_map(|&march| self.current(march));
            current
                .filter(|&march| duties.take(rally, march))
                .take(SEATS)
                .collect()
        });
        let staying = staying.collect();
        (duties, staying)
    }

    fn current(&self, March { player, held }: March<'a>) -> Option<March<'a>> {
        let held = *self.players[player]
            .heroes
            .iter()
            .find(|now| now.hero == held.hero)?;
        Some(March { player, held })
    }

    /// Of the marches worth as much as a chosen one: a named reserve, else the hardest to displace or doubt.
    fn surest(
        &self,
        rally: usize,
        chosen: March<'a>,
        company: &[March<'a>],
        duties: &Duties<'a>,
        reserves: &[March],
    ) -> March<'a> {
        let gap = self.tally(rally, company.iter().map(|march| march.held));
        let worth = |march: &March<'a>| gap.multiplier(&self.candidate(rally, march.held).bonuses);
        let least = worth(&chosen) - NOISE;
        let doubt = |march: &March| {
            let Held {
                hero,
                level,
                estimated,
            } = march.held;
            (
                !reserves.contains(march),
                Reverse(level),
                estimated,
                !hero.sheet,
                hero.generation,
            )
        };
        let equals = duties
            .open(self, rally)
            .filter(|march| march.held.level >= chosen.held.level && worth(march) >= least);
        equals.min_by_key(doubt).unwrap_or(chosen)
    }

    /// Keeps the earlier reserves, then deals the best stand-ins to the rallies in turn.
    fn name_reserves(&self, teams: &mut [Team<'a>], earlier: &[Team<'a>], mut duties: Duties<'a>) {
        for (rally, (team, earlier)) in teams.iter_mut().zip(earlier).enumerate() {
            team.reserves = self.keep_reserves(rally, earlier, &mut duties);
        }
        for turn in 0..RESERVES {
            for (rally, team) in teams
                .iter_mut()
                .enumerate()
                .filter(|(_, team)| team.reserves.len() == turn)
            {
                let without = |seat| self.tally(rally, others(&team.joiners, seat));
                let gaps = (0..team.joiners.len()).map(without).collect_vec();
                let worth = |march: &March<'a>| {
                    let bonuses = self.candidate(rally, march.held).bonuses;
                    settled(gaps.iter().map(|gap| gap.multiplier(&bonuses)).product())
                };
                let rated = duties.open(self, rally).map(|march| (worth(&march), march));
                let best =
                    rated
                        .filter(|&(worth, _)| worth > 1.0)
                        .min_by(|(a, one), (b, other)| {
                            b.total_cmp(a)
                                .then(one.held.estimated.cmp(&other.held.estimated))
                        });
                if let Some((_, march)) = best {
                    duties.take(rally, march);
                    team.reserves.push(march);
                }
            }
        }
    }

    pub fn team_multiplier(&self, rally: usize, team: &Team<'a>) -> f64 {
        self.multiplier(rally, team.joiners.iter().map(|march| march.held))
    }

    /// The multiplier if the same joiners all sent one hero, at the same levels.
    pub fn multiplier_if_all_send(&self, rally: usize, team: &Team<'a>, hero: &'a Hero) -> f64 {
        self.multiplier(
            rally,
            team.joiners.iter().map(|march| Held { hero, ..march.held }),
        )
    }

    /// The heroes that are in a rally twice although the game keeps only the best copy, which the model adds up.
    pub fn overrated(&self, rally: usize, team: &Team<'a>) -> impl Iterator<Item = &'a Hero> {
        let heroes = self.rallies[rally]
            .formation
            .heroes()
            .chain(team.joiners.iter().map(|march| march.held.hero));
        heroes.duplicates_by(|hero| &hero.id).filter(|hero| {
            let skill = hero.first_skill();
            skill
                .battle
                .iter()
                .flat_map(|battle| &battle.fx)
                .any(|effect| effect.max)
                && !skill
                    .parts(self.model.profile)
                    .iter()
                    .any(|part| part.rolls)
        })
    }

    /// What the planner maximises.
    pub fn product(&self, teams: &[Team<'a>]) -> f64 {
        teams
            .iter()
            .enumerate()
            .map(|(rally, team)| self.team_multiplier(rally, team))
            .product()
    }

    /// For each rally, who could push a planned joiner out with a higher-level but worse skill.
    pub fn risks(&self, teams: &[Team<'a>]) -> Vec<Option<Risk<'a>>> {
        let (duties, _) = self.keep(teams);
        let risk = |(rally, team): (usize, &Team<'a>)| {
            let full = Some(&team.joiners).filter(|joiners| joiners.len() == SEATS)?;
            let (seat, &joiner) = full
                .iter()
                .enumerate()
                .min_by_key(|&(seat, march)| (march.held.level, Reverse(seat)))?;
            let gap = self.tally(rally, others(full, seat));
            let worth =
                |march: &March<'a>| gap.multiplier(&self.candidate(rally, march.held).bonuses);
            let planned = worth(&joiner) - NOISE;
            let harmful = duties
                .open(self, rally)
                .filter(|march| march.held.level > joiner.held.level && worth(march) < planned);
            let by = harmful.coalesce(|a, b| match a.player == b.player {
                true => Ok(if worth(&b) < worth(&a) { b } else { a }),
                false => Err((a, b)),
            });
            Some(Risk {
                joiner,
                by: by.collect(),
            })
            .filter(|risk| !risk.by.is_empty())
        };
        teams.iter().enumerate().map(risk).collect()
    }
}

fn others<'a>(joiners: &[March<'a>], seat: usize) -> impl Iterator<Item = Held<'a>> {
    joiners
        .iter()
        .enumerate()
        .filter(move |&(other, _)| other != seat)
        .map(|(_, march)| march.held)
}
