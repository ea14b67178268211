//! The importer on the publisher's real files.

use serde_json::Value;
use theorycrab::internals::games::spam::engine::card::{Effect, Element, Target};
use theorycrab::internals::games::spam::engine::patch;
use theorycrab::internals::games::spam::sync::CardFile;

use super::PACK;
use crate::harness::corpus;

fn read<T: serde::de::DeserializeOwned>(path: &str) -> T {
    serde_json::from_slice(&std::fs::read(corpus().join("spam").join(path)).unwrap()).unwrap()
}

#[test]
#[ignore = "needs THEORYCRAB_CORPUS"]
fn the_pack_holds_what_the_importer_reads_and_no_rules_text() {
    let committed = include_str!("../../../data/spam/cards.json");
    for (folder, version) in [
        ("official", "1.21"),
        ("official", "1.23"),
        ("later/official", "1.31"),
    ] {
        let file: CardFile = read(&format!("{folder}/{version}/cards.fr.json"));
        let cards = file.cards(None).unwrap();
        assert_eq!(
            patch::diff(&cards, &PACK.library.edition(version).unwrap().cards),
            []
        );
        assert!(
            version == "1.31"
                || cards
                    .iter()
                    .all(|card| PACK.rules.unknown_parts(card).is_empty())
        );
        assert!(
            file.texts().values().all(
                |text| !committed.contains(text.lines().max_by_key(|line| line.len()).unwrap())
            )
        );
    }
}

#[test]
#[ignore = "needs THEORYCRAB_CORPUS"]
fn prose_is_read_as_the_model_labelled_notes_read_it() {
    let notes: Value = read("ability-notes.json");
    let cards = read::<CardFile>("official/1.23/cards.fr.json")
        .cards(None)
        .unwrap();
    for ability in cards.iter().flat_map(|card| &card.abilities) {
        let note = notes["abilities"]
            .as_array()
            .unwrap()
            .iter()
            .find(|note| note["id"] == *ability.id)
            .unwrap();
        let id = &ability.id;
        let lands = ability.actions.iter().any(|action| {
            action.on.is_none()
                && !matches!(
                    action.effect,
                    Effect::Points | Effect::GrowingPoints | Effect::Revive
                )
        });
        let target = match note["target"].as_str().unwrap() {
            "enemy" | "any" | "random_enemy" | "random_enemy_per_link" => Target::Enemy,
            "all_enemies" => Target::AllEnemies,
            "self" => Target::Caster,
            "other_ally" => Target::Sacrifice,
            "random_ally" | "random_ally_per_link" | "taunting_card" => Target::RandomAlly,
            "all_allies" => Target::AllAllies,
            "random_card_per_link" => Target::RandomCard,
            "all_cards" => Target::AllCards,
            _ => Target::Ally,
        };
        assert!(
            !lands || ability.target == target,
            "{id}: {:?}",
            ability.target
        );

        let cost = |key: &str| note["cost"][key].as_u64().unwrap_or(0) as u16;
        assert_eq!(
            (ability.cost.hp, ability.cost.points),
            (
                cost("hp"),
                Element::SIX.map(|element| cost(&format!("{element:?}").to_lowercase()))
            ),
            "{id}"
        );
        assert_eq!(
            ability.actions.iter().any(|action| action.option > 0),
            note["choice"] == true,
            "{id}"
        );
        assert_eq!(
            ability.acts_as_on_crit || ability.actions.iter().any(|action| action.on_crit),
            note["only_on_crit"].is_array(),
            "{id}"
        );
        let acts_as = note["acts_as_tox"]
            .as_array()
            .into_iter()
            .flatten()
            .filter(|&tox| tox != "Smoked_R");
        assert!(acts_as.eq(&ability.acts_as), "{id}: {:?}", ability.acts_as);
    }
}

#[test]
#[ignore = "needs THEORYCRAB_CORPUS"]
fn every_number_of_1_23_leads_to_its_card_and_the_patch_lists_those_that_changed() {
    let library = &PACK.library;
    let changed = patch::diff(&library.edition("1.23").unwrap().cards, &library.cards);
    for row in read::<Value>("later/renumbering.json")["cards"]
        .as_array()
        .unwrap()
    {
        let id = row["id"].as_str().unwrap();
        assert_eq!(library.by_id(id).unwrap().number, row["number_1_31"]);
        if let Some(old) = row["number_1_23"].as_u64() {
            assert_eq!(library.id_in("1.23", old as u16), Some(id));
            assert_eq!(
                changed.iter().any(|card| card.id == id),
                row["changed"] != serde_json::json!([]),
                "{row}"
            );
        }
    }
}
