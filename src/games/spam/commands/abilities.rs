//! A card's abilities, Tox, talents and resistances, in words.

use itertools::Itertools;

use crate::bot::prelude::*;
use crate::games::spam::engine::card::{Ability, Card, Element};
use crate::games::spam::engine::figures::Field;
use crate::games::spam::engine::model::Model;
use crate::games::spam::format::Words;

pub fn describe(words: Words, model: &Model, card: &Card, mut reply: Reply) -> Reply {
    for ability in &card.abilities {
        reply = reply
            .heading(&ability.name)
            .lines(ability_lines(words, &model.field, ability));
    }
    if !card.tox.is_empty() {
        reply = reply.heading(t!(words, "spam-card-tox")).text(
            words.lang().list(
                card.tox
                    .iter()
                    .map(|tox| words.tox(&tox.id, &tox.name, tox.value)),
            ),
        );
    }
    let counted = model
        .all_loadouts(card)
        .iter()
        .filter_map(|loadout| loadout.talent)
        .collect_vec();
    let talents = card.talents.iter().map(|talent| {
        let key = if counted.contains(&talent.slot) {
            "spam-card-talent-counted"
        } else {
            "spam-card-talent-uncounted"
        };
        let line = t!(
            words,
            key,
            slot = talent.slot,
            name = words.talent(&talent.id, &talent.name)
        );
        [Some(&line), words.pack.texts.get(&talent.text_hash)]
            .into_iter()
            .flatten()
            .join("\n")
    });
    let resistances = Element::SIX
        .into_iter()
        .zip(card.resistances)
        .map(|(element, share)| format!("{} {share}%", words.term("element", element)));
    reply
        .heading(t!(words, "spam-card-talents"))
        .lines(talents)
        .heading(t!(words, "spam-card-resistances"))
        .text(resistances.collect_vec().join(" · "))
        .note(t!(words, "spam-card-before-points"))
}

fn ability_lines(words: Words, field: &Field, ability: &Ability) -> Vec<String> {
    let effects = words
        .pack
        .texts
        .get(&ability.text_hash)
        .cloned()
        .unwrap_or_else(|| {
            let actions = ability
                .actions
                .iter()
                .map(|action| words.action(action, &words.range(action)))
                .dedup_with_count();
            let actions = actions.map(|(count, action)| {
                if count > 1 {
                    format!("{action} ×{count}")
                } else {
                    action
                }
            });
            let tox = ability.acts_as.iter().map(|id| words.tox(id, id, 0.0));
            let extras = ability
                .extras
                .iter()
                .map(|extra| words.term("extra", extra));
            words.lang().list(actions.chain(tox).chain(extras))
        });
    let figure = |name: &str, value: String| format!("{} {value}", words.term("figure", name));
    let figures = [
        Some(words.term("target", ability.target)).filter(|_| field.per_cast(ability) > 0.0),
        Some(figure("cooldown", ability.cooldown.to_string())),
        (ability.accuracy < 100.0)
            .then(|| figure("accuracy", words.figure(ability.accuracy) + "%")),
        (ability.crit_chance > 0.0).then(|| {
            figure(
                "crit_chance",
                format!(
                    "{}% ×{}",
                    words.figure(ability.crit_chance),
                    words.figure(ability.crit_multiplier)
                ),
            )
        }),
        (ability.echo > 0.0).then(|| figure("echo", words.figure(ability.echo) + "%")),
        (ability.uses > 0).then(|| figure("uses", ability.uses.to_string())),
        (ability.cost != Default::default()).then(|| figure("cost", words.cost(&ability.cost))),
    ];
    let damage = (field.per_cast(ability) > 0.0).then(|| {
        t!(
            words,
            "spam-card-ability-damage",
            cast = words.lang().decimal(field.per_cast(ability), 1),
            turn = words.lang().decimal(field.ability_per_turn(ability), 1)
        )
    });
    [
        Some(if effects.is_empty() {
            t!(words, "spam-extra-unknown")
        } else {
            effects
        }),
        Some(figures.into_iter().flatten().join(" · ")),
        damage,
    ]
    .into_iter()
    .flatten()
    .collect()
}
