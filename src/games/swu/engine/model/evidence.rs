//! The tournament results that speak for a format, and the target that the fits aim at.

use super::super::{Card, CardTotals, Format, Period, Totals, own_weight};
use crate::util::stats::mean;

/// A card in this many decks counts half, so that one list cannot make it look played.
const FEW_DECKS: f64 = 5.0;
pub(super) const PER_THOUSAND: f64 = 1000.0;
/// What each older period counts for, against the one after it.
const DECAY: f64 = 0.4;
/// A period with this many decks counts half in a fit.
const THIN_PERIOD: f64 = 200.0;

/// All that the model reads. Cards are in order of id, and periods oldest first.
#[derive(Clone, Copy)]
pub struct Corpus<'a> {
    pub cards: &'a [Card],
    pub periods: &'a [Period],
}

/// How much a card is played, by decks that win, in a period of `decks` decks.
pub fn deck_weighted_value(card: &CardTotals, decks: u32) -> f64 {
    let main_decks = f64::from(card.main_decks);
    (PER_THOUSAND * card.weighted / f64::from(decks.max(1)) * main_decks / (main_decks + FEW_DECKS))
        .ln_1p()
}

/// A period, or the part of it before or after its cut.
#[derive(Clone, Copy)]
pub(super) struct Sample<'a> {
    pub period: &'a Period,
    pub totals: &'a Totals,
}

static UNPLAYED: CardTotals = CardTotals {
    decks: 0,
    main_decks: 0,
    main_copies: 0,
    side_copies: 0,
    wins: 0,
    losses: 0,
    weighted: 0.0,
    partners: Vec::new(),
};

impl<'a> Sample<'a> {
    /// `None` if the card had no chance to be played.
    pub fn card(&self, card: &Card) -> Option<&'a CardTotals> {
        self.period
            .allows(card)
            .then(|| self.totals.cards.get(&card.id).unwrap_or(&UNPLAYED))
    }

    pub fn value(&self, card: &Card) -> Option<f64> {
        Some(deck_weighted_value(self.card(card)?, self.totals.decks))
    }
}

#[derive(Clone)]
pub(super) struct Evidence<'a> {
    /// What the format is judged on, the newest first: its latest period if it has any, then those that stand in.
    pub current: Vec<Sample<'a>>,
    /// Every other period, the newest of the format first.
    pub past: Vec<Sample<'a>>,
    /// It has no period of its own.
    pub stand_in: bool,
    /// How much its own counts against those that stand in, from 0 to 1.
    pub own_weight: f64,
}

/// A card's results over all periods, against the mean card, and how far to trust them (0 to 1).
#[derive(Clone, Copy, Default)]
pub(super) struct Observed {
    pub value: f64,
    pub weight: f64,
}

impl<'a> Evidence<'a> {
    pub fn of(periods: &'a [Period], format: Format) -> Self {
        let samples = periods.iter().rev().map(|period| Sample {
            period,
            totals: &period.totals,
        });
        let (mut past, mut others): (Vec<_>, Vec<_>) =
            samples.partition(|sample| sample.period.format == format);
        let stand_in = past.is_empty();
        let mut current: Vec<_> = past.drain(..past.len().min(1)).collect();
        let mut weight = 1.0;
        if (stand_in || format != Format::Premier) && !others.is_empty() {
            weight = own_weight(current.first().map_or(0, |own| own.totals.decks));
            let latest = others.remove(0);
            // The last period before a rotation is the latest word on the cards that left.
            let has_more = |sample: &Sample| {
                sample
                    .period
                    .sets
                    .iter()
                    .any(|set| !latest.period.sets.contains(set))
            };
            current.push(latest);
            current.extend(others.iter().position(has_more).map(|at| others.remove(at)));
        }
        past.extend(others);
        Self {
            current,
            past,
            stand_in,
            own_weight: weight,
        }
    }

    /// The current samples: the format's own, and those that stand in.
    fn sources(&self) -> (&[Sample<'a>], &[Sample<'a>]) {
        self.current.split_at(usize::from(!self.stand_in))
    }

    /// What was known before the latest period's cut, and what came after it.
    pub fn cut(&self) -> Option<(Self, Sample<'a>)> {
        let period = self
            .current
            .first()
            .filter(|_| self.own_weight == 1.0)?
            .period;
        let holdout = period.holdout.as_ref()?;
        let current = vec![Sample {
            period,
            totals: &holdout.earlier,
        }];
        Some((
            Self {
                current,
                ..self.clone()
            },
            Sample {
                period,
                totals: &holdout.later,
            },
        ))
    }

    /// What was known before the latest period began.
    pub fn before_latest(&self) -> Option<Self> {
        let began = self
            .current
            .first()
            .filter(|_| self.own_weight == 1.0)?
            .period
            .first;
        let mut past: Vec<_> = self
            .past
            .iter()
            .copied()
            .filter(|sample| sample.period.last < began)
            .collect();
        let current = (!past.is_empty()).then(|| vec![past.remove(0)])?;
        Some(Self {
            current,
            past,
            stand_in: false,
            own_weight: 1.0,
        })
    }

    /// A figure over the current periods in which the card was allowed: the format's own, blended by its size with
    /// the mean of those that stand in.
    pub fn mean(&self, card: &Card, figure: impl Fn(&CardTotals, &Totals) -> f64) -> Option<f64> {
        let over = |samples: &[Sample]| {
            mean(
                samples
                    .iter()
                    .filter_map(|sample| Some(figure(sample.card(card)?, sample.totals))),
            )
        };
        let (own, others) = self.sources();
        match (over(own), over(others)) {
            (Some(own), Some(others)) => Some(others + self.own_weight * (own - others)),
            (own, others) => own.or(others),
        }
    }

    pub fn value(&self, card: &Card) -> Option<f64> {
        self.mean(card, |card, totals| deck_weighted_value(card, totals.decks))
    }

    /// The target of a fit. Cards left out get no weight, and do not move the means either.
    pub fn observe(&self, cards: &[&Card], included: impl Fn(&Card) -> bool) -> Vec<Observed> {
        let mut sums = vec![Observed::default(); cards.len()];
        let (own, others) = self.sources();
        let own = own.iter().map(|sample| (sample, self.own_weight));
        let current = own.chain(others.iter().map(|sample| (sample, 1.0 - self.own_weight)));
        let past = self
            .past
            .iter()
            .zip(1..)
            .map(|(sample, age)| (sample, DECAY.powi(age)));
        let trust = |sample: &Sample| {
            f64::from(sample.totals.decks) / (f64::from(sample.totals.decks) + THIN_PERIOD)
        };
        for (sample, recency) in current.chain(past) {
            let values: Vec<_> = cards
                .iter()
                .map(|card| sample.value(card).filter(|_| included(card)))
                .collect();
            let level = mean(values.iter().flatten().copied()).unwrap_or_default();
            for (sum, value) in sums.iter_mut().zip(values) {
                if let Some(value) = value {
                    sum.value += recency * trust(sample) * (value - level);
                    sum.weight += recency * trust(sample);
                }
            }
        }
        for sum in sums.iter_mut().filter(|sum| sum.weight > 0.0) {
            (sum.value, sum.weight) = (sum.value / sum.weight, sum.weight.min(1.0));
        }
        sums
    }
}
