//! Whiteout Survival battles, turn by turn.
