//! Gathers what the pack knows of a card, for the engine's rankings and checks.

use std::collections::HashMap;

use itertools::Itertools;
use jiff::civil::Date;

use super::Swu;
use crate::games::swu::engine::check::Check;
use crate::games::swu::engine::list::Reading;
use crate::games::swu::engine::ranking::{LeaderAndBase, Play, Rating};
use crate::games::swu::engine::{Card, CardId, Deck, Format};

/// Up to this many, a leader's shifts are quicker to work out card by card.
const FEW_CARDS: usize = 10;

impl Swu {
    /// Ratings with no leader in mind.
    pub fn ratings<'a>(
        &'a self,
        cards: impl IntoIterator<Item = &'a Card>,
        format: Format,
        day: Date,
    ) -> Vec<Rating<'a>> {
        let scorer = self.scorer(format);
        let rating = |card: &'a Card| {
            let period = self.period_of(card, format);
            Rating {
                card,
                status: self.legality.status(card, format, day),
                score: self.score_with(&scorer, card, format),
                shift: None,
                period,
                play: period.map(|period| Play {
                    decks: period.totals.decks_with(card),
                    of: period.totals.decks,
                }),
            }
        };
        cards.into_iter().map(rating).collect()
    }

    pub fn rating<'a>(&'a self, card: &'a Card, format: Format, day: Date) -> Rating<'a> {
        self.ratings([card], format, day)[0]
    }

    /// Moves the scores by what the leader and base add, and counts play among their decks alone.
    pub fn rate_for(&self, ratings: &mut [Rating], deck: LeaderAndBase, format: Format) {
        // Many cards at once come from the kept shifts, which leave out any aspect penalty.
        let kept: Option<HashMap<CardId, f64>> = (ratings.len() > FEW_CARDS).then(|| {
            let shifts = self.shifts(deck.leader, format);
            shifts.map(|(card, shift)| (card.id, shift)).collect()
        });
        let period = self.period_played(deck.leader, format);
        for rating in ratings {
            let card = rating.card;
            rating.shift = match &kept {
                Some(kept) if deck.supplies(card) => Some(*kept.get(&card.id).unwrap_or(&0.0)),
                _ => self.shift(card, deck, format),
            };
            let period = period.filter(|period| period.allows(card));
            rating.play = period.and_then(|period| deck.play(card, period));
        }
    }

    fn shift(&self, card: &Card, deck: LeaderAndBase, format: Format) -> Option<f64> {
        let with_leader = self
            .scorer(format)
            .for_leader(card, deck.leader, deck.base)?;
        Some(with_leader.total - self.score(card, format)?.theoretical)
    }

    /// `None` unless there is one leader: a profile is for one, and two supply icons that it would charge for.
    pub fn leader_and_base(&self, deck: &Deck) -> Option<LeaderAndBase<'_>> {
        let leader = self.catalog.get(*deck.leaders.iter().exactly_one().ok()?)?;
        let base = deck.bases.first().and_then(|&id| self.catalog.get(id));
        Some(LeaderAndBase::new(leader, base, &self.catalog))
    }

    pub fn check<'a>(&'a self, reading: &'a Reading, format: Format, day: Date) -> Check<'a> {
        let (scorer, deck) = (self.scorer(format), self.leader_and_base(&reading.deck));
        Check::new(
            reading,
            &self.catalog,
            &self.legality,
            (format, day),
            |card| {
                let adjusted = self.score_with(&scorer, card, format)?.adjusted;
                let shift = deck.and_then(|deck| self.shift(card, deck, format));
                Some(adjusted + shift.unwrap_or(0.0))
            },
        )
    }
}
