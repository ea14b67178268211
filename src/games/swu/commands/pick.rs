//! `/swu pick`: the archetypes to bring against a field.

use itertools::Itertools;
use serde::Serialize;

use super::archetype;
use super::build::ShowBuild;
use crate::bot::prelude::*;
use crate::games::swu::engine::matches::{Candidate, Field as Opponents, Metagame};
use crate::games::swu::engine::{Archetype, CardId, Format};
use crate::games::swu::input;
use crate::games::swu::pack::{Metagames, Swu, today};

const PAGE: usize = 10;
const OPPONENTS_NAMED: usize = 4;

command! { swu_pick() => show, ShowPick {
    field: Option<String>,
    format: Option<Format>,
}}

#[derive(Serialize)]
struct Data<'a> {
    format: Format,
    archetypes: &'a [Candidate],
    field: Vec<Share>,
}

#[derive(Serialize)]
struct Share {
    leader: CardId,
    base: CardId,
    share: f64,
}

fn typed_field<'a>(
    call: &Call,
    pack: &Swu,
    sources: &[&'a Metagame],
    format: Format,
    typed: &str,
) -> Result<Opponents<'a>, Error> {
    let mut groups = Vec::new();
    for (seat, amount) in input::field(call, pack, format, typed)? {
        groups.push((archetype::lists(call, pack, sources, &seat)?, amount));
    }
    Ok(Opponents::new(groups, sources[0].last))
}

async fn show(call: &Call, options: ShowPick) -> Result<Reply, Error> {
    let (pack, model) = (call.pack::<Swu>()?, call.pack::<Metagames>()?);
    let (lang, format) = (call.lang, options.format.unwrap_or_default());
    let (sources, pool) = (
        archetype::sources(call, &model, format)?,
        pack.pool(format, today()),
    );
    let field = match &options.field {
        Some(typed) => typed_field(call, &pack, &sources, format, typed)?,
        None => Opponents::current(sources[0], pool),
    };
    let candidates = model.candidates(sources[0], &field, pool);
    let best = candidates
        .first()
        .ok_or_else(|| refusal!(call, "swu-pick-none"))?;

    let name = |own: &Candidate| archetype::name(lang, &pack, own.leader, own.base);
    let named = field.0.iter().take(OPPONENTS_NAMED).map(|&(lists, share)| {
        let Archetype { leader, base } = lists.archetype;
        format!(
            "{} {}",
            archetype::marked(lang, &pack, leader, base, format),
            lang.percent(share, 0)
        )
    });
    let against = t!(
        lang,
        if options.field.is_some() {
            "swu-pick-own-field"
        } else {
            "swu-pick-current-field"
        },
        field = lang.list(named),
        more = field.0.len().saturating_sub(OPPONENTS_NAMED),
    );
    let rows = candidates.iter().map(|own| {
        [
            lang.percent(own.win_chance, 0),
            lang.integer(own.decks),
            name(own),
        ]
    });
    let headers = ["swu-col-chance", "swu-col-decks"].map(|key| Column::right(t!(lang, key)));
    let table = Table::new(headers.into_iter().chain([Column::left("")])).rows(rows);
    let leaders = field
        .0
        .iter()
        .take(OPPONENTS_NAMED)
        .map(|(lists, _)| lists.archetype.leader);
    let of = |own: &Candidate| Archetype {
        leader: own.leader,
        base: own.base,
    };
    let builds = candidates
        .iter()
        .take(MAX_CHOICES)
        .map(|own| archetype::suggestion(lang, &pack, of(own)));
    let reply = Reply::new(t!(lang, "swu-pick-title"))
        .text(t!(
            lang,
            "swu-pick-answer",
            name = name(best),
            chance = lang.percent(best.win_chance, 0)
        ))
        .text(against)
        .table(table.paged(PAGE))
        .notes(archetype::mark_note(lang, &pack, leaders, format))
        .note(t!(lang, "swu-pick-note"))
        .note(t!(lang, "swu-skill-note"))
        .select(Select::new(
            t!(lang, "swu-pick-open-build"),
            &ShowBuild::of(of(best), options.format),
            "leader",
            builds,
        ));
    let shares = field.0.iter().map(|&(lists, share)| Share {
        leader: lists.archetype.leader,
        base: lists.archetype.base,
        share,
    });
    Ok(
        archetype::with_source(lang, &pack, sources[0], format, reply).data(call, || Data {
            format,
            archetypes: &candidates,
            field: shares.collect_vec(),
        }),
    )
}
