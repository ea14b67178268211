//! What Discord sends, in short.

use serde_json::{Value, json};
use theorycrab::internals::bot::i18n::Lang;
use theorycrab::internals::bot::terminal;
use theorycrab::internals::{games, guild};

use crate::limits::items;

pub const APPLICATION: u64 = 7_000_000_000;
/// On shard 0 of 2; adding [`NEXT_SHARD`] gives a guild on shard 1.
pub const GUILD: u64 = 2000 << 22;
pub const NEXT_SHARD: u64 = 1 << 22;
const MANAGE_GUILD: u64 = 1 << 5;
const STAMP: &str = "2026-01-01T00:00:00Z";

#[derive(Clone, Copy)]
pub struct Actor {
    pub guild: Option<u64>,
    pub user: u64,
    pub permissions: u64,
    pub roles: &'static [&'static str],
    pub locale: &'static str,
    pub user_install: bool,
}

pub const OFFICER: Actor = Actor {
    guild: Some(GUILD),
    user: 11,
    permissions: MANAGE_GUILD,
    roles: &[],
    locale: "en-US",
    user_install: false,
};
pub const MEMBER: Actor = Actor {
    user: 12,
    permissions: 0,
    ..OFFICER
};

pub fn user(id: u64) -> Value {
    json!({ "id": id.to_string(), "username": format!("user{id}"), "discriminator": "0" })
}

pub fn application() -> Value {
    json!({
        "id": APPLICATION.to_string(), "name": "bot", "description": "", "bot_public": true,
        "bot_require_code_grant": false, "integration_types_config": { "0": {}, "1": {} },
    })
}

pub fn ready(shard: &Value, guilds: &[u64], gateway: &str) -> Value {
    let guilds: Vec<Value> = guilds
        .iter()
        .map(|id| json!({ "id": id.to_string(), "unavailable": true }))
        .collect();
    json!({
        "v": 10, "user": user(APPLICATION), "guilds": guilds, "session_id": shard[0].to_string(), "shard": shard,
        "resume_gateway_url": gateway, "application": { "id": APPLICATION.to_string(), "flags": 0 },
    })
}

pub fn message(flags: &Value) -> Value {
    json!({
        "id": "5", "channel_id": "6", "author": user(APPLICATION), "content": "", "timestamp": STAMP, "tts": false, "type": 0,
        "mention_everyone": false, "mentions": [], "mention_roles": [], "attachments": [], "embeds": [], "pinned": false, "flags": flags,
    })
}

pub fn interaction(id: u64, kind: u8, data: Value, actor: Actor) -> Value {
    let owners = if actor.user_install {
        json!({ "1": actor.user.to_string() })
    } else {
        json!({ "0": actor.guild.unwrap_or(0).to_string() })
    };
    let mut interaction = json!({
        "id": id.to_string(), "application_id": APPLICATION.to_string(), "type": kind, "data": data, "version": 1,
        "token": format!("secret-{id}"), "channel_id": "6", "locale": actor.locale, "entitlements": [], "app_permissions": "0",
        "attachment_size_limit": 10 << 20, "authorizing_integration_owners": owners,
    });
    match actor.guild {
        Some(guild) => {
            interaction["guild_id"] = guild.to_string().into();
            interaction["member"] = json!({
                "user": user(actor.user), "roles": actor.roles, "permissions": actor.permissions.to_string(),
                "joined_at": STAMP, "deaf": false, "mute": false, "flags": 0,
            });
        }
        None => interaction["user"] = user(actor.user),
    }
    interaction
}

/// A typed line as the client would send it, going by what the bot registered.
pub fn command(registered: &Value, line: &str, autocomplete: bool) -> Value {
    let catalog = guild::catalog(games::ALL);
    let line = terminal::parse(&catalog, Lang::EN, line).unwrap();
    let named = |list: &Value, name: &str| {
        items(list)
            .iter()
            .find(|item| item["name"] == name)
            .expect(name)
            .clone()
    };
    let (top, sub) = line
        .spec
        .path
        .split_once(' ')
        .map_or((line.spec.path.as_str(), None), |(top, sub)| {
            (top, Some(sub))
        });
    let definition = sub.into_iter().fold(named(registered, top), |group, sub| {
        named(&group["options"], sub)
    });

    let mut resolved = json!({});
    let options = line.request.typed_options().map(|(name, text)| {
        let option = named(&definition["options"], name);
        let value = match option["type"].as_u64().unwrap() {
            _ if !items(&option["choices"]).is_empty() => named(&option["choices"], &text)["value"].clone(),
            4 | 5 | 10 => text.parse().unwrap(),
            11 => {
                let url = format!("http://127.0.0.1:1/files/{text}");
                resolved = json!({ "attachments": { "9": { "id": "9", "filename": text, "size": 1, "url": url, "proxy_url": url } } });
                "9".into()
            }
            _ => text.into(),
        };
        let mut sent = json!({ "name": name, "type": option["type"], "value": value });
        if autocomplete && line.last == Some(name) {
            assert_eq!(option["autocomplete"], true);
            sent["focused"] = true.into();
        }
        sent
    });
    let options: Value = options.collect();
    let options = sub.map_or(
        options.clone(),
        |sub| json!([{ "name": sub, "type": 1, "options": options }]),
    );
    json!({ "id": "8", "name": top, "type": 1, "options": options, "resolved": resolved })
}
