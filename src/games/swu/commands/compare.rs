//! `/swu compare`: two or three cards side by side.

use itertools::Itertools;
use serde::Serialize;

use super::archetype;
use super::card::{ShowCard, deck_name, leader_option};
use crate::bot::prelude::*;
use crate::games::swu::engine::ranking::{Basis, Comparison, Rating, Sort, compare};
use crate::games::swu::engine::verdict::{Results, Verdict};
use crate::games::swu::engine::{Card, CardId, Format, Status};
use crate::games::swu::pack::{Swu, today};
use crate::games::swu::{format, input};

const LETTERS: [&str; 3] = ["A", "B", "C"];

command! { swu_compare() => show, Compare {
    first: String => input::complete_card,
    second: String => input::complete_card,
    third: Option<String> => input::complete_card,
    leader: Option<String> => archetype::complete_leader,
    format: Option<Format>,
    sort: Option<Sort>,
}}

#[derive(Serialize)]
struct Side {
    id: CardId,
    name: String,
    #[serde(flatten)]
    status: Status,
    verdict: Option<Verdict>,
    shift: Option<f64>,
    theoretical: Option<f64>,
    adjusted: Option<f64>,
    forecast: Option<f64>,
    results: Option<Results>,
}

impl Side {
    fn of(rating: &Rating) -> Self {
        Self {
            id: rating.card.id,
            name: rating.card.title(),
            status: rating.status,
            verdict: rating.verdict(),
            shift: rating.shift,
            theoretical: rating.score.map(|score| score.theoretical),
            adjusted: rating.score.map(|score| score.adjusted),
            forecast: rating.score.map(|score| score.forecast),
            results: rating.period.map(|period| Results::of(rating.card, period)),
        }
    }
}

#[derive(Serialize)]
struct Answer {
    format: Format,
    best: Option<CardId>,
    basis: Option<Basis>,
    /// In the order typed.
    cards: Vec<Side>,
}

async fn show(call: &Call, options: Compare) -> Result<Reply, Error> {
    let (pack, lang, day) = (call.pack::<Swu>()?, call.lang, today());
    let typed = [&options.first, &options.second]
        .into_iter()
        .chain(&options.third);
    let cards =
        typed.map(|typed| input::playable(call, &pack, options.format.unwrap_or_default(), typed));
    let cards: Vec<&Card> = cards.try_collect()?;
    if let Some(card) = cards.iter().duplicates_by(|card| card.id).next() {
        return Err(refusal!(call, "swu-compare-same", name = card.title()));
    }
    let home = cards.iter().map(|card| pack.home_format(card, day)).max();
    let (format, sort) = (
        options.format.or(home).unwrap_or_default(),
        options.sort.unwrap_or_default(),
    );
    let deck = leader_option(call, &pack, format, options.leader.as_deref())?;
    let mut ratings = pack.ratings(cards.iter().copied(), format, day);
    if let Some(deck) = deck {
        pack.rate_for(&mut ratings, deck, format);
    }
    let comparison = compare(&ratings, sort);

    let key = ratings.iter().zip(LETTERS).map(|(rating, letter)| {
        let name = format!("{} {}", markup::bold(letter), rating.card.title());
        let verdict = rating
            .verdict()
            .map(|verdict| format::verdict(lang, verdict));
        let status = (rating.status != Status::Legal).then(|| format::status(lang, rating.status));
        [name].into_iter().chain(verdict).chain(status).join(" · ")
    });
    let scorer = pack.scorer(format);
    let doubts = cards.iter().filter(|card| {
        let parts = scorer.theoretical(card);
        parts.is_some_and(|parts| parts.unscored > 0 || parts.stats_unknown)
    });
    let mut reply = Reply::new(t!(
        lang,
        "swu-compare-title",
        format = format::format_name(lang, format)
    ))
    .lines(
        comparison
            .as_ref()
            .map(|comparison| conclusion(lang, comparison, sort)),
    )
    .lines(key)
    .table(table(lang, &ratings))
    .notes(deck.map(|deck| {
        t!(
            lang,
            "swu-compare-leader",
            leader = deck_name(lang, &pack, deck, format)
        )
    }))
    .notes(doubts.map(|card| t!(lang, "swu-compare-doubt", name = card.name.as_str())));
    let periods = ratings.iter().filter_map(|rating| rating.period);
    reply = format::with_samples(reply, lang, &pack, periods, format, day);
    let open = |card: &Card| ShowCard {
        leader: deck.map(|deck| deck.ids()),
        ..ShowCard::of(card, options.format)
    };
    Ok(reply
        .buttons(
            cards
                .iter()
                .map(|card| Button::new(format::short(card), &open(card))),
        )
        .data(call, || Answer {
            format,
            best: comparison
                .as_ref()
                .map(|comparison| comparison.best.card.id),
            basis: comparison.as_ref().map(|comparison| comparison.basis),
            cards: ratings.iter().map(Side::of).collect(),
        }))
}

fn conclusion(lang: Lang, comparison: &Comparison, sort: Sort) -> String {
    let Comparison { best, rival, basis } = comparison;
    let tested = best.play.is_some() && rival.play.is_some();
    let key = match basis {
        Basis::Legality => "swu-compare-legal",
        Basis::Play if tested => "swu-compare-played",
        Basis::Play => "swu-compare-proven",
        Basis::TooClose => "swu-compare-close",
        Basis::Score if sort != Sort::Played => "swu-compare-ahead",
        Basis::Score if tested => "swu-compare-ahead-level",
        Basis::Score => "swu-compare-ahead-untested",
    };
    let gap = best.figure(sort).zip(rival.figure(sort));
    t!(
        lang,
        key,
        name = format::short(best.card),
        rival = format::short(rival.card),
        share = format::share(lang, best.share()),
        other = format::share(lang, rival.share()),
        gap = lang.decimal(gap.map_or(0.0, |(best, rival)| best - rival), 2)
    )
}

fn table(lang: Lang, ratings: &[Rating]) -> Table {
    let row = |key: &str, figure: &dyn Fn(&Rating) -> Option<String>| {
        let figures = ratings.iter().map(figure).collect_vec();
        let any = figures.iter().any(Option::is_some);
        let cells = figures
            .into_iter()
            .map(|figure| figure.unwrap_or_else(|| format::NO_FIGURE.to_owned()));
        any.then(|| cells.chain([t!(lang, key)]).collect_vec())
    };
    let record = |side: &Rating| side.period?.totals.record(side.card);
    let rows = [
        row("swu-row-share", &|side| {
            Some(format::share(lang, Some(side.share()?)))
        }),
        row("swu-row-won", &|side| {
            Some(lang.percent(record(side)?.win_rate()?, 0))
        }),
        row("swu-row-matches", &|side| {
            Some(lang.integer(record(side)?.decided()))
        }),
        row("swu-row-cost", &|side| Some(side.card.cost.to_string())),
        row("swu-row-stats", &|side| format::stats(lang, side.card)),
        row("swu-row-printed", &|side| {
            Some(lang.signed(side.score?.theoretical, 2))
        }),
        row("swu-row-adjusted", &|side| {
            Some(lang.signed(side.score?.adjusted, 2))
        }),
        row("swu-row-shift", &|side| Some(lang.signed(side.shift?, 2))),
        row("swu-row-forecast", &|side| {
            Some(lang.decimal(side.score?.forecast, 2))
        }),
    ];
    let letters = LETTERS.into_iter().take(ratings.len());
    Table::new(letters.map(Column::right).chain([Column::left("")]))
        .rows(rows.into_iter().flatten())
}
