//! `/swu leader`: a leader's results, staples and matchups.

use itertools::Itertools;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::card::ShowCard;
use super::{breakdown, results};
use crate::bot::chart::{Bar, Chart};
use crate::bot::prelude::*;
use crate::games::swu::engine::meta::Pick;
use crate::games::swu::engine::model::Profile;
use crate::games::swu::engine::{Card, CardId, Format, Period, Record, meta};
use crate::games::swu::pack::{Swu, today};
use crate::games::swu::{format, input};

const LIFTS: usize = 5;
const OVERVIEW_ROWS: usize = 8;
const PAGE: usize = 20;
const CHART_BARS: usize = 12;
/// Below this many matches, a win rate's margin is over 20 points.
pub const FEW_MATCHES: u32 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum LeaderView {
    Staples,
    Matchups,
    Chart,
}
choices!(LeaderView { Staples = "staples", Matchups = "matchups", Chart = "chart" });

command! { swu_leader() => show, ShowLeader {
    name: String => input::complete_leader,
    format: Option<Format>,
    view: Option<LeaderView>,
}}

impl ShowLeader {
    pub fn of(leader: &Card, format: Option<Format>) -> Self {
        Self {
            name: leader.id.to_string(),
            format,
            view: None,
        }
    }
}

async fn show(call: &Call, options: ShowLeader) -> Result<Reply, Error> {
    let (pack, lang, day) = (call.pack::<Swu>()?, call.lang, today());
    let leader = input::seat(
        call,
        &pack,
        options.format.unwrap_or_default(),
        &options.name,
    )?
    .leader;
    let format = options
        .format
        .unwrap_or_else(|| pack.home_format(leader, day));
    let period = pack.period_played(leader, format);
    let staples = period
        .map(|period| period.totals.staples(leader.id))
        .unwrap_or_default();
    let matchups = period
        .map(|period| period.totals.matchups(leader.id))
        .unwrap_or_default();

    let mut reply = Reply::new(leader.title());
    if let Some(art) = pack
        .legality
        .print(leader, format, day)
        .and_then(|print| print.art.as_ref())
    {
        reply = reply.thumbnail(art);
    }
    if let Some(period) = period {
        reply = reply.lines(results::summary(lang, &pack, period, leader));
        reply = match options.view {
            None => {
                let reply = with_staples(
                    lang,
                    &pack,
                    &staples[..staples.len().min(OVERVIEW_ROWS)],
                    reply,
                );
                with_matchups(
                    lang,
                    &pack,
                    &matchups[..matchups.len().min(OVERVIEW_ROWS)],
                    reply,
                )
            }
            Some(LeaderView::Staples) => with_staples(lang, &pack, &staples, reply),
            Some(LeaderView::Matchups) => with_matchups(lang, &pack, &matchups, reply),
            Some(LeaderView::Chart) => with_chart(lang, &pack, leader, &matchups, reply),
        };
        let views = [
            ("swu-button-overview", None),
            ("swu-button-staples", Some(LeaderView::Staples)),
            ("swu-button-matchups", Some(LeaderView::Matchups)),
            ("swu-button-chart", Some(LeaderView::Chart)),
        ];
        let buttons = views.into_iter().filter(|&(_, view)| view != options.view);
        reply = reply
            .notes(format::caveats(lang, &pack, period, format, day))
            .footer(format::sample(lang, period))
            .buttons(buttons.map(|(key, view)| {
                Button::new(
                    t!(lang, key),
                    &ShowLeader {
                        view,
                        ..ShowLeader::of(leader, options.format)
                    },
                )
            }));
    } else {
        reply = lifts(
            lang,
            &pack,
            leader,
            format,
            day,
            reply.text(t!(lang, "swu-leader-no-decks")),
        );
    }
    if !pack
        .legality
        .is_legal(leader, options.format.unwrap_or_default(), day)
    {
        reply = reply.notes(format::legality(lang, &pack, leader, day));
    }
    let others = pack.search(format, day).named(&leader.name);
    let others = others
        .into_iter()
        .filter(|other| input::is_leader(other) && other.id != leader.id)
        .map(format::suggestion)
        .collect_vec();
    if !others.is_empty() {
        reply = reply.select(Select::new(
            t!(lang, "swu-pick-other"),
            &options,
            "name",
            others,
        ));
    }
    let reply = reply.button(Button::new(
        t!(lang, "swu-button-card"),
        &ShowCard::of(leader, options.format),
    ));
    Ok(reply.data(call, || {
        data(
            &pack,
            leader,
            period,
            &staples,
            &matchups,
            lifts_json(&pack, leader, format, day),
        )
    }))
}

fn with_staples(lang: Lang, pack: &Swu, staples: &[Pick], reply: Reply) -> Reply {
    let columns = [
        Column::right(t!(lang, "swu-col-play")),
        Column::right("×"),
        Column::left(""),
    ];
    let rows = staples.iter().map(|pick| {
        [
            lang.percent(pick.share, 0),
            lang.decimal(pick.copies, 1),
            format::short_of(pack, pick.card),
        ]
    });
    reply
        .heading(t!(lang, "swu-staples-title"))
        .table(paged(Table::new(columns).rows(rows), staples.len()))
}

fn paged(table: Table, rows: usize) -> Table {
    if rows > PAGE {
        table.paged(PAGE)
    } else {
        table
    }
}

fn with_matchups(lang: Lang, pack: &Swu, matchups: &[(CardId, Record)], reply: Reply) -> Reply {
    if matchups.is_empty() {
        return reply.text(t!(lang, "swu-no-matchups"));
    }
    let columns = [
        Column::right(t!(lang, "swu-col-won")),
        Column::right(t!(lang, "swu-col-record")),
        Column::left(""),
    ];
    let few = |record: &Record| record.decided() < FEW_MATCHES;
    let rows = matchups.iter().map(|(opponent, record)| {
        let rate = format::win_rate(lang, *record) + if few(record) { "?" } else { "" };
        [
            rate,
            format!("{}-{}", record.wins, record.losses),
            format::short_of(pack, *opponent),
        ]
    });
    reply
        .heading(t!(lang, "swu-matchups-title"))
        .table(paged(Table::new(columns).rows(rows), matchups.len()))
        .notes(
            matchups
                .iter()
                .any(|(_, record)| few(record))
                .then(|| t!(lang, "swu-few-matches", count = FEW_MATCHES)),
        )
}

fn with_chart(
    lang: Lang,
    pack: &Swu,
    leader: &Card,
    matchups: &[(CardId, Record)],
    reply: Reply,
) -> Reply {
    let rates = matchups
        .iter()
        .filter_map(|&(opponent, record)| Some((record.win_rate()?, opponent, record)));
    let bars = rates
        .take(CHART_BARS)
        .sorted_by(|a, b| b.0.total_cmp(&a.0))
        .map(|(rate, opponent, record)| {
            let text = format!(
                "{} ({}-{})",
                lang.percent(rate, 0),
                record.wins,
                record.losses
            );
            Bar::new(format::short_of(pack, opponent), rate, text)
                .highlight(record.wins > record.losses)
        });
    match bars.collect_vec() {
        bars if bars.is_empty() => reply.text(t!(lang, "swu-no-matchups")),
        bars => reply.chart(Chart::Bars {
            title: t!(lang, "swu-chart-matchups", name = leader.name.as_str()),
            bars,
        }),
    }
}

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
    let favoured = breakdown::profile(lang, &Profile::of(leader, &pack.values)).join(", ");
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

pub fn lifts_json(pack: &Swu, leader: &Card, format: Format, day: Date) -> Value {
    lifted(pack, leader, format, day)
        .map(|(card, shift)| json!({ "id": card.id, "shift": shift }))
        .collect()
}

fn data(
    pack: &Swu,
    leader: &Card,
    period: Option<&Period>,
    staples: &[Pick],
    matchups: &[(CardId, Record)],
    lifts: Value,
) -> Value {
    let record = |id: CardId, record: Record, count: &str| {
        json!({
            "id": id, "name": pack.catalog.get(id).map(Card::title), count: record.count,
            "wins": record.wins, "losses": record.losses, "win_rate": record.win_rate(), "margin": meta::margin(record),
        })
    };
    let bases = period
        .map(|period| period.totals.bases_of(leader.id))
        .unwrap_or_default();
    json!({
        "id": leader.id,
        "results": period.map(|period| results::json(period, leader)),
        "bases": bases.into_iter().map(|(id, own)| record(id, own, "decks")).collect_vec(),
        "staples": staples,
        "matchups": matchups.iter().map(|&(id, own)| record(id, own, "matches")).collect_vec(),
        "lifts": lifts,
    })
}
