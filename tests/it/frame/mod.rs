//! What every command rides on.

mod charts;
mod cli;
mod copying;
mod database;
mod examples;
mod interface;
mod manual;
mod names;
mod packs;
mod processes;
mod releases;
mod replies;
mod settings;
mod wording;
mod workload;
