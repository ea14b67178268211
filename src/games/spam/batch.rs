//! `calibrate spam` and `export spam`.

use anyhow::ensure;
use serde::Serialize;

use crate::bot::batch::{Batch, print, print_json};
use crate::bot::error::{Error, refusal};
use crate::bot::i18n::t;
use crate::games::spam::engine::DECK_SIZE;
use crate::games::spam::engine::card::{Element, Rarity};
use crate::games::spam::engine::deck::Deck;
use crate::games::spam::engine::estimate::{Accuracy, Agreement, Basis};
use crate::games::spam::engine::library::{Edition, Library};
use crate::games::spam::engine::ranking::{Summary, Tier};
use crate::games::spam::pack::SpamPack;

/// The two evaluators agree to about seven digits, so near-equal decks may swap places.
const ROUNDING: f64 = 1e-5;

#[derive(Serialize)]
struct Calibration<'a> {
    #[serde(flatten)]
    summary: &'a Summary,
    version: &'a str,
    best_deck: Deck,
    win_rates: Accuracy,
    /// Ids in the results that no known card has.
    unknown_ids: &'a [&'a str],
}

pub fn calibrate(batch: &Batch) -> Result<(), Error> {
    let old = batch.packs.get::<SpamPack>()?;
    batch.progress.set_message(t!(batch.lang, "spam-searching"));
    let mut editions: Vec<Edition> = old
        .library
        .versions()
        .filter_map(|version| old.library.edition(version))
        .collect();
    let latest = editions
        .pop()
        .ok_or_else(|| anyhow::anyhow!("the pack has no version"))?;
    let library = Library::build(&old.rules, latest.version, latest.cards.into_owned());
    check_gates(&library.ranking.summary, library.cards.len())?;
    if library.ranking != old.library.ranking {
        // The model has changed, and scores from two models cannot say who rose or fell.
        editions
            .iter_mut()
            .for_each(|edition| edition.scores = None);
    }
    let pack = SpamPack::install(
        &batch.packs,
        &library.remembering(&old.rules, editions, &old.library.numberings),
        old.from_publisher,
        None,
    )?;
    batch.progress.finish_and_clear();

    let (ranking, lang) = (&pack.library.ranking, batch.lang);
    let (summary, accuracy) = (
        &ranking.summary,
        pack.estimates.accuracy(&pack.library, &pack.model()),
    );
    let unknown_ids = pack.results.unknown_ids(&pack.library);
    if batch.json {
        return print_json(&Calibration {
            summary,
            version: &pack.library.version,
            best_deck: ranking.leaders[0].deck,
            win_rates: accuracy,
            unknown_ids: &unknown_ids,
        });
    }
    if !unknown_ids.is_empty() {
        print(&t!(
            lang,
            "spam-results-unknown",
            ids = lang.list(&unknown_ids)
        ))?;
    }
    let rho = |agreement: Agreement| lang.decimal(agreement.spearman.unwrap_or(f64::NAN), 2);
    print(&t!(
        lang,
        "spam-calibrated",
        version = &pack.library.version,
        scored = lang.integer(summary.decks_scored),
        fitted = lang.integer(summary.decks_fitted),
        best = lang.decimal(summary.best, 0),
        deck = ranking.leaders[0].deck.to_string(),
        beam = lang.decimal(summary.beam_best, 0),
        missed = summary.beam_missed,
        kept = ranking.leaders.len(),
        mean = lang.decimal(summary.random_mean, 0),
        tenth = lang.decimal(summary.random_top_tenth, 0),
        cards = rho(accuracy.cards),
        decks = rho(accuracy.decks),
        estimate = rho(accuracy.estimate),
        compared = accuracy.estimate.compared,
    ))
}

fn check_gates(summary: &Summary, cards: usize) -> anyhow::Result<()> {
    let decks =
        (0..DECK_SIZE as u64).fold(1, |ways, seat| ways * (cards as u64 - seat) / (seat + 1));
    ensure!(
        summary.decks_scored == decks,
        "{} decks were scored, of {decks}",
        summary.decks_scored
    );
    let rival = summary.beam_best.max(summary.random_top_tenth);
    ensure!(
        summary.best >= rival * (1.0 - ROUNDING),
        "the whole search found {}, and a part of it {rival}",
        summary.best
    );
    Ok(())
}

#[derive(Serialize)]
struct Row<'a> {
    number: u16,
    name: String,
    name_en: String,
    element: Element,
    rarity: Rarity,
    score: f64,
    tier: Tier,
    damage_percentile: f64,
    durability_percentile: f64,
    economy_percentile: f64,
    utility_percentile: f64,
    hp: u16,
    income: i16,
    per_turn: f64,
    effective_hp: f64,
    leading_decks: usize,
    talent_pick: Option<u8>,
    partly_modelled: bool,
    real_win_rate: Option<f64>,
    real_games: Option<u32>,
    version: &'a str,
    id: &'a str,
    estimate: f64,
    results_tier: Tier,
    basis: Basis,
    changed_since_results: bool,
}

pub fn export(batch: &Batch, format: Option<&str>) -> Result<(), Error> {
    if format.is_some() {
        return Err(refusal!(batch.lang, "spam-export-format"));
    }
    let pack = batch.packs.get::<SpamPack>()?;
    let field = pack.model().field;
    // A spreadsheet would run a name that starts like a formula.
    let text = |name: &str| {
        if !batch.json && name.starts_with(['=', '+', '-', '@']) {
            format!("'{name}")
        } else {
            name.to_owned()
        }
    };
    let rows = pack
        .library
        .cards
        .iter()
        .zip(&pack.library.ranking.ratings)
        .map(|(card, rating)| {
            let estimate = pack.estimates.card(card.number);
            let real = estimate.real;
            Row {
                number: card.number,
                name: text(&card.name),
                name_en: text(pack.english_name(card)),
                element: card.element,
                rarity: card.rarity,
                score: rating.score,
                tier: rating.tier,
                damage_percentile: rating.axes.damage,
                durability_percentile: rating.axes.durability,
                economy_percentile: rating.axes.economy,
                utility_percentile: rating.axes.utility,
                hp: card.hp,
                income: card.income,
                per_turn: field.per_turn(card),
                effective_hp: field.effective_hp(card),
                leading_decks: rating.leading_decks,
                talent_pick: rating.talent_pick.map(|pick| pick.slot),
                partly_modelled: !pack.rules.unknown_parts(card).is_empty(),
                real_win_rate: real.and_then(|real| real.win),
                real_games: real.map(|real| real.games),
                version: &pack.library.version,
                id: &card.id,
                estimate: estimate.estimate,
                results_tier: estimate.results_tier,
                basis: estimate.basis,
                changed_since_results: estimate.changed_since_results,
            }
        });
    batch.print_rows(&rows.collect::<Vec<_>>())
}
