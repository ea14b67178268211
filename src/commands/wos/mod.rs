//! Whiteout Survival's calculators.

pub mod complete;
mod counter;
mod hero;
pub mod input;
pub mod joiners;
pub mod marches;
mod settings;
mod skill;
pub mod words;

use super::prelude::*;
use crate::engine::wos::{Mode, Procs, Profile};
use crate::packs::wos::Wos;

choices!(Mode { Rally = "rally", Defender = "defender" });
choices!(Profile { Classic = "classic", Tested = "tested" });
choices!(Procs { All = "all", None = "none" });

pub fn commands() -> Vec<Command> {
    vec![joiners::joiners(), hero::hero(), counter::counter()]
}

/// The data's date and credits, for `/about`.
pub fn about(call: &Call) -> Result<Vec<String>, Error> {
    let pack = call.pack::<Wos>()?;
    Ok(vec![
        t!(
            call,
            "wos-about-data",
            count = pack.heroes.len(),
            generation = pack.newest_generation(),
            heroes = &pack.heroes_origin.date,
            sheet = &pack.sheet_origin.date,
        ),
        t!(call, "wos-about-credits"),
    ])
}

/// The subcommands of `/settings` that belong to this game.
pub fn settings() -> Vec<Command> {
    vec![settings::settings_wos()]
}
