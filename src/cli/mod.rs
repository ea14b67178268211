//! The binary: reads its arguments, wires the parts together and sets the exit status.

mod arguments;
mod ask;
mod database;
mod doctor;
mod logging;
mod translations;

use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::Context;
use clap::Parser;

use crate::bot::app::App;
use crate::bot::app::game::Game;
use crate::bot::batch::Batch;
use crate::bot::database::Store;
use crate::bot::error::{Error, refusal};
use crate::bot::fetch::Fetcher;
use crate::bot::i18n::Lang;
use crate::bot::packs::Packs;
use crate::bot::sync::{Job, progress_bar};
use crate::bot::{batch, discord, host};
use crate::{games, guild};
use arguments::{Action, Arguments, Run};

const USERS_MISTAKE: u8 = 2;
const UNSUPPORTED: &str = "that game has no such action";

/// Runs the `theorycrab` command line. The status is 0 for an answer, 2 for the user's mistake and 1 for anything else.
pub fn main() -> ExitCode {
    let outcome = load_dotenv().and_then(|()| {
        let arguments = Arguments::parse();
        logging::start(arguments.log_format);
        // Heavy work has threads of its own. A second thread for replies costs more in hand-overs than it gives.
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .build()?;
        let outcome = runtime.block_on(act(&arguments));
        // A daily refresh may be halfway through a long fit, which is safe to abandon.
        runtime.shutdown_background();
        outcome
    });
    let Err(error) = outcome else {
        return ExitCode::SUCCESS;
    };
    let status = match &error {
        Error::User(_) => ExitCode::from(USERS_MISTAKE),
        Error::Internal(error) if is_closed_pipe(error) => return ExitCode::SUCCESS,
        Error::Internal(_) => ExitCode::FAILURE,
    };
    eprintln!("{error}");
    status
}

/// The nearest `.env`, however an editor saved it.
fn load_dotenv() -> Result<(), Error> {
    let folder = std::env::current_dir().unwrap_or_default();
    let mut files = folder.ancestors().map(|folder| folder.join(".env"));
    let Some(file) = files.find(|file| file.is_file()) else {
        return Ok(());
    };
    // The library's own message would quote the line, which may hold the token.
    let unreadable = || refusal!(Lang::EN, "cli-dotenv");
    let bytes = std::fs::read(file).map_err(|_| unreadable())?;
    let text = encoding_rs::UTF_8.decode(&bytes).0.replace('\r', "\n");
    dotenvy::from_read(text.as_bytes()).map_err(|_| unreadable())
}

/// As when the output goes through `head`.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error
        .downcast_ref::<std::io::Error>()
        .is_some_and(|error| error.kind() == std::io::ErrorKind::BrokenPipe)
}

async fn act(arguments: &Arguments) -> Result<(), Error> {
    let lang = arguments.lang.unwrap_or_default();
    let batch = || Batch {
        packs: packs(arguments),
        lang,
        json: arguments.json,
        progress: progress_bar(),
    };
    match &arguments.action {
        None => run(arguments, &Run::parse_from([env!("CARGO_PKG_NAME")])).await,
        Some(Action::Run(settings)) => run(arguments, settings).await,
        Some(Action::Ask(ask)) => {
            let app = open(arguments).await?;
            let outcome = ask::ask(&app, ask, arguments.lang, arguments.json).await;
            app.store.close().await;
            // Freeing the packs piece by piece would only delay the exit.
            std::mem::forget(app);
            outcome
        }
        Some(Action::Sync { game, from }) => sync(arguments, *game, from.clone()).await,
        Some(Action::Calibrate { game }) => game.calibrate.context(UNSUPPORTED)?(&batch()),
        Some(Action::Export { game, format }) => {
            game.export.context(UNSUPPORTED)?(&batch(), format.as_deref())
        }
        Some(Action::Predict { game, file }) => game.predict.context(UNSUPPORTED)?(&batch(), file),
        Some(Action::Simulate {
            file,
            runs,
            threads,
        }) => {
            let simulate = games::ALL.iter().find_map(|game| game.simulate);
            simulate.context(UNSUPPORTED)?(&batch(), file, *runs, *threads)
        }
        Some(Action::Doctor(settings)) => doctor::doctor(arguments, settings, &fetcher()).await,
        Some(Action::Translations { language }) => {
            translations::list_gaps(*language, lang, arguments.json)
        }
        Some(Action::Backup { file }) => database::backup(&arguments.database(), file, lang).await,
        Some(Action::CopyDatabase { url }) => {
            database::copy(&arguments.database(), url, lang, arguments.json).await
        }
    }
}

async fn run(arguments: &Arguments, settings: &Run) -> Result<(), Error> {
    let connection = settings.connection(arguments.lang.unwrap_or_default())?;
    let stop = host::stop_signal()?;
    let app = open(arguments).await?;
    if let Some(address) = settings.http {
        host::monitoring::serve(app.clone(), address).await?;
    }
    host::timers::start(&app, settings.sync);
    let mut schedule = guild::events::start(&app, &connection)?;
    let outcome = discord::run(app.clone(), guild::commands(games::ALL), connection, stop).await;
    schedule.shutdown().await;
    app.store.close().await;
    outcome
}

/// Tries every game before reporting a failure, so that one publisher's outage does not hold back the other's news.
async fn sync(
    arguments: &Arguments,
    only: Option<Game>,
    from: Option<PathBuf>,
) -> Result<(), Error> {
    let (packs, fetcher, lang) = (
        packs(arguments),
        fetcher(),
        arguments.lang.unwrap_or_default(),
    );
    let mut outcome = Ok(());
    let chosen = games::ALL
        .iter()
        .filter(|game| only.is_none_or(|only| only.id == game.id));
    for sync in chosen.filter_map(|game| game.sync) {
        let job = Job {
            packs: packs.clone(),
            fetcher: fetcher.clone(),
            from: from.clone(),
            lang,
            progress: progress_bar(),
        };
        match job.run(sync).await {
            Ok(summary) => batch::print(&summary)?,
            Err(error) => {
                if let Err(earlier) = std::mem::replace(&mut outcome, Err(error)) {
                    eprintln!("{earlier}");
                }
            }
        }
    }
    outcome
}

async fn open(arguments: &Arguments) -> Result<Arc<App>, Error> {
    let store = Store::open(&arguments.database()).await?;
    let app = App::new(
        guild::catalog(games::ALL),
        store,
        packs(arguments),
        fetcher(),
    );
    for upgrade in games::ALL.iter().filter_map(|game| game.upgrade) {
        upgrade(&app).await?;
    }
    Ok(app)
}

fn packs(arguments: &Arguments) -> Arc<Packs> {
    Arc::new(Packs::new(arguments.data_folder()))
}

fn fetcher() -> Arc<Fetcher> {
    let variables = std::env::vars_os()
        .filter_map(|(name, value)| Some((name.into_string().ok()?, value.into_string().ok()?)));
    Arc::new(Fetcher::new(
        variables
            .filter(|(name, value)| name.starts_with("THEORYCRAB_") && !value.is_empty())
            .collect(),
    ))
}
