//! Star Wars Unlimited: loading the pack, finding a name, and whole replies.

use std::sync::{Arc, LazyLock};

use divan::{Bencher, black_box};
use itertools::Itertools;
use theorycrab::internals::bot::app::{App, Caller};
use theorycrab::internals::bot::database::Store;
use theorycrab::internals::bot::discord::message::Message;
use theorycrab::internals::bot::fetch::Fetcher;
use theorycrab::internals::bot::i18n::Lang;
use theorycrab::internals::bot::packs::{Packs, embedded};
use theorycrab::internals::bot::terminal;
use theorycrab::internals::games::swu::engine::{Format, name_key};
use theorycrab::internals::games::swu::input::deck;
use theorycrab::internals::games::swu::pack::{Swu, today};
use theorycrab::internals::{games, guild};

const NAMES: [&str; 8] = [
    "Boba Fett",
    "JTL 451",
    "Boba3",
    "ECL",
    "Han Solo SOR",
    "Yellow Boba",
    "vader",
    "dath vader dark lord",
];
const LINES: &[&str] = &[
    "/card JTL 189 view:score",
    "/swu search cost<=3 aspect:cunning trait:rebel",
    "/swu search does:removal boba or vader",
    "/swu odds copies:9 turn:4",
    "/swu compare first:JTL 189 second:LAW 214",
    "/look_up_cards text:[[Boba3]] [[no glory]] [[dath vader dark lord]]",
    "/card Boba Fett",
    "/card JTL 189",
    "/card JTL 143 leader:JTL 009",
    "/swu top",
    "/swu leader name:JTL 009",
    "/swu meta",
    "/swu build leader:Yellow Boba",
    "/swu matchup first:Lando Lake Country second:Blue Ahsoka",
    "/swu pick",
    "/swu pick field:Yellow Boba 30, Ahsoka 20",
];

static PACK: LazyLock<Swu> = LazyLock::new(|| embedded().unwrap());

#[divan::bench(sample_count = 10)]
fn load_the_pack() -> Swu {
    embedded().unwrap()
}

/// What the first `/card` adds to loading: the name index and a format's scores.
#[divan::bench(sample_count = 10)]
fn first_use(bencher: Bencher) {
    bencher.with_inputs(load_the_pack).bench_refs(|pack| {
        black_box(pack.search(Format::Premier, today()));
        black_box(pack.standing(Format::Premier, today()));
    });
}

#[divan::bench(args = NAMES)]
fn look_up(bencher: Bencher, name: &str) {
    let search = PACK.search(Format::Premier, today());
    bencher.bench(|| search.find(black_box(name), &|_| true));
}

/// The baseline: the edit distance to every title.
#[divan::bench(sample_count = 20)]
fn look_up_by_scanning(bencher: Bencher) {
    let titles: Vec<String> = PACK
        .catalog
        .cards
        .iter()
        .map(|card| name_key(&card.title()))
        .collect();
    bencher.bench(|| {
        titles
            .iter()
            .min_by_key(|title| strsim::osa_distance(black_box("dathvaderdarklord"), title))
    });
}

/// A leader, a base and seventeen playsets by name.
fn list(separator: &str) -> String {
    let cards = PACK.catalog.cards.iter();
    let cards = cards.filter(|card| card.kind.is_playable() && card.id.is_in("LAW"));
    let lines = cards.take(17).map(|card| format!("3 {}", card.title()));
    ["1 JTL_009".to_owned(), "1 JTL_019".to_owned()]
        .into_iter()
        .chain(lines)
        .join(separator)
}

#[divan::bench(args = ["many lines", "one line", "one line, all misspelt"])]
fn read_a_list(bencher: Bencher, shape: &str) {
    let list = match shape {
        "many lines" => list("\n"),
        "one line" => list(" "),
        _ => list("q "),
    };
    bencher.bench(|| deck::parse(&PACK, black_box(&list)));
}

#[divan::bench]
fn check_a_deck(bencher: Bencher) {
    reply(bencher, &format!("/swu deck list:{}", list(" ")));
}

/// From the request to the message that Discord gets.
#[divan::bench(args = LINES)]
fn reply(bencher: Bencher, line: &str) {
    let (folder, runtime) = (
        tempfile::tempdir().unwrap(),
        tokio::runtime::Runtime::new().unwrap(),
    );
    let store = runtime
        .block_on(Store::open(&format!(
            "sqlite://{}",
            folder.path().join("bot.db").display()
        )))
        .unwrap();
    let (packs, fetcher) = (
        Packs::new(folder.path().to_owned()),
        Fetcher::new(Default::default()),
    );
    let app = App::new(
        guild::catalog(games::ALL),
        store,
        Arc::new(packs),
        Arc::new(fetcher),
    );
    let request = terminal::parse(&app.catalog, Lang::EN, line)
        .unwrap()
        .request;
    let mut users = 0..;
    let mut answer = || {
        runtime.block_on(async {
            // A new user each time, so that the limit on one user's jobs is not what is measured.
            let caller = Caller {
                user: users.next().unwrap(),
                ..Caller::default()
            };
            let call = app.call(caller).await;
            let reply = call.answer(&request).await.unwrap();
            serde_json::to_vec(&Message::of(&call, &request, reply).await).unwrap()
        })
    };
    answer();
    bencher.bench_local(answer);
}
