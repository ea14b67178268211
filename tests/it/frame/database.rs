//! The database: opening, checking, backing up and erasing.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use theorycrab::internals::bot::database::Store;
use theorycrab::internals::bot::terminal;
use theorycrab::internals::util::clock;
use theorycrab::internals::util::clock::DAY;

use crate::harness::{LONG_JOINERS, TestApp, binary, database, roster_sheet};
use crate::limits::items;

#[test]
fn a_sqlite_file_from_a_newer_release_is_refused_and_left_untouched() {
    let bot = TestApp::new();
    bot.sql("INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time) VALUES (9999, 'later', 1, x'00', 0)");
    bot.runtime.block_on(bot.app.store.close());
    let file = bot.folder().join("bot.db");
    let before = std::fs::read(&file).unwrap();
    let output = binary(bot.folder())
        .args(["ask", "/language value:ko"])
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("newer release"));
    assert!(std::fs::read(&file).unwrap() == before);
}

#[test]
fn what_is_erased_leaves_the_sqlite_file_and_its_log_while_the_bot_runs() {
    let bot = TestApp::new();
    let on_disk = |name: &str| {
        let read = |file| std::fs::read(bot.folder().join(file)).unwrap_or_default();
        // Through another process, as closing the file here would drop this one's locks on it.
        let copy = |file: &str| {
            let copied = std::process::Command::new("cp")
                .current_dir(bot.folder())
                .args([file, "seen"])
                .status();
            assert!(copied.unwrap().success());
            String::from_utf8_lossy(&read("seen")).contains(name)
        };
        copy("bot.db-wal") || copy("bot.db")
    };
    for (name, erase) in [
        ("Frostbite", "/me forget confirm:true"),
        ("Hailstone", "/settings forget confirm:true"),
    ] {
        bot.ask(&format!("/me add name:{name}"));
        assert!(on_disk(name));
        bot.ask(erase);
        let gone = (0..600).any(|_| {
            std::thread::sleep(std::time::Duration::from_millis(50));
            !on_disk(name)
        });
        assert!(gone, "{name} is still on disk");
    }
}

#[test]
fn a_write_that_fails_halfway_leaves_nothing_and_the_next_one_works() {
    let bot = TestApp::new();
    bot.ask("/roster add name:Frostbite");
    bot.sql("ALTER TABLE roster_edits RENAME TO elsewhere");
    let mut call = bot.call();
    let failure = bot
        .runtime
        .block_on(terminal::ask(&mut call, "/roster add name:Hailstone"));
    assert!(failure.is_err_and(|failure| !failure.users_mistake));
    bot.sql("ALTER TABLE elsewhere RENAME TO roster_edits");
    bot.ask("/roster add name:Northwind");
    assert_eq!(
        bot.sql("SELECT name FROM roster_members ORDER BY id"),
        ["Frostbite", "Northwind"]
    );
    assert_eq!(
        bot.sql("SELECT number FROM roster_changes ORDER BY number"),
        ["1", "2"]
    );
}

#[test]
fn a_check_says_what_state_a_file_is_in_and_changes_nothing() {
    let bot = TestApp::new();
    let check = |path: &str| {
        bot.runtime
            .block_on(Store::check(path))
            .unwrap_or_else(|error| format!("{error:#}"))
    };
    let missing = bot.folder().join("new/bot.db");
    assert!(check(missing.to_str().unwrap()).contains("first start creates it"));
    assert!(!bot.folder().join("new").exists());
    assert!(check(&database(bot.folder())).ends_with("up to date"));
    assert!(
        check(&bot.file("text.db", "These are not tables. ".repeat(50))).contains("not a database")
    );
    assert!(check("mysql://localhost/bot").contains("postgres://"));

    let released = std::fs::read(super::releases::fixture("0.1")).unwrap();
    let old = bot.file("old.db", &released);
    assert!(check(&old).contains("migrations to run"));
    assert!(std::fs::read(old).unwrap() == released);
}

#[test]
fn a_sqlite_backup_taken_during_writes_restores_with_every_earlier_import_whole() {
    let bot = TestApp::new();
    let import = format!(
        "/roster import file:{} confirm:true",
        bot.file("roster.csv", roster_sheet(50))
    );
    let (imported, stop) = (AtomicU64::new(0), AtomicBool::new(false));
    let (before, output) = std::thread::scope(|scope| {
        let writer = scope.spawn(|| {
            for guild in (1..).take_while(|_| !stop.load(Ordering::SeqCst)) {
                bot.in_guild(guild).ask(&import);
                imported.store(guild, Ordering::SeqCst);
            }
        });
        while imported.load(Ordering::SeqCst) < 3 && !writer.is_finished() {
            std::thread::sleep(std::time::Duration::from_millis(5));
        }
        let outcome = (
            imported.load(Ordering::SeqCst),
            binary(bot.folder()).args(["backup", "copy.db"]).output(),
        );
        stop.store(true, Ordering::SeqCst);
        outcome
    });
    assert!(output.unwrap().status.success());
    assert_eq!(
        binary(bot.folder())
            .args(["backup", "copy.db"])
            .output()
            .unwrap()
            .status
            .code(),
        Some(2)
    );

    let restored = TestApp::from_database(&bot.folder().join("copy.db"));
    assert_eq!(restored.sql("PRAGMA integrity_check"), ["ok"]);
    assert_eq!(restored.sql("PRAGMA journal_mode"), ["wal"]);
    for guild in 1..=imported.into_inner() {
        let members = items(&restored.in_guild(guild).json("/roster show")["members"]).len();
        assert!(
            members == 50 || (members == 0 && guild > before),
            "guild {guild} has {members}"
        );
    }
}

#[test]
fn a_stored_button_stays_in_its_guild_and_is_pruned_after_30_days() {
    let bot = TestApp::new();
    let answer = bot.ask(LONG_JOINERS);
    assert!(
        bot.in_guild(7)
            .press(&answer, "Ranking")
            .unwrap_err()
            .contains("out of date")
    );
    let prune_after = |days: i64| {
        bot.runtime
            .block_on(bot.app.store.prune_buttons(clock::now() + days * DAY))
            .unwrap()
    };
    assert_eq!(prune_after(29), 0);
    bot.press(&answer, "Ranking").unwrap();
    assert!(prune_after(31) > 0 && bot.sql("SELECT id FROM buttons").is_empty());
    assert!(
        bot.press(&answer, "Ranking")
            .unwrap_err()
            .contains("Run the command again")
    );
}
