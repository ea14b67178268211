//! A card's scores, and the lines that they add up from.

use super::breakdown;
use super::card::{Page, deck_name};
use crate::bot::prelude::*;
use crate::games::swu::engine::model::{Breakdown, Line, Part};
use crate::games::swu::engine::ranking::Sort;
use crate::games::swu::format;

/// From this synergy density a card is seldom seen without its partners.
const PACKAGE_DENSITY: f64 = 0.4;
/// About this share of the legal cards goes unplayed, so a place among them means nothing.
const LITTLE_PLAY: f64 = 0.3;

pub(super) struct Row {
    pub label: String,
    pub value: f64,
    /// It is the sum of the rows above it.
    pub total: bool,
}

fn is_trend(line: &Line) -> bool {
    matches!(line.part, Part::Trend { .. })
}

/// Stats less skew, plus keywords and abilities: the printed card's lines without the fitted trends.
pub(super) fn formula_total(printed: &Breakdown) -> f64 {
    let formula = printed.lines.iter().filter(|line| !is_trend(line));
    formula.map(|line| line.value).sum()
}

impl Page<'_> {
    /// The printed card's lines, then the chosen leader's.
    pub(super) fn parts(&self) -> Option<Breakdown> {
        let scorer = self.pack.scorer(self.format);
        match self.deck {
            Some((deck, _)) => scorer.for_leader(self.card, deck.leader, deck.base),
            None => scorer.theoretical(self.card),
        }
    }

    /// From the printed card to the adjusted score, and on to the score with the chosen leader.
    pub(super) fn rows(&self) -> Option<Vec<Row>> {
        let (lang, score) = (self.lang, self.rating.score?);
        let printed = self.pack.scorer(self.format).theoretical(self.card)?;
        let line = |label, value| Row {
            label,
            value,
            total: false,
        };
        let total = |label, value| Row {
            label,
            value,
            total: true,
        };
        let worded = |own: &Line| line(breakdown::word(lang, own), own.value);
        let (trends, formula): (Vec<&Line>, Vec<&Line>) =
            printed.lines.iter().partition(|own| is_trend(own));
        let mut rows: Vec<Row> = formula.into_iter().map(worded).collect();
        if !trends.is_empty() {
            let subtotal = formula_total(&printed);
            rows.push(total(t!(lang, "swu-row-formula"), subtotal));
            rows.push(line(t!(lang, "swu-row-trends"), printed.total - subtotal));
        }
        let pull = -score.meta_weight * score.theoretical;
        rows.push(total(t!(lang, "swu-row-printed"), score.theoretical));
        rows.push(line(t!(lang, "swu-row-pull"), pull));
        if self.rating.period.is_some() {
            rows.push(line(
                t!(lang, "swu-row-results"),
                score.adjusted - score.theoretical - pull,
            ));
        }
        rows.push(total(t!(lang, "swu-row-adjusted"), score.adjusted));
        if let Some((deck, rating)) = self.deck {
            let parts = self.parts()?;
            let own = parts
                .lines
                .iter()
                .filter(|own| !printed.lines.contains(own));
            rows.extend(own.map(worded));
            let label = t!(
                lang,
                "swu-row-for-leader",
                leader = deck.leader.name.as_str()
            );
            rows.push(total(label, rating.figure(Sort::Adjusted)?));
        }
        Some(rows)
    }

    /// The score in one line.
    pub(super) fn score_line(&self) -> Option<String> {
        let (lang, score) = (self.lang, self.rating.score?);
        let standing = self.pack.standing(self.format, self.day);
        Some(t!(
            lang,
            "swu-score-line",
            score = lang.signed(score.adjusted, 2),
            percentile = percentile(lang, standing.adjusted(score.adjusted)),
            format = format::format_name(lang, self.format),
        ))
    }

    pub(super) fn forecast(&self) -> Option<String> {
        let forecast = self.rating.score?.forecast;
        Some(
            match self.pack.standing(self.format, self.day).forecast(forecast) {
                ..LITTLE_PLAY => t!(self.lang, "swu-forecast-little"),
                share => t!(
                    self.lang,
                    "swu-forecast",
                    percentile = percentile(self.lang, share)
                ),
            },
        )
    }

    pub(super) fn score(&self, reply: Reply) -> Reply {
        let (lang, pack, card, format) = (self.lang, self.pack, self.card, self.format);
        let reply = self.pictures().take(1).fold(reply, Reply::thumbnail);
        let (Some(rows), Some(parts), Some(score)) = (self.rows(), self.parts(), self.rating.score)
        else {
            return reply.text(t!(lang, "swu-no-score"));
        };
        let rows = rows.into_iter().map(|row| {
            let sign = if row.total { "= " } else { "" };
            [lang.signed(row.value, 2), format!("{sign}{}", row.label)]
        });
        let notes = [
            parts.curve_fallback.then(|| t!(lang, "swu-note-fallback")),
            parts
                .stats_unknown
                .then(|| t!(lang, "swu-note-stats-unknown")),
            Some(t!(lang, "swu-note-unit")),
            Some(t!(
                lang,
                "swu-note-pull",
                weight = lang.percent(score.meta_weight, 0)
            )),
        ];
        let density = pack.scorer(format).density(card).map(|density| {
            let key = if density >= PACKAGE_DENSITY {
                "swu-detail-package"
            } else {
                "swu-detail-flexible"
            };
            t!(lang, key, value = lang.decimal(density, 2))
        });
        reply
            .lines(self.score_line())
            .text(t!(
                lang,
                "swu-printed",
                grade = format::grade(lang, score.theoretical),
                score = lang.signed(score.theoretical, 2)
            ))
            .table(Table::new([Column::right(""), Column::left("")]).rows(rows))
            .notes(breakdown::unscored(lang, pack, card))
            .notes(notes.into_iter().flatten())
            .lines(self.forecast())
            .text(t!(
                lang,
                "swu-detail-paper",
                value = lang.decimal(score.paper, 2)
            ))
            .text(t!(
                lang,
                "swu-detail-forecast",
                value = lang.decimal(score.forecast, 2)
            ))
            .lines(density)
    }

    /// Whether the chosen leader's decks play it, and how far the leader moves its score.
    pub(super) fn leader_lines(&self) -> Vec<String> {
        let (lang, Some((deck, rating))) = (self.lang, self.deck) else {
            return Vec::new();
        };
        let name = deck_name(lang, self.pack, deck, self.format);
        let play = match rating.play {
            Some(play) => t!(
                lang,
                "swu-leader-plays",
                name = &name,
                share = lang.percent(play.share(), 0),
                decks = lang.integer(play.decks),
                of = lang.integer(play.of)
            ),
            None => t!(lang, "swu-leader-no-decks"),
        };
        let score = rating
            .figure(Sort::Adjusted)
            .zip(rating.shift)
            .map(|(score, shift)| {
                t!(
                    lang,
                    "swu-leader-shift",
                    name = &name,
                    score = lang.signed(score, 2),
                    shift = lang.signed(shift, 2)
                )
            });
        let any_base = deck.base.is_none().then(|| t!(lang, "swu-leader-any-base"));
        [play].into_iter().chain(score).chain(any_base).collect()
    }
}

/// Rounded down, so that no card is said to beat them all.
fn percentile(lang: Lang, share: f64) -> String {
    lang.percent((share * 100.0).floor().min(99.0) / 100.0, 0)
}
