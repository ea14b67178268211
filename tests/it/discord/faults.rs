//! Whatever goes wrong, nothing is lost and the bot goes on.

use std::process::Command;
use std::time::Instant;

use serde_json::json;
use sqlx::{Connection, SqliteConnection};

use super::fake::Fake;
use super::payloads::{Actor, GUILD, MEMBER, OFFICER};
use crate::harness::{TestApp, database, roster_sheet};
use crate::limits::items;

const JOINERS: &str = "/joiners leaders:Jeronimo,Mia,Alonso";
const IMPORT: &str = "/roster import file:roster.csv confirm:true";

fn members(bot: &TestApp) -> usize {
    items(&bot.json("/roster show")["members"]).len()
}

#[test]
fn sigkill_during_imports_keeps_every_confirmed_one_and_halves_none() {
    const MEMBERS: usize = 200;
    const KILLS: u32 = 50;
    let mut discord = Fake::started();
    discord
        .rest()
        .files
        .insert("roster.csv".into(), roster_sheet(MEMBERS).into());
    let started = Instant::now();
    discord.slash(OFFICER, IMPORT);
    let mut usual = started.elapsed();

    let mut confirmed = vec![GUILD];
    for round in 1..=KILLS {
        discord.restart();
        let guild = GUILD + u64::from(round);
        let started = Instant::now();
        discord.send(
            Actor {
                guild: Some(guild),
                ..OFFICER
            },
            IMPORT,
        );
        // The kills sweep an import from start to end; each tenth comes right after the confirmation.
        if round % 10 == 0 {
            discord.answer();
            usual = started.elapsed();
            confirmed.push(guild);
        } else {
            std::thread::sleep(
                (usual * (round % 10 * 5 + round / 10) / 45).saturating_sub(started.elapsed()),
            );
        }
        discord.kill();
        let answered = std::mem::take(&mut discord.rest().sent)
            .iter()
            .any(|sent| sent.kind != 5);
        let saved = members(&discord.local.in_guild(guild));
        assert!(
            saved == MEMBERS || (saved == 0 && !answered),
            "round {round} left {saved} members"
        );
    }
    assert!(
        confirmed
            .iter()
            .all(|&guild| members(&discord.local.in_guild(guild)) == MEMBERS)
    );
    assert_eq!(discord.local.sql("PRAGMA integrity_check"), ["ok"]);
}

#[cfg(unix)]
#[test]
fn sigterm_finishes_the_replies_under_way() {
    let mut discord = Fake::started();
    discord
        .rest()
        .files
        .insert("roster.csv".into(), roster_sheet(3).into());
    discord.rest().hold_files = true;
    discord.send(OFFICER, IMPORT);
    discord.until("download", || discord.rest().downloads > 0);
    let id = discord.bot.as_ref().unwrap().id();
    assert!(
        Command::new("sh")
            .args(["-c", &format!("kill -TERM {id}")])
            .status()
            .unwrap()
            .success()
    );
    discord.until("notice the signal", || discord.log().contains("stopping"));
    assert_eq!(discord.next().kind, 5);

    discord.rest().hold_files = false;
    assert!(discord.answer().text().contains('3'));
    assert!(discord.bot.take().unwrap().wait().unwrap().success());
    assert_eq!(members(&discord.local), 3);
}

#[test]
fn a_dropped_gateway_is_resumed_and_an_invalidated_one_is_joined_anew() {
    let mut discord = Fake::started();
    discord.slash(MEMBER, "/help");
    discord.gateway().connections.clear();
    discord.until("reconnect", || !discord.gateway().connections.is_empty());
    assert!(discord.slash(MEMBER, JOINERS).text().contains("Patrick"));

    let identifies = discord.gateway().identifies;
    discord.gateway().connections[&0]
        .send(json!({ "op": 9, "d": false }))
        .unwrap();
    discord.until("identify again", || {
        discord.gateway().identifies > identifies
    });
    assert!(discord.slash(MEMBER, JOINERS).text().contains("Patrick"));
}

#[test]
fn a_reply_is_sent_again_after_429_and_5xx() {
    let mut discord = Fake::started();
    discord.rest().faults.extend([
        (429, json!({ "retry_after": 0.05 })),
        (502, json!("bad gateway")),
        (500, json!({ "code": 0 })),
    ]);
    assert!(discord.slash(MEMBER, JOINERS).text().contains("Patrick"));
    assert!(discord.rest().faults.is_empty());
}

#[test]
fn an_expired_interaction_is_counted_not_repeated_and_its_write_stays() {
    let mut discord = Fake::started();
    discord.rest().faults.push_back((
        404,
        json!({ "code": 10062, "message": "Unknown interaction" }),
    ));
    discord.send(OFFICER, "/settings language value:fr");
    discord.until("give up", || {
        discord
            .monitor("/metrics")
            .1
            .contains("theorycrab_undelivered_replies_total 1")
    });
    assert!(discord.rest().sent.is_empty());
    assert!(
        discord
            .slash(MEMBER, "/settings show")
            .text()
            .contains("Français")
    );
}

#[test]
fn with_the_database_locked_reading_goes_on_and_a_write_says_why_it_failed() {
    let mut discord = Fake::started();
    let runtime = discord.local.runtime.clone();
    let mut intruder = runtime
        .block_on(SqliteConnection::connect(&database(discord.local.folder())))
        .unwrap();
    runtime
        .block_on(sqlx::query("BEGIN IMMEDIATE").execute(&mut intruder))
        .unwrap();
    assert!(discord.slash(MEMBER, JOINERS).text().contains("Patrick"));
    let refusal = discord.slash(OFFICER, "/settings language value:ko");
    assert!(
        refusal.is_private() && refusal.text().contains("database is busy or full"),
        "{refusal:?}"
    );

    runtime.block_on(intruder.close()).unwrap();
    assert_eq!(discord.local.json("/settings show")["language"], "auto");
    discord.slash(OFFICER, "/settings language value:ko");
    assert_eq!(discord.local.json("/settings show")["language"], "ko");
}

#[cfg(unix)]
#[test]
fn a_full_disk_fails_the_import_whole_and_the_bot_goes_on() {
    let mut discord = Fake::new();
    discord.local.ask(&format!(
        "/roster import file:{} confirm:true",
        discord.local.file("few.csv", roster_sheet(3))
    ));
    discord.local.sql("PRAGMA wal_checkpoint(TRUNCATE)");
    discord
        .rest()
        .files
        .insert("roster.csv".into(), roster_sheet(1000).into());
    // No file may grow past 64 KB, and a write that tries fails instead of ending the process.
    let bot = discord.command();
    let mut confined = Command::new("sh");
    confined
        .args(["-c", "trap '' XFSZ; ulimit -f 128; exec \"$0\""])
        .arg(bot.get_program())
        .current_dir(discord.local.folder());
    confined.envs(
        bot.get_envs()
            .filter_map(|(name, value)| Some((name, value?))),
    );
    discord.start(confined);

    assert!(
        discord
            .slash(OFFICER, IMPORT)
            .text()
            .contains("database is busy or full")
    );
    assert!(discord.slash(MEMBER, JOINERS).text().contains("Patrick"));
    assert_eq!(members(&discord.local), 3);
    discord.slash(OFFICER, "/settings language value:ko");
    assert_eq!(discord.local.json("/settings show")["language"], "ko");
    assert_eq!(discord.local.sql("PRAGMA integrity_check"), ["ok"]);
}

#[test]
fn a_changed_pack_is_swapped_in_and_a_damaged_one_leaves_the_old_in_place() {
    let mut discord = Fake::started();
    assert!(discord.slash(MEMBER, JOINERS).text().contains("Patrick"));
    let file = discord.local.folder().join("packs/wos/heroes.toml");
    let edited =
        include_str!("../../../data/wos/heroes.toml").replace("\"Patrick\"", "\"Patricia\"");
    theorycrab::internals::bot::packs::write_atomically(&file, edited.as_bytes()).unwrap();
    discord.until("load the pack", || {
        discord.log().contains("loaded a changed pack")
    });
    assert!(discord.slash(MEMBER, JOINERS).text().contains("Patricia"));

    std::fs::write(&file, "[[hero").unwrap();
    discord.until("refuse the pack", || {
        discord.log().contains("keeping the old pack")
    });
    assert!(discord.slash(MEMBER, JOINERS).text().contains("Patricia"));
    discord.restart();
    assert!(discord.slash(MEMBER, JOINERS).text().contains("Patrick"));
}
