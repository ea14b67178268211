//! Slow checks that the committed files are what today's code makes.

use serde_json::Value;
use theorycrab::internals::games::swu::engine::CardId;
use theorycrab::internals::games::swu::engine::ability::parse;
use theorycrab::internals::games::swu::engine::model::{Model, calibrate};

use super::PACK;
use crate::harness::corpus;

#[test]
#[ignore = "reads the corpus"]
fn the_grammar_reads_nearly_every_sentence_of_every_set_as_the_pack_has_it() {
    let (mut read, mut all) = (0, 0);
    for file in corpus().join("swu/cards").read_dir().unwrap() {
        let path = file.unwrap().path();
        let reply: Value = serde_json::from_slice(&std::fs::read(&path).unwrap()).unwrap();
        let (mut set_read, mut set_all) = (0, 0);
        for row in reply["data"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|row| row["VariantType"] == "Normal")
        {
            let id = CardId::new(
                row["Set"].as_str().unwrap(),
                row["Number"].as_str().unwrap(),
            )
            .unwrap();
            let Some(card) = PACK.catalog.get(id).filter(|card| card.kind.is_playable()) else {
                continue;
            };
            let rules = parse(row["FrontText"].as_str().unwrap_or_default());
            assert!(
                card.prints.len() > 1 || rules == card.rules,
                "{id} needs `sync swu --from`"
            );
            (set_read, set_all) = (
                set_read + rules.sentences_parsed(),
                set_all + rules.sentences(),
            );
        }
        assert!(
            100 * set_read >= 92 * set_all,
            "{}: {set_read} of {set_all}",
            path.display()
        );
        (read, all) = (read + set_read, all + set_all);
    }
    assert!(all > 2800 && 100 * read >= 98 * all, "{read} of {all}");
}

#[test]
#[ignore = "slow in a debug build"]
fn the_committed_model_is_what_calibration_gives() {
    let fresh = calibrate(PACK.corpus(), &PACK.values, &Model::default(), |_, _| {}).model;
    assert!(
        fresh == PACK.model,
        "{:#?}",
        fresh.reports().collect::<Vec<_>>()
    );
}
