//! The open seats and the marches that could fill them, laid out for searching.

use std::cmp::Reverse;

use itertools::Itertools;

use super::phase::{NOISE, PINNED_PLAYER, Rated};
use super::player::{Duties, mask};
use super::{March, Phase, Planner, Team};
use crate::games::wos::engine::SEATS;

/// A march that the search may use.
#[derive(Clone, Copy)]
pub struct Offer<'a> {
    pub march: March<'a>,
    /// An index into [`OpenSeats::kinds`].
    pub kind: usize,
}

/// Offers that are worth the same everywhere: one hero at one level, from players pinned alike.
pub struct Kind {
    /// Indices into [`OpenSeats::offers`].
    pub offers: std::ops::Range<usize>,
    /// Bit `r` is set if its players are pinned to rally `r`.
    pinned: u16,
}

pub struct OpenRally<'p, 'a> {
    pub open: usize,
    /// The kinds that add anything, each with what it adds alone, best first.
    pub ranking: Vec<(usize, f64)>,
    phase: &'p Phase<'a>,
    staying: Vec<Rated>,
    by_kind: Vec<Rated>,
}

pub struct OpenSeats<'p, 'a> {
    pub rallies: Vec<OpenRally<'p, 'a>>,
    pub kinds: Vec<Kind>,
    pub offers: Vec<Offer<'a>>,
    /// By player.
    pub spare: Vec<usize>,
    /// By player. Bit `r` is set if they cannot be given a seat in rally `r`.
    pub closed: Vec<u16>,
}

/// For each rally, the offers seated there.
pub type Seating = Vec<Vec<usize>>;

impl<'p, 'a> OpenSeats<'p, 'a> {
    /// `duties` already counts the teams' joiners.
    pub fn new(planner: &'p Planner<'a>, duties: &Duties<'a>, teams: &[Team<'a>]) -> Self {
        let players = 0..planner.players.len();
        let pins = |player| {
            mask(
                planner
                    .rallies
                    .iter()
                    .map(|rally| rally.pinned.contains(&player)),
            )
        };
        let pinned = players.clone().map(pins).collect_vec();
        let kind_of =
            |march: &March<'a>| (&march.held.hero.id, march.held.level, pinned[march.player]);
        let mut marches = shortlist(planner, duties, &pinned);
        marches.sort_by_key(kind_of);

        let (mut kinds, mut offers) = (Vec::new(), Vec::new());
        for alike in marches.chunk_by(|a, b| kind_of(a) == kind_of(b)) {
            let (kind, start) = (kinds.len(), offers.len());
            offers.extend(alike.iter().map(|&march| Offer { march, kind }));
            kinds.push(Kind {
                offers: start..offers.len(),
                pinned: pinned[alike[0].player],
            });
        }
        let rallies = planner.rallies.iter().zip(teams).map(|(rally, team)| {
            let rate = |march: &March<'a>| rally.first.rate(march.held);
            OpenRally {
                open: if rally.off {
                    0
                } else {
                    SEATS - team.joiners.len()
                },
                ranking: Vec::new(),
                phase: &rally.first,
                staying: team.joiners.iter().map(rate).collect(),
                by_kind: kinds
                    .iter()
                    .map(|kind| rate(&offers[kind.offers.start].march))
                    .collect(),
            }
        });
        let mut seats = Self {
            rallies: rallies.collect(),
            kinds,
            offers,
            spare: players.clone().map(|player| duties.spare(player)).collect(),
            closed: players.map(|player| duties.closed(player)).collect(),
        };
        for rally in 0..seats.rallies.len() {
            seats.rallies[rally].ranking = seats.rank(rally);
        }
        seats
    }

    fn rank(&self, rally: usize) -> Vec<(usize, f64)> {
        if self.rallies[rally].open == 0 {
            return Vec::new();
        }
        let empty = self.score(rally, &[]);
        let gains = self
            .kinds
            .iter()
            .map(|kind| self.score(rally, &[kind.offers.start]) - empty);
        let useful = gains.enumerate().filter(|&(_, gain)| gain > NOISE);
        useful.sorted_by(|a, b| b.1.total_cmp(&a.1)).collect()
    }

    /// A rally's score with these offers beside the joiners who stay.
    pub fn score(&self, rally: usize, seated: &[usize]) -> f64 {
        let own = &self.rallies[rally];
        let kinds = seated.iter().map(|&offer| self.offers[offer].kind);
        let pinned = kinds
            .clone()
            .filter(|&kind| self.kinds[kind].pinned >> rally & 1 == 1);
        let rated = own
            .staying
            .iter()
            .chain(kinds.map(|kind| &own.by_kind[kind]));
        own.phase.score_rated(rated) + PINNED_PLAYER * pinned.count() as f64
    }

    pub fn total(&self, seating: &Seating) -> f64 {
        let rallies = seating.iter().enumerate();
        rallies
            .map(|(rally, seated)| self.score(rally, seated))
            .sum()
    }

    pub fn player(&self, offer: usize) -> usize {
        self.offers[offer].march.player
    }
}

/// The marches worth searching.
///
/// Among players who may join the same rallies, no plan needs more holders of a hero than there are seats: one of the
/// best that many is always free. So the search costs about the same for any roster past that size.
fn shortlist<'a>(planner: &Planner<'a>, duties: &Duties<'a>, pinned: &[u16]) -> Vec<March<'a>> {
    let free = (0..planner.players.len()).filter(|&player| duties.spare(player) > 0);
    let mut marches = free
        .flat_map(|player| duties.idle(planner, player))
        .filter(|march| march.held.hero.can_join())
        .collect_vec();
    let group = |march: &March<'a>| {
        (
            &march.held.hero.id,
            duties.closed(march.player),
            pinned[march.player],
        )
    };
    marches.sort_by_key(|march| {
        (
            group(march),
            Reverse(march.held.level),
            march.held.estimated,
        )
    });
    let groups = marches.chunk_by(|a, b| group(a) == group(b));
    let seats = planner.rallies.len() * SEATS;
    groups
        .flat_map(|holders| holders.iter().take(seats).copied())
        .collect()
}
