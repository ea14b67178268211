//! The commands as Discord gets them: described in every language, and installable where they make sense.

use std::borrow::Cow;

use itertools::Itertools;
use poise::serenity_prelude::{
    CommandType, CreateAutocompleteResponse, CreateCommand, InstallationContext,
    InteractionContext, Permissions,
};
use serde_json::value::{RawValue, to_raw_value};

use super::Command;
use super::definition::officers_only;
use crate::bot::app::{Catalog, Spec};
use crate::bot::i18n::{Lang, Wording, t};

const DISCORD_LOCALES: [&str; 32] = [
    "bg", "cs", "da", "de", "el", "en-GB", "en-US", "es-419", "es-ES", "fi", "fr", "hi", "hr",
    "hu", "id", "it", "ja", "ko", "lt", "nl", "no", "pl", "pt-BR", "ro", "ru", "sv-SE", "th", "tr",
    "uk", "vi", "zh-CN", "zh-TW",
];

type Localizations = Cow<'static, [(Cow<'static, str>, Cow<'static, str>)]>;

/// The slash commands, leaving out those that only buttons reach, and then the message commands.
pub fn definitions(
    mut commands: Vec<Command>,
    catalog: &Catalog,
) -> serde_json::Result<Vec<Box<RawValue>>> {
    commands.retain(|command| !command.hide_in_help);
    for command in &mut commands {
        command.subcommands.retain(|sub| !sub.hide_in_help);
        let (installs, contexts) = places(needs_guild(command));
        (command.install_context, command.interaction_context) = (Some(installs), Some(contexts));
        describe(command, "cmd", catalog);
    }
    let mut menus: Vec<(String, CreateCommand)> =
        catalog.specs.iter().filter_map(message_command).collect();
    // One language at a time, so that memory does not grow with their number.
    for lang in Lang::all().filter(|&lang| lang != Lang::EN) {
        let is_served = |locale: &&str| Lang::from_locale(locale) == Some(lang);
        let translation = Translation {
            wording: lang.load(),
            locales: DISCORD_LOCALES.into_iter().filter(is_served).collect(),
        };
        for command in &mut commands {
            translation.apply(command, "cmd");
        }
        for (key, menu) in &mut menus {
            if let Some(name) = translation.wording.get(key, &[]) {
                let translate =
                    |menu: CreateCommand, &locale: &&str| menu.name_localized(locale, &name);
                *menu = translation.locales.iter().fold(menu.clone(), translate);
            }
        }
    }
    // One at a time, as a tree of them all takes megabytes. The tree puts the keys in order.
    let slash = commands
        .into_iter()
        .filter_map(|command| command.create_as_slash_command());
    let all = slash.chain(menus.into_iter().map(|(_, menu)| menu));
    let all: Vec<Box<RawValue>> = all
        .map(|command| to_raw_value(&serde_json::to_value(command)?))
        .try_collect()?;
    Ok(all)
}

/// With the key of its name.
fn message_command(spec: &Spec) -> Option<(String, CreateCommand)> {
    let key = spec.menu_key();
    let name = Lang::EN.optional(&key).filter(|_| spec.hidden)?;
    let (installs, contexts) = places(spec.guild_only || spec.officers_only);
    let command = CreateCommand::new(name).kind(CommandType::Message);
    Some((key, command.integration_types(installs).contexts(contexts)))
}

fn places(needs_guild: bool) -> (Vec<InstallationContext>, Vec<InteractionContext>) {
    let (mut installs, mut contexts) = (
        vec![InstallationContext::Guild],
        vec![InteractionContext::Guild],
    );
    if !needs_guild {
        installs.push(InstallationContext::User);
        contexts.extend([
            InteractionContext::BotDm,
            InteractionContext::PrivateChannel,
        ]);
    }
    (installs, contexts)
}

fn needs_guild(command: &Command) -> bool {
    match command.subcommands.as_slice() {
        [] => command.guild_only || officers_only(command),
        subcommands => subcommands.iter().all(needs_guild),
    }
}

fn describe(command: &mut Command, parent_key: &str, catalog: &Catalog) {
    let key = format!("{parent_key}-{}", command.name);
    command.description = Some(t!(Lang::EN, key).into());
    // Rights are checked where buttons are checked too, and the officer role counts there.
    (command.guild_only, command.required_permissions) = (false, Permissions::empty());
    let spec = catalog.get(&command.identifying_name);
    for option in &mut command.parameters {
        let key = format!("{key}.{}", option.name);
        option.description = Some(t!(Lang::EN, key).into());
        for choice in option
            .choices
            .to_mut()
            .iter_mut()
            .filter(|_| command.name == "language")
        {
            // Each language goes by its own name, whoever reads the list.
            if let Some(lang) = Lang::all().find(|lang| lang.code() == choice.name) {
                choice.localizations = DISCORD_LOCALES
                    .iter()
                    .map(|&locale| (locale.into(), lang.name().into()))
                    .collect();
            }
        }
        if spec.is_some_and(|spec| spec.completer(&option.name).is_some()) {
            // poise marks an option for autocomplete when it has a callback. The responder gives the suggestions.
            option.autocomplete_callback =
                Some(|_, _| Box::pin(async { CreateAutocompleteResponse::new() }));
        }
    }
    for subcommand in &mut command.subcommands {
        describe(subcommand, &key, catalog);
    }
}

struct Translation {
    wording: Wording,
    locales: Vec<&'static str>,
}

impl Translation {
    fn apply(&self, command: &mut Command, parent_key: &str) {
        let key = format!("{parent_key}-{}", command.name);
        self.add(
            &mut command.description_localizations,
            self.wording.get(&key, &[]),
        );
        for option in &mut command.parameters {
            let key = format!("{key}.{}", option.name);
            self.add(
                &mut option.description_localizations,
                self.wording.get(&key, &[]),
            );
            for choice in option.choices.to_mut() {
                let label = self.wording.get(&format!("{key}-{}", choice.name), &[]);
                self.add(&mut choice.localizations, label);
            }
        }
        for subcommand in &mut command.subcommands {
            self.apply(subcommand, &key);
        }
    }

    fn add(&self, localizations: &mut Localizations, text: Option<String>) {
        let localized = |&locale: &&'static str| Some((locale.into(), text.clone()?.into()));
        localizations
            .to_mut()
            .extend(self.locales.iter().filter_map(localized));
    }
}
