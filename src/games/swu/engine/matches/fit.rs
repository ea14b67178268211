//! Logistic regression on the difference between two decks, with a ridge penalty towards earlier weights.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use itertools::Itertools;

use super::super::{CardId, Catalog, Event, Format, Legality, Match, Outcome};
use super::composition::Composition;
use super::minimise::minimise;
use super::rounded;
use super::weights::{Term, Weights, logistic};

/// A match counts half after this many days.
const HALF_LIFE_DAYS: f64 = 60.0;
/// What a match of the period before the latest counts for.
const EARLIER_PERIOD: f64 = 0.3;
/// Only the most played leaders meet each card often enough.
const OPPONENTS: usize = 12;
/// A card's columns lie together: main, total and side, then one for each opponent.
const FIRST_OPPONENT: usize = 3;
/// A pairing's weight below this changes no chance by a tenth of a point, and is not stored.
const MIN_PAIR_WEIGHT: f64 = 0.004;

/// How far each kind of weight is expected to lie from where it starts. Chosen on later events.
fn spread(term: Term) -> f64 {
    match term {
        Term::Leader(_) | Term::Archetype(..) | Term::Leaders(..) | Term::Archetypes(..) => 0.15,
        Term::Shape(_) => 0.1,
        Term::Against(..) => 0.07,
        Term::Main(_) | Term::Total(_) => 0.055,
        Term::Side(_) => 0.05,
    }
}

/// Columns, each with its amount.
type Row = Vec<(usize, f64)>;

struct List {
    own: Row,
    /// The first column of each main-deck card.
    main: Row,
}

struct Duel {
    /// Each list, and how far from its cards' first columns are those for its opponent's leader.
    winner: (usize, Option<usize>),
    loser: (usize, Option<usize>),
    pairing: Row,
    weight: f64,
}

#[derive(Default)]
struct Problem {
    opponents: Vec<CardId>,
    terms: Vec<Term>,
    columns: BTreeMap<Term, usize>,
    lists: Vec<List>,
    duels: Vec<Duel>,
}

/// Fits the events, which are Premier's. What they say nothing about stays as it is in `start`.
pub(super) fn fit(
    start: &Weights,
    events: &[&Event],
    catalog: &Catalog,
    legality: &Legality,
) -> Weights {
    let Some(last) = events.iter().map(|event| event.date).max() else {
        return start.clone();
    };
    let is_latest = |event: &Event| legality.period(event.date) == legality.period(last);
    let latest = events.iter().filter(|event| is_latest(event));
    let played = latest
        .flat_map(|event| &event.entries)
        .flat_map(|entry| &entry.deck.leaders)
        .counts();
    let most_played = played
        .into_iter()
        .sorted_by_key(|&(id, decks)| (Reverse(decks), *id))
        .map(|(&id, _)| id)
        .take(OPPONENTS);
    let opponents = most_played.chain(start.opponents.iter().copied());
    let mut problem = Problem {
        opponents: opponents.unique().collect(),
        ..Problem::default()
    };
    for event in events {
        let weight = if is_latest(event) {
            0.5_f64.powf(f64::from((last - event.date).get_days()) / HALF_LIFE_DAYS)
        } else {
            EARLIER_PERIOD
        };
        problem.add(event, weight, catalog, legality);
    }

    let fitted = problem.solve(start);
    let mut terms = start.terms.clone();
    terms.extend(
        problem
            .terms
            .iter()
            .copied()
            .zip(fitted.iter().copied().map(rounded)),
    );
    terms.retain(|term, weight| {
        let is_pair = matches!(
            term,
            Term::Against(..) | Term::Leaders(..) | Term::Archetypes(..)
        );
        !is_pair || weight.abs() >= MIN_PAIR_WEIGHT
    });
    let playsets = || problem.lists.iter().flat_map(|list| &list.main);
    let worth: f64 = playsets()
        .map(|&(column, held)| held * (fitted[column] + fitted[column + 1]))
        .sum();
    let date = start.date.map_or(last, |date| date.max(last));
    let sets = legality.sets.iter();
    Weights {
        date: Some(date),
        sets: sets
            .filter(|set| set.is_in(Format::Premier, date))
            .map(|set| set.code.clone())
            .collect(),
        usual: rounded(worth / playsets().map(|(_, held)| held).sum::<f64>().max(1.0)),
        opponents: problem.opponents.clone(),
        terms,
    }
}

impl Problem {
    fn column(&mut self, term: Term) -> usize {
        *self.columns.entry(term).or_insert_with(|| {
            let column = self.terms.len();
            self.terms.push(term);
            if let Term::Main(card) = term {
                self.terms.extend([Term::Total(card), Term::Side(card)]);
                let opponents = self.opponents.iter();
                self.terms
                    .extend(opponents.map(|&leader| Term::Against(card, leader)));
            }
            column
        })
    }

    fn row(&mut self, terms: impl Iterator<Item = (Term, f64)>) -> Row {
        terms
            .map(|(term, amount)| (self.column(term), amount))
            .collect()
    }

    fn add_list(&mut self, deck: &Composition) -> usize {
        let (mut own, mut main) = (self.row(Term::of_deck(deck)), Row::new());
        for (&card, held) in &deck.cards {
            let column = self.column(Term::Main(card));
            let amounts = (column..).zip([held.main, held.total, held.side]);
            own.extend(amounts.filter(|&(_, amount)| amount > 0.0));
            main.extend((held.main > 0.0).then_some((column, held.main)));
        }
        self.lists.push(List { own, main });
        self.lists.len() - 1
    }

    fn add(&mut self, event: &Event, weight: f64, catalog: &Catalog, legality: &Legality) {
        let lists = event.entries.iter().map(|entry| {
            let deck = Composition::of(&entry.deck, catalog, legality)?;
            Some((self.add_list(&deck), deck.archetype))
        });
        let lists = lists.collect_vec();
        for &Match(first, second, outcome) in &event.matches {
            let (winner, loser) = match outcome {
                Outcome::Win => (first, second),
                Outcome::Loss => (second, first),
                Outcome::Draw => continue,
            };
            let (Some(&Some(winner)), Some(&Some(loser))) = (lists.get(winner), lists.get(loser))
            else {
                continue;
            };
            let pairing = self.row(Term::of_pair(winner.1, loser.1));
            let offset = |leader: CardId| {
                let at = self.opponents.iter().position(|&id| id == leader);
                at.map(|at| FIRST_OPPONENT + at)
            };
            let duel = Duel {
                winner: (winner.0, offset(loser.1.leader)),
                loser: (loser.0, offset(winner.1.leader)),
                pairing,
                weight,
            };
            self.duels.push(duel);
        }
    }

    /// The search is over each weight's distance from its start, in spreads, so that the penalty is the same for all.
    fn solve(&self, start: &Weights) -> Vec<f64> {
        let priors = self.terms.iter();
        let priors = priors
            .map(|&term| (start.get(term), spread(term)))
            .collect_vec();
        let weights = |moves: &[f64]| {
            let both = priors.iter().zip(moves);
            both.map(|((start, spread), moved)| start + spread * moved)
                .collect_vec()
        };
        weights(&minimise(priors.len(), |moves| {
            let (mut loss, mut gradient) = self.loss(&weights(moves));
            for ((slope, (_, spread)), moved) in gradient.iter_mut().zip(&priors).zip(moves) {
                *slope = *slope * spread + moved;
                loss += moved * moved / 2.0;
            }
            (loss, gradient)
        }))
    }

    /// The weighted log loss, and its gradient.
    fn loss(&self, weights: &[f64]) -> (f64, Vec<f64>) {
        let strengths = self.lists.iter().map(|list| sum(&list.own, weights));
        let strengths = strengths.collect_vec();
        let strength = |(list, offset): (usize, Option<usize>)| {
            strengths[list] + offset.map_or(0.0, |at| sum(&self.lists[list].main, &weights[at..]))
        };
        let (mut loss, mut gradient) = (0.0, vec![0.0; weights.len()]);
        let mut list_slopes = vec![0.0; self.lists.len()];
        for duel in &self.duels {
            let lead = strength(duel.winner) - strength(duel.loser) + sum(&duel.pairing, weights);
            let chance = logistic(lead);
            loss -= duel.weight * chance.ln();
            let slope = duel.weight * (chance - 1.0);
            add_to(&mut gradient, &duel.pairing, slope);
            for ((list, offset), slope) in [(duel.winner, slope), (duel.loser, -slope)] {
                list_slopes[list] += slope;
                if let Some(at) = offset {
                    add_to(&mut gradient[at..], &self.lists[list].main, slope);
                }
            }
        }
        for (list, slope) in self.lists.iter().zip(list_slopes) {
            add_to(&mut gradient, &list.own, slope);
        }
        (loss, gradient)
    }
}

fn sum(row: &Row, weights: &[f64]) -> f64 {
    let mut sum = 0.0;
    for &(column, amount) in row {
        sum += weights[column] * amount;
    }
    sum
}

fn add_to(gradient: &mut [f64], row: &Row, slope: f64) {
    for &(column, amount) in row {
        gradient[column] += slope * amount;
    }
}
