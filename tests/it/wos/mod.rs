//! Whiteout Survival: the pack, the joiner model and its commands.

mod advice;
mod commands;
mod formula;
mod model;
mod pack;

use std::sync::LazyLock;

use theorycrab::internals::games::wos::engine::{Formation, Hero, Leader, Mode, Pack, Ratio};

use crate::harness::TestApp;

pub const HEROES: &str = include_str!("../../fixtures/packs/wos/heroes.toml");
pub const SHEET: &str = include_str!("../../fixtures/packs/wos/sheet.toml");
pub const COUNTERS: &str = include_str!("../../fixtures/packs/wos/counters.toml");

pub static PACK: LazyLock<Pack> = LazyLock::new(|| Pack::parse(HEROES, SHEET, COUNTERS).unwrap());

const FIXED_FILES: [(&str, &str); 3] = [
    ("heroes.toml", include_str!("fixed/heroes.toml")),
    ("sheet.toml", include_str!("fixed/sheet.toml")),
    ("counters.toml", include_str!("fixed/counters.toml")),
];

pub static FIXED: LazyLock<Pack> = LazyLock::new(|| {
    let [heroes, sheet, counters] = FIXED_FILES.map(|(_, text)| text);
    Pack::parse(heroes, sheet, counters).unwrap()
});

/// A bot on the small fixed pack.
pub fn fixed_bot() -> TestApp {
    let bot = TestApp::new();
    std::fs::create_dir_all(bot.folder().join("packs/wos")).unwrap();
    for (name, text) in FIXED_FILES {
        bot.file(&format!("packs/wos/{name}"), text);
    }
    bot
}

pub fn hero(id: &str) -> &'static Hero {
    PACK.hero(id).unwrap()
}

pub fn formation(leaders: &[&str], ratio: [u32; 3]) -> Formation<'static> {
    let leaders = leaders
        .iter()
        .map(|id| Leader {
            hero: hero(id),
            widget: 0,
        })
        .collect();
    Formation::new(
        leaders,
        Ratio::new(&ratio.map(f64::from)).unwrap(),
        Mode::Rally,
    )
    .unwrap()
}
