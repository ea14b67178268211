//! The parts of an interaction that the bot uses. Reading no more means that a change elsewhere in it breaks nothing.

use std::collections::HashMap;

use poise::serenity_prelude::{
    ApplicationId, ChannelId, GuildId, InteractionId, Permissions, RoleId, UserId,
};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;

use crate::bot::app::{Caller, Catalog, Kind, Spec};
use crate::bot::i18n::Lang;
use crate::bot::request::Request;
use crate::util::markup;

pub const COMMAND: u8 = 2;
pub const COMPONENT: u8 = 3;
pub const AUTOCOMPLETE: u8 = 4;
pub const FORM: u8 = 5;
const MESSAGE_COMMAND: u8 = 3;
const SUBCOMMAND: u8 = 1;
const THREADS: [u8; 3] = [10, 11, 12];
const EPHEMERAL: u64 = 1 << 6;
const GUILD_INSTALL: &str = "0";

#[derive(Deserialize)]
pub struct Interaction {
    pub id: InteractionId,
    pub application_id: ApplicationId,
    pub token: String,
    #[serde(rename = "type")]
    pub kind: u8,
    pub data: Data,
    guild_id: Option<GuildId>,
    channel_id: Option<ChannelId>,
    channel: Option<Channel>,
    locale: Option<String>,
    guild_locale: Option<String>,
    member: Option<Member>,
    user: Option<User>,
    app_permissions: Option<Permissions>,
    authorizing_integration_owners: Option<HashMap<String, IgnoredAny>>,
    /// The message whose button was pressed.
    message: Option<Flags>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Data {
    name: String,
    #[serde(rename = "type")]
    kind: u8,
    options: Vec<GivenOption>,
    resolved: Resolved,
    pub custom_id: String,
    pub values: Vec<String>,
    components: Vec<Input>,
}

#[derive(Deserialize)]
struct GivenOption {
    name: String,
    #[serde(rename = "type")]
    kind: u8,
    #[serde(default)]
    value: Value,
    #[serde(default)]
    focused: bool,
    #[serde(default)]
    options: Vec<GivenOption>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Resolved {
    attachments: HashMap<String, File>,
    roles: HashMap<RoleId, Role>,
    messages: HashMap<String, Message>,
}

#[derive(Deserialize)]
pub struct File {
    filename: String,
    pub size: u64,
    pub url: String,
}

#[derive(Deserialize)]
struct Channel {
    #[serde(rename = "type")]
    kind: Option<u8>,
}

#[derive(Deserialize)]
struct Role {
    mentionable: Option<bool>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Message {
    content: String,
    attachments: Vec<File>,
    message_snapshots: Vec<Forwarded>,
}

#[derive(Deserialize)]
struct Forwarded {
    message: Message,
}

#[derive(Deserialize)]
struct Flags {
    flags: Option<u64>,
}

/// A form's text box, or the row that holds it.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Input {
    custom_id: String,
    value: Option<String>,
    components: Vec<Input>,
}

#[derive(Deserialize)]
struct Member {
    user: User,
    nick: Option<String>,
    permissions: Option<Permissions>,
    #[serde(default)]
    roles: Vec<RoleId>,
}

#[derive(Deserialize)]
struct User {
    id: UserId,
    username: String,
    global_name: Option<String>,
}

/// A slash command or a message command, as the catalog knows it.
pub struct Invocation<'a> {
    pub spec: &'a Spec,
    pub request: Request,
    pub file: Option<&'a File>,
    /// During autocomplete, the option being typed.
    pub focused: &'a str,
}

impl Interaction {
    pub fn caller(&self) -> Option<Caller> {
        let member = self.member.as_ref();
        let user = member.map(|member| &member.user).or(self.user.as_ref())?;
        let permissions = member
            .and_then(|member| member.permissions)
            .unwrap_or_default();
        let nick = member.and_then(|member| member.nick.as_ref());
        // Where only the user installed the app, we would never learn of a removal, so nothing is kept for that guild.
        let owners = self.authorizing_integration_owners.as_ref();
        let is_installed =
            owners.is_none_or(|owners| owners.is_empty() || owners.contains_key(GUILD_INSTALL));
        let roles = self.data.resolved.roles.iter();
        let unmentionable = roles.filter(|(_, role)| role.mentionable == Some(false));
        let channel_kind = self.channel.as_ref().and_then(|channel| channel.kind);
        Some(Caller {
            guild: self.guild_id.filter(|_| is_installed).map(GuildId::get),
            user: user.id.get(),
            channel: self.channel_id.map(ChannelId::get),
            in_thread: channel_kind.is_some_and(|kind| THREADS.contains(&kind)),
            bot_permissions: self.app_permissions.map(|rights| rights.bits()),
            unmentionable_roles: unmentionable.map(|(role, _)| role.get()).collect(),
            name: markup::clean(nick.or(user.global_name.as_ref()).unwrap_or(&user.username)),
            manages_guild: permissions.manage_guild() || permissions.administrator(),
            roles: member
                .iter()
                .flat_map(|member| &member.roles)
                .map(|role| role.get())
                .collect(),
            locale: self.locale.as_deref().and_then(Lang::from_locale),
            guild_locale: (self.guild_locale.as_deref())
                .map(|locale| Lang::from_locale(locale).unwrap_or_default()),
            ..Caller::default()
        })
    }

    pub fn is_on_private_message(&self) -> bool {
        let flags = self.message.as_ref().and_then(|message| message.flags);
        flags.is_some_and(|flags| flags & EPHEMERAL != 0)
    }
}

impl Data {
    /// None while Discord still shows another release's commands.
    pub fn invocation<'a>(&'a self, catalog: &'a Catalog) -> Option<Invocation<'a>> {
        if self.kind == MESSAGE_COMMAND {
            return self.message_command(catalog);
        }
        let (path, given) = match &self.options[..] {
            [sub] if sub.kind == SUBCOMMAND => {
                (format!("{} {}", self.name, sub.name), &sub.options)
            }
            _ => (self.name.clone(), &self.options),
        };
        let mut invocation = Invocation::of(catalog.listed().find(|spec| spec.path == path)?);
        for option in given {
            let value = match &invocation.spec.option(&option.name)?.kind {
                // A choice travels as its position.
                Kind::Choice(choices) => choices
                    .get(option.value.as_u64()? as usize)?
                    .as_str()
                    .into(),
                Kind::File => {
                    // Autocomplete names the file without describing it.
                    invocation.file = self.resolved.attachments.get(option.value.as_str()?);
                    invocation.file.map_or("", |file| &file.filename).into()
                }
                _ => option.value.clone(),
            };
            invocation
                .request
                .options
                .insert(option.name.clone(), value);
            if option.focused {
                invocation.focused = &option.name;
            }
        }
        Some(invocation)
    }

    /// The command gets the message's text as `text` and its first file as `file`, if it has those options.
    fn message_command<'a>(&'a self, catalog: &'a Catalog) -> Option<Invocation<'a>> {
        let is_named = |spec: &&Spec| {
            spec.hidden && Lang::EN.optional(&spec.menu_key()).as_ref() == Some(&self.name)
        };
        let mut invocation = Invocation::of(catalog.specs.iter().find(is_named)?);
        let message = self.resolved.messages.values().next()?;
        let message = message
            .message_snapshots
            .first()
            .map_or(message, |forwarded| &forwarded.message);
        let (spec, options) = (invocation.spec, &mut invocation.request.options);
        if spec.option("text").is_some() {
            options.insert("text".into(), message.content.as_str().into());
        }
        if let Some(file) = spec.option("file").and(message.attachments.first()) {
            options.insert("file".into(), file.filename.as_str().into());
            invocation.file = Some(file);
        }
        Some(invocation)
    }

    /// What was typed into a form, by option.
    pub fn answers(&self) -> impl Iterator<Item = (String, Value)> {
        let inputs = self.components.iter().flat_map(|row| &row.components);
        inputs.map(|input| {
            (
                input.custom_id.clone(),
                input.value.as_deref().unwrap_or_default().into(),
            )
        })
    }
}

impl<'a> Invocation<'a> {
    fn of(spec: &'a Spec) -> Self {
        Self {
            spec,
            request: Request {
                command: spec.id.clone(),
                ..Request::default()
            },
            file: None,
            focused: "",
        }
    }
}
