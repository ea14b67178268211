//! `/hero`: one hero's skills, and what they are worth as a joiner.

use std::collections::BTreeMap;

use itertools::Itertools;
use poise::ChoiceParameter;
use serde::Serialize;

use super::joiners::Joiners;
use crate::bot::prelude::*;
use crate::games::wos::engine::{
    Class, Hero, MAX_SKILL_LEVEL, MAX_WIDGET_LEVEL, Part, Profile, Rarity, Skill, Widget,
    widget_bonus,
};
use crate::games::wos::format;
use crate::games::wos::format::skill;
use crate::games::wos::input;
use crate::games::wos::input::complete;
use crate::games::wos::pack::Wos;

command! { hero() => show, ShowHero {
    name: String => complete::hero,
}}

#[derive(Serialize)]
struct Report<'a> {
    id: &'a Hero,
    names: BTreeMap<&'a str, &'a str>,
    class: Class,
    rarity: Rarity,
    r#gen: u8,
    sheet: bool,
    widget: &'a Option<Widget>,
    skills: Vec<SkillReport<'a>>,
    same_first_skill: Vec<&'a Hero>,
    joins_in_rows: Vec<u16>,
    leads_in_rows: Vec<u16>,
}

#[derive(Serialize)]
struct SkillReport<'a> {
    name: &'a str,
    classic: &'a [Part],
    tested: &'a [Part],
    seen: bool,
}

async fn show(call: &Call, options: ShowHero) -> Result<Reply, Error> {
    let (lang, pack) = (call.lang, call.pack::<Wos>()?);
    let hero = input::hero(call, &pack, &options.name)?;
    let twins = format::twins(&pack, hero)
        .filter(|_| hero.can_join())
        .collect_vec();
    let (joins, leads) = (pack.rows_joined_by(hero), pack.rows_led_by(hero));

    let rarity = match hero.rarity {
        Rarity::Rare => t!(call, "wos-hero-rare"),
        Rarity::Epic => t!(call, "wos-hero-epic"),
        Rarity::Legendary => t!(call, "wos-hero-legendary", generation = hero.generation),
    };
    let mut reply = Reply::new(format::name(lang, hero))
        .text(format!(
            "{rarity} · {}",
            format::classes(lang, hero.class.into())
        ))
        .text(as_joiner(lang, hero, joins.len()))
        .lines((!twins.is_empty()).then(|| {
            t!(
                call,
                "wos-hero-twins",
                heroes = format::names(lang, twins.clone())
            )
        }))
        .lines((!leads.is_empty()).then(|| t!(call, "wos-hero-leads", rows = leads.len())));
    let by_slots = input::method(call, None).profile().is_some();
    for (number, skill) in (1..).zip(&hero.skills) {
        reply = reply
            .heading(format!("{number}. {}", skill.name))
            .text(skill::describe(lang, skill, 1..=MAX_SKILL_LEVEL))
            .notes(
                skill
                    .battle
                    .is_some()
                    .then(|| scoring(lang, skill, by_slots)),
            );
    }
    if let Some(widget) = &hero.widget {
        let title = t!(call, "wos-hero-widget");
        reply = reply
            .heading(itertools::join(
                [&title].into_iter().chain(&widget.name),
                " · ",
            ))
            .text(t!(
                call,
                "wos-hero-widget-bonus",
                stat = format::stat(lang, widget.stat),
                bonus = format::plus_percent(lang, widget_bonus(MAX_WIDGET_LEVEL)),
                side = format::mode(lang, widget.side),
            ));
    }
    let other_names = hero.names.values().unique();
    let other_names = other_names.filter(|name| *name != format::name(lang, hero));
    let mut names: BTreeMap<_, _> = (hero.names.iter())
        .map(|(code, name)| (code.as_str(), name.as_str()))
        .collect();
    // Scripts may still read Simplified Chinese under its old code.
    names.extend(names.get("zh-CN").map(|&name| ("zh", name)));
    let skills = hero.skills.iter().map(|skill| SkillReport {
        name: &skill.name,
        classic: skill.parts(Profile::Classic),
        tested: skill.parts(Profile::Tested),
        seen: skill.seen,
    });
    let report = Report {
        id: hero,
        names,
        class: hero.class,
        rarity: hero.rarity,
        r#gen: hero.generation,
        sheet: hero.sheet,
        widget: &hero.widget,
        skills: skills.collect(),
        same_first_skill: twins,
        joins_in_rows: joins,
        leads_in_rows: leads,
    };
    Ok(reply
        .notes(Some(other_names.format(" · ").to_string()).filter(|names| !names.is_empty()))
        .button(Button::new(
            t!(call, "wos-hero-button"),
            &Joiners::led_by(hero.id.clone()),
        ))
        .footer(format::data_dates(lang, &pack))
        .data(call, || format::json(&report)))
}

fn as_joiner(lang: Lang, hero: &Hero, rows: usize) -> String {
    match (hero.can_join(), hero.sheet) {
        (false, _) => t!(lang, "wos-hero-never-joins"),
        (true, true) => t!(lang, "wos-hero-joins-sheet", rows = rows),
        (true, false) => t!(lang, "wos-hero-joins-theory"),
    }
}

/// The evidence for the skill's numbers and, where a guild uses the slot model, its slots in each profile.
fn scoring(lang: Lang, skill: &Skill, by_slots: bool) -> String {
    let evidence = match skill.seen {
        true => t!(lang, "wos-hero-seen"),
        false => t!(lang, "wos-hero-unseen"),
    };
    if !by_slots {
        return evidence;
    }
    let part = |part: &Part| {
        let classes = part
            .cls
            .map(|classes| format!(" ({})", format::classes(lang, classes)));
        format!(
            "{} {}{}",
            format::slot(lang, part.slot),
            format::plus_percent(lang, part.v),
            classes.unwrap_or_default()
        )
    };
    let parts = |profile| match skill.parts(profile) {
        [] => t!(lang, "wos-unscored"),
        [rolled] if rolled.rolls => t!(lang, "wos-hero-rolled", part = part(rolled)),
        parts => lang.list(parts.iter().map(part)),
    };
    let scored = match skill.tested {
        None => parts(Profile::Classic),
        Some(_) => [Profile::Classic, Profile::Tested]
            .map(|profile| format!("{} [{}]", parts(profile), profile.name()))
            .join(" · "),
    };
    t!(lang, "wos-hero-scored", parts = scored, evidence = evidence)
}
