//! A Star Wars Unlimited deck list, in any of its formats.
#![no_main]

use std::sync::LazyLock;

use theorycrab::internals::bot::packs::embedded;
use theorycrab::internals::games::swu::input::deck;
use theorycrab::internals::games::swu::pack::Swu;

static PACK: LazyLock<Swu> = LazyLock::new(|| embedded().unwrap());

libfuzzer_sys::fuzz_target!(|text: &str| {
    let _ = deck::parse(&PACK, text);
});
