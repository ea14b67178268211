//! The latest version's cards and ranking, with enough of earlier versions to compare them.

use std::borrow::Cow;

use anyhow::ensure;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::card::Card;
use super::model::Model;
use super::ranking::{Ranking, Tier};
use super::rules::Rules;
use super::{DECK_SIZE, patch};

/// The search grows with the fourth power of the cards: this many make 330 million decks.
pub const MOST_CARDS: usize = 300;
/// Versions kept, the latest included.
pub const MOST_VERSIONS: usize = 8;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Library {
    pub version: String,
    /// By rising number.
    pub cards: Vec<Card>,
    pub ranking: Ranking,
    /// Oldest first.
    earlier: Vec<Earlier>,
}

/// An earlier version, as its differences from the latest.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Earlier {
    version: String,
    lacks: Vec<u16>,
    differing: Vec<Card>,
    scores: Vec<Score>,
}

/// A card's number, score and tier.
pub type Score = (u16, f64, Tier);

/// One version, whole.
#[derive(Clone, Debug)]
pub struct Edition<'a> {
    pub version: String,
    /// By rising number.
    pub cards: Cow<'a, [Card]>,
    /// None until it has been ranked.
    pub scores: Option<Vec<Score>>,
}

/// A dotted version as numbers, which sort as versions do: 1.9 comes before 1.26 and 1.26.5.
pub fn version_key(version: &str) -> Option<Vec<u32>> {
    version.split('.').map(|part| part.parse().ok()).collect()
}

pub fn check_cards(cards: &[Card]) -> anyhow::Result<()> {
    ensure!(
        (DECK_SIZE..=MOST_CARDS).contains(&cards.len()),
        "{} cards, where {DECK_SIZE} to {MOST_CARDS} can be searched",
        cards.len()
    );
    for (card, next) in cards.iter().tuple_windows() {
        ensure!(
            card.number < next.number,
            "card {} is repeated or out of order",
            next.number
        );
    }
    for card in cards {
        ensure!(
            card.hp > 0 && !card.name.is_empty(),
            "card {} has no HP or no name",
            card.number
        );
        ensure!(
            card.talents.iter().map(|talent| talent.slot).all_unique(),
            "card {} has two talents in one slot",
            card.number
        );
    }
    Ok(())
}

impl Library {
    /// Ranks `latest`, and each earlier version that has no scores yet. All must pass [`check_cards`].
    pub fn build(rules: &Rules, latest: Edition, earlier: Vec<Edition>) -> Self {
        let ranking = Ranking::of(&Model::new(&latest.cards, rules));
        Self {
            version: latest.version,
            cards: latest.cards.into_owned(),
            ranking,
            earlier: Vec::new(),
        }
        .remembering(rules, earlier)
    }

    /// The same, with these as its earlier versions.
    pub fn remembering(mut self, rules: &Rules, mut earlier: Vec<Edition>) -> Self {
        earlier.sort_by_key(|edition| version_key(&edition.version));
        let kept = earlier.into_iter().tail(MOST_VERSIONS - 1).map(|edition| {
            let changed = patch::diff(&edition.cards, &self.cards)
                .into_iter()
                .map(|card| card.number);
            let own = |number: u16| {
                edition
                    .cards
                    .iter()
                    .find(|card| card.number == number)
                    .cloned()
                    .ok_or(number)
            };
            let (differing, lacks) = changed.map(own).partition_result();
            let scores = edition
                .scores
                .unwrap_or_else(|| scores(&Ranking::of(&Model::new(&edition.cards, rules))));
            Earlier {
                version: edition.version,
                lacks,
                differing,
                scores,
            }
        });
        self.earlier = kept.collect();
        self
    }

    /// Oldest first.
    pub fn versions(&self) -> impl DoubleEndedIterator<Item = &str> {
        self.earlier
            .iter()
            .map(|earlier| earlier.version.as_str())
            .chain([self.version.as_str()])
    }

    pub fn edition(&self, version: &str) -> Option<Edition<'_>> {
        if version == self.version {
            return Some(Edition {
                version: version.into(),
                cards: (&self.cards).into(),
                scores: Some(scores(&self.ranking)),
            });
        }
        let earlier = self
            .earlier
            .iter()
            .find(|earlier| earlier.version == version)?;
        let cards = earlier
            .differing
            .iter()
            .chain(&self.cards)
            .filter(|card| !earlier.lacks.contains(&card.number));
        let cards = cards
            .unique_by(|card| card.number)
            .sorted_by_key(|card| card.number)
            .cloned()
            .collect();
        Some(Edition {
            version: version.into(),
            cards,
            scores: Some(earlier.scores.clone()),
        })
    }

    pub fn card(&self, number: u16) -> Option<&Card> {
        self.cards
            .binary_search_by_key(&number, |card| card.number)
            .ok()
            .map(|index| &self.cards[index])
    }

    pub fn check(&self) -> anyhow::Result<()> {
        check_cards(&self.cards)?;
        let keys: Option<Vec<_>> = self.versions().map(version_key).collect();
        ensure!(
            keys.is_some_and(|keys| keys.is_sorted_by(|a, b| a < b)),
            "the versions are not dotted numbers in rising order"
        );
        let Ranking {
            summary,
            leaders,
            ratings,
        } = &self.ranking;
        ensure!(
            ratings
                .iter()
                .map(|rating| rating.number)
                .eq(self.cards.iter().map(|card| card.number)),
            "the ratings are not those of the cards"
        );
        let decks = leaders
            .iter()
            .chain(ratings.iter().flat_map(|rating| &rating.best_decks));
        ensure!(
            decks
                .flat_map(|ranked| ranked.deck.0)
                .all(|pick| self.card(pick.number).is_some()),
            "a ranked deck holds an unknown card"
        );
        ensure!(
            !leaders.is_empty() && summary.best > 0.0,
            "no deck has any strength"
        );
        Ok(())
    }
}

fn scores(ranking: &Ranking) -> Vec<Score> {
    ranking
        .ratings
        .iter()
        .map(|rating| (rating.number, rating.score, rating.tier))
        .collect()
}
