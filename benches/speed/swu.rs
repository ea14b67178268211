//! Benchmarks of swu.
