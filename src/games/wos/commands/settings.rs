//! `/settings wos`: a guild's default generation and model.

use poise::ChoiceParameter;
use serde_json::{Map, Value};

use crate::bot::prelude::*;
use crate::games::wos::engine::Profile;
use crate::games::wos::input;
use crate::games::wos::settings;

command! { settings_wos(required_permissions = "MANAGE_GUILD") => set, WosSettings {
    #[min = 0] #[max = 99] r#gen: Option<u8>,
    model: Option<Profile>,
}}

async fn set(call: &Call, options: WosSettings) -> Result<Reply, Error> {
    let guild = call.guild()?;
    let generation = options
        .r#gen
        .or(settings::generation(call))
        .filter(|&generation| generation > 0);
    if options.r#gen.is_some() {
        call.store()
            .set_game_setting(
                guild,
                settings::GENERATION,
                generation.map(|newest| newest.to_string()),
            )
            .await?;
    }
    if let Some(model) = options.model {
        call.store()
            .set_game_setting(guild, settings::MODEL, Some(model.name().to_owned()))
            .await?;
    }
    let model = input::profile(call, options.model);
    let changed = options.r#gen.is_some() || options.model.is_some();
    let title = if changed {
        "settings-saved"
    } else {
        "settings-title"
    };
    let (line, data) = describe(call, generation, model);
    Ok(Reply::new(t!(call, title))
        .text(line)
        .note(t!(call, "wos-settings-note"))
        .data(call, || data.into()))
}

pub fn show(call: &Call) -> (String, Map<String, Value>) {
    describe(call, settings::generation(call), input::profile(call, None))
}

fn describe(call: &Call, generation: Option<u8>, model: Profile) -> (String, Map<String, Value>) {
    let shown = generation.map_or_else(
        || t!(call, "settings-generation-auto"),
        |newest| newest.to_string(),
    );
    let line = t!(
        call,
        "settings-wos-line",
        generation = shown,
        model = model.name()
    );
    let data = [
        ("gen".into(), generation.into()),
        ("model".into(), model.name().into()),
    ];
    (line, Map::from_iter(data))
}
