//! Heroes and troops in the roster's own replies.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use itertools::Itertools;
use serde::Serialize;
use serde_json::{Map, Value};

use super::catalogue::Catalogue;
use crate::bot::holdings::{Holdings, HoldingsView, Overview};
use crate::bot::prelude::*;
use crate::games::wos::engine::TroopLevel;
use crate::games::wos::member::{self, Levels, heroes_in, troop_level_in};
use crate::guild::roster::commands::describe::some_of;

const MAX_LIST_LENGTH: usize = 400;

impl HoldingsView for Catalogue {
    fn keys(&self) -> &'static [&'static str] {
        member::KEYS
    }

    fn differences(&self, old: &Holdings, new: &Holdings) -> Vec<String> {
        let troops = match [old, new].map(troop_level_in) {
            [before, after] if before == after => None,
            [None, after] => after.map(String::from),
            [Some(before), after] => Some(format!(
                "{before} → {}",
                after.map_or("–".to_owned(), String::from)
            )),
        };
        let troops = troops.map(|change| t!(self.lang, "roster-diff-troops", change = change));
        let [old, new] = [old, new].map(heroes_in);
        let heroes: BTreeSet<_> = old.keys().chain(new.keys()).collect();
        let heroes = heroes.into_iter().filter_map(|hero| {
            let (before, after) = (old.get(hero), new.get(hero));
            (before != after).then(|| match before {
                None => format!("{} {}", self.name(hero), self.levels(after)),
                _ => format!(
                    "{} {} → {}",
                    self.name(hero),
                    self.levels(before),
                    self.levels(after)
                ),
            })
        });
        troops.into_iter().chain(heroes).collect()
    }

    fn page(&self, reply: Reply, held: &Holdings) -> Reply {
        let (lang, heroes) = (self.lang, heroes_in(held));
        let troops = troop_level_in(held).map(String::from);
        let reply =
            reply.lines(troops.map(|level| t!(lang, "roster-profile-troops", level = level)));
        let rows = (heroes.iter())
            .filter_map(|(hero, levels)| Some((hero, (*levels)?)))
            .sorted_by_key(|(_, levels)| Reverse((levels.skill, levels.stars)))
            .map(|(hero, levels)| {
                let flag = if self.knows(hero) { "" } else { " (!)" };
                levels_row(levels, self.name(hero) + flag)
            });
        let reply = match rows.collect_vec() {
            rows if rows.is_empty() => reply.text(t!(lang, "roster-profile-no-heroes")),
            rows => reply.table(levels_table(lang, t!(lang, "roster-column-hero")).rows(rows)),
        };
        let lacking = heroes.iter().filter(|(_, levels)| levels.is_none());
        let lacking = lacking.map(|(hero, _)| self.name(hero)).collect();
        reply
            .notes(list(lang, "roster-profile-not-owned", lacking))
            .notes(list(lang, "roster-missing-heroes", self.missing([&heroes])))
    }

    fn overview(&self, everyone: &[&Holdings]) -> Overview {
        let heroes = everyone.iter().map(|held| heroes_in(held)).collect_vec();
        let counts = heroes
            .iter()
            .map(|heroes| heroes.values().flatten().count().to_string());
        let missing = self.missing(&heroes);
        Overview {
            column: (t!(self.lang, "roster-column-heroes"), counts.collect()),
            fields: Map::from_iter([field("missing_heroes", &missing)]),
            notes: (list(self.lang, "roster-missing-heroes", missing).into_iter())
                .chain([t!(self.lang, "roster-show-hint")])
                .collect(),
        }
    }

    fn fields(&self, held: &Holdings) -> Map<String, Value> {
        let troops = troop_level_in(held).map(|level: TroopLevel| field("troop_level", &level));
        [field("heroes", &heroes_in(held))]
            .into_iter()
            .chain(troops)
            .collect()
    }
}

fn field(name: &str, value: &impl Serialize) -> (String, Value) {
    (
        name.to_owned(),
        serde_json::to_value(value).unwrap_or_default(),
    )
}

fn list(lang: Lang, key: &str, items: Vec<String>) -> Option<String> {
    (!items.is_empty()).then(|| t!(lang, key, list = some_of(lang, items, MAX_LIST_LENGTH)))
}

/// Skill, stars and a name.
pub fn levels_table(lang: Lang, name: String) -> Table {
    let [skill, stars] =
        ["roster-column-skill", "roster-column-stars"].map(|key| Column::right(t!(lang, key)));
    Table::new([skill, stars, Column::left(name)])
}

pub fn levels_row(levels: Levels, name: String) -> [String; 3] {
    let shown = |level: Option<u8>| level.map_or_else(|| "?".to_owned(), |level| level.to_string());
    [shown(levels.skill), shown(levels.stars), name]
}
