//! Game data: embedded in the binary, and replaced by newer files in the data folder.

pub mod sharing;

use std::any::{Any, TypeId};
use std::borrow::Cow;
use std::collections::HashMap;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::SystemTime;

use anyhow::Context;
use itertools::Itertools;
use jiff::civil::Date;

pub trait Pack: Sized + Send + Sync + 'static {
    /// Each file's path below `data/` or the data folder, with the embedded text.
    const FILES: &'static [(&'static str, &'static str)];

    /// Parses and validates the texts of [`Self::FILES`], in that order.
    fn parse(texts: &[&str]) -> anyhow::Result<Self>;

    /// The day the pack was written, as `YYYY-MM-DD`. A saved pack older than the embedded one is passed over.
    fn written(&self) -> &str;

    /// The same for the embedded pack. A large pack can tell it without being parsed.
    fn embedded_written() -> anyhow::Result<String> {
        Ok(embedded::<Self>()?.written().to_owned())
    }
}

type AnyPack = Arc<dyn Any + Send + Sync>;
type Stamp = Vec<Option<(SystemTime, u64)>>;

#[derive(Clone)]
struct Loaded {
    pack: AnyPack,
    stamp: Stamp,
    files: &'static [(&'static str, &'static str)],
    read: fn(&Path) -> anyhow::Result<AnyPack>,
}

/// Each game's pack, loaded on first use.
pub struct Packs {
    folder: PathBuf,
    loaded: Mutex<HashMap<TypeId, Loaded>>,
}

impl Packs {
    pub fn new(folder: PathBuf) -> Self {
        Self {
            folder,
            loaded: Mutex::default(),
        }
    }

    /// Where refreshed packs are kept.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn get<P: Pack>(&self) -> anyhow::Result<Arc<P>> {
        let mut loaded = self.loaded();
        let pack = match loaded.get(&TypeId::of::<P>()) {
            Some(known) => known.pack.clone(),
            None => {
                let stamp = self.stamp(P::FILES);
                let pack = read::<P>(&self.folder).or_else(|error| {
                    tracing::warn!("using the built-in pack: {error:#}");
                    embedded::<P>().map(|pack| Arc::new(pack) as AnyPack)
                })?;
                loaded.insert(
                    TypeId::of::<P>(),
                    Loaded {
                        pack: pack.clone(),
                        stamp,
                        files: P::FILES,
                        read: read::<P>,
                    },
                );
                pack
            }
        };
        pack.downcast()
            .ok()
            .context("a pack is filed under another type")
    }

    /// Saves new texts for some of a pack's files, each atomically, but only if the pack they make is valid.
    pub fn install<P: Pack>(&self, changes: &[(&str, &str)]) -> anyhow::Result<Arc<P>> {
        let texts = P::FILES.iter().map(|&(path, embedded)| {
            match changes.iter().find(|(changed, _)| *changed == path) {
                Some(&(_, text)) => Ok(Cow::Borrowed(text)),
                None => saved_or(&self.folder, path, embedded),
            }
        });
        let pack = Arc::new(parse::<P>(&texts.collect::<anyhow::Result<Vec<_>>>()?)?);
        for (path, text) in changes {
            write_atomically(&self.folder.join(path), text.as_bytes())?;
        }
        let entry = Loaded {
            pack: pack.clone(),
            stamp: self.stamp(P::FILES),
            files: P::FILES,
            read: read::<P>,
        };
        self.loaded().insert(TypeId::of::<P>(), entry);
        Ok(pack)
    }

    /// Swaps in packs whose files have changed. After a bad file the old pack stays.
    pub fn refresh(&self) {
        let known = self.loaded().clone();
        for (kind, mut entry) in known {
            let stamp = self.stamp(entry.files);
            if stamp == entry.stamp {
                continue;
            }
            entry.stamp = stamp;
            match (entry.read)(&self.folder) {
                Ok(pack) => {
                    tracing::info!(file = entry.files[0].0, "loaded a changed pack");
                    entry.pack = pack;
                }
                Err(error) => tracing::warn!("keeping the old pack: {error:#}"),
            }
            self.loaded().insert(kind, entry);
        }
    }

    fn loaded(&self) -> MutexGuard<'_, HashMap<TypeId, Loaded>> {
        self.loaded.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn stamp(&self, files: &[(&str, &str)]) -> Stamp {
        let stamp = |path: &str| {
            let metadata = std::fs::metadata(self.folder.join(path)).ok()?;
            Some((metadata.modified().ok()?, metadata.len()))
        };
        files.iter().map(|(path, _)| stamp(path)).collect()
    }
}

pub type Inspect = fn(&Path) -> anyhow::Result<(&'static str, Date)>;

/// The first file and the date of the pack that a data folder gives, or what is wrong with it.
pub fn inspect<P: Pack>(folder: &Path) -> anyhow::Result<(&'static str, Date)> {
    let pack = read::<P>(folder)?.downcast::<P>().ok();
    Ok((
        P::FILES[0].0,
        day(pack
            .context("a pack is filed under another type")?
            .written())?,
    ))
}

/// The pack built into the binary.
pub fn embedded<P: Pack>() -> anyhow::Result<P> {
    P::parse(&P::FILES.iter().map(|&(_, text)| text).collect::<Vec<_>>())
}

/// Replaces a file so that a reader, or a crash, sees either the old content or the new.
pub fn write_atomically(path: &Path, content: &[u8]) -> anyhow::Result<()> {
    write_dated(path, content, None)
}

fn write_dated(path: &Path, content: &[u8], written: Option<SystemTime>) -> anyhow::Result<()> {
    let write = || -> anyhow::Result<()> {
        let folder = path.parent().context("no folder")?;
        std::fs::create_dir_all(folder)?;
        let mut file = tempfile::NamedTempFile::new_in(folder)?;
        file.write_all(content)?;
        if let Some(written) = written {
            file.as_file().set_modified(written)?;
        }
        file.as_file().sync_all()?;
        file.persist(path)?;
        Ok(())
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

fn read<P: Pack>(folder: &Path) -> anyhow::Result<AnyPack> {
    let texts = P::FILES
        .iter()
        .map(|&(path, embedded)| saved_or(folder, path, embedded));
    let texts = texts.collect::<anyhow::Result<Vec<_>>>()?;
    let saved_files = (P::FILES.iter().zip(&texts))
        .filter(|(_, text)| matches!(text, Cow::Owned(_)))
        .map(|((path, _), _)| folder.join(path).display().to_string())
        .join(", ");
    if !saved_files.is_empty() {
        let bad = || format!("bad pack in {saved_files}");
        let saved = parse::<P>(&texts).with_context(bad)?;
        let written = day(saved.written()).with_context(bad)?;
        let built_in = day(&P::embedded_written()?)?;
        if written >= built_in {
            return Ok(Arc::new(saved));
        }
        tracing::info!(
            "using the built-in pack of {built_in}: the one of {written} in {saved_files} is older"
        );
    }
    Ok(Arc::new(embedded::<P>()?))
}

fn day(written: &str) -> anyhow::Result<Date> {
    let day = written.parse::<Date>().ok();
    day.with_context(|| format!("its date, {written}, must be written as YYYY-MM-DD"))
}

/// Some editors begin a file with a byte order mark.
fn parse<P: Pack>(texts: &[Cow<'_, str>]) -> anyhow::Result<P> {
    let texts = texts.iter().map(|text| text.trim_start_matches('\u{feff}'));
    P::parse(&texts.collect_vec())
}

fn saved_or(
    folder: &Path,
    path: &str,
    embedded: &'static str,
) -> anyhow::Result<Cow<'static, str>> {
    match std::fs::read_to_string(folder.join(path)) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(embedded.into()),
        text => Ok(text.with_context(|| format!("cannot read {path}"))?.into()),
    }
}
