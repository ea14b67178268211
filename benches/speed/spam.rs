//! SPAM. An item is one deck scored under all eight plans.

use divan::Bencher;
use divan::counter::ItemsCount;
use itertools::Itertools;
use theorycrab::internals::bot::packs::embedded;
use theorycrab::internals::games::spam::engine::kit::Kit;
use theorycrab::internals::games::spam::engine::model::Model;
use theorycrab::internals::games::spam::engine::ranking::Ranking;
use theorycrab::internals::games::spam::engine::search::{Pool, Sweep};
use theorycrab::internals::games::spam::engine::{plain, search};
use theorycrab::internals::games::spam::pack::SpamPack;

const COLLECTION: usize = 60;

fn pack() -> SpamPack {
    embedded().unwrap()
}

/// Sixty cards from across the set, with all their talents, and the rest with none.
fn collection(model: &Model) -> (Vec<Vec<Kit>>, Vec<Kit>) {
    let mut cards = model.cards.iter().collect_vec();
    fastrand::Rng::with_seed(1).shuffle(&mut cards);
    let (owned, others) = cards.split_at(COLLECTION);
    (
        owned.iter().map(|card| model.all_kits(card)).collect(),
        others
            .iter()
            .map(|card| model.workshop().kit(card, None))
            .collect(),
    )
}

/// The baseline, on one thread.
#[divan::bench(sample_count = 10)]
fn plain_evaluator(bencher: Bencher) {
    const DECKS: usize = 2_000;
    let pack = pack();
    let model = pack.model();
    let kits = model
        .cards
        .iter()
        .map(|card| model.workshop().kit(card, None))
        .collect_vec();
    let mut random = fastrand::Rng::with_seed(1);
    let decks = (0..DECKS)
        .map(|_| random.choose_multiple(&kits, 4))
        .collect_vec();
    bencher.counter(ItemsCount::new(DECKS)).bench_local(|| {
        decks
            .iter()
            .map(|deck| plain::play_best(&model, deck).strength)
            .sum::<f64>()
    });
}

/// Every deck, keeping the leaders.
#[divan::bench(args = [1, 2], sample_count = 3)]
fn fast_evaluator_threads(bencher: Bencher, threads: usize) {
    let pack = pack();
    let model = pack.model();
    let mut pool = Pool::new(
        &model,
        model
            .cards
            .iter()
            .map(|card| model.kits(card, []))
            .collect(),
        None,
    );
    let free = pool.places().collect_vec();
    let sweep = Sweep {
        pinned: &[],
        free: &free,
        guests: None,
        keep: 300,
        keep_per_card: 0,
    };
    let threads = rayon::ThreadPoolBuilder::new()
        .num_threads(threads)
        .build()
        .unwrap();
    let decks = pack.library.ranking.summary.decks_scored;
    bencher
        .counter(ItemsCount::new(decks))
        .bench_local(|| threads.install(|| sweep.run(&mut pool).decks));
}

/// All that `calibrate spam` works out for a version.
#[divan::bench(sample_count = 2)]
fn whole_search(bencher: Bencher) {
    let pack = pack();
    bencher.bench_local(|| Ranking::of(&pack.model()));
}

#[divan::bench(sample_count = 10)]
fn best_of_60_cards(bencher: Bencher) {
    let pack = pack();
    bencher.bench_local(|| {
        let model = pack.model();
        search::best(&model, collection(&model).0, &[], 5)
    });
}

#[divan::bench(sample_count = 3)]
fn next_card_for_60_cards(bencher: Bencher) {
    let pack = pack();
    bencher.bench_local(|| {
        let model = pack.model();
        let (owned, others) = collection(&model);
        search::best_with_one_more(&model, owned, others, &[])
    });
}

#[divan::bench(sample_count = 20)]
fn deck_with_swaps(bencher: Bencher) {
    let pack = pack();
    bencher.bench_local(|| {
        let model = pack.model();
        search::review(
            &model,
            model
                .cards
                .iter()
                .map(|card| model.all_kits(card))
                .collect(),
            [27, 32, 206, 236],
            None,
            5,
        )
    });
}

#[divan::bench(sample_count = 20)]
fn load_pack() -> SpamPack {
    pack()
}
