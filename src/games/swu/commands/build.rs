//! `/swu build`: a list to play, from an archetype's recent, winning lists.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde::Serialize;

use super::archetype;
use super::leader::ShowLeader;
use crate::bot::prelude::*;
use crate::games::swu::engine::matches::{Build, CORE_SHARE, MIN_LISTS};
use crate::games::swu::engine::ranking::LeaderAndBase;
use crate::games::swu::engine::{Archetype, CardId, Format};
use crate::games::swu::pack::{Metagames, Swu, today};
use crate::games::swu::{format, input};

command! { swu_build() => show, ShowBuild {
    leader: String => archetype::complete_leader,
    base: Option<String> => archetype::complete_base,
    format: Option<Format>,
}}

impl ShowBuild {
    pub fn of(archetype: Archetype, format: Option<Format>) -> Self {
        Self {
            leader: archetype::reference(archetype),
            base: None,
            format,
        }
    }
}

#[derive(Serialize)]
struct Data<'a> {
    format: Format,
    /// There are too few lists to trust it.
    few_lists: bool,
    #[serde(flatten)]
    build: &'a Build,
}

async fn show(call: &Call, options: ShowBuild) -> Result<Reply, Error> {
    let (pack, model) = (call.pack::<Swu>()?, call.pack::<Metagames>()?);
    let (lang, day, asked) = (call.lang, today(), options.format.unwrap_or_default());
    let mut seat = input::quiet_seat(call, &pack, asked, &options.leader)?;
    if let Some(typed) = &options.base {
        let base = input::base(call, &pack, seat.leader, typed)?;
        seat = LeaderAndBase::new(seat.leader, Some(base), &pack.catalog);
    }
    // A leader that Premier bars is built for Eternal, unless Premier was asked for.
    let barred = !pack.legality.is_legal(seat.leader, asked, day);
    let format = if barred { Format::Eternal } else { asked };
    let status = format::status(lang, pack.legality.status(seat.leader, asked, day));
    let (title, asked_name) = (seat.leader.title(), format::format_name(lang, asked));
    if barred && (options.format.is_some() || !pack.legality.is_legal(seat.leader, format, day)) {
        return Err(refusal!(
            call,
            "swu-build-barred",
            name = title,
            format = asked_name,
            status = status
        ));
    }
    let sources = archetype::sources(call, &model, format)?;
    let all = archetype::lists(call, &pack, &sources, &seat)?;
    let pool = pack.pool(format, day);
    let chosen = all
        .iter()
        .find(|lists| lists.is_legal(pool))
        .unwrap_or(&all[0])
        .archetype;
    let name = archetype::name(lang, &pack, chosen.leader, chosen.base);
    let found = model
        .lists(chosen, asked)
        .or_else(|| model.lists(chosen, format));
    let built = found.and_then(|(source, lists)| Some((source, lists.record, lists.build(pool)?)));
    let (source, record, mut build) =
        built.ok_or_else(|| refusal!(call, "swu-no-lists", name = &name))?;
    let named = seat.base.map(|base| base.id);
    build.base = named
        .filter(|&base| pool.allows(base))
        .unwrap_or(build.base);

    let few_lists = build.lists < MIN_LISTS;
    let size = |pile: &BTreeMap<CardId, u32>| pile.values().sum::<u32>();
    let mut reply = Reply::new(&name).text(t!(
        lang,
        "swu-build-answer",
        main = size(&build.main),
        side = size(&build.side),
        format = format::format_name(lang, format),
        lists = build.lists,
    ));
    reply = reply
        .lines(barred.then(|| t!(lang, "swu-build-eternal", name = title, status = status)))
        .lines(few_lists.then(|| t!(lang, "swu-build-few-lists")))
        .lines(format::record(lang, record));
    reply = with_cards(lang, &pack, &build, reply).note(t!(
        lang,
        "swu-build-note",
        share = lang.percent(CORE_SHARE, 0)
    ));

    let deck = build.deck();
    let file_name = archetype::name(Lang::EN, &pack, chosen.leader, chosen.base);
    let swudb = serde_json::to_vec_pretty(&deck.to_swudb(&file_name, pool))?;
    let others = source.of_leader(chosen.leader);
    let others = others
        .into_iter()
        .filter(|lists| lists.archetype != chosen && lists.record.count >= MIN_LISTS)
        .take(MAX_CHOICES)
        .map(|lists| archetype::suggestion(lang, &pack, lists.archetype))
        .collect_vec();
    if !others.is_empty() {
        let again = ShowBuild::of(chosen, options.format);
        reply = reply.select(Select::new(
            t!(lang, "swu-pick-other-base"),
            &again,
            "leader",
            others,
        ));
    }
    Ok(archetype::with_source(
        lang,
        &pack,
        source,
        if barred { source.format } else { format },
        reply,
    )
    .file(&format!("{file_name}-swudb.json"), swudb)
    .file(
        &format!("{file_name}-melee.txt"),
        deck.to_melee(pool).into_bytes(),
    )
    .button(Button::new(
        t!(lang, "swu-button-results"),
        &ShowLeader::of_archetype(chosen, options.format),
    ))
    .data(call, || Data {
        format,
        few_lists,
        build: &build,
    }))
}

/// Cheapest first, as players lay a deck out.
fn with_cards(lang: Lang, pack: &Swu, build: &Build, mut reply: Reply) -> Reply {
    let side = build.side.keys().copied().collect_vec();
    let parts = [
        ("swu-build-core", &build.core, &build.main, false),
        ("swu-build-flexible", &build.flexible, &build.main, true),
        ("swu-build-side", &side, &build.side, false),
    ];
    for (key, cards, pile, with_shares) in parts.into_iter().filter(|part| !part.1.is_empty()) {
        let copies: u32 = cards.iter().map(|card| pile[card]).sum();
        let cards = cards
            .iter()
            .sorted_by_key(|&&id| pack.catalog.get(id).map(|card| (card.cost, &card.name)));
        let rows = cards.map(|card| {
            let share = with_shares.then(|| lang.percent(build.shares[card], 0));
            share
                .into_iter()
                .chain([pile[card].to_string(), format::short_of(pack, *card)])
        });
        let share = with_shares.then(|| Column::right(""));
        let columns = share
            .into_iter()
            .chain([Column::right(""), Column::left("")]);
        reply = reply
            .heading(t!(lang, key, cards = copies))
            .table(Table::new(columns).rows(rows));
    }
    reply
}
