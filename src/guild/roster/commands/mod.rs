//! `/roster` and `/me`, and the way in to rosters for the other games' commands.

pub mod access;
pub mod complete;
mod describe;
mod export;
mod forget;
mod heroes;
mod history;
mod import;
mod lookup;
mod me;
mod members;
mod profile;
mod rosters;
mod show;
mod update;
pub mod upload;
mod writing;

use crate::bot::prelude::*;

pub fn commands() -> Vec<Command> {
    let roster = vec![
        show::roster_show(),
        show::roster_who(),
        import::roster_import(),
        export::roster_export(),
        members::roster_add(),
        members::roster_set(),
        members::roster_link(),
        members::roster_move(),
        members::roster_remove(),
        rosters::roster_list(),
        rosters::roster_create(),
        rosters::roster_rename(),
        rosters::roster_default(),
        rosters::roster_delete(),
        history::roster_history(),
        history::roster_undo(),
        import::roster_preview(),
        import::roster_confirm(),
        import::roster_cancel(),
    ];
    let me = vec![
        me::me_show(),
        me::me_set(),
        me::me_add(),
        me::me_link(),
        forget::me_forget(),
    ];
    vec![group("roster", roster), group("me", me)]
}
