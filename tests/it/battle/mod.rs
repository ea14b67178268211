//! Tests of battle.
