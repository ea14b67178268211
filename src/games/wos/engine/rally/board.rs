//! The open seats and the marches that could fill them, laid out for searching.

use std::cmp::Reverse;

use itertools::Itertools;

use super::player::{Duties, all_marches};
use super::{March, Muster};
use crate::games::wos::engine::{Bonus, SEATS, Tally};

/// Differences in a log score below this are float noise.
pub const NOISE: f64 = 1e-9;

/// A march that the search may use.
pub struct Offer<'a> {
    pub march: March<'a>,
    /// An index into [`Board::senders`].
    pub sender: usize,
    /// Offers of one hero at one level are worth the same, and share a kind.
    pub kind: usize,
}

/// A player with something to offer.
pub struct Sender {
    pub spare: usize,
    /// Bit `r` is set if they are in rally `r` already.
    pub rallies: u16,
    /// Indices into [`Board::offers`].
    pub offers: std::ops::Range<usize>,
}

pub struct Table<'a> {
    pub open: usize,
    /// The leaders, and the joiners who stay.
    pub tally: Tally<'a>,
    /// By kind.
    pub bonuses: Vec<Vec<Bonus<'a>>>,
}

pub struct Board<'a> {
    /// One for each rally.
    pub tables: Vec<Table<'a>>,
    pub senders: Vec<Sender>,
    pub offers: Vec<Offer<'a>>,
}

/// For each rally, the offers seated there.
pub type Seating = Vec<Vec<usize>>;

impl<'a> Board<'a> {
    /// `duties` already counts `staying`, the joiners of each rally who keep their seats.
    pub fn new(muster: &Muster<'a>, duties: &Duties<'a>, staying: &[Vec<March<'a>>]) -> Self {
        let marches = shortlist(muster, duties);
        let kind_of = |march: &March<'a>| (march.held.hero.id.as_str(), march.held.level);
        let kinds = marches
            .iter()
            .copied()
            .unique_by(kind_of)
            .sorted_by_key(kind_of)
            .collect_vec();
        let (mut senders, mut offers) = (Vec::new(), Vec::new());
        for own in marches.chunk_by(|a, b| a.player == b.player) {
            let (player, start) = (own[0].player, offers.len());
            offers.extend(own.iter().map(|&march| Offer {
                march,
                sender: senders.len(),
                kind: kinds.partition_point(|kind| kind_of(kind) < kind_of(&march)),
            }));
            let rallies =
                (0..staying.len()).map(|rally| u16::from(duties.is_in(player, rally)) << rally);
            senders.push(Sender {
                spare: duties.spare(player),
                rallies: rallies.sum(),
                offers: start..offers.len(),
            });
        }
        let table = |(rally, staying): (usize, &Vec<March<'a>>)| Table {
            open: SEATS - staying.len(),
            tally: muster.tally(rally, staying.iter().map(|march| march.held)),
            bonuses: kinds
                .iter()
                .map(|kind| muster.candidate(rally, kind.held).bonuses)
                .collect(),
        };
        Self {
            tables: staying.iter().enumerate().map(table).collect(),
            senders,
            offers,
        }
    }

    pub fn tally(&self, rally: usize, seated: &[usize]) -> Tally<'a> {
        let table = &self.tables[rally];
        let mut tally = table.tally.clone();
        seated
            .iter()
            .for_each(|&offer| tally.add(&table.bonuses[self.offers[offer].kind]));
        tally
    }

    /// The log of the product of the multipliers that a seating brings.
    pub fn value(&self, seating: &Seating) -> f64 {
        let gain = |(rally, seated): (usize, &Vec<usize>)| {
            self.tally(rally, seated).score() / self.tables[rally].tally.score()
        };
        seating.iter().enumerate().map(gain).product::<f64>().ln()
    }

    pub fn open_seats(&self) -> usize {
        self.tables.iter().map(|table| table.open).sum()
    }
}

/// The marches worth searching, by player.
///
/// No plan needs more holders of a hero than there are places, captains' included: one of the best
/// that many is always free. So the search costs about the same for any roster past that size.
fn shortlist<'a>(muster: &Muster<'a>, duties: &Duties<'a>) -> Vec<March<'a>> {
    let places = muster.rallies.len() * (SEATS + 1);
    let mut marches = all_marches(&muster.players)
        .filter(|March { player, held }| {
            held.hero.can_join() && duties.spare(*player) > 0 && !duties.is_busy(*player, held.hero)
        })
        .collect_vec();
    marches.sort_by_key(|March { held, .. }| (&held.hero.id, Reverse(held.level), held.estimated));
    let by_hero = marches.chunk_by(|a, b| a.held.hero == b.held.hero);
    let best = by_hero.flat_map(|holders| holders.iter().take(places).copied());
    best.sorted_by_key(|march| march.player).collect()
}
