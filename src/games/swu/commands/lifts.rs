//! The cards whose score a leader raises.

use itertools::Itertools;
use jiff::civil::Date;
use serde::Serialize;

use super::breakdown;
use crate::bot::prelude::*;
use crate::games::swu::engine::model::Profile;
use crate::games::swu::engine::{Card, CardId, Format};
use crate::games::swu::format;
use crate::games::swu::pack::Swu;

const LIFTS: usize = 5;

fn lifted<'a>(
    pack: &'a Swu,
    leader: &Card,
    format: Format,
    day: Date,
) -> impl Iterator<Item = (&'a Card, f64)> + use<'a> {
    pack.shifts(leader, format)
        .filter(move |&(card, shift)| shift > 0.0 && pack.legality.is_legal(card, format, day))
}

/// The cards whose score the leader raises most, and how often its decks play them.
pub fn lifts(
    lang: Lang,
    pack: &Swu,
    leader: &Card,
    format: Format,
    day: Date,
    reply: Reply,
) -> Reply {
    let period = pack.period_played(leader, format);
    let rows = lifted(pack, leader, format, day)
        .take(LIFTS)
        .map(|(card, shift)| {
            let period = period.filter(|period| period.allows(card));
            let share = period.map(|period| {
                period
                    .totals
                    .pick(leader.id, card.id)
                    .map_or(0.0, |pick| pick.share)
            });
            [
                lang.signed(shift, 1),
                share.map_or_else(
                    || format::NO_FIGURE.to_owned(),
                    |share| lang.percent(share, 0),
                ),
                format::short(card),
            ]
        });
    let rows = rows.collect_vec();
    let reply = reply.heading(t!(lang, "swu-lifts-title"));
    if rows.is_empty() {
        return reply.text(t!(lang, "swu-no-lifts"));
    }
    let favoured = lang.list(breakdown::profile(lang, &Profile::of(leader, &pack.values)));
    let reply = reply.note(t!(lang, "swu-favours", things = favoured));
    reply.table(
        Table::new([
            Column::right("RE"),
            Column::right(t!(lang, "swu-col-play")),
            Column::left(""),
        ])
        .rows(rows),
    )
}

#[derive(Serialize)]
pub struct Lift {
    id: CardId,
    shift: f64,
}

pub fn lifts_json(pack: &Swu, leader: &Card, format: Format, day: Date) -> Vec<Lift> {
    lifted(pack, leader, format, day)
        .map(|(card, shift)| Lift { id: card.id, shift })
        .collect()
}
