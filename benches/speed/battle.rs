//! Benchmarks of battle.
