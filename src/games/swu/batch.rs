//! `calibrate swu` and `export swu`.

use itertools::Itertools;
use serde::Serialize;
use serde_json::json;

use crate::bot::app::quote;
use crate::bot::batch::{Batch, print, print_json};
use crate::bot::error::{Error, refusal};
use crate::bot::i18n::{Lang, t};
use crate::games::swu::engine::model::{Gates, Grade, Report, Verdict};
use crate::games::swu::engine::{CardId, Format, Kind, model};
use crate::games::swu::pack::{Swu, files, today};

pub fn calibrate(batch: &Batch) -> Result<(), Error> {
    let pack = batch.packs.get::<Swu>()?;
    let fit = model::calibrate(pack.corpus(), &pack.values, &pack.model, |done, steps| {
        batch.progress.set_length(steps);
        batch.progress.set_position(done);
    });
    batch.progress.finish_and_clear();
    let saved = fit.model != pack.model;
    if saved {
        batch
            .packs
            .install::<Swu>(&[(files::MODEL, &serde_json::to_string(&fit.model)?)])?;
    }
    if batch.json {
        let reports = fit.model.reports().collect_vec();
        return print_json(
            &json!({ "saved": saved, "verdicts": fit.verdicts, "reports": reports }),
        );
    }
    for report in fit.model.reports() {
        print(&(report_lines(batch.lang, report, &fit.verdicts).join("\n  ") + "\n"))?;
    }
    print(&t!(
        batch.lang,
        if saved {
            "swu-calibrate-saved"
        } else {
            "swu-calibrate-unchanged"
        }
    ))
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
        format = t!(
            lang,
            if report.format == Format::Premier {
                "swu-premier"
            } else {
                "swu-eternal"
            }
        ),
        cards = lang.integer(report.cards),
        decks = lang.integer(report.decks),
        periods = report.periods.join(", "),
    )];
    lines.extend(report.stand_in.then(|| t!(lang, "swu-calibrate-stand-in")));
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
            cards = report.unplayed_exceptional.iter().join(", ")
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
