//! Packs in the data folder.

use tempfile::TempDir;
use theorycrab::internals::bot::packs::{Files, Pack, Packs, write_atomically};
use theorycrab::internals::util::embedded::Embedded;

use crate::harness::binary;

/// A pack of one file that holds nothing but its date.
struct Dated(String);

impl Pack for Dated {
    const FILES: Files = &[("dated/date.txt", Embedded::Plain("2026-06-01"))];

    fn parse(texts: &[&str]) -> anyhow::Result<Self> {
        Ok(Self(texts[0].to_owned()))
    }

    fn written(&self) -> &str {
        &self.0
    }
}

#[test]
fn only_a_saved_pack_with_a_real_and_later_date_is_used() {
    for (saved, used) in [
        ("2026-12-25", "2026-12-25"),
        ("\u{feff}2026-12-25", "2026-12-25"),
        ("2026-01-01", "2026-06-01"),
        ("25/12/2026", "2026-06-01"),
        ("2026-13-45", "2026-06-01"),
        ("December 25", "2026-06-01"),
    ] {
        let folder = TempDir::new().unwrap();
        write_atomically(&folder.path().join("dated/date.txt"), saved.as_bytes()).unwrap();
        let pack = Packs::new(folder.path().to_owned()).get::<Dated>().unwrap();
        assert_eq!(pack.0, used, "{saved}");
    }
}

#[test]
fn a_pack_that_is_passed_over_says_why() {
    let date = regex::Regex::new(r#""\d{4}-\d\d-\d\d""#).unwrap();
    let rules = include_str!("../../../data/solgard/rules.toml");
    for (written, reason) in [("12/25/2026", "YYYY-MM-DD"), ("2001-01-01", "older")] {
        let folder = TempDir::new().unwrap();
        let edited = date.replace_all(rules, format!("\"{written}\""));
        write_atomically(
            &folder.path().join("packs/solgard/rules.toml"),
            edited.as_bytes(),
        )
        .unwrap();
        let output = binary(folder.path())
            .args(["ask", "/power embla:53/17/44/6/5/42"])
            .output()
            .unwrap();
        let log = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success(), "{log}");
        assert!(
            [written, reason, "rules.toml"]
                .iter()
                .all(|part| log.contains(part)),
            "{log}"
        );
    }
}
