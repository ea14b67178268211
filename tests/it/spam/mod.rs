//! Tests of spam.
