//! A line of a `simulate` file, read and fought once.
#![no_main]

use std::sync::LazyLock;

use theorycrab::internals::bot::packs::embedded;
use theorycrab::internals::games::wos::engine::battle::{Case, Matchup, SEED, TroopPack};
use theorycrab::internals::games::wos::pack::Wos;

static PACKS: LazyLock<(Wos, TroopPack)> =
    LazyLock::new(|| (embedded().unwrap(), embedded().unwrap()));

libfuzzer_sys::fuzz_target!(|line: &str| {
    let (heroes, troops) = &*PACKS;
    if let Ok(case) = serde_json::from_str::<Case>(line)
        && let Ok([attacker, defender]) = case.armies(heroes, troops)
    {
        let outcome = Matchup::new(troops, &attacker, &defender)
            .simulate(1, SEED)
            .outcome();
        assert!(outcome.margin.is_finite());
    }
});
