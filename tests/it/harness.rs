//! The bot in this process, on a temporary database. Every answer is also drawn for Discord and held to its limits.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;

use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;
use tempfile::TempDir;
use theorycrab::internals::bot::app::{App, Call, Caller, Failure};
use theorycrab::internals::bot::database::Store;
use theorycrab::internals::bot::discord::message::Message;
use theorycrab::internals::bot::discord::{custom_id, message};
use theorycrab::internals::bot::fetch::Fetcher;
use theorycrab::internals::bot::i18n::Lang;
use theorycrab::internals::bot::packs::Packs;
use theorycrab::internals::bot::reply::Reply;
use theorycrab::internals::bot::request::Request;
use theorycrab::internals::bot::terminal;
use theorycrab::internals::util::markup;
use theorycrab::internals::{games, guild};
use tokio::runtime::Runtime;

pub use crate::storage::database;
use crate::{frozen, limits, storage};

pub const GUILD: u64 = 100;
/// Too long to travel in the ids of its buttons.
pub const LONG_JOINERS: &str = "/joiners leaders:Jeronimo,Mia,Alonso ratio:48/4/48 widgets:10,10,8 enemy:infantry 60.00%, lancers 40.00%, marksmen 0.00% model:classic repeats:false";

/// Seeded, and with no file of past failures.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

/// The folder of real corpora, for ignored tests.
pub fn corpus() -> PathBuf {
    std::env::var_os("THEORYCRAB_CORPUS")
        .expect("THEORYCRAB_CORPUS names the folder of corpora")
        .into()
}

/// The real binary, keeping all its state in `folder`.
pub fn binary(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_theorycrab"));
    command
        .current_dir(folder)
        .env("DATABASE_URL", database(folder))
        .env("THEORYCRAB_DATA", folder.join("packs"))
        .env("THEORYCRAB_SYNC", "off")
        .env("NO_PROXY", "127.0.0.1")
        .env_remove("DISCORD_TOKEN")
        .env_remove("THEORYCRAB_HTTP");
    command
}

/// A sheet of made-up members, `Chief 1` and so on, with a few heroes each.
pub fn roster_sheet(members: usize) -> String {
    let row = |number: usize| {
        format!(
            "Chief {number},{},5,{},{},5\n",
            5000 + number,
            1 + number % 5,
            5 - number % 3
        )
    };
    "Name,ID,Jessie skill,Patrick skill,Seo-yoon skill,Sergey skill\n".to_owned()
        + &(1..=members).map(row).collect::<String>()
}

/// One user of a bot. Clones and the `as_…` methods share the bot.
#[derive(Clone)]
pub struct TestApp {
    pub app: Arc<App>,
    pub caller: Caller,
    pub runtime: Arc<Runtime>,
    folder: Arc<TempDir>,
}

impl TestApp {
    /// User 1, an officer of [`GUILD`], in English.
    pub fn new() -> Self {
        Self::with_settings(&[])
    }

    /// With base addresses, named as in the environment.
    pub fn with_settings(settings: &[(&str, &str)]) -> Self {
        let settings = settings
            .iter()
            .map(|&(name, value)| (name.to_owned(), value.to_owned()))
            .collect();
        Self::start(Arc::new(TempDir::new().unwrap()), settings)
    }

    /// A bot on a copy of a database.
    pub fn from_database(file: &Path) -> Self {
        let folder = TempDir::new().unwrap();
        storage::copy(file.to_str().unwrap(), folder.path());
        Self::start(Arc::new(folder), HashMap::new())
    }

    /// A bot on a copy of this one's database, sharing its loaded packs.
    pub fn fork(&self) -> Self {
        self.fork_with(self.app.packs.clone())
    }

    pub fn fork_with(&self, packs: Arc<Packs>) -> Self {
        let folder = Arc::new(TempDir::new().unwrap());
        storage::copy(&database(self.folder()), folder.path());
        let store = self
            .runtime
            .block_on(Store::open(&database(folder.path())))
            .unwrap();
        let app = App::new(
            self.app.catalog.clone(),
            store,
            packs,
            self.app.fetcher.clone(),
        );
        Self {
            app,
            folder,
            ..self.clone()
        }
    }

    /// A second bot on the same files.
    pub fn restarted(&self) -> Self {
        Self {
            caller: self.caller.clone(),
            ..Self::start(self.folder.clone(), HashMap::new())
        }
    }

    fn start(folder: Arc<TempDir>, settings: HashMap<String, String>) -> Self {
        let runtime = Arc::new(
            tokio::runtime::Builder::new_multi_thread()
                .worker_threads(1)
                .enable_all()
                .build()
                .unwrap(),
        );
        let store = runtime
            .block_on(Store::open(&database(folder.path())))
            .unwrap();
        let packs = Arc::new(frozen::packs(folder.path().join("packs")));
        let app = App::new(
            guild::catalog(games::ALL),
            store,
            packs,
            Arc::new(Fetcher::new(settings)),
        );
        let caller = Caller {
            guild: Some(GUILD),
            user: 1,
            name: "user1".into(),
            manages_guild: true,
            local: true,
            ..Caller::default()
        };
        Self {
            app,
            caller,
            runtime,
            folder,
        }
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// Writes a file to attach, and returns its path.
    pub fn file(&self, name: &str, content: impl AsRef<[u8]>) -> String {
        let path = self.folder().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(&path, content).unwrap();
        path.display().to_string()
    }

    /// The first column of a query's rows, as text, read through a connection of its own.
    pub fn sql(&self, query: &str) -> Vec<String> {
        storage::sql(&database(self.folder()), query)
    }

    pub fn with(&self, change: impl FnOnce(&mut Caller)) -> Self {
        let mut other = self.clone();
        change(&mut other.caller);
        other
    }

    pub fn as_member(&self, user: u64) -> Self {
        self.with(|caller| {
            (caller.user, caller.name, caller.manages_guild) = (user, format!("user{user}"), false)
        })
    }

    pub fn as_officer(&self, user: u64) -> Self {
        self.as_member(user)
            .with(|caller| caller.manages_guild = true)
    }

    pub fn in_guild(&self, guild: u64) -> Self {
        self.with(|caller| caller.guild = Some(guild))
    }

    pub fn in_direct_message(&self) -> Self {
        self.with(|caller| (caller.guild, caller.manages_guild) = (None, false))
    }

    pub fn speaking(&self, lang: Lang) -> Self {
        self.with(|caller| caller.locale = Some(lang))
    }

    /// Answers or refuses. A failure on the bot's side fails the test.
    pub fn try_ask(&self, line: &str) -> Result<Answer, String> {
        let mut call = self.call();
        let outcome = self.runtime.block_on(terminal::ask(&mut call, line));
        self.draw(&call, line, outcome)
    }

    #[track_caller]
    pub fn ask(&self, line: &str) -> Answer {
        self.try_ask(line)
            .unwrap_or_else(|error| panic!("{line} was refused: {error}"))
    }

    #[track_caller]
    pub fn json(&self, line: &str) -> Value {
        self.ask(line).json
    }

    #[track_caller]
    pub fn refusal(&self, line: &str) -> String {
        match self.try_ask(line) {
            Ok(answer) => panic!("{line} was answered:\n{}", answer.text),
            Err(error) => error,
        }
    }

    /// The values suggested for the option typed last.
    pub fn complete(&self, line: &str) -> Vec<String> {
        let line = terminal::parse(&self.app.catalog, Lang::EN, line).unwrap();
        let suggestions = self
            .runtime
            .block_on(self.call().complete(line.request, line.last.unwrap()));
        let suggestions = suggestions.expect("autocomplete failed on the bot's side");
        let choices = serde_json::to_value(message::suggestions(&suggestions)).unwrap();
        choices["choices"]
            .as_array()
            .unwrap()
            .iter()
            .map(|choice| choice["value"].as_str().unwrap().to_owned())
            .collect()
    }

    /// Presses the first button whose label contains `label`.
    #[track_caller]
    pub fn press(&self, on: &Answer, label: &str) -> Result<Answer, String> {
        let button = on.controls().find(|control| {
            control["label"]
                .as_str()
                .is_some_and(|own| own.contains(label))
        });
        self.use_control(
            button.unwrap_or_else(|| panic!("no button {label} on:\n{}", on.text)),
            None,
            &[],
        )
    }

    /// Picks `value` in the picker that offers it.
    #[track_caller]
    pub fn pick(&self, on: &Answer, value: &str) -> Result<Answer, String> {
        let offers = |control: &&Value| {
            control["options"]
                .as_array()
                .into_iter()
                .flatten()
                .any(|option| option["value"] == value)
        };
        self.use_control(
            on.controls()
                .find(offers)
                .unwrap_or_else(|| panic!("no choice {value} on:\n{}", on.text)),
            Some(value),
            &[],
        )
    }

    /// Fills in a form, by option name.
    #[track_caller]
    pub fn submit(&self, on: &Answer, fields: &[(&str, &str)]) -> Result<Answer, String> {
        for (option, _) in fields {
            assert!(
                on.controls().any(|input| input["custom_id"] == *option),
                "no field {option} in {}",
                on.message
            );
        }
        self.use_control(&on.message, None, fields)
    }

    pub fn use_control(
        &self,
        control: &Value,
        picked: Option<&str>,
        fields: &[(&str, &str)],
    ) -> Result<Answer, String> {
        let (mut call, id) = (self.call(), control["custom_id"].as_str().unwrap());
        let outcome = self.runtime.block_on(async {
            let mut request = custom_id::redeem(&call, id, picked)
                .await
                .map_err(|error| call.failure(error))?
                .request;
            call.choose_language(&request.command);
            request.options.extend(
                fields
                    .iter()
                    .map(|&(option, value)| (option.to_owned(), value.into())),
            );
            let reply = call.answer(&request).await?;
            Ok((request, reply))
        });
        self.draw(&call, id, outcome)
    }

    pub fn call(&self) -> Call {
        self.runtime.block_on(self.app.call(self.caller.clone()))
    }

    fn draw(
        &self,
        call: &Call,
        asked: &str,
        outcome: Result<(Request, Reply), Failure>,
    ) -> Result<Answer, String> {
        let (request, reply) = outcome.map_err(|failure| {
            assert!(
                failure.users_mistake,
                "{asked:?} failed on the bot's side: {}",
                failure.message
            );
            limits::check_message(&serde_json::to_value(Message::error(&failure.message)).unwrap());
            markup::plain(&failure.message)
        })?;
        let message = match &reply.form {
            Some(form) => serde_json::to_value(self.runtime.block_on(message::modal(call, form))),
            None => serde_json::to_value(self.runtime.block_on(Message::of(
                call,
                &request,
                reply.clone(),
            ))),
        };
        let message = message.unwrap();
        if reply.form.is_some() {
            limits::check_modal(&message)
        } else {
            limits::check_message(&message)
        }
        Ok(Answer {
            text: terminal::text(&self.app.catalog, &reply),
            json: reply.data.clone(),
            message,
            reply,
        })
    }
}

#[derive(Debug)]
pub struct Answer {
    /// As `ask` prints it.
    pub text: String,
    /// As `ask --json` prints it.
    pub json: Value,
    /// The message or modal, as Discord gets it.
    pub message: Value,
    pub reply: Reply,
}

impl Answer {
    /// The markdown that Discord shows: one page, escaped.
    pub fn description(&self) -> &str {
        self.message["embeds"][0]["description"]
            .as_str()
            .unwrap_or_default()
    }

    /// The buttons, pickers or form fields.
    pub fn controls(&self) -> impl Iterator<Item = &Value> {
        limits::controls(&self.message)
    }
}

pub fn language(code: &str) -> Lang {
    Lang::from_locale(code).unwrap()
}
