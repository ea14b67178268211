//! `theorycrab ask`.

use std::sync::Arc;

use serde_json::json;

use super::arguments::Ask;
use crate::bot::app::{App, Caller};
use crate::bot::batch::{print, print_json};
use crate::bot::error::Error;
use crate::bot::i18n::{Lang, t};
use crate::bot::packs::write_atomically;
use crate::bot::terminal;

pub async fn ask(
    app: &Arc<App>,
    ask: &Ask,
    lang: Option<Lang>,
    as_json: bool,
) -> Result<(), Error> {
    let caller = Caller {
        guild: Some(ask.guild.get()),
        user: ask.user.get(),
        name: format!("user{}", ask.user),
        manages_guild: true,
        forced_language: lang,
        local: true,
        ..Caller::default()
    };
    let mut call = app.call(caller).await;
    let line = ask.line.join(" ");
    if let Some(unfinished) = line.strip_prefix('?') {
        let line = terminal::parse(&app.catalog, call.lang, unfinished)?;
        let suggestions = call
            .complete(line.request, line.last.unwrap_or_default())
            .await?;
        let values: Vec<String> = suggestions
            .into_iter()
            .map(|suggestion| suggestion.value)
            .collect();
        return if as_json {
            print_json(&json!({ "suggestions": values }))
        } else {
            print(&values.join("\n"))
        };
    }

    let (_, reply) = terminal::ask(&mut call, &line).await?;
    if let Some(form) = &reply.form {
        return Err(Error::User(form.unanswered(call.lang)));
    }
    for file in &reply.files {
        let path = ask.out.join(&file.name);
        write_atomically(&path, &file.bytes)?;
        eprintln!(
            "{}",
            t!(call, "cli-wrote", path = path.display().to_string())
        );
    }
    match (as_json, &reply.data) {
        (false, _) => print(&terminal::text(&app.catalog, &reply)),
        (true, serde_json::Value::Null) => print_json(&json!({})),
        (true, data) => print_json(data),
    }
}
