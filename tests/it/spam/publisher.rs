//! Invented cards in the publisher's format.

use serde_json::{Value, json};
use theorycrab::internals::games::spam::engine::card::Card;
use theorycrab::internals::games::spam::sync::CardFile;

const ELEMENTS: [&str; 6] = ["fire", "water", "earth", "nature", "light", "shadow"];

pub fn action(effect: &str, amount: i32, element: Option<&str>) -> Value {
    json!({ "effect": effect, "kind": "other", "min": amount, "max": amount, "element": element, "chain": 0 })
}

pub fn ability(id: &str, text: &str, cooldown: u8, actions: Vec<Value>) -> Value {
    json!({
        "id": id, "name": id, "effect": text, "cooldown": cooldown, "precision": 100, "critChance": 10,
        "critMultiplier": 2, "duration": 0, "uses": 0, "cooldownResetChance": 0, "actions": actions,
    })
}

pub fn card(number: u16) -> Value {
    let element = ELEMENTS[usize::from(number) % ELEMENTS.len()];
    let hit = vec![
        action("damage", 10 + 3 * i32::from(number), Some(element)),
        action("AddAllPlayerAttack", 1, Some(element)),
    ];
    json!({
        "id": format!("id-{number}"), "number": number, "name": format!("Crabe {}", char::from(b'A' + number as u8).to_string().repeat(3)),
        "element": element, "rarity": "common", "spamton": 3 + number, "hp": 900 - 40 * number,
        "resistances": { "fire": 10, "water": -10, "earth": 0, "nature": 20, "light": 0, "shadow": 5 },
        "artwork": { "small": format!("img/{number}.webp"), "artist": { "name": "Pinceau", "link": null } },
        "abilities": [ability("Pince", "Un coup de pince inventé", 1 + number as u8 % 2, hit)],
        "skills": [],
        "talents": [
            { "slot": 1, "id": "Baleine bleue", "name": "Gros", "effect": "Plus gros", "grantsSkill": null, "actions": [action("AddCardHPMax", 200, None)] },
            { "slot": 2, "id": "Imprudent", "name": "Autre", "effect": "Devient autre", "grantsSkill": null, "actions": [] },
        ],
    })
}

/// Any mix of effects, targets, costs and Tox, whether or not a real card has it.
pub fn random_card(number: u16, random: &mut fastrand::Rng) -> Value {
    let effects = "damage damage damage DamageCasterHP DamageOpponentHPMAX healTarget healCaster healPVmaxCaster destroy SetHPInPercent \
        AddAllPlayerAttack AddAllPlayerAttack AddAllPlayerAttackRandomTeam AddAllPlayerAttackCountActivation1 AddAbilityBaseDamage AddCooldown \
        AddAllPlayerCritick AddAllPlayerMiss AddAllPlayerHPMax AddCardHPMax AddCardResistance AddOppCardResistance AddOppCardBaseDamage \
        AddOppCardCriticRatio AddOppHPMax AddSpamtonGenerationCaster Novelty"
        .split_whitespace()
        .collect::<Vec<_>>();
    let texts = [
        "",
        "",
        "[Coût 3 Feu]",
        "[Coût 170 PV]",
        "Cible toutes les cartes adverses",
        "Cible toutes les cartes alliées",
        "Cible aléatoirement les cartes du terrain",
        "Bonus en cas de critique",
        "Vampirisme",
        "Gel",
    ];
    let tox = [
        "Berserk_R",
        "Aoe_C",
        "Shield_E",
        "Life Steal_C",
        "CoeurFeu_R",
        "CoeurVital_C",
        "CoeurResistance_R",
        "Primitive heal_C",
        "Poison_R",
        "Chance_R",
        "Spamland_C",
        "Multiplicator_R",
        "Inversement_R",
        "ContreCoup_C",
    ];
    let mut card = card(number);
    card["abilities"] = (0..random.usize(1..=3))
        .map(|index| {
            let actions = (0..random.usize(1..=4)).map(|_| {
                let effect = random.choice(&effects).unwrap();
                let lowest = if [
                    "AddAllPlayerAttack",
                    "AddAllPlayerMiss",
                    "AddCardResistance",
                ]
                .contains(effect)
                {
                    -10
                } else {
                    1
                };
                action(
                    effect,
                    random.i32(lowest..30),
                    ELEMENTS.get(random.usize(..8)).copied(),
                )
            });
            let actions = actions.collect();
            let mut ability = ability(
                &format!("Tour {index}"),
                random.choice(texts).unwrap(),
                random.u8(1..=4),
                actions,
            );
            for (field, values) in [
                ("precision", [100, 100, 40]),
                ("critChance", [0, 5, 60]),
                ("uses", [0, 0, 2]),
                ("cooldownResetChance", [0, 0, 50]),
            ] {
                ability[field] = json!(random.choice(values));
            }
            ability
        })
        .collect();
    card["skills"] = (0..random.usize(..=2))
        .map(|_| json!({ "id": random.choice(tox), "name": "Tox", "value": random.u8(1..40) }))
        .collect();
    card
}

pub fn file(version: &str, cards: Vec<Value>) -> Value {
    json!({ "schema": 1, "version": version, "language": "fr", "cards": cards })
}

pub fn read(version: &str, cards: Vec<Value>) -> Vec<Card> {
    serde_json::from_value::<CardFile>(file(version, cards))
        .unwrap()
        .cards(None)
        .unwrap()
}
