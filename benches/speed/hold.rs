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

/// The roster's heaviest changes, which no example makes. `ALL` stands for a list of every member.
const HEAVY: [&str; 6] = [
    "/roster import file:a.csv confirm:true",
    "/roster history change:1",
    "/roster move members:ALL to:Main",
    "/roster remove members:ALL",
    "/roster undo",
    "/me forget confirm:true",
];
const FULL_ROSTER: usize = 1_000;
/// Refused, and that must be quick too.
const TOO_MANY: usize = 10_000;
const FIRST_ID: usize = 5_000;
const SHOWN: usize = 8;
/// Its fixture files are replaced by full ones.
const FURNISHING: &str = include_str!("../../tests/fixtures/furnish.txt");

/// With a column for every hero.
fn sheet(app: &App, command: &str, members: usize) -> Vec<u8> {
    let pack = app.packs.get::<games::wos::pack::Wos>().unwrap();
    let (columns, lowest) = match command {
        "solgard_import" => (vec!["Team 1".to_owned(), "Team 2".to_owned()], 30_000),
        "roster_import" => (
            pack.heroes
                .iter()
                .map(|hero| format!("{} skill", hero.id))
                .collect(),
            1,
        ),
        _ => return Vec::new(),
    };
    let names = ["Frostbite", "Northwind", "Hailstone"]
        .map(str::to_owned)
        .into_iter();
    let names = names.chain((0..).map(|number| format!("Chief {number}")));
    let row = |(row, name): (usize, String)| {
        let cells = (0..columns.len())
            .map(|column| lowest + (row + column) % 5)
            .join(",");
        format!("{name},{},{cells}", FIRST_ID + row)
    };
    let rows = names.take(members).enumerate().map(row).join("\n");
    format!("Name,ID,{}\n{rows}", columns.join(",")).into()
}

/// The longest single poll, drawing the reply included.
async fn longest_hold(app: &Arc<App>, guild: u64, request: &Request, members: usize) -> Duration {
    let caller = Caller {
        guild: Some(guild),
        // A new user each time would own nothing, and one user would meet the rate limit.
        user: guild,
        name: "Frostbite".into(),
        manages_guild: true,
        attachment: Attachment::Read(sheet(app, &request.command, members)),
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
            let everyone = (FIRST_ID..FIRST_ID + FULL_ROSTER).join(",");
            for line in HEAVY
                .iter()
                .filter(|line| line.starts_with(&format!("/{}", spec.path)))
            {
                let request =
                    terminal::parse(&app.catalog, Lang::EN, &line.replace("ALL", &everyone))
                        .unwrap()
                        .request;
                longest = longest.max(longest_hold(&app, guild, &request, FULL_ROSTER).await);
            }
            holds.push((longest, &spec.path));
        }
        for (longest, path) in holds.iter().sorted().rev().take(SHOWN) {
            println!("/{path} holds the thread for {longest:.1?}");
        }
    });
}
