//! The real files: the built-in pack agrees with them, and the real lists are read.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::time::Duration;

use serde::Deserialize;
use serde_json::json;
use theorycrab::internals::games::swu::engine::CardId;
use theorycrab::internals::games::swu::pack::Swu;

use super::BOT;
use super::fixtures::Bench;
use crate::harness::corpus;

#[derive(Deserialize)]
struct List {
    period: String,
    wins: u32,
    main: BTreeMap<CardId, u32>,
}

#[test]
#[ignore = "needs THEORYCRAB_CORPUS"]
fn the_built_in_totals_match_a_recount_of_the_lists() {
    let pack = BOT.app.packs.get::<Swu>().unwrap();
    let text = fs::read_to_string(corpus().join("swu/tournaments/decks.jsonl")).unwrap();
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
                .filter(|list| list.period == period.name && list.main.contains_key(id))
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
    let (bench, source) = (Bench::new(), corpus().join("swu"));
    let folder = bench.bot.folder().join("saved");
    fs::create_dir_all(folder.join("cards")).unwrap();
    fs::copy(source.join("printings.json"), folder.join("printings.json")).unwrap();
    for file in fs::read_dir(source.join("cards"))
        .unwrap()
        .map(Result::unwrap)
    {
        fs::copy(file.path(), folder.join("cards").join(file.file_name())).unwrap();
    }
    bench.sync(Some(&folder), Duration::ZERO).unwrap();
    let (imported, built_in) = (bench.pack(), BOT.app.packs.get::<Swu>().unwrap());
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
    let (bench, source) = (Bench::new(), corpus().join("swu"));
    let mut folders = vec![source.join("tournaments/upstream")];
    while let Some(folder) = folders.pop() {
        for path in fs::read_dir(folder)
            .unwrap()
            .map(|file| file.unwrap().path())
        {
            match fs::read_to_string(&path) {
                Ok(text) => bench.mock.serve(
                    path.to_str().unwrap().split("/upstream").last().unwrap(),
                    text,
                ),
                Err(_) => folders.push(path),
            }
        }
    }
    for set in ["jtl", "lof", "sec", "law", "ibh"] {
        bench.mock.serve(
            &format!("/cards/{set}"),
            fs::read_to_string(source.join(format!("cards/{set}.json"))).unwrap(),
        );
    }
    bench.mock.serve("/sets", "[]");
    bench.mock.serve(
        "/git/trees/main:database/events",
        json!({ "tree": [{ "path": "20260419-pq-athens.yaml" }] }),
    );
    bench.sync(None, Duration::from_secs(20)).unwrap();
    assert_eq!(bench.bot.json("/swu meta")["period"]["decks"], 3);
    let winner = &bench.bot.json("/swu leader name:LOF 007")["results"];
    assert_eq!((&winner["wins"], &winner["losses"]), (&json!(7), &json!(1)));
    assert!(!bench.stored().contains("player1"));
}
