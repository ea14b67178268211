//! Benchmarks of the card model.

use divan::{Bencher, black_box};
use theorycrab::internals::bot::packs::embedded;
use theorycrab::internals::games::swu::engine::matches::Field;
use theorycrab::internals::games::swu::engine::model::Model;
use theorycrab::internals::games::swu::engine::{Format, ability, model};
use theorycrab::internals::games::swu::pack::{Metagames, Swu, today};

#[divan::bench]
fn parse_a_card() -> ability::Rules {
    ability::parse(black_box(
        "Raid 4\nWhen Played/On Attack: You may pay 3. If you do, deal 6 damage to an enemy unit that costs 7 or less.",
    ))
}

#[divan::bench(sample_count = 20)]
fn score_every_card(bencher: Bencher) {
    let pack: Swu = embedded().unwrap();
    bencher.bench(|| {
        let scorer = pack.scorer(Format::Premier);
        pack.catalog
            .cards
            .iter()
            .filter_map(|card| scorer.score(card))
            .collect::<Vec<_>>()
    });
}

#[divan::bench(sample_count = 3, sample_size = 1)]
fn calibrate(bencher: Bencher) {
    let pack: Swu = embedded().unwrap();
    bencher.bench(|| model::calibrate(pack.corpus(), &pack.values, &Model::default(), |_, _| {}));
}

/// What the first `/swu build`, `matchup`, `pick` or `deck` adds to loading.
#[divan::bench(sample_count = 10)]
fn load_the_match_model() -> Metagames {
    embedded().unwrap()
}

#[divan::bench]
fn predict_a_match(bencher: Bencher) {
    let (pack, model): (Swu, Metagames) = (embedded().unwrap(), embedded().unwrap());
    let (pool, metagame) = (
        pack.pool(Format::Premier, today()),
        model.metagame(Format::Premier).unwrap(),
    );
    let field = Field::current(metagame, pool);
    let decks = [0, 1].map(|at| field.0[at].0.build(pool).unwrap().deck());
    bencher.bench(|| {
        model
            .weights
            .predict(black_box(decks.each_ref()), &pack.catalog, &pack.legality)
    });
}
