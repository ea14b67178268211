//! The joiners of one rally, limited to the heroes that a roster really holds.

use std::cmp::Reverse;

use itertools::Itertools;

use super::player::all_marches;
use super::{March, Player};
use crate::games::wos::engine::{Four, Hero, JoinerChoice, Pack, Ranked, SEATS};

/// Who holds each hero.
pub struct Holders<'a> {
    /// In the pack's order; for each hero the highest level first, known before estimated.
    by_hero: Vec<Vec<March<'a>>>,
}

impl<'a> Holders<'a> {
    pub fn new(pack: &'a Pack, players: &[Player<'a>]) -> Self {
        let mut by_id = all_marches(players).into_group_map_by(|march| march.held.hero.id.as_str());
        let mut by_hero = pack
            .heroes
            .iter()
            .filter_map(|hero| by_id.remove(hero.id.as_str()))
            .collect_vec();
        for holders in &mut by_hero {
            holders.sort_by_key(|march| (Reverse(march.held.level), march.held.estimated));
        }
        Self { by_hero }
    }

    /// Each hero at each level that somebody has.
    pub fn levels(&self) -> impl Iterator<Item = (&'a Hero, u8)> {
        self.by_hero
            .iter()
            .flatten()
            .map(|march| (march.held.hero, march.held.level))
            .dedup()
    }

    pub fn at(&self, hero: &Hero, level: u8) -> impl Iterator<Item = March<'a>> {
        let holders = self
            .by_hero
            .iter()
            .find(|holders| holders[0].held.hero == hero);
        holders
            .into_iter()
            .flatten()
            .copied()
            .filter(move |march| march.held.level == level)
    }

    /// The four that different players can send together.
    pub fn four(&self, choice: &JoinerChoice<'a>, sheet_only: bool) -> Four<'a> {
        choice.four_where(|picks, next| {
            let wanted = picks
                .iter()
                .map(|pick| (pick.hero, pick.level))
                .chain([(next.hero, next.level)]);
            (next.hero.sheet || !sheet_only) && self.assign(&wanted.collect_vec(), &mut Vec::new())
        })
    }

    /// A different player for each pick of [`Self::four`].
    pub fn senders(&self, picks: &[Ranked]) -> Vec<March<'a>> {
        let mut senders = Vec::new();
        self.assign(
            &picks
                .iter()
                .map(|pick| (pick.hero, pick.level))
                .collect_vec(),
            &mut senders,
        );
        senders
    }

    fn assign(&self, wanted: &[(&Hero, u8)], senders: &mut Vec<March<'a>>) -> bool {
        let Some(&(hero, level)) = wanted.get(senders.len()) else {
            return true;
        };
        // The other seats can take at most three of the holders.
        for march in self.at(hero, level).take(SEATS) {
            if senders.iter().all(|sender| sender.player != march.player) {
                senders.push(march);
                if self.assign(wanted, senders) {
                    return true;
                }
                senders.pop();
            }
        }
        false
    }
}
