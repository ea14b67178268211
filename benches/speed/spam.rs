//! Benchmarks of spam.
