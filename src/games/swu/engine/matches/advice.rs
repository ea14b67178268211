//! What the model says about one matchup, about what to bring, and about a player's own list.

use std::collections::BTreeMap;

use itertools::Itertools;
use jiff::civil::Date;
use serde::Serialize;

use super::super::{Archetype, CardId, Deck, Pool};
use super::composition::{Composition, PLAYSET};
use super::lists::{Lists, MIN_LISTS};
use super::weights::logistic;
use super::{MatchModel, Metagame, Rating};
use crate::util::stats::Z_95;

/// An archetype with fewer lists is not recommended, as its rating is mostly luck.
const MIN_CANDIDATE_LISTS: u32 = 20;
/// A list with fewer cards is unlike any that the model has seen.
const MIN_REVIEWED_CARDS: u32 = 40;
const OPPONENTS_SHOWN: usize = 12;
const MAX_SWAPS: usize = 3;
/// A swap needs this gap between the shares of the lists that play the two cards…
const MIN_SHARE_GAP: f64 = 0.25;
/// …and between the weights of their playsets, in log-odds.
const MIN_WEIGHT_GAP: f64 = 0.02;
/// Before any of their matches, in log-odds: how far an archetype may be from its rating, and a pairing from its two.
const ARCHETYPE_DOUBT: f64 = 0.3;
const PAIRING_DOUBT: f64 = 0.3;
/// What one close match tells about log-odds.
const MATCH_INFORMATION: f64 = 0.25;

/// A deck, or an archetype's mean list.
#[derive(Clone, Debug)]
pub struct Contender {
    pub archetype: Archetype,
    pub rating: Rating,
}

impl From<&Lists> for Contender {
    fn from(lists: &Lists) -> Self {
        Self {
            archetype: lists.archetype,
            rating: lists.rating.clone(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Matchup {
    /// Of the first, as are the figures below.
    pub win_chance: f64,
    /// About a 95% interval.
    pub low: f64,
    pub high: f64,
    /// Those that the two archetypes really played, draws included.
    pub matches: u32,
    pub wins: u32,
    pub losses: u32,
}

/// The opponents to expect, with shares that add up to 1, the largest first.
#[derive(Clone, Debug)]
pub struct Field<'a>(pub Vec<(&'a Lists, f64)>);

impl<'a> Field<'a> {
    /// Each group is some archetypes and how much of the field they are together.
    /// They divide that as they were lately played.
    pub fn new(groups: Vec<(Vec<&'a Lists>, f64)>, day: Date) -> Self {
        let all: f64 = groups.iter().map(|(_, amount)| amount).sum();
        let mut shares: BTreeMap<Archetype, (&Lists, f64)> = BTreeMap::new();
        for (group, amount) in groups {
            let played: f64 = group.iter().map(|lists| lists.presence(day)).sum();
            for lists in group {
                let share = &mut shares.entry(lists.archetype).or_insert((lists, 0.0)).1;
                *share += amount / all * lists.presence(day) / played;
            }
        }
        let largest = shares.into_values().sorted_by(|a, b| b.1.total_cmp(&a.1));
        Self(largest.collect())
    }

    /// What was lately played and is still legal.
    pub fn current(metagame: &'a Metagame, pool: Pool) -> Self {
        let all = metagame.archetypes.iter();
        let legal = all.filter(|lists| lists.is_legal(pool)).collect();
        Self::new(vec![(legal, 1.0)], metagame.last)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Candidate {
    pub leader: CardId,
    pub base: CardId,
    pub win_chance: f64,
    /// Its real results, against all comers.
    pub decks: u32,
    pub wins: u32,
    pub losses: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Opponent {
    pub leader: CardId,
    pub base: CardId,
    /// Of the field.
    pub share: f64,
    /// Against it.
    pub win_chance: f64,
    pub matches: u32,
}

/// The copies to add and remove to reach the archetype's build.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Difference {
    pub add: BTreeMap<CardId, u32>,
    pub remove: BTreeMap<CardId, u32>,
}

/// A swap towards the build, for a card whose decks also win more.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Change {
    pub remove: CardId,
    pub add: CardId,
    pub copies: u32,
    /// Of the lists that play any of the copies that go, and all of those that come.
    pub remove_share: f64,
    pub add_share: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Review {
    pub archetype: Archetype,
    /// Against the current field.
    pub win_chance: f64,
    /// The most played archetypes, its best matchup first.
    pub matchups: Vec<Opponent>,
    /// Of its archetype.
    pub lists: u32,
    /// `None` with too few of them.
    pub difference: Option<Difference>,
    pub swaps: Vec<Change>,
    /// Main-deck copies of cards that have no results.
    pub unseen: u32,
    /// The field is another format's.
    pub stand_in: bool,
    /// The day of the field's last event.
    pub date: Date,
}

impl MatchModel {
    /// `None` unless the deck has one leader, one base and most of its cards.
    pub fn contender(&self, deck: &Deck, pool: Pool) -> Option<Contender> {
        let composition = Composition::of(deck, pool.catalog, pool.legality)?;
        (deck.size() >= MIN_REVIEWED_CARDS).then(|| Contender {
            archetype: composition.archetype,
            rating: self.weights.rate(&composition, pool.catalog),
        })
    }

    fn chance(&self, own: &Contender, opponent: &Lists) -> f64 {
        self.weights.chance(
            (own.archetype, &own.rating),
            (opponent.archetype, &opponent.rating),
        )
    }

    fn against(&self, own: &Contender, field: &Field) -> f64 {
        let opponents = field.0.iter();
        opponents
            .map(|&(opponent, share)| share * self.chance(own, opponent))
            .sum()
    }

    /// The interval narrows with each archetype's matches, and with those between the two.
    pub fn matchup(&self, first: &Contender, second: &Contender, metagame: &Metagame) -> Matchup {
        let win_chance = self.weights.chance(
            (first.archetype, &first.rating),
            (second.archetype, &second.rating),
        );
        let record = metagame.record(first.archetype, second.archetype);
        let learnt = |variance: f64, matches: u32| {
            1.0 / (1.0 / variance + MATCH_INFORMATION * f64::from(matches))
        };
        let own = |contender: &Contender| {
            let lists = metagame.get(contender.archetype);
            let matches = lists.map_or(0, |lists| lists.record.decided());
            learnt(ARCHETYPE_DOUBT.powi(2), matches)
        };
        let variance = own(first) + own(second) + PAIRING_DOUBT.powi(2);
        let is_mirror = first.archetype == second.archetype && first.rating == second.rating;
        let reach = f64::from(!is_mirror) * Z_95 * learnt(variance, record.decided()).sqrt();
        let log_odds = (win_chance / (1.0 - win_chance)).ln();
        Matchup {
            win_chance,
            low: logistic(log_odds - reach),
            high: logistic(log_odds + reach),
            matches: record.count,
            wins: record.wins,
            losses: record.losses,
        }
    }

    /// The legal archetypes with enough lists, the best against the field first.
    pub fn candidates(&self, metagame: &Metagame, field: &Field, pool: Pool) -> Vec<Candidate> {
        let all = metagame.archetypes.iter();
        all.filter(|lists| lists.record.count >= MIN_CANDIDATE_LISTS && lists.is_legal(pool))
            .map(|lists| Candidate {
                leader: lists.archetype.leader,
                base: lists.archetype.base,
                win_chance: self.against(&lists.into(), field),
                decks: lists.record.count,
                wins: lists.record.wins,
                losses: lists.record.losses,
            })
            .sorted_by(|a, b| b.win_chance.total_cmp(&a.win_chance))
            .collect()
    }

    /// `None` for Twin Suns, with no results, and for a deck that [`Self::contender`] refuses.
    pub fn review(&self, deck: &Deck, pool: Pool) -> Option<Review> {
        let own = self.contender(deck, pool)?;
        let metagame = *self.sources(pool.format).first()?;
        let field = Some(Field::current(metagame, pool)).filter(|field| !field.0.is_empty())?;
        let matchups = field
            .0
            .iter()
            .take(OPPONENTS_SHOWN)
            .map(|&(lists, share)| Opponent {
                leader: lists.archetype.leader,
                base: lists.archetype.base,
                share,
                win_chance: self.chance(&own, lists),
                matches: metagame.record(own.archetype, lists.archetype).count,
            });
        let lists = self.lists(own.archetype, pool.format).map(|found| found.1);
        let enough = lists.filter(|lists| lists.record.count >= MIN_LISTS);
        let difference = enough
            .and_then(|lists| lists.build(pool))
            .map(|build| Difference {
                add: beyond(&build.main, &deck.main),
                remove: beyond(&deck.main, &build.main),
            });
        let swaps = enough.zip(difference.as_ref());
        let swaps = swaps.map(|(lists, difference)| self.swaps(deck, lists, difference, pool));
        let main = deck.main.iter();
        let unseen = main.filter(|&(&card, _)| !self.weights.knows(card, pool.catalog));
        Some(Review {
            archetype: own.archetype,
            win_chance: self.against(&own, &field),
            matchups: matchups
                .sorted_by(|a, b| b.win_chance.total_cmp(&a.win_chance))
                .collect(),
            lists: lists.map_or(0, |lists| lists.record.count),
            swaps: swaps.unwrap_or_default(),
            difference,
            unseen: unseen.map(|(_, copies)| copies).sum(),
            stand_in: metagame.format != pool.format,
            date: metagame.last,
        })
    }

    /// Pairs the lightest cards that the build lacks with the heaviest that it adds.
    fn swaps(&self, deck: &Deck, lists: &Lists, gap: &Difference, pool: Pool) -> Vec<Change> {
        let weight = |card: CardId| self.weights.playset(card);
        let held = |card: CardId| deck.main.get(&card).copied().unwrap_or(0);
        // A card newer than the results had no chance to be played, so its absence says nothing.
        let spare = gap.remove.iter().map(|(&card, &copies)| (card, copies));
        let mut spare = spare
            .filter(|&(card, _)| self.weights.knows(card, pool.catalog))
            .sorted_by(|a, b| weight(a.0).total_cmp(&weight(b.0)))
            .collect_vec();
        let wanted = gap.add.iter().map(|(&card, &copies)| {
            let room = pool.legality.max_copies(pool.format, card);
            (card, copies.min(room.saturating_sub(deck.copies(card))))
        });
        let wanted = wanted
            .filter(|&(_, copies)| copies > 0)
            .sorted_by(|a, b| weight(b.0).total_cmp(&weight(a.0)));
        let swaps = wanted.filter_map(|(add, lacking)| {
            let (at, change) = spare
                .iter()
                .enumerate()
                .find_map(|(at, &(remove, extra))| {
                    let copies = lacking.min(extra).min(PLAYSET);
                    let change = Change {
                        remove,
                        add,
                        copies,
                        remove_share: lists.share(remove, held(remove) - copies + 1),
                        add_share: lists.share(add, held(add) + copies),
                    };
                    let supported = change.add_share - change.remove_share >= MIN_SHARE_GAP
                        && weight(add) - weight(remove) >= MIN_WEIGHT_GAP;
                    supported.then_some((at, change))
                })?;
            spare.remove(at);
            Some(change)
        });
        swaps.take(MAX_SWAPS).collect()
    }
}

/// The copies that one pile has over another.
fn beyond(pile: &BTreeMap<CardId, u32>, other: &BTreeMap<CardId, u32>) -> BTreeMap<CardId, u32> {
    let extra = pile.iter().map(|(&card, copies)| {
        (
            card,
            copies.saturating_sub(other.get(&card).copied().unwrap_or(0)),
        )
    });
    extra.filter(|&(_, copies)| copies > 0).collect()
}
