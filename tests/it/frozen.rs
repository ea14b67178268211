//! The game data that tests of behaviour run on. It is never refreshed, so new data breaks none of them.

use std::path::PathBuf;

use theorycrab::internals::bot::packs::{Files, Pack, Packs};
use theorycrab::internals::util::embedded::Embedded;

macro_rules! files {
    ($($path:literal)*) => {
        &[$(($path, Embedded::Plain(include_str!(concat!("../fixtures/packs/", $path))))),*]
    };
}

const FILES: Files = files! {
    "battle/troops.toml"
    "solgard/rules.toml"
    "spam/cards.json" "spam/estimate.toml" "spam/names.toml" "spam/results.json" "spam/talents.toml" "spam/tox.toml"
    "swu/cards.json" "swu/covariance.toml" "swu/legality.toml" "swu/matches.json" "swu/model.json" "swu/tournaments.json" "swu/values.toml"
    "wos/counters.toml" "wos/heroes.toml" "wos/sheet.toml"
};

/// With these files in the place of the built-in ones.
pub fn packs(folder: PathBuf) -> Packs {
    Packs::replacing(folder, FILES)
}

pub fn pack<P: Pack>() -> P {
    packs(PathBuf::new()).built_in().unwrap()
}
