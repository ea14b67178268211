//! What belongs to no game: rosters, events, settings and help.

mod about;
pub mod events;
mod help;
pub mod roster;
mod settings;
mod setup;

use crate::bot::app::Catalog;
use crate::bot::app::game::{Area, Game};
use crate::bot::discord::{Command, definition};

/// Every command, the guild's own and the games', in the order of the help.
pub fn commands(games: &[Game]) -> Vec<Command> {
    let general = vec![
        help::help(),
        about::about(),
        settings::language(),
        settings::settings(),
    ];
    let mut shared: Vec<Area> = vec![
        ("roster", roster::commands::commands()),
        ("event", events::commands::commands()),
        ("general", general),
    ];
    let mut areas: Vec<Area> = games.iter().flat_map(|game| (game.commands)()).collect();
    for (_, commands) in &mut areas {
        commands.retain_mut(|command| {
            let mut groups = shared.iter_mut().flat_map(|(_, commands)| commands);
            let group = groups.find(|group| group.name == command.name);
            group
                .map(|group| group.subcommands.append(&mut command.subcommands))
                .is_none()
        });
    }
    (shared.iter_mut().flat_map(|(_, commands)| commands)).for_each(roster::commands::arrange);
    // The help opens with what most people come for, and ends with the general commands.
    areas.extend(shared.pop());
    areas.splice(1..1, shared);
    let filed = |(area, commands): Area| {
        commands.into_iter().map(move |command| Command {
            category: Some(area.into()),
            ..command
        })
    };
    areas.into_iter().flat_map(filed).collect()
}

pub fn catalog(games: &'static [Game]) -> Catalog {
    definition::catalog(&commands(games), games)
}
