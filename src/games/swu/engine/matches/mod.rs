//! Who wins a match and which list to play, learnt from tournament lists.

mod advice;
mod build;
mod composition;
mod fit;
mod lists;
mod metagame;
mod minimise;
mod refit;
mod report;
mod weights;

pub use advice::{Candidate, Contender, Field, Matchup, Opponent, Review};
pub use build::{Build, CORE_SHARE};
pub use lists::{Lists, MIN_LISTS};
pub use metagame::{MatchModel, Metagame};
pub use refit::{Verdict, keep_recent, refit};
pub use report::Report;
pub use weights::{Rating, Weights};

/// Keeps the file small, and hides the last bits in which machines' arithmetic differs.
fn rounded(number: f64) -> f64 {
    (number * 1e3).round() / 1e3 + 0.0
}
