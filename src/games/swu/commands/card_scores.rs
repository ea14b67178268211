//! A card's scores, and the lines that they add up from.

use itertools::Itertools;
use serde_json::Value;

use super::breakdown;
use super::card::Page;
use crate::bot::prelude::*;
use crate::games::swu::engine::model::{Breakdown, Grade, Line};
use crate::games::swu::format;

/// From this synergy density a card is seldom seen without its partners.
const PACKAGE_DENSITY: f64 = 0.4;
/// About this share of the legal cards goes unplayed, so a place among them means nothing.
const LITTLE_PLAY: f64 = 0.3;

impl Page<'_> {
    /// The breakdown on show: for the chosen leader, if there is one.
    pub(super) fn parts(&self) -> Option<Breakdown> {
        let scorer = self.pack.scorer(self.format);
        match &self.seat {
            Some(seat) => scorer.for_leader(self.card, seat.leader, seat.base),
            None => scorer.theoretical(self.card),
        }
    }

    pub(super) fn total_label(&self) -> String {
        match &self.seat {
            Some(seat) => t!(
                self.lang,
                "swu-row-for-leader",
                leader = seat.leader.name.as_str()
            ),
            None => t!(self.lang, "swu-row-theoretical"),
        }
    }

    pub(super) fn results_label(&self) -> String {
        match self.period {
            Some(_) => t!(self.lang, "swu-row-results"),
            None => t!(self.lang, "swu-row-no-results"),
        }
    }

    /// The answer in one line.
    pub(super) fn verdict(&self) -> Option<String> {
        let &Self {
            lang,
            pack,
            card,
            format,
            ..
        } = self;
        let score = pack.score(card, format)?;
        Some(t!(
            lang,
            "swu-verdict",
            score = lang.signed(score.adjusted, 2),
            grade = format::grade(lang, score.adjusted),
            percentile = percentile(
                lang,
                pack.standing(format, self.day).adjusted(score.adjusted)
            ),
            format = format::format_name(lang, format),
        ))
    }

    pub(super) fn breakdown(&self, reply: Reply) -> Reply {
        let &Self {
            lang,
            pack,
            card,
            format,
            ..
        } = self;
        let (Some(parts), Some(score)) = (self.parts(), pack.score(card, format)) else {
            return reply;
        };
        let row = |value, label| [lang.signed(value, 2), label];
        let mut table = Table::new([Column::right(""), Column::left("")])
            .rows(
                parts
                    .lines
                    .iter()
                    .map(|line| row(line.value, breakdown::word(lang, line))),
            )
            .row(row(parts.total, format!("= {}", self.total_label())));
        if self.seat.is_none() {
            table = table
                .row(row(
                    score.adjusted - score.theoretical,
                    self.results_label(),
                ))
                .row(row(
                    score.adjusted,
                    format!("= {}", t!(lang, "swu-row-adjusted")),
                ));
        }
        let notes = [
            (parts.unscored > 0).then(|| t!(lang, "swu-note-unscored", count = parts.unscored)),
            parts.curve_fallback.then(|| t!(lang, "swu-note-fallback")),
            parts
                .stats_unknown
                .then(|| t!(lang, "swu-note-stats-unknown")),
            Some(t!(lang, "swu-note-unit")),
        ];
        let forecast = pack.standing(format, self.day).forecast(score.forecast);
        let key = if forecast < LITTLE_PLAY {
            "swu-forecast-little"
        } else {
            "swu-forecast"
        };
        reply
            .table(table)
            .notes(notes.into_iter().flatten())
            .text(t!(lang, key, percentile = percentile(lang, forecast)))
    }

    /// How far the chosen leader moves the score, and whether its decks agree.
    pub(super) fn leader_lines(&self) -> Vec<String> {
        let (lang, score) = (self.lang, self.pack.score(self.card, self.format));
        let (Some(seat), Some(score)) = (&self.seat, score) else {
            return Vec::new();
        };
        let total = self.parts().map_or(score.theoretical, |parts| parts.total);
        let mut lines = vec![t!(
            lang,
            "swu-leader-shift",
            score = lang.signed(total, 2),
            leader = format::short(seat.leader),
            own = lang.signed(score.theoretical, 2),
            shift = lang.signed(total - score.theoretical, 2),
        )];
        lines.push(match self.play_with_leader() {
            Some((decks, of)) => {
                let share = lang.percent(f64::from(decks) / f64::from(of), 0);
                t!(
                    lang,
                    "swu-leader-plays",
                    share = share,
                    decks = lang.integer(decks),
                    of = lang.integer(of)
                )
            }
            None => t!(lang, "swu-leader-no-decks"),
        });
        lines.extend(seat.base.is_none().then(|| t!(lang, "swu-leader-any-base")));
        lines
    }

    /// The chosen leader's decks that play the card, and all its decks.
    fn play_with_leader(&self) -> Option<(u32, u32)> {
        let leader = self
            .period?
            .totals
            .leaders
            .get(&self.seat.as_ref()?.leader.id)?;
        Some((
            leader.cards.get(&self.card.id).map_or(0, |play| play.decks),
            leader.record.count.max(1),
        ))
    }

    pub(super) fn score_details(&self, reply: Reply) -> Reply {
        let &Self {
            lang,
            pack,
            card,
            format,
            ..
        } = self;
        let Some(score) = pack.score(card, format) else {
            return reply;
        };
        let density = pack.scorer(format).density(card).map(|density| {
            let key = if density >= PACKAGE_DENSITY {
                "swu-detail-package"
            } else {
                "swu-detail-flexible"
            };
            t!(lang, key, value = lang.decimal(density, 2))
        });
        reply
            .heading(t!(lang, "swu-scores-title"))
            .text(t!(
                lang,
                "swu-detail-theoretical",
                value = lang.signed(score.theoretical, 2)
            ))
            .text(t!(
                lang,
                "swu-detail-adjusted",
                value = lang.signed(score.adjusted, 2),
                weight = lang.percent(score.meta_weight, 0)
            ))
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

    pub(super) fn add_scores(&self, data: &mut Value) {
        let &Self {
            pack, card, format, ..
        } = self;
        let (score, parts) = (pack.score(card, format), self.parts());
        let line = |line: &Line| json!({ "label": markup::plain(&breakdown::word(Lang::EN, line)), "value": line.value });
        let leader = self.seat.as_ref().zip(parts.as_ref()).zip(score).map(|((seat, parts), score)| {
            let play = self.play_with_leader();
            json!({
                "id": seat.leader.id, "score": parts.total, "shift": parts.total - score.theoretical,
                "decks": play.map(|play| play.0), "of": play.map(|play| play.1),
            })
        });
        data["theoretical"] = json!(score.map(|score| score.theoretical));
        data["adjusted"] = json!(score.map(|score| score.adjusted));
        data["paper"] = json!(score.map(|score| score.paper));
        data["forecast"] = json!(score.map(|score| score.forecast));
        data["grade"] = json!(score.map(|score| Grade::of(score.adjusted)));
        data["percentile"] = json!(
            score.map(|score| 100.0 * pack.standing(format, self.day).adjusted(score.adjusted))
        );
        data["density"] = json!(score.and_then(|_| pack.scorer(format).density(card)));
        data["breakdown"] = json!(
            parts
                .as_ref()
                .map(|parts| parts.lines.iter().map(line).collect_vec())
        );
        data["unscored_sentences"] = json!(parts.as_ref().map(|parts| parts.unscored));
        data["curve_fallback"] = json!(parts.as_ref().map(|parts| parts.curve_fallback));
        data["stats_unknown"] = json!(parts.as_ref().map(|parts| parts.stats_unknown));
        data["leader"] = json!(leader);
    }
}

/// Rounded down, so that no card is said to beat them all.
fn percentile(lang: Lang, share: f64) -> String {
    lang.percent((share * 100.0).floor().min(99.0) / 100.0, 0)
}
