//! `/joiners` as JSON. Every field but `recommended` is the slot model's.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::Value;

use super::case::{Case, Roster};
use super::summary::Answer;
use crate::games::wos::commands::marches;
use crate::games::wos::engine::advice::Advice;
use crate::games::wos::engine::rally::March;
use crate::games::wos::engine::{
    Four, Hero, Matchup, Mode, Profile, Ranked, Ratio, Slot, Source, Widgets, matchup,
};
use crate::games::wos::format;

#[derive(Serialize)]
struct Report<'a> {
    recommended: Sent<&'a Advice<'a>>,
    /// With a roster: the recommended heroes that it cannot send.
    missing: &'a [&'a Hero],
    leaders: Vec<&'a Hero>,
    ratio: Ratio,
    mode: Mode,
    r#gen: u8,
    model: Profile,
    slots: BTreeMap<Slot, f64>,
    sources: &'a [Source<'a>],
    class_locked: Vec<&'a Source<'a>>,
    widgets: &'a Widgets<'a>,
    widget_total: f64,
    ranking: Vec<Sent<Ranked<'a>>>,
    sheet_only: Sent<&'a Four<'a>>,
    all: Sent<&'a Four<'a>>,
    other_model: Option<&'a Four<'a>>,
    sheet_rows: Vec<u16>,
    sheet_ratios: &'a [Ratio],
    counter: Option<Matchup<'a>>,
}

/// Heroes, and with a roster the members who would send them.
#[derive(Serialize)]
struct Sent<T> {
    #[serde(flatten)]
    heroes: T,
    #[serde(skip_serializing_if = "Option::is_none")]
    members: Option<Vec<Value>>,
}

fn sent<'a, T>(case: &Case<'a>, heroes: T, who: impl Fn(&Roster<'a>) -> Vec<March<'a>>) -> Sent<T> {
    let members = case.roster.map(|roster| {
        let json = |march| format::json(&marches::named(&roster.members, march));
        who(roster).into_iter().map(json).collect()
    });
    Sent { heroes, members }
}

pub fn json<'a>(answer: &'a Answer<'a>, case: &'a Case<'a>) -> Value {
    let four = |four: &'a Four<'a>| sent(case, four, |roster| roster.holders.senders(&four.picks));
    let ranked = |&one: &Ranked<'a>| {
        sent(case, one, |roster| {
            roster.holders.at(one.hero, one.level).collect()
        })
    };
    let (ratio, mode) = (case.formation.ratio, case.formation.mode);
    format::json(&Report {
        recommended: sent(case, &answer.advice, |_| answer.senders.clone()),
        missing: &answer.missing,
        leaders: case.formation.heroes().collect(),
        ratio,
        mode,
        r#gen: case.generation,
        model: case.model.profile,
        slots: case.audit.slots().collect(),
        sources: &case.audit.sources,
        class_locked: case.audit.class_locked().collect(),
        widgets: &case.widgets,
        widget_total: case.widgets.total(),
        ranking: case.ranking.iter().map(ranked).collect(),
        sheet_only: four(&case.sheet_only),
        all: four(&case.all),
        other_model: case.rival.as_ref(),
        sheet_rows: case.sheet.rows.iter().map(|row| row.row).collect(),
        sheet_ratios: &case.sheet.ratios,
        counter: (answer.enemy).map(|enemy| matchup(&case.pack.counters, ratio, enemy, mode)),
    })
}
