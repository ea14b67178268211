//! What a handler may know and use.

use std::any::Any;
use std::sync::{Arc, Mutex, PoisonError};

use itertools::Itertools;
use serde_json::{Map, Value};

use super::App;
use crate::bot::database::Store;
use crate::bot::database::settings::Settings;
use crate::bot::error::{Error, refusal};
use crate::bot::i18n::{Lang, t, typed_words};
use crate::bot::packs::Pack;
use crate::bot::reply::Reply;
use crate::bot::request::{Attachment, UPLOAD_LIMIT_MIB, Upload};
use crate::util::markup;
use crate::util::names::{Found, Index};

/// How much of a user's text an error quotes.
const QUOTE_LENGTH: usize = 60;

/// Who asks, as Discord or the terminal knows them.
#[derive(Clone, Debug, Default)]
pub struct Caller {
    /// `None` in direct messages, and in guilds that have not installed the bot.
    pub guild: Option<u64>,
    pub user: u64,
    /// Where they asked. `None` at the terminal.
    pub channel: Option<u64>,
    pub in_thread: bool,
    /// Discord's permission bits for the bot in that channel.
    pub bot_permissions: Option<u64>,
    /// The roles named in the options that only someone who may mention everyone can ping.
    pub unmentionable_roles: Vec<u64>,
    /// Their name in the guild.
    pub name: String,
    pub manages_guild: bool,
    pub roles: Vec<u64>,
    /// The language of their Discord client.
    pub locale: Option<Lang>,
    /// The language that the guild has on Discord.
    pub guild_locale: Option<Lang>,
    /// A language that overrides every setting.
    pub forced_language: Option<Lang>,
    /// At the terminal: gets JSON data, and has no rate limit.
    pub local: bool,
    pub attachment: Attachment,
}

pub struct Call {
    pub app: Arc<App>,
    pub caller: Caller,
    pub settings: Settings,
    pub lang: Lang,
    pub(super) typed: Map<String, Value>,
    /// The packs already used, so that a swap cannot change the data halfway through a reply.
    packs: Mutex<Vec<Arc<dyn Any + Send + Sync>>>,
    remarks: Mutex<Vec<String>>,
}

impl Call {
    pub(super) fn new(app: Arc<App>, caller: Caller, settings: Settings) -> Self {
        let lang = caller.language(&settings);
        Self {
            app,
            caller,
            settings,
            lang,
            typed: Map::new(),
            packs: Mutex::default(),
            remarks: Mutex::default(),
        }
    }

    pub fn lang(&self) -> Lang {
        self.lang
    }

    /// Turns to English for a command that the caller's language lacks, so that no reply mixes the two.
    pub fn choose_language(&mut self, command: &str) {
        if self.lang == Lang::EN {
            return;
        }
        let catalog = &self.app.catalog;
        // A hidden command has no description, so its area speaks for it.
        let described = catalog.get(command).and_then(|own| {
            catalog
                .listed()
                .find(|spec| spec.id == own.id || (own.hidden && spec.area == own.area))
        });
        if described.is_some_and(|spec| !self.lang.has(&spec.key())) {
            self.lang = Lang::EN;
        }
    }

    pub fn store(&self) -> &Store {
        &self.app.store
    }

    pub fn pack<P: Pack>(&self) -> Result<Arc<P>, Error> {
        let mut used = self.packs.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(pack) = used.iter().find_map(|pack| pack.clone().downcast().ok()) {
            return Ok(pack);
        }
        let pack = self.app.packs.get::<P>()?;
        used.push(pack.clone());
        Ok(pack)
    }

    pub fn guild(&self) -> Result<u64, Error> {
        self.caller
            .guild
            .ok_or_else(|| refusal!(self, "error-guild-only"))
    }

    pub fn is_officer(&self) -> bool {
        // The @everyone role has the guild's id, and is never listed among a member's roles.
        let holds =
            |role: u64| self.caller.roles.contains(&role) || self.caller.guild == Some(role);
        self.caller.manages_guild || self.settings.officer_role.is_some_and(holds)
    }

    pub fn require_officer(&self) -> Result<(), Error> {
        if self.is_officer() {
            Ok(())
        } else {
            Err(refusal!(self, "error-officers-only"))
        }
    }

    /// The bytes of the attached file.
    pub fn upload(&self, file: &Upload) -> Result<&[u8], Error> {
        let file = quote(&file.name);
        match &self.caller.attachment {
            Attachment::Read(bytes) => Ok(bytes),
            Attachment::TooLarge => Err(refusal!(
                self,
                "error-file-too-large",
                file = file,
                limit = UPLOAD_LIMIT_MIB
            )),
            Attachment::Unreadable => Err(refusal!(self, "error-file-unreadable", file = file)),
        }
    }

    /// During autocomplete, the text so far of any option.
    pub fn typed(&self, option: &str) -> Option<&str> {
        self.typed.get(option)?.as_str()
    }

    /// Adds small print above the reply, such as how an input was read.
    pub fn remark(&self, text: String) {
        let mut remarks = self.remarks.lock().unwrap_or_else(PoisonError::into_inner);
        if !remarks.contains(&text) {
            remarks.push(text);
        }
    }

    pub(super) fn take_remarks(&self) -> Vec<String> {
        std::mem::take(&mut self.remarks.lock().unwrap_or_else(PoisonError::into_inner))
    }

    /// The names in a typed list, with any language's "and" left out.
    pub fn split<T: Copy + PartialEq>(&self, index: &Index<T>, typed: &str) -> Vec<String> {
        index.split(typed, typed_words("typed-and"))
    }

    /// The things that a typed name means, never none. A correction is remarked on.
    ///
    /// A doubtful name is refused with the wording `unknown`, which gets `$typed`, then suggestions and the data's date.
    pub fn resolve<T: Copy + PartialEq>(
        &self,
        index: &Index<T>,
        typed: &str,
        unknown: &str,
        date: Option<&str>,
        name: impl Fn(T) -> String,
    ) -> Result<Vec<T>, Error> {
        match index.find(typed) {
            Found::Exact(things) => Ok(things),
            Found::Corrected(things) => {
                self.remark(t!(
                    self,
                    "name-corrected",
                    typed = quote(typed),
                    name = name(things[0])
                ));
                Ok(things)
            }
            Found::Doubtful(suggestions) => {
                let names = suggestions.into_iter().map(name).unique().join(", ");
                let lines = [
                    Some(t!(self, unknown, typed = quote(typed))),
                    (!names.is_empty()).then(|| t!(self, "name-suggestions", names = &names)),
                    date.map(|date| t!(self, "name-data-date", date = date)),
                ];
                Err(Error::User(lines.into_iter().flatten().join("\n")))
            }
        }
    }

    /// Runs a short job, such as drawing or reading a workbook, off the threads that answer.
    pub async fn compute<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Error> {
        self.app.jobs.run(self, job).await
    }

    /// Runs a search that may take seconds. It cannot be cancelled, so it must have a budget.
    pub async fn search<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Error> {
        self.app.searches.run(self, job).await
    }
}

impl Caller {
    pub fn language(&self, settings: &Settings) -> Lang {
        self.forced_language
            .or(settings.own_language)
            .or(settings.language)
            .or(self.locale)
            .unwrap_or_default()
    }
}

impl Reply {
    /// Sets the JSON result, which is only built for a caller who can see it.
    pub fn data<T: serde::Serialize>(self, call: &Call, data: impl FnOnce() -> T) -> Self {
        if call.caller.local {
            Self {
                data: serde_json::to_value(data()).expect("a result has only text keys"),
                ..self
            }
        } else {
            self
        }
    }
}

/// A user's text, short enough to quote in a message.
pub fn quote(typed: &str) -> String {
    markup::shorten(typed.trim(), QUOTE_LENGTH)
}
