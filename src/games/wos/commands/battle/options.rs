//! The options of `/battle fight`, `joiners` and `ratio`, which all describe one battle.

use serde::{Deserialize, Serialize};

use super::forces::complete_army;
use super::{fight, joiners, ratio};
use crate::bot::prelude::*;
use crate::games::wos::engine::Mode;
use crate::games::wos::engine::battle::SEARCH_RUNS;
use crate::games::wos::input::complete;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Pool {
    /// The heroes that players commonly have maxed and spare.
    #[default]
    Sheet,
    All,
}
choices!(Pool { Sheet = "sheet", All = "all" });

/// A command about a battle, with any options of its own.
macro_rules! battle_command {
    ($name:ident => $run:path, $Options:ident { $($own:tt)* }) => {
        command! { $name() => $run, #[derive(Default)] $Options {
            army: String => complete_army,
            enemy: Option<String> => complete_army,
            ratio: Option<String>,
            joiners: Option<String> => complete::heroes,
            enemy_ratio: Option<String>,
            enemy_joiners: Option<String> => complete::heroes,
            mode: Option<Mode>,
            widgets: Option<String>,
            $($own)*
            #[min = 1] #[max = 20000] runs: Option<u32>,
        }}
    };
}

battle_command! { battle_fight => fight::fight, BattleFight {} }
battle_command! { battle_ratio => ratio::ratio, BattleRatio {} }
battle_command! { battle_joiners => joiners::joiners, BattleJoiners {
    #[min = 1] #[max = 99] r#gen: Option<u8>,
    pool: Option<Pool>,
    repeats: Option<bool>,
}}

shared_options!(
    BattleFight <=> BattleRatio, BattleJoiners:
    army, enemy, ratio, joiners, enemy_ratio, enemy_joiners, mode, widgets, runs
);

impl BattleFight {
    pub fn of(army: &str) -> Self {
        Self {
            army: army.to_owned(),
            ..Self::default()
        }
    }

    pub fn runs(&self) -> u64 {
        self.runs.map_or(SEARCH_RUNS, u64::from)
    }

    pub fn search_buttons(&self, lang: Lang) -> [Button; 2] {
        [
            Button::new(
                t!(lang, "battle-button-joiners"),
                &BattleJoiners::from(self),
            ),
            Button::new(t!(lang, "battle-button-ratio"), &BattleRatio::from(self)),
        ]
    }
}
