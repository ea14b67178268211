//! One player's entry on one roster.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{MemberId, RosterId};
use crate::bot::holdings::{Holding, Holdings};
use crate::bot::sheets::same_name;

/// The holding of this key is stored in a column of its own, and in the history in a field of its own.
const STORED_APART: &str = "heroes";
const NOTHING: &str = "{}";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Stored", into = "Stored")]
pub struct Member {
    pub id: MemberId,
    pub roster: RosterId,
    pub name: String,
    pub game_id: Option<String>,
    /// The Discord user who may change this entry.
    pub user: Option<u64>,
    pub holdings: Holdings,
}

/// A member as the database and the history keep one.
#[derive(Serialize, Deserialize)]
pub(super) struct Stored {
    pub id: MemberId,
    pub roster: RosterId,
    pub name: String,
    pub game_id: Option<String>,
    pub user: Option<u64>,
    #[serde(rename = "heroes")]
    pub apart: Holding,
    pub holdings: Holdings,
}

impl From<Stored> for Member {
    fn from(mut stored: Stored) -> Self {
        if stored.apart.text() != NOTHING {
            (stored.holdings).insert(STORED_APART.to_owned(), stored.apart);
        }
        Self {
            id: stored.id,
            roster: stored.roster,
            name: stored.name,
            game_id: stored.game_id,
            user: stored.user,
            holdings: stored.holdings,
        }
    }
}

impl From<Member> for Stored {
    fn from(mut member: Member) -> Self {
        let nothing = || Holding::of(&Holdings::new()).expect("an empty map is JSON");
        Self {
            id: member.id,
            roster: member.roster,
            name: member.name,
            game_id: member.game_id,
            user: member.user,
            apart: (member.holdings.remove(STORED_APART)).unwrap_or_else(nothing),
            holdings: member.holdings,
        }
    }
}

impl Member {
    pub fn holding<T: DeserializeOwned>(&self, key: &str) -> serde_json::Result<Option<T>> {
        self.holdings.get(key).map(Holding::read).transpose()
    }

    pub fn set_holding(&mut self, key: &str, held: &impl Serialize) -> serde_json::Result<()> {
        self.holdings.insert(key.to_owned(), Holding::of(held)?);
        Ok(())
    }

    /// Whether two entries, perhaps on different rosters, are one game account.
    pub fn is_same_player(&self, other: &Self) -> bool {
        match (&self.game_id, &other.game_id) {
            (Some(own), Some(theirs)) => own == theirs,
            _ => same_name(&self.name, &other.name),
        }
    }
}
