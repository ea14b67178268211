//! Legend of Solgard: `/power` and `/solgard`.

mod breakdown;
mod clash;
mod collection;
mod columns;
mod complete;
mod creature;
mod embla;
mod explain;
mod options;
mod orders;
mod power;
mod publish;
mod ranking;
mod saved;
mod setup;
mod sheet;
mod targets;
mod transfer;
mod whatif;

pub use self::clash::read_button;
use crate::bot::prelude::*;
use crate::games::solgard::engine::Rules;

pub fn commands() -> Vec<Command> {
    let subcommands = vec![
        options::solgard_embla(),
        options::solgard_creature(),
        options::solgard_list(),
        options::solgard_best(),
        options::solgard_whatif(),
        options::solgard_teams(),
        options::solgard_ranking(),
        options::solgard_clash(),
        options::solgard_targets(),
        options::solgard_publish(),
        options::solgard_buffs(),
        transfer::solgard_import(),
        transfer::solgard_export(),
        options::solgard_embla_form(),
        options::solgard_creature_form(),
        options::solgard_clash_save(),
        options::solgard_orders(),
        options::solgard_fight(),
        options::solgard_post(),
    ];
    vec![options::power(), group("solgard", subcommands)]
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
