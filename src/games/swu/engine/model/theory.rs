//! Theoretical delta RE, line by line.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::super::ability::{Count, Keyword};
use super::super::{Arena, Card, Kind, WaivedBy};
use super::curve::{POINTS_PER_RE, points};
use super::terms::{Term, fortifies, is_hostile, terms};
use super::{Curve, Factor, Pattern, Trend, Values};

/// A unit whose lesser stat is below this share of the greater is lopsided.
const BALANCED_RATIO: f64 = 0.3;
const SKEW_SLOPE: f64 = 3.4;
const MAX_VERSATILITY: usize = 4;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Breakdown {
    /// The sum of the lines.
    pub total: f64,
    pub lines: Vec<Line>,
    /// Sentences that the grammar could not read, and that add nothing.
    pub unscored: usize,
    pub curve_fallback: bool,
    pub stats_unknown: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Line {
    #[serde(flatten)]
    pub part: Part,
    pub value: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "part", rename_all = "snake_case")]
pub enum Part {
    Stats {
        points: f64,
        expected: f64,
    },
    /// An upgrade whose stats are unknown, taken to have the usual ones.
    AssumedStats {
        points: f64,
        expected: f64,
    },
    /// An event's price.
    Cost {
        cost: u8,
    },
    Skew,
    Keyword {
        keyword: Pattern,
        number: u32,
    },
    Effect {
        pattern: Pattern,
        /// `None` if it depends on the game.
        amount: Option<u32>,
        targets: Count,
        triggers: Vec<Factor>,
        factors: Vec<Factor>,
        for_opponent: bool,
        alternative: bool,
    },
    /// An optional ability that costs more than it gives is simply not used.
    Declined,
    Trend {
        trend: Trend,
        count: f64,
    },
    LeaderPattern {
        pattern: Pattern,
        multiplier: f64,
    },
    LeaderTrait {
        name: String,
    },
    LeaderKeyword {
        keyword: Keyword,
    },
    LeaderEvent,
    OffAspect {
        icons: usize,
    },
    /// Icons that would have been paid for. The line is worth nothing, and only says why.
    Waived {
        icons: usize,
        by: WaivedBy,
    },
}

impl Breakdown {
    pub(super) fn add(&mut self, part: Part, value: f64) {
        let always_shown = self.lines.is_empty() || matches!(part, Part::Waived { .. });
        if value != 0.0 || always_shown {
            self.total += value;
            self.lines.push(Line { part, value });
        }
    }
}

fn skew_penalty(power: i8, hp: i8) -> f64 {
    let (lesser, greater) = (f64::from(power.min(hp)), f64::from(power.max(hp)));
    if greater <= 0.0 {
        return 0.0;
    }
    SKEW_SLOPE * (BALANCED_RATIO - lesser / greater).max(0.0)
}

/// What calibration makes of the starting values. The default leaves them as they are.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Theory {
    pub curve: Curve,
    /// Stage 1: multipliers.
    pub tiers: BTreeMap<String, f64>,
    pub factors: BTreeMap<Factor, f64>,
    /// Stage 2: RE added to one unit of each pattern.
    pub deltas: BTreeMap<Pattern, f64>,
    pub trends: BTreeMap<Trend, f64>,
}

impl Theory {
    pub fn worth(&self, term: &Term, values: &Values) -> f64 {
        let factor = |factor: &Factor| {
            values.factors.get(factor).unwrap_or(&1.0) * self.factors.get(factor).unwrap_or(&1.0)
        };
        let (tier, start) = values.start(term.pattern);
        let price = start * self.tiers.get(tier).unwrap_or(&1.0)
            + self.deltas.get(&term.pattern).unwrap_or(&0.0);
        let triggers = if term.triggers.is_empty() {
            1.0
        } else {
            term.triggers.iter().map(factor).sum()
        };
        term.quantity * price * triggers * term.factors.iter().map(factor).product::<f64>()
    }

    /// The body alone: stats against cost, less skew.
    pub fn body(&self, card: &Card, values: &Values) -> Breakdown {
        let mut body = Breakdown {
            total: 0.0,
            lines: Vec::new(),
            unscored: card.rules.unread,
            curve_fallback: false,
            stats_unknown: false,
        };
        let (mut points, mut expected) = (points(card), POINTS_PER_RE * f64::from(card.cost));
        match card.kind {
            Kind::Unit => {
                let cell = self
                    .curve
                    .expected(card.arena.unwrap_or(Arena::Ground), card.cost);
                (expected, body.curve_fallback) = (cell.points, cell.fallback);
            }
            Kind::Upgrade if is_hostile(card) => points = points.abs(),
            Kind::Upgrade => {}
            _ => {
                body.add(Part::Cost { cost: card.cost }, -f64::from(card.cost));
                return body;
            }
        }

        body.stats_unknown = (card.power.is_none() || card.hp.is_none()) && !fortifies(card);
        if body.stats_unknown {
            let points = if card.kind == Kind::Unit {
                expected
            } else {
                values.sizes.unknown_points * f64::from(card.cost)
            };
            body.add(
                Part::AssumedStats { points, expected },
                (points - expected) / POINTS_PER_RE,
            );
            return body;
        }
        body.add(
            Part::Stats { points, expected },
            (points - expected) / POINTS_PER_RE,
        );
        if card.kind == Kind::Unit {
            body.add(
                Part::Skew,
                -skew_penalty(card.power.unwrap_or(0), card.hp.unwrap_or(0)),
            );
        }
        body
    }

    pub fn breakdown(&self, card: &Card, values: &Values) -> Breakdown {
        let mut breakdown = self.body(card, values);
        let terms = terms(card, &card.rules, values);
        for ability in terms.chunk_by(|a, b| a.bargain == b.bargain) {
            let before = breakdown.total;
            for term in ability {
                breakdown.add(part(term), self.worth(term, values));
            }
            if ability[0].bargain.is_some() {
                breakdown.add(Part::Declined, (before - breakdown.total).max(0.0));
            }
        }
        for &trend in Trend::ALL {
            let count = trend_count(trend, card, &terms, values);
            breakdown.add(
                Part::Trend { trend, count },
                count * self.trends.get(&trend).unwrap_or(&0.0),
            );
        }
        breakdown
    }
}

fn part(term: &Term) -> Part {
    if term.triggers.is_empty() {
        return Part::Keyword {
            keyword: term.pattern,
            number: term.printed.unwrap_or(1),
        };
    }
    Part::Effect {
        pattern: term.pattern,
        amount: term.printed,
        targets: term.targets,
        triggers: term.triggers.clone(),
        factors: term.factors.clone(),
        for_opponent: term.quantity < 0.0,
        alternative: term.alternative,
    }
}

pub(super) fn trend_count(trend: Trend, card: &Card, terms: &[Term], values: &Values) -> f64 {
    let is_unit = card.kind == Kind::Unit;
    match trend {
        Trend::UnitCost if is_unit => f64::from(card.cost.saturating_sub(1)),
        Trend::EffectSize if !is_unit => f64::from(card.cost),
        Trend::UnitCost | Trend::EffectSize => 0.0,
        Trend::Space => f64::from(is_unit && card.arena == Some(Arena::Space)),
        Trend::Event => f64::from(card.kind == Kind::Event),
        Trend::Upgrade => f64::from(card.kind == Kind::Upgrade),
        Trend::Versatility => {
            let useful = terms
                .iter()
                .filter(|term| term.quantity * values.start(term.pattern).1 > 0.0);
            let uses = useful.map(|term| term.pattern).unique().count() + usize::from(is_unit);
            uses.saturating_sub(1).min(MAX_VERSATILITY) as f64
        }
    }
}
