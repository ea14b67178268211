//! What an operator relies on.

use serde_json::{Value, json};
use theorycrab::internals::util::clock;
use theorycrab::internals::util::clock::DAY;

use super::fake::{Fake, TOKEN};
use super::payloads::{Actor, GUILD, MEMBER, NEXT_SHARD, OFFICER};
use crate::harness::roster_sheet;

#[test]
fn a_missing_or_refused_token_gets_one_line_that_says_what_to_do() {
    let discord = Fake::new();
    for (token, cause) in [("", "is not set"), ("wrong", "refused")] {
        let output = discord
            .command()
            .env("DISCORD_TOKEN", token)
            .env_remove("THEORYCRAB_HTTP")
            .output()
            .unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert_eq!(
            (output.status.code(), said.lines().count()),
            (Some(2), 1),
            "{said}"
        );
        assert!(
            said.contains(cause) && said.contains("Reset Token"),
            "{said}"
        );
    }
}

#[test]
fn two_shards_each_answer_their_own_guilds() {
    let mut discord = Fake::new();
    let mut command = discord.command();
    command.env("THEORYCRAB_SHARDS", "2");
    discord.start(command);
    discord.until("connect both shards", || {
        discord
            .monitor("/metrics")
            .1
            .contains("theorycrab_connected_shards 2")
    });
    let elsewhere = Actor {
        guild: Some(GUILD + NEXT_SHARD),
        ..OFFICER
    };
    discord.slash(elsewhere, "/settings language value:fr");
    assert!(
        discord
            .slash(elsewhere, "/settings show")
            .text()
            .contains("Réglages")
    );
    assert!(
        discord
            .slash(OFFICER, "/settings show")
            .text()
            .contains("Server settings")
    );
}

#[test]
fn health_and_metrics_report_on_the_running_bot() {
    let mut discord = Fake::started();
    discord.until("become healthy", || discord.monitor("/health").0 == 200);
    discord.slash(MEMBER, "/help");
    discord.slash(MEMBER, "/settings forget");
    let (_, metrics) = discord.monitor("/metrics");
    assert!(
        metrics.contains(r#"theorycrab_requests_total{command="help",outcome="answered"} 1"#),
        "{metrics}"
    );
    assert!(
        metrics.contains(
            r#"theorycrab_requests_total{command="settings_forget",outcome="refused"} 1"#
        )
    );
}

#[test]
fn the_fullest_log_has_a_span_per_interaction_and_no_token_or_roster_content() {
    let mut discord = Fake::new();
    let mut command = discord.command();
    command
        .env("RUST_LOG", "trace")
        .env("THEORYCRAB_LOG_FORMAT", "json");
    discord.start(command);
    discord
        .rest()
        .files
        .insert("roster.csv".into(), roster_sheet(3).into());
    discord.slash(OFFICER, "/roster import file:roster.csv confirm:true");
    discord
        .rest()
        .faults
        .push_back((404, json!({ "code": 10062 })));
    discord.send(OFFICER, "/roster show");
    discord.until("log the failure", || {
        discord.log().contains("not delivered")
    });
    discord.kill();

    let log = discord.log();
    let lines: Vec<Value> = log.lines().map(|line| line.parse().unwrap()).collect();
    assert!(
        lines
            .iter()
            .any(|line| line["span"]["command"] == "roster_import" && line["span"]["id"] == 1),
        "{log}"
    );
    for secret in [TOKEN, "secret-", "Chief"] {
        assert!(!log.contains(secret), "{secret} in {log}");
    }
}

#[test]
fn a_removed_guild_is_erased_after_30_days_but_an_outage_or_a_return_erases_nothing() {
    let [outage, removed, returned, removed_while_offline] =
        [1, 2, 3, 4].map(|number| GUILD + number);
    let mut discord = Fake::new();
    discord.gateway().guilds = vec![outage, removed, returned];
    for guild in [1, outage, removed, returned, removed_while_offline] {
        discord
            .local
            .in_guild(guild)
            .ask("/settings language value:ko");
    }
    let departed = |discord: &Fake| {
        discord
            .local
            .sql("SELECT CAST(id AS TEXT) FROM guilds WHERE left_at IS NOT NULL")
            .len()
    };
    discord.restart();
    discord.until("notice the earlier removal", || departed(&discord) == 1);
    discord.dispatch(
        Some(outage),
        "GUILD_DELETE",
        json!({ "id": outage.to_string(), "unavailable": true }),
    );
    for guild in [removed, returned] {
        discord.dispatch(
            Some(guild),
            "GUILD_DELETE",
            json!({ "id": guild.to_string() }),
        );
    }
    discord.until("notice the removals", || departed(&discord) == 3);
    discord.gateway().guilds = vec![outage, returned];
    discord.restart();
    discord.until("notice the return", || departed(&discord) == 2);

    let erase_after = |days: i64| {
        discord
            .local
            .runtime
            .block_on(
                discord
                    .local
                    .app
                    .store
                    .erase_departed_guilds(clock::now() + days * DAY),
            )
            .unwrap()
    };
    assert_eq!((erase_after(29), erase_after(30)), (0, 2));
    let kept = [1, outage, removed, returned, removed_while_offline]
        .map(|guild| discord.local.in_guild(guild).json("/settings show")["language"] == "ko");
    assert_eq!(kept, [true, true, false, true, false]);
}
