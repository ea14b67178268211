//! Invented cards, and a bot whose pack holds next to nothing.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use indicatif::ProgressBar;
use serde_json::{Value, json};
use theorycrab::internals::bot::error::Error;
use theorycrab::internals::bot::i18n::Lang;
use theorycrab::internals::bot::sync::Job;
use theorycrab::internals::games::swu::pack::{Swu, files};
use theorycrab::internals::games::swu::sync as swu;

use super::mock;
use super::mock::Mock;
use crate::harness::TestApp;

/// Enough playsets for a deck.
pub const DRONES: std::ops::RangeInclusive<u32> = 101..=117;

pub fn row(number: u32, name: &str, kind: &str) -> Value {
    json!({
        "Number": format!("{number:03}"), "Name": name, "Type": kind, "Aspects": ["Command"], "Traits": ["DROID "],
        "Arenas": ["Ground"], "Cost": "3", "Power": "3", "HP": "4", "Rarity": "Common", "Unique": false,
        "VariantType": "Normal", "FrontText": "", "FrontArt": format!("https://example.invalid/{number}.png"),
    })
}

pub fn changed(mut row: Value, changes: Value) -> Value {
    row.as_object_mut()
        .unwrap()
        .extend(changes.as_object().unwrap().clone());
    row
}

/// Two leaders, a base, the drones, a spare unit with text, and a variant of the first drone.
pub fn rows() -> Vec<Value> {
    let mut rows = vec![
        changed(
            row(601, "Drone 101", "Unit"),
            json!({ "VariantType": "Hyperspace" }),
        ),
        row(1, "Captain Amber", "Leader"),
        row(2, "Captain Jade", "Leader"),
        changed(
            row(20, "Quiet Harbour", "Base"),
            json!({ "HP": "30", "Cost": null, "Power": "" }),
        ),
        changed(
            row(118, "Spare Gunner", "Unit"),
            json!({ "FrontText": "When Played: Deal 2 damage to a ground unit." }),
        ),
    ];
    rows.extend(DRONES.map(|number| row(number, &format!("Drone {number}"), "Unit")));
    rows
}

pub fn set(rows: &[Value]) -> String {
    json!({ "total_cards": rows.len(), "data": rows }).to_string()
}

pub struct SyncedBot {
    pub bot: TestApp,
    pub mock: Mock,
}

impl SyncedBot {
    pub fn new() -> Self {
        Self::with_settings(&[])
    }

    pub fn with_settings(more: &[(&str, &str)]) -> Self {
        let mock = Mock::start();
        let bot = TestApp::with_settings(&[&mock::settings(&mock.url)[..], more].concat());
        let file = |data| {
            json!({ "schema": 1, "source": "a test", "date": "2026-01-01", "data": data })
                .to_string()
        };
        let card = json!({ "id": "SOR_001", "name": "Old Hand", "kind": "leader", "cost": 5, "rarity": "common", "prints": [{ "id": "SOR_001" }] });
        let cards = file(json!({ "files": [], "new_sets": [], "cards": [card] }));
        let tournaments = file(json!({ "periods": [], "empty": [], "lists": [] }));
        bot.app
            .packs
            .install::<Swu>(&[(files::CARDS, &cards), (files::TOURNAMENTS, &tournaments)])
            .unwrap();
        Self { bot, mock }
    }

    pub fn pack(&self) -> Arc<Swu> {
        self.bot.app.packs.get().unwrap()
    }

    pub fn sync(&self, from: Option<&Path>, timeout: Duration) -> Result<String, Error> {
        let job = Job {
            packs: self.bot.app.packs.clone(),
            fetcher: self.bot.app.fetcher.clone(),
            from: from.map(Path::to_owned),
            lang: Lang::EN,
            progress: ProgressBar::hidden(),
        };
        self.bot
            .runtime
            .block_on(swu::sync_with_timeout(&job, timeout))
    }

    /// All that the pack's folder holds.
    pub fn stored(&self) -> String {
        let files = std::fs::read_dir(self.bot.app.packs.folder().join("swu")).unwrap();
        let mut paths: Vec<_> = files.map(|file| file.unwrap().path()).collect();
        paths.sort();
        paths
            .iter()
            .map(|path| std::fs::read_to_string(path).unwrap())
            .collect()
    }
}
