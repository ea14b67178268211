//! The time that a recommendation takes, and the strength that it gives up.

use std::sync::LazyLock;

use divan::Bencher;
use theorycrab::internals::bot::packs::embedded;
use theorycrab::internals::games::wos::engine::advice::{Method, Scope, recommend};
use theorycrab::internals::games::wos::engine::battle::TroopPack;
use theorycrab::internals::games::wos::pack::Wos;

use crate::regret::{UNSEEN_SEED, regrets, set_ups, summary};

const SET_UPS: usize = 60;

static HEROES: LazyLock<Wos> = LazyLock::new(|| embedded().unwrap());
static TROOPS: LazyLock<TroopPack> = LazyLock::new(|| embedded().unwrap());

/// Without the cache, on a new set-up each time.
#[divan::bench(args = [Method::Recommended, Method::Simulated], sample_count = 20, sample_size = 1)]
fn recommend_four(bencher: Bencher, method: Method) {
    let scope = Scope {
        method,
        ..Scope::default()
    };
    let mut formations = set_ups(&HEROES, UNSEEN_SEED);
    bencher
        .with_inputs(|| formations.next().unwrap())
        .bench_local_refs(|formation| recommend(&HEROES, &TROOPS, formation, scope));
}

/// Prints the regret of each method. The time is the judge's.
#[divan::bench(sample_count = 1, sample_size = 1)]
fn regret() {
    let formations = set_ups(&HEROES, UNSEEN_SEED).take(SET_UPS);
    let all: Vec<_> = formations
        .map(|formation| regrets(&HEROES, &TROOPS, &formation))
        .collect();
    println!("\n{}", summary(&all));
}
