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

use crate::util::embedded::Embedded;

/// Each file's path below `data/` or the data folder, with its built-in text.
pub type Files = &'static [(&'static str, Embedded)];

pub trait Pack: Sized + Send + Sync + 'static {
    const FILES: Files;

    /// Parses and validates the texts of [`Self::FILES`], in that order.
    fn parse(texts: &[&str]) -> anyhow::Result<Self>;

    /// The day the pack was written, as `YYYY-MM-DD`. A saved pack older than the embedded one is passed over.
    fn written(&self) -> &str;

    /// The same from its texts. A large pack can tell it without being parsed.
    fn written_in(texts: &[&str]) -> anyhow::Result<String> {
        Ok(Self::parse(texts)?.written().to_owned())
    }
}

type AnyPack = Arc<dyn Any + Send + Sync>;
type Stamp = Vec<Option<(SystemTime, u64)>>;

#[derive(Clone)]
struct Loaded {
    pack: AnyPack,
    stamp: Stamp,
    files: Files,
    read: fn(&Packs) -> anyhow::Result<AnyPack>,
}

/// Each game's pack, loaded on first use.
pub struct Packs {
    folder: PathBuf,
    /// By path, texts that take the place of the embedded ones, so that tests do not depend on today's data.
    replaced: Files,
    loaded: Mutex<HashMap<TypeId, Loaded>>,
}

impl Packs {
    pub fn new(folder: PathBuf) -> Self {
        Self::replacing(folder, &[])
    }

    pub fn replacing(folder: PathBuf, replaced: Files) -> Self {
        Self {
            folder,
            replaced,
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
                let pack = self.read::<P>().or_else(|error| {
                    tracing::warn!("using the built-in pack: {error:#}");
                    self.built_in::<P>().map(|pack| Arc::new(pack) as AnyPack)
                })?;
                loaded.insert(
                    TypeId::of::<P>(),
                    Loaded {
                        pack: pack.clone(),
                        stamp,
                        files: P::FILES,
                        read: Self::read::<P>,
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
        let texts = self.files::<P>().map(|(path, embedded)| {
            match changes.iter().find(|(changed, _)| *changed == path) {
                Some(&(_, text)) => Ok(Cow::Borrowed(text)),
                None => Ok(self.saved(path)?.map_or_else(|| embedded.text(), Cow::from)),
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
            read: Self::read::<P>,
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
            match (entry.read)(self) {
                Ok(pack) => {
                    tracing::info!(file = entry.files[0].0, "loaded a changed pack");
                    entry.pack = pack;
                }
                Err(error) => tracing::warn!("keeping the old pack: {error:#}"),
            }
            self.loaded().insert(kind, entry);
        }
    }

    /// The pack that is built into the binary, whatever the data folder holds.
    pub fn built_in<P: Pack>(&self) -> anyhow::Result<P> {
        parse(&self.files::<P>().map(|(_, own)| own.text()).collect_vec())
    }

    fn files<P: Pack>(&self) -> impl Iterator<Item = (&'static str, Embedded)> {
        P::FILES.iter().map(|own| {
            let replacement = self.replaced.iter().find(|(path, _)| *path == own.0);
            *replacement.unwrap_or(own)
        })
    }

    fn read<P: Pack>(&self) -> anyhow::Result<AnyPack> {
        let saved: Vec<Option<String>> =
            (P::FILES.iter().map(|(path, _)| self.saved(path))).try_collect()?;
        let saved_files = (P::FILES.iter().zip(&saved))
            .filter(|(_, text)| text.is_some())
            .map(|((path, _), _)| self.folder.join(path).display().to_string())
            .join(", ");
        let built_in = self.files::<P>().map(|(_, own)| own.text()).collect_vec();
        if !saved_files.is_empty() {
            let bad = || format!("bad pack in {saved_files}");
            let texts = saved
                .iter()
                .zip(&built_in)
                .map(|(saved, own)| saved.as_deref().unwrap_or(own));
            let saved = parse::<P>(&texts.collect_vec()).with_context(bad)?;
            let written = day(saved.written()).with_context(bad)?;
            let shipped = day(&P::written_in(
                &built_in.iter().map(AsRef::as_ref).collect_vec(),
            )?)?;
            if written >= shipped {
                return Ok(Arc::new(saved));
            }
            tracing::info!(
                "using the built-in pack of {shipped}: the one of {written} in {saved_files} is older"
            );
        }
        Ok(Arc::new(parse::<P>(&built_in)?))
    }

    fn saved(&self, path: &str) -> anyhow::Result<Option<String>> {
        match std::fs::read_to_string(self.folder.join(path)) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            text => Ok(Some(text.with_context(|| format!("cannot read {path}"))?)),
        }
    }

    fn loaded(&self) -> MutexGuard<'_, HashMap<TypeId, Loaded>> {
        self.loaded.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn stamp(&self, files: Files) -> Stamp {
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
    let pack = Packs::new(folder.to_owned())
        .read::<P>()?
        .downcast::<P>()
        .ok();
    Ok((
        P::FILES[0].0,
        day(pack
            .context("a pack is filed under another type")?
            .written())?,
    ))
}

/// The pack built into the binary.
#[cfg(feature = "internals")]
pub fn embedded<P: Pack>() -> anyhow::Result<P> {
    Packs::new(PathBuf::new()).built_in()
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

fn day(written: &str) -> anyhow::Result<Date> {
    let day = written.parse::<Date>().ok();
    day.with_context(|| format!("its date, {written}, must be written as YYYY-MM-DD"))
}

/// Some editors begin a file with a byte order mark.
fn parse<P: Pack>(texts: &[impl AsRef<str>]) -> anyhow::Result<P> {
    let texts = texts
        .iter()
        .map(|text| text.as_ref().trim_start_matches('\u{feff}'));
    P::parse(&texts.collect_vec())
}
