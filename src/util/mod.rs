//! Small pure helpers, and the clock.

pub mod clock;
pub mod embedded;
pub mod fingerprint;
pub mod markup;
pub mod names;
pub mod numbers;
mod pattern;
pub mod stats;

pub use pattern::pattern;
