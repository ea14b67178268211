//! Tests of swu_model.
