//! The slot model's own account of its four, for those who ask for that model.

use poise::ChoiceParameter;

use super::case::{Case, Roster};
use super::{leaders, sheet};
use crate::bot::prelude::*;
use crate::games::wos::commands::marches;
use crate::games::wos::engine::{Four, Ranked, Saturation};
use crate::games::wos::format;

pub fn reasons(case: &Case, mut reply: Reply) -> Reply {
    let (lang, four) = (case.lang, case.fielded());
    let title = match case.roster {
        Some(_) => "wos-four-roster",
        None => "wos-four",
    };
    reply = reply.heading(t!(lang, title, total = format::times(lang, four.total)));
    if !four.heroes.is_empty() {
        reply = reply.table(four_table(case, four));
    }
    reply = reply.lines(why(case));
    if case.roster.is_none() && !case.all.same_as(four) {
        let (heroes, total) = (case.labels(&case.all), format::times(lang, case.all.total));
        reply = reply.text(t!(lang, "wos-four-all", heroes = heroes, total = total));
    }
    if let Some(rival) = &case.rival {
        let (model, heroes) = (case.model.profile.other().name(), case.labels(rival));
        reply = reply.text(t!(lang, "wos-four-rival", model = model, heroes = heroes));
    }
    reply = reply
        .lines(sheet::other_ratios(case))
        .lines(leaders::starved(case));
    if let Some(row) = case.sheet.rows.first() {
        reply = sheet::row(case, row, reply).note(t!(lang, "wos-sheet-wins"));
    }
    reply.notes(case.legend().filter(|_| case.roster.is_none()))
}

fn four_table<'a>(case: &Case<'a>, four: &Four<'a>) -> Table {
    let worth = |pick: &Ranked| format::times(case.lang, pick.multiplier);
    let table = Table::new([Column::right(""), Column::left("")]);
    let Some(Roster {
        members, holders, ..
    }) = case.roster
    else {
        return table.rows(four.picks.iter().map(|pick| {
            [
                worth(pick),
                format!("{} ({})", case.label(pick.hero), case.slots_of(pick.hero)),
            ]
        }));
    };
    let seats = four.picks.iter().zip(holders.senders(&four.picks));
    table.rows(seats.map(|(pick, march)| [worth(pick), marches::line(case.lang, members, march)]))
}

/// Says why the usual joiner is a poor call, when the leaders have taken up her slot.
fn why(case: &Case) -> Option<String> {
    let usual = case
        .ranking
        .iter()
        .find(|ranked| case.usual(ranked.hero).is_some())?;
    let slot = case
        .model
        .slot(usual.hero.first_skill().parts(case.model.profile).first()?);
    let (_, value) = case.audit.slots().find(|&(shared, _)| shared == slot)?;
    let crowded = matches!(
        Saturation::of(value),
        Saturation::Filling | Saturation::Saturated
    );
    Some(match crowded {
        true => t!(
            case.lang,
            "wos-why-crowded",
            slot = format::slot(case.lang, slot),
            bonus = format::plus_percent(case.lang, value - 1.0),
            usual = case.label(usual.hero),
            multiplier = format::times(case.lang, usual.multiplier),
        ),
        false => t!(case.lang, "wos-why"),
    })
}
