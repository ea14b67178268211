//! The latest version's cards and ranking, with enough of earlier versions to compare them.

use std::borrow::Cow;
use std::collections::BTreeMap;

use anyhow::ensure;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::card::Card;
use super::model::Model;
use super::ranking::{Ranking, Tier};
use super::rules::SpamRules;
use super::{DECK_SIZE, patch};

/// The search grows with the fourth power of the cards: this many make 330 million decks.
pub const MAX_CARDS: usize = 300;
/// Versions kept, the latest included.
pub const MAX_VERSIONS: usize = 8;

/// A score that moves by less would show as 0.0.
const MIN_MOVE: f64 = 0.05;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Library {
    pub version: String,
    /// By rising number.
    pub cards: Vec<Card>,
    pub ranking: Ranking,
    /// Oldest first.
    earlier: Vec<Earlier>,
    /// Oldest first. They are never dropped, as saved data and posted buttons may hold their numbers.
    pub numberings: Vec<Numbering>,
}

/// An earlier version, as its differences from the next.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Earlier {
    version: String,
    differing: Vec<Card>,
    /// Of all its cards, by rising number.
    scores: Vec<Score>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Score {
    pub number: u16,
    pub id: String,
    pub score: f64,
    pub tier: Tier,
}

/// What the numbers meant up to a version after which some changed their meaning.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Numbering {
    pub version: String,
    pub ids: BTreeMap<u16, String>,
}

/// A card whose score or tier moved between two versions.
#[derive(Serialize)]
pub struct Mover<'a> {
    pub id: &'a str,
    pub number: u16,
    pub from: f64,
    pub to: f64,
    pub change: f64,
    pub from_tier: Tier,
    pub to_tier: Tier,
}

/// One version, whole.
#[derive(Clone, Debug)]
pub struct Edition<'a> {
    pub version: String,
    /// By rising number.
    pub cards: Cow<'a, [Card]>,
    /// None until it has been ranked.
    pub scores: Option<Vec<Score>>,
}

impl Edition<'_> {
    pub fn by_id(&self, id: &str) -> Option<&Card> {
        self.cards.iter().find(|card| card.id == id)
    }

    /// The largest rise first.
    pub fn movers_since(&self, old: &Edition) -> Vec<Mover<'_>> {
        let movers = self.scores.iter().flatten().filter_map(|to| {
            let from = old.scores.iter().flatten().find(|from| from.id == to.id)?;
            let change = to.score - from.score;
            (change.abs() >= MIN_MOVE || from.tier != to.tier).then_some(Mover {
                id: &to.id,
                number: to.number,
                from: from.score,
                to: to.score,
                change,
                from_tier: from.tier,
                to_tier: to.tier,
            })
        });
        movers
            .sorted_by(|a, b| b.change.total_cmp(&a.change))
            .collect()
    }
}

/// A dotted version as numbers, which sort as versions do: 1.9 comes before 1.26 and 1.26.5.
pub fn version_key(version: &str) -> Option<Vec<u32>> {
    version.split('.').map(|part| part.parse().ok()).collect()
}

pub fn check_cards(cards: &[Card]) -> anyhow::Result<()> {
    ensure!(
        (DECK_SIZE..=MAX_CARDS).contains(&cards.len()),
        "{} cards, where {DECK_SIZE} to {MAX_CARDS} can be searched",
        cards.len()
    );
    for (card, next) in cards.iter().tuple_windows() {
        ensure!(
            card.number < next.number,
            "card {} is repeated or out of order",
            next.number
        );
    }
    ensure!(
        cards.iter().map(|card| &card.id).all_unique(),
        "a card's id is repeated"
    );
    for card in cards {
        // Collections tell an id from an old number by this.
        ensure!(
            card.id.contains(|letter: char| !letter.is_ascii_digit()),
            "card {} has no id",
            card.number
        );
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
    /// Ranks one version, which must pass [`check_cards`].
    pub fn build(rules: &SpamRules, version: String, cards: Vec<Card>) -> Self {
        Self {
            ranking: Ranking::of(&Model::new(&cards, rules)),
            version,
            cards,
            earlier: Vec::new(),
            numberings: Vec::new(),
        }
    }

    /// The same, with these as its earlier versions, and the numberings that were already known.
    /// A version that has no scores yet is ranked.
    pub fn remembering(
        mut self,
        rules: &SpamRules,
        mut earlier: Vec<Edition>,
        known: &[Numbering],
    ) -> Self {
        earlier.sort_by_key(|edition| version_key(&edition.version));
        let later = earlier
            .iter()
            .skip(1)
            .map(|next| &*next.cards)
            .chain([&*self.cards]);
        let steps = earlier.iter().zip(later).collect_vec();
        let renumbered = steps.iter().filter(|(edition, next)| {
            let keeps_number = |card: &Card| {
                next.iter()
                    .any(|own| own.number == card.number && own.id == card.id)
            };
            !edition.cards.iter().all(keeps_number)
        });
        let numberings = renumbered.map(|(edition, _)| Numbering {
            version: edition.version.clone(),
            ids: edition
                .cards
                .iter()
                .map(|card| (card.number, card.id.clone()))
                .collect(),
        });
        self.numberings = (known.iter().cloned().chain(numberings))
            .unique_by(|numbering| numbering.version.clone())
            .sorted_by_key(|numbering| version_key(&numbering.version))
            .collect();
        let kept = steps
            .into_iter()
            .tail(MAX_VERSIONS - 1)
            .map(|(edition, next)| Earlier {
                version: edition.version.clone(),
                differing: (patch::diff(&edition.cards, next).iter())
                    .filter_map(|changed| edition.by_id(&changed.id).cloned())
                    .collect(),
                scores: (edition.scores.clone()).unwrap_or_else(|| {
                    scores(
                        &edition.cards,
                        &Ranking::of(&Model::new(&edition.cards, rules)),
                    )
                }),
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
                scores: Some(scores(&self.cards, &self.ranking)),
            });
        }
        let at = (self.earlier.iter()).position(|earlier| earlier.version == version)?;
        let scores = self.earlier[at].scores.clone();
        let card = |score: &Score| {
            let differing = self.earlier[at..]
                .iter()
                .flat_map(|earlier| &earlier.differing);
            let card = differing
                .chain(&self.cards)
                .find(|card| card.id == score.id)?;
            Some(Card {
                number: score.number,
                ..card.clone()
            })
        };
        Some(Edition {
            version: version.into(),
            cards: scores.iter().filter_map(card).collect(),
            scores: Some(scores),
        })
    }

    /// The id of the card that had this number in that version.
    pub fn id_in(&self, version: &str, number: u16) -> Option<&str> {
        let key = version_key(version);
        match (self.numberings.iter()).find(|numbering| version_key(&numbering.version) >= key) {
            Some(numbering) => numbering.ids.get(&number).map(String::as_str),
            None => self.card(number).map(|card| card.id.as_str()),
        }
    }

    pub fn by_id(&self, id: &str) -> Option<&Card> {
        self.cards.iter().find(|card| card.id == id)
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
            leaders_without_talents,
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
            .chain(leaders_without_talents)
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

fn scores(cards: &[Card], ranking: &Ranking) -> Vec<Score> {
    (cards.iter().zip(&ranking.ratings))
        .map(|(card, rating)| Score {
            number: card.number,
            id: card.id.clone(),
            score: rating.score,
            tier: rating.tier,
        })
        .collect()
}
