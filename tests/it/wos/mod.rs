//! Whiteout Survival: the pack, the joiner model and its commands.

mod commands;
mod model;
mod pack;

use std::sync::LazyLock;

use theorycrab::internals::games::wos::engine::{Formation, Hero, Leader, Mode, Pack, Ratio};

pub const HEROES: &str = include_str!("../../../data/wos/heroes.toml");
pub const SHEET: &str = include_str!("../../../data/wos/sheet.toml");
pub const COUNTERS: &str = include_str!("../../../data/wos/counters.toml");

pub static PACK: LazyLock<Pack> = LazyLock::new(|| Pack::parse(HEROES, SHEET, COUNTERS).unwrap());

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
