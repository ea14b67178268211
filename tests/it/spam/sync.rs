//! `sync`, `calibrate` and `export`, on a small invented set and a loopback publisher.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use axum::http::{StatusCode, Uri};
use indicatif::ProgressBar;
use serde_json::{Value, json};
use theorycrab::internals::bot::fetch::Fetcher;
use theorycrab::internals::bot::i18n::Lang;
use theorycrab::internals::bot::sync::Job;
use theorycrab::internals::games::spam;
use theorycrab::internals::games::spam::engine::library::Library;
use theorycrab::internals::games::spam::pack::SpamPack;

use super::publisher::{action, card, file, read};
use super::{PACK, assert_says, each, number};
use crate::harness::{TestApp, binary};

type Replies = HashMap<String, (StatusCode, String)>;

/// A bot at version 2.9 of six cards, and its publisher.
struct World {
    bot: TestApp,
    replies: Arc<Mutex<Replies>>,
    asked: Arc<Mutex<Vec<String>>>,
    address: String,
}

fn six() -> Vec<Value> {
    (1..=6).map(card).collect()
}

fn index(latest: &str) -> Value {
    json!({ "schema": 1, "latest": latest, "versions": [{ "version": "2.9" }, { "version": latest }], "languages": ["fr", "en"], "cards": "{version}/cards.{language}.json" })
}

impl World {
    fn new() -> Self {
        let bot = TestApp::new();
        let library = Library::build(&PACK.rules, "2.9".into(), read("2.9", six()));
        SpamPack::install(&bot.app.packs, &library, false, None).unwrap();
        let (replies, asked) = (
            Arc::new(Mutex::new(Replies::new())),
            Arc::new(Mutex::new(Vec::new())),
        );
        let (served, log) = (replies.clone(), asked.clone());
        let publisher = axum::Router::new().fallback(move |uri: Uri| async move {
            log.lock().unwrap().push(uri.path().to_owned());
            served
                .lock()
                .unwrap()
                .get(&uri.path()[1..])
                .cloned()
                .unwrap_or((StatusCode::NOT_FOUND, String::new()))
        });
        let listener = bot
            .runtime
            .block_on(tokio::net::TcpListener::bind("127.0.0.1:0"))
            .unwrap();
        let address = format!("http://{}", listener.local_addr().unwrap());
        bot.runtime
            .spawn(async { axum::serve(listener, publisher).await });
        Self {
            bot,
            replies,
            asked,
            address,
        }
    }

    fn serve(&self, path: &str, body: impl ToString) {
        self.replies
            .lock()
            .unwrap()
            .insert(path.into(), (StatusCode::OK, body.to_string()));
    }

    fn publish(&self, version: &str, cards: Vec<Value>) {
        self.serve("index.json", index(version));
        self.serve(&format!("{version}/cards.fr.json"), file(version, cards));
    }

    fn sync(&self) -> Result<String, String> {
        let fetcher = Arc::new(Fetcher::new(
            [("THEORYCRAB_SPAM_URL".to_owned(), self.address.clone())].into(),
        ));
        let job = Job {
            packs: self.bot.app.packs.clone(),
            fetcher,
            from: None,
            lang: Lang::EN,
            progress: ProgressBar::hidden(),
        };
        self.bot
            .runtime
            .block_on(spam::sync::sync(&job))
            .map_err(|error| error.to_string())
    }

    fn saved(&self) -> String {
        std::fs::read_to_string(self.bot.app.packs.folder().join("spam/cards.json")).unwrap()
    }

    fn run(&self, arguments: &[&str]) -> String {
        let output = binary(self.bot.folder())
            .env("THEORYCRAB_SPAM_URL", &self.address)
            .args(arguments)
            .output()
            .unwrap();
        assert!(
            output.status.success(),
            "{}",
            String::from_utf8_lossy(&output.stderr)
        );
        String::from_utf8(output.stdout).unwrap()
    }
}

#[test]
fn a_new_version_is_ranked_swapped_in_and_downloaded_once() {
    let world = World::new();
    let before = number(&world.bot.json("/spam best sort:model")["decks"][0]["strength"]);
    let mut cards = six();
    cards[0]["hp"] = json!(3000);
    cards[1]["abilities"][0]["effect"] = json!("Un autre texte inventé");
    cards.push(card(7));
    world.publish("2.10", cards);
    world.serve(
        "2.10/cards.en.json",
        json!({ "schema": 1, "cards": [{ "id": "id-7", "name": "Seventh Crab" }] }),
    );
    assert_says(
        &world.sync().unwrap(),
        "2.10: 7 cards; 1 new, 2 changed, 0 removed",
    );

    assert!(number(&world.bot.json("/spam best sort:model")["decks"][0]["strength"]) > before);
    let patch = world.bot.restarted().ask("/spam patch");
    [
        "2.9 → 2.10",
        "HP 860 → 3000",
        "Only its text",
        "Seventh Crab",
    ]
    .iter()
    .for_each(|part| assert_says(&patch.text, part));
    assert_says(
        &world.bot.ask("/spam card name:2 view:abilities").text,
        "Un autre texte inventé",
    );
    assert!(!world.saved().contains("inventé"));

    world.asked.lock().unwrap().clear();
    assert_says(&world.sync().unwrap(), "up to date");
    assert_eq!(*world.asked.lock().unwrap(), ["/index.json"]);
}

#[test]
fn a_card_with_unknown_parts_loads_as_partly_modelled() {
    let world = World::new();
    let mut cards = six();
    cards[0]["abilities"][0]["actions"]
        .as_array_mut()
        .unwrap()
        .push(action("SummonKraken", 3, None));
    cards[1]["skills"] =
        json!([{ "id": "Carapace_R", "name": "Carapace", "effect": "", "value": 2 }]);
    cards[2]["talents"][0]["id"] = json!("Marée");
    cards[3]["abilities"][0]["actions"][0]["element"] = json!("plasma");
    cards[4]["rarity"] = json!("mythic");
    cards[4]["hologram"] = json!({ "new": true });
    cards[5]["name"] = json!("@everyone **Crabe**");
    cards[5]["artwork"]["artist"]["link"] = json!("javascript:alert(1)");
    world.publish("3.0", cards);
    assert_says(&world.sync().unwrap(), "4 partly modelled");

    let partly = (1..=6)
        .map(|card| world.bot.json(&format!("/spam card name:{card}"))["partly_modelled"] == true);
    assert!(partly.eq([true, true, true, true, false, false]));
    assert_says(&world.bot.ask("/spam deck cards:2 4 5 6").text, "Carapace");
    let card = world.bot.ask("/spam card name:6");
    assert!(
        !card.description().contains("javascript") && !card.description().contains(" @everyone")
    );
}

#[test]
fn a_bad_reply_never_loses_the_old_pack() {
    let world = World::new();
    let saved = world.saved();
    let changed = |mut value: Value, key: &str, new: Value| {
        value[key] = new;
        value.to_string()
    };
    let good = || file("3.0", six());
    let faults = [
        (
            "index.json",
            changed(index("3.0"), "schema", json!(2)),
            "schema 2",
        ),
        (
            "index.json",
            changed(index("3.0"), "latest", json!("soon")),
            "no version",
        ),
        (
            "index.json",
            changed(index("3.0"), "cards", json!("../{version}.json")),
            "outside",
        ),
        ("index.json", "<html>".into(), "format"),
        (
            "3.0/cards.fr.json",
            json!({ "schema": 2, "cartes": [] }).to_string(),
            "schema 2",
        ),
        (
            "3.0/cards.fr.json",
            good().to_string().chars().take(900).collect(),
            "format",
        ),
        (
            "3.0/cards.fr.json",
            file("3.0", (1..=4).map(card).collect()).to_string(),
            "cut short",
        ),
        (
            "3.0/cards.fr.json",
            file("3.0", [six(), vec![card(6)]].concat()).to_string(),
            "repeated",
        ),
        (
            "3.0/cards.fr.json",
            file("2.9", six()).to_string(),
            "holds version",
        ),
    ];
    for (path, body, cause) in faults {
        world.publish("3.0", six());
        world.serve(path, body);
        assert_says(&world.sync().unwrap_err(), cause);
    }
    world.replies.lock().unwrap().insert(
        "3.0/cards.fr.json".into(),
        (StatusCode::BAD_GATEWAY, String::new()),
    );
    assert_says(&world.sync().unwrap_err(), "502");
    world.publish("2.8", six());
    assert_says(&world.sync().unwrap(), "up to date");
    assert_eq!(world.saved(), saved);
    assert_eq!(world.bot.json("/spam tiers")["version"], "2.9");
}

#[test]
fn the_binary_syncs_from_a_folder_calibrates_and_exports() {
    let world = World::new();
    let mut cards = six();
    cards[0]["name"] = json!("=Crabe");
    std::fs::create_dir_all(world.bot.folder().join("saved/3.0")).unwrap();
    world.bot.file("saved/index.json", index("3.0").to_string());
    world
        .bot
        .file("saved/3.0/cards.fr.json", file("3.0", cards).to_string());
    assert_says(
        &world.run(&["sync", "spam", "--from", "saved"]),
        "1 changed",
    );
    assert!(world.asked.lock().unwrap().is_empty());

    let figures: Value =
        serde_json::from_str(&world.run(&["calibrate", "spam", "--json"])).unwrap();
    assert_eq!(figures["decks_scored"], 15);
    assert!(
        ["random_mean", "random_top_tenth", "beam_best", "best"]
            .map(|figure| number(&figures[figure]))
            .is_sorted()
    );
    let rows: Value = serde_json::from_str(&world.run(&["export", "spam", "--json"])).unwrap();
    assert!(
        rows[5]["number"] == 6 && rows[5]["tier"].is_string() && number(&rows[5]["score"]) > 0.0
    );
    let sheet = world.run(&["export", "spam"]);
    assert_eq!(sheet.lines().count(), 7);
    assert_says(&sheet, "1,'=Crabe,");
}

#[test]
fn the_publishers_cards_replace_a_copy_of_the_same_version() {
    let world = World::new();
    let texts = [(1, "Un texte".to_owned())].into();
    SpamPack::install(
        &world.bot.app.packs,
        &super::pack(&world.bot).library,
        false,
        Some(&texts),
    )
    .unwrap();
    let mut cards = six();
    cards[0]["hp"] = json!(1234);
    world.publish("2.9", cards);
    assert_says(&world.sync().unwrap(), "1 changed");
    assert_eq!(world.bot.json("/spam card name:1")["hp"], 1234);
}

#[test]
fn collections_buttons_and_forms_keep_their_cards_through_a_renumbering() {
    let world = World::new();
    let bot = &world.bot;
    bot.ask("/spam collection add:1 2.1");
    bot.ask("/spam collection add:3");
    let (card, deck) = (
        bot.ask("/spam card name:1"),
        bot.ask("/spam deck cards:1 2 3 4"),
    );
    let (best, form) = (
        bot.ask("/spam best cards:1 2 3 4 5 pin:1 exclude:5"),
        bot.ask("/spam collection edit:true"),
    );
    let mut cards = six();
    for (card, number) in cards.iter_mut().zip((1..=6).rev()) {
        card["number"] = json!(number);
    }
    world.publish("3.0", cards.clone());
    assert_says(&world.sync().unwrap(), "0 new, 0 changed, 0 removed");
    // The numbering outlasts the versions that are kept for comparing.
    for minor in 1..=8 {
        world.publish(&format!("3.{minor}"), cards.clone());
        world.sync().unwrap();
    }

    let saved = || each(&bot.json("/spam collection")["cards"], "id");
    assert_eq!(saved(), ["id-3", "id-2", "id-1"]);
    assert_eq!(bot.press(&card, "Abilities").unwrap().json["id"], "id-1");
    assert_eq!(
        bot.press(&deck, "Damage by turn").unwrap().json["cards"],
        json!([6, 5, 4, 3])
    );
    assert_eq!(
        bot.press(&best, "By the model").unwrap().json["decks"][0]["cards"],
        json!([3, 4, 5, 6])
    );
    bot.submit(&form, &[("cards", "1 2.1 3 4")]).unwrap();
    assert_eq!(saved(), ["id-4", "id-3", "id-2", "id-1"]);
    bot.ask("/roster undo");
    bot.ask("/roster undo");
    assert_eq!(saved(), ["id-2", "id-1"]);
}
