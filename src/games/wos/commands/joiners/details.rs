//! The views behind the buttons: the ranking, the slots, the chart and the assumptions.

use itertools::Itertools;
use poise::ChoiceParameter;

use super::case::Case;
use crate::bot::chart::{Bar, Chart};
use crate::bot::prelude::*;
use crate::bot::reply::bar;
use crate::games::wos::commands::marches;
use crate::games::wos::engine::{Four, Hero, Ranked, Saturation, Slot, slot_bar};
use crate::games::wos::format;

const ROWS_A_PAGE: usize = 15;
const BARS_IN_CHART: usize = 15;
const BAR_CELLS: usize = 6;
/// For each hero of a roster's ranking.
const NAMED_HOLDERS: usize = 3;

/// The ranking with interchangeable heroes of one badge together.
fn groups<'c, 'a>(case: &'c Case<'a>) -> Vec<Vec<&'c Ranked<'a>>> {
    let mut groups: Vec<Vec<&Ranked>> = Vec::new();
    for ranked in &case.ranking {
        let alike = |group: &&mut Vec<&Ranked>| {
            case.roster.is_none()
                && group[0].sheet == ranked.sheet
                && group[0].hero.joins_like(ranked.hero)
        };
        match groups.iter_mut().find(alike) {
            Some(group) => group.push(ranked),
            None => groups.push(vec![ranked]),
        }
    }
    groups
}

fn group_label<'a>(case: &Case<'a>, group: &[&Ranked<'a>]) -> String {
    case.lang
        .list(group.iter().map(|ranked| case.label(ranked.hero)).dedup())
}

pub fn ranking<'a>(case: &Case<'a>, reply: Reply) -> Reply {
    let lang = case.lang;
    let who = |group: &[&Ranked<'a>]| {
        let Some(roster) = &case.roster else {
            return group_label(case, group);
        };
        let holders = roster
            .holders
            .at(group[0].hero, group[0].level)
            .collect_vec();
        let names = holders
            .iter()
            .take(NAMED_HOLDERS)
            .map(|&march| marches::member_name(&roster.members, march));
        let more =
            (holders.len() > NAMED_HOLDERS).then(|| format!("+{}", holders.len() - NAMED_HOLDERS));
        let hero = holders
            .first()
            .map(|march| marches::held(lang, march.held))
            .unwrap_or_default();
        format!("{hero}: {}", lang.list(names.chain(more)))
    };
    let row = |group: Vec<&Ranked<'a>>| {
        [
            lang.decimal(group[0].multiplier, 3),
            format::badge(lang, group[0].sheet),
            who(&group),
        ]
    };
    let four = |key, four: &Four<'a>| {
        t!(
            lang,
            key,
            heroes = case.labels(four),
            total = format::times(lang, four.total)
        )
    };
    let table = Table::new([
        Column::right("×"),
        Column::left(""),
        Column::left(t!(lang, "wos-column-hero")),
    ]);
    reply
        .text(t!(lang, "wos-ranking-intro"))
        .table(
            table
                .rows(groups(case).into_iter().map(row))
                .paged(ROWS_A_PAGE),
        )
        .text(four("wos-four-sheet-only", &case.sheet_only))
        .text(four("wos-four-all", &case.all))
        .note(t!(lang, "wos-ranking-badges"))
        .notes(if case.roster.is_some() {
            Some(t!(lang, "wos-estimate-note"))
        } else {
            case.legend()
        })
}

pub fn chart<'a>(case: &Case<'a>, reply: Reply) -> Reply {
    let lang = case.lang;
    let bar = |group: &Vec<&Ranked<'a>>| {
        let gain = group[0].multiplier - 1.0;
        let fielded = group
            .iter()
            .any(|ranked| case.fielded().heroes.contains(&ranked.hero));
        Bar::new(
            group_label(case, group),
            gain,
            format::plus_percent(lang, gain),
        )
        .highlight(fielded)
    };
    let bars = groups(case).iter().take(BARS_IN_CHART).map(bar).collect();
    reply.text(t!(lang, "wos-chart-intro")).chart(Chart::Bars {
        title: t!(lang, "wos-chart-title"),
        bars,
    })
}

pub fn slots(case: &Case, reply: Reply) -> Reply {
    let lang = case.lang;
    let (empty, mut used): (Vec<_>, Vec<_>) = case
        .audit
        .slots()
        .partition(|&(_, value)| Saturation::of(value) == Saturation::Empty);
    used.sort_by(|a, b| b.1.total_cmp(&a.1));
    let label = |slot: Slot| format!("{} ({})", format::slot(lang, slot), slot.code());
    let row = |&(slot, value): &(Slot, f64)| {
        let state = match Saturation::of(value) {
            Saturation::Saturated => Some(t!(lang, "wos-saturated")),
            Saturation::Filling => Some(t!(lang, "wos-filling")),
            Saturation::Open | Saturation::Empty => None,
        };
        [
            lang.decimal(value, 2),
            bar(slot_bar(value), BAR_CELLS),
            lang.list([label(slot)].into_iter().chain(state)),
        ]
    };
    let sources = |slot: Slot| {
        let sources = case
            .audit
            .sources
            .iter()
            .filter(|source| source.slot == slot && source.value > 0.0);
        let sources = sources.map(|source| {
            t!(
                lang,
                "wos-source",
                hero = case.name(source.hero),
                skill = source.skill,
                bonus = format::plus_percent(lang, source.value)
            )
        });
        Some(lang.list(sources))
            .filter(|list| !list.is_empty())
            .map(|list| t!(lang, "wos-slot-sources", slot = label(slot), sources = list))
    };
    let own_factors = [Slot::OwnDamage, Slot::OwnSurvival]
        .into_iter()
        .filter_map(sources)
        .collect_vec();

    let mut reply = reply.text(t!(lang, "wos-why"));
    if !used.is_empty() {
        reply = reply.table(
            Table::new([Column::right(""), Column::left(""), Column::left("")])
                .rows(used.iter().map(row)),
        );
    }
    reply = reply
        .heading(t!(lang, "wos-slots-empty"))
        .text(lang.list(empty.iter().map(|&(slot, _)| label(slot))))
        .heading(t!(lang, "wos-slots-sources"))
        .lines(used.iter().filter_map(|&(slot, _)| sources(slot)));
    let has_own = !own_factors.is_empty();
    reply
        .lines(own_factors)
        .notes(has_own.then(|| t!(lang, "wos-slots-own")))
}

pub fn assumptions<'a>(case: &Case<'a>, four: &[&'a Hero], reply: Reply) -> Reply {
    let (lang, profile) = (case.lang, case.model.profile);
    let unseen = case.formation.heroes().chain(four.iter().copied());
    let unseen = unseen
        .filter(|hero| hero.can_join() && !hero.first_skill().seen)
        .unique_by(|hero| &hero.id);
    let unseen = format::names(lang, unseen);
    let share = lang.percent(profile.normal_share(), 0);
    let method = match case.scope.method.profile() {
        Some(_) => [
            t!(lang, format!("wos-assume-{}", profile.name())),
            t!(lang, "wos-assume-averages", share = share),
            t!(lang, "wos-assume-four"),
        ],
        None => [
            t!(lang, "wos-assume-sheet"),
            t!(lang, "wos-assume-formula"),
            t!(lang, "wos-assume-simulated"),
        ],
    };
    let common = [
        t!(lang, "wos-assume-levels"),
        t!(lang, "wos-assume-generation", generation = case.generation),
        t!(lang, "wos-assume-game"),
    ];
    let lines = itertools::chain!([t!(lang, "wos-assume-model")], method, common);
    let unseen = (!unseen.is_empty()).then(|| t!(lang, "wos-assume-unseen", heroes = unseen));
    reply
        .lines(lines.chain(unseen).map(|line| format!("• {line}")))
        .note(t!(lang, "wos-about-credits"))
}
