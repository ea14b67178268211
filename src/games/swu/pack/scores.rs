//! Scores, worked out on first use and kept for the life of the pack.

use std::sync::OnceLock;

use itertools::Itertools;
use jiff::civil::Date;

use super::Swu;
use crate::games::swu::engine::model::{Score, Scorer};
use crate::games::swu::engine::{Card, Format, meta};

/// Rounding noise, not a leader's doing.
const MIN_SHIFT: f64 = 1e-6;

/// A card's position in the catalogue, and how far a leader moves its score.
type Shifts = Box<[(u16, f32)]>;

/// One format's figures. The lists follow the catalogue.
pub(super) struct Board {
    scores: Vec<OnceLock<Option<Score>>>,
    shifts: Vec<OnceLock<Shifts>>,
    standing: OnceLock<Standing>,
}

/// The scores of a format's legal cards, in order.
pub struct Standing {
    adjusted: Vec<f64>,
    forecast: Vec<f64>,
}

impl Standing {
    /// The share of the cards that score lower.
    pub fn adjusted(&self, score: f64) -> f64 {
        share_below(&self.adjusted, score)
    }

    pub fn forecast(&self, score: f64) -> f64 {
        share_below(&self.forecast, score)
    }
}

fn share_below(sorted: &[f64], score: f64) -> f64 {
    sorted.partition_point(|&other| other < score) as f64 / sorted.len().max(1) as f64
}

impl Swu {
    /// Twin Suns has no results of its own, and the same cards as Eternal.
    fn board(&self, format: Format) -> &Board {
        let board = if format == Format::Premier {
            &self.premier
        } else {
            &self.eternal
        };
        board.get_or_init(|| {
            let cards = &self.catalog.cards;
            Board {
                scores: cards.iter().map(|_| OnceLock::new()).collect(),
                shifts: cards.iter().map(|_| OnceLock::new()).collect(),
                standing: OnceLock::new(),
            }
        })
    }

    pub fn scorer(&self, format: Format) -> Scorer<'_> {
        Scorer::new(self.corpus(), &self.values, &self.model, format)
    }

    /// `None` for leaders and bases.
    pub fn score(&self, card: &Card, format: Format) -> Option<&Score> {
        self.score_with(&self.scorer(format), card, format)
    }

    /// For many cards in a row: cards newer than the fit share costly work that the scorer holds.
    pub fn score_with(&self, scorer: &Scorer, card: &Card, format: Format) -> Option<&Score> {
        let score = &self.board(format).scores[self.catalog.position(card.id)?];
        score.get_or_init(|| scorer.score(card)).as_ref()
    }

    /// Of the cards that were legal on the `day` when it was first asked for.
    pub fn standing(&self, format: Format, day: Date) -> &Standing {
        self.board(format).standing.get_or_init(|| {
            let scorer = self.scorer(format);
            let legal = self
                .catalog
                .cards
                .iter()
                .filter(|card| self.legality.is_legal(card, format, day));
            let scores = legal
                .filter_map(|card| self.score_with(&scorer, card, format))
                .collect_vec();
            let sorted = |figure: fn(&Score) -> f64| {
                scores
                    .iter()
                    .map(|score| figure(score))
                    .sorted_by(f64::total_cmp)
                    .collect()
            };
            Standing {
                adjusted: sorted(|score| score.adjusted),
                forecast: sorted(|score| score.forecast),
            }
        })
    }

    /// The cards in a leader's aspects whose score it moves, the one it lifts most first.
    pub fn shifts<'a>(
        &'a self,
        leader: &Card,
        format: Format,
    ) -> impl Iterator<Item = (&'a Card, f64)> + use<'a> {
        let work_out = || {
            let scorer = self.scorer(format);
            let cards = (0..)
                .zip(&self.catalog.cards)
                .filter(|(_, card)| meta::within_reach(card, leader));
            let shifts = cards.filter_map(|(at, card)| {
                let (own, with_leader) = (
                    scorer.theoretical(card)?,
                    scorer.for_leader(card, leader, None)?,
                );
                Some((at, with_leader.total - own.total, own.total))
            });
            let moved = shifts
                .filter(|(_, shift, _)| shift.abs() > MIN_SHIFT)
                .map(|(at, shift, own)| (at, shift as f32, own));
            moved
                .sorted_by(|a, b| b.1.total_cmp(&a.1).then(b.2.total_cmp(&a.2)))
                .map(|(at, shift, _)| (at, shift))
                .collect()
        };
        let shifts = self
            .catalog
            .position(leader.id)
            .map(|at| self.board(format).shifts[at].get_or_init(work_out));
        shifts
            .into_iter()
            .flatten()
            .map(|&(at, shift)| (&self.catalog.cards[usize::from(at)], f64::from(shift)))
    }
}
