//! How the model does on events later than those that it knew.

use std::collections::BTreeMap;

use itertools::Itertools;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::super::{
    Archetype, CardId, Catalog, Event, Format, Legality, Match, Outcome, Pool, Record,
};
use super::composition::Composition;
use super::{MatchModel, Metagame, Weights};
use crate::util::stats::mean;

/// Even matches added to each cell of the leaders' table.
const TABLE_PRIOR_MATCHES: f64 = 20.0;
/// The favourite's chances at which a new band begins.
const BANDS: [f64; 4] = [0.55, 0.6, 0.65, 0.7];
/// Builds are measured for the archetypes with this many earlier lists.
const MEASURED_FROM_LISTS: u32 = 30;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    /// The first day of the later events.
    pub from: Date,
    /// Decided ones.
    pub matches: usize,
    /// Lower is better. A coin has ln 2.
    pub log_loss: f64,
    /// The baseline: the same for the leaders' head-to-head table.
    pub table_log_loss: f64,
    /// The share of the matches that the favourite won.
    pub accuracy: f64,
    pub calibration: Vec<Band>,
    /// The mean share of a later list that its archetype's build held.
    pub build_share: Option<f64>,
    pub build_lists: usize,
}

/// The matches in which the favourite had about the same chance.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Band {
    pub predicted: f64,
    pub won: f64,
    pub matches: usize,
}

fn figure(numbers: impl IntoIterator<Item = f64>) -> Option<f64> {
    mean(numbers).map(|mean| (mean * 1e4).round() / 1e4)
}

pub(super) fn log_loss(chances: &[f64]) -> Option<f64> {
    figure(chances.iter().map(|chance| -chance.ln()))
}

/// The chance that the weights gave the winner of each decided match.
pub(super) fn winners_chances(
    weights: &Weights,
    events: &[&Event],
    catalog: &Catalog,
    legality: &Legality,
) -> Vec<f64> {
    let mut chances = Vec::new();
    for event in events {
        let rated = event.entries.iter().map(|entry| {
            let deck = Composition::of(&entry.deck, catalog, legality)?;
            Some((deck.archetype, weights.rate(&deck, catalog)))
        });
        let rated = rated.collect_vec();
        let deck = |at: usize| rated.get(at)?.as_ref().map(|(own, rating)| (*own, rating));
        chances.extend(
            event
                .matches
                .iter()
                .filter_map(|&Match(first, second, outcome)| {
                    for_winner(weights.chance(deck(first)?, deck(second)?), outcome)
                }),
        );
    }
    chances
}

fn for_winner(chance: f64, outcome: Outcome) -> Option<f64> {
    match outcome {
        Outcome::Win => Some(chance),
        Outcome::Loss => Some(1.0 - chance),
        Outcome::Draw => None,
    }
}

impl Report {
    /// `None` if the events have no decided match.
    pub(super) fn measure(
        model: &MatchModel,
        later: &[&Event],
        catalog: &Catalog,
        legality: &Legality,
    ) -> Option<Self> {
        let from = later.iter().map(|event| event.date).min()?;
        let metagame = model.metagame(Format::Premier)?;
        let chances = winners_chances(&model.weights, later, catalog, legality);
        let favourites = chances.iter().map(|&chance| {
            let won = if chance == 0.5 {
                0.5
            } else {
                f64::from(chance > 0.5)
            };
            (chance.max(1.0 - chance), won)
        });
        let favourites = favourites.collect_vec();
        let calibration = (0..=BANDS.len()).filter_map(|band| {
            let is_in =
                |&&(chance, _): &&(f64, f64)| BANDS.partition_point(|&from| from <= chance) == band;
            let own = favourites.iter().filter(is_in).collect_vec();
            Some(Band {
                predicted: figure(own.iter().map(|own| own.0))?,
                won: figure(own.iter().map(|own| own.1))?,
                matches: own.len(),
            })
        });
        let pool = Pool {
            catalog,
            legality,
            format: Format::Premier,
            day: from,
        };
        let held = build_shares(metagame, later, pool);
        Some(Self {
            from,
            matches: chances.len(),
            log_loss: log_loss(&chances)?,
            table_log_loss: log_loss(&table_chances(metagame, later))?,
            accuracy: figure(favourites.iter().map(|own| own.1))?,
            calibration: calibration.collect(),
            build_lists: held.len(),
            build_share: figure(held),
        })
    }
}

fn table_chances(metagame: &Metagame, later: &[&Event]) -> Vec<f64> {
    let mut table: BTreeMap<(CardId, CardId), Record> = BTreeMap::new();
    for lists in &metagame.archetypes {
        for (&opponent, bases) in &lists.against {
            for record in bases.values() {
                let leader = lists.archetype.leader;
                *table.entry((leader, opponent)).or_default() += record;
                *table.entry((opponent, leader)).or_default() += &record.reversed();
            }
        }
    }
    let pairings = later.iter().flat_map(|event| event.pairings());
    pairings
        .filter_map(|(first, second, outcome)| {
            let leaders = (*first.deck.leaders.first()?, *second.deck.leaders.first()?);
            let record = table.get(&leaders).copied().unwrap_or_default();
            for_winner(record.shrunk(0.5, TABLE_PRIOR_MATCHES), outcome)
        })
        .collect()
}

fn build_shares(metagame: &Metagame, later: &[&Event], pool: Pool) -> Vec<f64> {
    let known = metagame.archetypes.iter();
    let builds: BTreeMap<Archetype, _> = known
        .filter(|lists| lists.record.count >= MEASURED_FROM_LISTS)
        .filter_map(|lists| Some((lists.archetype, lists.build(pool)?.main)))
        .collect();
    let entries = later.iter().flat_map(|event| &event.entries);
    entries
        .filter_map(|entry| {
            let build = builds.get(&Archetype::of(&entry.deck, pool.catalog)?)?;
            let main = entry.deck.main.iter();
            let held: u32 = main
                .map(|(card, &copies)| copies.min(build.get(card).copied().unwrap_or(0)))
                .sum();
            Some(f64::from(held) / f64::from(entry.deck.size().max(1)))
        })
        .collect()
}
