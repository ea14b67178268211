//! Whiteout Survival's calculators.

mod battle;
mod counter;
mod hero;
pub mod joiners;
pub mod marches;
mod rally;
pub mod roster;
mod settings;

use crate::bot::app::game::Area;
use crate::bot::prelude::*;
use crate::games::wos::pack::Wos;

pub use rally::{EVENT_HOOKS, setup};
pub use settings::show as show_settings;

pub fn areas() -> Vec<Area> {
    let settings = group("settings", vec![settings::settings_wos()]);
    vec![
        (
            "wos",
            vec![
                joiners::joiners(),
                hero::hero(),
                counter::counter(),
                settings,
            ],
        ),
        (
            "rally",
            rally::commands()
                .into_iter()
                .chain(roster::commands())
                .collect(),
        ),
        ("battle", battle::commands()),
    ]
}

/// The data's date and credits, for `/about`.
pub fn about(call: &Call) -> Result<Vec<String>, Error> {
    let pack = call.pack::<Wos>()?;
    let own = vec![
        t!(
            call,
            "wos-about-data",
            count = pack.heroes.len(),
            generation = pack.newest_generation(),
            heroes = &pack.heroes_origin.date,
            sheet = &pack.sheet_origin.date,
        ),
        t!(call, "wos-about-credits"),
    ];
    Ok([own, battle::about(call)?].concat())
}
