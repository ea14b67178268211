//! Several processes on one database. Each bot here has connections and a cache of its own.

use std::time::Duration;

use tempfile::TempDir;
use theorycrab::internals::bot::database::PackFile;
use theorycrab::internals::bot::packs::{sharing, write_atomically};
use theorycrab::internals::games::swu::store::{MAX_SAVED_DECKS, SavedDeck};
use theorycrab::internals::util::clock;

use crate::harness::{TestApp, binary};
use crate::limits::items;

/// Runs the work on six threads at once, over three bots.
fn race<T: Send>(first: &TestApp, work: impl Fn(&TestApp, usize) -> T + Sync) -> Vec<T> {
    let bots = [first.clone(), first.restarted(), first.restarted()];
    let (bots, work, start) = (&bots, &work, &std::sync::Barrier::new(6));
    std::thread::scope(|scope| {
        let spawn = |number: usize| {
            scope.spawn(move || {
                start.wait();
                work(&bots[number % 3], number)
            })
        };
        let threads: Vec<_> = (0..6).map(spawn).collect();
        threads
            .into_iter()
            .map(|thread| thread.join().unwrap())
            .collect()
    })
}

#[test]
fn processes_that_start_together_on_a_new_database_all_succeed() {
    for _ in 0..5 {
        let folder = TempDir::new().unwrap();
        let start = |guild: &str| {
            let line = ["ask", "/settings language value:ko", "--guild", guild];
            binary(folder.path()).args(line).output().unwrap()
        };
        std::thread::scope(|scope| {
            for process in ["1", "2", "3", "4"].map(|guild| scope.spawn(move || start(guild))) {
                let output = process.join().unwrap();
                assert!(output.status.success(), "{output:?}");
            }
        });
    }
}

#[test]
fn members_added_at_once_are_all_kept_under_ids_of_their_own() {
    let bot = TestApp::new();
    race(&bot, |bot, thread| {
        for member in 0..5 {
            bot.ask(&format!("/roster add name:Chief {thread}-{member}"));
        }
    });
    assert_eq!(items(&bot.json("/roster show")["members"]).len(), 30);
    assert_eq!(bot.sql("SELECT id FROM rosters").len(), 1);
    assert_eq!(
        bot.sql("SELECT DISTINCT number FROM roster_changes").len(),
        30
    );
}

#[test]
fn a_name_wanted_by_several_at_once_goes_to_one() {
    let bot = TestApp::new();
    let made = race(&bot, |bot, _| {
        bot.try_ask("/roster create name:Farms").is_ok()
    });
    assert_eq!(made.iter().filter(|&&made| made).count(), 1);
}

#[test]
fn rallies_and_settings_saved_at_once_are_all_kept() {
    let bot = TestApp::new();
    race(&bot, |bot, thread| {
        bot.ask(&format!(
            "/rally save name:Rally {thread} leaders:Jeronimo,Mia,Alonso"
        ));
        let (name, value) = (thread.to_string(), Some("on".into()));
        let saved = bot.app.store.set_game_setting(7, &name, value);
        bot.runtime.block_on(saved).unwrap();
    });
    assert_eq!(items(&bot.json("/rally list")["rallies"]).len(), 6);
    assert_eq!(bot.in_guild(7).call().settings.games.len(), 6);
}

#[test]
fn decks_saved_at_once_do_not_pass_the_limit() {
    let bot = TestApp::new();
    race(&bot, |bot, thread| {
        for number in 0..MAX_SAVED_DECKS / 2 {
            let deck = SavedDeck {
                name: format!("Deck {thread} of {number}"),
                list: "1 JTL_009".into(),
                version: "1".into(),
            };
            let saved = bot.app.store.save_swu_deck(1, &deck, None);
            bot.runtime.block_on(saved).unwrap();
        }
    });
    assert_eq!(bot.sql("SELECT name FROM swu_decks").len(), MAX_SAVED_DECKS);
}

#[test]
fn a_setting_holds_in_every_process_as_soon_as_it_is_confirmed() {
    let bot = TestApp::new();
    let other = bot.restarted();
    let (store, other_store) = (&bot.app.store, &other.app.store);
    let done = &std::sync::atomic::AtomicBool::new(false);
    let read = || {
        other
            .runtime
            .block_on(other_store.settings(Some(7), 1))
            .unwrap()
    };
    let seen: Vec<_> = std::thread::scope(|scope| {
        // Keeps the other's cache warm at every moment.
        scope.spawn(|| {
            while !done.load(std::sync::atomic::Ordering::SeqCst) {
                read();
                std::thread::sleep(Duration::from_millis(1));
            }
        });
        let set = |role| {
            let saved = bot.runtime.block_on(store.set_officer_role(7, Some(role)));
            saved.ok().and(read().officer_role)
        };
        let seen = (1..=10).filter_map(set).collect();
        done.store(true, std::sync::atomic::Ordering::SeqCst);
        seen
    });
    assert_eq!(seen, Vec::from_iter(1..=10));

    let asked = binary(bot.folder())
        .args(["ask", "/language value:ko"])
        .output();
    assert!(asked.unwrap().status.success());
    assert_eq!(other.call().lang.code(), "ko");
    assert_eq!(other.as_member(2).call().lang.code(), "en");
    bot.runtime.block_on(store.forget_guild(7)).unwrap();
    assert_eq!(read().officer_role, None);
}

#[test]
fn a_lease_goes_to_one_process_until_it_lapses() {
    let bot = TestApp::new();
    let claim = |bot: &TestApp, name: &str, seconds: u64| {
        let claim = bot.app.store.claim(name, Duration::from_secs(seconds));
        bot.runtime.block_on(claim).unwrap()
    };
    let won = race(&bot, |bot, _| claim(bot, "sync", 600));
    assert_eq!(won.iter().filter(|&&won| won).count(), 1);
    bot.runtime.block_on(bot.app.store.prune_leases()).unwrap();
    assert!(!claim(&bot, "sync", 600));
    assert!(claim(&bot, "brief", 0) && claim(&bot, "brief", 600));
}

#[test]
fn a_refreshed_pack_reaches_a_process_with_a_folder_of_its_own() {
    let (bot, other) = (TestApp::new(), TestApp::new());
    let store = &bot.app.store;
    let exchange = |side: &TestApp| {
        let folder = side.app.packs.folder();
        let exchanged = sharing::exchange(store, folder, &["wos"], clock::now() + 10);
        side.runtime
            .block_on(exchanged)
            .map(|()| side.app.packs.refresh())
    };
    let joiners = |side: &TestApp| side.ask("/joiners leaders:Jeronimo,Mia,Alonso").text;
    assert!(joiners(&other).contains("Patrick"));

    let edited =
        include_str!("../../../data/wos/heroes.toml").replace("\"Patrick\"", "\"Patricia\"");
    let file = bot.app.packs.folder().join("wos/heroes.toml");
    write_atomically(&file, edited.as_bytes()).unwrap();
    bot.file("packs/notes.txt", "not a pack");
    exchange(&bot).unwrap();
    let shared = bot.sql("SELECT path || written_at FROM pack_files");
    exchange(&other).unwrap();
    assert!(joiners(&other).contains("Patricia"));
    exchange(&other).unwrap();
    assert_eq!(bot.sql("SELECT path || written_at FROM pack_files"), shared);
    assert_eq!(bot.sql("SELECT path FROM pack_files"), ["wos/heroes.toml"]);

    let stray = [PackFile {
        path: "../stray".into(),
        written_at: 1,
        content: String::new(),
    }];
    bot.runtime
        .block_on(store.share_pack_files(&stray))
        .unwrap();
    assert!(exchange(&other).is_err() && !other.folder().join("stray").exists());
}
