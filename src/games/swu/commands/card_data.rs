//! A card as `--json` prints it.

use serde::Serialize;

use super::card::Page;
use super::card_scores::formula_total;
use super::{breakdown, lifts};
use crate::bot::prelude::*;
use crate::games::swu::engine::check::ByFormat;
use crate::games::swu::engine::model::{Grade, Line};
use crate::games::swu::engine::ranking::Sort;
use crate::games::swu::engine::verdict::{Results, Surprise, Verdict};
use crate::games::swu::engine::{Arena, Aspect, CardId, Format, Kind, Status};

#[derive(Serialize)]
pub(super) struct CardData<'a> {
    id: CardId,
    name: &'a str,
    subtitle: Option<&'a str>,
    r#type: Kind,
    arena: Option<Arena>,
    cost: u8,
    power: Option<i8>,
    hp: Option<i8>,
    aspects: &'a [Aspect],
    traits: &'a [String],
    printing: Option<CardId>,
    images: Vec<&'a String>,
    others: Vec<CardId>,
    format: Format,
    legal: ByFormat<bool>,
    status: ByFormat<Status>,
    verdict: Option<Verdict>,
    surprise: Option<Surprise>,
    results: Option<Results>,
    lifts: Option<Vec<lifts::Lift>>,
    /// The theoretical score without the fitted trends.
    formula: Option<f64>,
    theoretical: Option<f64>,
    adjusted: Option<f64>,
    paper: Option<f64>,
    forecast: Option<f64>,
    /// Of the adjusted score.
    grade: Option<Grade>,
    printed_grade: Option<Grade>,
    percentile: Option<f64>,
    density: Option<f64>,
    breakdown: Option<Vec<Labelled>>,
    unscored_sentences: Option<usize>,
    curve_fallback: Option<bool>,
    stats_unknown: Option<bool>,
    leader: Option<WithLeader>,
}

#[derive(Serialize)]
struct Labelled {
    label: String,
    value: f64,
}

#[derive(Serialize)]
struct WithLeader {
    id: CardId,
    base: Option<CardId>,
    /// The theoretical score with the shift, which the breakdown adds up to.
    score: Option<f64>,
    /// The adjusted score with the shift, as a deck's check gives it.
    adjusted: Option<f64>,
    shift: Option<f64>,
    decks: Option<u32>,
    of: Option<u32>,
}

impl Page<'_> {
    pub(super) fn data(&self) -> CardData<'_> {
        let &Self {
            pack,
            card,
            format,
            day,
            rating,
            ..
        } = self;
        let (score, parts) = (rating.score, self.parts());
        let parts = parts.as_ref();
        let printed_grade = score.map(|score| Grade::of(score.theoretical));
        let labelled = |line: &Line| Labelled {
            label: markup::plain(&breakdown::word(Lang::EN, line)),
            value: line.value,
        };
        let others = self.namesakes.iter().map(|other| other.id);
        CardData {
            id: card.id,
            name: &card.name,
            subtitle: card.subtitle.as_deref(),
            r#type: card.kind,
            arena: card.arena,
            cost: card.cost,
            power: card.power,
            hp: card.hp,
            aspects: &card.aspects,
            traits: &card.traits,
            printing: pack.legality.print(card, format, day).map(|print| print.id),
            images: self.pictures().collect(),
            others: others.filter(|&id| id != card.id).collect(),
            format,
            legal: ByFormat::new(|format| pack.legality.is_legal(card, format, day)),
            status: ByFormat::new(|format| pack.legality.status(card, format, day)),
            verdict: rating.verdict(),
            surprise: (rating.verdict().zip(printed_grade))
                .and_then(|(verdict, grade)| verdict.surprise(grade)),
            results: rating.period.map(|period| Results::of(card, period)),
            lifts: (card.kind == Kind::Leader).then(|| lifts::lifts_json(pack, card, format, day)),
            formula: pack
                .scorer(format)
                .theoretical(card)
                .as_ref()
                .map(formula_total),
            theoretical: score.map(|score| score.theoretical),
            adjusted: score.map(|score| score.adjusted),
            paper: score.map(|score| score.paper),
            forecast: score.map(|score| score.forecast),
            grade: score.map(|score| Grade::of(score.adjusted)),
            printed_grade,
            percentile: score
                .map(|score| 100.0 * pack.standing(format, day).adjusted(score.adjusted)),
            density: score.and_then(|_| pack.scorer(format).density(card)),
            breakdown: parts.map(|parts| parts.lines.iter().map(labelled).collect()),
            unscored_sentences: parts.map(|parts| parts.unscored),
            curve_fallback: parts.map(|parts| parts.curve_fallback),
            stats_unknown: parts.map(|parts| parts.stats_unknown),
            leader: self.deck.map(|(deck, rating)| WithLeader {
                id: deck.leader.id,
                base: deck.base.map(|base| base.id),
                score: rating.figure(Sort::Theoretical),
                adjusted: rating.figure(Sort::Adjusted),
                shift: rating.shift,
                decks: rating.play.map(|play| play.decks),
                of: rating.play.map(|play| play.of),
            }),
        }
    }
}
