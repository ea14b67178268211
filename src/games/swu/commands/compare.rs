//! `/swu compare`: two or three cards side by side.

use itertools::Itertools;

use super::card::ShowCard;
use super::results;
use crate::bot::prelude::*;
use crate::games::swu::engine::model::Score;
use crate::games::swu::engine::{Card, Format, Period};
use crate::games::swu::pack::{Swu, today};
use crate::games::swu::{format, input};

const LETTERS: [&str; 3] = ["A", "B", "C"];
/// A gap of less than half a stat point is well within the model's error.
const TOO_CLOSE: f64 = 0.25;

command! { swu_compare() => show, Compare {
    first: String => input::complete_card,
    second: String => input::complete_card,
    third: Option<String> => input::complete_card,
    leader: Option<String> => input::complete_leader,
    format: Option<Format>,
}}

struct Side<'a> {
    card: &'a Card,
    score: Option<&'a Score>,
    period: Option<&'a Period>,
    /// What the chosen leader adds.
    shift: Option<f64>,
    doubtful: bool,
}

async fn show(call: &Call, options: Compare) -> Result<Reply, Error> {
    let (pack, lang, day) = (call.pack::<Swu>()?, call.lang, today());
    let typed = [
        Some(&options.first),
        Some(&options.second),
        options.third.as_ref(),
    ];
    let cards = typed
        .into_iter()
        .flatten()
        .map(|typed| input::playable(call, &pack, options.format.unwrap_or_default(), typed));
    let cards: Vec<&Card> = cards.try_collect()?;
    if let Some(card) = cards.iter().duplicates_by(|card| card.id).next() {
        return Err(refusal!(call, "swu-compare-same", name = card.title()));
    }
    let format = options
        .format
        .or(cards.iter().map(|card| pack.home_format(card, day)).max())
        .unwrap_or_default();
    let seat = options
        .leader
        .as_deref()
        .map(|typed| input::seat(call, &pack, format, typed))
        .transpose()?;
    let scorer = pack.scorer(format);
    let sides = cards.iter().map(|&card| {
        let score = pack.score(card, format);
        let with_leader = seat
            .as_ref()
            .and_then(|seat| scorer.for_leader(card, seat.leader, seat.base));
        let shift = with_leader
            .zip(score)
            .map(|(parts, score)| parts.total - score.theoretical);
        let doubtful = scorer
            .theoretical(card)
            .is_some_and(|parts| parts.unscored > 0 || parts.stats_unknown);
        Side {
            card,
            score,
            period: pack.period_of(card, format),
            shift,
            doubtful,
        }
    });
    let sides = sides.collect_vec();

    let key = sides
        .iter()
        .zip(LETTERS)
        .map(|(side, letter)| format!("{} {}", markup::bold(letter), side.card.title()));
    let doubts = sides
        .iter()
        .filter(|side| side.doubtful)
        .map(|side| t!(lang, "swu-compare-doubt", name = side.card.name.as_str()));
    let mut reply = Reply::new(t!(
        lang,
        "swu-compare-title",
        format = format::format_name(lang, format)
    ))
    .lines(verdict(lang, &sides))
    .lines(key)
    .table(table(lang, &sides))
    .notes(
        seat.as_ref()
            .map(|seat| t!(lang, "swu-compare-leader", leader = seat.leader.title())),
    )
    .notes(doubts);
    let periods = sides
        .iter()
        .filter_map(|side| side.period)
        .unique_by(|period| (period.format, &period.name));
    if let Some(latest) = periods.clone().max_by_key(|period| period.last) {
        reply = reply.notes(format::caveats(lang, &pack, latest, format, day));
        reply = reply.footer(
            periods
                .map(|period| format::sample(lang, period))
                .join("\n"),
        );
    }
    let open = |card: &Card| ShowCard {
        leader: options.leader.clone(),
        ..ShowCard::of(card, options.format)
    };
    let entry = |side: &Side| {
        json!({
            "id": side.card.id, "name": side.card.title(), "shift": side.shift,
            "theoretical": side.score.map(|score| score.theoretical), "adjusted": side.score.map(|score| score.adjusted),
            "forecast": side.score.map(|score| score.forecast), "results": side.period.map(|period| results::json(period, side.card)),
        })
    };
    Ok(reply
        .buttons(
            cards
                .iter()
                .map(|card| Button::new(format::short(card), &open(card))),
        )
        .data(
            call,
            || json!({ "format": format, "cards": sides.iter().map(entry).collect_vec() }),
        ))
}

fn verdict(lang: Lang, sides: &[Side]) -> Option<String> {
    let scored = sides
        .iter()
        .filter_map(|side| Some((side.score?.adjusted + side.shift.unwrap_or(0.0), side.card)));
    let ((best, card), (next, rival)) =
        scored.sorted_by(|a, b| b.0.total_cmp(&a.0)).next_tuple()?;
    let key = if best - next < TOO_CLOSE {
        "swu-compare-close"
    } else {
        "swu-compare-ahead"
    };
    Some(t!(
        lang,
        key,
        name = format::short(card),
        rival = format::short(rival),
        gap = lang.decimal(best - next, 2)
    ))
}

fn table(lang: Lang, sides: &[Side]) -> Table {
    let row = |key: &str, figure: &dyn Fn(&Side) -> Option<String>| {
        let figures = sides.iter().map(figure).collect_vec();
        let any = figures.iter().any(Option::is_some);
        let cells = figures
            .into_iter()
            .map(|figure| figure.unwrap_or_else(|| format::NO_FIGURE.to_owned()));
        any.then(|| cells.chain([t!(lang, key)]).collect_vec())
    };
    let record = |side: &Side| side.period?.totals.record(side.card);
    let rows = [
        row("swu-row-cost", &|side| Some(side.card.cost.to_string())),
        row("swu-row-stats", &|side| format::stats(lang, side.card)),
        row("swu-row-theoretical", &|side| {
            Some(lang.signed(side.score?.theoretical, 2))
        }),
        row("swu-row-adjusted", &|side| {
            Some(lang.signed(side.score?.adjusted, 2))
        }),
        row("swu-row-shift", &|side| Some(lang.signed(side.shift?, 2))),
        row("swu-row-forecast", &|side| {
            Some(lang.decimal(side.score?.forecast, 2))
        }),
        row("swu-row-share", &|side| {
            side.period.map(|period| {
                lang.percent(period.totals.share(period.totals.decks_with(side.card)), 1)
            })
        }),
        row("swu-row-won", &|side| {
            Some(lang.percent(record(side)?.win_rate()?, 0))
        }),
        row("swu-row-matches", &|side| {
            Some(lang.integer(record(side)?.decided()))
        }),
    ];
    let columns = LETTERS
        .into_iter()
        .take(sides.len())
        .map(Column::right)
        .chain([Column::left("")]);
    Table::new(columns).rows(rows.into_iter().flatten())
}
