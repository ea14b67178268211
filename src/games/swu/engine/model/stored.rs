//! The fitted half of the model, as calibration writes it.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::super::{CardId, Format};
use super::Gates;
use super::theory::Theory;

pub(super) const SCHEMA: u32 = 1;

/// Keeps the file small, and hides the last bits in which machines' arithmetic differs.
pub(super) fn rounded(number: f64) -> f64 {
    const PLACES: f64 = 1e4;
    (number * PLACES).round() / PLACES + 0.0
}

/// The default is unfitted: starting values on the designers' line.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Model {
    pub(super) schema: u32,
    pub(super) source: String,
    /// The day of the last event that it was fitted on.
    pub date: Option<Date>,
    pub(super) formats: BTreeMap<Format, Fit>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Fit {
    pub report: Report,
    pub theoretical: TheoryFit,
    pub paper: PaperFit,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct TheoryFit {
    pub weights: Theory,
    /// Each card that the fit saw, scored by the fit that left its fold out.
    pub out_of_fold: BTreeMap<CardId, f64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct PaperFit {
    /// The value of the mean card.
    pub level: f64,
    /// Worked out in advance, so that no reply waits for the kernel.
    pub cards: BTreeMap<CardId, PaperCard>,
}

/// The paper score, the same out of fold, and the card's pull on the cards like it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct PaperCard(pub f64, pub f64, pub f64);

/// How a format's scores fared against results.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub format: Format,
    /// The periods measured on, the newest first.
    pub periods: Vec<String>,
    /// They are another format's, as this one has no results.
    pub stand_in: bool,
    /// How much its own results count, from 0 to 1. The rest goes to those that stand in.
    #[serde(default)]
    pub own_weight: f64,
    pub decks: u32,
    pub cards: usize,
    /// Both out of fold.
    pub theoretical: Gates,
    pub paper: Gates,
    /// Cards that nobody plays, though their out-of-fold theoretical score is exceptional.
    pub unplayed_exceptional: Vec<CardId>,
    pub later: Option<Later>,
    pub new_cards: Option<NewCards>,
}

/// Spearman on the period's last events, of scores that knew only the events before.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Later {
    pub from: Option<Date>,
    pub decks: u32,
    pub adjusted: f64,
    pub forecast: f64,
    /// The theoretical score with synergy density as one more tier.
    pub with_density: f64,
    /// The baseline: the share of earlier main decks.
    pub play_rate: f64,
}

/// Spearman on the cards new in the period, of fits that knew only the periods before.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NewCards {
    pub cards: usize,
    pub theoretical: f64,
    pub paper: f64,
}

impl Model {
    pub fn validate(&self) -> Result<(), String> {
        if self.schema != SCHEMA {
            return Err(format!(
                "the model has schema {}, not {SCHEMA}",
                self.schema
            ));
        }
        Ok(())
    }

    pub fn reports(&self) -> impl Iterator<Item = &Report> {
        self.formats.values().map(|fit| &fit.report)
    }
}
