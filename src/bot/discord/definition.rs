//! How a command is defined once, for Discord, buttons and the terminal.

use poise::ChoiceParameter;
use poise::serenity_prelude::{self as serenity, CommandOption, CommandOptionType, Permissions};

use super::Command;
use crate::bot::app::game::Game;
use crate::bot::app::{Catalog, Handler, Kind, OptionSpec, Spec};
use crate::bot::error::Error;
use crate::bot::i18n::Lang;
use crate::bot::request::Upload;

/// The longest text that an option takes unless it says otherwise.
const USUAL_MAX_LENGTH: usize = 500;

/// Defines a slash command, the struct of its options and its handler.
///
/// The flags and attributes are named as in poise, whose own macro would also generate a parser for each command that
/// is never used and is slow to compile. `=> path` after an option names its autocomplete function.
macro_rules! command {
    ($name:ident($($flag:ident $(= $flag_value:literal)?),*) => $run:path, $(#[$derive:meta])? $Options:ident {
        $($(#[$limit:ident = $value:literal])* $field:ident: $type:ident $(<$inner:ident>)? $(=> $complete:path)?,)*
    }) => {
        #[derive(Clone, Debug)]
        $(#[$derive])?
        pub struct $Options { $(pub $field: $type $(<$inner>)?,)* }

        impl $crate::bot::request::Options for $Options {
            const COMMAND: &'static str = stringify!($name);

            #[allow(unused_mut)]
            fn given(&self) -> serde_json::Map<String, serde_json::Value> {
                let mut options = serde_json::Map::new();
                $($crate::bot::request::give(&mut options, stringify!($field), &self.$field);)*
                options
            }
        }

        #[allow(unused_mut, unused_variables)]
        pub fn $name() -> $crate::bot::discord::Command {
            use $crate::bot::discord::definition;
            let handler = $crate::bot::app::Handler {
                run: |call, mut given| Box::pin(async move {
                    let options = $Options {
                        $($field: $crate::bot::app::take_option(call.lang, &mut given, stringify!($field))?,)*
                    };
                    $run(call, options).await
                }),
                completers: vec![$($((stringify!($field), |call, typed| Box::pin($complete(call, typed))),)?)*],
            };
            let options = vec![$({
                type Given = definition::given_type!($type $(<$inner>)?);
                definition::parameter(
                    stringify!($field),
                    stringify!($type) != "Option",
                    <Given as poise::SlashArgument>::choices(),
                    |option| {
                        let option = <Given as poise::SlashArgument>::create(option);
                        $(let option = definition::limit::$limit(option, $value);)*
                        option
                    },
                )
            }),*];
            let mut command = definition::slash_command(stringify!($name), handler, options);
            $(definition::flag::$flag(&mut command $(, $flag_value)?);)*
            command
        }
    };
}
pub(crate) use command;

/// Lets the options of one command be made from those of another, for a button between them. The rest are left out.
macro_rules! shared_options {
    ($One:ident <=> $($Other:ident),+: $($field:ident),+) => {
        shared_options!(@each $One, [$($field),+], $($Other),+);
    };
    (@each $One:ident, $fields:tt, $($Other:ident),+) => {$(
        shared_options!(@from $One, $Other, $fields);
        shared_options!(@from $Other, $One, $fields);
    )+};
    (@from $From:ident, $To:ident, [$($field:ident),+]) => {
        impl From<&$From> for $To {
            fn from(given: &$From) -> Self {
                let mut options = Self::default();
                $(options.$field.clone_from(&given.$field);)+
                options
            }
        }
    };
}
pub(crate) use shared_options;

macro_rules! given_type {
    (Option<$inner:ident>) => {
        $inner
    };
    ($type:ident) => {
        $type
    };
}
pub(crate) use given_type;

pub mod flag {
    use super::{Command, Permissions};

    pub fn guild_only(command: &mut Command) {
        command.guild_only = true;
    }

    pub fn ephemeral(command: &mut Command) {
        command.ephemeral = true;
    }

    pub fn hide_in_help(command: &mut Command) {
        command.hide_in_help = true;
    }

    pub fn required_permissions(command: &mut Command, name: &str) {
        command.required_permissions = Permissions::from_name(name).expect("a permission's name");
    }
}

pub mod limit {
    use poise::serenity_prelude::CreateCommandOption;

    pub fn min(option: CreateCommandOption, value: impl Into<f64>) -> CreateCommandOption {
        option.min_number_value(value.into())
    }

    pub fn max(option: CreateCommandOption, value: impl Into<f64>) -> CreateCommandOption {
        option.max_number_value(value.into())
    }

    pub fn max_length(option: CreateCommandOption, length: u16) -> CreateCommandOption {
        option.max_length(length)
    }
}

pub fn parameter(
    field: &'static str,
    required: bool,
    choices: std::borrow::Cow<'static, [poise::CommandParameterChoice]>,
    set_type: fn(serenity::CreateCommandOption) -> serenity::CreateCommandOption,
) -> poise::CommandParameter<(), Error> {
    poise::CommandParameter {
        name: field.trim_start_matches("r#").into(),
        name_localizations: Default::default(),
        description: None,
        description_localizations: Default::default(),
        required,
        channel_types: None,
        choices,
        type_setter: Some(set_type),
        autocomplete_callback: None,
        __non_exhaustive: (),
    }
}

pub fn slash_command(
    name: &'static str,
    handler: Handler,
    parameters: Vec<poise::CommandParameter<(), Error>>,
) -> Command {
    Command {
        custom_data: Box::new(handler),
        parameters,
        ..group(name, Vec::new())
    }
}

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
        // poise registers no command without an action. The responder runs the handler.
        slash_action: Some(|_| Box::pin(async { Ok(()) })),
        subcommands,
        ..Command::default()
    }
}

/// Reads poise's descriptions, which are plain data, into the catalog.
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
