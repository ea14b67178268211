//! `theorycrab backup` and `theorycrab copy-database`.

use std::path::Path;

use serde_json::Value;

use crate::bot::batch::{print, print_json};
use crate::bot::database::{CopyRefused, Store, is_postgres};
use crate::bot::error::{Error, refusal};
use crate::bot::i18n::{Lang, t};

pub async fn backup(database: &str, file: &Path, lang: Lang) -> Result<(), Error> {
    let path = file.display().to_string();
    if is_postgres(database) {
        return Err(refusal!(lang, "cli-backup-postgres", path = path));
    }
    if file.exists() {
        return Err(refusal!(lang, "cli-backup-exists", path = path));
    }
    Store::backup(database, file).await?;
    print(&t!(lang, "cli-wrote", path = path))
}

pub async fn copy(from: &str, to: &str, lang: Lang, as_json: bool) -> Result<(), Error> {
    match Store::copy(from, to).await? {
        Ok(rows) if as_json => print_json(&Value::from_iter([("rows", rows)])),
        Ok(rows) => print(&t!(lang, "cli-copied", rows = rows)),
        Err(CopyRefused::NoSource) => Err(refusal!(lang, "cli-copy-no-source")),
        Err(CopyRefused::TargetNotEmpty) => Err(refusal!(lang, "cli-copy-not-empty")),
    }
}
