//! How a command is defined once, for poise and for every other door.

use poise::ChoiceParameter;
use poise::serenity_prelude::{self as serenity, CommandOption, CommandOptionType, Permissions};

use super::Command;
use crate::bot::app::{Catalog, Handler, Kind, OptionSpec, Spec};
use crate::bot::game::Game;
use crate::bot::i18n::Lang;
use crate::bot::request::Upload;

/// The longest text that an option takes unless it says otherwise.
const USUAL_MAX_LENGTH: usize = 500;

/// Defines a slash command, the struct of its options and its handler.
///
/// The flags and attributes are poise's own. `=> path` after an option names its autocomplete function.
macro_rules! command {
    ($name:ident($($flag:tt)*) => $run:path, $Options:ident {
        $($(#[$($attribute:tt)*])* $field:ident: $type:ident $(<$inner:ident>)? $(=> $complete:path)?,)*
    }) => {
        #[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
        #[serde(deny_unknown_fields)]
        pub struct $Options { $(pub $field: $type $(<$inner>)?,)* }

        impl $crate::bot::request::Options for $Options {
            const COMMAND: &'static str = stringify!($name);
        }

        impl $Options {
            fn handler() -> $crate::bot::app::Handler {
                $crate::bot::app::Handler {
                    run: |call, options| Box::pin(async move {
                        $run(call, $crate::bot::app::read_options::<Self>(call.lang, options)?).await
                    }),
                    completers: vec![$($((stringify!($field), |call, typed| Box::pin($complete(call, typed))),)?)*],
                }
            }
        }

        // Only its signature is used: poise reads the command's description from it.
        #[allow(clippy::too_many_arguments, unused_variables)]
        #[poise::command(slash_command, custom_data = $Options::handler(), $($flag)*)]
        pub async fn $name(
            ctx: $crate::bot::discord::Context<'_>,
            $($(#[$($attribute)*])* $field: $type $(<$inner>)?,)*
        ) -> std::result::Result<(), $crate::bot::error::Error> {
            Ok(())
        }
    };
}
pub(crate) use command;

/// Lets an enum be a command's option. Each name must be the one that serde gives the variant.
macro_rules! choices {
    ($Enum:ident { $($Variant:ident = $name:literal),+ $(,)? }) => {
        impl poise::ChoiceParameter for $Enum {
            fn list() -> std::borrow::Cow<'static, [poise::CommandParameterChoice]> {
                [$($name),+].into_iter().map($crate::bot::discord::definition::choice).collect()
            }

            fn from_index(index: usize) -> Option<Self> {
                [$(Self::$Variant),+].into_iter().nth(index)
            }

            fn from_name(name: &str) -> Option<Self> {
                Self::from_index([$($name),+].iter().position(|&own| own == name)?)
            }

            fn name(&self) -> &'static str {
                match self {
                    $(Self::$Variant => $name,)+
                }
            }

            fn localized_name(&self, _: &str) -> Option<&'static str> {
                None
            }
        }
    };
}
pub(crate) use choices;

pub fn choice(name: &'static str) -> poise::CommandParameterChoice {
    poise::CommandParameterChoice {
        name: name.into(),
        localizations: Default::default(),
        __non_exhaustive: (),
    }
}

/// A command made of subcommands. In the group `roster`, `roster_add` becomes `/roster add`.
pub fn group(name: &'static str, mut subcommands: Vec<Command>) -> Command {
    for command in &mut subcommands {
        command.name = command
            .name
            .trim_start_matches(name)
            .trim_start_matches('_')
            .replace('_', "-")
            .into();
    }
    Command {
        name: name.into(),
        identifying_name: name.into(),
        // poise skips a command without an action, though Discord never runs a group.
        slash_action: Some(|_| Box::pin(async { Ok(()) })),
        subcommands,
        ..Command::default()
    }
}

/// Reads poise's descriptions, which are plain data, for the doors that have no Discord connection.
pub fn catalog(commands: &[Command], games: &'static [Game]) -> Catalog {
    let mut specs = Vec::new();
    for top in commands {
        let area = top.category.as_deref().unwrap_or_default();
        specs.extend(spec(top, top.name.to_string(), area));
        specs.extend(
            top.subcommands
                .iter()
                .filter_map(|sub| spec(sub, format!("{} {}", top.name, sub.name), area)),
        );
    }
    Catalog { specs, games }
}

pub(super) fn officers_only(command: &Command) -> bool {
    command
        .required_permissions
        .contains(Permissions::MANAGE_GUILD)
}

fn spec(command: &Command, path: String, area: &str) -> Option<Spec> {
    Some(Spec {
        handler: command.custom_data.downcast_ref::<Handler>()?.clone(),
        id: command.identifying_name.to_string(),
        path,
        area: area.to_owned(),
        options: command
            .parameters
            .iter()
            .filter_map(|option| option_spec(option.create_as_slash_command_option()?))
            .collect(),
        guild_only: command.guild_only,
        officers_only: officers_only(command),
        private: command.ephemeral,
        hidden: command.hide_in_help,
    })
}

/// The builder has no getters, so it is read back through its JSON.
fn option_spec(builder: serenity::CreateCommandOption) -> Option<OptionSpec> {
    let option: CommandOption = serde_json::from_value(serde_json::to_value(builder).ok()?).ok()?;
    let bound =
        |number: &Option<serde_json::Number>| number.as_ref().and_then(serde_json::Number::as_f64);
    let range =
        bound(&option.min_value).unwrap_or(f64::MIN)..=bound(&option.max_value).unwrap_or(f64::MAX);
    let kind = match option.kind {
        _ if !option.choices.is_empty() => Kind::Choice(
            option
                .choices
                .into_iter()
                .map(|choice| choice.name)
                .collect(),
        ),
        CommandOptionType::Integer => Kind::Integer(range),
        CommandOptionType::Number => Kind::Number(range),
        CommandOptionType::Boolean => Kind::Boolean,
        CommandOptionType::User | CommandOptionType::Role => Kind::Mention,
        CommandOptionType::Attachment => Kind::File,
        _ => Kind::Text,
    };
    let max_length = option.max_length.map_or(USUAL_MAX_LENGTH, usize::from);
    Some(OptionSpec {
        name: option.name,
        kind,
        required: option.required,
        max_length,
    })
}

#[poise::async_trait]
impl poise::SlashArgument for Upload {
    async fn extract(
        _: &serenity::Context,
        _: &serenity::CommandInteraction,
        value: &serenity::ResolvedValue<'_>,
    ) -> Result<Self, poise::SlashArgError> {
        match value {
            serenity::ResolvedValue::Attachment(attachment) => Ok(Self {
                name: attachment.filename.clone(),
            }),
            _ => Err(poise::SlashArgError::new_command_structure_mismatch(
                "expected an attachment",
            )),
        }
    }

    fn create(builder: serenity::CreateCommandOption) -> serenity::CreateCommandOption {
        builder.kind(CommandOptionType::Attachment)
    }
}

/// A language as an option. None is `auto`.
#[derive(Clone, Copy, Debug, serde::Serialize, serde::Deserialize)]
#[serde(into = "String", from = "String")]
pub struct LanguageChoice(pub Option<Lang>);

impl LanguageChoice {
    fn all() -> impl Iterator<Item = Self> {
        [None].into_iter().chain(Lang::all().map(Some)).map(Self)
    }
}

impl From<String> for LanguageChoice {
    fn from(code: String) -> Self {
        Self(Lang::from_locale(&code))
    }
}

impl From<LanguageChoice> for String {
    fn from(choice: LanguageChoice) -> Self {
        choice.name().to_owned()
    }
}

impl ChoiceParameter for LanguageChoice {
    fn list() -> std::borrow::Cow<'static, [poise::CommandParameterChoice]> {
        Self::all()
            .map(|language| choice(language.name()))
            .collect()
    }

    fn from_index(index: usize) -> Option<Self> {
        Self::all().nth(index)
    }

    fn from_name(name: &str) -> Option<Self> {
        Self::all().find(|language| language.name() == name)
    }

    fn name(&self) -> &'static str {
        self.0.map_or("auto", Lang::code)
    }

    fn localized_name(&self, _: &str) -> Option<&'static str> {
        None
    }
}
