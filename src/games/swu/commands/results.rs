//! A card's tournament figures in words.

use itertools::Itertools;

use super::archetype;
use crate::bot::prelude::*;
use crate::games::swu::engine::ranking::Rating;
use crate::games::swu::engine::verdict::{Figures, Results, Verdict};
use crate::games::swu::engine::{Card, CardId, Format, Kind, Period};
use crate::games::swu::format;
use crate::games::swu::pack::{Swu, today};

const NAMED: usize = 3;
const MAX_ARCHETYPES: usize = 8;
/// With fewer decks, a card's partners are just the rest of those few lists.
const MIN_PARTNER_DECKS: u32 = 5;
/// An archetype runs a card when this share of its decks do, and at least so many.
const RUN_SHARE: f64 = 0.2;
const MIN_RUN_DECKS: u32 = 3;

/// The verdict with its share and usual copies, or a leader's or a base's share.
pub fn headline(lang: Lang, pack: &Swu, rating: &Rating) -> String {
    let verdict = rating
        .verdict()
        .map(|verdict| format::verdict(lang, verdict));
    let Some(period) = rating.period else {
        return t!(
            lang,
            "swu-play-untested",
            verdict = format::verdict(lang, Verdict::Untested)
        );
    };
    let results = Figures::of(rating.card, period);
    let share = format::share(lang, Some(results.share));
    let mut name = format::format_name(lang, period.format);
    // A card that has left the format was last played some periods ago.
    if pack
        .period(period.format)
        .is_some_and(|latest| latest.name != period.name)
    {
        name = t!(
            lang,
            "swu-past-format",
            format = name,
            period = &period.name
        );
    }
    let Some(verdict) = verdict else {
        return t!(lang, "swu-play-share", share = share, format = name);
    };
    if rating.verdict() == Some(Verdict::Unplayed) {
        let (decks, of) = (results.decks, lang.integer(period.totals.decks));
        return t!(
            lang,
            "swu-play-rare",
            verdict = verdict,
            decks = decks,
            of = of,
            format = name
        );
    }
    let key = if results.is_sideboard_card() {
        "swu-play-sideboard"
    } else {
        "swu-play"
    };
    let copies = results.copies.unwrap_or(1.0).round() as u32;
    t!(
        lang,
        key,
        verdict = verdict,
        share = share,
        format = name,
        copies = copies
    )
}

/// The archetypes with the most decks that play it, and the share of each that does.
pub fn run_by(
    lang: Lang,
    pack: &Swu,
    period: &Period,
    card: &Card,
    format: Format,
) -> Option<String> {
    if !card.kind.is_playable() {
        return None;
    }
    let picks = period.totals.archetypes_of(card.id, MIN_RUN_DECKS);
    let picks = picks.into_iter().filter(|pick| pick.share >= RUN_SHARE);
    // Naming an archetype here is advice, so those that may no longer be played are left to the details.
    let gone = |id| is_barred(pack, id, format) && !is_barred(pack, card.id, format);
    let named = picks
        .filter(|pick| !gone(pick.leader))
        .take(NAMED)
        .map(|pick| {
            let name = archetype::marked(lang, pack, pick.leader, pick.base, format);
            format!("{name} ({})", lang.percent(pick.share, 0))
        });
    let names = lang.list(named);
    (!names.is_empty()).then(|| t!(lang, "swu-run-by", names = names))
}

fn is_barred(pack: &Swu, id: CardId, format: Format) -> bool {
    let card = pack.catalog.get(id);
    card.is_some_and(|card| !pack.legality.is_legal(card, format, today()))
}

/// Share, win rate, and copies or bases.
pub fn summary(lang: Lang, pack: &Swu, period: &Period, card: &Card) -> Vec<String> {
    let (totals, results) = (&period.totals, Figures::of(card, period));
    let of = lang.integer(totals.decks);
    if results.decks == 0 {
        return vec![t!(lang, "swu-unplayed", decks = of)];
    }
    let (share, decks) = (lang.percent(results.share, 1), lang.integer(results.decks));
    let mut lines = vec![t!(lang, "swu-share", share = share, decks = decks, of = of)];
    lines.extend(
        totals
            .record(card)
            .and_then(|record| format::record(lang, record)),
    );
    if let Some((copies, main)) = results.copies.zip(results.main_share) {
        lines.push(t!(
            lang,
            "swu-copies",
            copies = lang.decimal(copies, 1),
            main = lang.percent(main, 0)
        ));
    } else if card.kind == Kind::Leader {
        let bases = totals.bases_of(card.id).into_iter().take(NAMED);
        let named = bases.map(|(base, record)| {
            let share = f64::from(record.count) / f64::from(results.decks);
            format!(
                "{} ({})",
                format::base_family(lang, pack, base),
                lang.percent(share, 0)
            )
        });
        lines.push(t!(lang, "swu-usual-bases", names = lang.list(named)));
    }
    lines
}

/// Who plays it and with what.
pub fn details(
    lang: Lang,
    pack: &Swu,
    period: &Period,
    card: &Card,
    format: Format,
    mut reply: Reply,
) -> Reply {
    let results = Results::of(card, period);
    let archetypes = results.archetypes.iter().map(|pick| {
        let name = archetype::marked(lang, pack, pick.leader, pick.base, format);
        [lang.percent(pick.share, 0), lang.integer(pick.of), name]
    });
    // An older period keeps its cards by leader only.
    let leaders = results
        .leaders
        .iter()
        .filter(|_| results.archetypes.is_empty())
        .map(|pick| {
            let decks = period.totals.leaders[&pick.leader].record.count;
            [
                lang.percent(pick.share, 0),
                lang.integer(decks),
                archetype::marked_card(pack, pick.leader, format),
            ]
        });
    let players = archetypes.chain(leaders).take(MAX_ARCHETYPES).collect_vec();
    let partners = results
        .partners
        .iter()
        .filter(|_| results.figures.main_decks >= MIN_PARTNER_DECKS);
    let partners = partners.map(|partner| {
        let share = f64::from(partner.decks) / f64::from(results.figures.main_decks);
        [
            lang.percent(share, 0),
            archetype::marked_card(pack, partner.id, format),
        ]
    });
    let partners = partners.collect_vec();
    let any_barred =
        (players.iter().flatten().chain(partners.iter().flatten())).any(|cell| cell.contains('†'));
    if !players.is_empty() {
        let columns = [
            Column::right(t!(lang, "swu-col-play")),
            Column::right(t!(lang, "swu-col-decks")),
            Column::left(""),
        ];
        reply = reply
            .heading(t!(lang, "swu-archetypes"))
            .table(Table::new(columns).rows(players));
    }
    if !partners.is_empty() {
        reply = reply
            .heading(t!(lang, "swu-partners-title"))
            .table(Table::new([Column::right(""), Column::left("")]).rows(partners));
    }
    reply.notes(any_barred.then(|| {
        t!(
            lang,
            "swu-suspended-mark",
            format = format::format_name(lang, format)
        )
    }))
}
