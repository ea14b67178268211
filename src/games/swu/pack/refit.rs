//! Fits the models again, and installs each that passes its gates.

use anyhow::Result;
use indicatif::ProgressBar;

use super::{Metagames, Swu, files, today};
use crate::bot::packs::Packs;
use crate::games::swu::engine::matches;
use crate::games::swu::engine::model::{self, Model};

pub struct Refitted {
    /// One for each card score of each format.
    pub verdicts: Vec<model::Verdict>,
    /// `None` if there were too few new matches to fit on.
    pub matches: Option<matches::Verdict>,
    /// Whether any file was written.
    pub saved: bool,
}

pub fn refit(packs: &Packs, bar: &ProgressBar) -> Result<Refitted> {
    let progress = |done, steps| {
        bar.set_length(steps);
        bar.set_position(done);
    };
    let mut pack = packs.get::<Swu>()?;
    let (mut values, mut changes) = (pack.values.clone(), Vec::new());
    let unfitted = Model::default();
    let mut old = &pack.model;
    if values.covariance.periods.is_empty() && !pack.periods.is_empty() {
        values.covariance = model::fit_covariance(pack.corpus(), &values, progress);
        changes.push((
            files::COVARIANCE,
            files::write_covariance(&values.covariance)?,
        ));
        // The old paper scores rest on the old covariance, so they cannot stay.
        old = &unfitted;
    }
    let cards = model::calibrate(pack.corpus(), &values, old, progress);
    if cards.model != pack.model && cards.verdicts.iter().any(|verdict| verdict.accepted) {
        changes.push((files::MODEL, serde_json::to_string(&cards.model)?));
    }
    let mut saved = !changes.is_empty();
    if saved {
        let changes: Vec<_> = changes
            .iter()
            .map(|(path, text)| (*path, text.as_str()))
            .collect();
        pack = packs.install::<Swu>(&changes)?;
    }

    let (kept, mut verdict) = (files::kept_events(packs.folder())?, None);
    if !kept.is_empty() {
        let (built_in, old) = (packs.built_in::<Metagames>()?, packs.get::<Metagames>()?);
        let new = matches::refit(&built_in, &old, &kept, &pack.catalog, &pack.legality);
        if new.model != **old {
            packs.install::<Metagames>(&[(
                files::MATCHES,
                &files::write_matches(&new.model, today())?,
            )])?;
            saved = true;
        }
        verdict = new.verdict;
    }
    Ok(Refitted {
        verdicts: cards.verdicts,
        matches: verdict,
        saved,
    })
}
