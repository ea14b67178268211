//! The fitted weights, in log-odds, and the chance that they give two decks.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize, Serializer};

use super::super::{Archetype, Card, CardId, Catalog, Deck, Legality};
use super::composition::Composition;
use super::rounded;

/// One thing that has a weight. A pair has the lower of the two first, and its weight favours that one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Term {
    Leader(CardId),
    Archetype(CardId, CardId),
    Shape(usize),
    Main(CardId),
    Total(CardId),
    Side(CardId),
    /// A main-deck card against a leader.
    Against(CardId, CardId),
    Leaders(CardId, CardId),
    Archetypes(CardId, CardId, CardId, CardId),
}

impl Term {
    /// The terms of a deck that are not cards, each with its amount.
    pub fn of_deck(deck: &Composition) -> impl Iterator<Item = (Self, f64)> {
        let Archetype { leader, base } = deck.archetype;
        let shape = deck.shape.into_iter().enumerate();
        [
            (Self::Leader(leader), 1.0),
            (Self::Archetype(leader, base), 1.0),
        ]
        .into_iter()
        .chain(shape.map(|(at, amount)| (Self::Shape(at), amount)))
    }

    /// The terms of a pairing, each with its sign for the first. A mirror has none.
    pub fn of_pair(first: Archetype, second: Archetype) -> impl Iterator<Item = (Self, f64)> {
        let (low, high) = (first.min(second), first.max(second));
        let sign = if first < second { 1.0 } else { -1.0 };
        let leaders = (low.leader != high.leader).then_some(Self::Leaders(low.leader, high.leader));
        let archetypes = Self::Archetypes(low.leader, low.base, high.leader, high.base);
        let terms = leaders
            .into_iter()
            .chain((low != high).then_some(archetypes));
        terms.map(move |term| (term, sign))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Weights {
    /// The day of the last event that they were fitted on.
    pub date: Option<Date>,
    /// The sets that Premier then held.
    pub(super) sets: Vec<String>,
    /// The leaders against which each card has a weight of its own.
    pub(super) opponents: Vec<CardId>,
    /// The mean weight of a played playset, which a card with no results is given.
    pub(super) usual: f64,
    #[serde(serialize_with = "to_pairs", deserialize_with = "from_pairs")]
    pub(super) terms: BTreeMap<Term, f64>,
}

fn to_pairs<S: Serializer>(terms: &BTreeMap<Term, f64>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(terms)
}

fn from_pairs<'de, D: serde::Deserializer<'de>>(pairs: D) -> Result<BTreeMap<Term, f64>, D::Error> {
    Vec::<(Term, f64)>::deserialize(pairs).map(BTreeMap::from_iter)
}

/// The sum of a deck's weights, ready for any opponent.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rating {
    strength: f64,
    /// What it gains against each of [`Weights::opponents`].
    against: Vec<f64>,
    /// The share of its main deck that has no results.
    pub unseen: f64,
}

impl Weights {
    pub(super) fn get(&self, term: Term) -> f64 {
        self.terms.get(&term).copied().unwrap_or(0.0)
    }

    /// Whether the card had a chance to be played at the events that were fitted on.
    pub fn knows(&self, card: CardId, catalog: &Catalog) -> bool {
        let in_sets = |card: &Card| self.sets.iter().any(|set| card.printed_in(set));
        self.terms.contains_key(&Term::Main(card)) || catalog.get(card).is_some_and(in_sets)
    }

    /// The weight of a playset in the main deck, against no leader in particular.
    pub(super) fn playset(&self, card: CardId) -> f64 {
        self.get(Term::Main(card)) + self.get(Term::Total(card))
    }

    pub(super) fn rate(&self, deck: &Composition, catalog: &Catalog) -> Rating {
        let mut strength: f64 = Term::of_deck(deck)
            .map(|(term, amount)| self.get(term) * amount)
            .sum();
        let mut against = vec![0.0; self.opponents.len()];
        let (mut unseen, mut all) = (0.0, 0.0);
        for (&card, held) in &deck.cards {
            all += held.main;
            if !self.knows(card, catalog) {
                unseen += held.main;
                continue;
            }
            strength += held.main * self.get(Term::Main(card))
                + held.total * self.get(Term::Total(card))
                + held.side * self.get(Term::Side(card));
            for (gain, &leader) in against.iter_mut().zip(&self.opponents) {
                *gain += held.main * self.get(Term::Against(card, leader));
            }
        }
        Rating {
            strength: rounded(strength + unseen * self.usual),
            against: against.into_iter().map(rounded).collect(),
            unseen: rounded(unseen / f64::max(all, f64::EPSILON)),
        }
    }

    /// The first deck's chance to win a decided match. Cards with no results pull it towards even.
    pub(super) fn chance(&self, first: (Archetype, &Rating), second: (Archetype, &Rating)) -> f64 {
        let strength = |rating: &Rating, opponent: Archetype| {
            let at = self.opponents.iter().position(|&id| id == opponent.leader);
            rating.strength + at.and_then(|at| rating.against.get(at)).unwrap_or(&0.0)
        };
        let pairing: f64 = Term::of_pair(first.0, second.0)
            .map(|(term, sign)| sign * self.get(term))
            .sum();
        let log_odds = strength(first.1, second.0) - strength(second.1, first.0) + pairing;
        logistic(log_odds / (1.0 + first.1.unseen + second.1.unseen))
    }

    /// `None` unless each deck has one leader and one base.
    pub fn predict(
        &self,
        decks: [&Deck; 2],
        catalog: &Catalog,
        legality: &Legality,
    ) -> Option<f64> {
        let [first, second] = decks.map(|deck| {
            let deck = Composition::of(deck, catalog, legality)?;
            Some((deck.archetype, self.rate(&deck, catalog)))
        });
        let (first, second) = (first?, second?);
        Some(self.chance((first.0, &first.1), (second.0, &second.1)))
    }
}

pub(super) fn logistic(log_odds: f64) -> f64 {
    1.0 / (1.0 + (-log_odds).exp())
}
