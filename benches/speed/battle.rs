//! Battles a second on the million rally, and the three searches at their usual budget.
//!
//! The baseline is piddlyminx/wos-simulator, which fights this battle at most 1,500 times a second
//! on one core of the same kind of machine.

use std::sync::LazyLock;

use divan::Bencher;
use divan::counter::ItemsCount;
use rayon::ThreadPoolBuilder;
use theorycrab::internals::bot::packs::embedded;
use theorycrab::internals::games::wos::engine::battle::{
    Army, Case, JoinerPool, Matchup, Opponent, SEARCH_RUNS, SEED, Search, Side, Stock, TroopPack,
};
use theorycrab::internals::games::wos::pack::Wos;

const RUNS: u64 = 50_000;

static HEROES: LazyLock<Wos> = LazyLock::new(|| embedded().unwrap());
static TROOPS: LazyLock<TroopPack> = LazyLock::new(|| embedded().unwrap());
static ARMIES: LazyLock<[Army; 2]> = LazyLock::new(|| {
    let case: Case = serde_json::from_str(include_str!("million-rally.jsonl")).unwrap();
    case.armies(&HEROES, &TROOPS).unwrap()
});

fn on_threads<T: Send>(bencher: Bencher, threads: usize, work: impl Fn() -> T + Sync) {
    let pool = ThreadPoolBuilder::new()
        .num_threads(threads)
        .build()
        .unwrap();
    LazyLock::force(&ARMIES);
    bencher.bench(|| pool.install(&work));
}

fn search(opponent: Opponent<'static>) -> Search<'static> {
    Search::new(&TROOPS, &ARMIES[0], opponent, SEARCH_RUNS, SEED)
}

/// The largest pool there is: every hero, any number of times.
fn everyone() -> JoinerPool<'static> {
    JoinerPool::new(&HEROES.heroes, true)
}

/// Compiling the matchup and summing up the runs are timed too.
#[divan::bench(args = [1, 2], sample_count = 20, sample_size = 1)]
fn million_rally(bencher: Bencher, threads: usize) {
    on_threads(bencher.counter(ItemsCount::new(RUNS)), threads, || {
        Matchup::new(&TROOPS, &ARMIES[0], &ARMIES[1])
            .simulate(RUNS, SEED)
            .outcome()
    });
}

#[divan::bench(sample_count = 3, sample_size = 1)]
fn search_joiners(bencher: Bencher) {
    on_threads(bencher, 2, || {
        search(Opponent::Army(&ARMIES[1], Side::Defender)).joiners(&everyone(), &[])
    });
}

#[divan::bench(sample_count = 3, sample_size = 1)]
fn search_ratio(bencher: Bencher) {
    on_threads(bencher, 2, || {
        search(Opponent::Army(&ARMIES[1], Side::Defender)).ratio(&[])
    });
}

#[divan::bench(sample_count = 3, sample_size = 1)]
fn search_bear(bencher: Bencher) {
    let stock = Stock::unlimited(TROOPS.assumed.bear_march);
    let start = stock.plan(TROOPS.bear.common_ratio, &[]);
    on_threads(bencher, 2, || {
        search(Opponent::Bear).both(&start, stock, &everyone())
    });
}
