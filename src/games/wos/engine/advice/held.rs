//! The four that is nearest to the advice among the heroes that members really hold.

use std::cmp::Reverse;

use itertools::Itertools;

use super::boost::Boost;
use super::formula::{Formula, Joiner};
use super::fours::each_choice;
use super::recommend::{Advice, Basis};
use crate::games::wos::engine::{Hero, SEATS, settled};

/// Below this level the formula decides whether a recommended hero is still worth its seat.
pub const KEPT_FROM_LEVEL: u8 = 4;

/// A hero that a player could send.
#[derive(Clone, Copy, Debug)]
pub struct Offer<'a> {
    pub player: usize,
    pub joiner: Joiner<'a>,
}

/// The seats kept, the multiplier, and the seats kept by the very hero named.
type Worth = (usize, f64, usize);

impl<'a> Advice<'a> {
    /// How many of the recommended seats these joiners fill, with the same first skill at level 4 or 5.
    pub fn seats_kept(&self, joiners: &[Joiner]) -> usize {
        self.kept(joiners).into_iter().filter(|&kept| kept).count()
    }

    fn kept(&self, joiners: &[Joiner]) -> [bool; SEATS] {
        let mut taken = [false; SEATS];
        for joiner in joiners.iter().filter(|one| one.level >= KEPT_FROM_LEVEL) {
            let mut seats = self.heroes.iter().zip(&mut taken);
            if let Some((_, taken)) =
                seats.find(|(hero, taken)| !**taken && hero.is_twin_of(joiner.hero))
            {
                *taken = true;
            }
        }
        taken
    }

    /// The recommended heroes whose seats these joiners do not fill.
    pub fn missing(&self, joiners: &[Joiner]) -> Vec<&'a Hero> {
        let seats = self.heroes.iter().zip(self.kept(joiners));
        seats
            .filter_map(|(&hero, kept)| (!kept).then_some(hero))
            .collect()
    }

    /// The advice for members who send these joiners. The formula answers for any seat that is not kept.
    pub fn as_held(&self, formula: &Formula<'a>, joiners: &[Joiner<'a>]) -> Self {
        let boosts = joiners.iter().map(|&joiner| formula.boost(joiner));
        let whole = self.missing(joiners).is_empty();
        Self {
            heroes: joiners.iter().map(|joiner| joiner.hero).collect(),
            ratio: self.ratio,
            basis: if whole { self.basis } else { Basis::Formula },
            row: self.row.filter(|_| whole),
            multiplier: formula.multiplier(&boosts.collect_vec()),
            swap: None,
        }
    }

    /// The offers of different players that keep the most seats, and among those the strongest.
    /// Returns their indices, the recommended heroes first. Of equal offers the earlier is taken.
    pub fn best_held(
        &self,
        formula: &Formula<'a>,
        offers: &[Offer<'a>],
        repeats: bool,
    ) -> Vec<usize> {
        let groups = self.groups(formula, offers, repeats);
        let sizes = groups.iter().map(Vec::len).collect_vec();
        let worth = |seats: &[&(usize, Boost)]| -> Worth {
            let joiners = seats.iter().map(|(index, _)| offers[*index].joiner);
            let joiners = joiners.collect_vec();
            let multiplier = formula.multiplier(seats.iter().map(|(_, boost)| boost));
            let named = joiners.iter().filter(|one| self.heroes.contains(&one.hero));
            (
                self.seats_kept(&joiners),
                settled(multiplier),
                named.count(),
            )
        };
        let apart = |seats: &[&(usize, Boost)]| {
            let offers = seats.iter().map(|(index, _)| offers[*index]);
            offers.array_combinations().all(|[one, other]| {
                one.player != other.player && (repeats || one.joiner.hero != other.joiner.hero)
            })
        };
        let players = groups
            .iter()
            .flatten()
            .map(|(index, _)| offers[*index].player);
        let mut best: Option<(Worth, Vec<usize>)> = None;
        for count in (1..=SEATS.min(players.unique().count())).rev() {
            each_choice(&sizes, count, &mut Vec::new(), &mut |picks| {
                // With the best offers of each group, whoever makes them, a choice is worth at least as much.
                let seats = picks.iter().map(|&(group, place)| &groups[group][place]);
                let most = worth(&seats.collect_vec());
                if best.as_ref().is_some_and(|(best, _)| *best >= most) {
                    return;
                }
                let seats = picks.iter().map(|&(group, _)| groups[group].iter());
                for seats in seats.multi_cartesian_product().filter(|seats| apart(seats)) {
                    let worth = worth(&seats);
                    if best.as_ref().is_none_or(|(best, _)| worth > *best) {
                        best = Some((worth, seats.iter().map(|(index, _)| *index).collect()));
                    }
                }
            });
            if best.is_some() {
                break;
            }
        }
        let mut chosen = best.map(|(_, chosen)| chosen).unwrap_or_default();
        chosen.sort_by_key(|&index| {
            let hero = offers[index].joiner.hero;
            let seat = self.heroes.iter().position(|own| own.is_twin_of(hero));
            seat.unwrap_or(SEATS)
        });
        chosen
    }

    /// The offers worth trying for each first skill, best first. The other seats can take only three players away.
    fn groups(
        &self,
        formula: &Formula<'a>,
        offers: &[Offer<'a>],
        repeats: bool,
    ) -> Vec<Vec<(usize, Boost)>> {
        let order = |(_, offer): &(usize, &Offer)| {
            let Joiner { hero, level } = offer.joiner;
            (Reverse(level), !self.heroes.contains(&hero), !hero.sheet)
        };
        let mut groups: Vec<Vec<(usize, Boost)>> = Vec::new();
        let mut group_of = std::collections::HashMap::new();
        for (index, &Offer { player, joiner }) in offers.iter().enumerate().sorted_by_key(order) {
            let group = *group_of.entry(&joiner.hero.id).or_insert_with(|| {
                let twin = |group: &Vec<(usize, Boost)>| {
                    offers[group[0].0].joiner.hero.is_twin_of(joiner.hero)
                };
                groups.iter().position(twin).unwrap_or(groups.len())
            });
            groups.resize_with(groups.len().max(group + 1), Vec::new);
            let rivals = groups[group].iter().map(|(index, _)| offers[*index]);
            let mut rivals = rivals.filter(|rival| repeats || rival.joiner.hero == joiner.hero);
            if groups[group].len() < 2 * SEATS
                && rivals.clone().count() < SEATS
                && rivals.all(|rival| rival.player != player)
            {
                groups[group].push((index, formula.boost(joiner)));
            }
        }
        groups.retain(|group| formula.multiplier([&group[0].1]) > 1.0);
        groups
    }
}
