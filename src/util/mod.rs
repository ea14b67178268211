//! Small pure helpers, and the clock.

pub mod clock;
pub mod fingerprint;
pub mod markup;
pub mod names;
pub mod numbers;
pub mod stats;
