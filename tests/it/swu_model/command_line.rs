use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use serde_json::{Value, json};
use theorycrab::internals::bot::packs::embedded;
use theorycrab::internals::games::swu::engine::Format;
use theorycrab::internals::games::swu::engine::model::deck_weighted_value;
use theorycrab::internals::games::swu::pack::Swu;
use theorycrab::internals::util::stats::spearman;

use super::{assert_near, id};
use crate::harness::binary;

/// The binary has today's data.
static PACK: LazyLock<Swu> = LazyLock::new(|| embedded().unwrap());

fn run(folder: &Path, line: &str) -> String {
    let output = binary(folder).args(line.split(' ')).output().unwrap();
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    String::from_utf8(output.stdout).unwrap()
}

/// A data folder with few cards, on which a fit is quick and poor.
fn small_pack() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    let mut file: Value =
        serde_json::from_str(include_str!("../../../data/swu/cards.json")).unwrap();
    file["data"]["cards"] = file["data"]["cards"]
        .as_array()
        .unwrap()
        .iter()
        .step_by(14)
        .cloned()
        .collect();
    fs::create_dir_all(folder.path().join("packs/swu")).unwrap();
    fs::write(folder.path().join("packs/swu/cards.json"), file.to_string()).unwrap();
    folder
}

#[test]
fn a_fit_that_fails_its_gates_leaves_the_old_pack() {
    let folder = small_pack();
    let printed = run(folder.path(), "calibrate swu");
    assert!(
        printed.contains("paper: rejected") && printed.contains("unchanged"),
        "{printed}"
    );
    assert!(!folder.path().join("packs/swu/model.json").exists());
}

#[test]
fn a_fit_that_passes_is_saved_and_the_next_changes_nothing() {
    let folder = small_pack();
    let unfitted = json!({ "schema": 1, "source": "", "date": null, "formats": {} });
    fs::write(
        folder.path().join("packs/swu/model.json"),
        unfitted.to_string(),
    )
    .unwrap();
    let calibrate =
        || serde_json::from_str::<Value>(&run(folder.path(), "calibrate swu --json")).unwrap();
    let (first, second) = (calibrate(), calibrate());
    assert_eq!(
        (&first["saved"], &second["saved"]),
        (&json!(true), &json!(false))
    );
    assert_eq!(first["reports"], second["reports"]);
}

#[test]
fn the_exported_scores_reach_their_targets_and_agree_with_the_report() {
    let folder = tempfile::tempdir().unwrap();
    let rows: Vec<Value> =
        serde_json::from_str(&run(folder.path(), "export swu --format Premier --json")).unwrap();
    let period = PACK.period(Format::Premier).unwrap();
    let card = |row: &Value| PACK.catalog.get(id(row["id"].as_str().unwrap())).unwrap();
    let rows: Vec<&Value> = rows.iter().filter(|row| period.allows(card(row))).collect();
    let value = |row: &&Value| {
        period
            .totals
            .cards
            .get(&card(row).id)
            .map_or(0.0, |card| deck_weighted_value(card, period.totals.decks))
    };
    let values: Vec<f64> = rows.iter().map(value).collect();
    let agreement = |field: &str| {
        spearman(
            &rows
                .iter()
                .map(|row| row[field].as_f64().unwrap())
                .collect::<Vec<_>>(),
            &values,
        )
        .unwrap()
    };

    let report = PACK.model.reports().next().unwrap();
    assert_eq!(rows.len(), report.cards);
    assert_near(
        agreement("theoretical_oof"),
        report.theoretical.spearman,
        1e-4,
    );
    assert_near(agreement("paper_oof"), report.paper.spearman, 1e-4);
    let (later, new_cards) = (
        report.later.as_ref().unwrap(),
        report.new_cards.as_ref().unwrap(),
    );
    assert!(
        report.theoretical.spearman >= 0.40 && report.paper.spearman >= 0.56,
        "{report:?}"
    );
    assert!(
        new_cards.paper >= 0.52 && later.adjusted >= 0.6 && later.forecast > later.play_rate,
        "{report:?}"
    );
}

#[test]
fn the_csv_holds_the_formats_legal_cards_and_no_leaders() {
    let folder = tempfile::tempdir().unwrap();
    let (premier, eternal) = (
        run(folder.path(), "export swu"),
        run(folder.path(), "export swu --format eternal"),
    );
    assert!(premier.starts_with("id,name,kind,cost,theoretical,adjusted,"));
    assert!(
        eternal.contains("\nSOR_179,")
            && !premier.contains("\nSOR_179,")
            && !eternal.contains("\nJTL_009,")
    );
}

#[test]
fn an_unknown_format_is_the_users_mistake() {
    let folder = tempfile::tempdir().unwrap();
    let output = binary(folder.path())
        .args(["export", "swu", "--format", "modern"])
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("premier or eternal"));
}
