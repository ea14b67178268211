//! `/help`, built from the commands' own definitions.

use itertools::Itertools;

use super::setup;
use crate::bot::app::game::SetupStep;
use crate::bot::app::{Catalog, Kind, Spec};
use crate::bot::prelude::*;

command! { help(ephemeral) => explain, Help {
    command: Option<String> => complete_topic,
}}

async fn explain(call: &Call, options: Help) -> Result<Reply, Error> {
    let catalog = &call.app.catalog;
    let Some(typed) = options.command else {
        return Ok(overview(call, &setup::steps(call).await?));
    };
    let topic = call.resolve(&topics(catalog), &typed, "help-unknown", None, |topic| {
        format!("/{topic}")
    })?[0];
    let commands: Vec<&Spec> = catalog
        .listed()
        .filter(|spec| topics_of(spec).contains(&topic))
        .collect();
    let reply = match commands[..] {
        [spec] => one_command(call, spec),
        _ => several_commands(call, &commands),
    };
    Ok(reply.select(area_picker(call)).data(
        call,
        || json!({ "commands": commands.iter().map(|spec| &spec.path).collect_vec() }),
    ))
}

fn overview(call: &Call, steps: &[SetupStep]) -> Reply {
    let reply = Reply::new(t!(call, "help-title")).text(t!(call, "help-intro"));
    let mut reply = setup::show(call, reply, steps);
    for (area, commands) in &call.app.catalog.listed().chunk_by(|spec| &spec.area) {
        let commands = commands.collect_vec();
        let names = commands
            .iter()
            .map(|spec| top_name(spec))
            .dedup()
            .map(|name| markup::code(&format!("/{name}")))
            .join(" ");
        reply = reply
            .heading(t!(call, format!("area-{area}")))
            .text(t!(call, format!("area-{area}.about")))
            .text(names);
    }
    reply.select(area_picker(call)).data(call, || {
        let commands = call.app.catalog.listed().map(|spec| &spec.path);
        json!({ "commands": commands.collect_vec(), "setup": steps })
    })
}

fn several_commands(call: &Call, commands: &[&Spec]) -> Reply {
    let entry = |spec: &&Spec| {
        format!(
            "{} {}\n{}",
            markup::bold(&format!("/{}", spec.path)),
            t!(call, spec.key()),
            example(call, spec)
        )
    };
    let choices = commands
        .iter()
        .map(|spec| Suggestion::new(format!("/{}", spec.path), &spec.path));
    Reply::new(t!(call, format!("area-{}", commands[0].area)))
        .lines(commands.iter().map(entry))
        .select(Select::new(
            t!(call, "help-pick-command"),
            &Help { command: None },
            "command",
            choices,
        ))
}

fn one_command(call: &Call, spec: &Spec) -> Reply {
    let options = spec.options.iter().map(|option| {
        let key = if option.required {
            "help-required"
        } else {
            "help-optional"
        };
        let line = t!(
            call,
            key,
            option = &option.name,
            about = t!(call, format!("{}.{}", spec.key(), option.name))
        );
        match &option.kind {
            Kind::Choice(choices) => format!("{line} ({})", choices.join(", ")),
            _ => line,
        }
    });
    let rights = [
        (spec.officers_only, "help-officers"),
        (spec.guild_only && !spec.officers_only, "help-guild-only"),
    ];
    let reply = Reply::new(format!("/{}", spec.path))
        .text(t!(call, spec.key()))
        .text(example(call, spec));
    let reply = if spec.options.is_empty() {
        reply
    } else {
        reply.heading(t!(call, "help-options")).lines(options)
    };
    reply.notes(
        rights
            .into_iter()
            .filter(|&(applies, _)| applies)
            .map(|(_, key)| t!(call, key)),
    )
}

fn example(call: &Call, spec: &Spec) -> String {
    markup::code(&t!(call, format!("{}.example", spec.key())))
}

fn area_picker(call: &Call) -> Select {
    let areas = call.app.catalog.listed().map(|spec| &spec.area).dedup();
    let choices = areas.map(|area| Suggestion::new(t!(call, format!("area-{area}")), area));
    Select::new(
        t!(call, "help-pick-area"),
        &Help { command: None },
        "command",
        choices,
    )
}

fn top_name(spec: &Spec) -> &str {
    spec.path.split(' ').next().unwrap_or_default()
}

/// The names under which a command is found: its area, its group and its own.
fn topics_of(spec: &Spec) -> [&str; 3] {
    [top_name(spec), &spec.path, &spec.area]
}

fn topics(catalog: &Catalog) -> names::Index<&str> {
    names::Index::new(
        catalog
            .listed()
            .flat_map(topics_of)
            .map(|topic| (topic, topic)),
    )
}

async fn complete_topic(call: &Call, typed: &str) -> Result<Vec<Suggestion>, Error> {
    Ok(topics(&call.app.catalog)
        .suggest(typed, MAX_CHOICES)
        .into_iter()
        .map(Suggestion::of)
        .collect())
}
