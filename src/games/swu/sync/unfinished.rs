//! What has been fetched of the events that are not yet in the pack, so that a run that is cut short loses nothing.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::upstream::{List, ListKey};
use crate::bot::packs::write_atomically;
use crate::games::swu::engine::Format;

const PREFIX: &str = "unfinished-";

/// An event whose results are final. It holds no player's name.
#[derive(Clone, Serialize, Deserialize)]
pub struct Unfinished {
    pub date: Date,
    pub format: Format,
    /// The lists still to ask for.
    pub wanted: Vec<ListKey>,
    /// By fingerprint. `None` for a file that is no list.
    pub lists: BTreeMap<u32, Option<List>>,
}

fn path(folder: &Path, event: &str) -> PathBuf {
    folder.join(format!("swu/{PREFIX}{event}.json"))
}

impl Unfinished {
    /// A damaged file counts as none, as its lists can be fetched again.
    pub fn load(folder: &Path, event: &str) -> Option<Self> {
        serde_json::from_slice(&fs::read(path(folder, event)).ok()?).ok()
    }

    pub fn save(&self, folder: &Path, event: &str) -> Result<()> {
        write_atomically(&path(folder, event), &serde_json::to_vec(self)?)
    }
}

/// Deletes the files of the events that are done with.
pub fn clear(folder: &Path, is_done: impl Fn(&str) -> bool) -> Result<()> {
    for file in fs::read_dir(folder.join("swu")).into_iter().flatten() {
        let file = file?;
        let name = file.file_name();
        let event = name
            .to_str()
            .and_then(|name| name.strip_prefix(PREFIX)?.strip_suffix(".json"));
        if event.is_some_and(&is_done) {
            fs::remove_file(file.path())?;
        }
    }
    Ok(())
}
