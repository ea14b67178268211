//! `/swu meta`: what is played, and how it does.

use std::cmp::Reverse;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::leader::{FEW_MATCHES, ShowLeader};
use super::results;
use crate::bot::chart::{Bar, Cell, Chart};
use crate::bot::prelude::*;
use crate::games::swu::engine::{CardId, Format, Period, Record, Totals};
use crate::games::swu::pack::{Swu, today};
use crate::games::swu::{format, input};

const PAGE: usize = 15;
const LEADERS_OFFERED: usize = 25;
const GRID: usize = 8;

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
                periods = pack
                    .periods_for(format)
                    .map(|period| &period.name)
                    .unique()
                    .join(", ")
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
    let reply = match options.view {
        None => reply
            .table(
                table.rows(
                    leaders
                        .iter()
                        .map(|&(id, record)| row(record, format::short_of(&pack, id))),
                ),
            )
            .note(doubt),
        Some(MetaView::Archetypes) => {
            let name = |leader, base| {
                format!(
                    "{}, {}",
                    format::short_of(&pack, leader),
                    format::base_family(lang, &pack, base)
                )
            };
            reply
                .table(
                    table.rows(
                        archetypes
                            .iter()
                            .map(|&(leader, base, record)| row(record, name(leader, base))),
                    ),
                )
                .note(doubt)
        }
        Some(MetaView::Chart) => reply.chart(share_chart(lang, &pack, totals, &leaders)),
        Some(MetaView::Matchups) => reply
            .text(t!(lang, "swu-grid-about", count = FEW_MATCHES))
            .chart(grid(lang, &pack, totals, &leaders)),
    };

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
        .take(LEADERS_OFFERED)
        .map(format::suggestion);
    let open_leader = ShowLeader {
        name: String::new(),
        format: options.format,
        view: None,
    };
    let record = |record: Record| {
        json!({
            "decks": record.count, "share": totals.share(record.count),
            "wins": record.wins, "losses": record.losses, "win_rate": record.win_rate(),
        })
    };
    Ok(reply
        .footer(format::sample(lang, period))
        .select(Select::new(t!(lang, "swu-pick-open-leader"), &open_leader, "name", offered))
        .buttons(buttons.map(|(key, view)| Button::new(t!(lang, key), &ShowMeta { view, ..options.clone() })))
        .data(call, || {
            let named = |own: Record, ids: &[(&str, CardId)]| {
                let mut row = record(own);
                ids.iter().for_each(|&(field, id)| row[field] = json!(id));
                row
            };
            json!({
                "period": results::period_json(period),
                "leaders": leaders.iter().map(|&(id, own)| named(own, &[("id", id)])).collect_vec(),
                "archetypes": archetypes.iter().map(|&(id, base, own)| named(own, &[("leader", id), ("base", base)])).collect_vec(),
            })
        }))
}

fn share_chart(lang: Lang, pack: &Swu, totals: &Totals, leaders: &[(CardId, Record)]) -> Chart {
    let bars = leaders.iter().take(PAGE).map(|&(id, record)| {
        let share = totals.share(record.count);
        Bar::new(
            format::short_of(pack, id),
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

/// Columns are numbered, as there is no room for names.
fn grid(lang: Lang, pack: &Swu, totals: &Totals, leaders: &[(CardId, Record)]) -> Chart {
    let ids = leaders.iter().take(GRID).map(|&(id, _)| id).collect_vec();
    let cell = |leader, opponent| {
        let record = totals
            .matchup(leader, opponent)
            .filter(|record| record.decided() >= FEW_MATCHES);
        match record.and_then(|record| record.win_rate()) {
            Some(rate) => Cell {
                value: rate,
                text: lang.percent(rate, 0),
            },
            None => Cell {
                value: f64::NAN,
                text: String::new(),
            },
        }
    };
    let name = |id| pack.catalog.get(id).map_or("", |card| &card.name);
    Chart::Heat {
        title: t!(lang, "swu-chart-grid"),
        even: Some(0.5),
        columns: (1..=ids.len()).map(|place| place.to_string()).collect(),
        rows: (1..)
            .zip(&ids)
            .map(|(place, &id)| format!("{place}. {}", name(id)))
            .collect(),
        cells: ids
            .iter()
            .map(|&leader| ids.iter().map(|&opponent| cell(leader, opponent)).collect())
            .collect(),
    }
}
