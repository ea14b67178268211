//! Every command at its limits, and the longest that each holds the thread that answers.

use std::sync::Arc;
use std::time::{Duration, Instant};

use itertools::Itertools;
use theorycrab::internals::bot::app::{App, Caller, Kind, Spec};
use theorycrab::internals::bot::database::Store;
use theorycrab::internals::bot::discord::message::Message;
use theorycrab::internals::bot::fetch::Fetcher;
use theorycrab::internals::bot::i18n::Lang;
use theorycrab::internals::bot::packs::Packs;
use theorycrab::internals::bot::request::{Attachment, Request};
use theorycrab::internals::bot::terminal;
use theorycrab::internals::{games, guild};

const HEROES: [&str; 8] = [
    "Jessie", "Patrick", "Seo-yoon", "Sergey", "Philly", "Mia", "Renee", "Hendrik",
];
const FULL_ROSTER: usize = 1_000;
/// Refused, and that must be quick too.
const TOO_MANY: usize = 10_000;
const SHOWN: usize = 8;
/// Its fixture files are replaced by full ones.
const FURNISHING: &str = include_str!("../../tests/fixtures/furnish.txt");

fn sheet(command: &str, members: usize) -> Vec<u8> {
    let is_teams = command.starts_with("solgard");
    let header = if is_teams {
        "Team 1,Team 2".to_owned()
    } else {
        HEROES.map(|hero| format!("{hero} skill")).join(",")
    };
    let names = ["Frostbite", "Northwind", "Hailstone"]
        .map(str::to_owned)
        .into_iter();
    let names = names.chain((0..).map(|number| format!("Chief {number}")));
    let row = |(row, name): (usize, String)| match is_teams {
        true => format!("{name},{},{}", 30_000 + row, 25_000 + row),
        false => format!(
            "{name},{}",
            (0..HEROES.len()).map(|hero| 1 + (row + hero) % 5).join(",")
        ),
    };
    format!(
        "Name,{header}\n{}",
        names.take(members).enumerate().map(row).join("\n")
    )
    .into()
}

/// The longest single poll, drawing the reply included.
async fn longest_hold(app: &Arc<App>, guild: u64, request: &Request, members: usize) -> Duration {
    let caller = Caller {
        guild: Some(guild),
        // A new user each time would own nothing, and one user would meet the rate limit.
        user: guild,
        name: "Frostbite".into(),
        manages_guild: true,
        attachment: Attachment::Read(sheet(&request.command, members)),
        ..Caller::default()
    };
    let mut work = Box::pin(async {
        let call = app.call(caller).await;
        if let Ok(reply) = call.answer(request).await {
            divan::black_box(
                serde_json::to_string(&Message::of(&call, request, reply).await).unwrap(),
            );
        }
    });
    let mut longest = Duration::ZERO;
    std::future::poll_fn(|context| {
        let started = Instant::now();
        let state = work.as_mut().poll(context);
        longest = longest.max(started.elapsed());
        state
    })
    .await;
    longest
}

/// The example, and the example with each text option as long as it may be.
fn requests(app: &App, spec: &Spec) -> Vec<Request> {
    let example = Lang::EN.text(&format!("{}.example", spec.key()), &[]);
    let usual = terminal::parse(&app.catalog, Lang::EN, &example)
        .unwrap()
        .request;
    let mut requests = vec![usual.clone()];
    for option in spec
        .options
        .iter()
        .filter(|option| option.kind == Kind::Text)
    {
        let own = usual
            .options
            .get(&option.name)
            .and_then(|value| value.as_str());
        let repeated = format!("{}, ", own.unwrap_or("Chief 1")).repeat(option.max_length);
        let misspelt = (0..option.max_length)
            .map(|number| format!("Cheif {number}x"))
            .join(", ");
        for text in [repeated, misspelt] {
            let mut request = usual.clone();
            request.options.insert(
                option.name.clone(),
                text.chars()
                    .take(option.max_length)
                    .collect::<String>()
                    .into(),
            );
            requests.push(request);
        }
    }
    requests
}

#[divan::bench(sample_count = 1, sample_size = 1)]
fn every_command_at_its_limits() {
    let folder = tempfile::tempdir().unwrap();
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()
        .unwrap();
    runtime.block_on(async {
        let store = Store::open(folder.path().join("bot.db").to_str().unwrap())
            .await
            .unwrap();
        let packs = Arc::new(Packs::new(folder.path().join("packs")));
        let app = App::new(
            guild::catalog(games::ALL),
            store,
            packs,
            Arc::new(Fetcher::new(Default::default())),
        );
        let mut holds = Vec::new();
        for (guild, spec) in (1..).zip(app.catalog.listed()) {
            let lines = FURNISHING.lines().filter(|line| {
                line.starts_with('/')
                    && (spec.guild_only || spec.officers_only || spec.area == "wos")
            });
            for line in lines {
                let request = terminal::parse(&app.catalog, Lang::EN, line)
                    .unwrap()
                    .request;
                longest_hold(&app, guild, &request, FULL_ROSTER).await;
            }
            let requests = requests(&app, spec);
            // Loading a pack happens once, whatever the input.
            longest_hold(&app, u64::MAX >> 1, &requests[0], 1).await;
            let mut longest = longest_hold(&app, guild, &requests[0], TOO_MANY).await;
            for request in &requests {
                longest = longest.max(longest_hold(&app, guild, request, FULL_ROSTER).await);
            }
            holds.push((longest, &spec.path));
        }
        for (longest, path) in holds.iter().sorted().rev().take(SHOWN) {
            println!("/{path} holds the thread for {longest:.1?}");
        }
    });
}
