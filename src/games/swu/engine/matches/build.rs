//! The list to play: the copies that an archetype's recent, winning lists hold most.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde::Serialize;

use super::super::deck::MAX_SIDEBOARD;
use super::super::{CardId, Deck, Pool};
use super::Lists;
use super::lists::Copies;

/// A card is core when this share of the lists play as many copies as the build does.
pub const CORE_SHARE: f64 = 0.75;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Build {
    pub leader: CardId,
    /// The family's most played base.
    pub base: CardId,
    pub main: BTreeMap<CardId, u32>,
    pub side: BTreeMap<CardId, u32>,
    /// For each main-deck card, the share of the lists with at least as many copies.
    pub shares: BTreeMap<CardId, f64>,
    pub core: Vec<CardId>,
    pub flexible: Vec<CardId>,
    /// How many lists it comes from.
    pub lists: u32,
}

impl Build {
    pub fn deck(&self) -> Deck {
        Deck {
            leaders: vec![self.leader],
            bases: vec![self.base],
            main: self.main.clone(),
            side: self.side.clone(),
        }
    }
}

/// A card's n-th copy, from 0, and the weight of the lists with it in the main deck and anywhere.
struct Item {
    card: CardId,
    nth: u32,
    main: f64,
    total: f64,
}

impl Lists {
    /// `None` if the leader or base is not legal, or too few of the lists' cards are.
    pub fn build(&self, pool: Pool) -> Option<Build> {
        let leader = Some(self.archetype.leader).filter(|&leader| pool.allows(leader))?;
        let bases = self.bases.iter().filter(|&(&base, _)| pool.allows(base));
        let (&base, _) = bases.max_by_key(|&(_, lists)| lists)?;
        let legal = self.cards.iter().filter(|&(&card, _)| {
            let playable = pool.catalog.get(card).map(|card| card.kind.is_playable());
            playable == Some(true) && pool.allows(card)
        });
        let mut items = legal
            .flat_map(|(&card, Copies(main, total, _))| {
                let copies = 0..pool.legality.max_copies(pool.format, card);
                copies.zip(total).map(move |(nth, &total)| Item {
                    card,
                    nth,
                    main: main.get(nth as usize).copied().unwrap_or(0.0),
                    total,
                })
            })
            .collect_vec();
        let by_total = |a: &Item, b: &Item| b.total.total_cmp(&a.total).then(a.nth.cmp(&b.nth));
        items.sort_by(|a, b| b.main.total_cmp(&a.main).then(by_total(a, b)));
        let size = pool.legality.min_cards(pool.format, Some(base)) as usize;
        let (main, rest) = items.split_at_mut_checked(size)?;
        rest.sort_by(by_total);
        let pile = |items: &[Item]| {
            let counts = items.iter().counts_by(|item| item.card).into_iter();
            BTreeMap::from_iter(counts.map(|(card, copies)| (card, copies as u32)))
        };
        let main = pile(main);
        let shares = main.iter();
        let shares: BTreeMap<CardId, f64> = shares
            .map(|(&card, &copies)| (card, self.share(card, copies)))
            .collect();
        let (core, flexible) = main.keys().partition(|card| shares[*card] >= CORE_SHARE);
        Some(Build {
            leader,
            base,
            side: pile(&rest[..rest.len().min(MAX_SIDEBOARD as usize)]),
            main,
            shares,
            core,
            flexible,
            lists: self.record.count,
        })
    }
}
