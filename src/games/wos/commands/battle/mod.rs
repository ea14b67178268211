//! `/battle`: Whiteout Survival options compared by simulation.

mod armies;
mod army;
mod bear;
mod fight;
mod forces;
mod joiners;
mod options;
mod ratio;
mod show;

pub use options::BattleJoiners;

use crate::bot::prelude::*;
use crate::games::wos::engine::battle::TroopPack;

pub fn commands() -> Vec<Command> {
    let subcommands = vec![
        army::battle_army(),
        armies::battle_armies(),
        army::battle_change(),
        army::battle_restore(),
        options::battle_fight(),
        options::battle_joiners(),
        options::battle_ratio(),
        bear::battle_bear(),
    ];
    vec![group("battle", subcommands)]
}

/// The data's date and credits, for `/about`.
pub fn about(call: &Call) -> Result<Vec<String>, Error> {
    Ok(vec![t!(
        call,
        "battle-about",
        date = &call.pack::<TroopPack>()?.date
    )])
}
