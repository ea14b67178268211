//! The scoring model: what a card is worth on paper, and what tournaments make of that.

mod calibrate;
mod classify;
mod covariance;
mod curve;
mod descent;
mod evidence;
mod features;
mod gates;
mod kernel;
mod likelihood;
mod pattern;
mod profile;
mod results;
mod scorer;
mod stored;
mod terms;
mod theory;
mod values;

#[cfg(feature = "internals")]
pub use calibrate::Calibration;
pub use calibrate::{Verdict, calibrate};
pub use covariance::Covariance;
pub use curve::{Curve, design_points};
pub use evidence::Corpus;
pub use gates::Gates;
pub use likelihood::fit_covariance;
pub use pattern::{Factor, Pattern, Trend};
pub use profile::Profile;
pub use scorer::{Grade, Score, Scorer};
pub use stored::{Later, Model, NewCards, Report};
pub use theory::{Breakdown, Line, Part};
pub use values::Values;

#[cfg(feature = "internals")]
pub use self::{
    calibrate::fold,
    evidence::deck_weighted_value,
    results::{adjusted, meta_weight},
};
