//! The commands as Discord gets them: described in every language, and installable where they make sense.

use std::borrow::Cow;

use poise::serenity_prelude::{InstallationContext, InteractionContext, Permissions};

use super::definition::officers_only;
use super::{Command, exchange};
use crate::app::Catalog;
use crate::i18n::{Lang, t};

type Localizations = Cow<'static, [(Cow<'static, str>, Cow<'static, str>)]>;

/// Readies the commands for poise, leaving out those that only buttons reach.
pub fn prepare(mut commands: Vec<Command>, catalog: &Catalog) -> Vec<Command> {
    commands.retain(|command| !command.hide_in_help);
    for command in &mut commands {
        command.subcommands.retain(|sub| !sub.hide_in_help);
        let (installs, contexts) = if needs_guild(command) {
            (
                vec![InstallationContext::Guild],
                vec![InteractionContext::Guild],
            )
        } else {
            (
                vec![InstallationContext::Guild, InstallationContext::User],
                vec![
                    InteractionContext::Guild,
                    InteractionContext::BotDm,
                    InteractionContext::PrivateChannel,
                ],
            )
        };
        (command.install_context, command.interaction_context) = (Some(installs), Some(contexts));
        describe(command, "cmd", catalog);
    }
    commands
}

fn needs_guild(command: &Command) -> bool {
    match command.subcommands.as_slice() {
        [] => command.guild_only || officers_only(command),
        subcommands => subcommands.iter().all(needs_guild),
    }
}

fn describe(command: &mut Command, parent_key: &str, catalog: &Catalog) {
    let key = format!("{parent_key}-{}", command.name);
    command.description = Some(t!(Lang::En, key).into());
    command.description_localizations = localize(|lang| Some(t!(lang, key)));
    // Rights are checked where buttons are checked too, and the officer role counts there.
    (command.guild_only, command.required_permissions) = (false, Permissions::empty());
    let spec = catalog.get(&command.identifying_name);
    for option in &mut command.parameters {
        let key = format!("{key}.{}", option.name);
        option.description = Some(t!(Lang::En, key).into());
        option.description_localizations = localize(|lang| Some(t!(lang, key)));
        for choice in option.choices.to_mut() {
            let key = format!("{key}-{}", choice.name);
            choice.localizations = localize(|lang| lang.optional(&key));
        }
        if spec.is_some_and(|spec| spec.completer(&option.name).is_some()) {
            option.autocomplete_callback = Some(|ctx, _| Box::pin(exchange::suggest(ctx)));
        }
    }
    for subcommand in &mut command.subcommands {
        describe(subcommand, &key, catalog);
    }
}

fn localize(wording: impl Fn(Lang) -> Option<String>) -> Localizations {
    let others = Lang::ALL.into_iter().filter(|&lang| lang != Lang::En);
    others
        .filter_map(|lang| Some((lang.code().into(), wording(lang)?.into())))
        .collect()
}
