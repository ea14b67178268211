//! Fits both paper scores for each format, measures them out of fold, and gates them.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde::Serialize;

use super::super::{Card, CardId, Format};
use super::evidence::{Evidence, Observed, Sample};
use super::features::features;
use super::gates::{self, Outcome};
use super::kernel::{Kernel, predict, solve};
use super::results::density;
use super::stored::{Fit, PaperCard, PaperFit, SCHEMA, TheoryFit, rounded};
use super::theory::Theory;
use super::{Corpus, Gates, Grade, Later, Model, NewCards, Report, Score, Scorer, Values, descent};
use crate::util::stats::mean;

const FORMATS: [Format; 2] = [Format::Premier, Format::Eternal];
const FOLDS: u32 = 5;
/// The folds, the whole, the earlier events and the earlier periods.
const FITS_PER_FORMAT: u64 = FOLDS as u64 + 3;
const SOURCE: &str = "Fitted by `theorycrab calibrate swu` to tournament totals from swumeta.net";

pub struct Calibration {
    /// The old model, with each fit that passed its gates in place of the one before.
    pub model: Model,
    pub verdicts: Vec<Verdict>,
}

/// One new fit against the old, both measured on the latest results.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Verdict {
    pub format: Format,
    /// `theoretical` or `paper`.
    pub score: &'static str,
    pub old: Option<Gates>,
    pub new: Gates,
    pub accepted: bool,
}

/// The 32-bit FNV-1a hash, which no release or machine changes.
pub(super) fn hash(text: &str) -> u32 {
    const OFFSET_BASIS: u32 = 0x811c_9dc5;
    const PRIME: u32 = 0x0100_0193;
    text.bytes().fold(OFFSET_BASIS, |hash, byte| {
        (hash ^ u32::from(byte)).wrapping_mul(PRIME)
    })
}

pub fn fold(id: CardId) -> u32 {
    hash(id.as_str()) % FOLDS
}

/// `progress` is told the steps done and their number.
pub fn calibrate(
    corpus: Corpus,
    values: &Values,
    old: &Model,
    progress: impl Fn(u64, u64),
) -> Calibration {
    let steps = FORMATS.len() as u64 * FITS_PER_FORMAT;
    progress(0, steps);
    let fitter = Fitter::new(corpus, values);
    let date = corpus.periods.iter().map(|period| period.last).max();
    // A model that has seen later events than these cannot be measured fairly on them.
    let unfitted = Model::default();
    let old = if old.date > date { &unfitted } else { old };
    let mut model = Model {
        schema: SCHEMA,
        source: SOURCE.to_owned(),
        date,
        formats: old.formats.clone(),
    };
    let mut verdicts = Vec::new();
    for (format, before) in FORMATS.into_iter().zip(0..) {
        let evidence = Evidence::of(corpus.periods, format);
        if !fitter
            .cards
            .iter()
            .any(|card| evidence.value(card).is_some())
        {
            continue;
        }
        let mut done = before * FITS_PER_FORMAT;
        let mut fit = fitter.fit_format(format, &evidence, || {
            done += 1;
            progress(done, steps);
        });
        let old_fit = old.formats.get(&format);
        let scorer = Scorer::new(corpus, values, old, format);
        let mut judge = |score, new: Gates, of: fn(Score) -> f64| {
            let old =
                old_fit.map(|_| fitter.gates(&evidence, |card| scorer.score(card).map_or(0.0, of)));
            let accepted = old.is_none_or(|old| new.may_replace(&old));
            verdicts.push(Verdict {
                format,
                score,
                old,
                new,
                accepted,
            });
            old_fit.zip(old).filter(|_| !accepted)
        };
        let kept_theory = judge("theoretical", fit.report.theoretical, |score| {
            score.theoretical_oof
        });
        let kept_paper = judge("paper", fit.report.paper, |score| score.paper_oof);
        if kept_theory.is_some() && kept_paper.is_some() {
            continue;
        }
        if let Some((old_fit, gates)) = kept_theory {
            (fit.theoretical, fit.report.theoretical) = (old_fit.theoretical.clone(), gates);
            fit.report.unplayed_exceptional =
                fitter.unplayed_exceptional(&evidence, &fit.theoretical);
        }
        if let Some((old_fit, gates)) = kept_paper {
            (fit.paper, fit.report.paper) = (old_fit.paper.clone(), gates);
        }
        model.formats.insert(format, fit);
    }
    progress(steps, steps);
    let any_accepted = verdicts.iter().any(|verdict| verdict.accepted);
    Calibration {
        model: if any_accepted { model } else { old.clone() },
        verdicts,
    }
}

struct Fitter<'a> {
    values: &'a Values,
    /// The cards that some period allowed, then those with no results yet.
    cards: Vec<&'a Card>,
    /// How many have results.
    known: usize,
    /// Each card's covariance with each that has results. It rests on printed facts alone, so all folds share it.
    covariances: Vec<Vec<f64>>,
}

/// Both models, fitted on one set of results.
struct Trained {
    theory: Theory,
    pulls: Vec<f64>,
    level: f64,
    observed: Vec<Observed>,
}

impl<'a> Fitter<'a> {
    fn new(corpus: Corpus<'a>, values: &'a Values) -> Self {
        let playable = corpus.cards.iter().filter(|card| card.kind.is_playable());
        let (mut cards, unknown): (Vec<&Card>, Vec<&Card>) =
            playable.partition(|card| corpus.periods.iter().any(|period| period.allows(card)));
        let known = cards.len();
        cards.extend(unknown);
        let features = cards
            .iter()
            .map(|card| features(card, values))
            .collect_vec();
        let kernel = Kernel::new(&features[..known], &values.covariance);
        Self {
            values,
            cards,
            known,
            covariances: features
                .iter()
                .map(|card| kernel.covariances(card))
                .collect(),
        }
    }

    fn train(&self, evidence: &Evidence, included: impl Fn(&Card) -> bool) -> Trained {
        let cards = &self.cards[..self.known];
        let observed = evidence.observe(cards, &included);
        let level = mean(
            cards
                .iter()
                .filter(|card| included(card))
                .filter_map(|card| evidence.value(card)),
        );
        Trained {
            theory: descent::fit(cards, &observed, evidence, self.values),
            pulls: solve(
                &self.covariances[..self.known],
                &observed,
                self.values.covariance.noise,
            ),
            level: level.unwrap_or_default(),
            observed,
        }
    }

    fn theoretical(&self, trained: &Trained, at: usize) -> f64 {
        rounded(trained.theory.breakdown(self.cards[at], self.values).total)
    }

    fn paper(&self, trained: &Trained, at: usize) -> f64 {
        rounded(predict(
            &self.covariances[at],
            &trained.pulls,
            trained.level,
        ))
    }

    fn fit_format(&self, format: Format, evidence: &Evidence, mut step: impl FnMut()) -> Fit {
        let mut train = |evidence: &Evidence, left_out: Option<u32>| {
            let trained = self.train(evidence, |card| Some(fold(card.id)) != left_out);
            step();
            trained
        };
        let folds = (0..FOLDS)
            .map(|left_out| train(evidence, Some(left_out)))
            .collect_vec();
        let whole = train(evidence, None);
        let (mut out_of_fold, mut papers) = (BTreeMap::new(), BTreeMap::new());
        for (at, card) in self.cards.iter().enumerate() {
            let paper = self.paper(&whole, at);
            if at < self.known {
                let without = &folds[fold(card.id) as usize];
                out_of_fold.insert(card.id, self.theoretical(without, at));
                papers.insert(
                    card.id,
                    PaperCard(paper, self.paper(without, at), rounded(whole.pulls[at])),
                );
            } else {
                papers.insert(card.id, PaperCard(paper, paper, 0.0));
            }
        }
        let theoretical = TheoryFit {
            weights: whole.theory,
            out_of_fold,
        };
        let report = Report {
            format,
            periods: evidence
                .current
                .iter()
                .map(|sample| sample.period.name.clone())
                .collect(),
            stand_in: evidence.stand_in,
            own_weight: rounded(evidence.own_weight),
            decks: evidence
                .current
                .iter()
                .map(|sample| sample.totals.decks)
                .sum(),
            cards: self.outcomes(evidence).count(),
            theoretical: self.gates(evidence, |card| theoretical.out_of_fold[&card.id]),
            paper: self.gates(evidence, |card| papers[&card.id].1),
            unplayed_exceptional: self.unplayed_exceptional(evidence, &theoretical),
            later: evidence
                .cut()
                .map(|(earlier, later)| self.later(&train(&earlier, None), &earlier, later)),
            new_cards: evidence
                .before_latest()
                .and_then(|before| self.new_cards(&train(&before, None), evidence)),
        };
        Fit {
            report,
            theoretical,
            paper: PaperFit {
                level: rounded(whole.level),
                cards: papers,
            },
        }
    }

    fn outcomes(&self, evidence: &Evidence) -> impl Iterator<Item = (&Card, Outcome)> {
        self.cards.iter().filter_map(|&card| {
            let share = evidence.mean(card, |card, totals| totals.share(card.decks))?;
            let main_decks = evidence.mean(card, |card, _| card.main_decks.into())?;
            Some((
                card,
                Outcome {
                    value: evidence.value(card)?,
                    share,
                    main_decks,
                },
            ))
        })
    }

    fn gates(&self, evidence: &Evidence, score: impl Fn(&Card) -> f64) -> Gates {
        let (scores, outcomes): (Vec<_>, Vec<_>) = self
            .outcomes(evidence)
            .map(|(card, outcome)| (score(card), outcome))
            .unzip();
        Gates::measure(&scores, &outcomes)
    }

    fn unplayed_exceptional(&self, evidence: &Evidence, fit: &TheoryFit) -> Vec<CardId> {
        let unplayed = self
            .outcomes(evidence)
            .filter(|(_, outcome)| outcome.share == 0.0)
            .map(|(card, _)| card.id);
        unplayed
            .filter(|id| {
                fit.out_of_fold
                    .get(id)
                    .is_some_and(|&score| Grade::of(score) == Grade::Exceptional)
            })
            .collect()
    }

    fn later(&self, trained: &Trained, earlier: &Evidence, later: Sample) -> Later {
        let measured = (0..self.known).filter_map(|at| Some((at, later.value(self.cards[at])?)));
        let (cards, values): (Vec<usize>, Vec<f64>) = measured.unzip();
        let agreement = |score: &dyn Fn(usize, &Card) -> f64| {
            gates::agreement(
                &cards
                    .iter()
                    .map(|&at| score(at, self.cards[at]))
                    .collect_vec(),
                &values,
            )
        };
        let density = |card: &Card| earlier.mean(card, density).unwrap_or_default();
        let points = cards.iter().map(|&at| {
            [
                self.theoretical(trained, at),
                density(self.cards[at]),
                trained.observed[at].value,
            ]
        });
        let (theory_slope, density_slope) = slopes(&points.collect_vec());
        Later {
            from: later.totals.dates.map(|(first, _)| first),
            decks: later.totals.decks,
            adjusted: agreement(&|at, card| earlier.adjusted(card, self.theoretical(trained, at))),
            forecast: agreement(&|at, card| earlier.forecast(card, self.paper(trained, at))),
            with_density: agreement(&|at, card| {
                theory_slope * self.theoretical(trained, at) + density_slope * density(card)
            }),
            play_rate: agreement(&|_, card| {
                earlier
                    .mean(card, |card, _| card.main_decks.into())
                    .unwrap_or_default()
            }),
        }
    }

    fn new_cards(&self, trained: &Trained, evidence: &Evidence) -> Option<NewCards> {
        let unseen = (0..self.known).filter(|&at| trained.observed[at].weight == 0.0);
        let (cards, values): (Vec<usize>, Vec<f64>) = unseen
            .filter_map(|at| Some((at, evidence.value(self.cards[at])?)))
            .unzip();
        let agreement = |score: fn(&Self, &Trained, usize) -> f64| {
            gates::agreement(
                &cards
                    .iter()
                    .map(|&at| score(self, trained, at))
                    .collect_vec(),
                &values,
            )
        };
        (!cards.is_empty()).then(|| NewCards {
            cards: cards.len(),
            theoretical: agreement(Self::theoretical),
            paper: agreement(Self::paper),
        })
    }
}

/// The least-squares slopes of the third figure on the first two.
fn slopes(points: &[[f64; 3]]) -> (f64, f64) {
    let means =
        [0, 1, 2].map(|column| mean(points.iter().map(|point| point[column])).unwrap_or_default());
    let covariance = |a: usize, b: usize| {
        points
            .iter()
            .map(|point| (point[a] - means[a]) * (point[b] - means[b]))
            .sum::<f64>()
    };
    let (first, both, second) = (covariance(0, 0), covariance(0, 1), covariance(1, 1));
    let (on_first, on_second) = (covariance(0, 2), covariance(1, 2));
    let determinant = first * second - both * both;
    if determinant == 0.0 {
        return (1.0, 0.0);
    }
    (
        (on_first * second - on_second * both) / determinant,
        (on_second * first - on_first * both) / determinant,
    )
}
