//! Rally plans.

mod planner;
