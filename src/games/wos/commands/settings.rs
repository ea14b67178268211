//! `/settings wos`: a guild's default generation and model.

use poise::ChoiceParameter;
use serde_json::{Map, Value};

use crate::bot::prelude::*;
use crate::games::wos::engine::advice::Method;
use crate::games::wos::{format, input, settings};

command! { settings_wos(required_permissions = "MANAGE_GUILD") => set, WosSettings {
    #[min = 0] #[max = 99] r#gen: Option<u8>,
    model: Option<Method>,
}}

async fn set(call: &Call, options: WosSettings) -> Result<Reply, Error> {
    let guild = call.guild()?;
    let generation = options
        .r#gen
        .or(settings::generation(call))
        .filter(|&generation| generation > 0);
    if options.r#gen.is_some() {
        let newest = generation.map(|newest| newest.to_string());
        (call
            .store()
            .set_game_setting(guild, settings::GENERATION, newest))
        .await?;
    }
    if let Some(model) = options.model {
        let name = (model != Method::default()).then(|| model.name().to_owned());
        (call.store().set_game_setting(guild, settings::MODEL, name)).await?;
    }
    let changed = options.r#gen.is_some() || options.model.is_some();
    let title = if changed {
        "settings-saved"
    } else {
        "settings-title"
    };
    let (line, data) = describe(call, generation, input::method(call, options.model));
    Ok(Reply::new(t!(call, title))
        .text(line)
        .note(t!(call, "wos-settings-note"))
        .data(call, || data))
}

pub fn show(call: &Call) -> (String, Map<String, Value>) {
    describe(call, settings::generation(call), input::method(call, None))
}

fn describe(call: &Call, generation: Option<u8>, method: Method) -> (String, Map<String, Value>) {
    let shown = generation.map_or_else(
        || t!(call, "settings-generation-auto"),
        |newest| newest.to_string(),
    );
    let line = t!(
        call,
        "settings-wos-line",
        generation = shown,
        model = method.name()
    );
    // `model` is the slot model, which the published figures come from whatever the method.
    let data = [
        ("gen".into(), generation.into()),
        (
            "model".into(),
            format::json(&method.profile().unwrap_or_default()),
        ),
        ("method".into(), format::json(&method)),
    ];
    (line, Map::from_iter(data))
}
