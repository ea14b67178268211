//! Tests of rally.
