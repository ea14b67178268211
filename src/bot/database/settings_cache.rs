//! Settings kept in memory, yet never older than the last confirmed change by any process.
//!
//! Each change stores a new version and is confirmed only after [`TRUSTED_FOR`]. Each reader looks at the version again
//! after that long. So by the time anyone knows of a change, no process still trusts what it read before it.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use hashlink::LruCache;

use super::settings::Settings;
use super::{Store, Transaction, processes};
use crate::bot::i18n::Lang;

const TRUSTED_FOR: Duration = Duration::from_millis(50);
/// A reply does not wait longer than this for a server that may be away.
const SERVER_PATIENCE: Duration = Duration::from_secs(1);
const VERSION: &str = "settings";
const MAX_GUILDS: usize = 20_000;
/// Few users choose a language, so they are read by ranges of ids, each some twelve days of Discord's sign-ups.
const RANGE_MASK: u64 = (1 << 52) - 1;

#[derive(Debug)]
pub(super) struct Cache {
    /// Held while the version is read, so that one query serves all who wait.
    trusted_until: tokio::sync::Mutex<Instant>,
    known: Mutex<Known>,
}

#[derive(Debug)]
struct Known {
    version: Option<String>,
    /// Tells a read that began before the cache was last emptied.
    emptied: u64,
    guilds: LruCache<u64, Settings>,
    /// By the last id of each range.
    languages: HashMap<u64, HashMap<u64, Lang>>,
}

impl Cache {
    pub(super) fn new() -> Self {
        Self {
            trusted_until: Instant::now().into(),
            known: Mutex::new(Known {
                version: None,
                emptied: 0,
                guilds: LruCache::new(MAX_GUILDS),
                languages: HashMap::new(),
            }),
        }
    }

    fn known(&self) -> MutexGuard<'_, Known> {
        self.known.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Known {
    fn guild(&mut self, guild: Option<u64>) -> Option<Settings> {
        guild.map_or(Some(Settings::default()), |id| {
            self.guilds.get(&id).cloned()
        })
    }

    /// The outer `None` is a user who has not been looked up.
    fn language(&self, user: u64) -> Option<Option<Lang>> {
        let range = self.languages.get(&(user | RANGE_MASK))?;
        Some(range.get(&user).copied())
    }
}

impl Store {
    /// While the database cannot be read, the guild's last known settings stand.
    pub async fn settings(&self, guild: Option<u64>, user: u64) -> sqlx::Result<Settings> {
        let current = self.current_settings(guild, user);
        let current = if self.is_shared() {
            let current = tokio::time::timeout(SERVER_PATIENCE, current).await;
            current.unwrap_or(Err(sqlx::Error::PoolTimedOut))
        } else {
            current.await
        };
        current.or_else(|error| {
            let mut known = self.cache.known();
            Ok(Settings {
                own_language: known.language(user).flatten(),
                ..known.guild(guild).ok_or(error)?
            })
        })
    }

    /// Commits a change to anything in [`Settings`], and returns once every process goes by it.
    pub(crate) async fn commit_settings(&self, mut transaction: Transaction) -> sqlx::Result<()> {
        // Random rather than counted, so that no version comes twice after a backup is restored.
        let version = processes::set_value(VERSION, &fastrand::u64(..).to_string());
        version.execute(&mut *transaction).await?;
        transaction.commit().await?;
        tokio::time::sleep(TRUSTED_FOR).await;
        Ok(())
    }

    async fn current_settings(&self, guild: Option<u64>, user: u64) -> sqlx::Result<Settings> {
        self.check_version().await?;
        let (emptied, settings, language) = {
            let mut known = self.cache.known();
            (known.emptied, known.guild(guild), known.language(user))
        };
        let keep = |add: &mut dyn FnMut(&mut Known)| {
            let mut known = self.cache.known();
            if known.emptied == emptied {
                add(&mut known);
            }
        };
        let mut settings = match (settings, guild) {
            (None, Some(guild)) => {
                let read = self.guild_settings(guild).await?;
                keep(&mut |known| drop(known.guilds.insert(guild, read.clone())));
                read
            }
            (known, _) => known.unwrap_or_default(),
        };
        settings.own_language = match language {
            Some(known) => known,
            None => {
                let last = user | RANGE_MASK;
                let read = self.own_languages(user & !RANGE_MASK, last).await?;
                keep(&mut |known| drop(known.languages.insert(last, read.clone())));
                read.get(&user).copied()
            }
        };
        Ok(settings)
    }

    async fn check_version(&self) -> sqlx::Result<()> {
        let asked = Instant::now();
        let mut trusted_until = self.cache.trusted_until.lock().await;
        if asked < *trusted_until {
            return Ok(());
        }
        let began = Instant::now();
        let version = self.value(VERSION).await?;
        let mut known = self.cache.known();
        if known.version != version {
            known.version = version;
            known.emptied += 1;
            known.guilds.clear();
            known.languages.clear();
        }
        *trusted_until = began + TRUSTED_FOR;
        Ok(())
    }
}
