//! What every command rides on.

mod charts;
mod cli;
mod copying;
mod database;
mod doctor;
mod examples;
mod fifth_game;
mod interface;
mod languages;
mod layout;
mod manual;
mod names;
mod packs;
mod processes;
mod releases;
mod replies;
mod settings;
mod wording;
mod workload;
