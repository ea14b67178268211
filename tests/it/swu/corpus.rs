//! The real files: the built-in pack agrees with them, and the real lists are read.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::time::Duration;

use serde::Deserialize;
use serde_json::json;
use theorycrab::internals::games::swu::engine::{CardId, Format};
use theorycrab::internals::games::swu::pack::{Metagames, Swu};

use super::BOT;
use super::fixtures::SyncedBot;
use crate::harness::corpus;

#[derive(Deserialize)]
struct List {
    format: Format,
    period: String,
    wins: u32,
    main: BTreeMap<CardId, u32>,
}

fn both_folders(file: &str) -> [String; 2] {
    ["swu/tournaments", "swu/later/tournaments"]
        .map(|folder| fs::read_to_string(corpus().join(folder).join(file)).unwrap())
}

#[test]
#[ignore = "needs THEORYCRAB_CORPUS"]
fn the_built_in_match_model_is_what_a_sync_of_the_lists_gives() {
    let synced = SyncedBot::new();
    let folder = synced.bot.folder().join("saved");
    fs::create_dir_all(folder.join("tournaments")).unwrap();
    let write =
        |file: &str, text: String| fs::write(folder.join("tournaments").join(file), text).unwrap();
    let events = both_folders("events.json")
        .map(|text| serde_json::from_str::<Vec<serde_json::Value>>(&text).unwrap());
    let [matches, later] = both_folders("matches.csv");
    write("events.json", json!(events.concat()).to_string());
    write("decks.jsonl", both_folders("decks.jsonl").concat());
    write("matches.csv", matches + later.split_once('\n').unwrap().1);
    let cards = include_str!("../../../data/swu/cards.json");
    synced
        .bot
        .app
        .packs
        .install::<Swu>(&[("swu/cards.json", cards)])
        .unwrap();
    synced.sync(Some(&folder), Duration::ZERO).unwrap();
    let [fitted, built_in] =
        [&synced.bot, &*BOT].map(|bot| bot.app.packs.get::<Metagames>().unwrap());
    assert_eq!(fitted.report, built_in.report);
    assert!(**fitted == **built_in);
}

#[test]
#[ignore = "needs THEORYCRAB_CORPUS"]
fn the_built_in_totals_match_a_recount_of_the_lists() {
    let pack = BOT.app.packs.get::<Swu>().unwrap();
    let text = both_folders("decks.jsonl").concat();
    let lists: Vec<List> = text
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    assert_eq!(
        pack.periods
            .iter()
            .map(|period| period.totals.decks as usize)
            .sum::<usize>(),
        lists.len()
    );
    for period in &pack.periods {
        for (id, totals) in period.totals.cards.iter().step_by(40) {
            let own: Vec<&List> = lists
                .iter()
                .filter(|list| {
                    (list.format, &list.period) == (period.format, &period.name)
                        && list.main.contains_key(id)
                })
                .collect();
            assert_eq!(
                (totals.main_decks, totals.wins),
                (own.len() as u32, own.iter().map(|list| list.wins).sum()),
                "{id}"
            );
            for (partner, both) in &totals.partners {
                assert_eq!(
                    *both as usize,
                    own.iter()
                        .filter(|list| list.main.contains_key(partner))
                        .count()
                );
            }
        }
    }
}

#[test]
#[ignore = "needs THEORYCRAB_CORPUS"]
fn importing_the_saved_sets_gives_the_built_in_cards() {
    let (synced, source) = (SyncedBot::new(), corpus().join("swu"));
    let folder = synced.bot.folder().join("saved");
    fs::create_dir_all(folder.join("cards")).unwrap();
    fs::copy(source.join("printings.json"), folder.join("printings.json")).unwrap();
    for file in fs::read_dir(source.join("cards"))
        .unwrap()
        .map(Result::unwrap)
    {
        fs::copy(file.path(), folder.join("cards").join(file.file_name())).unwrap();
    }
    synced.sync(Some(&folder), Duration::ZERO).unwrap();
    let (imported, built_in) = (synced.pack(), BOT.app.packs.get::<Swu>().unwrap());
    let printings: BTreeMap<CardId, BTreeSet<CardId>> =
        serde_json::from_slice(&fs::read(source.join("printings.json")).unwrap()).unwrap();
    assert_eq!(imported.catalog.cards.len(), printings.len());
    for card in &imported.catalog.cards {
        assert_eq!(
            card.printings().collect::<BTreeSet<_>>(),
            printings[&card.id]
        );
        assert_eq!(Some(card), built_in.catalog.get(card.id));
    }
}

#[test]
#[ignore = "needs THEORYCRAB_CORPUS"]
fn the_four_real_lists_are_one_deck() {
    let read = |name| {
        BOT.json(&format!(
            "/swu deck file:{}",
            corpus().join("swu/decks").join(name).display()
        ))
    };
    let export = read("swudb.json");
    assert_eq!(
        (&export["legal"]["premier"], &export["unread"]),
        (&json!(true), &json!([]))
    );
    assert!(read("melee.txt") == export && read("plain.txt") == export);
    let picklist = read("picklist.txt");
    for part in ["leaders", "base", "main", "unread"] {
        assert_eq!(picklist[part], export[part]);
    }
}

#[test]
#[ignore = "needs THEORYCRAB_CORPUS"]
fn the_sample_of_the_tournament_source_is_read() {
    let (synced, source) = (SyncedBot::new(), corpus().join("swu"));
    let mut folders = vec![source.join("tournaments/upstream")];
    while let Some(folder) = folders.pop() {
        for path in fs::read_dir(folder)
            .unwrap()
            .map(|file| file.unwrap().path())
        {
            match fs::read_to_string(&path) {
                Ok(text) => synced.mock.serve(
                    path.to_str().unwrap().split("/upstream").last().unwrap(),
                    text,
                ),
                Err(_) => folders.push(path),
            }
        }
    }
    for set in ["jtl", "lof", "sec", "law", "ibh"] {
        synced.mock.serve(
            &format!("/cards/{set}"),
            fs::read_to_string(source.join(format!("cards/{set}.json"))).unwrap(),
        );
    }
    synced.mock.serve("/sets", "[]");
    synced.mock.serve(
        "/git/trees/main:database/events",
        json!({ "tree": [{ "path": "20260419-pq-athens.yaml" }] }),
    );
    synced.sync(None, Duration::from_secs(20)).unwrap();
    assert_eq!(synced.bot.json("/swu meta")["period"]["decks"], 3);
    let winner = &synced.bot.json("/swu leader name:LOF 007")["results"];
    assert_eq!((&winner["wins"], &winner["losses"]), (&json!(7), &json!(1)));
    assert!(!synced.stored().contains("player1"));
}
