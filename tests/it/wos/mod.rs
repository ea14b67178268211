//! Tests of wos.
