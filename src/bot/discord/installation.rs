//! What Discord says of the bot's set-up. Asking changes nothing.

use std::collections::HashMap;

use poise::serenity_prelude::ApplicationId;
use reqwest::Method;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;

use super::client::Client;
use super::gateway::{Connection, Gateway, explain, invite};
use crate::bot::error::Error;

pub struct Installation {
    pub name: String,
    pub invite: String,
    /// Whether servers and users can install it, if Discord says.
    pub installs: Option<(bool, bool)>,
    /// Discord then sends interactions there, and not to the gateway.
    pub has_endpoint: bool,
    pub needs_code_grant: bool,
    pub logins_left: u32,
    /// Commands and subcommands, as they are typed.
    pub commands: Vec<String>,
}

#[derive(Deserialize)]
struct Application {
    id: ApplicationId,
    name: String,
    integration_types_config: Option<HashMap<String, IgnoredAny>>,
    interactions_endpoint_url: Option<String>,
    #[serde(default)]
    bot_require_code_grant: bool,
}

pub async fn read(connection: &Connection) -> Result<Installation, Error> {
    let client = Client::new(&connection.token, connection.api_url.clone())?;
    let application: Application = client
        .ask_once(Method::GET, "/applications/@me", None)
        .await
        .map_err(explain)?;
    let gateway: Gateway = client
        .ask_once(Method::GET, "/gateway/bot", None)
        .await
        .map_err(explain)?;
    let path = format!("/applications/{}/commands", application.id);
    let registered = client
        .ask_once(Method::GET, &path, None)
        .await
        .map_err(explain)?;
    Ok(Installation {
        name: application.name,
        invite: invite(application.id),
        installs: application
            .integration_types_config
            .map(|kinds| (kinds.contains_key("0"), kinds.contains_key("1"))),
        has_endpoint: application
            .interactions_endpoint_url
            .is_some_and(|url| !url.is_empty()),
        needs_code_grant: application.bot_require_code_grant,
        logins_left: gateway.session_start_limit.remaining,
        commands: command_names(&registered),
    })
}

pub fn command_names(definitions: &Value) -> Vec<String> {
    let name = |definition: &Value| definition["name"].as_str().unwrap_or_default().to_owned();
    let names = |command: &Value| {
        let options = command["options"].as_array().into_iter().flatten();
        let subcommands = options.filter(|option| option["type"] == 1);
        let paths = subcommands.map(|sub| format!("{} {}", name(command), name(sub)));
        paths.chain([name(command)]).collect::<Vec<_>>()
    };
    definitions
        .as_array()
        .into_iter()
        .flatten()
        .flat_map(names)
        .collect()
}
