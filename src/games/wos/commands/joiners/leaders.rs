//! The leaders' own skills and widgets.

use itertools::Itertools;

use super::case::Case;
use crate::bot::prelude::*;
use crate::games::wos::engine::{Fit, MAX_SKILL_LEVEL, Source, WidgetUse};
use crate::games::wos::format;
use crate::games::wos::format::skill;

pub fn leaders(case: &Case, mut reply: Reply) -> Reply {
    let lang = case.lang;
    for hero in case.formation.heroes() {
        reply = reply.heading(format!(
            "{} · {}",
            case.name(hero),
            format::classes(lang, hero.class.into())
        ));
        for (number, skill) in (1..).zip(&hero.skills) {
            let sources = case
                .audit
                .sources
                .iter()
                .filter(|source| source.hero == hero && source.skill == number);
            let counted = match lang.list(sources.map(|source| counted(case, source))) {
                counted if counted.is_empty() => t!(lang, "wos-unscored"),
                counted => counted,
            };
            let description = skill::describe(lang, skill, MAX_SKILL_LEVEL..=MAX_SKILL_LEVEL);
            reply = reply
                .text(format!("{} · {description}", markup::bold(&skill.name)))
                .note(t!(lang, "wos-counted", parts = counted));
        }
    }
    if case.widgets.0.is_empty() {
        return reply;
    }
    reply = reply.heading(t!(lang, "wos-widgets-title"));
    for widget in &case.widgets.0 {
        // Small print is grey.
        let line = widget_line(case, widget);
        reply = if widget.fires {
            reply.text(line)
        } else {
            reply.note(line)
        };
    }
    reply
        .text(widget_total(case))
        .lines(doubled(case))
        .note(t!(lang, "wos-widgets-note"))
}

/// The skills that the ratio leaves short of troops.
pub fn starved(case: &Case) -> Vec<String> {
    let lang = case.lang;
    let starved = case.audit.class_locked().filter_map(|source| {
        let (classes, fit) = (
            source.classes?,
            source.verdict.filter(|&fit| fit != Fit::Fine)?,
        );
        Some(t!(
            lang,
            if fit == Fit::Dead {
                "wos-locked-dead"
            } else {
                "wos-locked-weak"
            },
            hero = case.name(source.hero),
            skill = source.skill,
            classes = format::classes(lang, classes),
            share = format::trimmed(lang, case.formation.ratio.share(classes) * 100.0),
        ))
    });
    starved.dedup().collect()
}

/// What the widgets come to, if any has a level.
pub fn widget_lines(case: &Case) -> Vec<String> {
    let mut lines = Vec::new();
    if case.widgets.0.iter().any(|widget| widget.level > 0) {
        let idle = case
            .widgets
            .0
            .iter()
            .filter(|widget| !widget.fires && widget.level > 0);
        lines.push(widget_total(case));
        lines.extend(
            idle.map(|widget| widget_line(case, widget))
                .chain(doubled(case)),
        );
    }
    lines
}

fn counted(case: &Case, source: &Source) -> String {
    let lang = case.lang;
    let bonus = format!(
        "{} {}",
        format::slot(lang, source.slot),
        format::plus_percent(lang, source.value)
    );
    let Some((classes, fit)) = source.classes.zip(source.verdict) else {
        return bonus;
    };
    let fit = match fit {
        Fit::Dead => "wos-fit-dead",
        Fit::Weak => "wos-fit-weak",
        Fit::Fine => "wos-fit-fine",
    };
    format!(
        "{bonus} ({})",
        t!(lang, fit, classes = format::classes(lang, classes))
    )
}

fn widget_line<'a>(case: &Case<'a>, widget: &WidgetUse<'a>) -> String {
    t!(
        case.lang,
        if widget.fires {
            "wos-widget-fires"
        } else {
            "wos-widget-idle"
        },
        hero = case.name(widget.hero),
        level = widget.level,
        stat = format::stat(case.lang, widget.stat),
        bonus = format::plus_percent(case.lang, widget.bonus),
        side = format::mode(case.lang, widget.side),
    )
}

fn widget_total(case: &Case) -> String {
    let widgets = &case.widgets;
    let [total, damage, survival] = [widgets.total(), widgets.damage(), widgets.survival()]
        .map(|factor| format::times(case.lang, factor));
    t!(
        case.lang,
        "wos-widgets-total",
        total = total,
        damage = damage,
        survival = survival
    )
}

fn doubled(case: &Case) -> impl Iterator<Item = String> {
    case.widgets.doubled().map(|stat| {
        let bonus = format::plus_percent(case.lang, case.widgets.factor(stat) - 1.0);
        t!(
            case.lang,
            "wos-widgets-doubled",
            stat = format::stat(case.lang, stat),
            bonus = bonus
        )
    })
}
