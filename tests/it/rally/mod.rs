//! Rally plans.

mod commands;
mod planner;
