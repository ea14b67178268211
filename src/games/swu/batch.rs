//! `calibrate swu`, `export swu` and `predict swu`.

use std::path::Path;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::format;
use super::sync::SavedList;
use crate::bot::app::quote;
use crate::bot::batch::{Batch, print, print_json};
use crate::bot::error::{Error, refusal};
use crate::bot::i18n::{Lang, t};
use crate::games::swu::engine::model::{Gates, Grade, Report, Verdict};
use crate::games::swu::engine::{CardId, Format, Kind, matches};
use crate::games::swu::pack::{Metagames, Swu, refit, today};

#[derive(Serialize)]
struct Calibration<'a> {
    saved: bool,
    verdicts: &'a [Verdict],
    reports: Vec<&'a Report>,
    /// Null if there were too few new matches to fit on.
    match_verdict: Option<&'a matches::Verdict>,
    /// Of the weights in use.
    match_report: Option<&'a matches::Report>,
}

pub fn calibrate(batch: &Batch) -> Result<(), Error> {
    let (lang, fit) = (batch.lang, refit(&batch.packs, &batch.progress)?);
    batch.progress.finish_and_clear();
    let (pack, metagames) = (batch.packs.get::<Swu>()?, batch.packs.get::<Metagames>()?);
    if batch.json {
        return print_json(&Calibration {
            saved: fit.saved,
            verdicts: &fit.verdicts,
            reports: pack.model.reports().collect(),
            match_verdict: fit.matches.as_ref(),
            match_report: metagames.report.as_ref(),
        });
    }
    for report in pack.model.reports() {
        print(&(report_lines(lang, report, &fit.verdicts).join("\n  ") + "\n"))?;
    }
    let (verdict, report) = match &fit.matches {
        Some(verdict) if verdict.accepted => (t!(lang, "swu-matches-refitted"), Some(&verdict.new)),
        Some(verdict) => (t!(lang, "swu-matches-rejected"), Some(&verdict.new)),
        None => (t!(lang, "swu-matches-too-few"), metagames.report.as_ref()),
    };
    let figures = report
        .into_iter()
        .flat_map(|report| match_lines(lang, report));
    print(&([verdict].into_iter().chain(figures).join("\n  ") + "\n"))?;
    let key = if fit.saved {
        "swu-calibrate-saved"
    } else if fit.verdicts.iter().any(|verdict| verdict.accepted) {
        "swu-calibrate-same"
    } else {
        "swu-calibrate-unchanged"
    };
    print(&t!(lang, key))
}

fn match_lines(lang: Lang, report: &matches::Report) -> Vec<String> {
    let mut lines = vec![t!(
        lang,
        "swu-calibrate-matches",
        matches = lang.integer(report.matches),
        from = report.from.to_string(),
        loss = lang.decimal(report.log_loss, 3),
        table = lang.decimal(report.table_log_loss, 3),
        coin = lang.decimal(std::f64::consts::LN_2, 3),
    )];
    lines.extend(report.calibration.iter().map(|band| {
        t!(
            lang,
            "swu-calibrate-band",
            predicted = lang.percent(band.predicted, 1),
            won = lang.percent(band.won, 1),
            matches = lang.integer(band.matches),
        )
    }));
    lines.extend(format::build_accuracy(lang, report, 1));
    lines
}

fn report_lines(lang: Lang, report: &Report, verdicts: &[Verdict]) -> Vec<String> {
    let figure = |value| lang.decimal(value, 3);
    let gates = |gates: Gates| {
        t!(
            lang,
            "swu-calibrate-gates",
            spearman = figure(gates.spearman),
            played = figure(gates.spearman_played),
            top = figure(gates.top_decile),
            zero = figure(gates.zero_meta),
        )
    };
    let mut lines = vec![t!(
        lang,
        "swu-calibrate-format",
        format = format::format_name(lang, report.format),
        cards = lang.integer(report.cards),
        decks = lang.integer(report.decks),
        periods = lang.list(&report.periods),
    )];
    if report.stand_in {
        lines.push(t!(lang, "swu-calibrate-stand-in"));
    } else if report.periods.len() > 1 {
        lines.push(t!(
            lang,
            "swu-blend",
            share = lang.percent(report.own_weight, 0)
        ));
    }
    for verdict in verdicts
        .iter()
        .filter(|verdict| verdict.format == report.format)
    {
        let key = if verdict.accepted {
            "swu-calibrate-accepted"
        } else {
            "swu-calibrate-rejected"
        };
        lines.push(t!(
            lang,
            key,
            score = verdict.score,
            gates = gates(verdict.new)
        ));
        let old = verdict.old.filter(|&old| old != verdict.new);
        lines.extend(
            old.map(|old| format!("  {}", t!(lang, "swu-calibrate-old", gates = gates(old)))),
        );
    }
    lines.extend(report.new_cards.as_ref().map(|new| {
        t!(
            lang,
            "swu-calibrate-new-cards",
            cards = new.cards,
            theoretical = figure(new.theoretical),
            paper = figure(new.paper)
        )
    }));
    lines.extend(report.later.as_ref().map(|later| {
        t!(
            lang,
            "swu-calibrate-later",
            decks = lang.integer(later.decks),
            adjusted = figure(later.adjusted),
            forecast = figure(later.forecast),
            density = figure(later.with_density),
            rate = figure(later.play_rate),
        )
    }));
    if !report.unplayed_exceptional.is_empty() {
        lines.push(t!(
            lang,
            "swu-calibrate-unplayed",
            cards = lang.list(&report.unplayed_exceptional)
        ));
    }
    lines
}

#[derive(Serialize)]
struct Row {
    id: CardId,
    name: String,
    kind: Kind,
    cost: u8,
    theoretical: f64,
    adjusted: f64,
    /// Of the adjusted score.
    grade: Grade,
    paper: f64,
    forecast: f64,
    theoretical_oof: f64,
    paper_oof: f64,
    sentences: usize,
    sentences_parsed: usize,
}

pub fn export(batch: &Batch, format: Option<&str>) -> Result<(), Error> {
    let format = match format.map(|typed| typed.trim().to_lowercase()).as_deref() {
        None | Some("premier") => Format::Premier,
        Some("eternal") => Format::Eternal,
        Some(typed) => {
            return Err(refusal!(
                batch.lang,
                "swu-export-format",
                typed = quote(typed)
            ));
        }
    };
    let (pack, day) = (batch.packs.get::<Swu>()?, today());
    let legal = pack
        .catalog
        .cards
        .iter()
        .filter(|card| pack.legality.is_legal(card, format, day));
    let rows = legal.filter_map(|card| {
        let score = pack.score(card, format)?;
        Some(Row {
            id: card.id,
            name: card.title(),
            kind: card.kind,
            cost: card.cost,
            theoretical: score.theoretical,
            adjusted: score.adjusted,
            grade: Grade::of(score.adjusted),
            paper: score.paper,
            forecast: score.forecast,
            theoretical_oof: score.theoretical_oof,
            paper_oof: score.paper_oof,
            sentences: score.sentences,
            sentences_parsed: score.sentences_parsed,
        })
    });
    batch.print_rows(&rows.collect_vec())
}

#[derive(Deserialize)]
struct Pairing {
    a: SavedList,
    b: SavedList,
}

#[derive(Serialize)]
struct Prediction {
    a_wins: Option<f64>,
}

/// Prints nothing unless every line can be read, so that no answer is matched with the wrong line.
pub fn predict(batch: &Batch, file: &Path) -> Result<(), Error> {
    let (lang, name) = (batch.lang, file.display().to_string());
    let bytes = std::fs::read(file).map_err(|error| {
        refusal!(
            lang,
            "swu-predict-unreadable",
            file = &name,
            cause = error.to_string()
        )
    })?;
    // A byte order mark, if there is one, overrides UTF-8.
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    let (pack, model) = (batch.packs.get::<Swu>()?, batch.packs.get::<Metagames>()?);
    let printings = pack.catalog.printings();
    let lines = (1_usize..).zip(text.lines().flat_map(|line| line.split('\r')));
    let mut answers = Vec::new();
    for (number, line) in lines.filter(|(_, line)| !line.trim().is_empty()) {
        let Pairing { a, b } = serde_json::from_str(line).map_err(|error| {
            let cause = error
                .to_string()
                .replace(" at line 1 column ", " at column ");
            refusal!(
                lang,
                "swu-predict-bad-line",
                file = &name,
                line = number,
                cause = cause
            )
        })?;
        let decks = [a, b].map(|list| list.into_deck(&printings));
        let a_wins = model
            .weights
            .predict(decks.each_ref(), &pack.catalog, &pack.legality);
        answers.push(serde_json::to_string(&Prediction { a_wins })?);
    }
    if answers.is_empty() {
        return Err(refusal!(lang, "swu-predict-empty", file = name));
    }
    print(&answers.join("\n"))
}
