//! Tests of swu.
