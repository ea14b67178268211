//! A skill's description, composed from its numbers.

use std::ops::RangeInclusive;

use itertools::Itertools;

use crate::bot::prelude::*;
use crate::games::wos::engine::{
    BattleSkill, ByLevel, Classes, Effect, HitKind, Kind, Skill, Vs, When, Who,
};
use crate::games::wos::format;

/// What a skill does, with its values at each of `levels`.
pub fn describe(lang: Lang, skill: &Skill, levels: RangeInclusive<u8>) -> String {
    let Some(battle) = &skill.battle else {
        return t!(lang, "wos-skill-peaceful");
    };
    let values = |values: &ByLevel| {
        levels
            .clone()
            .map(|level| format::trimmed(lang, values.at(level)))
            .dedup()
            .join("/")
    };
    let chance = battle
        .chance
        .as_ref()
        .map(|chance| t!(lang, "wos-when-chance", chance = values(chance)));
    let condition = trigger(lang, battle).into_iter().chain(chance);
    let condition =
        lang.list(condition.chain(battle.next_turn.then(|| t!(lang, "wos-when-next-turn"))));
    // A bonus that is split only by when it reaches each kind of hit reads as one.
    let is_twin = |a: &&Effect, b: &&Effect| {
        a.only.is_some() && b.only.is_some() && (a.kind, &a.v, a.who) == (b.kind, &b.v, b.who)
    };
    let whole = |fx: &Effect| Effect {
        only: None,
        delay: 0,
        ..fx.clone()
    };
    let effects = battle.fx.iter().dedup_by_with_count(is_twin);
    let mut effects = effects
        .map(|(count, fx)| if count > 1 { whole(fx) } else { fx.clone() })
        .map(|fx| effect(lang, battle, &fx, &values(&fx.v)));
    let effects = effects.join(&t!(lang, "wos-fx-separator"));
    let sentence = match condition.is_empty() {
        true => effects,
        false => t!(
            lang,
            "wos-skill-when",
            condition = condition,
            effects = effects
        ),
    };
    markup::capitalised(&sentence)
}

fn trigger(lang: Lang, battle: &BattleSkill) -> Option<String> {
    let by = battle.by.unwrap_or(Classes::ALL);
    let key = match (battle.when, by) {
        (When::Start, _) => return None,
        (When::Turn, _) => "wos-when-turn",
        (When::Attack, Classes::ALL) => "wos-when-attack-any",
        (When::Attack, _) => "wos-when-attack",
        (When::Attacked, Classes::ALL) => "wos-when-attacked-any",
        (When::Attacked, _) => "wos-when-attacked",
    };
    let classes = format::classes(lang, by);
    let trigger = t!(
        lang,
        key,
        every = battle.every.unwrap_or(1),
        classes = classes
    );
    Some(
        match battle.first.filter(|&first| Some(first) != battle.every) {
            Some(first) => t!(lang, "wos-when-first", trigger = trigger, first = first),
            None => trigger,
        },
    )
}

fn effect(lang: Lang, battle: &BattleSkill, fx: &Effect, values: &str) -> String {
    let by = battle.by.unwrap_or(Classes::ALL);
    // Under attack, the actor is the enemy and the target is the own stack.
    let who = match (fx.who, battle.when == When::Attacked) {
        (Who::Own(classes), _) => format::classes(lang, classes),
        (Who::Foe(Classes::ALL), _) => t!(lang, "wos-who-foes"),
        (Who::Foe(classes), _) => t!(
            lang,
            "wos-who-foe",
            classes = format::classes(lang, classes)
        ),
        (Who::Actor, false) | (Who::Target, true) => format::classes(lang, by),
        (Who::Target, false) => t!(lang, "wos-who-target"),
        (Who::Actor, true) => t!(lang, "wos-who-attacker"),
    };
    let against = match fx.vs {
        Vs::Classes(classes) if classes != Classes::ALL => Some(classes),
        _ => None,
    };
    // The game words a target's weakness to one class as that class's extra damage.
    let marked = against.filter(|_| (fx.kind, fx.who) == (Kind::TakenUp, Who::Target));
    let (who, what, against) = match marked {
        Some(classes) => (format::classes(lang, classes), "wos-fx-marked", None),
        None => (who, kind_key(fx.kind), against),
    };
    let effect = t!(lang, "wos-fx", who = who, what = t!(lang, what, v = values));
    let is_instant = matches!(fx.kind, Kind::Hit | Kind::Strike | Kind::Dodge);
    let limits = [
        against.or(fx.at).map(|classes| {
            t!(
                lang,
                "wos-fx-against",
                classes = format::classes(lang, classes)
            )
        }),
        fx.only.map(|only| match only {
            HitKind::Normal => t!(lang, "wos-fx-only-normal"),
            HitKind::Extra => t!(lang, "wos-fx-only-skill"),
        }),
        (fx.delay > 0).then(|| t!(lang, "wos-fx-delay", turns = fx.delay)),
        fx.turns
            .filter(|&turns| !is_instant || turns > 1)
            .map(|turns| t!(lang, "wos-fx-turns", turns = turns)),
        fx.uses
            .filter(|&uses| !is_instant || uses > 1)
            .map(|uses| t!(lang, "wos-fx-uses", uses = uses)),
        fx.decay
            .map(|decay| t!(lang, "wos-fx-decay", decay = lang.decimal(decay, 2))),
        fx.max.then(|| t!(lang, "wos-fx-max")),
    ];
    match lang.list(limits.into_iter().flatten()) {
        limits if limits.is_empty() => effect,
        limits => format!("{effect} ({limits})"),
    }
}

fn kind_key(kind: Kind) -> &'static str {
    match kind {
        Kind::AtkUp => "wos-fx-atk-up",
        Kind::LethUp => "wos-fx-leth-up",
        Kind::DmgUp => "wos-fx-dmg-up",
        Kind::NormalUp => "wos-fx-normal-up",
        Kind::SkillUp => "wos-fx-skill-up",
        Kind::AtkDown => "wos-fx-atk-down",
        Kind::LethDown => "wos-fx-leth-down",
        Kind::DmgDown => "wos-fx-dmg-down",
        Kind::DefDown => "wos-fx-def-down",
        Kind::HpDown => "wos-fx-hp-down",
        Kind::TakenUp => "wos-fx-taken-up",
        Kind::DefUp => "wos-fx-def-up",
        Kind::HpUp => "wos-fx-hp-up",
        Kind::TakenDown => "wos-fx-taken-down",
        Kind::NormalTakenDown => "wos-fx-normal-taken-down",
        Kind::SkillTakenDown => "wos-fx-skill-taken-down",
        Kind::Hit => "wos-fx-hit",
        Kind::Strike => "wos-fx-strike",
        Kind::Stun => "wos-fx-stun",
        Kind::Shield => "wos-fx-shield",
        Kind::Skip => "wos-fx-skip",
        Kind::Dodge => "wos-fx-dodge",
        Kind::Ambush => "wos-fx-ambush",
    }
}
