//! The first message: whom to call for, why, and what is amiss.

use itertools::Itertools;
use poise::ChoiceParameter;

use super::case::{Case, Roster};
use super::{leaders, sheet};
use crate::bot::prelude::*;
use crate::games::wos::commands::{counter, marches};
use crate::games::wos::engine::{Class, Four, Hero, Ranked, SEATS, Saturation, SheetRow};
use crate::games::wos::format;

pub fn summary(case: &Case, mut reply: Reply) -> Reply {
    let (lang, four) = (case.lang, case.fielded());
    let row = case.sheet.rows.first().copied();
    // A row speaks for three leaders, and knows nothing of a roster.
    let called_row =
        row.filter(|_| case.formation.leaders.len() == Class::ALL.len() && case.roster.is_none());
    if let Some(row) = called_row {
        reply = reply.paste(&call_line(case, &row_call(case, row)));
    } else if !four.heroes.is_empty() {
        reply = reply.paste(&call_line(case, &model_call(case, four)));
    }
    if let Some(row) = row {
        let open = called_row.is_some() && row.joiners.len() < SEATS;
        reply = sheet::row(case, row, reply)
            .notes(open.then(|| t!(lang, "wos-sheet-open")))
            .note(t!(lang, "wos-sheet-wins"));
    }

    let title = if case.roster.is_some() {
        "wos-four-roster"
    } else {
        "wos-four"
    };
    reply = reply.heading(t!(lang, title, total = format::times(lang, four.total)));
    if !four.heroes.is_empty() {
        reply = reply.table(four_table(case, four));
    }
    reply = reply.lines(
        (four.heroes.len() < SEATS).then(|| t!(lang, "wos-four-short", count = four.heroes.len())),
    );
    reply = reply.lines(why(case));
    if case.roster.is_none() && !case.all.same_as(four) {
        let total = format::times(lang, case.all.total);
        reply = reply.text(t!(
            lang,
            "wos-four-all",
            heroes = case.labels(&case.all),
            total = total
        ));
    }
    if let Some(rival) = &case.rival {
        reply = reply.text(t!(
            lang,
            "wos-four-rival",
            model = case.model.profile.other().name(),
            heroes = case.labels(rival)
        ));
    }
    reply = reply
        .lines(sheet::other_ratios(case))
        .lines(leaders::warnings(case));
    if let Some(matchup) = &case.counter {
        reply = reply
            .heading(t!(lang, "wos-counter-heading"))
            .lines(counter::matchup_lines(lang, case.pack, matchup));
    }
    match &case.roster {
        Some(roster) => {
            let estimated = roster
                .holders
                .senders(&four.picks)
                .iter()
                .any(|march| march.held.estimated);
            reply.notes(estimated.then(|| t!(lang, "wos-estimate-note")))
        }
        None => reply.notes(case.legend()),
    }
}

fn call_line(case: &Case, joiners: &str) -> String {
    let key = format!("wos-call-{}", case.formation.mode.name());
    t!(
        case.lang,
        key,
        ratio = case.formation.ratio.to_string(),
        joiners = joiners
    )
}

fn with_reason(case: &Case, names: &str, hero: &Hero) -> String {
    format!("{names} ({})", case.slots_of(hero))
}

fn model_call<'a>(case: &Case<'a>, four: &Four<'a>) -> String {
    if let Some(roster) = &case.roster {
        return marches::chat(
            case.lang,
            &roster.members,
            &roster.holders.senders(&four.picks),
        );
    }
    let seat = |&hero: &&'a Hero| {
        let spare = |twin: &&Hero| {
            twin.sheet
                && twin.generation <= case.generation
                && !case.formation.is_led_by(twin)
                && !four.heroes.contains(twin)
        };
        let any = [hero]
            .into_iter()
            .chain(format::twins(case.pack, hero).filter(spare));
        with_reason(case, &format::choice(case.lang, any), hero)
    };
    four.heroes.iter().map(seat).join(", ")
}

fn row_call<'a>(case: &Case<'a>, row: &SheetRow) -> String {
    let four = case
        .bench
        .row_four(case.pack, row, case.model, case.formation.ratio);
    let seat = |(seat, &hero): (usize, &&'a Hero)| {
        let named = row.joiners.get(seat).filter(|cell| cell.contains(&hero.id));
        let names = named
            .map(|cell| format::choice(case.lang, cell.iter().filter_map(|id| case.pack.hero(id))));
        with_reason(case, names.as_deref().unwrap_or(case.name(hero)), hero)
    };
    four.heroes.iter().enumerate().map(seat).join(", ")
}

fn four_table<'a>(case: &Case<'a>, four: &Four<'a>) -> Table {
    let worth = |pick: &Ranked| format::times(case.lang, pick.multiplier);
    let table = Table::new([Column::right(""), Column::left("")]);
    let Some(Roster {
        members, holders, ..
    }) = &case.roster
    else {
        return table.rows(four.picks.iter().map(|pick| {
            [
                worth(pick),
                with_reason(case, &case.label(pick.hero), pick.hero),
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
