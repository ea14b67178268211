//! One player's entry on one roster.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Heroes, Levels, MemberId, RosterId};
use crate::bot::sheets::same_name;

/// The history keeps this as JSON.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Member {
    pub id: MemberId,
    pub roster: RosterId,
    pub name: String,
    pub game_id: Option<String>,
    /// The Discord user who may change this entry.
    pub user: Option<u64>,
    /// An id here may be missing from the hero pack.
    pub heroes: Heroes,
    /// What the member holds in other games, by game.
    pub holdings: BTreeMap<String, Value>,
}

impl Member {
    pub fn owned(&self) -> impl Iterator<Item = (&str, Levels)> {
        (self.heroes.iter()).filter_map(|(hero, levels)| Some((hero.as_str(), (*levels)?)))
    }

    pub fn holding<T: DeserializeOwned>(&self, game: &str) -> serde_json::Result<Option<T>> {
        // The parser's own message may quote the member's data, and errors are logged.
        let malformed = |_| serde_json::Error::custom(format!("malformed {game} holdings"));
        let held = self.holdings.get(game).map(T::deserialize);
        held.transpose().map_err(malformed)
    }

    pub fn set_holding(&mut self, game: &str, held: &impl Serialize) -> serde_json::Result<()> {
        self.holdings
            .insert(game.to_owned(), serde_json::to_value(held)?);
        Ok(())
    }

    /// Records a hero. A level that is not given keeps its saved value.
    pub fn update_hero(&mut self, hero: &str, given: Option<Levels>) {
        let saved = self.heroes.entry(hero.to_owned()).or_default();
        *saved = given.map(|levels| levels.or(saved.unwrap_or_default()));
    }

    /// Whether two entries, perhaps on different rosters, are one game account.
    pub fn is_same_player(&self, other: &Self) -> bool {
        match (&self.game_id, &other.game_id) {
            (Some(own), Some(theirs)) => own == theirs,
            _ => same_name(&self.name, &other.name),
        }
    }
}

/// Who among one roster's members a sheet's row means: by game ID, or else by name.
/// `Err` if the name alone fits several.
pub fn find_player<'a>(
    members: impl Iterator<Item = &'a Member> + Clone,
    name: &str,
    game_id: Option<&str>,
) -> Result<Option<&'a Member>, &'a Member> {
    let has_id = |member: &&Member| game_id.is_some() && member.game_id.as_deref() == game_id;
    if let Some(member) = members.clone().find(has_id) {
        return Ok(Some(member));
    }
    members
        .filter(|member| game_id.is_none() || member.game_id.is_none())
        .filter(|member| same_name(&member.name, name))
        .at_most_one()
        .or_else(|mut several| several.next().map_or(Ok(None), Err))
}
