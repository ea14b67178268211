//! A slash command, which reaches every option's parser. What follows a NUL byte is the attached file.
#![no_main]

use std::sync::{Arc, LazyLock};

use tempfile::TempDir;
use theorycrab::internals::bot::app::{App, Caller};
use theorycrab::internals::bot::database::Store;
use theorycrab::internals::bot::discord::message::Message;
use theorycrab::internals::bot::fetch::Fetcher;
use theorycrab::internals::bot::packs::Packs;
use theorycrab::internals::bot::request::Attachment;
use theorycrab::internals::bot::terminal;
use theorycrab::internals::{games, guild};
use tokio::runtime::Runtime;

/// Each is set to something that is no address, so a deck link is never fetched.
const DECK_SITES: [&str; 4] = ["SWUDB", "SWUBASE", "SW_UNLIMITED_DB", "SWUSTATS"];

static BOT: LazyLock<(Runtime, Arc<App>, TempDir)> = LazyLock::new(|| {
    let (runtime, folder) = (Runtime::new().unwrap(), TempDir::new().unwrap());
    let store = runtime
        .block_on(Store::open(folder.path().join("bot.db").to_str().unwrap()))
        .unwrap();
    let offline = DECK_SITES.map(|site| (format!("THEORYCRAB_{site}_URL"), "offline".to_owned()));
    let packs = Arc::new(Packs::new(folder.path().to_owned()));
    let app = App::new(
        guild::catalog(games::ALL),
        store,
        packs,
        Arc::new(Fetcher::new(offline.into())),
    );
    (runtime, app, folder)
});

libfuzzer_sys::fuzz_target!(|input: &str| {
    let (line, file) = input.split_once('\0').unwrap_or((input, ""));
    let (runtime, app, _) = &*BOT;
    // Not a local caller, so the rate limits keep searches and charts from taking all the time.
    let caller = Caller {
        guild: Some(1),
        user: 1,
        name: "Fuzzer".into(),
        manages_guild: true,
        attachment: Attachment::Read(file.into()),
        ..Caller::default()
    };
    runtime.block_on(async {
        let call = app.call(caller).await;
        let Ok(line) = terminal::parse(&app.catalog, call.lang, line) else {
            return;
        };
        match call.answer(&line.request).await {
            Ok(reply) => drop(Message::of(&call, &line.request, reply).await),
            Err(failure) => assert!(failure.users_mistake),
        }
        call.complete(line.request, line.last.unwrap_or_default())
            .await
            .unwrap();
    });
});
