//! `/hero`: one hero's skills, and what they are worth as a joiner.

use itertools::Itertools;
use poise::ChoiceParameter;

use super::joiners::Joiners;
use crate::bot::prelude::*;
use crate::games::wos::engine::{
    Hero, MAX_SKILL_LEVEL, MAX_WIDGET_LEVEL, Part, Profile, Rarity, SheetRow, Skill, widget_bonus,
};
use crate::games::wos::format;
use crate::games::wos::format::skill;
use crate::games::wos::input;
use crate::games::wos::input::complete;
use crate::games::wos::pack::Wos;

command! { hero() => show, ShowHero {
    name: String => complete::hero,
}}

async fn show(call: &Call, options: ShowHero) -> Result<Reply, Error> {
    let (lang, pack) = (call.lang, call.pack::<Wos>()?);
    let hero = input::hero(call, &pack, &options.name)?;
    let twins = format::twins(&pack, hero)
        .filter(|_| hero.can_join())
        .collect_vec();
    let rows = |holds: &dyn Fn(&SheetRow) -> bool| {
        pack.sheet
            .iter()
            .filter(|row| holds(row))
            .map(|row| row.row)
            .collect_vec()
    };
    let joins = rows(&|row| {
        row.joiners
            .iter()
            .chain(&row.alternatives)
            .any(|cell| cell.contains(&hero.id))
    });
    let leads = rows(&|row| row.leaders[hero.class.index()].contains(&hero.id));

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
    for (number, skill) in (1..).zip(&hero.skills) {
        reply = reply
            .heading(format!("{number}. {}", skill.name))
            .text(skill::describe(lang, skill, 1..=MAX_SKILL_LEVEL))
            .notes(skill.battle.is_some().then(|| scoring(lang, skill)));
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
    let other_names = hero
        .names
        .values()
        .filter(|name| *name != format::name(lang, hero));
    Ok(reply
        .notes(Some(other_names.format(" · ").to_string()).filter(|names| !names.is_empty()))
        .button(Button::new(
            t!(call, "wos-hero-button"),
            &Joiners::led_by(hero.id.clone()),
        ))
        .footer(format::data_dates(lang, &pack))
        .data(call, || {
            let skill = |skill: &Skill| {
                json!({
                    "name": skill.name,
                    "classic": skill.parts(Profile::Classic),
                    "tested": skill.parts(Profile::Tested),
                    "seen": skill.seen,
                })
            };
            json!({
                "id": hero, "names": hero.names, "class": hero.class, "rarity": hero.rarity,
                "gen": hero.generation, "sheet": hero.sheet, "widget": hero.widget,
                "skills": hero.skills.iter().map(skill).collect_vec(),
                "same_first_skill": twins, "joins_in_rows": joins, "leads_in_rows": leads,
            })
        }))
}

fn as_joiner(lang: Lang, hero: &Hero, rows: usize) -> String {
    match (hero.can_join(), hero.sheet) {
        (false, _) => t!(lang, "wos-hero-never-joins"),
        (true, true) => t!(lang, "wos-hero-joins-sheet", rows = rows),
        (true, false) => t!(lang, "wos-hero-joins-theory"),
    }
}

/// The skill's slots in each profile, and the evidence for its numbers.
fn scoring(lang: Lang, skill: &Skill) -> String {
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
        parts => parts.iter().map(part).join(", "),
    };
    let scored = match skill.tested {
        None => parts(Profile::Classic),
        Some(_) => [Profile::Classic, Profile::Tested]
            .map(|profile| format!("{} [{}]", parts(profile), profile.name()))
            .join(" · "),
    };
    let evidence = t!(
        lang,
        if skill.seen {
            "wos-hero-seen"
        } else {
            "wos-hero-unseen"
        }
    );
    t!(lang, "wos-hero-scored", parts = scored, evidence = evidence)
}
