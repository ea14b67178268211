//! Benchmarks of rally.
