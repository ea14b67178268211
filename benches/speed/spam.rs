//! SPAM. An item is one deck scored under all eight plans.

use divan::Bencher;
use divan::counter::ItemsCount;
use itertools::Itertools;
use theorycrab::internals::bot::packs::embedded;
use theorycrab::internals::games::spam::engine::collection::every_card;
use theorycrab::internals::games::spam::engine::loadout::Loadout;
use theorycrab::internals::games::spam::engine::model::Model;
use theorycrab::internals::games::spam::engine::ranking::Ranking;
use theorycrab::internals::games::spam::engine::scope::Scope;
use theorycrab::internals::games::spam::engine::search::{Pool, Sweep};
use theorycrab::internals::games::spam::engine::{advice, plain, search};
use theorycrab::internals::games::spam::pack::SpamPack;

const COLLECTION: usize = 60;

fn pack() -> SpamPack {
    embedded().unwrap()
}

/// Sixty cards from across the set, with all their talents, and the rest with none.
fn collection(model: &Model) -> (Vec<Vec<Loadout>>, Vec<Loadout>) {
    let mut cards = model.cards.iter().collect_vec();
    fastrand::Rng::with_seed(1).shuffle(&mut cards);
    let (owned, others) = cards.split_at(COLLECTION);
    (
        owned.iter().map(|card| model.all_loadouts(card)).collect(),
        others
            .iter()
            .map(|card| model.builder().loadout(card, None))
            .collect(),
    )
}

/// The baseline, on one thread.
#[divan::bench(sample_count = 10)]
fn plain_evaluator(bencher: Bencher) {
    const DECKS: usize = 2_000;
    let pack = pack();
    let model = pack.model();
    let loadouts = model
        .cards
        .iter()
        .map(|card| model.builder().loadout(card, None))
        .collect_vec();
    let mut random = fastrand::Rng::with_seed(1);
    let decks = (0..DECKS)
        .map(|_| random.choose_multiple(&loadouts, 4))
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
            .map(|card| model.loadouts(card, []))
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
                .map(|card| model.all_loadouts(card))
                .collect(),
            [14, 18, 96, 107],
            None,
            5,
        )
    });
}

fn scope(pack: &SpamPack, cards: usize) -> Scope {
    let mut owned = every_card(&pack.library, true).into_iter().collect_vec();
    fastrand::Rng::with_seed(1).shuffle(&mut owned);
    Scope::new(
        &pack.library,
        owned.into_iter().take(cards).collect(),
        Vec::new(),
        &[],
    )
    .unwrap()
}

/// `/spam best` as it usually runs.
#[divan::bench(args = [COLLECTION, 151])]
fn best_by_results(bencher: Bencher, cards: usize) {
    let pack = pack();
    let scope = scope(&pack, cards);
    bencher.bench_local(|| advice::advise(&pack.model(), &pack.estimates, &scope, 5));
}

#[divan::bench]
fn next_card_by_results(bencher: Bencher) {
    let pack = pack();
    let scope = scope(&pack, COLLECTION);
    bencher.bench_local(|| advice::next_cards(&pack.model(), &pack.estimates, &scope));
}

#[divan::bench(sample_count = 20)]
fn load_pack() -> SpamPack {
    pack()
}
