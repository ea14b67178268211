//! A card's tournament figures, as `/card` shows them.

use itertools::Itertools;
use serde_json::Value;

use crate::bot::prelude::*;
use crate::games::swu::engine::{Card, CardTotals, Kind, Period};
use crate::games::swu::format;
use crate::games::swu::pack::Swu;

const PARTNERS_NAMED: usize = 3;
const ARCHETYPES: usize = 8;
const BASES: usize = 3;
/// With fewer decks, a card's partners are just the rest of those few lists.
const PARTNERS_FROM: u32 = 5;

fn copies(totals: &CardTotals) -> (f64, f64) {
    let copies = f64::from(totals.main_copies + totals.side_copies);
    (
        copies / f64::from(totals.decks),
        f64::from(totals.main_copies) / copies,
    )
}

/// Share, copies, win rate and company, in a few lines.
pub fn summary(lang: Lang, pack: &Swu, period: &Period, card: &Card) -> Vec<String> {
    let totals = &period.totals;
    let decks = totals.decks_with(card);
    if decks == 0 {
        return vec![t!(lang, "swu-unplayed", decks = lang.integer(totals.decks))];
    }
    let (share, count) = (lang.percent(totals.share(decks), 1), lang.integer(decks));
    let mut lines = vec![t!(
        lang,
        "swu-share",
        share = share,
        decks = count,
        of = lang.integer(totals.decks)
    )];
    lines.extend(
        totals
            .record(card)
            .and_then(|record| format::record(lang, record)),
    );
    if let Some(played) = totals.cards.get(&card.id) {
        let (copies, main) = copies(played);
        lines.push(t!(
            lang,
            "swu-copies",
            copies = lang.decimal(copies, 1),
            main = lang.percent(main, 0)
        ));
        if played.main_decks >= PARTNERS_FROM {
            let names = played
                .partners
                .iter()
                .take(PARTNERS_NAMED)
                .map(|&(id, _)| format::short_of(pack, id))
                .join(", ");
            lines.push(t!(lang, "swu-partners", names = names));
        }
    } else if card.kind == Kind::Leader {
        let named = totals
            .bases_of(card.id)
            .into_iter()
            .take(BASES)
            .map(|(base, record)| {
                format!(
                    "{} ({})",
                    format::base_family(lang, pack, base),
                    lang.percent(f64::from(record.count) / f64::from(decks), 0)
                )
            });
        lines.push(t!(
            lang,
            "swu-usual-bases",
            names = named.format(", ").to_string()
        ));
    }
    lines
}

/// Who plays it and with what.
pub fn details(lang: Lang, pack: &Swu, period: &Period, card: &Card, mut reply: Reply) -> Reply {
    let totals = &period.totals;
    let archetypes = totals
        .archetypes_of(card.id)
        .into_iter()
        .take(ARCHETYPES)
        .map(|pick| {
            let name = format!(
                "{}, {}",
                format::short_of(pack, pick.leader),
                format::base_family(lang, pack, pick.base)
            );
            [lang.percent(pick.share, 0), lang.integer(pick.of), name]
        });
    let mut rows = archetypes.collect_vec();
    if rows.is_empty() {
        rows.extend(
            totals
                .leaders_of(card.id)
                .into_iter()
                .take(ARCHETYPES)
                .map(|pick| {
                    let decks = totals.leaders[&pick.leader].record.count;
                    [
                        lang.percent(pick.share, 0),
                        lang.integer(decks),
                        format::short_of(pack, pick.leader),
                    ]
                }),
        );
    }
    if !rows.is_empty() {
        let columns = [
            Column::right(t!(lang, "swu-col-play")),
            Column::right(t!(lang, "swu-col-decks")),
            Column::left(""),
        ];
        reply = reply
            .heading(t!(lang, "swu-archetypes"))
            .table(Table::new(columns).rows(rows));
    }
    if let Some(played) = totals
        .cards
        .get(&card.id)
        .filter(|played| played.main_decks >= PARTNERS_FROM)
    {
        let rows = played.partners.iter().map(|&(id, both)| {
            [
                lang.percent(f64::from(both) / f64::from(played.main_decks), 0),
                format::short_of(pack, id),
            ]
        });
        reply = reply
            .heading(t!(lang, "swu-partners-title"))
            .table(Table::new([Column::right(""), Column::left("")]).rows(rows));
    }
    reply
}

pub fn period_json(period: &Period) -> Value {
    json!({
        "format": period.format, "name": period.name, "first": period.first, "last": period.last,
        "events": period.totals.events, "decks": period.totals.decks,
    })
}

pub fn json(period: &Period, card: &Card) -> Value {
    let totals = &period.totals;
    let (decks, record) = (
        totals.decks_with(card),
        totals.record(card).unwrap_or_default(),
    );
    let played = totals.cards.get(&card.id);
    let partners = played
        .iter()
        .flat_map(|played| &played.partners)
        .map(|(id, both)| json!({ "id": id, "decks": both }));
    json!({
        "period": period_json(period),
        "decks": decks,
        "main_decks": record.count,
        "share": totals.share(decks),
        "wins": record.wins,
        "losses": record.losses,
        "win_rate": record.win_rate(),
        "copies": played.map(|played| copies(played).0),
        "main_share": played.map(|played| copies(played).1),
        "partners": partners.collect_vec(),
        "leaders": totals.leaders_of(card.id),
        "archetypes": totals.archetypes_of(card.id),
    })
}
