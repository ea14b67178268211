//! The binary at a terminal.

use std::path::Path;

use serde_json::Value;
use tempfile::TempDir;

use crate::harness::{TestApp, binary};

fn run(folder: &Path, arguments: &[&str]) -> (i32, String, String) {
    let output = binary(folder).args(arguments).output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

#[test]
fn ask_prints_answers_to_stdout_and_mistakes_to_stderr_with_status_2() {
    let folder = TempDir::new().unwrap();
    let (status, answer, log) = run(
        folder.path(),
        &["ask", "/joiners Jeronimo Mia Alonso", "--lang", "ko"],
    );
    assert!(
        status == 0 && answer.contains("패트릭") && log.is_empty(),
        "{answer}{log}"
    );

    let (status, json, _) = run(
        folder.path(),
        &["ask", "/joiners leaders:Jeronimo,Mia,Alonso", "--json"],
    );
    assert_eq!(
        (
            status,
            json.parse::<Value>().unwrap()["ranking"][0]["hero"].as_str()
        ),
        (0, Some("patrick"))
    );

    let (status, answer, error) = run(folder.path(), &["ask", "/joiners leaders:Nobody"]);
    assert!(
        status == 2 && answer.is_empty() && error.contains("Nobody"),
        "{error}"
    );
}

#[test]
fn ask_keeps_guilds_apart_and_writes_files_to_out() {
    let folder = TempDir::new().unwrap();
    run(
        folder.path(),
        &["ask", "/settings language value:fr", "--guild", "5"],
    );
    assert!(
        run(folder.path(), &["ask", "/settings show", "--guild", "5"])
            .1
            .contains("Français")
    );
    assert!(
        !run(folder.path(), &["ask", "/settings show"])
            .1
            .contains("Français")
    );
    run(
        folder.path(),
        &["ask", "/joiners Mia view:chart", "--out", "new/folder"],
    );
    assert!(
        std::fs::read(folder.path().join("new/folder/chart.png"))
            .unwrap()
            .starts_with(b"\x89PNG")
    );
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_settings_the_state_goes_to_the_platforms_data_folder() {
    let folder = TempDir::new().unwrap();
    let mut command = binary(folder.path());
    command
        .env_remove("DATABASE_URL")
        .env_remove("XDG_DATA_HOME")
        .env("HOME", folder.path());
    assert!(
        command
            .args(["ask", "/language value:ko"])
            .output()
            .unwrap()
            .status
            .success()
    );
    assert!(
        folder
            .path()
            .join(".local/share/theorycrab/theorycrab.db")
            .exists()
    );
}

#[test]
fn a_line_that_cannot_be_read_gets_the_cause_and_the_fix() {
    let bot = TestApp::new();
    for (line, cause) in [
        ("/nothing", "/help lists them all"),
        ("/settings", "show, language, officer-role"),
        ("/language", "value is required"),
        ("/language value:tr", "auto, en, ko, fr"),
        ("/language value:en value:ko", "given twice"),
        ("/about me", "No option takes “me”"),
        ("/joiners Mia gen:many", "whole number"),
        (
            "/settings officer-role role:officers",
            "mention or a Discord ID",
        ),
        (
            &format!("/help {}", "x".repeat(501)),
            "up to 500 characters",
        ),
    ] {
        assert!(
            bot.refusal(line).contains(cause),
            "{line}: {}",
            bot.refusal(line)
        );
    }
    assert_eq!(
        bot.json("  Settings LANGUAGE Value： KO ")["language"],
        "ko"
    );
}
