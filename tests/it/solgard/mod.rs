//! Tests of solgard.
