//! How often a card or a deck wins, estimated from real matches.
//!
//! A card's rate is pulled towards a half, and a deck's towards the mean of its cards, the more so the fewer its games.

use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet, HashMap};

use anyhow::ensure;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::deck::Numbers;
use super::library::{Library, version_key};
use super::model::Model;
use super::ranking::{Tier, percentiles};
use super::{DECK_SIZE, patch, search};
use crate::util::stats::spearman;

/// The estimate of a card with no results.
const EVEN: f64 = 0.5;
const MAX_DECKS: usize = 2_000;

/// Totals of real matches, by card id.
#[derive(Clone, Debug, Deserialize)]
pub struct Results {
    pub source: String,
    pub version: String,
    pub date: String,
    pub matches: u32,
    /// The cards' totals leave out some games that the source counts.
    #[serde(default)]
    pub partial: bool,
    cards: Vec<CardTotal>,
    decks: Vec<DeckTotal>,
}

#[derive(Clone, Debug, Deserialize)]
struct CardTotal {
    id: String,
    wins: Option<u32>,
    games: u32,
}

#[derive(Clone, Debug, Deserialize)]
struct DeckTotal {
    ids: [String; DECK_SIZE],
    wins: u32,
    games: u32,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Weights {
    /// Games at even odds that are added to each card's.
    pub card_games: f64,
    /// Games at the mean of its cards that are added to each deck's.
    pub deck_games: f64,
    /// The lowest estimate of a deck in tiers S to C.
    pub deck_tiers: [f64; 4],
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Record {
    /// The share of games won. None where the source gives no rate, for want of games.
    pub win: Option<f64>,
    pub wins: Option<u32>,
    pub games: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Basis {
    Results,
    Model,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct CardEstimate {
    pub estimate: f64,
    /// The model's tier, for a card with no results.
    pub results_tier: Tier,
    pub basis: Basis,
    pub real: Option<Record>,
    /// In more than its talents.
    pub changed_since_results: bool,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct DeckEstimate {
    pub estimate: f64,
    pub results_tier: Tier,
    /// It has won more than half of its real games, and is expected to go on doing so.
    pub proven: bool,
    pub real: Option<Record>,
}

/// How well an order agrees with real win rates.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Agreement {
    pub spearman: Option<f64>,
    pub compared: usize,
}

/// The results, laid over one version's cards.
pub struct Estimates {
    pub weights: Weights,
    cards: BTreeMap<u16, CardEstimate>,
    decks: BTreeMap<Numbers, Record>,
    /// Every card's number, the best first. The model settles ties.
    order: Vec<u16>,
}

impl Results {
    pub fn check(&self) -> anyhow::Result<()> {
        ensure!(
            version_key(&self.version).is_some(),
            "the version must be dotted numbers, such as 1.31"
        );
        ensure!(self.decks.len() <= MAX_DECKS, "more than {MAX_DECKS} decks");
        for CardTotal { id, wins, games } in &self.cards {
            ensure!(
                wins.is_none_or(|wins| wins <= *games),
                "card {id} has more wins than games"
            );
        }
        for DeckTotal { ids, wins, games } in &self.decks {
            ensure!(ids.iter().all_unique(), "deck {ids:?} holds a card twice");
            ensure!(
                wins <= games && *games > 0,
                "deck {ids:?} has no games, or more wins than games"
            );
        }
        let card = self.cards.iter().map(|card| &card.id).duplicates().next();
        ensure!(
            card.is_none(),
            "card {} is listed twice",
            card.iter().format("")
        );
        let decks = (self.decks.iter()).map(|deck| BTreeSet::from_iter(&deck.ids));
        let deck = decks.duplicates().next();
        ensure!(
            deck.is_none(),
            "deck {:?} is listed twice",
            deck.iter().format("")
        );
        Ok(())
    }

    /// Ids that no known version has: mistakes, or cards newer than the library.
    pub fn unknown_ids(&self, library: &Library) -> Vec<&str> {
        let retired = library
            .numberings
            .iter()
            .flat_map(|numbering| numbering.ids.values());
        let known: BTreeSet<&String> = library
            .cards
            .iter()
            .map(|card| &card.id)
            .chain(retired)
            .collect();
        let ids = (self.cards.iter().map(|card| &card.id))
            .chain(self.decks.iter().flat_map(|deck| &deck.ids));
        ids.filter(|id| !known.contains(id))
            .unique()
            .map(String::as_str)
            .collect()
    }
}

impl Record {
    fn new(wins: Option<u32>, games: u32) -> Self {
        let win = wins
            .filter(|_| games > 0)
            .map(|wins| f64::from(wins) / f64::from(games));
        Self { win, wins, games }
    }

    /// The rate with this many games added at the prior's.
    fn pulled_towards(self, prior: f64, added: f64) -> f64 {
        (self.wins).map_or(prior, |wins| {
            (f64::from(wins) + added * prior) / (f64::from(self.games) + added)
        })
    }

    fn without(self, part: Self) -> Self {
        let games = self.games.saturating_sub(part.games);
        let wins = self
            .wins
            .zip(part.wins)
            .map(|(all, part)| all.saturating_sub(part).min(games));
        Self::new(wins, games)
    }
}

impl DeckEstimate {
    /// Best first: proven decks, then by estimate.
    pub fn rank(&self, other: &Self) -> Ordering {
        (other.proven.cmp(&self.proven)).then(other.estimate.total_cmp(&self.estimate))
    }

    pub fn beats(&self, other: &Self) -> bool {
        self.rank(other).is_lt() && self.estimate > other.estimate
    }
}

impl Agreement {
    fn of(pairs: impl Iterator<Item = (f64, f64)>) -> Self {
        let (predicted, real): (Vec<f64>, Vec<f64>) = pairs.unzip();
        Self {
            spearman: spearman(&predicted, &real),
            compared: real.len(),
        }
    }
}

/// How well each way of ranking foretells real win rates.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Accuracy {
    /// Of decks, each with its own games left out.
    pub estimate: Agreement,
    /// Of the model's card scores and deck strengths, which never see the results.
    pub cards: Agreement,
    pub decks: Agreement,
}

impl Estimates {
    pub fn accuracy(&self, library: &Library, model: &Model) -> Accuracy {
        Accuracy {
            estimate: self.held_out_agreement(),
            cards: self.model_card_agreement(library),
            decks: self.model_deck_agreement(model),
        }
    }

    pub fn new(library: &Library, results: &Results, weights: Weights) -> Self {
        let numbers: HashMap<&String, u16> = library
            .cards
            .iter()
            .map(|card| (&card.id, card.number))
            .collect();
        let records: HashMap<u16, Record> = (results.cards.iter())
            .filter_map(|card| Some((*numbers.get(&card.id)?, Record::new(card.wins, card.games))))
            .collect();
        let estimate = |record: &Record| record.pulled_towards(EVEN, weights.card_games);
        let (rated, figures): (Vec<u16>, Vec<f64>) =
            (records.iter().filter(|(_, record)| record.win.is_some()))
                .map(|(&number, record)| (number, estimate(record)))
                .unzip();
        let tiers: HashMap<u16, Tier> = (rated
            .into_iter()
            .zip(percentiles(&figures).into_iter().map(Tier::of_card)))
        .collect();
        let changed = changed_since(library, &results.version);
        let ratings = &library.ranking.ratings;
        let cards = ratings.iter().map(|rating| {
            let (real, tier) = (records.get(&rating.number), tiers.get(&rating.number));
            let card = CardEstimate {
                estimate: real.map_or(EVEN, estimate),
                results_tier: tier.copied().unwrap_or(rating.tier),
                basis: tier.map_or(Basis::Model, |_| Basis::Results),
                real: real.copied(),
                changed_since_results: real.is_some() && changed.contains(&rating.number),
            };
            (rating.number, card)
        });
        let cards: BTreeMap<u16, CardEstimate> = cards.collect();
        let order = ratings.iter().sorted_by(|a, b| {
            (cards[&b.number]
                .estimate
                .total_cmp(&cards[&a.number].estimate))
            .then(b.score.total_cmp(&a.score))
        });
        let deck = |deck: &DeckTotal| {
            let known = deck.ids.iter().filter_map(|id| numbers.get(id).copied());
            Some((
                known.sorted().collect_array()?,
                Record::new(Some(deck.wins), deck.games),
            ))
        };
        Self {
            weights,
            order: order.map(|rating| rating.number).collect(),
            decks: results.decks.iter().filter_map(deck).collect(),
            cards,
        }
    }

    /// The number must be one of the library's.
    pub fn card(&self, number: u16) -> CardEstimate {
        self.cards[&number]
    }

    pub fn best_cards(&self) -> impl Iterator<Item = u16> {
        self.order.iter().copied()
    }

    pub fn deck(&self, numbers: Numbers) -> DeckEstimate {
        let base = numbers
            .iter()
            .map(|&number| self.card(number).estimate)
            .sum::<f64>()
            / DECK_SIZE as f64;
        let real = self.decks.get(&numbers).copied();
        let estimate = real.map_or(base, |real| {
            real.pulled_towards(base, self.weights.deck_games)
        });
        DeckEstimate {
            estimate,
            results_tier: Tier::of(estimate, self.weights.deck_tiers),
            proven: estimate > EVEN && real.is_some_and(|real| real.win > Some(EVEN)),
            real,
        }
    }

    /// The decks that have a record, best first.
    pub fn played(&self) -> Vec<Numbers> {
        let rated = self
            .decks
            .keys()
            .map(|&numbers| (numbers, self.deck(numbers)));
        rated
            .sorted_by(|a, b| a.1.rank(&b.1))
            .map(|(numbers, _)| numbers)
            .collect()
    }

    /// Each played deck is estimated as if nobody had played it: its games are taken out of its cards' totals.
    fn held_out_agreement(&self) -> Agreement {
        Agreement::of(self.decks.iter().filter_map(|(numbers, &own)| {
            let card = |&number: &u16| {
                let others = self.card(number).real.map(|all| all.without(own));
                others.map_or(EVEN, |others| {
                    others.pulled_towards(EVEN, self.weights.card_games)
                })
            };
            Some((
                numbers.iter().map(card).sum::<f64>() / DECK_SIZE as f64,
                own.win?,
            ))
        }))
    }

    fn model_card_agreement(&self, library: &Library) -> Agreement {
        let ratings = library.ranking.ratings.iter();
        Agreement::of(
            ratings.filter_map(|rating| Some((rating.score, self.card(rating.number).real?.win?))),
        )
    }

    /// Real decks are scored with their best plans and talents, as the ones played are not known.
    fn model_deck_agreement(&self, model: &Model) -> Agreement {
        let played = self.decks.keys().copied().collect_vec();
        let cards =
            (model.cards.iter()).filter(|card| played.as_flattened().contains(&card.number));
        let fitted = search::fit_each(
            model,
            cards.map(|card| model.all_loadouts(card)).collect(),
            &played,
        );
        Agreement::of(
            (fitted.iter().zip(self.decks.values()))
                .filter_map(|(ranked, real)| Some((ranked.strength, real.win?))),
        )
    }
}

/// Counted from the last known version that is no newer than this one, or else from the oldest.
fn changed_since(library: &Library, version: &str) -> BTreeSet<u16> {
    let then = (library
        .versions()
        .rfind(|known| version_key(known) <= version_key(version)))
    .or(library.versions().next())
    .and_then(|then| library.edition(then));
    let changes = then
        .iter()
        .flat_map(|then| patch::diff(&then.cards, &library.cards));
    (changes.filter(|card| card.goes_beyond_talents() && library.by_id(&card.id).is_some()))
        .map(|card| card.number)
        .collect()
}
