//! Keeps the data folders of several machines alike, through their database. The later file wins.

use std::collections::BTreeMap;
use std::path::{Component, Path};
use std::time::{Duration, UNIX_EPOCH};

use anyhow::{Context, ensure};
use tokio::task::spawn_blocking;

use super::write_dated;
use crate::bot::database::{PackFile, Store};

/// A folder changed within this many seconds may be only half written.
const SETTLING: i64 = 2;

/// When each file was written, in Unix time, by its path below the data folder.
type Times = BTreeMap<String, i64>;

/// Takes the files that other machines have refreshed, and gives them those refreshed here below `subfolders`.
pub async fn exchange(
    store: &Store,
    folder: &Path,
    subfolders: &[&str],
    now: i64,
) -> anyhow::Result<()> {
    let shared = Times::from_iter(store.pack_file_times().await?);
    let mut own = Times::new();
    for subfolder in subfolders {
        list(folder, subfolder, &mut own);
    }
    if own
        .values()
        .any(|written_at| (0..SETTLING).contains(&(now - written_at)))
    {
        return Ok(());
    }

    let mut taken = Vec::new();
    for (path, _) in later(&shared, &own) {
        taken.push(store.pack_file(path).await?);
    }
    if !taken.is_empty() {
        let folder = folder.to_owned();
        spawn_blocking(move || taken.iter().try_for_each(|file| save(&folder, file))).await??;
    }

    let mut given = Vec::new();
    for (path, written_at) in later(&own, &shared) {
        // What is not text is no pack, and loading says so.
        if let Ok(content) = tokio::fs::read_to_string(folder.join(path)).await {
            given.push(PackFile {
                path: path.to_owned(),
                written_at,
                content,
            });
        }
    }
    if !given.is_empty() {
        store.share_pack_files(&given).await?;
    }
    Ok(())
}

fn later<'a>(these: &'a Times, those: &Times) -> Vec<(&'a str, i64)> {
    these
        .iter()
        .filter(|&(path, time)| those.get(path) < Some(time))
        .map(|(path, &time)| (path.as_str(), time))
        .collect()
}

fn list(folder: &Path, below: &str, times: &mut Times) {
    for entry in std::fs::read_dir(folder.join(below))
        .into_iter()
        .flatten()
        .flatten()
    {
        let (Ok(name), Ok(metadata)) = (entry.file_name().into_string(), entry.metadata()) else {
            continue;
        };
        let path = format!("{below}/{name}");
        let written = metadata
            .modified()
            .ok()
            .and_then(|time| time.duration_since(UNIX_EPOCH).ok());
        match written {
            _ if name.starts_with('.') => {}
            _ if metadata.is_dir() => list(folder, &path, times),
            _ => times.extend(written.map(|since| (path, since.as_secs().cast_signed()))),
        }
    }
}

fn save(folder: &Path, file: &PackFile) -> anyhow::Result<()> {
    let path = Path::new(&file.path);
    let is_below = path
        .components()
        .all(|part| matches!(part, Component::Normal(_)));
    ensure!(is_below, "{} is outside the data folder", file.path);
    let written = UNIX_EPOCH.checked_add(Duration::from_secs(file.written_at.try_into()?));
    write_dated(
        &folder.join(path),
        file.content.as_bytes(),
        Some(written.context("no such time")?),
    )
}
