//! `theorycrab simulate`, through the real binary.

use std::process::Output;

use serde_json::Value;
use tempfile::TempDir;

use super::MILLION_RALLY;
use crate::harness::binary;

const EXAMPLE: &str = r#"{"att":{"troops":[["m",6,0,1000]],"stats":{"m":[100,100,50,50]},"heroes":{"jasser":[5]}},"def":{"troops":[["i",6,0,2000]],"stats":{"i":[100,100,50,50]}},"left":[[0,1261]]}"#;

fn simulate(content: impl AsRef<[u8]>, flags: &[&str]) -> Output {
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join("battles.jsonl"), content).unwrap();
    binary(folder.path())
        .args(["simulate", "battles.jsonl"])
        .args(flags)
        .output()
        .unwrap()
}

fn refusal(content: &str, flags: &[&str]) -> String {
    let output = simulate(content, flags);
    assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn each_battle_gives_one_line_whatever_the_threads_or_the_encoding() {
    let text = format!("{MILLION_RALLY}\n{EXAMPLE}\n");
    let output = simulate(&text, &["--runs", "300", "--threads", "1"]);
    let rows: Vec<Value> = serde_json::Deserializer::from_slice(&output.stdout)
        .into_iter()
        .map(Result::unwrap)
        .collect();
    assert_eq!(
        (rows.len(), &rows[0]["id"], &rows[0]["runs"]),
        (2, &"million-rally".into(), &300.into())
    );
    assert!(rows[0]["attacker_wins"].as_f64().unwrap() > 0.9);
    assert_eq!(
        rows[1]["id"], 3,
        "a battle without an id is named by its line"
    );
    assert_eq!(
        [
            &rows[1]["margin"],
            &rows[1]["attacker_wins"],
            &rows[1]["error"]
        ],
        [-1271.0, 0.0, 0.005]
    );

    let from_windows = format!(
        "\u{feff}{}",
        text.replace('\n', "\r\n").replace(",6,", ",6.0,")
    );
    let utf16: Vec<u8> = from_windows
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    assert_eq!(
        simulate(utf16, &["--runs", "300", "--threads", "3"]).stdout,
        output.stdout
    );
}

#[test]
fn every_bad_line_is_named_by_its_number_and_the_others_are_fought() {
    let slips = [
        ("6,0,1000", "13,0,1000", "att: Tier 13"),
        ("6,0,2000", "6,0,0", "def: The army has no troops"),
        ("6,0,2000", "6,0,-5", "not a number of troops"),
        ("\"m\":[100", "\"m\":[-100", "never negative"),
        ("\"m\":[100", "\"m\":[\"lots\"", "\"lots\""),
        ("\"m\":[100", "\"l\":[100", "no stats"),
        ("jasser", "jaser", "“jaser”"),
        ("heroes", "hereos", "hereos"),
        ("}},\"left", "", "column"),
    ];
    let lines = slips.map(|(right, wrong, _)| EXAMPLE.replace(right, wrong));
    let output = simulate(format!("{EXAMPLE}\n{}\n{EXAMPLE}", lines.join("\n")), &[]);
    let [rows, errors] =
        [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
    assert_eq!((output.status.code(), rows.lines().count()), (Some(2), 2));
    let errors = &errors[errors.find("line 2").unwrap()..];
    assert_eq!(errors.lines().count(), slips.len(), "{errors}");
    for ((number, error), (.., cause)) in (2..).zip(errors.lines()).zip(slips) {
        assert!(
            error.starts_with(&format!("line {number}: ")) && error.contains(cause),
            "{error}"
        );
    }
}

#[test]
fn limits_and_an_empty_file_are_refused() {
    assert!(refusal(EXAMPLE, &["--runs", "1000001"]).contains("1 to 1,000,000"));
    assert!(refusal(EXAMPLE, &["--threads", "0"]).contains("--threads"));
    assert!(refusal("\n\n", &["--lang", "fr"]).contains("aucun combat"));
}
