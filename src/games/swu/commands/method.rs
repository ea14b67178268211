//! `/swu method`: how cards are scored, how well that works, and what it misses.

use serde::Serialize;

use crate::bot::prelude::*;
use crate::games::swu::engine::model::{Gates, Report};
use crate::games::swu::engine::{Format, matches};
use crate::games::swu::format;
use crate::games::swu::pack::{Metagames, Swu, today};

command! { swu_method() => show, ShowMethod {
    format: Option<Format>,
}}

async fn show(call: &Call, options: ShowMethod) -> Result<Reply, Error> {
    let (pack, lang) = (call.pack::<Swu>()?, call.lang);
    let format = options.format.unwrap_or_default();
    let report = pack.scorer(format).report();
    let rules = || {
        pack.catalog
            .cards
            .iter()
            .filter(|card| card.kind.is_playable())
            .map(|card| &card.rules)
    };
    let sentences: usize = rules().map(|rules| rules.sentences()).sum();
    let parsed: usize = rules().map(|rules| rules.sentences_parsed()).sum();
    let share = lang.percent(parsed as f64 / sentences as f64, 1);

    let mut reply = Reply::new(t!(lang, "swu-method-title"))
        .lines(
            ["swu-method-unit", "swu-method-scores", "swu-method-grades"].map(|key| t!(lang, key)),
        )
        .heading(t!(lang, "swu-method-accuracy"));
    if let Some(report) = report {
        reply = reply
            .table(gates(lang, report))
            .notes(["swu-method-gates", "swu-method-no-leaks"].map(|key| t!(lang, key)));
    }
    reply = reply
        .text(t!(
            lang,
            "swu-method-coverage",
            share = share,
            sentences = lang.integer(sentences)
        ))
        .heading(t!(lang, "swu-method-limits"))
        .lines(
            [
                "swu-method-handled",
                "swu-method-partly",
                "swu-method-missed",
                "swu-method-no-odds",
            ]
            .map(|key| t!(lang, key)),
        );
    let model = call.pack::<Metagames>()?;
    if let Some(report) = &model.report {
        reply = with_matches(lang, report, reply);
    }
    Ok(format::fitted_on(lang, &pack, format, today(), reply)
        .note(t!(lang, "swu-credits"))
        .data(call, || Data {
            report,
            sentences,
            sentences_parsed: parsed,
            matches: model.report.as_ref(),
        }))
}

#[derive(Serialize)]
struct Data<'a> {
    report: Option<&'a Report>,
    sentences: usize,
    sentences_parsed: usize,
    matches: Option<&'a matches::Report>,
}

fn with_matches(lang: Lang, report: &matches::Report, reply: Reply) -> Reply {
    let headers =
        ["swu-col-said", "swu-col-won", "swu-col-matches"].map(|key| Column::right(t!(lang, key)));
    let rows = report.calibration.iter().map(|band| {
        [
            lang.percent(band.predicted, 0),
            lang.percent(band.won, 0),
            lang.integer(band.matches),
        ]
    });
    let build = format::build_accuracy(lang, report, 0);
    reply
        .heading(t!(lang, "swu-method-who-wins"))
        .text(t!(
            lang,
            "swu-method-matches",
            share = lang.percent(report.accuracy, 0),
            matches = lang.integer(report.matches),
            from = report.from.to_string(),
        ))
        .table(Table::new(headers).rows(rows))
        .lines(build)
        .note(t!(
            lang,
            "swu-method-log-loss",
            loss = lang.decimal(report.log_loss, 3),
            table = lang.decimal(report.table_log_loss, 3),
            coin = lang.decimal(std::f64::consts::LN_2, 3),
        ))
        .note(t!(lang, "swu-skill-note"))
}

fn gates(lang: Lang, report: &Report) -> Table {
    let gated = |key, gates: Gates| {
        [
            lang.decimal(gates.spearman, 2),
            lang.percent(gates.top_decile, 0),
            lang.percent(gates.zero_meta, 0),
            t!(lang, key),
        ]
    };
    let ranked = |key, spearman| {
        [
            lang.decimal(spearman, 2),
            String::new(),
            String::new(),
            t!(lang, key),
        ]
    };
    let later = report.later.iter().flat_map(|later| {
        [
            ranked("swu-row-adjusted", later.adjusted),
            ranked("swu-row-forecast", later.forecast),
            ranked("swu-row-play-rate", later.play_rate),
        ]
    });
    let headers =
        ["swu-col-rank", "swu-col-top", "swu-col-duds"].map(|key| Column::right(t!(lang, key)));
    Table::new(headers.into_iter().chain([Column::left("")]))
        .row(gated("swu-row-theoretical", report.theoretical))
        .row(gated("swu-row-paper", report.paper))
        .rows(later)
}
