//! Whiteout Survival battles: the simulator, its searches and their commands.

mod armies;
mod commands;
mod corpus;
mod reference;
mod rules;
mod search;
mod simulate;

use std::sync::LazyLock;

use theorycrab::internals::games::wos::engine::battle::{Army, Leader, TroopPack, Troops};
use theorycrab::internals::games::wos::engine::{Class, Hero};

use crate::wos::PACK;

const TROOPS_TOML: &str = include_str!("../../fixtures/packs/battle/troops.toml");
const MILLION_RALLY: &str = include_str!("../../../benches/speed/million-rally.jsonl");

pub static TROOPS: LazyLock<TroopPack> = LazyLock::new(|| TroopPack::parse(TROOPS_TOML).unwrap());

fn heroes(ids: &str) -> Vec<&'static Hero> {
    ids.split_whitespace()
        .map(|id| PACK.hero(id).unwrap())
        .collect()
}

/// With stats of 100/100/50/50 and every skill at level 5.
fn army(counts: [u64; 3], tier: u8, leaders: &str, joiners: &str) -> Army<'static> {
    let troops = Class::ALL.into_iter().zip(counts);
    Army {
        troops: troops
            .map(|(class, count)| Troops {
                class,
                tier,
                crystal: 0,
                count,
            })
            .collect(),
        bonuses: [[100.0, 100.0, 50.0, 50.0]; 3],
        leaders: heroes(leaders)
            .into_iter()
            .map(|hero| Leader {
                hero,
                levels: [5; 3],
            })
            .collect(),
        joiners: heroes(joiners),
        t12: [0; 3],
    }
}
