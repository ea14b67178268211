//! An officer's first steps, in order, for `/help`.

use crate::bot::app::game::SetupStep;
use crate::bot::prelude::*;

/// The guild's own steps and the games'. There are none for someone who could not take them.
pub async fn steps(call: &Call) -> Result<Vec<SetupStep>, Error> {
    let Some(guild) = call.caller.guild.filter(|_| call.is_officer()) else {
        return Ok(Vec::new());
    };
    let store = call.store();
    let members = store.directory(guild).await?;
    let has_events = !store.events(guild).await?.is_empty();
    let has_links =
        members.iter().any(|member| member.user.is_some()) && store.claims(guild).await?.is_empty();
    let own = [
        (10, "setup-officers", call.settings.officer_role.is_some()),
        (30, "setup-roster", !members.is_empty()),
        (50, "setup-event", has_events),
        (60, "setup-links", has_events && has_links),
    ];
    let mut steps = Vec::from(own.map(|(position, key, done)| SetupStep {
        position,
        text: t!(call, key),
        done,
    }));
    for game in call.app.catalog.games {
        if let Some(setup) = game.setup {
            steps.extend(setup(call).await?);
        }
    }
    steps.sort_by_key(|step| step.position);
    Ok(steps)
}

/// Adds the steps, with those that are done ticked off and the next one marked.
pub fn show(call: &Call, reply: Reply, steps: &[SetupStep]) -> Reply {
    let Some(next) = steps.iter().position(|step| !step.done) else {
        return reply.notes((!steps.is_empty()).then(|| t!(call, "setup-complete")));
    };
    let line = |(at, step): (usize, &SetupStep)| {
        let key = match step.done {
            true => "setup-done",
            false if at == next => "setup-next",
            false => "setup-later",
        };
        t!(call, key, step = &step.text)
    };
    let done = steps.iter().filter(|step| step.done).count();
    reply
        .heading(t!(call, "setup-title", done = done, count = steps.len()))
        .lines(steps.iter().enumerate().map(line))
}
