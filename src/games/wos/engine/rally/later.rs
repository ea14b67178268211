//! Later phases, in which the same people change heroes.

use itertools::Itertools;

use super::phase::NOISE;
use super::player::Duties;
use super::{March, Planner, Team};

/// Each player's best heroes for a phase, of which every combination is tried.
const CHOICES: usize = 6;
/// Passes over a team's seats, looking for players who serve all its phases better.
const PASSES: usize = 3;

impl<'a> Planner<'a> {
    /// `settled` counts, for each rally, the first joiners, who are not to be exchanged for others.
    pub(super) fn fill_later_phases(
        &self,
        teams: &mut [Team<'a>],
        duties: &mut Duties<'a>,
        settled: &[usize],
    ) {
        for rally in (0..teams.len()).filter(|&rally| !self.rallies[rally].later.is_empty()) {
            let kept = teams[rally].later.clone();
            for pass in 0..=PASSES {
                for (phase, kept) in kept.iter().enumerate() {
                    teams[rally].later[phase] = self.choose_heroes(teams, rally, phase, kept);
                }
                let mut exchanged = false;
                for seat in (settled[rally]..teams[rally].joiners.len()).filter(|_| pass < PASSES) {
                    exchanged |= self.exchange(teams, rally, seat, duties);
                }
                if !exchanged {
                    break;
                }
            }
        }
    }

    /// A player's heroes that are in no other rally during a later phase. A rally without that phase stays in its last.
    fn idle_later(
        &self,
        teams: &[Team<'a>],
        rally: usize,
        phase: usize,
        player: usize,
    ) -> Vec<March<'a>> {
        let others = teams
            .iter()
            .enumerate()
            .filter(|&(other, _)| other != rally);
        let marching = others
            .filter_map(|(_, team)| team.phases().take(phase + 2).last())
            .flatten();
        let busy = marching
            .filter(|march| march.player == player)
            .collect_vec();
        let heroes = self.players[player].heroes.iter();
        heroes
            .filter(|held| {
                held.hero.can_join() && busy.iter().all(|march| march.held.hero != held.hero)
            })
            .map(|&held| March { player, held })
            .collect()
    }

    /// The best hero for each joiner in a later phase, beside those that are `kept`.
    fn choose_heroes(
        &self,
        teams: &[Team<'a>],
        rally: usize,
        phase: usize,
        kept: &[March<'a>],
    ) -> Vec<March<'a>> {
        let own = &self.rallies[rally].later[phase];
        let alone = own.seat_beside(&[]);
        let choices = |joiner: &March<'a>| {
            let mut marches = match kept.iter().find(|march| march.player == joiner.player) {
                Some(&march) => vec![march],
                None => self.idle_later(teams, rally, phase, joiner.player),
            };
            marches.sort_by(|a, b| alone.gain(b.held).total_cmp(&alone.gain(a.held)));
            let is_new = |&(place, march): &(usize, &March)| {
                own.pinned.contains(&march.held.hero)
                    || !marches[..place]
                        .iter()
                        .any(|better| better.held.hero.is_twin_of(march.held.hero))
            };
            let distinct = marches.iter().enumerate().filter(is_new).take(CHOICES);
            distinct
                .map(|(_, &march)| (march, own.rate(march.held)))
                .collect_vec()
        };
        let choices = teams[rally]
            .joiners
            .iter()
            .map(choices)
            .filter(|own| !own.is_empty())
            .collect_vec();
        let combinations = choices
            .iter()
            .map(|own| own.iter())
            .multi_cartesian_product();
        let scored =
            combinations.map(|four| (own.score_rated(four.iter().map(|(_, rated)| rated)), four));
        let best = scored.min_by(|a, b| b.0.total_cmp(&a.0));
        best.into_iter()
            .flat_map(|(_, four)| four)
            .map(|&(march, _)| march)
            .collect()
    }

    /// Gives a seat to the free player who adds most over all the phases, if that is not its holder.
    fn exchange(
        &self,
        teams: &mut [Team<'a>],
        rally: usize,
        seat: usize,
        duties: &mut Duties<'a>,
    ) -> bool {
        let (own, holder) = (&self.rallies[rally], teams[rally].joiners[seat]);
        if own.pinned.contains(&holder.player) {
            return false;
        }
        duties.release(rally, holder);
        let phases = own.phases().zip(teams[rally].phases());
        let seats = phases
            .map(|(phase, joiners)| phase.seat_of(joiners, holder.player))
            .collect_vec();
        // A player's total gain, and their march in each phase.
        let offer = |player: usize| {
            let first = seats[0].best(
                duties
                    .idle(self, player)
                    .filter(|march| march.held.hero.can_join()),
            );
            let later = seats[1..].iter().enumerate().map(|(phase, seat)| {
                seat.best(self.idle_later(teams, rally, phase, player).into_iter())
            });
            let bests: Vec<_> = std::iter::once(first).chain(later).collect::<Option<_>>()?;
            let (gains, marches): (Vec<f64>, Vec<_>) = bests.into_iter().unzip();
            Some((gains.iter().sum::<f64>(), marches))
        };
        let to_beat = offer(holder.player).map_or(0.0, |(gain, _)| gain) + NOISE;
        let better = duties
            .free(rally)
            .filter_map(offer)
            .filter(|(gain, _)| *gain > to_beat);
        let Some((_, marches)) = better.min_by(|a, b| b.0.total_cmp(&a.0)) else {
            duties.take(rally, holder);
            return false;
        };
        duties.take(rally, marches[0]);
        teams[rally].joiners[seat] = marches[0];
        for (joiners, &march) in teams[rally].later.iter_mut().zip(&marches[1..]) {
            joiners.retain(|own| own.player != holder.player);
            joiners.push(march);
        }
        true
    }
}
