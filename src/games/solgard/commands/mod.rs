//! Legend of Solgard: `/power` and `/solgard`.

mod breakdown;
mod clash;
mod collection;
mod columns;
mod complete;
mod creature;
mod embla;
mod explain;
mod power;
mod ranking;
mod read;
mod saved;
mod setup;
mod sheet;
mod transfer;
mod whatif;
mod words;

use crate::bot::prelude::*;
use crate::games::solgard::engine::Rules;

pub fn commands() -> Vec<Command> {
    let subcommands = vec![
        embla::solgard_embla(),
        creature::solgard_creature(),
        collection::solgard_list(),
        collection::solgard_best(),
        whatif::solgard_whatif(),
        ranking::solgard_teams(),
        ranking::solgard_ranking(),
        clash::solgard_clash(),
        embla::solgard_buffs(),
        transfer::solgard_import(),
        transfer::solgard_export(),
    ];
    vec![power::power(), group("solgard", subcommands)]
}

/// The data's date and credits, for `/about`.
pub fn about(call: &Call) -> Result<Vec<String>, Error> {
    let rules = call.pack::<Rules>()?;
    Ok(vec![t!(
        call,
        "solgard-about",
        source = &rules.source,
        date = &rules.formula_date
    )])
}
