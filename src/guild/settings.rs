//! `/settings` for a guild, and `/language` for oneself.

use poise::ChoiceParameter;

use crate::bot::database::settings::Settings;
use crate::bot::discord::definition::LanguageChoice;
use crate::bot::prelude::*;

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
    let subcommands = vec![
        settings_show(),
        settings_language(),
        settings_officer_role(),
        settings_forget(),
    ];
    group("settings", subcommands)
}

async fn set_own_language(call: &Call, OwnLanguage { value }: OwnLanguage) -> Result<Reply, Error> {
    call.store()
        .set_own_language(call.caller.user, value.0)
        .await?;
    let lang = call.caller.language(&Settings {
        own_language: value.0,
        ..call.settings.clone()
    });
    let text = value.0.map_or_else(
        || t!(lang, "language-own-auto"),
        |chosen| t!(lang, "language-own", language = chosen.name()),
    );
    Ok(Reply::new(t!(lang, "language-title"))
        .text(text)
        .notes((lang != Lang::EN).then(|| t!(lang, "language-corrections")))
        .data(call, || json!({ "language": value })))
}

async fn set_language(call: &Call, GuildLanguage { value }: GuildLanguage) -> Result<Reply, Error> {
    call.store().set_language(call.guild()?, value.0).await?;
    let lang = call.caller.language(&Settings {
        language: value.0,
        ..call.settings.clone()
    });
    Ok(Reply::new(t!(lang, "settings-saved"))
        .text(language_line(lang, value.0))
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
    let games = call.app.catalog.games.iter();
    let (lines, fields): (Vec<_>, Vec<_>) =
        games.filter_map(|game| Some(game.settings?(call))).unzip();
    Ok(Reply::new(t!(call, "settings-title"))
        .text(language_line(call.lang, settings.language))
        .text(officers_line(call.lang, settings.officer_role))
        .lines(lines)
        .note(t!(call, "language-override"))
        .data(call, || {
            let own = [
                (
                    "language".into(),
                    LanguageChoice(settings.language).name().into(),
                ),
                (
                    "officer_role".into(),
                    settings.officer_role.map(|id| id.to_string()).into(),
                ),
            ];
            fields
                .into_iter()
                .flatten()
                .chain(own)
                .collect::<serde_json::Value>()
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
        |chosen| chosen.name().to_owned(),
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
