//! `/swu meta`: what is played, and how it does.

use std::cmp::Reverse;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::archetype;
use super::leader::{FEW_MATCHES, ShowLeader};
use super::pick::ShowPick;
use crate::bot::chart::{Bar, Cell, Chart};
use crate::bot::prelude::*;
use crate::games::swu::engine::verdict::PeriodSummary;
use crate::games::swu::engine::{CardId, Format, Period, Record, Totals};
use crate::games::swu::pack::{Swu, today};
use crate::games::swu::{format, input};

const PAGE: usize = 15;
/// The most leaders whose table of samples fits a phone.
const GRID: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum MetaView {
    Archetypes,
    Chart,
    Matchups,
}
choices!(MetaView { Archetypes = "archetypes", Chart = "chart", Matchups = "matchups" });

command! { swu_meta() => show, ShowMeta {
    format: Option<Format>,
    period: Option<String> => complete_period,
    view: Option<MetaView>,
}}

async fn complete_period(call: &Call, typed: &str) -> Result<Vec<Suggestion>, Error> {
    let pack = call.pack::<Swu>()?;
    let mut sets = input::complete_set(call, typed).await?;
    sets.retain(|set| pack.periods.iter().any(|period| period.name == set.value));
    Ok(sets)
}

fn chosen_period<'a>(call: &Call, pack: &'a Swu, options: &ShowMeta) -> Result<&'a Period, Error> {
    let format = options.format.unwrap_or_default();
    let Some(typed) = &options.period else {
        return pack
            .period(format)
            .ok_or_else(|| refusal!(call, "swu-no-results"));
    };
    let code = input::set(call, pack, typed)?;
    pack.periods_for(format)
        .find(|period| period.name == code)
        .ok_or_else(|| {
            refusal!(
                call,
                "swu-unknown-period",
                set = code,
                periods = call
                    .lang
                    .list(pack.periods_for(format).map(|period| &period.name).unique())
            )
        })
}

async fn show(call: &Call, options: ShowMeta) -> Result<Reply, Error> {
    let (pack, lang, day) = (call.pack::<Swu>()?, call.lang, today());
    let format = options.format.unwrap_or_default();
    let period = chosen_period(call, &pack, &options)?;
    let totals = &period.totals;
    let leaders = totals.ranked_leaders();
    let archetypes = leaders.iter().flat_map(|&(id, leader)| {
        leader
            .archetypes
            .iter()
            .map(move |(&base, own)| (id, base, own.record))
    });
    let archetypes = archetypes
        .sorted_by_key(|(_, _, record)| Reverse(record.count))
        .collect_vec();
    let leaders = leaders
        .into_iter()
        .map(|(id, leader)| (id, leader.record))
        .collect_vec();

    let row = |record: Record, name| {
        let doubt = if record.decided() < FEW_MATCHES {
            "?"
        } else {
            ""
        };
        [
            lang.percent(totals.share(record.count), 1),
            format::win_rate(lang, record) + doubt,
            name,
        ]
    };
    let headers = ["swu-col-decks", "swu-col-won"].map(|key| Column::right(t!(lang, key)));
    let table = Table::new(headers.into_iter().chain([Column::left("")])).paged(PAGE);
    let doubt = t!(lang, "swu-few-matches", count = FEW_MATCHES);
    let reply = Reply::new(t!(
        lang,
        "swu-meta-title",
        format = format::format_name(lang, period.format),
        period = period.name.as_str()
    ))
    .notes(format::caveats(lang, &pack, period, format, day));
    let name = |id| archetype::marked_card(&pack, id, format);
    let reply = match options.view {
        None => reply
            .table(table.rows(leaders.iter().map(|&(id, record)| row(record, name(id)))))
            .note(doubt),
        Some(MetaView::Archetypes) => {
            let rows = archetypes.iter().map(|&(leader, base, record)| {
                row(record, archetype::marked(lang, &pack, leader, base, format))
            });
            reply.table(table.rows(rows)).note(doubt)
        }
        Some(MetaView::Chart) => reply.chart(share_chart(lang, totals, &leaders, name)),
        Some(MetaView::Matchups) => with_grid(lang, totals, &leaders, name, reply),
    };
    let reply = reply.notes(archetype::mark_note(
        lang,
        &pack,
        leaders.iter().map(|row| row.0),
        format,
    ));

    let views = [
        ("swu-button-leaders", None),
        ("swu-button-archetypes", Some(MetaView::Archetypes)),
        ("swu-button-chart", Some(MetaView::Chart)),
        ("swu-button-matchups", Some(MetaView::Matchups)),
    ];
    let buttons = views.into_iter().filter(|&(_, view)| view != options.view);
    let offered = leaders
        .iter()
        .filter_map(|&(id, _)| pack.catalog.get(id))
        .take(MAX_CHOICES)
        .map(format::suggestion);
    let open_leader = ShowLeader {
        name: String::new(),
        format: options.format,
        view: None,
    };
    let figures = |leader: CardId, record: Record| Figures {
        decks: record.count,
        share: totals.share(record.count),
        wins: record.wins,
        losses: record.losses,
        win_rate: record.win_rate(),
        suspended: archetype::is_suspended(&pack, leader, format),
    };
    let pick = (format != Format::TwinSuns).then_some(ShowPick {
        field: None,
        format: options.format,
    });
    Ok(reply
        .footer(format::sample(lang, period))
        .select(Select::new(
            t!(lang, "swu-pick-open-leader"),
            &open_leader,
            "name",
            offered,
        ))
        .buttons(buttons.map(|(key, view)| {
            Button::new(
                t!(lang, key),
                &ShowMeta {
                    view,
                    ..options.clone()
                },
            )
        }))
        .buttons(pick.map(|pick| Button::new(t!(lang, "swu-pick-title"), &pick)))
        .data(call, || {
            let leaders = leaders.iter().map(|&(id, own)| LeaderRow {
                id,
                figures: figures(id, own),
            });
            let archetypes = archetypes.iter().map(|&(leader, base, own)| ArchetypeRow {
                leader,
                base,
                figures: figures(leader, own),
            });
            Data {
                period: PeriodSummary::of(period),
                leaders: leaders.collect(),
                archetypes: archetypes.collect(),
            }
        }))
}

#[derive(Serialize)]
struct Data {
    period: PeriodSummary,
    leaders: Vec<LeaderRow>,
    archetypes: Vec<ArchetypeRow>,
}

#[derive(Serialize)]
struct LeaderRow {
    id: CardId,
    #[serde(flatten)]
    figures: Figures,
}

#[derive(Serialize)]
struct ArchetypeRow {
    leader: CardId,
    base: CardId,
    #[serde(flatten)]
    figures: Figures,
}

#[derive(Serialize)]
struct Figures {
    decks: u32,
    share: f64,
    wins: u32,
    losses: u32,
    win_rate: Option<f64>,
    /// The leader is, today.
    suspended: bool,
}

fn share_chart(
    lang: Lang,
    totals: &Totals,
    leaders: &[(CardId, Record)],
    name: impl Fn(CardId) -> String,
) -> Chart {
    let bars = leaders.iter().take(PAGE).map(|&(id, record)| {
        let share = totals.share(record.count);
        Bar::new(
            name(id),
            share,
            format!(
                "{} ({})",
                lang.percent(share, 1),
                format::win_rate(lang, record)
            ),
        )
    });
    Chart::Bars {
        title: t!(lang, "swu-chart-meta"),
        bars: bars.collect(),
    }
}

/// The win rates as a picture, and the matches behind each as a table. Columns are numbered, as there is no room for names.
fn with_grid(
    lang: Lang,
    totals: &Totals,
    leaders: &[(CardId, Record)],
    name: impl Fn(CardId) -> String,
    reply: Reply,
) -> Reply {
    let ids = leaders.iter().take(GRID).map(|&(id, _)| id).collect_vec();
    let records = ids.iter().map(|&leader| {
        ids.iter()
            .map(|&opponent| totals.matchup(leader, opponent))
            .collect_vec()
    });
    let records = records.collect_vec();
    let cell = |record: &Option<Record>| {
        let enough = record.filter(|record| record.decided() >= FEW_MATCHES);
        let rate = enough.and_then(|record| record.win_rate());
        Cell {
            value: rate.unwrap_or(f64::NAN),
            text: rate.map(|rate| lang.percent(rate, 0)).unwrap_or_default(),
        }
    };
    let places = (1..=ids.len()).map(|place| place.to_string()).collect_vec();
    let samples = places.iter().zip(&records).map(|(place, row)| {
        let counts = row.iter().map(|record| {
            record.map_or_else(
                || format::NO_FIGURE.to_owned(),
                |record| record.decided().to_string(),
            )
        });
        [place.clone()].into_iter().chain(counts)
    });
    let columns = [Column::right("")]
        .into_iter()
        .chain(places.iter().map(Column::right));
    reply
        .text(t!(lang, "swu-grid-about", count = FEW_MATCHES))
        .heading(t!(lang, "swu-grid-samples"))
        .table(Table::new(columns).rows(samples))
        .chart(Chart::Heat {
            title: t!(lang, "swu-chart-grid"),
            even: Some(0.5),
            rows: places
                .iter()
                .zip(&ids)
                .map(|(place, &id)| format!("{place}. {}", name(id)))
                .collect(),
            columns: places,
            cells: records
                .iter()
                .map(|row| row.iter().map(cell).collect())
                .collect(),
        })
}
