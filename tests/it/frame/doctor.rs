//! `theorycrab doctor`, against a Discord and publishers on loopback.

use std::process::Command;

use serde_json::{Value, json};
use theorycrab::internals::games;

use crate::discord::fake::Fake;
use crate::limits::items;

/// The exit status and the findings.
fn examine(mut command: Command) -> (Option<i32>, Value) {
    let output = command.args(["doctor", "--json"]).output().unwrap();
    (
        output.status.code(),
        serde_json::from_slice(&output.stdout).unwrap(),
    )
}

#[track_caller]
fn assert_finds(findings: &Value, check: &str, status: &str, detail: &str) {
    let is_it = |finding: &Value| {
        finding["check"] == check
            && finding["status"] == status
            && finding["detail"].as_str().unwrap().contains(detail)
    };
    assert!(items(findings).iter().any(is_it), "{findings:#}");
}

#[test]
fn a_sound_set_up_passes_and_is_left_as_it_was() {
    let mut discord = Fake::new();
    let (status, findings) = examine(discord.command());
    assert_eq!((status, discord.rest().registrations), (Some(0), 0));
    assert_finds(&findings, "commands", "warning", "None is registered");
    assert_finds(&findings, "publisher", "ok", "was not tried");

    discord.restart();
    let (_, findings) = examine(discord.command());
    for (check, detail) in [
        ("token", "oauth2/authorize"),
        ("install", "both"),
        ("commands", "All"),
        ("database", ""),
        ("data", "packs"),
    ] {
        assert_finds(&findings, check, "ok", detail);
    }
    for game in games::ALL {
        assert!(
            findings.to_string().contains(&format!("{}/", game.id)),
            "{findings:#}"
        );
    }
}

#[test]
fn each_fault_is_named_with_its_fix() {
    let discord = Fake::new();
    discord.rest().application["integration_types_config"] = json!({ "0": {} });
    discord.rest().registered = json!([{ "name": "retired" }]);
    discord.local.file("packs/wos/heroes.toml", "[[hero");
    let (mut command, publisher) = (discord.command(), &games::spam::GAME.publishers[0]);
    command.env(publisher.setting, format!("{}/files", discord.url));
    let (status, findings) = examine(command);
    assert_eq!(status, Some(2));
    assert_finds(&findings, "install", "failed", "tick both");
    assert_finds(&findings, "commands", "warning", "retired");
    assert_finds(&findings, "pack", "failed", "heroes.toml");
    assert_finds(&findings, "publisher", "warning", publisher.setting);

    discord
        .rest()
        .files
        .insert(publisher.probe.into(), "{}".into());
    let (mut command, file) = (
        discord.command(),
        discord
            .local
            .file("notes.txt", "not a database, nor a folder"),
    );
    command
        .env(publisher.setting, format!("{}/files", discord.url))
        .env("DISCORD_TOKEN", "wrong")
        .env("DATABASE_URL", &file)
        .env("THEORYCRAB_DATA", &file);
    let (_, findings) = examine(command);
    assert_finds(&findings, "token", "failed", "Reset Token");
    assert_finds(&findings, "database", "failed", "DATABASE_URL");
    assert_finds(&findings, "data", "failed", "THEORYCRAB_DATA");
    assert_finds(&findings, "publisher", "ok", "/files");
}
