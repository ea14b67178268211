//! An officer's file, read as a roster.
#![no_main]

use std::sync::LazyLock;

use theorycrab::internals::bot::sheets;
use theorycrab::internals::games::wos::sheet as roster;

static LEXICON: LazyLock<roster::Lexicon> = LazyLock::new(|| {
    let mut lexicon = roster::Lexicon::default();
    for (id, name, korean) in [
        ("jessie", "Jessie", "제시"),
        ("patrick", "Patrick", "패트릭"),
        ("seoyoon", "Seo-yoon", "서윤"),
    ] {
        lexicon.add(id, name, [korean].into_iter());
    }
    lexicon
});

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    if let Ok(tabs) = sheets::read(file, "uk") {
        let _ = roster::read(
            &tabs,
            roster::Rules {
                lexicon: &LEXICON,
                unit: None,
                max_members: 1000,
            },
        );
    }
});
