//! The slash commands. Each resolves names, calls an engine and builds a reply.

mod about;
mod battle;
mod help;
mod rally;
mod roster;
mod settings;
mod solgard;
mod spam;
mod swu;
mod wos;

use crate::discord::Command;

/// What nearly every handler needs.
mod prelude {
    pub use poise::serenity_prelude::{RoleId, UserId};
    pub use serde_json::json;

    pub use crate::app::{Call, quote};
    pub use crate::discord::Command;
    pub(crate) use crate::discord::definition::{choices, command, group};
    pub(crate) use crate::error::{Error, refusal};
    pub(crate) use crate::i18n::{Lang, t};
    pub use crate::reply::{Button, Column, Field, Form, Reply, Select, Suggestion, Table};
    pub use crate::request::Upload;
    pub(crate) use crate::{markup, names};
}

/// Every command, in the order of the help. An area's title is the wording `area-NAME`.
pub fn all() -> Vec<Command> {
    let areas = [
        ("wos", wos::commands()),
        ("roster", roster::commands()),
        ("rally", rally::commands()),
        ("battle", battle::commands()),
        ("swu", swu::commands()),
        ("solgard", solgard::commands()),
        ("spam", spam::commands()),
        (
            "general",
            vec![
                help::help(),
                about::about(),
                settings::language(),
                settings::settings(),
            ],
        ),
    ];
    let filed = |(area, commands): (&'static str, Vec<Command>)| {
        commands.into_iter().map(move |command| Command {
            category: Some(area.into()),
            ..command
        })
    };
    areas.into_iter().flat_map(filed).collect()
}
