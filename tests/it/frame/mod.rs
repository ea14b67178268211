//! What every command rides on.

mod charts;
mod cli;
mod database;
mod examples;
mod interface;
mod manual;
mod names;
mod releases;
mod replies;
mod settings;
mod wording;
mod workload;
