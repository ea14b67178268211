//! What the tournament totals say about leaders, and about the cards that go with them.

use std::cmp::Reverse;

use itertools::Itertools;
use serde::Serialize;

use super::{
    Card, CardId, CardTotals, Catalog, Deck, Kind, LeaderTotals, Penalty, Period, Record, Totals,
};
use crate::util::stats::wilson;

/// Fewer winning decks than this say more about their pilots than about the leader.
pub const FEWEST_WINNERS: u32 = 8;
/// A card is worth adding when this share of the winning decks play it…
const ADD_FROM: f64 = 0.4;
/// …in place of one that they play this much less.
const SWAP_GAP: f64 = 0.25;

/// Half the width of the 95% Wilson interval of a win rate.
pub fn margin(record: Record) -> Option<f64> {
    let (low, high) = wilson(record.wins.into(), record.decided().into());
    record.win_rate().map(|_| (high - low) / 2.0)
}

/// The aspect icons on a card that the given leaders and base neither supply nor waive.
pub fn missing_icons<'a>(card: &Card, suppliers: impl IntoIterator<Item = &'a Card>) -> usize {
    Penalty::of(card, suppliers).paid.len()
}

/// Whether a leader can play a card at its printed cost on some base.
pub fn within_reach(card: &Card, leader: &Card) -> bool {
    Penalty::of(card, [leader]).on_best_base() == 0
}

/// How much one leader's decks play one card.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Pick {
    pub leader: CardId,
    pub card: CardId,
    pub decks: u32,
    /// Of the leader's decks.
    pub share: f64,
    pub copies: f64,
}

impl Pick {
    fn of(leader: CardId, totals: &LeaderTotals, card: CardId) -> Option<Self> {
        let play = totals.cards.get(&card)?;
        let decks = f64::from(play.decks);
        Some(Self {
            leader,
            card,
            decks: play.decks,
            share: decks / f64::from(totals.record.count),
            copies: f64::from(play.copies) / decks,
        })
    }
}

impl Totals {
    /// The decks that hold a card of any type, sideboards included.
    pub fn decks_with(&self, card: &Card) -> u32 {
        match card.kind {
            Kind::Leader | Kind::Base => self.record(card).map_or(0, |record| record.count),
            _ => self.cards.get(&card.id).map_or(0, |totals| totals.decks),
        }
    }

    /// The results of the decks that play a card of any type, sideboards left out.
    pub fn record(&self, card: &Card) -> Option<Record> {
        match card.kind {
            Kind::Leader => self.leaders.get(&card.id).map(|leader| leader.record),
            Kind::Base => self.bases.get(&card.id).copied(),
            _ => self.cards.get(&card.id).map(CardTotals::record),
        }
    }

    /// Most played first.
    pub fn ranked_leaders(&self) -> Vec<(CardId, &LeaderTotals)> {
        let leaders = self.leaders.iter().map(|(&id, leader)| (id, leader));
        leaders
            .sorted_by_key(|(_, leader)| Reverse(leader.record.count))
            .collect()
    }

    pub fn pick(&self, leader: CardId, card: CardId) -> Option<Pick> {
        Pick::of(leader, self.leaders.get(&leader)?, card)
    }

    /// The leaders that play a card, the one with the most such decks first.
    pub fn leaders_of(&self, card: CardId) -> Vec<Pick> {
        let picks = self
            .leaders
            .iter()
            .filter_map(|(&leader, totals)| Pick::of(leader, totals, card));
        picks.sorted_by_key(|pick| Reverse(pick.decks)).collect()
    }

    /// A leader's cards, most played first.
    pub fn staples(&self, leader: CardId) -> Vec<Pick> {
        let cards = self
            .leaders
            .get(&leader)
            .into_iter()
            .flat_map(|totals| totals.cards.keys());
        cards
            .filter_map(|&card| self.pick(leader, card))
            .sorted_by_key(|pick| Reverse(pick.decks))
            .collect()
    }

    /// A leader's opponents, most met first.
    pub fn matchups(&self, leader: CardId) -> Vec<(CardId, Record)> {
        let records = self
            .leaders
            .keys()
            .filter_map(|&opponent| Some((opponent, self.matchup(leader, opponent)?)));
        records
            .sorted_by_key(|(_, record)| Reverse(record.count))
            .collect()
    }

    /// A leader's base families, most played first.
    pub fn bases_of(&self, leader: CardId) -> Vec<(CardId, Record)> {
        let archetypes = self
            .leaders
            .get(&leader)
            .into_iter()
            .flat_map(|totals| &totals.archetypes);
        let records = archetypes.map(|(&base, archetype)| (base, archetype.record));
        records
            .sorted_by_key(|(_, record)| Reverse(record.count))
            .collect()
    }

    pub fn archetype(&self, leader: CardId, family: CardId) -> Option<Record> {
        Some(self.leaders.get(&leader)?.archetypes.get(&family)?.record)
    }

    /// An archetype's cards with the share of its decks that play each, most played first.
    /// Empty but for a format's latest period.
    pub fn archetype_staples(&self, leader: CardId, family: CardId) -> Vec<(CardId, f64)> {
        let archetype = self
            .leaders
            .get(&leader)
            .and_then(|own| own.archetypes.get(&family));
        let shares = archetype.into_iter().flat_map(|own| {
            let all = f64::from(own.record.count);
            own.cards
                .iter()
                .map(move |(&card, usage)| (card, f64::from(usage.decks) / all))
        });
        shares.sorted_by(|a, b| b.1.total_cmp(&a.1)).collect()
    }

    /// The leaders and base families that play a card in at least `fewest` decks, the one with the most first.
    pub fn archetypes_of(&self, card: CardId, fewest: u32) -> Vec<ArchetypePick> {
        // Most archetypes have a deck or two, and are ruled out before their cards are searched.
        let players = self.leaders.iter().filter(|(_, totals)| {
            totals.record.count >= fewest
                && (totals.cards.get(&card)).is_some_and(|play| play.decks >= fewest)
        });
        let picks = players.flat_map(|(&leader, totals)| {
            (totals.archetypes.iter())
                .filter(|(_, archetype)| archetype.record.count >= fewest)
                .filter_map(move |(&base, archetype)| {
                    let decks = archetype.cards.get(&card)?.decks;
                    let of = archetype.record.count;
                    (decks >= fewest).then(|| ArchetypePick {
                        leader,
                        base,
                        decks,
                        of,
                        share: f64::from(decks) / f64::from(of),
                    })
                })
        });
        picks.sorted_by_key(|pick| Reverse(pick.decks)).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct ArchetypePick {
    pub leader: CardId,
    pub base: CardId,
    pub decks: u32,
    /// All the archetype's decks.
    pub of: u32,
    pub share: f64,
}

/// Each share is that of the winning decks which play the card.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Swap {
    pub remove: CardId,
    pub remove_share: f64,
    pub add: CardId,
    pub add_share: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Advice {
    /// The decks compared with: those that won more matches than they lost.
    pub winners: u32,
    /// Whether they all share this deck's base family as well as its leader.
    pub same_base: bool,
    pub swaps: Vec<Swap>,
}

/// Pairs the deck's cards that its leader's winning decks play least with those that they play most and it lacks.
/// `None` without enough such decks. Of cards that they shun equally, the one with the lowest `score` goes first.
pub fn advise(
    deck: &Deck,
    period: &Period,
    catalog: &Catalog,
    legal: impl Fn(&Card) -> bool,
    score: impl Fn(CardId) -> f64,
) -> Option<Advice> {
    let leader = period.totals.leaders.get(deck.leaders.first()?)?;
    let archetype = deck
        .bases
        .first()
        .and_then(|&base| leader.archetypes.get(&catalog.base_family(base)));
    let archetype = archetype
        .filter(|archetype| archetype.winners >= FEWEST_WINNERS && !archetype.cards.is_empty());
    let winners = archetype.map_or_else(
        || leader.archetypes.values().map(|a| a.winners).sum(),
        |a| a.winners,
    );
    if winners < FEWEST_WINNERS {
        return None;
    }
    let share = |card: CardId| {
        let with_card = match archetype {
            Some(archetype) => archetype.cards.get(&card).map(|usage| usage.winners),
            None => leader.cards.get(&card).map(|play| play.winners),
        };
        (card, f64::from(with_card.unwrap_or(0)) / f64::from(winners))
    };
    let suppliers = || {
        deck.leaders
            .iter()
            .chain(&deck.bases)
            .filter_map(|&id| catalog.get(id))
    };
    // Decks on other bases have other colours, so their cards are offered only where this deck supplies the icons.
    let fits =
        |card: &Card| legal(card) && (archetype.is_some() || missing_icons(card, suppliers()) == 0);
    let lacking = leader
        .cards
        .keys()
        .filter(|id| !deck.main.contains_key(id))
        .map(|&id| share(id));
    let additions =
        lacking.filter(|&(id, share)| share >= ADD_FROM && catalog.get(id).is_some_and(fits));
    // A card newer than these results had no chance to be played, so its absence says nothing.
    let known = deck
        .main
        .keys()
        .filter(|&&id| catalog.get(id).is_some_and(|card| period.allows(card)));
    let removals = known
        .map(|&id| share(id))
        .sorted_by(|a, b| a.1.total_cmp(&b.1).then(score(a.0).total_cmp(&score(b.0))));
    let swaps = removals
        .zip(additions.sorted_by(|a, b| b.1.total_cmp(&a.1)))
        .map(|((remove, remove_share), (add, add_share))| Swap {
            remove,
            remove_share,
            add,
            add_share,
        })
        .take_while(|swap| swap.add_share - swap.remove_share >= SWAP_GAP);
    Some(Advice {
        winners,
        same_base: archetype.is_some(),
        swaps: swaps.collect(),
    })
}
