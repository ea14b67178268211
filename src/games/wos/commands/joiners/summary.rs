//! The first message: the four, where they come from, and a line for game chat.

use poise::ChoiceParameter;

use super::case::{Case, Roster};
use super::{leaders, slots};
use crate::bot::prelude::*;
use crate::games::wos::commands::marches;
use crate::games::wos::engine::advice::{Advice, KEPT_FROM_LEVEL, Scope};
use crate::games::wos::engine::rally::March;
use crate::games::wos::engine::{Formation, Hero, Pack, Ratio, SEATS, matchup};
use crate::games::wos::format::{self, counter};

pub struct Answer<'a> {
    pub lang: Lang,
    pub pack: &'a Pack,
    pub formation: Formation<'a>,
    pub scope: Scope,
    pub enemy: Option<Ratio>,
    /// With a roster, the four that its members can send.
    pub advice: Advice<'a>,
    pub roster: Option<&'a Roster<'a>>,
    pub senders: Vec<March<'a>>,
    /// The recommended heroes that the roster cannot send.
    pub missing: Vec<&'a Hero>,
}

/// `case` is needed for the slot models and for widgets.
pub fn summary(answer: &Answer, case: Option<&Case>, mut reply: Reply) -> Reply {
    let Answer {
        lang,
        pack,
        ref formation,
        ref advice,
        ..
    } = *answer;
    let (ratio, mode) = (formation.ratio.to_string(), formation.mode);
    if !advice.heroes.is_empty() {
        let four = markup::bold(&format::names(lang, advice.heroes.iter().copied()));
        let basis = format::basis(lang, advice);
        let source = t!(
            lang,
            format!("wos-source-{}", mode.name()),
            ratio = &ratio,
            basis = basis
        );
        let call = t!(
            lang,
            format!("wos-call-{}", mode.name()),
            ratio = &ratio,
            joiners = chat(answer)
        );
        reply = reply.lines([four, source]).paste(&call);
    }
    let count = advice.heroes.len();
    reply = reply
        .lines((count < SEATS).then(|| t!(lang, "wos-four-short", count = count)))
        .lines(advice.swap.map(|swap| {
            let [from, to] = [swap.from, swap.to].map(|hero| format::name(lang, hero));
            t!(
                lang,
                "wos-swap",
                from = from,
                to = to,
                gain = lang.percent(swap.gain, 0)
            )
        }));
    if !answer.missing.is_empty() {
        let heroes = format::names(lang, answer.missing.iter().copied());
        reply = reply.text(t!(
            lang,
            "wos-four-missing",
            heroes = heroes,
            level = KEPT_FROM_LEVEL
        ));
    }
    reply = match (
        case.filter(|_| answer.scope.method.profile().is_some()),
        answer.roster,
    ) {
        (Some(case), _) => slots::reasons(case, reply),
        (None, Some(roster)) if count > 0 => {
            let senders = answer.senders.iter();
            let rows = senders.map(|&march| [marches::line(lang, &roster.members, march)]);
            reply.table(Table::new([Column::left("")]).rows(rows))
        }
        (None, _) => reply,
    };
    reply = reply.lines(case.into_iter().flat_map(leaders::widget_lines));
    if let Some(enemy) = answer.enemy {
        let matchup = matchup(&pack.counters, formation.ratio, enemy, mode);
        reply = reply
            .heading(t!(lang, "wos-counter-heading"))
            .lines(counter::matchup_lines(lang, pack, &matchup));
    }
    let estimated = answer.senders.iter().any(|march| march.held.estimated);
    reply
        .notes(row_notes(answer))
        .notes(estimated.then(|| t!(lang, "wos-estimate-note")))
}

/// Members by name if there is a roster, and else each seat with the heroes that would do as well.
fn chat(answer: &Answer) -> String {
    let (lang, scope) = (answer.lang, answer.scope);
    if let Some(roster) = answer.roster {
        return marches::chat(lang, &roster.members, &answer.senders);
    }
    let (four, others) = (
        &answer.advice.heroes,
        scope.heroes(answer.pack, &answer.formation),
    );
    lang.list(four.iter().map(|&hero| {
        let twins = others.iter().copied();
        let twins = twins.filter(|twin| twin.is_twin_of(hero) && !four.contains(twin));
        format::choice(lang, [hero].into_iter().chain(twins))
    }))
}

/// What could make the sheet's row the wrong one for this user.
fn row_notes(answer: &Answer) -> Vec<String> {
    let (lang, advice) = (answer.lang, &answer.advice);
    let Some(row) = answer
        .pack
        .sheet
        .iter()
        .find(|row| Some(row.row) == advice.row)
    else {
        return Vec::new();
    };
    let generation = answer.scope.generation_for(&answer.formation);
    let heroes = advice.heroes.iter().copied();
    let newer = heroes.filter(|hero| hero.generation > generation && answer.roster.is_none());
    let newer = format::names(lang, newer);
    let notes = [
        (!row.suits(answer.formation.mode)).then(|| t!(lang, "wos-sheet-other-mode")),
        (!newer.is_empty()).then(|| {
            t!(
                lang,
                "wos-sheet-newer",
                heroes = &newer,
                generation = generation
            )
        }),
    ];
    notes.into_iter().flatten().collect()
}
