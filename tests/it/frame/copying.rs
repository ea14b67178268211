//! `copy-database`. With `THEORYCRAB_TEST_POSTGRES` set, each copy goes to that server or comes from it.

use std::path::Path;
use std::process::Output;

use tempfile::TempDir;

use super::examples::furnished;
use super::releases::{answers_as_release_0_1, fixture};
use crate::harness::{TestApp, binary, database};
use crate::storage;

fn copy(folder: &Path, from: &str, to: &str) -> Output {
    let mut command = binary(folder);
    command
        .env("DATABASE_URL", from)
        .args(["copy-database", to]);
    command.output().unwrap()
}

/// Every row of a SQLite file, as SQL would write it.
fn dump(file: &str) -> Vec<String> {
    let tables = "SELECT 'SELECT ''' || t.name || ''' || ' || group_concat('quote(\"' || c.name || '\")', ' || '','' || ') || ' FROM ' || t.name
         FROM sqlite_master AS t, pragma_table_info(t.name) AS c
         WHERE t.type = 'table' AND t.name <> '_sqlx_migrations' GROUP BY t.name";
    let mut rows = storage::sql(file, &storage::sql(file, tables).join(";"));
    rows.sort();
    rows
}

/// Copies a file to the tests' database and on to a new file, and returns that.
fn there_and_back(folder: &Path) -> String {
    let [first, last] = ["first.db", "last.db"].map(|name| folder.join(name).display().to_string());
    for (from, to) in [(&first, &database(folder)), (&database(folder), &last)] {
        let output = copy(folder, from, to);
        assert!(output.status.success(), "{output:?}");
    }
    assert!(dump(&first).iter().any(|row| row.contains("Northwind")));
    assert_eq!(dump(&first), dump(&last));
    last
}

#[test]
fn the_released_fixture_copied_there_and_back_reads_the_same() {
    let folder = TempDir::new().unwrap();
    std::fs::write(
        folder.path().join("first.db"),
        std::fs::read(fixture("0.1")).unwrap(),
    )
    .unwrap();
    let last = there_and_back(folder.path());
    answers_as_release_0_1(&TestApp::from_database(last.as_ref()));
}

#[test]
fn a_guild_with_something_in_every_table_is_copied_whole() {
    let bot = furnished();
    let many = crate::harness::roster_sheet(250);
    bot.in_guild(7).ask(&format!(
        "/roster import file:{} confirm:true",
        bot.file("many.csv", many)
    ));
    let folder = TempDir::new().unwrap();
    let output = copy(folder.path(), &database(bot.folder()), "first.db");
    assert!(output.status.success(), "{output:?}");
    there_and_back(folder.path());
}

#[test]
fn a_target_that_holds_anything_is_refused_and_left_as_it_was() {
    let (source, target) = (TestApp::new(), TestApp::new());
    source.ask("/roster add name:Frostbite");
    let (from, to) = (database(source.folder()), database(target.folder()));
    assert!(copy(source.folder(), &from, &to).status.success());
    source.ask("/roster add name:Hailstone");

    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join("bot.db"), "").unwrap();
    let foreign = database(folder.path());
    storage::sql(&foreign, "CREATE TABLE recipes (name TEXT)");
    for to in [&to, &from, &foreign] {
        let output = copy(source.folder(), &from, to);
        assert_eq!(output.status.code(), Some(2), "{output:?}");
        assert!(String::from_utf8_lossy(&output.stderr).contains("not empty"));
    }
    assert_eq!(target.sql("SELECT name FROM roster_members"), ["Frostbite"]);
}

#[test]
fn a_copy_that_the_target_alters_is_noticed_and_taken_back() {
    let source = TestApp::new();
    source.ask("/roster add name:Frostbite");
    let (folder, to) = (
        source.folder(),
        source.folder().join("target.db").display().to_string(),
    );
    assert!(
        binary(folder)
            .env("DATABASE_URL", &to)
            .args(["ask", "/about"])
            .output()
            .unwrap()
            .status
            .success()
    );
    storage::sql(&to, "DELETE FROM named_values");
    storage::sql(
        &to,
        "CREATE TRIGGER spoil AFTER INSERT ON roster_members BEGIN UPDATE roster_members SET name = 'x'; END",
    );
    let output = copy(folder, &database(folder), &to);
    assert!(
        String::from_utf8_lossy(&output.stderr).contains("roster_members read back differently"),
        "{output:?}"
    );
    assert!(dump(&to).is_empty());
}

#[test]
fn a_source_that_is_not_there_is_refused_and_nothing_is_created() {
    let folder = TempDir::new().unwrap();
    let output = copy(folder.path(), "missing.db", "copy.db");
    assert_eq!(output.status.code(), Some(2));
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn a_backup_of_postgresql_says_what_to_use_instead() {
    let folder = TempDir::new().unwrap();
    let mut command = binary(folder.path());
    // The address is never dialled.
    command.env("DATABASE_URL", "postgres:///unused?host=/nonexistent");
    let output = command.args(["backup", "copy.db"]).output().unwrap();
    let advice = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(2));
    assert!(advice.contains("pg_dump") && advice.contains("copy-database copy.db"));
}
