//! Benchmarks of the card model.

use divan::{Bencher, black_box};
use theorycrab::internals::bot::packs::embedded;
use theorycrab::internals::games::swu::engine::model::Model;
use theorycrab::internals::games::swu::engine::{Format, ability, model};
use theorycrab::internals::games::swu::pack::Swu;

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
