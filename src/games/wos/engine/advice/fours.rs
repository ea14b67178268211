//! Scoring every four that a set of heroes can make.

use super::boost::Boost;
use super::formula::{Formula, Joiner};
use crate::games::wos::engine::{Hero, SEATS, settled};

/// The heroes that may join, at the top level.
pub struct Candidates<'f, 'a> {
    formula: &'f Formula<'a>,
    /// Heroes that are interchangeable, in order of preference.
    groups: Vec<(Vec<&'a Hero>, Boost)>,
    /// One hero may fill several seats.
    repeats: bool,
}

impl<'f, 'a> Candidates<'f, 'a> {
    pub fn new(
        formula: &'f Formula<'a>,
        heroes: impl IntoIterator<Item = &'a Hero>,
        repeats: bool,
    ) -> Self {
        let mut groups: Vec<(Vec<&Hero>, Boost)> = Vec::new();
        for hero in heroes.into_iter().filter(|hero| hero.can_join()) {
            let twins = groups
                .iter_mut()
                .find(|(group, _)| group[0].is_twin_of(hero));
            match twins {
                Some((group, _)) => group.push(hero),
                None => groups.push((vec![hero], formula.boost(Joiner::maxed(hero)))),
            }
        }
        Self {
            formula,
            groups,
            repeats,
        }
    }

    #[cfg(feature = "internals")]
    pub fn heroes(&self) -> impl Iterator<Item = &'a Hero> {
        self.groups.iter().map(|(group, _)| group[0])
    }

    /// The best ways to fill the seats that `seated` leaves, best first, each with its multiplier.
    /// Too few heroes leave seats empty.
    pub fn best(&self, seated: &[&'a Hero], count: usize) -> Vec<(Vec<&'a Hero>, f64)> {
        let fixed = seated.iter().map(|hero| Joiner::maxed(hero));
        let fixed: Vec<Boost> = fixed.map(|joiner| self.formula.boost(joiner)).collect();
        let free = |(group, _): &(Vec<&'a Hero>, Boost)| match self.repeats {
            true => vec![group[0]; SEATS],
            false => (group.iter().copied())
                .filter(|hero| !seated.contains(hero))
                .collect(),
        };
        let free: Vec<Vec<&Hero>> = self.groups.iter().map(free).collect();
        let room: Vec<usize> = free.iter().map(Vec::len).collect();
        let open = SEATS.saturating_sub(seated.len()).min(room.iter().sum());
        let mut best: Vec<(Vec<&Hero>, f64)> = Vec::new();
        each_choice(&room, open, &mut Vec::new(), &mut |picks| {
            let picked = picks.iter().map(|&(group, _)| &self.groups[group].1);
            let multiplier = self.formula.multiplier(fixed.iter().chain(picked));
            let place = best.partition_point(|(_, own)| settled(*own) >= settled(multiplier));
            if place < count {
                let picked = picks.iter().map(|&(group, copy)| free[group][copy]);
                let four = seated.iter().copied().chain(picked).collect();
                best.insert(place, (four, multiplier));
                best.truncate(count);
            }
        });
        best
    }
}

/// Visits each way to take `count` things from groups of these sizes, as pairs of a group and a place in it.
pub(super) fn each_choice(
    sizes: &[usize],
    count: usize,
    picks: &mut Vec<(usize, usize)>,
    visit: &mut impl FnMut(&[(usize, usize)]),
) {
    if picks.len() == count {
        return visit(picks);
    }
    let (first, next) = picks.last().map_or((0, 0), |&(group, at)| (group, at + 1));
    for (group, &size) in sizes.iter().enumerate().skip(first) {
        let place = if group == first { next } else { 0 };
        if place < size {
            picks.push((group, place));
            each_choice(sizes, count, picks, visit);
            picks.pop();
        }
    }
}
