//! The community sheet's rows, as the sheet has them.

use itertools::Itertools;

use super::case::Case;
use crate::bot::prelude::*;
use crate::games::wos::engine::{Cell, Class, Flag, Mode, SheetMode, SheetRow, WILDCARDS};
use crate::games::wos::format;

/// More would not fit a message.
const MAX_ROWS: usize = 8;

pub fn all_rows(case: &Case, reply: Reply) -> Reply {
    let rows = &case.sheet.rows;
    let reply = rows
        .iter()
        .take(MAX_ROWS)
        .fold(reply, |reply, one| row(case, one, reply));
    let more = rows.len().saturating_sub(MAX_ROWS);
    reply
        .lines((more > 0).then(|| t!(case.lang, "wos-sheet-more", count = more)))
        .lines(other_ratios(case))
        .lines(
            case.sheet
                .ratios
                .is_empty()
                .then(|| t!(case.lang, "wos-sheet-none")),
        )
        .note(t!(case.lang, "wos-sheet-credit"))
        .notes(case.legend())
}

pub fn row(case: &Case, row: &SheetRow, reply: Reply) -> Reply {
    let lang = case.lang;
    let cells = |cells: &[Cell]| lang.list(cells.iter().map(|one| cell(case, one)));
    let modes = match row.mode {
        SheetMode::Rally => &[Mode::Rally][..],
        SheetMode::Defender => &[Mode::Defender],
        SheetMode::Both => &[Mode::Rally, Mode::Defender],
    };
    let flag = |flag: &Flag| match flag {
        Flag::Meta => t!(lang, "wos-flag-meta"),
        Flag::OneMia => t!(lang, "wos-flag-one-mia"),
        Flag::NoPatrickWithGreg => t!(lang, "wos-flag-no-patrick-with-greg"),
        Flag::BudgetSet => t!(lang, "wos-flag-budget-set"),
    };
    let named = row
        .joiners
        .iter()
        .flatten()
        .filter_map(|id| case.pack.hero(id));
    let newer = format::names(lang, named.filter(|hero| hero.generation > case.generation));
    let partial = case.formation.leaders.len() < Class::ALL.len();
    reply
        .heading(t!(lang, "wos-sheet-row", row = row.row))
        .text(markup::bold(&cells(&row.joiners)))
        .lines((!row.alternatives.is_empty()).then(|| {
            t!(
                lang,
                "wos-sheet-alternatives",
                heroes = cells(&row.alternatives)
            )
        }))
        .lines(partial.then(|| t!(lang, "wos-sheet-leaders", heroes = cells(&row.leaders))))
        .lines(row.flags.iter().map(flag))
        .lines((!row.suits(case.formation.mode)).then(|| t!(lang, "wos-sheet-other-mode")))
        .lines((!newer.is_empty()).then(|| {
            t!(
                lang,
                "wos-sheet-newer",
                heroes = newer,
                generation = case.generation
            )
        }))
        .note(format!(
            "{} · {} · {}",
            format::either(lang, modes.iter().map(|&mode| format::mode(lang, mode))),
            format::ratios(lang, &row.ratios),
            t!(lang, "wos-generation", generation = row.generation),
        ))
}

/// When only the leaders match: the ratios that the sheet has for them.
pub fn other_ratios(case: &Case) -> Option<String> {
    let sheet = &case.sheet;
    (sheet.rows.is_empty() && !sheet.ratios.is_empty()).then(|| {
        t!(
            case.lang,
            "wos-sheet-ratios",
            ratios = case.lang.list(&sheet.ratios)
        )
    })
}

fn cell(case: &Case, cell: &Cell) -> String {
    let heroes = cell
        .iter()
        .filter_map(|id| case.pack.hero(id))
        .collect_vec();
    if let [first, _, ..] = heroes[..]
        && case.roster.is_none()
        && heroes.iter().all(|hero| case.usual(hero).is_some())
    {
        return case.label(first);
    }
    let wildcards = WILDCARDS
        .iter()
        .filter(|(word, _)| cell.iter().any(|entry| entry == word));
    let wildcards = wildcards.map(|&(_, worth)| {
        t!(
            case.lang,
            "wos-sheet-any",
            worth = case.lang.percent(worth, 0)
        )
    });
    heroes
        .into_iter()
        .map(|hero| case.name(hero).to_owned())
        .chain(wildcards)
        .join("/")
}
