//! Whiteout Survival: the pack and the joiner model.

mod pack;

use std::sync::LazyLock;

use theorycrab::engine::wos::Pack;

pub const HEROES: &str = include_str!("../../../data/wos/heroes.toml");
pub const SHEET: &str = include_str!("../../../data/wos/sheet.toml");
pub const COUNTERS: &str = include_str!("../../../data/wos/counters.toml");

pub static PACK: LazyLock<Pack> = LazyLock::new(|| Pack::parse(HEROES, SHEET, COUNTERS).unwrap());
