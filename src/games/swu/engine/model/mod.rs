//! The scoring model: what a card is worth on paper, and what tournaments make of that.

mod calibrate;
mod classify;
mod curve;
mod descent;
mod evidence;
mod features;
mod gates;
mod kernel;
mod pattern;
mod profile;
mod results;
mod scorer;
mod stored;
mod terms;
mod theory;
mod values;

pub use calibrate::{Verdict, calibrate};
pub use curve::{Curve, design_points};
pub use evidence::Corpus;
pub use gates::{Gates, spearman};
pub use pattern::{Factor, Pattern, Trend};
pub use profile::Profile;
pub use scorer::{Grade, Score, Scorer};
pub use stored::{Later, Model, NewCards, Report};
pub use theory::{Breakdown, Line, Part};
pub use values::Values;

#[cfg(feature = "internals")]
pub use self::{
    calibrate::{Calibration, fold},
    evidence::deck_weighted_value,
    results::{adjusted, meta_weight},
};
