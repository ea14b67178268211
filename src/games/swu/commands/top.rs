//! `/swu top`: the best cards that pass some filters.

use std::collections::HashMap;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::card::ShowCard;
use crate::bot::prelude::*;
use crate::games::swu::engine::model::Score;
use crate::games::swu::engine::{Arena, Aspect, Card, CardId, Format, Kind, Period};
use crate::games::swu::input::Seat;
use crate::games::swu::pack::{Swu, today};
use crate::games::swu::{format, input};

const PAGE: usize = 15;
/// More rows than anyone pages through. The JSON holds them all.
const MOST_ROWS: usize = 150;
const CARDS_OFFERED: usize = 25;
/// A card in a smaller share of the decks is underplayed.
const UNDERPLAYED: f64 = 0.02;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Sort {
    Adjusted,
    Theoretical,
    Forecast,
    Played,
}
choices!(Sort { Adjusted = "adjusted", Theoretical = "theoretical", Forecast = "forecast", Played = "played" });

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Playable {
    Unit,
    Event,
    Upgrade,
}
choices!(Playable { Unit = "unit", Event = "event", Upgrade = "upgrade" });
choices!(Arena { Ground = "ground", Space = "space" });
choices!(Aspect {
    Vigilance = "vigilance", Command = "command", Aggression = "aggression",
    Cunning = "cunning", Heroism = "heroism", Villainy = "villainy",
});

impl Playable {
    fn kind(self) -> Kind {
        match self {
            Self::Unit => Kind::Unit,
            Self::Event => Kind::Event,
            Self::Upgrade => Kind::Upgrade,
        }
    }
}

command! { swu_top() => show, Top {
    #[min = 0] #[max = 20] cost: Option<u8>,
    aspect: Option<Aspect>,
    arena: Option<Arena>,
    r#type: Option<Playable>,
    set: Option<String> => input::complete_set,
    leader: Option<String> => input::complete_leader,
    underplayed: Option<bool>,
    format: Option<Format>,
    sort: Option<Sort>,
}}

struct Row<'a> {
    card: &'a Card,
    score: &'a Score,
    /// What the chosen leader adds.
    shift: f64,
    /// Of all decks, or of the chosen leader's. `None` for a card newer than the results.
    share: Option<f64>,
}

impl Row<'_> {
    fn figure(&self, sort: Sort) -> f64 {
        match sort {
            Sort::Adjusted | Sort::Played => self.score.adjusted + self.shift,
            Sort::Theoretical => self.score.theoretical + self.shift,
            Sort::Forecast => self.score.forecast,
        }
    }
}

fn share(period: &Period, card: &Card, seat: Option<&Seat>) -> f64 {
    match seat {
        Some(seat) => period
            .totals
            .pick(seat.leader.id, card.id)
            .map_or(0.0, |pick| pick.share),
        None => period.totals.share(period.totals.decks_with(card)),
    }
}

async fn show(call: &Call, options: Top) -> Result<Reply, Error> {
    let (pack, lang, day) = (call.pack::<Swu>()?, call.lang, today());
    let set = options
        .set
        .as_deref()
        .map(|typed| input::set(call, &pack, typed))
        .transpose()?;
    let outside_premier = set
        .and_then(|code| pack.legality.set(code))
        .is_some_and(|set| !set.is_in(Format::Premier, day.max(set.released)));
    let format = options.format.unwrap_or(if outside_premier {
        Format::Eternal
    } else {
        Format::Premier
    });
    let seat = options
        .leader
        .as_deref()
        .map(|typed| input::seat(call, &pack, format, typed))
        .transpose()?;
    let underplayed = options.underplayed == Some(true);
    // Results would bury the very cards that are being looked for.
    let sort = options.sort.unwrap_or(if underplayed {
        Sort::Theoretical
    } else {
        Sort::Adjusted
    });
    let period = seat.as_ref().map_or_else(
        || pack.period(format),
        |seat| pack.period_played(seat.leader, format),
    );
    let shifts: HashMap<CardId, f64> = seat
        .iter()
        .flat_map(|seat| pack.shifts(seat.leader, format))
        .map(|(card, shift)| (card.id, shift))
        .collect();

    // A set in preview can be ranked before its release.
    let legal_on = set
        .and_then(|code| pack.legality.set(code))
        .map_or(day, |set| day.max(set.released));
    let passes = |card: &&Card| {
        options.cost.is_none_or(|cost| card.cost == cost)
            && options
                .aspect
                .is_none_or(|aspect| card.aspects.contains(&aspect))
            && options.arena.is_none_or(|arena| card.arena == Some(arena))
            && options
                .r#type
                .is_none_or(|wanted| card.kind == wanted.kind())
            && set.is_none_or(|set| card.printed_in(set))
            && seat.as_ref().is_none_or(|seat| seat.supplies(card))
            && pack.legality.is_legal(card, format, legal_on)
    };
    let scorer = pack.scorer(format);
    let rows = pack.catalog.cards.iter().filter(passes).filter_map(|card| {
        let period = if seat.is_some() {
            period.filter(|period| period.allows(card))
        } else {
            pack.period_of(card, format)
        };
        let share = period.map(|period| share(period, card, seat.as_ref()));
        Some(Row {
            card,
            score: pack.score_with(&scorer, card, format)?,
            shift: *shifts.get(&card.id).unwrap_or(&0.0),
            share,
        })
    });
    let mut rows = rows
        .filter(|row| !underplayed || row.share.is_some_and(|share| share < UNDERPLAYED))
        .collect_vec();
    let key = |row: &Row| {
        if sort == Sort::Played {
            row.share.unwrap_or(-1.0)
        } else {
            row.figure(sort)
        }
    };
    rows.sort_by(|a, b| key(b).total_cmp(&key(a)));

    let filters = [
        options
            .r#type
            .map(|wanted| format::kind(lang, wanted.kind(), None)),
        options
            .arena
            .map(|arena| format::kind(lang, Kind::Unit, Some(arena))),
        options.cost.map(|cost| t!(lang, "swu-cost", cost = cost)),
        options.aspect.map(|aspect| format::aspect(lang, aspect)),
        set.map(str::to_owned),
        seat.as_ref().map(|seat| format::short(seat.leader)),
        underplayed.then(|| {
            t!(
                lang,
                "swu-top-underplayed",
                share = lang.percent(UNDERPLAYED, 0)
            )
        }),
        Some(t!(lang, "swu-top-count", count = rows.len())),
    ];
    let mut reply = Reply::new(t!(
        lang,
        "swu-top-title",
        format = format::format_name(lang, format)
    ))
    .text(filters.into_iter().flatten().join(" · "));
    if rows.is_empty() {
        reply = reply.text(t!(lang, "swu-top-none", set = pack.newest_set()));
    } else {
        let open = ShowCard {
            name: String::new(),
            leader: options.leader.clone(),
            format: options.format,
            view: None,
        };
        let offered = rows
            .iter()
            .take(CARDS_OFFERED)
            .map(|row| format::suggestion(row.card));
        reply = with_table(lang, &rows, sort, reply)
            .notes(seat.as_ref().map(|_| t!(lang, "swu-top-for-leader")))
            .notes(
                seat.iter()
                    .filter(|seat| seat.base.is_none())
                    .map(|_| t!(lang, "swu-leader-any-base")),
            )
            .select(Select::new(
                t!(lang, "swu-pick-open-card"),
                &open,
                "name",
                offered,
            ));
    }
    if let Some(period) = period {
        reply = reply
            .notes(format::caveats(lang, &pack, period, format, day))
            .footer(format::sample(lang, period));
    }
    let entry = |row: &Row| {
        json!({
            "id": row.card.id, "name": row.card.title(), "cost": row.card.cost, "score": row.figure(sort), "share": row.share,
            "theoretical": row.score.theoretical, "adjusted": row.score.adjusted, "forecast": row.score.forecast, "shift": row.shift,
        })
    };
    Ok(reply.data(
        call,
        || json!({ "format": format, "sort": sort, "cards": rows.iter().map(entry).collect_vec() }),
    ))
}

fn with_table(lang: Lang, rows: &[Row], sort: Sort, reply: Reply) -> Reply {
    let cells = rows.iter().take(MOST_ROWS).map(|row| {
        let figure = if sort == Sort::Forecast {
            lang.decimal(row.figure(sort), 1)
        } else {
            lang.signed(row.figure(sort), 1)
        };
        let share = row.share.map_or_else(
            || format::NO_FIGURE.to_owned(),
            |share| lang.percent(share, 0),
        );
        [figure, share, format::short(row.card)]
    });
    let columns = [
        Column::right(t!(lang, "swu-col-score")),
        Column::right(t!(lang, "swu-col-decks")),
        Column::left(""),
    ];
    let about = match sort {
        Sort::Adjusted => "swu-top-by-adjusted",
        Sort::Theoretical => "swu-top-by-theoretical",
        Sort::Forecast => "swu-top-by-forecast",
        Sort::Played => "swu-top-by-played",
    };
    reply
        .table(Table::new(columns).rows(cells).paged(PAGE))
        .note(t!(lang, about))
}
