//! What could spoil a plan, and what would improve it most.

use std::cmp::Reverse;

use itertools::Itertools;

use super::phase::NOISE;
use super::{Held, March, Phase, Planner, Team};
use crate::games::wos::engine::{Candidate, Hero, MAX_SKILL_LEVEL, Model, SEATS};

/// A smaller gain in a rally's strength is not worth asking anybody for.
const LEAST_UPGRADE: f64 = 0.005;

/// The game counts the four highest-level first skills, useful or not.
#[derive(Clone, Debug)]
pub struct Risk<'a> {
    /// The joiner with the lowest level, who would be pushed out.
    pub joiner: March<'a>,
    /// For each player with a march to spare who could do it, the hero that would cost the most.
    pub by: Vec<March<'a>>,
}

/// One hero's first skill taken to the top level.
#[derive(Clone, Copy, Debug)]
pub struct Upgrade<'a> {
    pub rally: usize,
    pub hero: &'a Hero,
    /// Who has the hero now. `None` for a wanted hero that nobody free has.
    pub holder: Option<March<'a>>,
    /// In that rally's strength, where 0.05 is 5% more.
    pub gain: f64,
}

impl<'a> Phase<'a> {
    /// The slot model's multiplier for these joiners.
    pub fn slot_multiplier(
        &self,
        model: Model,
        joiners: impl IntoIterator<Item = Held<'a>>,
    ) -> f64 {
        let mut tally = model.tally(&self.formation);
        let leaders = tally.score();
        for Held { hero, level, .. } in joiners {
            tally.add(&Candidate::new(hero, level, model, self.formation.ratio).bonuses);
        }
        tally.score() / leaders
    }
}

impl<'a> Planner<'a> {
    /// For each rally, who could push a planned joiner out with a higher-level but worse skill.
    pub fn risks(&self, teams: &[Team<'a>]) -> Vec<Option<Risk<'a>>> {
        let (mut duties, teams) = self.keep(teams);
        for (rally, team) in teams.iter().enumerate() {
            team.reserves
                .iter()
                .for_each(|&march| duties.release(rally, march));
        }
        let risk = |(rally, team): (usize, &Team<'a>)| {
            let full = Some(&team.joiners).filter(|joiners| joiners.len() == SEATS)?;
            let seats = full.iter().enumerate();
            let (_, &joiner) =
                seats.min_by_key(|&(seat, march)| (march.held.level, Reverse(seat)))?;
            let seat = self.rallies[rally].first.seat_of(full, joiner.player);
            let planned = seat.gain(joiner.held) - NOISE;
            let harmful = duties.open(self, rally).filter(|march| {
                march.held.level > joiner.held.level && seat.gain(march.held) < planned
            });
            let by = harmful.coalesce(|a, b| match a.player == b.player {
                true if seat.gain(b.held) < seat.gain(a.held) => Ok(b),
                true => Ok(a),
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

    /// The one upgrade that would add most strength to a rally's first phase, among those that a plan would use.
    pub fn best_upgrade(&self, teams: &[Team<'a>]) -> Option<Upgrade<'a>> {
        let (mut duties, teams) = self.keep(teams);
        for (rally, team) in teams.iter().enumerate() {
            team.reserves
                .iter()
                .for_each(|&march| duties.release(rally, march));
        }
        let mut upgrades = Vec::new();
        for (rally, team) in teams
            .iter()
            .enumerate()
            .filter(|&(rally, _)| !self.rallies[rally].off)
        {
            let (own, joiners) = (&self.rallies[rally], &team.joiners);
            let now = own.first.strength(joiners.iter().map(|march| march.held));
            let missing = own.first.missing(joiners);
            let free = best_holders(duties.open(self, rally));
            let empty = (joiners.len() < SEATS).then_some(None);
            for joiner in joiners.iter().copied().map(Some).chain(empty) {
                let seat = match joiner {
                    Some(joiner) => own.first.seat_of(joiners, joiner.player),
                    None => own.first.seat_beside(joiners),
                };
                let may_leave = joiner.is_none_or(|joiner| !own.pinned.contains(&joiner.player));
                let idle = joiner
                    .into_iter()
                    .flat_map(|joiner| duties.idle(self, joiner.player));
                let others = free.iter().copied().filter(|_| may_leave);
                let holders = best_holders(joiner.into_iter().chain(idle).chain(others));
                let raised = holders
                    .iter()
                    .filter(|march| march.held.level < MAX_SKILL_LEVEL)
                    .map(|&march| (march.held.hero, Some(march)));
                let obtained = missing
                    .iter()
                    .filter(|&&hero| holders.iter().all(|march| march.held.hero != hero))
                    .map(|&hero| (hero, None));
                let to_beat = joiner.map_or(0.0, |joiner| seat.gain(joiner.held));
                for (hero, holder) in raised.chain(obtained) {
                    let held = Held::new(hero, None, Some(MAX_SKILL_LEVEL));
                    let gain = seat.strength(held) / now - 1.0;
                    if gain >= LEAST_UPGRADE && seat.gain(held) > to_beat {
                        upgrades.push(Upgrade {
                            rally,
                            hero,
                            holder,
                            gain,
                        });
                    }
                }
            }
        }
        upgrades
            .into_iter()
            .min_by(|a, b| b.gain.total_cmp(&a.gain))
    }
}

/// For each hero who can join, the first march at the highest level.
fn best_holders<'a>(marches: impl Iterator<Item = March<'a>>) -> Vec<March<'a>> {
    marches
        .filter(|march| march.held.hero.can_join())
        .sorted_by_key(|march| Reverse(march.held.level))
        .unique_by(|march| march.held.hero.id.as_str())
        .collect()
}
