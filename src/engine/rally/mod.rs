//! Whiteout Survival rally plans: which member sends which hero to which rally.
