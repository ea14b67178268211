//! The part of `/roster` and `/me` that is about heroes and troops.

mod catalogue;
mod export;
mod import;
mod me;
mod members;
mod merge;
mod report;
mod update;
mod view;
mod who;

use crate::bot::holdings::HoldingsView;
use crate::bot::prelude::*;

/// Groups that join the guild's own.
pub fn commands() -> [Command; 2] {
    let roster = vec![
        who::roster_who(),
        import::roster_import(),
        export::roster_export(),
        members::roster_add(),
        members::roster_set(),
        import::roster_import_message(),
        import::roster_preview(),
        import::roster_confirm(),
        import::roster_cancel(),
    ];
    let me = vec![me::me_show(), me::me_set(), me::me_add()];
    [group("roster", roster), group("me", me)]
}

pub fn view(call: &Call) -> Result<Box<dyn HoldingsView>, Error> {
    Ok(Box::new(catalogue::Catalogue::of(call)?))
}
