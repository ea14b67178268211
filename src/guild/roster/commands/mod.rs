//! `/roster` and `/me`, and the way in to rosters for the games' commands.

pub mod access;
pub mod accounts;
pub mod claims;
pub mod complete;
pub mod describe;
mod forget;
pub mod history;
mod lookup;
pub mod members;
pub mod profile;
mod rosters;
pub mod show;
pub mod update;
pub mod upload;
pub mod writing;

use crate::bot::prelude::*;

/// What people use most comes first in the help, whether it is the roster's own or a game's.
const FIRST: [(&str, &[&str]); 2] = [
    ("roster", &["show", "who", "import", "export", "add", "set"]),
    ("me", &["show", "set", "add"]),
];

pub fn commands() -> Vec<Command> {
    let roster = vec![
        show::roster_show(),
        members::roster_link(),
        claims::roster_claims(),
        members::roster_move(),
        members::roster_remove(),
        rosters::roster_list(),
        rosters::roster_create(),
        rosters::roster_rename(),
        rosters::roster_default(),
        rosters::roster_delete(),
        history::roster_history(),
        history::roster_undo(),
        claims::roster_approve(),
        claims::roster_decline(),
    ];
    let me = vec![accounts::me_link(), forget::me_forget()];
    vec![group("roster", roster), group("me", me)]
}

/// Orders `/roster` or `/me` once a game's commands have joined it.
pub fn arrange(group: &mut Command) {
    if let Some((_, first)) = FIRST.iter().find(|(name, _)| group.name == *name) {
        let place = |command: &Command| {
            first
                .iter()
                .take_while(|&&name| command.name != name)
                .count()
        };
        group.subcommands.sort_by_key(place);
    }
}
