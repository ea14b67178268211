//! `sync swu --from`, and the sums that it stores.

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use itertools::Itertools;
use serde_json::{Value, json};
use theorycrab::internals::bot::error::Error;
use theorycrab::internals::games::swu::engine::{CardId, Record};

use super::fixtures::{DRONES, SyncedBot, changed, row, rows, set};

const DAYS: [&str; 6] = [
    "2026-03-21",
    "2026-03-28",
    "2026-04-04",
    "2026-04-11",
    "2026-04-18",
    "2026-04-19",
];

fn id(text: &str) -> CardId {
    CardId::parse(text).unwrap()
}

impl SyncedBot {
    /// On each day Amber, with two Spare Gunners, goes 3-1 and beats Jade, who goes 1-2 with one in the sideboard.
    fn folder(&self, name: &str, days: &[usize]) -> PathBuf {
        let folder = self.bot.folder().join(name);
        let write = |path: &str, text: String| {
            fs::create_dir_all(folder.join(path).parent().unwrap()).unwrap();
            fs::write(folder.join(path), text).unwrap();
        };
        let drones: Value = DRONES.map(|number| (format!("LAW_{number}"), 3)).collect();
        let deck = |day: usize, seat: usize, own| {
            let shared = json!({ "id": 2 * day + seat, "event": DAYS[day], "base": "LAW_020", "main": drones });
            changed(shared, own)
        };
        let amber = json!({ "leader": "LAW_001", "wins": 3, "losses": 1, "main": changed(drones.clone(), json!({ "LAW_118": 2 })) });
        let jade = json!({ "leader": "LAW_002", "wins": 1, "losses": 2, "side": { "LAW_118": 1 } });
        let decks = days
            .iter()
            .flat_map(|&day| [deck(day, 0, amber.clone()), deck(day, 1, jade.clone())]);
        let matches = days
            .iter()
            .map(|day| format!("{},{},1,b\n", 2 * day + 1, 2 * day));
        let events: Value = days
            .iter()
            .map(|&day| json!({ "id": DAYS[day], "date": DAYS[day], "format": "premier" }))
            .collect();
        write("cards/law.json", set(&rows()));
        write("tournaments/events.json", events.to_string());
        write("tournaments/decks.jsonl", decks.format("\n").to_string());
        write(
            "tournaments/matches.csv",
            format!("deck_a,deck_b,round,result\n{}", matches.format("")),
        );
        folder
    }

    fn import(&self, days: &[usize]) -> String {
        self.sync(
            Some(&self.folder(&days.iter().join("-"), days)),
            Duration::ZERO,
        )
        .unwrap()
    }
}

#[test]
fn the_sums_match_a_count_by_hand() {
    let synced = SyncedBot::new();
    synced.import(&[0, 1, 2, 3, 4, 5]);
    let pack = synced.pack();
    let [period] = &pack.periods[..] else {
        panic!("{} periods", pack.periods.len())
    };
    let gunner = &period.totals.cards[&id("LAW_118")];
    assert_eq!(
        (
            gunner.decks,
            gunner.main_decks,
            gunner.main_copies,
            gunner.side_copies
        ),
        (12, 6, 12, 6)
    );
    assert_eq!((gunner.wins, gunner.losses), (18, 6));
    let amber_rate = (18.0 + 25.0) / (24.0 + 50.0);
    assert!((gunner.weighted - 6.0 * (2.0 / 3.0) * amber_rate / 0.5).abs() < 1e-3);
    assert!(gunner.partners.len() >= 5 && gunner.partners.iter().all(|&(_, both)| both == 6));
    let jade = period.totals.matchup(id("LAW_002"), id("LAW_001"));
    assert_eq!(
        jade,
        Some(Record {
            count: 6,
            wins: 0,
            losses: 6
        })
    );
    let holdout = period.holdout.as_ref().unwrap();
    assert_eq!((holdout.earlier.decks, holdout.later.decks), (8, 4));
    assert!(synced.mock.requests().is_empty());
}

#[test]
fn events_add_up_the_same_however_they_arrive() {
    let (at_once, in_steps) = (SyncedBot::new(), SyncedBot::new());
    at_once.import(&[0, 1, 2, 3, 4, 5]);
    for days in [&[1, 2][..], &[2, 4], &[0, 3], &[5]] {
        in_steps.import(days);
    }
    assert!(in_steps.import(&[0, 5]).contains("new tournaments 0"));
    let ledger = |synced: &SyncedBot| synced.pack().ledger(synced.bot.app.packs.folder()).unwrap();
    assert_eq!(ledger(&at_once), ledger(&in_steps));
}

#[test]
fn corrections_come_before_cards_are_merged_and_known_stats_survive() {
    let synced = SyncedBot::new();
    let folder = synced.folder("saved", &[0]);
    let hat = row(1, "Plain Hat", "Upgrade");
    // The built-in corrections say that ASH 097 costs 3.
    let dear = changed(row(97, "Mispriced", "Unit"), json!({ "Cost": "8" }));
    fs::write(
        folder.join("cards/ash.json"),
        set(&[dear.clone(), hat.clone()]),
    )
    .unwrap();
    synced.sync(Some(&folder), Duration::ZERO).unwrap();
    fs::write(
        folder.join("cards/ash.json"),
        set(&[
            dear,
            changed(hat, json!({ "Name": "Fine Hat", "Power": "", "HP": null })),
        ]),
    )
    .unwrap();
    synced.sync(Some(&folder), Duration::ZERO).unwrap();
    assert_eq!(synced.bot.json("/card Mispriced")["cost"], 3);
    let hat = synced.bot.json("/card ASH 1");
    assert_eq!(
        (&hat["name"], &hat["power"], &hat["hp"]),
        (&json!("Fine Hat"), &json!(3), &json!(4))
    );
}

#[test]
fn a_broken_folder_is_refused_with_its_file_and_line() {
    let synced = SyncedBot::new();
    let (before, folder) = (synced.stored(), synced.folder("saved", &[0]));
    let decks = folder.join("tournaments/decks.jsonl");
    fs::write(&decks, fs::read_to_string(&decks).unwrap() + "\n{\"id\":").unwrap();
    for (from, cause) in [
        (folder.clone(), "decks.jsonl, line 3"),
        (folder.join("nowhere"), "holds no set file"),
    ] {
        let error = synced.sync(Some(&from), Duration::ZERO).unwrap_err();
        assert!(
            matches!(&error, Error::User(text) if text.contains(cause)),
            "{error}"
        );
    }
    assert!(synced.stored() == before);
}

#[test]
fn the_totals_file_of_the_first_release_is_read_and_added_to() {
    let (old, new) = (SyncedBot::new(), SyncedBot::new());
    old.import(&[0, 1]);
    let folder = old.bot.app.packs.folder().join("swu");
    fs::rename(folder.join("ledger.json"), folder.join("tournaments.json")).unwrap();
    old.bot.app.packs.refresh();
    assert_eq!(old.bot.json("/swu meta")["period"]["decks"], 4);
    old.import(&[2]);
    new.import(&[0, 1, 2]);
    assert_eq!(old.bot.json("/swu meta"), new.bot.json("/swu meta"));
}

#[test]
fn the_summary_says_of_each_format_whether_its_fit_was_taken() {
    let summary = SyncedBot::new().import(&[0, 1]);
    for (format, score) in ["Premier", "Eternal"]
        .into_iter()
        .cartesian_product(["theoretical", "paper"])
    {
        let about = summary
            .lines()
            .filter(|line| line.starts_with(format) && line.contains(score));
        assert_eq!(about.count(), 1, "{summary}");
    }
}

#[test]
fn matches_that_a_spreadsheet_saved_again_read_the_same() {
    let imported = |resave: fn(&str) -> String| {
        let synced = SyncedBot::new();
        let folder = synced.folder("saved", &[0, 1]);
        let file = folder.join("tournaments/matches.csv");
        std::fs::write(&file, resave(&std::fs::read_to_string(&file).unwrap())).unwrap();
        synced
            .sync(Some(&folder), Duration::ZERO)
            .map(|_| synced.stored())
    };
    let clean = imported(str::to_owned).unwrap();
    let resaved = imported(|text| {
        let rows = text
            .to_uppercase()
            .replace(',', " ; ")
            .replace('\n', "\r\n;;;\r\n");
        format!("\u{feff}Matches, week 1\r\n\r\n{rows}")
    });
    assert!(resaved.unwrap() == clean);
    assert!(imported(|text| text.lines().next().unwrap().to_owned()).unwrap() != clean);
    let refusal = imported(|_| String::new()).unwrap_err().to_string();
    assert!(
        refusal.contains("matches.csv") && refusal.contains("deck_a"),
        "{refusal}"
    );
}
