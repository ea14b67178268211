//! `/settings` for a guild, and `/language` for oneself.

use serde::{Deserialize, Serialize};

use super::prelude::*;
use crate::store::settings::Settings;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum LanguageChoice {
    Auto,
    En,
    Ko,
    Fr,
}
choices!(LanguageChoice { Auto = "auto", En = "en", Ko = "ko", Fr = "fr" });

impl LanguageChoice {
    fn lang(self) -> Option<Lang> {
        Lang::from_locale(poise::ChoiceParameter::name(&self))
    }
}

command! { language(ephemeral) => set_own_language, OwnLanguage {
    value: LanguageChoice,
}}

command! { settings_show(guild_only) => show, ShowSettings {} }

command! { settings_language(required_permissions = "MANAGE_GUILD") => set_language, GuildLanguage {
    value: LanguageChoice,
}}

command! { settings_officer_role(required_permissions = "MANAGE_GUILD") => set_officer_role, OfficerRole {
    role: Option<RoleId>,
}}

command! { settings_forget(required_permissions = "MANAGE_GUILD", ephemeral) => forget, ForgetGuild {
    confirm: Option<bool>,
}}

pub fn settings() -> Command {
    let own = [
        settings_show(),
        settings_language(),
        settings_officer_role(),
    ];
    group(
        "settings",
        own.into_iter()
            .chain(super::wos::settings())
            .chain([settings_forget()])
            .collect(),
    )
}

async fn set_own_language(call: &Call, OwnLanguage { value }: OwnLanguage) -> Result<Reply, Error> {
    call.store()
        .set_own_language(call.caller.user, value.lang())
        .await?;
    let lang = call.caller.language(&Settings {
        own_language: value.lang(),
        ..call.settings.clone()
    });
    let text = value.lang().map_or_else(
        || t!(lang, "language-own-auto"),
        |chosen| t!(lang, "language-own", language = t!(chosen, "language-name")),
    );
    Ok(Reply::new(t!(lang, "language-title"))
        .text(text)
        .data(call, || json!({ "language": value })))
}

async fn set_language(call: &Call, GuildLanguage { value }: GuildLanguage) -> Result<Reply, Error> {
    call.store()
        .set_language(call.guild()?, value.lang())
        .await?;
    let lang = call.caller.language(&Settings {
        language: value.lang(),
        ..call.settings.clone()
    });
    Ok(Reply::new(t!(lang, "settings-saved"))
        .text(language_line(lang, value.lang()))
        .note(t!(lang, "language-override"))
        .data(call, || json!({ "language": value })))
}

async fn set_officer_role(call: &Call, OfficerRole { role }: OfficerRole) -> Result<Reply, Error> {
    let role = role.map(RoleId::get);
    call.store().set_officer_role(call.guild()?, role).await?;
    Ok(Reply::new(t!(call, "settings-saved"))
        .text(officers_line(call.lang, role))
        .data(
            call,
            || json!({ "officer_role": role.map(|id| id.to_string()) }),
        ))
}

async fn show(call: &Call, _: ShowSettings) -> Result<Reply, Error> {
    let settings = &call.settings;
    let generation = settings.wos_generation.map_or_else(
        || t!(call, "settings-generation-auto"),
        |generation| generation.to_string(),
    );
    let model = settings.wos_model.as_deref().unwrap_or("classic");
    Ok(Reply::new(t!(call, "settings-title"))
        .text(language_line(call.lang, settings.language))
        .text(officers_line(call.lang, settings.officer_role))
        .text(t!(
            call,
            "settings-wos-line",
            generation = generation,
            model = model
        ))
        .note(t!(call, "language-override"))
        .data(call, || {
            json!({
                "language": settings.language.map_or("auto", Lang::code),
                "officer_role": settings.officer_role.map(|id| id.to_string()),
                "gen": settings.wos_generation,
                "model": model,
            })
        }))
}

async fn forget(call: &Call, ForgetGuild { confirm }: ForgetGuild) -> Result<Reply, Error> {
    let erased = confirm == Some(true);
    let reply = if erased {
        call.store().forget_guild(call.guild()?).await?;
        Reply::new(t!(call, "forget-guild-done"))
    } else {
        let confirm = Button::new(
            t!(call, "forget-guild-button"),
            &ForgetGuild {
                confirm: Some(true),
            },
        )
        .danger();
        Reply::new(t!(call, "forget-guild-title"))
            .text(t!(call, "forget-guild-warning"))
            .button(confirm)
    };
    Ok(reply.data(call, || json!({ "erased": erased })))
}

fn language_line(lang: Lang, chosen: Option<Lang>) -> String {
    let language = chosen.map_or_else(
        || t!(lang, "language-auto"),
        |chosen| t!(chosen, "language-name"),
    );
    t!(lang, "settings-language-line", language = language)
}

fn officers_line(lang: Lang, role: Option<u64>) -> String {
    match role {
        Some(role) => t!(
            lang,
            "settings-officers-role",
            role = markup::role_mention(role)
        ),
        None => t!(lang, "settings-officers-no-role"),
    }
}
