//! The one path that every request takes, from Discord or from the terminal.

mod call;
mod catalog;
pub mod game;
mod metrics;
mod notice;
mod queue;

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Instant;

use futures::FutureExt;
use serde_json::Value;

use crate::bot::chart::Drawing;
use crate::bot::database::Store;
use crate::bot::error::{Error, refusal};
use crate::bot::fetch::Fetcher;
use crate::bot::i18n::{Lang, t};
use crate::bot::packs::Packs;
use crate::bot::reply::{Block, Reply, Suggestion};
use crate::bot::request::Request;
use crate::util::markup;

pub use call::{Call, Caller, quote};
pub use catalog::{Catalog, Command, Handler, Kind, OptionSpec, Spec};
pub use metrics::Metrics;
use queue::Queue;

const CHART_FILE: &str = "chart.png";

pub struct App {
    pub catalog: Catalog,
    pub store: Store,
    pub packs: Arc<Packs>,
    pub fetcher: Arc<Fetcher>,
    pub metrics: Metrics,
    jobs: Queue,
    searches: Queue,
}

/// A failed request, worded for the user.
#[derive(Clone, Debug)]
pub struct Failure {
    pub message: String,
    pub users_mistake: bool,
}

impl From<Failure> for Error {
    fn from(failure: Failure) -> Self {
        if failure.users_mistake {
            Self::User(failure.message)
        } else {
            anyhow::Error::msg(failure.message).into()
        }
    }
}

impl App {
    pub fn new(
        catalog: Catalog,
        store: Store,
        packs: Arc<Packs>,
        fetcher: Arc<Fetcher>,
    ) -> Arc<Self> {
        Arc::new(Self {
            catalog,
            store,
            packs,
            fetcher,
            metrics: Metrics::new(),
            jobs: Queue::for_jobs(),
            searches: Queue::for_searches(),
        })
    }

    /// Looks up the caller's settings and language. With the database unreadable, calculators still answer.
    pub async fn call(self: &Arc<Self>, caller: Caller) -> Call {
        let settings = self
            .store
            .settings(caller.guild, caller.user)
            .await
            .unwrap_or_else(|error| {
                tracing::error!("cannot read the settings: {error}");
                Default::default()
            });
        Call::new(self.clone(), caller, settings)
    }

    /// Drops the rate-limit entries of users who have gone quiet.
    pub fn forget_idle_users(&self) {
        self.jobs.forget_idle_users();
        self.searches.forget_idle_users();
    }
}

impl Call {
    /// Checks the caller's rights and the options, then runs the command.
    pub async fn answer(&self, request: &Request) -> Result<Reply, Failure> {
        let started = Instant::now();
        let result = catch_panic(self.run(request))
            .await
            .map_err(|error| self.failure(error));
        let outcome = match &result {
            Ok(_) => "answered",
            Err(failure) if failure.users_mistake => "refused",
            Err(_) => "failed",
        };
        let command = self
            .app
            .catalog
            .get(&request.command)
            .map_or("unknown", |spec| &spec.id);
        self.app.metrics.record(command, outcome, started.elapsed());
        tracing::debug!(outcome, elapsed = ?started.elapsed(), "done");
        result
    }

    /// Suggestions for the option being typed. `request` holds what is typed so far, that option included.
    pub async fn complete(
        mut self,
        request: Request,
        option: &str,
    ) -> Result<Vec<Suggestion>, Failure> {
        self.choose_language(&request.command);
        self.typed = request.options;
        match catch_panic(self.suggest(&request.command, option)).await {
            // Half-typed text is no mistake yet.
            Err(Error::User(_)) => Ok(Vec::new()),
            outcome => outcome.map_err(|error| self.failure(error)),
        }
    }

    pub fn failure(&self, error: Error) -> Failure {
        match error {
            Error::User(message) => Failure {
                message,
                users_mistake: true,
            },
            Error::Internal(error) => {
                tracing::error!("{error:#}");
                let key = if error.is::<sqlx::Error>() {
                    "error-database"
                } else {
                    "error-internal"
                };
                Failure {
                    message: t!(self, key),
                    users_mistake: false,
                }
            }
        }
    }

    async fn run(&self, request: &Request) -> Result<Reply, Error> {
        let spec = self
            .app
            .catalog
            .get(&request.command)
            .ok_or_else(|| refusal!(self, "error-stale"))?;
        self.check_rights(spec)?;
        let options = spec.checked(self.lang, &request.options)?;
        let mut reply = (spec.handler.run)(self, Value::Object(options)).await?;
        reply.private |= spec.private;
        reply
            .blocks
            .splice(..0, self.take_remarks().into_iter().map(Block::Note));
        if reply.form.is_none()
            && let Some(notice) = self.take_notice().await
        {
            reply.blocks.insert(0, Block::Text(notice));
        }
        if let Some(chart) = reply.chart.take() {
            let lang = self.lang;
            let Drawing { png, numbered } = self.compute(move || chart.draw(lang)).await??;
            let key = (!numbered.is_empty())
                .then(|| t!(self, "chart-numbered", names = self.lang.list(&numbered)));
            reply = reply
                .lines(key)
                .file(CHART_FILE, png)
                .image(format!("attachment://{CHART_FILE}"));
        }
        Ok(reply)
    }

    async fn suggest(&self, command: &str, option: &str) -> Result<Vec<Suggestion>, Error> {
        let spec = self
            .app
            .catalog
            .get(command)
            .ok_or_else(|| refusal!(self, "error-stale"))?;
        self.check_rights(spec)?;
        let typed = markup::clean(self.typed(option).unwrap_or_default());
        match spec.option(option).zip(spec.completer(option)) {
            Some((option, complete)) if markup::length(&typed) <= option.max_length => {
                complete(self, &typed).await
            }
            _ => Ok(Vec::new()),
        }
    }

    fn check_rights(&self, spec: &Spec) -> Result<(), Error> {
        if spec.guild_only || spec.officers_only {
            self.guild()?;
        }
        if spec.officers_only {
            self.require_officer()?;
        }
        Ok(())
    }
}

/// Reads one of a handler's options. It fails to fit only when a button is older than the command's current form.
pub fn take_option<T: serde::de::DeserializeOwned>(
    lang: Lang,
    given: &mut Value,
    field: &str,
) -> Result<T, Error> {
    let value = given
        .get_mut(field.trim_start_matches("r#"))
        .map(Value::take);
    serde_json::from_value(value.unwrap_or_default()).map_err(|_| refusal!(lang, "error-stale"))
}

/// Turns a panic into an error, so that the user still gets an answer.
async fn catch_panic<T>(work: impl Future<Output = Result<T, Error>>) -> Result<T, Error> {
    let caught = AssertUnwindSafe(work).catch_unwind().await;
    caught.unwrap_or_else(|_| Err(anyhow::anyhow!("the handler panicked").into()))
}
