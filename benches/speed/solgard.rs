//! Benchmarks of solgard.
