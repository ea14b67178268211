//! Filling the four seats: a beam search, one seat at a time, and then single swaps.

use super::MAX_JOINERS;
use super::search::{FINALISTS, Plan, Search};
use crate::games::wos::engine::Hero;

/// The heroes that may join.
#[derive(Clone, Debug)]
pub struct JoinerPool<'a> {
    /// Heroes with the same first skill, in order of preference.
    kinds: Vec<Vec<&'a Hero>>,
    repeats: bool,
}

impl<'a> JoinerPool<'a> {
    /// With `repeats`, one hero may fill several seats.
    pub fn new(heroes: impl IntoIterator<Item = &'a Hero>, repeats: bool) -> Self {
        let mut kinds: Vec<Vec<&Hero>> = Vec::new();
        for hero in heroes.into_iter().filter(|hero| hero.can_join()) {
            match kinds.iter_mut().find(|kind| kind[0].is_twin_of(hero)) {
                Some(kind) => kind.push(hero),
                None => kinds.push(vec![hero]),
            }
        }
        Self { kinds, repeats }
    }

    /// Each way to fill one more seat.
    fn additions(&self, plan: &Plan<'a>) -> Vec<Plan<'a>> {
        let free = |hero: &&&Hero| self.repeats || !plan.joiners.contains(hero);
        let heroes = self.kinds.iter().filter_map(|kind| kind.iter().find(free));
        heroes
            .map(|&hero| plan.with_joiners(&[&plan.joiners[..], &[hero]].concat()))
            .collect()
    }

    /// Each way to give one seat to a hero of another kind.
    fn swaps(&self, plan: &Plan<'a>) -> Vec<Plan<'a>> {
        let kind = |hero| self.kinds.iter().position(|kind| kind.contains(hero));
        let seats = plan.joiners.iter().enumerate();
        // Of two heroes of a kind the later one leaves, so that a four has only one spelling.
        let leaving = seats.filter(|&(seat, hero)| {
            plan.joiners[seat + 1..]
                .iter()
                .all(|later| kind(later) != kind(hero))
        });
        let swaps = leaving.flat_map(|(seat, _)| {
            let mut fewer = plan.clone();
            fewer.joiners.remove(seat);
            self.additions(&fewer)
        });
        swaps.collect()
    }
}

impl<'a> Search<'a> {
    /// The finalists for the troops of `base`, best first. A small pool leaves seats empty.
    pub(super) fn best_fours(
        &mut self,
        base: &Plan<'a>,
        pool: &JoinerPool<'a>,
        share: f64,
    ) -> Vec<Plan<'a>> {
        /// The first seat is cheap, so the stages that count are three seats and the swaps.
        const STAGES: f64 = 4.0;
        /// Batches that an option gets in a stage, on average.
        const BATCHES: usize = 2;
        let stage = share / STAGES;
        let mut beam = vec![base.with_joiners(&[])];
        for seat in 1..=MAX_JOINERS {
            let options: Vec<Plan> = beam.iter().flat_map(|plan| pool.additions(plan)).collect();
            if options.is_empty() {
                break;
            }
            let width = (self.batches(stage) / (BATCHES * pool.kinds.len())).max(1);
            beam = self.shortlist(
                options,
                if seat < MAX_JOINERS { width } else { FINALISTS },
                stage,
            );
        }
        beam.extend(pool.swaps(&beam[0]));
        self.shortlist(beam, FINALISTS, stage)
    }
}
