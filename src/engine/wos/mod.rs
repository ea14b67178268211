//! Whiteout Survival rally joiners.
