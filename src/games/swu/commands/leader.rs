//! `/swu leader`: the results, staples and matchups of a leader or an archetype.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::build::ShowBuild;
use super::card::ShowCard;
use super::lifts::{Lift, lifts, lifts_json};
use super::{archetype, results};
use crate::bot::chart::{Bar, Chart};
use crate::bot::prelude::*;
use crate::games::swu::engine::matches::MatchModel;
use crate::games::swu::engine::meta::Pick;
use crate::games::swu::engine::verdict::Results;
use crate::games::swu::engine::{Archetype, Card, CardId, Format, Period, Record, meta};
use crate::games::swu::pack::{Metagames, Swu, today};
use crate::games::swu::{format, input};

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
    name: String => archetype::complete_leader,
    format: Option<Format>,
    view: Option<LeaderView>,
}}

impl ShowLeader {
    pub fn of_archetype(archetype: Archetype, format: Option<Format>) -> Self {
        Self {
            name: archetype::reference(archetype),
            format,
            view: None,
        }
    }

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
    let asked = options.format.unwrap_or_default();
    // An archetype's name is the title, so how it was read needs no remark.
    let named = input::read_seat(&pack, asked, &options.name).filter(|seat| seat.base.is_some());
    let seat = named.map_or_else(|| input::seat(call, &pack, asked, &options.name), Ok)?;
    let (leader, archetype) = (seat.leader, seat.archetype());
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
    let own_record = archetype.map(|own| {
        let record = period.and_then(|period| period.totals.archetype(own.leader, own.base));
        (own, record.unwrap_or_default())
    });

    let mut reply = Reply::new(archetype.map_or_else(
        || leader.title(),
        |own| archetype::name(lang, &pack, own.leader, own.base),
    ));
    if let Some(art) = pack
        .legality
        .print(leader, format, day)
        .and_then(|print| print.art.as_ref())
    {
        reply = reply.thumbnail(art);
    }
    if !pack.legality.is_legal(leader, asked, day) {
        reply = reply.lines(format::legality(lang, &pack, leader, day));
    }
    if let Some(period) = period {
        let mut tables = Tables {
            lang,
            pack: &pack,
            format,
            staples: staples
                .iter()
                .map(|pick| (pick.card, pick.share, Some(pick.copies)))
                .collect(),
            matchups: matchups.clone(),
        };
        reply = match own_record {
            Some((own, record)) => {
                let narrowed = tables.narrow(own, period, &*call.pack::<Metagames>()?);
                reply
                    .lines(archetype_lines(lang, period, leader, record))
                    .notes((!narrowed).then(|| t!(lang, "swu-tables-any-base")))
            }
            None => reply.lines(results::summary(lang, &pack, period, leader)),
        };
        let views = [
            ("swu-button-overview", None),
            ("swu-button-staples", Some(LeaderView::Staples)),
            ("swu-button-matchups", Some(LeaderView::Matchups)),
            ("swu-button-chart", Some(LeaderView::Chart)),
        ];
        let again = archetype.map_or_else(
            || ShowLeader::of(leader, options.format),
            |own| ShowLeader::of_archetype(own, options.format),
        );
        let buttons = views.into_iter().filter(|&(_, view)| view != options.view);
        reply = tables
            .show(options.view, reply)
            .notes(format::caveats(lang, &pack, period, format, day))
            .footer(format::sample(lang, period))
            .buttons(buttons.map(|(key, view)| {
                Button::new(
                    t!(lang, key),
                    &ShowLeader {
                        view,
                        ..again.clone()
                    },
                )
            }));
        let is_latest = pack
            .period(period.format)
            .is_some_and(|latest| latest.name == period.name);
        let has_lists = is_latest && own_record.is_none_or(|(_, record)| record.count > 0);
        if has_lists && pack.legality.is_legal(leader, format, day) {
            let build = ShowBuild {
                leader: again.name,
                base: None,
                format: options.format,
            };
            reply = reply.button(Button::new(t!(lang, "swu-button-build"), &build));
        }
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
    let bases = period
        .map(|period| period.totals.bases_of(leader.id))
        .unwrap_or_default();
    let row = |id: CardId, count: Count, record: Record| Row {
        id,
        name: pack.catalog.get(id).map(Card::title),
        count,
        wins: record.wins,
        losses: record.losses,
        win_rate: record.win_rate(),
        margin: meta::margin(record),
    };
    Ok(reply.data(call, || Data {
        id: leader.id,
        results: period.map(|period| Results::of(leader, period)),
        archetype: own_record
            .map(|(own, record)| row(own.base, Count::Decks(record.count), record)),
        bases: bases
            .into_iter()
            .map(|(id, own)| row(id, Count::Decks(own.count), own))
            .collect(),
        staples: &staples,
        matchups: matchups
            .iter()
            .map(|&(id, own)| row(id, Count::Matches(own.count), own))
            .collect(),
        lifts: lifts_json(&pack, leader, format, day),
    }))
}

/// All but `archetype` is of the leader on any base.
#[derive(Serialize)]
struct Data<'a> {
    id: CardId,
    results: Option<Results>,
    /// Its id is that of the base.
    archetype: Option<Row>,
    bases: Vec<Row>,
    staples: &'a [Pick],
    matchups: Vec<Row>,
    lifts: Vec<Lift>,
}

#[derive(Serialize)]
struct Row {
    id: CardId,
    name: Option<String>,
    #[serde(flatten)]
    count: Count,
    wins: u32,
    losses: u32,
    win_rate: Option<f64>,
    margin: Option<f64>,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Count {
    Decks(u32),
    Matches(u32),
}

fn archetype_lines(lang: Lang, period: &Period, leader: &Card, record: Record) -> Vec<String> {
    let all = period.totals.record(leader).unwrap_or_default();
    let share = t!(
        lang,
        "swu-archetype-share",
        decks = record.count,
        share = lang.percent(period.totals.share(record.count), 1),
    );
    let any_base = t!(
        lang,
        "swu-leader-on-any-base",
        name = format::short(leader),
        decks = all.count,
        rate = format::win_rate(lang, all),
    );
    format::record(lang, record)
        .into_iter()
        .chain([share, any_base])
        .collect()
}

struct Tables<'a> {
    lang: Lang,
    pack: &'a Swu,
    format: Format,
    /// Each card, the share of the decks that play it, and their mean copies if they are known.
    staples: Vec<(CardId, f64, Option<f64>)>,
    matchups: Vec<(CardId, Record)>,
}

impl Tables<'_> {
    /// Keeps to one archetype, if its cards and matches are known for that period.
    fn narrow(&mut self, archetype: Archetype, period: &Period, model: &MatchModel) -> bool {
        let staples = period
            .totals
            .archetype_staples(archetype.leader, archetype.base);
        let metagame = model.metagame(period.format);
        let same = metagame.filter(|own| (period.first..=period.last).contains(&own.last));
        let Some(metagame) = same.filter(|_| !staples.is_empty()) else {
            return false;
        };
        self.staples = staples
            .into_iter()
            .map(|(card, share)| (card, share, None))
            .collect();
        self.matchups = metagame.matchups(archetype);
        true
    }

    fn show(mut self, view: Option<LeaderView>, reply: Reply) -> Reply {
        let (staples, matchups) = match view {
            None => (OVERVIEW_ROWS, OVERVIEW_ROWS),
            Some(LeaderView::Staples) => (usize::MAX, 0),
            Some(LeaderView::Matchups) => (0, usize::MAX),
            Some(LeaderView::Chart) => (0, CHART_BARS),
        };
        self.staples.truncate(staples);
        self.matchups.truncate(matchups);
        let reply = match view {
            None => self.with_matchups(self.with_staples(reply)),
            Some(LeaderView::Staples) => self.with_staples(reply),
            Some(LeaderView::Matchups) => self.with_matchups(reply),
            Some(LeaderView::Chart) => self.with_chart(reply),
        };
        let shown = self
            .staples
            .iter()
            .map(|row| row.0)
            .chain(self.matchups.iter().map(|row| row.0));
        reply.notes(archetype::mark_note(
            self.lang,
            self.pack,
            shown,
            self.format,
        ))
    }

    fn name(&self, card: CardId) -> String {
        archetype::marked_card(self.pack, card, self.format)
    }

    fn with_staples(&self, reply: Reply) -> Reply {
        let lang = self.lang;
        let copies = self
            .staples
            .first()
            .and_then(|row| row.2)
            .map(|_| Column::right("×"));
        let columns = [Column::right(t!(lang, "swu-col-play"))]
            .into_iter()
            .chain(copies)
            .chain([Column::left("")]);
        let rows = self.staples.iter().map(|&(card, share, copies)| {
            let copies = copies.map(|copies| lang.decimal(copies, 1));
            [lang.percent(share, 0)]
                .into_iter()
                .chain(copies)
                .chain([self.name(card)])
        });
        reply
            .heading(t!(lang, "swu-staples-title"))
            .table(paged(Table::new(columns).rows(rows), self.staples.len()))
    }

    fn with_matchups(&self, reply: Reply) -> Reply {
        let lang = self.lang;
        if self.matchups.is_empty() {
            return reply.text(t!(lang, "swu-no-matchups"));
        }
        let columns = [
            Column::right(t!(lang, "swu-col-won")),
            Column::right(t!(lang, "swu-col-record")),
            Column::left(""),
        ];
        let few = |record: Record| record.decided() < FEW_MATCHES;
        let rows = self.matchups.iter().map(|&(opponent, record)| {
            let rate = format::win_rate(lang, record) + if few(record) { "?" } else { "" };
            [
                rate,
                format!("{}-{}", record.wins, record.losses),
                self.name(opponent),
            ]
        });
        let doubt = self.matchups.iter().any(|row| few(row.1));
        reply
            .heading(t!(lang, "swu-matchups-title"))
            .table(paged(Table::new(columns).rows(rows), self.matchups.len()))
            .notes(doubt.then(|| t!(lang, "swu-few-matches", count = FEW_MATCHES)))
    }

    fn with_chart(&self, reply: Reply) -> Reply {
        let lang = self.lang;
        let rates = self
            .matchups
            .iter()
            .filter_map(|&(opponent, record)| Some((record.win_rate()?, opponent, record)));
        let bars = rates
            .sorted_by(|a, b| b.0.total_cmp(&a.0))
            .map(|(rate, opponent, record)| {
                let text = format!(
                    "{} ({}-{})",
                    lang.percent(rate, 0),
                    record.wins,
                    record.losses
                );
                Bar::new(self.name(opponent), rate, text).highlight(record.wins > record.losses)
            });
        let title = t!(lang, "swu-chart-matchups", name = &reply.title);
        match bars.collect_vec() {
            bars if bars.is_empty() => reply.text(t!(lang, "swu-no-matchups")),
            bars => reply.chart(Chart::Bars { title, bars }),
        }
    }
}

fn paged(table: Table, rows: usize) -> Table {
    if rows > PAGE {
        table.paged(PAGE)
    } else {
        table
    }
}
