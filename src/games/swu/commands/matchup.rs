//! `/swu matchup`: who wins between two archetypes or saved decks.

use std::sync::Arc;

use serde::Serialize;

use super::build::ShowBuild;
use super::{archetype, saved};
use crate::bot::prelude::*;
use crate::games::swu::engine::matches::{Contender, MatchModel, Matchup, Metagame};
use crate::games::swu::engine::{Archetype, Format};
use crate::games::swu::input;
use crate::games::swu::pack::{Metagames, Swu, today};

/// With more of a deck than this unknown to the model, the reply says so.
const MAX_QUIET_UNSEEN: f64 = 0.1;

command! { swu_matchup() => show, ShowMatchup {
    first: String => complete,
    second: String => complete,
    format: Option<Format>,
}}

async fn complete(call: &Call, typed: &str) -> Result<Vec<Suggestion>, Error> {
    let mut suggestions = saved::complete(call, typed).await?;
    suggestions.extend(archetype::complete(call, typed).await?);
    suggestions.truncate(MAX_CHOICES);
    Ok(suggestions)
}

struct Side {
    contender: Contender,
    name: String,
    saved: bool,
}

/// A saved deck of that name comes first. A leader alone is on its most played base.
async fn side(
    call: &Call,
    pack: &Arc<Swu>,
    model: &MatchModel,
    sources: &[&Metagame],
    format: Format,
    typed: &str,
) -> Result<Side, Error> {
    if let Some((name, deck)) = saved::deck(call, pack, typed).await? {
        let contender = model.contender(&deck, pack.pool(format, today()));
        return Ok(Side {
            contender: contender
                .ok_or_else(|| refusal!(call, "swu-matchup-partial", name = &name))?,
            name,
            saved: true,
        });
    }
    let seat = input::quiet_seat(call, pack, format, typed)?;
    let lists = archetype::lists(call, pack, sources, &seat)?[0];
    let Archetype { leader, base } = lists.archetype;
    Ok(Side {
        contender: lists.into(),
        name: archetype::marked(call.lang, pack, leader, base, format),
        saved: false,
    })
}

#[derive(Serialize)]
struct Data {
    first: Archetype,
    second: Archetype,
    #[serde(flatten)]
    matchup: Matchup,
}

async fn show(call: &Call, options: ShowMatchup) -> Result<Reply, Error> {
    let (pack, model) = (call.pack::<Swu>()?, call.pack::<Metagames>()?);
    let (lang, format) = (call.lang, options.format.unwrap_or_default());
    let sources = archetype::sources(call, &model, format)?;
    let first = side(call, &pack, &model, &sources, format, &options.first).await?;
    let second = side(call, &pack, &model, &sources, format, &options.second).await?;
    let matchup = model.matchup(&first.contender, &second.contender, sources[0]);
    let [own, other] = [&first, &second].map(|side| side.contender.archetype);

    let record = match matchup {
        _ if own == other => t!(lang, "swu-matchup-mirror"),
        Matchup { matches: 0, .. } => t!(lang, "swu-matchup-never-met"),
        Matchup {
            wins,
            losses,
            matches,
            ..
        } => {
            t!(
                lang,
                "swu-matchup-record",
                wins = wins,
                losses = losses,
                matches = matches
            )
        }
    };
    let key = match matchup {
        Matchup { low, .. } if low > 0.5 => "swu-matchup-favoured",
        Matchup { high, .. } if high < 0.5 => "swu-matchup-unfavoured",
        _ => "swu-matchup-close",
    };
    let unseen = [&first, &second].into_iter().filter_map(|side| {
        let share = side.contender.rating.unseen;
        (share > MAX_QUIET_UNSEEN).then(|| {
            t!(
                lang,
                "swu-matchup-unseen",
                share = lang.percent(share, 0),
                name = &side.name
            )
        })
    });
    let [low, high] = [matchup.low, matchup.high].map(|share| lang.percent(share, 0));
    let mut reply = Reply::new(t!(
        lang,
        "swu-matchup-title",
        first = &first.name,
        second = &second.name
    ))
    .text(t!(
        lang,
        "swu-matchup-answer",
        name = &first.name,
        chance = lang.percent(matchup.win_chance, 0)
    ))
    .text(t!(lang, key, low = low, high = high))
    .text(record)
    .notes(unseen)
    .notes(archetype::mark_note(
        lang,
        &pack,
        [own.leader, own.base, other.leader, other.base],
        format,
    ))
    .note(t!(lang, "swu-skill-note"));
    if first.saved || second.saved {
        reply = reply.private();
    }
    let pool = pack.pool(format, today());
    let sides = [own].into_iter().chain((other != own).then_some(other));
    let builds = sides
        .filter(|&side| {
            model
                .lists(side, format)
                .is_some_and(|(_, lists)| lists.is_legal(pool))
        })
        .map(|side| {
            let name = archetype::name(lang, &pack, side.leader, side.base);
            Button::new(
                t!(lang, "swu-button-build-of", name = name),
                &ShowBuild::of(side, options.format),
            )
        });
    Ok(
        archetype::with_source(lang, &pack, sources[0], format, reply.buttons(builds)).data(
            call,
            || Data {
                first: own,
                second: other,
                matchup,
            },
        ),
    )
}
