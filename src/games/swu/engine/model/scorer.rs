//! Scores cards for one format.

use std::borrow::Cow;
use std::sync::OnceLock;

use itertools::Itertools;
use serde::Serialize;

use super::super::{Card, CardTotals, Format, Kind, Penalty, Period};
use super::evidence::Evidence;
use super::features::features;
use super::kernel::{Kernel, predict};
use super::results::{density, meta_weight};
use super::stored::{Fit, PaperCard, PaperFit, rounded};
use super::terms::terms;
use super::theory::Theory;
use super::{Breakdown, Corpus, Curve, Model, Part, Profile, Report, Values};

/// Resources for each aspect icon that neither the leader nor the base supplies.
const ASPECT_PENALTY: f64 = 2.0;
/// Density says little about a card in fewer main decks.
const DENSITY_DECKS: u32 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Score {
    pub theoretical: f64,
    pub adjusted: f64,
    pub meta_weight: f64,
    pub paper: f64,
    pub forecast: f64,
    pub theoretical_oof: f64,
    pub paper_oof: f64,
    pub sentences: usize,
    pub sentences_parsed: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Grade {
    Overcosted,
    BelowCurve,
    Fair,
    AboveCurve,
    Exceptional,
}

impl Grade {
    /// Of the score as it is shown, to two places.
    pub fn of(delta_re: f64) -> Self {
        match (delta_re * 100.0).round() / 100.0 {
            2.0.. => Self::Exceptional,
            1.0.. => Self::AboveCurve,
            -0.5.. => Self::Fair,
            ..=-1.5 => Self::Overcosted,
            _ => Self::BelowCurve,
        }
    }
}

/// It only borrows, so making one for each request costs nothing.
pub struct Scorer<'a> {
    cards: &'a [Card],
    values: &'a Values,
    evidence: Evidence<'a>,
    fit: Option<&'a Fit>,
    theory: Cow<'a, Theory>,
    /// Built only for a card that arrived after the last accepted fit.
    kernel: OnceLock<(Kernel<'a>, Vec<f64>)>,
}

impl<'a> Scorer<'a> {
    pub fn new(corpus: Corpus<'a>, values: &'a Values, model: &'a Model, format: Format) -> Self {
        // Twin Suns has Eternal's cards, and no results of its own.
        let format = if format == Format::TwinSuns {
            Format::Eternal
        } else {
            format
        };
        let fit = model.formats.get(&format);
        let theory = fit
            .map(|fit| Cow::Borrowed(&fit.theoretical.weights))
            .unwrap_or_default();
        let evidence = Evidence::of(corpus.periods, format);
        Self {
            cards: corpus.cards,
            values,
            evidence,
            fit,
            theory,
            kernel: OnceLock::new(),
        }
    }

    pub fn curve(&self) -> &Curve {
        &self.theory.curve
    }

    pub fn report(&self) -> Option<&'a Report> {
        self.fit.map(|fit| &fit.report)
    }

    /// The results that the scores rest on: the format's own first, then those that stand in.
    pub fn periods(&self) -> Vec<&'a Period> {
        self.evidence
            .current
            .iter()
            .map(|sample| sample.period)
            .collect()
    }

    /// How much the format's own results count, from 0 to 1.
    pub fn own_weight(&self) -> f64 {
        self.evidence.own_weight
    }

    /// `None` for leaders and bases, here and below.
    pub fn theoretical(&self, card: &Card) -> Option<Breakdown> {
        card.kind
            .is_playable()
            .then(|| self.theory.breakdown(card, self.values))
    }

    pub fn score(&self, card: &Card) -> Option<Score> {
        let theoretical = self.theoretical(card)?.total;
        let PaperCard(paper, paper_oof, _) = self
            .fit
            .map_or(PaperCard(0.0, 0.0, 0.0), |fit| self.paper(card, &fit.paper));
        let held_out = self
            .fit
            .and_then(|fit| fit.theoretical.out_of_fold.get(&card.id));
        let weight = self.evidence.mean(card, |card, _| meta_weight(card));
        Some(Score {
            theoretical,
            adjusted: self.evidence.adjusted(card, theoretical),
            meta_weight: weight.unwrap_or_else(|| meta_weight(&CardTotals::default())),
            paper,
            forecast: self.evidence.forecast(card, paper),
            theoretical_oof: held_out.copied().unwrap_or(theoretical),
            paper_oof,
            sentences: card.rules.sentences(),
            sentences_parsed: card.rules.sentences_parsed(),
        })
    }

    fn paper(&self, card: &Card, fit: &PaperFit) -> PaperCard {
        fit.cards.get(&card.id).copied().unwrap_or_else(|| {
            let (kernel, pulls) = self.kernel.get_or_init(|| {
                let pull = |card: &Card| {
                    fit.cards
                        .get(&card.id)
                        .map(|card| card.2)
                        .filter(|&pull| pull != 0.0)
                };
                let learnt = self
                    .cards
                    .iter()
                    .filter_map(|card| pull(card).map(|pull| (features(card, self.values), pull)));
                let (cards, pulls): (Vec<_>, Vec<_>) = learnt.unzip();
                (Kernel::new(&cards, &self.values.covariance), pulls)
            });
            let paper = rounded(predict(
                &kernel.covariances(&features(card, self.values)),
                pulls,
                fit.level,
            ));
            PaperCard(paper, paper, 0.0)
        })
    }

    /// How tightly a card is tied to its usual partners (0 to 1), if enough decks play it.
    pub fn density(&self, card: &Card) -> Option<f64> {
        let (played, totals) = self
            .evidence
            .current
            .iter()
            .filter_map(|sample| Some((sample.card(card)?, sample.totals)))
            .find(|(played, _)| {
                played.main_decks >= DENSITY_DECKS && !played.partners.is_empty()
            })?;
        Some(density(played, totals))
    }

    /// The theoretical lines, then the leader's. With no base given, it is the one that suits the card.
    pub fn for_leader(&self, card: &Card, leader: &Card, base: Option<&Card>) -> Option<Breakdown> {
        let mut breakdown = self.theoretical(card)?;
        let profile = Profile::of(leader, self.values);
        let terms = terms(card, &card.rules, self.values);
        for (&pattern, &multiplier) in &profile.multipliers {
            let matching = terms
                .iter()
                .filter(|term| term.pattern == pattern && term.quantity > 0.0);
            let worth: f64 = matching
                .map(|term| self.theory.worth(term, self.values))
                .sum();
            breakdown.add(
                Part::LeaderPattern {
                    pattern,
                    multiplier,
                },
                worth * (multiplier - 1.0),
            );
        }
        for (name, &bonus) in profile
            .traits
            .iter()
            .filter(|(name, _)| card.traits.contains(name))
        {
            breakdown.add(Part::LeaderTrait { name: name.clone() }, bonus);
        }
        for keyword in card
            .rules
            .keywords
            .iter()
            .map(|&(keyword, _)| keyword)
            .sorted()
            .dedup()
        {
            breakdown.add(
                Part::LeaderKeyword { keyword },
                profile.keywords.get(&keyword).copied().unwrap_or_default(),
            );
        }
        if card.kind == Kind::Event {
            breakdown.add(
                Part::LeaderEvent,
                profile.event_discount.min(card.cost.into()),
            );
        }
        let penalty = Penalty::of(card, std::iter::once(leader).chain(base));
        let icons = base.map_or_else(|| penalty.on_best_base(), |_| penalty.paid.len());
        for &(icons, by) in &penalty.waived {
            breakdown.add(Part::Waived { icons, by }, 0.0);
        }
        breakdown.add(Part::OffAspect { icons }, -ASPECT_PENALTY * icons as f64);
        Some(breakdown)
    }
}
