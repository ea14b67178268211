//! Names, lists and numbers as typed, and that text drawn in a table.
#![no_main]

use std::sync::LazyLock;

use theorycrab::internals::bot::packs::embedded;
use theorycrab::internals::bot::reply::{Column, Table};
use theorycrab::internals::games::wos::pack::Wos;
use theorycrab::internals::util::{markup, numbers};

static HEROES: LazyLock<Wos> = LazyLock::new(|| embedded().unwrap());

libfuzzer_sys::fuzz_target!(|text: &str| {
    let text = &markup::clean(text);
    for name in HEROES.names.split(text, &["and", "と"]) {
        HEROES.names.find(&name);
    }
    let (finished, last) = HEROES.names.split_last(text);
    assert_eq!(&format!("{finished}{last}"), text);
    let _ = (
        numbers::whole(text),
        numbers::decimal(text),
        numbers::exactly::<6>(text),
    );
    assert!(!markup::markdown(text).contains("```"));
    let table = Table::new([Column::right(last), Column::left("")])
        .row([finished.to_owned(), text.clone()]);
    assert!(table.whole().iter().all(|line| !line.contains(['`', '\n'])));
});
