//! `/settings wos`: a guild's default generation and model.

use poise::ChoiceParameter;

use super::input;
use crate::commands::prelude::*;
use crate::engine::wos::Profile;

command! { settings_wos(required_permissions = "MANAGE_GUILD") => set, WosSettings {
    #[min = 0] #[max = 99] r#gen: Option<u8>,
    model: Option<Profile>,
}}

async fn set(call: &Call, options: WosSettings) -> Result<Reply, Error> {
    let guild = call.guild()?;
    let generation = options
        .r#gen
        .or(call.settings.wos_generation)
        .filter(|&generation| generation > 0);
    if options.r#gen.is_some() {
        call.store().set_wos_generation(guild, generation).await?;
    }
    if let Some(model) = options.model {
        call.store()
            .set_wos_model(guild, Some(model.name()))
            .await?;
    }
    let model = input::profile(call, options.model);
    let changed = options.r#gen.is_some() || options.model.is_some();
    let shown = generation.map_or_else(
        || t!(call, "settings-generation-auto"),
        |newest| newest.to_string(),
    );
    Ok(Reply::new(t!(
        call,
        if changed {
            "settings-saved"
        } else {
            "settings-title"
        }
    ))
    .text(t!(
        call,
        "settings-wos-line",
        generation = shown,
        model = model.name()
    ))
    .note(t!(call, "wos-settings-note"))
    .data(call, || json!({ "gen": generation, "model": model })))
}
